//! The bot answers an expedition's events by what they cost and bring.

use std::sync::Arc;

use serde_json::{Value, json};
use suns_autopilot::{Autopilot, Skill};
use suns_base::TICKS_PER_SECOND;
use suns_base::content::Id;
use suns_game::Game;
use suns_game::expedition::Setup;

use crate::common;

/// A run whose first stop is an event with these choices, named by their numbers.
fn at_an_event(choices: &[Value], hull: f32) -> Game {
    let mut content = common::content();
    content.expedition.sectors[0][0].stops = vec![content.stops.find("event").unwrap()];
    let mut events = vec![
        json!({ "id": "ask", "when": { "on": "arrive", "place": "yard" }, "do": [{ "cutscene": "ask" }] }),
        json!({ "id": "won", "when": { "on": "fight", "outcome": "victory", "fight": "brawl" }, "do": [] }),
    ];
    let mut bindings = Vec::new();
    for (id, actions) in (0..).map(|number: u8| number.to_string()).zip(choices) {
        events.push(
            json!({ "id": id, "when": { "on": "gm" }, "gm": true, "note": "Go.", "do": actions }),
        );
        bindings.push(json!({ "on": "scene", "cutscene": "ask", "event": id }));
    }
    let status = |id: &str, damage: i32| json!({ "id": id, "name": "So", "bonuses": { "damage_pct": damage } });
    let file = json!({
        "world": {
            "places": [{ "id": "yard", "kind": "stop", "name": "Yard",
                         "if": [{ "partySize": { "is": "=", "value": 1 } }] }],
            "conditions": [status("keen", 30), status("blunt", -30)],
            "battlefields": [{ "id": "pit", "name": "Pit", "rows": ["..X..", ".....", "..E.."] }],
            "bindings": bindings,
        },
        "story": {
            "storyVersion": 1,
            "events": events,
            "cutscenes": [{ "id": "ask", "kind": "pages", "pages": [{ "text": "Well?" }] }],
            "fights": [{ "id": "brawl", "name": "Brawl", "battlefield": "pit", "creatures": [{ "creature": "rusher" }] }],
        },
    });
    content.add_story(Id::new("yard"), "world.json", file.to_string().as_bytes()).unwrap();

    let setup = Setup::new(1, content.usual_ship());
    let game = Game::embark(Arc::new(content), setup);
    let mut state = game.state().clone();
    state.expedition.as_mut().unwrap().hull_limit = hull;
    state.player_mut().vitals.hull.current *= hull;
    Game::from_state(game.content().clone(), state, "test").unwrap()
}

/// The events that have fired when it jumps on, but for the question.
fn fired(choices: &[Value], hull: f32) -> Vec<String> {
    let (mut game, mut pilot) = (at_an_event(choices, hull), Autopilot::new(Skill::Typical, 1));
    for _ in 0..120 * TICKS_PER_SECOND {
        game.step();
        pilot.drive(&mut game);
        if game.level() > 1 {
            let fired = game.story(0).unwrap().run.progress.fired.iter();
            return fired.filter(|id| *id != "ask").cloned().collect();
        }
    }
    panic!("it never left the event");
}

#[test]
fn it_sells_hull_while_it_has_plenty_and_mends_when_it_has_little() {
    let choices =
        [json!([{ "pay": { "hull": -0.15, "credits": 2 } }]), json!([{ "pay": { "hull": 0.2 } }])];
    assert_eq!([1.0, 0.3].map(|hull| fired(&choices, hull)), [["0"], ["1"]]);
}

#[test]
fn it_tries_a_condition_on_its_ship_and_passes_over_what_it_cannot_pay_for() {
    let with = |id: &str| json!([{ "sheet": { "condition": id, "state": "on" } }]);
    let dear = json!([{ "pay": { "credits": -20, "exp": 100 } }]);
    assert_eq!(fired(&[with("blunt"), with("keen"), json!([]), dear], 1.0), ["1"]);
}

#[test]
fn it_flies_to_a_fight_that_waits_in_an_arena_and_wins_it_before_it_goes_on() {
    assert_eq!(fired(&[json!([{ "fight": "brawl" }])], 1.0), ["0", "won"]);
}
