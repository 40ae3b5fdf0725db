//! The statistics of a run, beyond the plain counts of its [`Record`](crate::game::Record).

use serde::{Deserialize, Serialize};

use crate::Event;
use crate::enemies::ByRank;
use crate::ship::{ShipId, Wound};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Tally {
    /// Of the enemies that a system begins with, as the record's count is.
    pub kills: ByRank<u32>,
    /// Items taken aboard, from Common to Legendary.
    pub items: [u32; 4],
    /// What shields and hulls lost, so without overkill.
    pub damage_dealt: f64,
    pub damage_taken: f64,
    pub hardest_hit: f32,
    pub abilities_used: u32,
    /// From kills, finds, sales and scrap.
    pub credits_earned: u64,
    /// In pixels.
    pub distance: f64,
    /// Systems cleared since the last death, and the most that there have been.
    pub streak: u32,
    pub best_streak: u32,
}

impl Tally {
    pub(crate) fn note_event(&mut self, event: &Event) {
        let count = |counter: &mut u32| *counter = counter.saturating_add(1);
        match *event {
            Event::Hit { ship: ShipId::PLAYER, wound, .. } => {
                self.damage_taken += f64::from(wound.to_shield + wound.to_hull);
            }
            Event::Hit { wound, .. } => self.note_dealt(wound),
            Event::ItemCollected { rarity, .. } => count(&mut self.items[rarity as usize]),
            Event::AbilityUsed { .. } => count(&mut self.abilities_used),
            Event::SystemCleared => {
                count(&mut self.streak);
                self.best_streak = self.best_streak.max(self.streak);
            }
            Event::PlayerDied { .. } => self.streak = 0,
            _ => {}
        }
    }

    /// Also for a fire's damage, which is announced by no event.
    pub(crate) fn note_dealt(&mut self, wound: Wound) {
        let damage = wound.to_shield + wound.to_hull;
        self.damage_dealt += f64::from(damage);
        self.hardest_hit = self.hardest_hit.max(damage);
    }
}
