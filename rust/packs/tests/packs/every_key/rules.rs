//! The files that replace the game's whole, and the tables that shape a system.

use serde_json::{Value, json};
use suns_combat::event::FightEvent;
use suns_game::state::Mode;
use suns_game::{Event, Game, Start};

use super::STORYLESS;
use super::save::{
    begin, cleared, command, destroy, edited, enemies, list, moved, number, player_mut, run, saved,
    win_round,
};
use super::seen::{Verdicts, health};
use super::stage::{Stage, slaughter, stage};

fn at_level(level: u32) -> Value {
    saved(&begin(&STORYLESS, level))
}

fn kinds(things: &Value) -> Vec<&str> {
    list(things).iter().filter_map(|thing| thing["kind"].as_str()).collect()
}

/// Each of these differs from the game's own.
#[test]
fn a_new_game_has_the_packs_numbers() {
    let (first, seventh) = (at_level(1), at_level(7));
    let survival = saved(&Game::new(STORYLESS.clone(), Start::new(1).in_mode(Mode::Survival)));
    for (file, state, place, expected) in [
        ("ship", &first, "/inventory/weapons/0/kind/weapon", json!("ek_bolt")),
        ("ship", &first, "/system/fight/ships/friendly/0/body/radius", json!(21.0)),
        ("layout", &first, "/system/layout/wormhole/radius", json!(125.0)),
        ("hive", &seventh, "/system/layout/hive/radius", json!(560.0)),
        ("survival", &survival, "/inventory/weapons/0/kind/weapon", json!("ek_magazine")),
        ("survival", &survival, "/inventory/weapons/0/perk", json!("ek_pierce")),
    ] {
        assert_eq!(state.pointer(place), Some(&expected), "{file}.json");
    }
    assert_eq!(enemies(&first).len(), 3, "campaign.json");
    assert!(kinds(&seventh["system"]["layout"]["enemies"]).contains(&"ek_tyrant"), "a landmark");
    assert_eq!(list(&first["system"]["shop"]["stock"]).len(), 4, "economy.json");
    assert_eq!(list(&at_level(8)["system"]["fight"]["creatures"]).len(), 1, "swarm.json");
    assert_eq!(begin(&STORYLESS, 1000).state().pilot.level(&STORYLESS), 90, "pilot.json");

    let elite = stage(0.0).spawn("ek_target", "elite", &[], [900, 0]).play();
    assert_eq!(elite.foe(0).0["body"]["radius"], 24.0 * 1.5, "threat.json");
    let dealt = |fight: Stage| fight.firing().target([300, 0]).play().damage_to(0);
    assert!(dealt(stage(2.0).perk("ek_crit_pct")) > 2.5 * dealt(stage(2.0)), "hits.json");
}

#[test]
fn the_first_kill_drops_what_the_lessons_say() {
    let mut game = begin(&STORYLESS, 1);
    game.apply(destroy(&enemies(&saved(&game))[0]["id"])).unwrap();
    run(&mut game, 0.1);
    let state = saved(&game);
    let dropped = list(&state["system"]["pickups"]).iter();
    let dropped: Vec<_> = dropped.filter_map(|it| it.pointer("/loot/item/kind/module")).collect();
    assert_eq!(dropped, ["hull"]);
}

#[test]
fn its_items_drop_and_its_enemies_join_systems() {
    let seen = slaughter("elite", 150).play();
    for place in ["/loot/item/kind/weapon", "/loot/item/kind/module", "/loot/item/perk"] {
        let mut dropped = list(&seen.after["system"]["pickups"]).iter();
        assert!(dropped.any(|it| it.pointer(place).is_some_and(is_the_packs)), "{place}");
    }
    let systems: Vec<_> = (31..40).map(at_level).collect();
    let mut foes = systems.iter().flat_map(|state| list(&state["system"]["layout"]["enemies"]));
    assert!(foes.any(|foe| is_the_packs(&foe["kind"])));
}

fn is_the_packs(id: &Value) -> bool {
    id.as_str().is_some_and(|id| id.starts_with("ek_"))
}

#[test]
fn each_region_has_its_hazard() {
    let hazards = "tar sink static embers burrs geyser squall lane hail";
    for (level, name) in (31..).zip(hazards.split(' ')) {
        let (system, id) = (&at_level(level)["system"], format!("ek_{name}"));
        assert_eq!(system["layout"]["region"], format!("{id}_reach"));
        assert_eq!(kinds(&system["fight"]["hazards"]), [&id, &id, "star", "corona"]);
        let at_star =
            system["fight"]["hazards"][0]["position"] == system["layout"]["star"]["centre"];
        assert!(name == "hail" || at_star == (name == "lane"), "{id}");
    }
}

#[test]
fn a_difficulty_and_a_modifier_strengthen_enemies() {
    let start = Start::new(1).at_level(4);
    let grim = Game::new(STORYLESS.clone(), start.on(STORYLESS.difficulties.find("ek_grim")));
    let under = |modifiers: Value| {
        let mut games =
            (0..200).map(|seed| Game::new(STORYLESS.clone(), Start::new(seed).at_level(6)));
        games.find(|game| saved(game)["system"]["layout"]["modifiers"] == modifiers).unwrap()
    };
    // The same foe in each system, as the game builds it there.
    let gunner_in = |game: &Game| {
        let staged = edited(game, |state| {
            state["system"]["layout"]["enemies"][0]["kind"] = json!("ek_gunner");
            player_mut(state)["destroyed"] = json!(true);
        });
        let state = saved(&staged);
        let foe = &enemies(&state)[0];
        let role = &foe["helm"]["role"];
        [health(foe), number(&role["power"]), number(&role["speed"])]
    };
    let mut verdicts = Verdicts::default();
    for (what, with, without) in [
        ("difficulty", grim, begin(&STORYLESS, 4)),
        ("modifier", under(json!(["ek_giants"])), under(json!([]))),
    ] {
        for (more, less) in gunner_in(&with).into_iter().zip(gunner_in(&without)) {
            verdicts.compare(what, more, less);
        }
    }
    verdicts.assert_all_hold();
}

#[test]
fn its_creature_bites_and_its_hive_pays() {
    let mut game = moved(&cleared(&STORYLESS, 4), "/system/hive/arena/centre");
    game.apply(command(json!({ "hive": "wake" }))).unwrap();
    assert!(
        run(&mut game, 8.0)
            .iter()
            .any(|event| matches!(event, Event::Fight(FightEvent::Bitten { .. })))
    );
    assert!(kinds(&saved(&game)["system"]["fight"]["creatures"]).contains(&"ek_nit"));
    win_round(&mut game);
    game.apply(command(json!({ "hive": "bank" }))).unwrap();
    assert_eq!(saved(&game)["progress"]["shards"], 7);
}
