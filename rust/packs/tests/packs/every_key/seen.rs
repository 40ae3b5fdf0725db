//! Measures what came of a staged fight.

use serde_json::Value;
use suns_combat::event::FightEvent;
use suns_game::{Event, Game, PLAYER_SHIP};

use super::save::{PLAYER, enemies, number, player};

pub fn pool_of_ship(pool: &str) -> String {
    format!("{PLAYER}/vitals/{pool}{}", if pool == "hull" { "" } else { "/charge" })
}

/// What came of a staged fight.
pub struct Seen {
    pub before: Value,
    pub after: Value,
    pub events: Vec<Event>,
    pub game: Game,
}

impl Seen {
    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> f64 {
        self.events.iter().filter(|event| wanted(event)).count() as f64
    }

    pub fn shots(&self) -> f64 {
        self.count(|event| matches!(event, Event::Fight(FightEvent::Fired { ship, .. }) if *ship == PLAYER_SHIP))
    }

    pub fn hostile_shots(&self) -> f64 {
        self.count(|event| matches!(event, Event::Fight(FightEvent::Fired { ship, .. }) if *ship != PLAYER_SHIP))
    }

    pub fn damage_taken(&self) -> f64 {
        let taken = self.events.iter().map(|event| match event {
            Event::Fight(FightEvent::Hit { ship: PLAYER_SHIP, wound, .. }) => {
                wound.to_shield + wound.to_hull
            }
            _ => 0.0,
        });
        taken.sum::<f32>().into()
    }

    /// What the ship has left of its `hull`, `shield` or `energy`.
    pub fn left(&self, pool: &str) -> f64 {
        number(&self.after.pointer(&pool_of_ship(pool)).unwrap()["current"])
    }

    pub fn capacity(&self, pool: &str) -> f64 {
        number(&self.after.pointer(&pool_of_ship(pool)).unwrap()["capacity"])
    }

    pub fn flown(&self) -> f64 {
        distance(player(&self.before), player(&self.after))
    }

    /// How much more of that the save holds than at the start.
    pub fn gained(&self, place: &str) -> f64 {
        number(self.after.pointer(place).unwrap()) - number(self.before.pointer(place).unwrap())
    }

    /// At the start, and at the end unless it has been destroyed.
    pub fn foe(&self, foe: usize) -> (&Value, Option<&Value>) {
        let was = &enemies(&self.before)[foe];
        (was, enemies(&self.after).iter().find(|is| is["id"] == was["id"]))
    }

    pub fn health_of(&self, foe: usize) -> f64 {
        self.foe(foe).1.map_or(0.0, health)
    }

    pub fn damage_to(&self, foe: usize) -> f64 {
        health(self.foe(foe).0) - self.health_of(foe)
    }

    pub fn flown_by(&self, foe: usize) -> f64 {
        let (was, is) = self.foe(foe);
        distance(was, is.unwrap())
    }

    pub fn range_to(&self, foe: usize) -> f64 {
        distance(player(&self.after), self.foe(foe).1.unwrap())
    }
}

pub fn health(foe: &Value) -> f64 {
    number(&foe["vitals"]["hull"]["current"])
        + number(&foe["vitals"]["shield"]["charge"]["current"])
}

fn distance(from: &Value, to: &Value) -> f64 {
    let along = |ship: &Value, axis: usize| number(&ship["body"]["position"][axis]);
    (along(from, 0) - along(to, 0)).hypot(along(from, 1) - along(to, 1))
}

/// Something that a player can see, as a number.
pub type Measure = fn(&Seen) -> f64;

/// Gathers comparisons, so that one run names every part that has stopped acting.
#[derive(Default)]
pub struct Verdicts(Vec<String>);

impl Verdicts {
    /// `more` must exceed `less` by a tenth, which rounding never does.
    pub fn compare(&mut self, what: &str, more: f64, less: f64) {
        if more <= less + less.abs() * 0.1 + 0.01 {
            self.0.push(format!("{what}: {more:.2} is not clearly more than {less:.2}"));
        }
    }

    #[track_caller]
    pub fn assert_all_hold(self) {
        assert!(self.0.is_empty(), "\n{}", self.0.join("\n"));
    }
}
