//! Stages a short fight in a save, and plays it.

use serde_json::{Value, json};
use suns_game::Game;

use super::STORYLESS;
use super::save::{
    ENEMIES, begin, command, destroy, edited, enemies, number, player_mut, run, saved,
};
use super::seen::{Seen, pool_of_ship};

const LEVEL: u32 = 4;

/// An item of middling roll with no addon.
fn item(category: &str, id: &str, serial: usize) -> Value {
    json!({
        "serial": serial, "kind": { category: id }, "level": LEVEL, "roll": 0.5, "addons": [],
        "perk": null, "rerolls": 0, "locked": false, "unseen": false,
    })
}

/// Empty space, with the ship at the origin and aiming along +X. Foes are numbered as they are added.
#[derive(Clone, Default)]
pub struct Stage {
    foes: Vec<Value>,
    hazards: Vec<Value>,
    modules: Vec<Value>,
    /// Values for places in the save: those that the game builds the fight from, and those after.
    plans: Vec<(String, Value)>,
    edits: Vec<(String, Value)>,
    /// Pools in the save, and the share that each begins with.
    shares: Vec<(String, f64)>,
    orders: Vec<Value>,
    talents: Vec<String>,
    kills: Vec<usize>,
    thrust: [f64; 2],
    fires: bool,
    seconds: f64,
}

pub fn stage(seconds: f64) -> Stage {
    Stage { seconds, ..Stage::default() }.gun("ek_bolt")
}

/// So many foes are destroyed at once, too far away for their loot to be picked up.
pub fn slaughter(rank: &str, count: usize) -> Stage {
    let add = |fight: Stage, _| fight.spawn("ek_target", rank, &[], [3000, 0]);
    (0..count).fold(stage(0.1), add).killing(0..count)
}

impl Stage {
    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    fn plan(self, place: &str, value: Value) -> Self {
        self.with(|it| it.plans.push((place.into(), value)))
    }

    pub fn gun(self, id: &str) -> Self {
        self.plan("/inventory/weapons", json!([item("weapon", id, 1), null]))
    }

    pub fn perk(self, id: &str) -> Self {
        self.plan("/inventory/weapons/0/perk", json!(id))
    }

    pub fn addon(self, stat: &str) -> Self {
        self.plan("/inventory/weapons/0/addons", json!([{ "stat": stat, "roll": 1.0 }]))
    }

    pub fn modifier(self, id: &str) -> Self {
        self.plan("/system/layout/modifiers", json!([id]))
    }

    pub fn talent(self, id: &str) -> Self {
        self.with(|it| it.talents.push(id.to_owned()))
    }

    pub fn module(self, id: &str) -> Self {
        self.with(|it| it.modules.push(item("module", id, 2 + it.modules.len())))
    }

    /// Fits an active Extension, and uses it at once.
    pub fn using(self, id: &str) -> Self {
        let slot = self.modules.len();
        self.module(id).with(|it| it.orders.push(json!({ "activate": slot })))
    }

    /// It lies where the ship is.
    pub fn power_up(self, id: &str) -> Self {
        let lying = json!([{ "kind": id, "position": [0, 0], "seconds_left": 9 }]);
        self.with(|it| it.edits.push(("/system/hive/power_ups".into(), lying)))
    }

    pub fn foe(self, kind: &str, at: [i32; 2]) -> Self {
        self.spawn(kind, "normal", &[], at)
    }

    /// A foe that stands still and holds its fire.
    pub fn target(self, at: [i32; 2]) -> Self {
        self.foe("ek_target", at)
    }

    pub fn spawn(self, kind: &str, rank: &str, traits: &[&str], at: [i32; 2]) -> Self {
        let foe =
            json!({ "kind": kind, "rank": rank, "cluster": 0, "position": at, "traits": traits });
        self.with(|it| it.foes.push(foe))
    }

