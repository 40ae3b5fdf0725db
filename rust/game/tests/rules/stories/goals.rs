use serde_json::{Value, json};
use suns_base::Level;
use suns_base::geometry::Circle;
use suns_combat::ship::Origin;
use suns_game::command::{Passage, Route};
use suns_game::{Game, Start};
use suns_systems::generator::plans;

use super::{A_MOMENT, content_with, harbour_with};
use crate::scene::{CONTENT, Scene};

/// The harbour's places of the kind `system`: Tarn has its sites, and Mere comes later.
const TARN: usize = 1;
const MERE: usize = 7;

fn with_goal(mut file: Value, system: usize, level: Level, goal: &str) -> Value {
    let place = &mut file["world"]["places"][system];
    (place["level"], place["goal"]) = (json!(level), json!(goal));
    file
}

fn goal_of(scene: &Scene) -> String {
    scene.goal_report().unwrap().kind.id().to_owned()
}

#[test]
fn every_wormhole_to_a_storys_system_shows_its_goal_and_leads_to_it() {
    let file = with_goal(harbour_with(json!([])), MERE, 86, "war");
    let before = Scene::telling_at(&file, 85).at_wormhole();
    let (offered, usual) = (before.routes(Passage::Step), plans(&CONTENT, 1, 86));
    assert!(offered.len() > 1 && usual.iter().any(|plan| plan.goal.unwrap().id() != "war"));
    for ((wormhole, plan), usual) in (0..).zip(offered).zip(usual) {
        assert_eq!((plan.goal.unwrap().id(), plan.route), ("war", usual.route));
        assert!(plan.rival.is_some() && plan.rival != plan.faction);
        let route = Route { wormhole, ..Route::STEP };
        let after = before.clone().jumped(route);
        assert_eq!(before.destination(route).unwrap().plan, plan);
        assert_eq!(after.space().layout.plan, plan);
        assert_eq!(after.routes(Passage::Step), plans(&CONTENT, 1, 87));
    }
}

#[test]
fn a_system_has_its_goal_at_the_start_after_a_move_and_where_a_convoy_stops() {
    let harbour = || harbour_with(json!([{ "id": "go", "do": [{ "move": "mere" }] }]));
    assert_eq!(goal_of(&Scene::telling(&with_goal(harbour(), TARN, 1, "siege"))), "siege");

    let mut moved = Scene::telling(&with_goal(harbour(), MERE, 3, "escort")).cleared();
    moved.choose("go");
    assert_eq!((moved.level(), goal_of(&moved)), (3, "escort".into()));

    let mut rich = Scene::telling_at(&with_goal(harbour(), MERE, 23, "ambush"), 22);
    rich.edit(|state| state.progress.credits = 1_000_000);
    let slid = rich.jumped(Route { passage: Passage::Convoy, wormhole: 0 });
    assert!(slid.level() > 23 && goal_of(&slid) == "ambush");
}

#[test]
fn a_guardian_keeps_its_goal_and_a_goal_that_the_game_lacks_is_left_out() {
    let file = with_goal(harbour_with(json!([])), MERE, 15, "siege");
    assert_eq!(goal_of(&Scene::telling_at(&file, 15)), "guardian");

    let file = with_goal(harbour_with(json!([])), TARN, 1, "picnic");
    let (_, warnings) = CONTENT.read_story("world.json", file.to_string().as_bytes()).unwrap();
    assert!(warnings.iter().any(|warning| warning.to_string().contains("no goal `picnic`")));
    assert_eq!(goal_of(&Scene::telling(&file)), "sweep");
}

#[test]
fn an_event_waits_for_a_goals_win_or_failure() {
    let events = ["won", "failed", "other"].map(|id| json!({ "id": id, "do": [] }));
    let mut file = with_goal(harbour_with(json!(events)), TARN, 1, "siege");
    file["world"]["bindings"] = json!([
        { "on": "goal_won", "what": "siege", "event": "won" },
        { "on": "goal_failed", "place": "tarn", "event": "failed" },
        { "on": "goal_won", "what": "escort", "event": "other" },
    ]);
    let fired = |scene: &Scene| ["won", "failed", "other"].map(|id| scene.has_fired(id));
    let mut lost = Scene::telling(&file);
    assert_eq!(fired(&lost), [false; 3]);
    assert_eq!(fired(&lost.clone().cleared()), [true, false, false]);
    lost.kill(lost.space().ward().unwrap().id);
    lost.run(A_MOMENT);
    assert_eq!(fired(&lost.cleared()), [false, true, false]);
}

#[test]
fn sites_keep_clear_of_the_goal_its_lane_the_props_and_the_corona() {
    let corona = CONTENT.hazards[CONTENT.hazards.find("corona").unwrap()].radius;
    for goal in ["escort", "salvage", "sabotage"] {
        let content = content_with(&[with_goal(harbour_with(json!([])), TARN, 140, goal)]);
        for seed in 0..12 {
            let game = Game::new(content.clone(), Start::new(seed).at_level(140));
            let (layout, report) = (&game.state().system.layout, game.goal_report().unwrap());
            let mut kept = vec![layout.star.grown(corona)];
            kept.extend(report.ring);
            kept.extend(layout.props.iter().map(|prop| Circle::new(prop.position, 26.0)));
            if let Some((from, to)) = report.place.zip(report.destination) {
                kept.extend((0..50).map(|at| Circle::new(from.lerp(to, at as f32 / 50.0), 150.0)));
            }
            let sites = &game.story(0).unwrap().run.stage.sites;
            assert!(sites.len() == 4 && kept.len() > 1);
            for site in sites.iter().filter(|site| site.place != "quay") {
                let is_clear = |area: &Circle| site.area.gap_to(area.centre) >= area.radius;
                assert!(kept.iter().all(is_clear), "{goal}, seed {seed}: {}", site.place);
            }
        }
    }
}

#[test]
fn a_fight_that_names_no_known_enemy_takes_the_systems_faction_and_keeps_out_of_the_star() {
    let mut file = harbour_with(json!([{ "id": "go", "do": [{ "fight": "brawl" }] }]));
    file["story"]["fights"] =
        json!([{ "id": "brawl", "name": "Brawl", "creatures": [{ "creature": "kraken" }] }]);
    for level in [70, 120, 210, 320, 560] {
        let mut scene = Scene::telling_at(&file, level).cleared();
        let (star, faction) = (scene.space().layout.star, scene.space().layout.plan.faction);
        scene.place(star.centre + glam::Vec2::X * CONTENT.threat.instincts.wake_distance);
        scene.choose("go");
        scene.run_until(1.0, |scene, _| scene.space().enemies().next().is_some());
        for foe in scene.space().enemies().filter(|enemy| enemy.origin == Origin::Story) {
            assert_eq!(CONTENT.enemies[foe.role().unwrap().spawn.kind].faction, faction);
            assert!(!star.contains(foe.body.position));
        }
    }
}
