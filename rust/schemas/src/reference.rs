//! The reference page: every word that content may use, with the comment on its Rust type.

use serde_json::{Value, from_value};
use suns_base::json::schema::{self, list, present};
use suns_combat::content::{Boosts, Moment, Stat};
use suns_game::Content;
use suns_words::WEAPON_PLACEHOLDERS;

use crate::own_names::OwnNames;

const INTRODUCTION: &str = "\
# Reference

These are the words that content may use. [Grants and weapons](grants.md) and [Encounters](encounters.md) show how they
fit together. `cargo schemas` writes this page from the game's own types, so change those and not this page.

Distances are in pixels, and times in seconds. A key in brackets may be left out. A span is two numbers, such as `[2, 4]`.
";
const STATS: &str = "\
A stat's name is a key of [`bonuses`](grants.md#bonuses). A stat that is *per weapon* can be limited to some weapons. One
that is *live* can be given by a status, under a condition or to allies. A [*shorthand*](grants.md#shorthand) stat is per
weapon, and can have a condition.";

/// An object with one of these keys is a grant, a phase or an attack, which have their own sections.
const EXPLAINED_APART: [&str; 3] = ["reactions", "steering", "action"];

type Rows = Vec<Vec<String>>;

pub fn page(own: &[OwnNames]) -> String {
    let entry = |file: &str| {
        let (_, schema) = Content::schemas().find(|(name, _)| *name == file).expect("a table");
        schema["items"].clone()
    };
    let [perk, weapon, enemy, goal, heat] =
        ["perks.json", "weapons.json", "enemies.json", "goals.json", "heat.json"].map(entry);
    let grant = &perk["properties"]["grants"]["properties"];
    let reaction = &grant["reactions"]["items"]["properties"];
    let (condition, effect) = (&reaction["if"], &reaction["effect"]);
    let status = &schema::variant(effect, "boost")["properties"]["boost"];
    let phase = &enemy["properties"]["phases"]["items"];
    let attack = &phase["properties"]["attacks"]["items"];
    let action = &attack["properties"]["action"];

    let kinds = |title, lead, schema| section(title, lead, "Name|Meaning|Keys", choices(schema));
    let object = |title, lead, schema| section(title, lead, "Key|Meaning", keys(schema));
    let placeholders = WEAPON_PLACEHOLDERS.iter();
    let placeholders =
        placeholders.map(|one| vec![format!("`{{{}}}`", one.name), one.meaning.into()]);
    let own = own.iter().map(|list| vec![list.used_as.into(), quoted(&list.names)]);
    [
        INTRODUCTION.to_owned(),
        section("Stats", STATS, "Stat|Changes|Is", stats(&grant["bonuses"]["propertyNames"])),
        section(
            "Moments",
            "A moment is the `on` of [a reaction](grants.md#reactions). \"It\" is the ship that has it.",
            "Moment|Comes when|Has a weapon",
            moments(&reaction["on"]),
        ),
        object("Conditions", "Every part of an `if` must hold.", condition),
        section(
            "Kinds of hit",
            "These are the values of `hit_is`, and of the `kind` of a `strike` or a `field`.",
            "Kind|Comes from",
            meanings(&condition["properties"]["hit_is"]),
        ),
        kinds("Scopes", "A `scope` says what a bonus or a reaction serves.", &reaction["scope"]),
        kinds("Effects", "An effect is an object with one of these names as its only key.", effect),
        object("Statuses", "`afflict`, `boost` and `recall` take these keys.", status),
        object("Weapons", "These are the keys of an entry of `weapons.json`.", &weapon),
        kinds("Deliveries", "A weapon has one `delivery`.", &weapon["properties"]["delivery"]),
        section(
            "Placeholders",
            "A weapon's `item.ID.text` may use those of the parts that it has.",
            "Placeholder|Is",
            placeholders.collect(),
        ),
        object("Enemies", "These are the keys of an entry of `enemies.json`.", &enemy),
        object("Phases", "These are the keys of each of an enemy's `phases`.", phase),
        kinds("Steering", "A phase has one `steering`.", &phase["properties"]["steering"]),
        object("Attacks", "These are the keys of each of a phase's `attacks`.", attack),
        kinds("Actions", "An attack has one `action`.", action),
        object("Goals", "These are the keys of an entry of `goals.json`.", &goal),
        kinds("Tasks", "A goal has one `task`.", &goal["properties"]["task"]),
        object("Heat", "These are the keys of an entry of `heat.json`.", &heat),
        section(
            "The game's own looks and sounds",
            "[A pack](packs.md) may borrow or replace these.",
            "Used as|Names",
            own.collect(),
        ),
    ]
    .join("\n")
}

fn section(title: &str, lead: &str, columns: &str, rows: Rows) -> String {
    let columns: Vec<_> = columns.split('|').collect();
    let (head, rule) = (columns.join(" | "), "---|".repeat(columns.len()));
    let rows: String = rows.iter().map(|cells| format!("| {} |\n", cells.join(" | "))).collect();
    format!("## {title}\n\n{lead}\n\n| {head} |\n|{rule}\n{rows}")
}

fn stats(schema: &Value) -> Rows {
    let row = |(name, variant): (&str, &Value)| {
        let stat: Stat = from_value(name.into()).expect("a stat");
        let marks = [
            (stat.is_per_weapon() && !stat.is_shorthand(), "per weapon"),
            (Boosts::STATS.contains(&stat), "live"),
            (stat.is_shorthand(), "shorthand"),
            (stat.is_burden(), "better when less"),
        ];
        let marks: Vec<_> = marks.iter().filter(|(is, _)| *is).map(|(_, mark)| *mark).collect();
        vec![quoted([name]), description(variant), marks.join(", ")]
    };
    variants(schema).into_iter().map(row).collect()
}

fn moments(schema: &Value) -> Rows {
    let row = |(name, variant): (&str, &Value)| {
        let has_weapon = from_value(name.into()).is_ok_and(Moment::has_weapon);
        vec![quoted([name]), description(variant), if has_weapon { "Yes" } else { "" }.into()]
    };
    variants(schema).into_iter().map(row).collect()
}

fn meanings(schema: &Value) -> Rows {
    let row = |(name, variant): (&str, &Value)| vec![quoted([name]), description(variant)];
    variants(schema).into_iter().map(row).collect()
}

fn choices(schema: &Value) -> Rows {
    let row = |(name, variant): (&str, &Value)| {
        let inner = &variant["properties"][name];
        let keys = match inner["type"].as_str() {
            None if inner.is_object() => "Its value is [an effect](#effects).".into(),
            None => format!("None. Write it as `\"{name}\"`."),
            Some("object") if inner["properties"].get("stance").is_some() => {
                "Those of [a status](#statuses).".into()
            }
            Some("object") => keys_in_a_cell(inner),
            Some(kind) => format!("Its value is a {kind}."),
        };
        vec![quoted([name]), description(variant), keys]
    };
    variants(schema).into_iter().map(row).collect()
}

/// The required ones come first.
fn keys(object: &Value) -> Rows {
    let object = present(object);
    let is_required = |key: &str| list(&object["required"]).any(|required| required == key);
    let mut keys: Vec<_> = object["properties"].as_object().into_iter().flatten().collect();
    keys.sort_by_key(|(key, _)| !is_required(key));
    let row = |(key, schema): (&String, &Value)| {
        let name = if is_required(key) { quoted([key]) } else { format!("(`{key}`)") };
        vec![name, [description(schema), form(present(schema))].join(" ").trim().to_owned()]
    };
    keys.into_iter().map(row).collect()
}

fn keys_in_a_cell(object: &Value) -> String {
    keys(object).iter().map(|key| key.join(": ")).collect::<Vec<_>>().join("<br>")
}

/// What a value's description may not say of how it is written.
fn form(schema: &Value) -> String {
    let object = if schema["items"].is_object() { &schema["items"] } else { schema };
    let (words, default) = (variants(schema), &schema["default"]);
    if let Some(inner) = object["properties"].as_object() {
        if inner.keys().any(|key| EXPLAINED_APART.contains(&key.as_str())) {
            format!("Its keys are {}.", quoted(inner.keys()))
        } else {
            format!("<br>{}", keys_in_a_cell(object))
        }
    } else if !words.is_empty() {
        format!("One of {}.", quoted(words.iter().map(|(word, _)| word)))
    } else if schema["items"].is_array() {
        "It is a span.".into()
    } else if let Some(number) = default.as_f64().filter(|number| *number != 0.0) {
        format!("The default is {}.", number as f32)
    } else {
        String::new()
    }
}

/// In the order of their names.
fn variants(schema: &Value) -> Vec<(&str, &Value)> {
    let mut variants = schema::variants(present(schema));
    variants.sort_by_key(|(name, _)| *name);
    variants
}

fn description(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}

fn quoted(names: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}
