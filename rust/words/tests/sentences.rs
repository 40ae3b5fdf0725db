//! The sentences that are made from data, in both of the game's languages.

use std::path::Path;
use std::sync::LazyLock;

use serde_json::{Value, json};
use strum::IntoEnumIterator;
use suns_combat::content::{EnemyFactors, Grant, Stat};
use suns_game::Content;
use suns_words::Words;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot/content");

static LANGUAGES: LazyLock<[Words; 2]> = LazyLock::new(|| [Words::english(), Words::polish()]);

/// The game's content, with one more entry in each of some files.
fn content_with(entries: &[(&str, Value)]) -> Content {
    let read = |file: &str| {
        let text = std::fs::read_to_string(Path::new(FOLDER).join(file))?;
        let added = entries.iter().filter(|(name, _)| *name == file);
        Ok(added.fold(text, |text, (_, entry)| text.replacen('[', &format!("[{entry},"), 1)).into())
    };
    Content::load(read).unwrap()
}

/// A perk with these grants, beside a mine that has no words of its own.
fn described(grants: Value, ranks: usize) -> [String; 2] {
    let weapon = json!({
        "id": "burr", "look": "mine", "hit": 1, "rate": 1, "range": 300, "tags": ["sticky"],
        "delivery": { "bolt": { "speed": 200, "radius": 14 } }, "mine": { "drag": 2, "seconds": 9 }
    });
    let perk = json!({ "id": "tried", "grants": grants });
    let content = content_with(&[("weapons.json", weapon), ("perks.json", perk)]);
    let perk = content.perks.values().find(|perk| perk.id.as_str() == "tried").unwrap();
    LANGUAGES.each_ref().map(|words| words.grant_text(&content, &perk.grants, ranks))
}

/// It has no key, id or placeholder left in it, and no bracket inside another.
#[track_caller]
fn assert_is_one_sentence(text: &str) {
    let body = text.strip_suffix('.').unwrap_or_else(|| panic!("no full stop: {text}"));
    let has_stop = body.split('.').skip(1).any(|rest| !rest.starts_with(char::is_numeric));
    let has_mark = body.contains(['{', '_', '|', '#', '\n']) || body.contains("  ");
    let is_nested = body.matches('(').count() > 1;
    assert!(!(has_stop || has_mark || is_nested || body.starts_with(char::is_lowercase)), "{text}");
}

#[test]
fn every_talent_perk_rule_and_manoeuvre_is_one_short_sentence() {
    let content = content_with(&[]);
    let talents = content.talents.values().map(|talent| &talent.grants);
    let perks = content.perks.values().map(|perk| &perk.grants);
    let rules = content.ships.values().map(|ship| &ship.grants);
    let grants: Vec<&Grant> = talents.chain(perks).chain(rules).collect();
    for words in &*LANGUAGES {
        let manoeuvres = content.ships.keys().map(|ship| words.manoeuvre_text(&content, ship));
        for text in
            grants.iter().map(|grant| words.grant_text(&content, grant, 1)).chain(manoeuvres)
        {
            assert_is_one_sentence(&text);
            assert!(text.chars().count() <= 200, "too long for a card: {text}");
        }
    }
}

#[test]
fn each_rank_of_a_talent_reads_differently() {
    let (content, [english, _]) = (content_with(&[]), &*LANGUAGES);
    for talent in content.talents.values() {
        let text = |rank| english.grant_text(&content, &talent.grants, rank);
        for rank in 1..usize::from(talent.ranks) {
            assert_ne!(text(rank), text(rank + 1), "{}", talent.id);
        }
    }
}

#[test]
fn every_weapon_and_power_up_has_its_numbers_filled_in() {
    let content = content_with(&[]);
    for words in &*LANGUAGES {
        let weapons = content.player_weapons().map(|key| words.weapon_text(&content, key));
        let power_ups = content.power_ups.values().map(|kind| words.power_up_text(&content, kind));
        for text in weapons.chain(power_ups) {
            assert!(text.ends_with('.') && !text.contains('{'), "{text}");
        }
    }
}

#[test]
fn what_is_launched_is_counted_as_each_language_counts() {
    for (count, english, polish) in [
        (1, "a mine for 400% weapon damage", "minę o sile"),
        (2, "2 mines for 400% weapon damage each", "2 miny po"),
        (5, "5 mines for 400% weapon damage each", "5 min po"),
        (12, "12 mines for 400% weapon damage each", "12 min po"),
        (22, "22 mines for 400% weapon damage each", "22 miny po"),
    ] {
        let effect = json!({ "volley": { "weapon": "burr", "count": count, "hit": 4 } });
        let grants = json!({ "reactions": [{ "on": "time", "cooldown": 1.5, "effect": effect }] });
        let expected = [
            format!("Every 1.5 s in a fight, drop {english}."),
            format!("Co 1,5 s walki stawiasz {polish} 400% obrażeń broni."),
        ];
        assert_eq!(described(grants, 1), expected);
    }
}

#[test]
fn reactions_to_one_moment_are_joined_and_only_some_grow_with_rank() {
    let grants = json!({ "bonuses": { "hull_pct": 10 }, "reactions": [
        { "on": "kill", "cooldown": 2, "per_rank": true, "effect": { "nova": { "radius": 99, "hit": 2 } } },
        { "on": "kill", "cooldown": 2, "effect": { "restore_energy": { "share": 0.2 } } }
    ] });
    let [english, _] = described(grants, 3);
    assert_eq!(
        english,
        "+30% hull; when you destroy an enemy, set off a blast for 600% weapon damage and regain 20% \
         of your energy (2 s cooldown)."
    );
}

