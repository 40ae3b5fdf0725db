//! Rewrites the state of save 4 and replay 3, which had one ship and a tree of talents. The tree's
//! points come back as picks, and a pack's talents stay.

use serde_json::{Value, json};

use super::fields::{at, put};

const TREE: [&str; 20] = [
    "gunnery",
    "trigger_work",
    "opening_salvo",
    "weak_points",
    "overpenetration",
    "bulkheads",
    "deflectors",
    "reflex_screen",
    "quick_recovery",
    "second_wind",
    "capacitors",
    "thrusters",
    "feedback_loop",
    "coolant",
    "flow",
    "bounties",
    "scavenging",
    "field_salvage",
    "logbook",
    "keen_eye",
];

pub(crate) fn begin_draft(state: &mut Value) {
    let is_campaign = state["mode"] == "campaign";
    at(state, "/pilot", |pilot| {
        let talents = pilot.get_mut("talents").and_then(Value::as_array_mut);
        let is_of_tree = |talent: &mut Value| TREE.iter().any(|id| talent == id);
        let points = talents.map_or(0, |talents| talents.extract_if(.., is_of_tree).count());
        put(pilot, "refunded", json!(if is_campaign { points.min(u8::MAX.into()) } else { 0 }));
        put(pilot, "ship", json!("wayfarer"));
    });
}