    pub fn hazard(self, kind: &str, at: [i32; 2]) -> Self {
        let hazard = json!({ "kind": kind, "position": at, "heading": [1, 0], "clock": 0 });
        self.with(|it| it.hazards.push(hazard))
    }

    /// The ship begins with this share of its `hull`, `shield` or `energy`.
    pub fn low(self, pool: &str, share: f64) -> Self {
        self.with(|it| it.shares.push((pool_of_ship(pool), share)))
    }

    /// That foe begins with this share of its hull, and no shield.
    pub fn wounded(self, foe: usize, share: f64) -> Self {
        let pools = [("hull", share), ("shield/charge", 0.0)];
        let pools = pools.map(|(pool, share)| (format!("{ENEMIES}/{foe}/vitals/{pool}"), share));
        self.with(|it| it.shares.extend(pools))
    }

    pub fn harming_ship(self, damage: f64) -> Self {
        self.with(|it| it.orders.push(json!({ "harm": { "ship": 0, "damage": damage } })))
    }

    pub fn killing(self, foes: impl IntoIterator<Item = usize>) -> Self {
        self.with(|it| it.kills.extend(foes))
    }

    pub fn firing(self) -> Self {
        Self { fires: true, ..self }
    }

    /// Along +Y, across the line of fire.
    pub fn flying(self) -> Self {
        Self { thrust: [0.0, 1.0], ..self }
    }

    pub fn play(&self) -> Seen {
        let mut game = self.set_up();
        let before = saved(&game);
        let steer = json!({ "thrust": self.thrust, "aim": [400, 0], "fire": [self.fires, false] });
        let orders = [json!({ "steer": steer })].into_iter().chain(self.orders.clone());
        let kills = self.kills.iter().map(|foe| destroy(&enemies(&before)[*foe]["id"]));
        for order in orders.map(command).chain(kills) {
            game.apply(order).unwrap_or_else(|refusal| panic!("{order:?}: {refusal}"));
        }
        let events = run(&mut game, self.seconds);
        Seen { before, after: saved(&game), events, game }
    }

    fn set_up(&self) -> Game {
        let set = |state: &mut Value, edits: &[(String, Value)]| {
            for (place, value) in edits {
                *state.pointer_mut(place).expect(place) = value.clone();
            }
        };
        // A save with a lost ship opens with a retry, so the game itself builds the planned foes.
        let game = edited(&begin(&STORYLESS, LEVEL), |state| {
            let layout = &mut state["system"]["layout"];
            for emptied in ["rocks", "creatures", "modifiers", "props"] {
                layout[emptied] = json!([]);
            }
            // A goal would hold the foes back as its waves.
            (layout["plan"], layout["staging"]) = (json!({}), json!({}));
            (layout["radius"], layout["start"]) = (json!(50_000), json!([-30_000, 0]));
            // Sleepers far away keep the system from being cleared, and its last foes from hunting.
            let sleeper = json!({
                "kind": "ek_target", "rank": "normal", "cluster": 1, "position": [30_000, 0], "traits": [],
            });
            layout["enemies"] = json!([self.foes.clone(), vec![sleeper; 4]].concat());
            layout["hazards"] = json!(self.hazards);
            state["system"]["finds"] = json!([]);
            state["system"]["fight"]["factors"] = json!({ "health": 1, "damage": 1, "speed": 1 });
            state["pilot"]["talents"] = json!(self.talents);
            let slots = state["inventory"]["modules"].as_array_mut().unwrap();
            slots.iter_mut().enumerate().for_each(|(slot, it)| *it = json!(self.modules.get(slot)));
            player_mut(state)["destroyed"] = json!(true);
            set(state, &self.plans);
        });
        edited(&game, |state| {
            let body = &mut player_mut(state)["body"];
            (body["position"], body["heading"]) = (json!([0, 0]), json!([1, 0]));
            for (place, share) in &self.shares {
                let pool = state.pointer_mut(place).expect(place);
                pool["current"] = json!(number(&pool["capacity"]) * share);
            }
            set(state, &self.edits);
        })
    }
}
