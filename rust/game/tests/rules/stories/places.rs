use serde_json::{Value, json};
use suns_base::geometry::Circle;
use suns_game::command::Route;
use suns_game::narrative::{CELL, LineKind};
use suns_game::{Command, Game, Start};

use super::{A_MOMENT, content_with, harbour, harbour_with};
use crate::scene::{PLAYER, Scene, ahead, item};

fn on(id: &str, when: Value) -> Value {
    json!({ "id": id, "when": when, "do": [] })
}

#[test]
fn sites_keep_clear_of_each_other_and_of_the_way_out_and_leave_the_enemies_alone() {
    let content = content_with(&[harbour()]);
    for seed in 0..12 {
        let game = Game::new(content.clone(), Start::new(seed));
        let (layout, stage) = (&game.state().system.layout, &game.story(0).unwrap().run.stage);
        let mut areas: Vec<Circle> = stage.sites.iter().map(|site| site.area).collect();
        areas.extend([layout.star, layout.wormhole, Circle::new(layout.start, CELL)]);
        for (index, area) in areas.iter().enumerate().take(stage.sites.len()) {
            assert!(
                areas[index + 1..].iter().all(|other| area.gap_to(other.centre) >= other.radius),
                "seed {seed}"
            );
            assert!(area.centre.length() < layout.radius);
        }
        assert_eq!(
            game.state().system.fight.ships.hostile,
            Scene::system(seed, 1).space().fight.ships.hostile
        );
    }
}

#[test]
fn flying_docking_and_jumping_are_arrivals_rests_and_journeys() {
    let mut scene = Scene::telling(&harbour_with(json!([
        on("haze", json!({ "on": "arrive", "place": "haze" })),
        on("berth", json!({ "on": "arrive", "place": "berth" })),
        on("long", json!({ "on": "rest", "rest": "long" })),
        on("left", json!({ "on": "leave", "place": "tarn" })),
        on("day", json!({ "on": "day", "day": 2 })),
    ])))
    .cleared();
    let fired =
        |scene: &Scene| ["haze", "berth", "long", "left", "day"].map(|id| scene.has_fired(id));
    scene.visit("haze");
    assert_eq!(fired(&scene), [true, false, false, false, false]);
    let scene = scene.docked();
    assert_eq!(fired(&scene), [true, true, true, false, false]);
    let mut scene = scene;
    scene.order(Command::Undock);
    assert_eq!(fired(&scene.jumped(Route::STEP)), [true; 5]);
}

#[test]
fn a_shield_that_refills_in_peace_is_a_short_rest() {
    let mut scene = Scene::telling(&harbour_with(json!([on(
        "short",
        json!({ "on": "rest", "rest": "short" })
    )])));
    scene.harm(PLAYER, scene.shield().capacity);
    scene.run_until(15.0, |scene, _| scene.has_fired("short"));
    assert!(scene.shield().is_full());
}

#[test]
fn a_system_that_a_convoy_skips_slides_to_where_it_stops_unless_that_is_too_late() {
    for (until, expected) in [(22, Some("mere")), (21, None)] {
        let mut file = harbour();
        (file["world"]["places"][7]["level"], file["world"]["places"][7]["until"]) =
            (json!(21), json!(until));
        let mut scene = Scene::telling_at(&file, 20);
        assert_eq!(scene.tale().stage.system, None, "Tarn lies before the story began");
        scene.edit(|state| state.progress.credits = 1_000_000);
        let scene = scene.jumped(Route::CONVOY);
        assert_eq!((scene.level(), scene.tale().stage.system.as_deref()), (22, expected));
    }
}

#[test]
fn a_retreat_finds_the_sites_as_they_were_left() {
    let scene = Scene::telling(&harbour());
    // A prop's ship is made anew, with another id.
    let stage_of = |scene: &Scene| {
        let mut stage = scene.tale().stage.clone();
        for prop in stage.arenas.iter_mut().flat_map(|arena| &mut arena.props) {
            let ship = scene.space().fight.ships.get(prop.ship.take().unwrap()).unwrap();
            assert_eq!(ship.body.position, prop.position);
        }
        stage
    };
    let (stage, planets) = (stage_of(&scene), scene.space().layout.planets.len());
    let mut scene = scene.jumped(Route::STEP);
    (0..3).for_each(|_| scene.die_and_retry());
    scene.order(Command::Retreat);
    assert_eq!((stage_of(&scene), scene.space().layout.planets.len()), (stage, planets));
}

#[test]
fn a_move_reaches_a_site_here_or_a_system_elsewhere_and_arrives_once() {
    let count = json!({ "id": "count", "when": { "on": "arrive", "place": "mere" }, "repeat": true, "do": [{ "tell": "Here." }] });
    let go = |id: &str| json!({ "id": id, "do": [{ "move": id }] });
    let mut scene =
        Scene::telling(&harbour_with(json!([go("hulk"), go("mere"), go("berth"), count])))
            .cleared();
    let mut homebound = scene.clone();
    scene.choose("hulk");
    assert_eq!(scene.position(), scene.tale().stage.arenas[0].entrance);
    scene.choose("mere");
    scene.run(A_MOMENT);
    assert_eq!((scene.level(), scene.lines(LineKind::Radio).len()), (3, 1));
    homebound.choose("berth");
    assert!(homebound.player().docked);
}

