//! What an expedition's scripts have of their own: stops, payments, rolls and forecasts.

use serde_json::{Value, json};
use suns_story::{Moment, Progress, Script, Term};

use crate::table::{assert_refused, edited, flag};

/// Its one choice, `bet`, does these things. Winning its fight pays a prize.
fn booth(actions: Value) -> Value {
    json!({
        "world": {
            "places": [
                { "id": "booth", "kind": "stop", "name": "Booth" },
                { "id": "dun", "kind": "stop", "name": "Dun", "if": [flag("die", "=", 1)] },
            ],
            "tracks": [{ "id": "luck", "name": "Luck", "max": 2 }],
        },
        "story": {
            "storyVersion": 1,
            "flags": [{ "id": "die", "kind": "number", "initial": 0 }],
            "fights": [{ "id": "brawl", "name": "Brawl", "creatures": [{ "creature": "rusher" }] }],
            "events": [
                { "id": "bet", "when": { "on": "gm" }, "gm": true, "note": "Bet.", "do": actions },
                { "id": "won", "when": { "on": "fight", "outcome": "victory", "fight": "brawl" },
                  "do": [{ "pay": { "prize": true } }] },
            ],
        },
    })
}

/// Each prospect as its percentage, its terms and its spoils.
fn forecast(actions: Value) -> Vec<String> {
    let script = Script::read(&booth(actions)).unwrap();
    let word = |term: &Term| match term {
        Term::Pay(payment) => payment.to_string(),
        Term::Status(status, change) => format!(" {} {change}", status.id),
        Term::Fight(fight) => format!(" {}:", fight.id),
        other => format!(" {other:?}"),
    };
    let prospects = Progress::default().forecast(&script, &script.story.events[0]).into_iter();
    let words = prospects.map(|one| {
        let terms: String = one.terms.iter().chain(&one.spoils).map(word).collect();
        format!("{:.0}%{terms}", one.chance * 100.0)
    });
    words.collect()
}

#[test]
fn a_forecast_has_the_odds_of_each_outcome_and_the_spoils_of_a_fight() {
    let gamble = json!([
        { "pay": { "credits": -1 } },
        { "roll": "die" },
        { "pay": { "items": ["boss"], "category": "weapon" }, "if": [flag("die", ">", 13)] },
    ]);
    assert_eq!(
        forecast(gamble),
        ["35% credits -1 boss weapon", "60% credits -1", "5% credits -1 Sequel"]
    );
    let brawl = json!([{ "fight": "brawl" }, { "sheet": { "track": "luck", "by": 5 } }]);
    assert_eq!(forecast(brawl), ["100% luck 2 brawl: prize"]);
}

#[test]
fn a_turn_casts_one_die_however_often_it_rolls() {
    let script = Script::read(&booth(json!([{ "roll": "die" }, { "roll": "die" }]))).unwrap();
    let (mut progress, mut faces) = (Progress::default(), 7..);
    let bet = Moment { chosen: Some("bet".into()), ..Moment::default() };
    progress.turn(&script, &bet, &mut || faces.next().unwrap());
    assert_eq!(progress.value(&script.story.flags[0]).number(), 7.0);
}

#[test]
fn what_belongs_to_one_kind_of_script_is_refused_in_the_other() {
    let (action, path) = ("/story/events/0/do/0", "story.events[0].do[0]");
    assert_refused(
        &edited(action, json!({ "pay": { "exp": 1 } })),
        &format!("{path}.pay"),
        "with stops",
    );
    assert_refused(
        &edited(action, json!({ "roll": "found" })),
        &format!("{path}.roll"),
        "not a number",
    );
    assert_refused(&booth(json!([{ "move": "dun" }])), &format!("{path}.move"), "cannot move");
    for (place, key, cause) in [
        (json!({ "kind": "system", "level": 2 }), "kind", "has no systems"),
        (json!({ "kind": "stop", "in": "booth" }), "in", "no other place"),
        (json!({ "kind": "region", "if": [flag("die", "=", 1)] }), "if", "has none"),
    ] {
        let mut file = booth(json!([]));
        let edited = &mut file["world"]["places"][1];
        *edited = place;
        (edited["id"], edited["name"]) = (json!("odd"), json!("Odd"));
        assert_refused(&file, &format!("world.places[1].{key}"), cause);
    }
}
