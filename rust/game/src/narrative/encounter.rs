//! A story's fight that has been started and not settled.

use glam::Vec2;
use suns_base::saved;
use suns_combat::content::Rank;
use suns_combat::ship::{Overrides, ShipId};

#[saved]
pub struct Encounter {
    pub fight: String,
    pub readiness: Readiness,
    /// Its place among the stage's arenas.
    pub arena: Option<usize>,
    /// Those who have yet to come out.
    pub(crate) queue: Vec<Squad>,
    pub(crate) ships: Vec<ShipId>,
}

#[saved(Copy)]
pub enum Readiness {
    /// It waits for calm. One that has been met `before` is never forced on the player again.
    Armed {
        before: bool,
    },
    /// It begins when the ship comes here.
    Beacon(Vec2),
    Running,
}

impl Encounter {
    pub fn beacon(&self) -> Option<Vec2> {
        if let Readiness::Beacon(beacon) = self.readiness { Some(beacon) } else { None }
    }

    /// Its ships that are out or queued.
    pub fn ships_left(&self) -> usize {
        self.ships.len() + self.queue.iter().map(|squad| squad.count as usize).sum::<usize>()
    }
}

/// Ships of one kind that have yet to come out.
#[saved]
pub(crate) struct Squad {
    pub kind: String,
    pub rank: Rank,
    pub count: u32,
    /// At level 1.
    pub hull: Option<u32>,
    pub overrides: Overrides,
}