#[test]
fn an_arena_has_walls_cells_to_step_on_and_props_that_break_for_good() {
    let mut scene = Scene::telling(&harbour_with(json!([
        on("step", json!({ "on": "step", "place": "hulk", "x": 3, "y": 2 })),
        on("broke", json!({ "on": "broke", "prop": "Fuel tank" })),
    ])))
    .cleared();
    let arena = scene.tale().stage.arenas[0].clone();
    let (rocks, middle) = (&scene.space().layout.rocks, |cell| arena.middle_of(cell));
    assert!(
        !rocks.is_clear(middle([1, 1]), middle([3, 1]))
            && rocks.is_clear(middle([0, 3]), middle([7, 3]))
    );

    scene.visit("hulk");
    assert!(!scene.has_fired("step"));
    scene.place(middle([3, 2]));
    scene.fire_at(ahead(2.0 * CELL));
    scene.run_until(3.0, |scene, _| scene.has_fired("broke"));
    assert!(scene.has_fired("step"));
    scene.visit("haze");
    scene.die_and_retry();
    assert!(scene.tale().stage.arenas[0].props[0].hull.is_empty());
}

#[test]
fn a_direction_gives_its_modifier_to_the_systems_entered_under_it() {
    let mut file = harbour();
    file["story"]["directions"][0]["if"] = json!([]);
    let (plain, scene) =
        (Scene::system(1, 1).jumped(Route::STEP), Scene::telling(&file).jumped(Route::STEP));
    assert_eq!(scene.space().layout.modifiers[0].id(), "veterans");
    assert_near!(
        scene.space().fight.ships.hostile[0].vitals.hull.capacity,
        plain.space().fight.ships.hostile[0].vitals.hull.capacity * 1.2
    );
}

#[test]
fn the_preview_of_a_jump_has_what_the_story_adds_and_needs_no_fare() {
    let mut file = harbour();
    file["story"]["directions"][0]["if"] = json!([]);
    assert_eq!(Scene::telling(&file).destination(Route::STEP), None);
    let mut scene = Scene::telling_at(&file, 20).at_wormhole();
    scene.edit(|state| state.progress.credits = 0);
    assert_eq!(scene.destination(Route::CONVOY).unwrap().level, 22);
    let preview = scene.destination(Route::STEP).unwrap();
    assert!(preview.modifiers.iter().any(|modifier| modifier.id() == "veterans"));
    scene.order(Command::Jump(Route::STEP));
    assert_eq!(preview, scene.space().layout);
}

#[test]
fn a_story_keeps_its_order_when_another_moves_the_ship_past_its_systems() {
    let system = |level: u32| json!({ "id": format!("s{level}"), "kind": "system", "name": "S", "level": level });
    let mut pinned = system(16);
    pinned["until"] = json!(16);
    let story = |places: Value, events: Value| json!({ "world": { "places": places }, "story": { "storyVersion": 1, "events": events } });
    let chapters =
        story(json!([system(2), system(4), system(13), system(14), system(15), pinned]), json!([]));
    let mover = story(
        json!([system(12)]),
        json!([{ "id": "go", "when": { "on": "start" }, "do": [{ "move": "s12" }] }]),
    );
    let mut scene = Scene(Game::new(content_with(&[chapters, mover]), Start::new(1)));
    scene.run(A_MOMENT);
    let mut played = Vec::new();
    while let Some(chapter) = scene.tale().stage.system.clone() {
        played.push(format!("{}:{chapter}", scene.level()));
        scene = scene.jumped(Route::STEP);
    }
    assert_eq!(played, ["12:s2", "13:s4", "14:s13", "15:s14", "16:s16", "17:s15"]);
}

#[test]
fn a_prop_stops_a_beam_short_of_the_enemy_behind_it() {
    let mut scene = Scene::telling(&harbour()).cleared();
    let prop = scene.tale().stage.arenas[0].props[0].position;
    scene.edit(|state| {
        state.inventory = Default::default();
        state.system.layout.rocks = Vec::new().into();
    });
    let mut scene = scene.with(item("laser")).with_perk("lance_tip");
    scene.place(prop - ahead(150.0));
    scene.edit(|state| state.player_mut().body.heading = glam::Vec2::X);
    let behind = scene.dummy(prop + ahead(150.0));
    scene.fire_at(ahead(150.0));
    let is_broken = |scene: &Scene| scene.tale().stage.arenas[0].props[0].hull.is_empty();
    assert_eq!(scene.run_until(5.0, |scene, _| is_broken(scene)).damage_to(behind), 0.0);
    scene.fire_at(ahead(300.0));
    assert!(scene.run(0.5).damage_to(behind) > 0.0);
}
