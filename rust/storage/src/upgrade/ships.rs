//! Rewrites the state of save 3 and replay 2, in which the player, enemies and wingmen were types of
//! their own, as one fight of ships.

use serde_json::{Value, json};

use super::fields::{at, carry, each, put, rename, take};

pub(crate) fn unify_ships(state: &mut Value) {
    let mut player = take(state, "player");
    let stasis = take(&mut player, "stasis");
    put(state, "in_stasis", json!(stasis.is_object()));
    let is_survival = state["system"]["hive"]["endless"] == true;
    put(state, "mode", json!(if is_survival { "survival" } else { "campaign" }));
    gather_parts(state);
    for name in ["system", "refuge"] {
        at(state, &format!("/{name}"), gather_fight);
    }
    let mut friendly = vec![players_ship(player, &stasis["disabled_for"])];
    let mut last_ship = state["system"]["fight"]["last_ship"].as_u64().unwrap_or_default();
    let runs = state.pointer_mut("/narrative/runs").and_then(Value::as_object_mut);
    for run in runs.into_iter().flat_map(|runs| runs.values_mut()) {
        each(run, "/wingmen", |wingman| friendly.extend(wingmans_ship(wingman, &mut last_ship)));
        each(run, "/fights", |fight| {
            each(fight, "/queue", |squad| rename(squad, "billing", "overrides"))
        });
    }
    at(state, "/system/fight", |fight| put(fight, "last_ship", json!(last_ship)));
    at(state, "/system/fight/ships", |ships| put(ships, "friendly", json!(friendly)));

    at(state, "/narrative", |narrative| rename(narrative, "record", "transcript"));
    at(state, "/pilot/fortunes", |bonuses| *bonuses = json!({ "bonuses": bonuses }));
    at(state, "/pilot", |pilot| rename(pilot, "fortunes", "story_grants"));
    at(state, "/progress", |progress| {
        rename(progress, "last_serial", "serials");
        rename(progress, "journal", "tracker");
    });
    at(state, "/progress/tracker", |tracker| {
        rename(tracker, "course", "tutorial");
        rename(tracker, "tally", "statistics");
    });
}

fn gather_fight(system: &mut Value) {
    each(system, "/enemies", |enemy| *enemy = enemys_ship(enemy.take()));
    each(system, "/shots", give_owner);
    each(system, "/creatures", |creature| {
        let statuses = ailments(&take(creature, "ailments"));
        put(creature, "statuses", statuses);
    });
    let mut horde_losses = 0.0;
    at(system, "/hive", |hive| {
        take(hive, "endless");
        horde_losses = take(hive, "spoils").as_f64().unwrap_or_default();
    });
    let mut fight = json!({
        "level": system["layout"]["level"],
        "factors": take(system, "might"),
        "ships": { "hostile": take(system, "enemies") },
        "creatures": [],
        "horde_losses": horde_losses,
    });
    carry(system, &mut fight, &["creatures", "shots", "hazards", "last_ship"]);
    put(system, "fight", fight);
}

fn players_ship(mut player: Value, disabled_for: &Value) -> Value {
    let boosts = take(&mut player, "boosts");
    let percent =
        |factor: &Value| json!(factor.as_f64().map(|factor| suns_base::percent(factor as f32)));
    let running = |name: &str, of: &dyn Fn(&Value) -> Value| {
        let mut status = of(boosts[name].get("effect")?);
        put(&mut status, "name", json!(name));
        put(&mut status, "seconds_left", boosts[name]["seconds_left"].clone());
        Some(status)
    };
    let statuses = [
        running("dash", &|velocity| json!({ "rule": { "dash": velocity } })),
        running("barrier", &|guard| json!({ "rule": { "barrier": guard } })),
        running("sprint", &|speed| json!({ "bonuses": { "speed_pct": percent(speed) } })),
        running(
            "frenzy",
            &|by| json!({ "bonuses": { "fire_rate_pct": percent(&by["fire_rate"]), "speed_pct": percent(&by["speed"]) } }),
        ),
        running("overclock", &|by| {
            json!({ "rule": "quick_unlock", "bonuses": {
                "fire_rate_pct": percent(&by["tempo"]["fire_rate"]),
                "energy_cost_pct": percent(&by["tempo"]["drain"]),
                "energy_regen_pct": percent(&by["recharge"]),
                "shield_regen_pct": -100,
            }})
        }),
        lasting("disabled", disabled_for, "rule", json!("disable")),
    ];
    let mut ship = ship(json!(0), "friendly", json!("placed"));
    ship["statuses"] = statuses.into_iter().flatten().collect();
    ship["helm"] = json!({ "manual": { "cruise": take(&mut player, "cruise") } });
    let culprit = take(&mut player, "last_hit_by");
    if !culprit.is_null() {
        ship["last_hit"] = json!({ "owner": owner("hostile", None, culprit, 0) });
    }
    ship.as_object_mut()
        .into_iter()
        .for_each(|ship| ship.extend(player.as_object().cloned().unwrap_or_default()));
    ship
}

