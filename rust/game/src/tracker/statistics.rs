//! The statistics of a run, beyond the plain counts of its record.

use suns_base::saved;
use suns_combat::content::ByRank;
use suns_combat::event::FightEvent;
use suns_combat::fight::{Fight, Tally};
use suns_combat::ship::Score;

use crate::content::Content;
use crate::event::Event;
use crate::player::PLAYER_INDEX;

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
    /// In Normals' healths, and in the ship's own hulls, so that early fights count as much as late ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dealt_by: Vec<Tally>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub taken_from: Vec<Tally>,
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

    /// For more sources than a game meets, so that a steady tick allocates nothing.
    pub(crate) fn make_room(&mut self) {
        self.dealt_by.reserve(64);
        self.taken_from.reserve(256);
    }

    pub(crate) fn note_damage(&mut self, content: &Content, fight: &mut Fight) {
        let units = [fight.normal_health(content), fight.ships[PLAYER_INDEX].vitals.hull.capacity];
        let books =
            [(&mut self.dealt_by, &mut fight.dealt), (&mut self.taken_from, &mut fight.taken)];
        for ((book, new), unit) in books.into_iter().zip(units) {
            for Tally { source, amount } in new.drain().filter(|tally| tally.amount > 0.0) {
                let amount = amount / f64::from(unit.max(1.0));
                match book.iter_mut().find(|known| known.source == source) {
                    Some(known) => known.amount += amount,
                    None => book.push(Tally { source, amount }),
                }
            }
        }
    }

    pub(crate) fn add(&mut self, score: Score) {
        self.damage_dealt += score.dealt;
        self.damage_taken += score.taken;
        self.hardest_hit = self.hardest_hit.max(score.hardest);
    }
}
