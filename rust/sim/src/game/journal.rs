//! Keeps the journal: the one place where it hears of ticks, commands and their events.

use super::{Command, Game};
use crate::TICK;
use crate::journal::{Journal, Lesson, Venue};

/// The codex looks round once in so many ticks, as nothing comes and goes faster.
const SURVEY_TICKS: u64 = 12;

impl Game {
    pub fn journal(&self) -> &Journal {
        &self.state.progress.journal
    }

    /// After a tick, whose events begin at `first_event`.
    pub(super) fn note_tick(&mut self, first_event: usize) {
        self.note_events(first_event);
        let shown = self.lesson(Venue::Flight);
        let (player, progress) = (&self.state.player, &mut self.state.progress);
        progress.journal.course.note_tick(&self.content.lessons, player, shown);
        progress.journal.tally.distance += f64::from(player.body.velocity.length() * TICK);
        if progress.record.ticks.is_multiple_of(SURVEY_TICKS) || player.destroyed {
            self.state.survey(&self.content);
        }
    }

    /// After an accepted command, whose events begin at `first_event`.
    pub(super) fn note_command(&mut self, command: Command, first_event: usize) {
        if !matches!(command, Command::Steer(_)) {
            self.note_events(first_event);
            self.state.progress.journal.course.note_command(command);
            self.state.survey(&self.content);
        }
    }

    fn note_events(&mut self, first: usize) {
        let journal = &mut self.state.progress.journal;
        for event in &self.events[first..] {
            journal.course.note_event(event);
            journal.tally.note_event(event);
        }
        if self.state.inventory.free_cargo().is_none() {
            journal.course.open(Lesson::Cargo);
        }
    }
}