fn enemys_ship(mut enemy: Value) -> Value {
    let mut ship = ship(take(&mut enemy, "id"), "hostile", take(&mut enemy, "origin"));
    carry(&mut enemy, &mut ship, &["body", "awake", "cloak"]);
    ship["vitals"] =
        json!({ "hull": take(&mut enemy, "hull"), "shield": take(&mut enemy, "shield") });
    ship["controls"] =
        json!({ "thrust": take(&mut enemy, "thrust"), "aim": [0, 0], "fire": [false, false] });
    ship["statuses"] = ailments(&take(&mut enemy, "ailments"));
    at(&mut enemy, "/routine", |routine| {
        ship["guns"] = json!([{ "beam": take(routine, "beam") }, {}])
    });
    if let Some(seconds) = take(&mut enemy, "blink_in").as_f64().filter(|seconds| *seconds > 0.0) {
        ship["reactions"] = json!({ "blinking": seconds });
    }
    rename(&mut enemy, "sees_player", "sees_target");
    rename(&mut enemy, "billing", "overrides");
    ship["helm"] = json!({ "role": enemy });
    ship
}

/// Its hull is a share and its kit a blank, until its story equips it in the first tick.
fn wingmans_ship(wingman: &mut Value, last_ship: &mut u64) -> Option<Value> {
    let [body, hull, disabled_for, ..] =
        ["body", "hull", "disabled_for", "thrust", "cooldown"].map(|key| take(wingman, key));
    (wingman["away_for"] == 0.0).then(|| {
        *last_ship = last_ship.saturating_add(1);
        put(wingman, "ship", json!(last_ship));
        let kit = json!({ "weapon": "plasma", "damage": 0, "fire_rate": 1, "speed": 1, "spacing": 1, "leash": 1e5, "mending": 0 });
        let mut ship = ship(json!(last_ship), "friendly", json!("placed"));
        ship["body"] = body;
        ship["vitals"] = json!({
            "hull": { "current": hull, "capacity": 1 },
            "shield": { "charge": { "current": 0, "capacity": 0 }, "quiet_for": 0 },
        });
        ship["statuses"] = lasting("disabled", &disabled_for, "rule", json!("disable")).into_iter().collect();
        ship["helm"] = json!({ "escort": { "leader": 0, "kit": kit, "duty": "wingman" } });
        ship
    })
}

fn ship(id: Value, team: &str, origin: Value) -> Value {
    json!({ "id": id, "team": team, "origin": origin, "awake": true })
}

/// A chill's strength was not kept, and is taken as Deep Cold's.
fn ailments(old: &Value) -> Value {
    let fire = old["fire"].as_f64().filter(|fire| *fire > 0.0);
    let statuses = [
        lasting("stunned", &old["stunned_for"], "rule", json!("stun")),
        lasting("chilled", &old["chilled_for"], "bonuses", json!({ "speed_pct": -40 })),
        fire.map(|_| json!({ "name": "burning", "seconds_left": 0, "burn": old["fire"], "by": 0 })),
    ];
    statuses.into_iter().flatten().collect()
}

