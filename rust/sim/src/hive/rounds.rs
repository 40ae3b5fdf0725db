//! The course of a round: a lull, waves of eggs, and an end when none is alive or queued.

use super::HiveStage;
use crate::count_down;
use crate::game::{Event, World};

impl World<'_> {
    pub(crate) fn run_hive(&mut self) {
        let in_play = |stage| matches!(stage, HiveStage::Lull | HiveStage::Fighting);
        let Some(hive) = self.system.hive.as_mut().filter(|hive| in_play(hive.stage)) else {
            return;
        };
        let (rounds, round) = (hive.rounds(self.content), hive.round());
        hive.ticks = hive.ticks.saturating_add(1);
        hive.assisted |= self.damage_assist < 1.0;
        count_down(&mut hive.countdown);

        if hive.stage == HiveStage::Lull && hive.countdown <= 0.0 {
            (hive.stage, hive.queued) = (HiveStage::Fighting, rounds.creatures_in(round));
            hive.power_up_in = rounds.power_up_seconds / 2.0;
            self.system.creatures.reserve(rounds.most_alive);
            self.events.push(Event::HiveRoundBegan { round });
        }
        let wave_is_due = hive.countdown <= 0.0 || self.system.creatures.is_empty();
        if hive.queued > 0 && hive.due == 0 && wave_is_due {
            hive.due = rounds.wave_size(round).min(hive.queued);
            hive.countdown = rounds.wave_seconds;
            self.events.push(Event::HiveWave);
        }
        self.lay_eggs();
    }

    /// Comes before the death is judged, so that a pilot who falls with the last creature has won.
    pub(crate) fn judge_round(&mut self) {
        let Some(hive) = &mut self.system.hive else { return };
        if hive.stage != HiveStage::Fighting || hive.queued > 0 || !self.system.creatures.is_empty()
        {
            return;
        }
        hive.cleared = hive.round();
        (hive.stage, hive.due) = (HiveStage::Choosing, 0);
        if hive.endless {
            hive.begin_lull(self.content);
        }
        let hull = &mut self.player.vitals.hull;
        hull.current = hull.current.max(1.0);
        self.events.push(Event::HiveRoundCleared { round: hive.cleared });
    }

    /// The ship is destroyed: the stake is gone, and the Hive is not refreshed.
    pub(crate) fn lose_hive(&mut self) {
        if let Some(hive) = self.system.hive.as_mut().filter(|hive| hive.is_running()) {
            hive.end(HiveStage::Lost);
            self.events.push(Event::HiveLost);
        }
    }
}
