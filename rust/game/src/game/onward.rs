//! An expedition's way from stop to stop, and its end.

use suns_loot::content::{add, scaled};

use super::Game;
use crate::command::{Passage, Refusal, Route, need};
use crate::event::Event;
use crate::expedition::{Expedition, Outcome};
use crate::state::Loot;

impl Game {
    /// Whether an expedition's event has a page to be read, a choice to be made or a fight to be won.
    pub fn has_open_event(&self) -> bool {
        let narrative = self.state.narrative.as_ref().filter(|_| self.expedition().is_some());
        let mut stories = self.content.all_stories().filter(|story| story.is_expeditions);
        narrative.is_some_and(|narrative| stories.any(|story| narrative.awaits_pilot(story)))
    }

    /// It may jump from anywhere, even from the dock.
    pub(super) fn check_onward(&self, run: &Expedition, route: Route) -> Result<(), Refusal> {
        need(run.outcome.is_none(), Refusal::RunOver)?;
        need(route.passage == Passage::Step, Refusal::NoConvoy)?;
        need(self.state.system.cleared, Refusal::NotCleared)?;
        need(!self.state.system.is_fighting(), Refusal::NotCalm)?;
        need(!self.has_open_event(), Refusal::EventOpen)?;
        need(usize::from(route.wormhole) < run.stop().onward.len(), Refusal::OutOfRange)
    }

    pub(super) fn go_onward(&mut self, wormhole: u8) {
        self.collect_everything();
        self.hold_hull();
        self.state.progress.tuning.round = None;
        let Some(run) = &mut self.state.expedition else { return };
        let row = run.stop().onward[usize::from(wormhole)];
        run.path.push(row);
        let layout = run.layout_of(&self.content, run.place().0, row);
        self.enter(layout);
        self.settle_in();
    }

    /// A stop with no enemies is clear from the start, and its Natives take the ship in.
    pub(crate) fn settle_in(&mut self) {
        let content = self.content.clone();
        let kind = self.expedition().map(|run| run.kind(&content));
        let Some(kind) = kind.filter(|kind| kind.is_peaceful()) else { return };
        self.state.system.cleared = true;
        self.finish_stop();
        if kind.has_natives() {
            self.state.player_mut().body.position = self.state.system.layout.station;
            self.collect_everything();
            self.dock();
        }
    }

    /// Pays for a stop that has just become clear. The last one wins the run.
    pub(super) fn finish_stop(&mut self) {
        let content = self.content.clone();
        let Some(run) = self.expedition() else { return };
        if run.stop().onward.is_empty() {
            return self.end_run(Outcome::Won);
        }
        let (kind, level) = (run.kind(&content), self.level());
        let before =
            run.place().0.checked_sub(1).map_or(level, |last| run.chart.columns[last].level);
        let skipped = (before + 1..level).map(|level| content.system_exp(level)).fold(0, add);
        if skipped > 0 {
            let exp = Loot::Exp(scaled(skipped, content.expedition.skipped_exp));
            self.drop_loot(self.player().body.position, exp);
        }
        self.pay_reward(&kind.reward);
        let crystals = &mut self.state.progress.tuning.crystals;
        *crystals = crystals.saturating_add(kind.crystals.unwrap_or(0)).min(content.crystal.pouch);
    }

    /// The first outcome stands.
    pub(super) fn end_run(&mut self, outcome: Outcome) {
        if let Some(run) = self.state.expedition.as_mut().filter(|run| run.outcome.is_none()) {
            run.outcome = Some(outcome);
            self.events.push(Event::ExpeditionEnded { won: outcome == Outcome::Won });
        }
    }
}