fn lasting(name: &str, seconds: &Value, key: &str, what: Value) -> Option<Value> {
    (seconds.as_f64()? > 0.0).then(|| json!({ "name": name, "seconds_left": seconds, key: what }))
}

fn give_owner(shot: &mut Value) {
    let side = take(shot, "side");
    let owner = match side.as_str() {
        Some(side) => owner("friendly", Some(0), Value::Null, u8::from(side == "fragment")),
        None => owner("hostile", None, side["hostile"]["culprit"].clone(), 0),
    };
    put(shot, "owner", owner);
}

fn owner(team: &str, ship: Option<u32>, culprit: Value, depth: u8) -> Value {
    json!({ "team": team, "ship": ship, "culprit": culprit, "depth": depth, "share": 1 })
}

/// The set-aside parts of systems were a type each, and are now known by their places.
fn gather_parts(state: &mut Value) {
    let Some(set_aside) = state.get_mut("set_aside") else { return };
    let (mut systems, mut parts) = (take(set_aside, "systems"), Vec::new());
    each(&mut systems, "", |kept| {
        let is_it = |system: &&Value| system["layout"]["level"] == kept["level"];
        let system =
            [&state["system"], &state["refuge"]].into_iter().find(is_it).unwrap_or(&Value::Null);
        for part in kept["parts"].as_array().into_iter().flatten() {
            let Some((kind, what)) = part["what"].as_object().and_then(|what| what.iter().next())
            else {
                continue;
            };
            let (place, entry) = place_of(system, kind, what);
            parts.push(json!({ "needs": part["needs"], "what": {
                "place": format!("{}/{}.{place}", kept["level"], kept["look_seed"]),
                "entry": entry.map(|entry| (&what["index"], entry)),
                "instant": matches!(kind.as_str(), "shot" | "power_up").then_some(&kept["ticks"]),
            }}));
        }
    });
    at(state, "/set_aside", |set_aside| put(set_aside, "parts", json!(parts)));
}

/// Where a part belongs, and the entry that was taken out, unless its key has a stand-in.
fn place_of(system: &Value, kind: &str, what: &Value) -> (String, Option<Value>) {
    let (planned, id, index) = (what["who"].get("planned"), &what["who"]["ship"], &what["index"]);
    let label = |list: &str, place: &str| {
        let one = system[list].as_array().into_iter().flatten().find(|one| one["id"] == *id);
        let place = one.and_then(|one| one.pointer(place)?.as_u64());
        place.unwrap_or(1 << 32 | id.as_u64().unwrap_or_default())
    };
    let spawn = match planned {
        Some(place) => format!("layout.enemies[{place}]"),
        None => {
            format!("fight.ships.hostile[#{}].helm.role.spawn", label("enemies", "/origin/layout"))
        }
    };
    let entry = |key: &str| Some(what[key].clone());
    match (kind, planned, what["planned"] == true) {
        ("region", ..) => ("layout.region".into(), None),
        ("modifier", ..) => ("layout.modifiers".into(), entry("key")),
        ("enemy", ..) => (format!("{spawn}.kind"), None),
        ("trait", ..) => (format!("{spawn}.traits"), entry("key")),
        ("creature", Some(place), _) => (format!("layout.creatures[{place}].kind"), None),
        ("creature", ..) => {
            (format!("fight.creatures[#{}].kind", label("creatures", "/nest/place")), None)
        }
        ("power_up", ..) => ("hive.power_ups".into(), entry("power_up")),
        ("hazard", _, true) => ("layout.hazards".into(), entry("hazard")),
        ("hazard", ..) => ("fight.hazards".into(), entry("hazard")),
        ("find", _, true) => (format!("layout.finds[{index}].kind"), None),
        ("find", ..) => (format!("finds[{index}].kind"), None),
        ("stock", ..) => (format!("shop.stock[{index}]"), entry("item")),
        ("sold", ..) => ("shop.sold".into(), entry("sold")),
        _ => {
            let mut shot = what["shot"].clone();
            give_owner(&mut shot);
            ("fight.shots".into(), Some(shot))
        }
    }
}
