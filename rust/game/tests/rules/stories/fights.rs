use serde_json::{Value, json};
use suns_combat::content::Rank;
use suns_combat::ship::{Origin, Ship};
use suns_game::command::{Route, StoryCommand};
use suns_game::narrative::LineKind;
use suns_game::{Command, Event};

use super::{A_MOMENT, harbour_with};
use crate::scene::{CONTENT, Scene, item, role};

/// A cleared system in which the choice `go` has started a fight with these creatures.
fn brawl(creatures: Value, more_events: &[Value]) -> Scene {
    let go = json!({ "id": "go", "do": [{ "fight": "brawl" }] });
    let mut file = harbour_with(json!([&[go], more_events].concat()));
    file["story"]["fights"] = json!([{ "id": "brawl", "name": "Brawl", "creatures": creatures }]);
    let mut scene = Scene::telling(&file).cleared();
    scene.choose("go");
    scene.run(A_MOMENT);
    scene
}

fn after(outcome: &str) -> Value {
    json!({ "id": outcome, "when": { "on": "fight", "outcome": outcome, "fight": "brawl" }, "do": [] })
}

fn foes(scene: &Scene) -> Vec<&Ship> {
    scene.space().enemies().filter(|enemy| enemy.origin == Origin::Story).collect()
}

fn beacon(scene: &Scene) -> Option<glam::Vec2> {
    scene.tale().fights.first()?.beacon()
}

#[test]
fn a_fight_in_an_arena_waits_for_its_dialogue_and_begins_at_the_entrance_in_the_partys_form() {
    let go = json!({ "id": "go", "do": [{ "recruit": "tiko" }, { "cutscene": "offer" }, { "fight": "salvage" }] });
    let mut file = harbour_with(json!([go]));
    file["world"]["places"][4].as_object_mut().unwrap().remove("battlefield");
    let mut scene = Scene::telling(&file).cleared();
    scene.choose("go");
    scene.run(A_MOMENT);
    assert_eq!(beacon(&scene), None);
    assert_eq!(scene.order(Command::Story(StoryCommand::Read)).times(Event::ArenaLaid), 1);
    assert!(foes(&scene).is_empty());

    scene.place(beacon(&scene).unwrap());
    scene.run(A_MOMENT);
    let arena = &scene.tale().stage.arenas[0];
    let inside = foes(&scene).into_iter().filter(|foe| arena.cell_at(foe.body.position).is_some());
    let names: Vec<_> =
        inside.map(|foe| role(foe).overrides.as_ref().unwrap().name.as_deref()).collect();
    assert_eq!(names, [Some("Breaker"); 3]);
    assert_eq!(scene.lines(LineKind::Radio), ["Sefa: They are inside the hold."]);
}

#[test]
fn past_40_ships_queue_and_the_last_one_down_is_a_victory_that_pays_nothing() {
    let mut scene = brawl(json!([{ "creature": "drone", "count": 43 }]), &[after("victory")]);
    let kills = scene.state().progress.record.kills;
    assert_eq!(foes(&scene).len(), 40);
    scene.clear();
    assert_eq!((foes(&scene).len(), scene.has_fired("victory")), (3, false));
    scene.clear();
    assert!(scene.has_fired("victory") && scene.tale().fights.is_empty());
    assert_eq!(scene.state().progress.record.kills, kills);
}

#[test]
fn a_lost_fight_waits_at_a_beacon_unless_an_event_handles_the_defeat() {
    for (handlers, waits) in [(vec![], true), (vec![after("defeat")], false)] {
        let mut scene = brawl(json!([{ "creature": "strafer" }]), &handlers);
        scene.die_and_retry();
        scene.run(A_MOMENT);
        assert_eq!((beacon(&scene).is_some(), foes(&scene).len()), (waits, 0));
        assert!(scene.has_fired("go"), "a death never rolls the story back");
    }
}

#[test]
fn a_jump_in_mid_fight_is_a_flight_and_the_fight_follows_unless_that_is_handled() {
    for (handlers, follows) in [(vec![], true), (vec![after("flee")], false)] {
        let mut scene = brawl(json!([{ "creature": "strafer" }]), &handlers);
        scene.edit(|state| state.system.wormhole_open = true);
        scene.place(scene.space().layout.wormhole.centre);
        scene.order(Command::Jump(Route::STEP));
        scene.run(A_MOMENT);
        assert_eq!((beacon(&scene).is_some(), scene.has_fired("flee")), (follows, !follows));
    }
}

#[test]
fn creatures_are_found_by_id_or_name_and_with_none_the_game_picks() {
    let scene = brawl(
        json!([{ "creature": "elites/sniper" }, { "creature": "kraken" }, { "creature": "The Warden" }]),
        &[],
    );
    let found: Vec<_> =
        foes(&scene).iter().map(|foe| (role(foe).spawn.kind.id(), foe.rank())).collect();
    assert_eq!(found, [("sniper", Rank::Elite), ("warden", Rank::Boss)]);
    assert_eq!(
        foes(&brawl(json!([{ "creature": "kraken" }]), &[])).len(),
        usize::from(CONTENT.narrative.stand_ins)
    );
}

#[test]
fn an_adjustment_sets_the_hull_the_stuns_ignored_and_what_is_launched() {
    let adjust = json!({ "maxHp": 5000, "legendaryResistance": 1, "calls": [{ "action": "launch", "creature": "rusher" }] });
    let mut scene = brawl(json!([{ "creature": "carrier", "adjust": adjust }]), &[])
        .veteran()
        .with(item("emp_blast"));
    let carrier = foes(&scene)[0].id;
    assert_eq!(
        scene.enemy(carrier).vitals.hull.capacity,
        5000.0 * CONTENT.draft.enemy_health.at(1)
    );
    let stunned = [(); 2].map(|()| {
        let mut near = scene.position();
        near.x += 150.0;
        scene.edit_enemy(carrier, |enemy| enemy.body.position = near);
        scene.edit(|state| state.player_mut().abilities = Default::default());
        let slot = scene.loadout().abilities.iter().position(Option::is_some).unwrap();
        scene.order(Command::Activate(slot));
        scene.enemy(carrier).is_stunned()
    });
    assert_eq!(stunned, [false, true]);
    scene.run_until(30.0, |scene, _| scene.space().enemies().count() > 1);
    assert_eq!(scene.space().fight.ships.hostile[1].kind().unwrap().id(), "rusher");
}
