//! The statistics of a run, beyond the plain counts of its record.

use suns_base::saved;
use suns_combat::content::ByRank;
use suns_combat::event::FightEvent;
use suns_combat::ship::Score;

use crate::event::Event;

#[saved(Default)]
#[serde(default)]
pub struct Statistics {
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

impl Statistics {
    pub(crate) fn note_event(&mut self, event: &Event) {
        let count = |counter: &mut u32| *counter = counter.saturating_add(1);
        match *event {
            Event::ItemCollected { rarity, .. } => count(&mut self.items[rarity as usize]),
            Event::Fight(FightEvent::AbilityUsed { .. }) => count(&mut self.abilities_used),
            Event::SystemCleared => {
                count(&mut self.streak);
                self.best_streak = self.best_streak.max(self.streak);
            }
            Event::PlayerDied { .. } => self.streak = 0,
            _ => {}
        }
    }

    pub(crate) fn add(&mut self, score: Score) {
        self.damage_dealt += score.dealt;
        self.damage_taken += score.taken;
        self.hardest_hit = self.hardest_hit.max(score.hardest);
    }
}