#[test]
fn a_cost_comes_after_its_gain() {
    let grants = json!({ "bonuses": { "hull_pct": -30, "damage_pct": 45, "cooldown_pct": -5 } });
    let [english, _] = described(grants, 1);
    assert_eq!(english, "+45% damage and −5% ability cooldown, but −30% hull.");
    let [english, _] = described(json!({ "bonuses": { "damage_pct": -15, "pierce": 2 } }), 1);
    assert_eq!(english, "Your shots pierce 2 more enemies, but you deal 15% less damage.");
}

#[test]
fn a_status_and_a_tag_with_no_words_are_called_by_their_ids() {
    let status = json!({ "name": "glue", "seconds": 3, "bonuses": { "crit_pct": -5 } });
    let grants = json!({ "reactions": [
        { "on": "hit", "scope": { "tag": "sticky" }, "effect": { "afflict": status } }
    ] });
    let expected = [
        "When your sticky weapons hit an enemy, give it glue for 3 s, so it gets −5% critical chance.",
        "Gdy twoje bronie typu „sticky” trafiają wroga, nakładasz na niego stan „glue” na 3 s, przez \
         co ma −5% szansy na trafienie krytyczne.",
    ];
    assert_eq!(described(grants, 1), expected);
}

#[test]
fn an_attacker_is_brought_up_only_for_what_is_done_to_it() {
    let on_hurt =
        |effect| described(json!({ "reactions": [{ "on": "hurt", "effect": effect }] }), 1);
    let [english, _] = on_hurt(json!({ "restore_energy": { "share": 0.1 } }));
    assert_eq!(english, "When you are hit, regain 10% of your energy.");
    let [english, _] = on_hurt(json!({ "strike": { "kind": "ram", "hit": 2 } }));
    assert_eq!(english, "When an enemy hits you, slam it for 200% weapon damage.");
}

#[test]
fn every_step_of_heat_has_its_numbers_filled_in() {
    let content = content_with(&[]);
    for words in &*LANGUAGES {
        for text in content.heat.values().map(|step| words.heat_text(&content, step)) {
            assert!(!text.is_empty() && !text.contains(['{', '_', '|', '#', ':']), "{text}");
        }
    }
}

#[test]
fn every_stat_has_words() {
    let content = content_with(&[]);
    for (words, stat) in LANGUAGES.iter().flat_map(|words| Stat::iter().map(move |s| (words, s))) {
        assert_is_one_sentence(&(words.bonus_text(&content, stat, 2.0) + "."));
    }
}

#[test]
fn every_part_of_a_condition_changes_the_sentence() {
    let content = content_with(&[]);
    let parts = json!([
        {}, { "has": "frenzy" }, { "has": "frenzy", "stacks": 3 }, { "hull_below": 0.5 },
        { "shield_full": true }, { "shield_full": false }, { "shield_above": 0.5 },
        { "energy_above": 0.5 }, { "energy_below": 0.5 }, { "idle": true }, { "idle": false },
        { "still": true }, { "still": false }, { "within": 200 }, { "beyond": 200 },
        { "hit_is": "beam" }, { "target_has": "burning" }, { "target_has": "glue" },
        { "target_has": "burning", "stacks": 3 }, { "target_has": "burning", "target_elite": true },
        { "target_hull_below": 0.5 }, { "target_hull_above": 0.5 }, { "target_elite": true },
        { "target_elite": false }
    ]);
    let mut seen = std::collections::BTreeSet::new();
    for part in parts.as_array().unwrap() {
        let bonus = json!({ "limited": [{ "if": part, "bonuses": { "damage_pct": 5 } }] });
        let effect = json!({ "leech": { "share": 0.1 } });
        let reaction = json!({ "reactions": [{ "on": "hit", "if": part, "effect": effect }] });
        for grant in [bonus, reaction].map(|grant| serde_json::from_value(grant).unwrap()) {
            for text in LANGUAGES.iter().map(|words| words.grant_text(&content, &grant, 1)) {
                assert_is_one_sentence(&text);
                assert!(seen.insert(text), "{part}");
            }
        }
    }
}

#[test]
fn a_routes_risk_has_a_line_for_each_change_and_every_goal_and_faction_has_its_texts() {
    let content = content_with(&[]);
    for words in LANGUAGES.iter() {
        let might = |health, speed| words.might_text(EnemyFactors { health, speed, damage: 1.0 });
        let (risky, usual) = (might(1.2, 0.9), might(1.0, 1.0));
        assert!(risky.lines().count() == 2 && risky.contains("+20") && usual.is_empty(), "{risky}");

        let goals = content.goals.ids().map(|id| format!("goal.{id}"));
        let factions = content.factions.ids().map(|id| format!("faction.{id}"));
        for key in goals.chain(factions) {
            assert!(words.find(&key).and(words.find(&format!("{key}.text"))).is_some(), "{key}");
        }
    }
}

#[test]
fn every_feat_is_named_and_takes_each_of_its_numbers_from_its_terms() {
    let content = content_with(&[]);
    for (words, feat) in
        LANGUAGES.iter().flat_map(|one| content.feats.values().map(move |feat| (one, feat)))
    {
        let (pattern, text) = (words.tr(&format!("feat.{}.text", feat.id)), words.feat_text(feat));
        assert!(words.name("feat", feat.id) != feat.id.as_str(), "{}", feat.id);
        assert!(text.ends_with('.') && !text.contains('{'), "{text}");
        let mut outside = pattern.split(['{', '}']).step_by(2);
        assert!(!outside.any(|part| part.contains(char::is_numeric)), "{pattern}");
        for (number, term) in (1..).zip(feat.terms()) {
            let is_said = pattern.contains(&format!("{{{number}}}"));
            assert!(is_said || [0.0, 1.0].contains(&term.bound()), "{pattern}");
        }
    }
}
