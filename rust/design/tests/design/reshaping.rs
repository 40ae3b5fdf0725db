//! Grants, reactions and patterns are put together from lists.

use std::fs;

use serde_json::{Value, json};
use suns_combat::content::Rank;
use suns_design::Setting::{Name, Number};
use suns_design::{ENTRY_TABLES, Folder, Form, Subject};

use crate::editing::{field, fields, set};
use crate::{copy, entry, ship, weapon};

fn choose(folder: &mut Folder, subject: &Subject, name: &str, choice: &str) {
    set(folder, subject, name, Name(choice.into())).expect(name);
}

fn json_of(folder: &Folder, subject: &Subject) -> Value {
    serde_json::from_str(&folder.source(&subject.sections()[0]).unwrap()).unwrap()
}

#[test]
fn a_reaction_is_built_choice_by_choice_and_taken_out_again() {
    let ((_dir, mut folder), talent) = (copy(), entry("talents", "kindling"));
    let at = |name: &str| format!("talents/kindling/grants/{name}");
    choose(&mut folder, &talent, &at("add"), "reactions");
    choose(&mut folder, &talent, &at("reaction_1/on"), "kill");
    choose(&mut folder, &talent, &at("reaction_1/effect"), "nova");
    set(&mut folder, &talent, &at("reaction_1/effect/nova/radius"), Number(321.0)).unwrap();
    choose(&mut folder, &talent, &at("reaction_1/add"), "if");
    choose(&mut folder, &talent, &at("reaction_1/if/add"), "target_has");
    choose(&mut folder, &talent, &at("reaction_1/if/target_has"), "burning");

    let reaction = &json_of(&folder, &talent)["grants"]["reactions"][0];
    assert_eq!(
        [&reaction["on"], &reaction["effect"]["nova"]["radius"]],
        [&json!("kill"), &json!(321)]
    );
    assert_eq!(reaction["if"], json!({ "target_has": "burning" }));

    folder.remove(&talent.sections()[0], &at("reaction_1/add")).unwrap();
    assert_eq!(json_of(&folder, &talent)["grants"]["reactions"], json!([]));
}

#[test]
fn every_effect_steering_action_and_delivery_can_be_chosen() {
    let gunner = ship("sniper", Rank::Normal, 1);
    for (subject, name) in [
        (weapon("arc_caster", 1), "weapons/arc_caster/grants/reaction_1/effect"),
        (weapon("plasma", 1), "weapons/plasma/delivery"),
        (gunner.clone(), "enemies/sniper/phase_1/steering"),
        (gunner, "enemies/sniper/phase_1/attack_1/action"),
    ] {
        let (_dir, folder) = copy();
        let field = field(&folder, &subject, name);
        assert!(field.form == Form::Variant && field.choices.len() > 3, "{name}");
        for choice in &field.choices {
            assert!(!choice.help.is_empty(), "{}", choice.name);
            folder.trying(&field, &Name(choice.name.clone())).expect(&choice.name);
        }
    }
}

#[test]
fn an_id_is_chosen_from_its_table_and_a_new_attack_has_its_own_line() {
    let ((_dir, mut folder), sniper) = (copy(), ship("sniper", Rank::Normal, 1));
    let gun = field(&folder, &sniper, "enemies/sniper/phase_1/attack_1/fire/weapon");
    assert_eq!(gun.choices.len(), folder.content().unwrap().weapons.keys().count());

    let lines = |folder: &Folder| folder.source(&sniper.sections()[0]).unwrap().lines().count();
    let before = lines(&folder);
    choose(&mut folder, &sniper, "enemies/sniper/phase_1/add", "attacks");
    assert_eq!(lines(&folder), before + 1);
    assert!(field(&folder, &sniper, "enemies/sniper/phase_1/attack_2/add").is_removable);
}

#[test]
fn what_a_grant_cannot_mean_is_refused_with_its_cause() {
    let ((_dir, mut folder), talent) = (copy(), entry("talents", "flashover"));
    let on = "talents/flashover/grants/reaction_1/on";
    let refusal = set(&mut folder, &talent, on, Name("pickup".into())).unwrap_err();
    assert!(refusal.contains("it needs a hit, and there is none at `pickup`"), "{refusal}");
    assert!(!folder.refresh());
}

#[test]
fn undoing_restores_the_bytes_but_never_over_a_later_change() {
    let ((dir, mut folder), talent) = (copy(), entry("talents", "kindling"));
    let (path, section) = (dir.path().join("talents.json"), &talent.sections()[0]);
    let (bytes, before) = (fs::read(&path).unwrap(), folder.source(section).unwrap());
    folder.remove(section, "talents/kindling/grants/bonuses/burn_pct").unwrap();
    let after = folder.source(section).unwrap();
    folder.restore(section, &after, &before).unwrap();
    assert_eq!(fs::read(&path).unwrap(), bytes);

    set(&mut folder, &talent, "talents/kindling/grants/bonuses/burn_pct", Number(16.0)).unwrap();
    assert!(folder.restore(section, &before, &after).is_err());
    assert_eq!(json_of(&folder, &talent)["grants"]["bonuses"]["burn_pct"], 16);
}

#[test]
fn the_first_entry_of_every_table_has_described_fields() {
    let (_dir, folder) = copy();
    for table in ENTRY_TABLES {
        let kinds = entry(table, "").kinds(folder.content().unwrap());
        let fields = fields(&folder, &entry(table, &kinds[0]));
        assert!(!fields.is_empty(), "{table}");
        assert_eq!(fields.iter().find(|field| field.help.is_empty()), None);
    }
}
