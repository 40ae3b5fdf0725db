//! Keeps the tracker: the one place where it hears of ticks, commands and their events, and where
//! its lessons are judged worth showing.

use suns_base::TICK;
use suns_combat::ship::Helm;
use suns_loot::items::Slot;

use super::{Game, Objective};
use crate::command::Command;
use crate::event::Event;
use crate::player::PLAYER_INDEX;
use crate::tracker::{Chapter, Lesson, Tracker, Venue};

/// The codex looks round once in so many ticks, as nothing comes and goes faster.
const SURVEY_TICKS: u64 = 12;

impl Game {
    pub fn tracker(&self) -> &Tracker {
        &self.state.progress.tracker
    }

    /// After a tick, whose events begin at `first_event`.
    pub(crate) fn note_tick(&mut self, first_event: usize) {
        self.note_events(first_event);
        let shown = self.lesson(Venue::Flight);
        let (player, progress) =
            (&self.state.system.fight.ships[PLAYER_INDEX], &mut self.state.progress);
        progress.tracker.tutorial.note_tick(&self.content.lessons, player, shown);
        progress.tracker.statistics.distance += f64::from(player.body.velocity.length() * TICK);
        if progress.record.ticks.is_multiple_of(SURVEY_TICKS) || player.destroyed {
            self.state.survey(&self.content);
        }
    }

    /// After an accepted command, whose events begin at `first_event`.
    pub(crate) fn note_command(&mut self, command: Command, first_event: usize) {
        if !matches!(command, Command::Steer(_)) {
            self.note_events(first_event);
            self.state.progress.tracker.tutorial.note_command(command);
            self.state.survey(&self.content);
        }
    }

    fn note_events(&mut self, first: usize) {
        let tracker = &mut self.state.progress.tracker;
        for event in &self.events[first..] {
            tracker.tutorial.note_event(event);
            tracker.statistics.note_event(event);
            if let Event::PowerUpTaken { kind, .. } = event {
                tracker.codex.meet(Chapter::PowerUps, self.content.power_ups[*kind].id, 0);
            }
        }
        if let Helm::Manual(helm) = &mut self.state.system.fight.ships[PLAYER_INDEX].helm {
            tracker.statistics.add(std::mem::take(&mut helm.score));
        }
        tracker.statistics.note_damage(&self.content, &mut self.state.system.fight);
        if self.state.inventory.free_cargo().is_none() {
            tracker.tutorial.open(Lesson::Cargo);
        }
    }

    /// The one lesson to show now, if any.
    pub fn lesson(&self, venue: Venue) -> Option<Lesson> {
        self.tracker()
            .tutorial
            .open_lessons()
            .find(|lesson| !self.player().destroyed && lesson.suits(self, venue))
    }

    /// How much of `lesson` is done, from 0 to 1, if it is done by degrees.
    pub fn lesson_progress(&self, lesson: Lesson) -> Option<f32> {
        self.tracker().tutorial.progress(&self.content.lessons, &self.player().vitals, lesson)
    }

    /// The first module slot whose ability is off cooldown.
    pub fn ready_ability(&self) -> Option<usize> {
        let timers = &self.player().abilities;
        let mut abilities = self.loadout().abilities.iter();
        abilities.position(|slot| slot.is_some_and(|ability| timers.left(ability.id) <= 0.0))
    }

    /// The first item of the cargo that has an empty slot to go to, and that slot.
    pub fn first_fitting(&self) -> Option<(Slot, Slot)> {
        let inventory = &self.state().inventory;
        let empty = Slot::fitted().filter(|slot| inventory.get(*slot).is_none());
        Slot::cargo().filter(|slot| inventory.get(*slot).is_some()).find_map(|from| {
            let fits = |to: &Slot| inventory.check_move(self.content(), from, *to).is_ok();
            Some((from, empty.clone().find(fits)?))
        })
    }
}

impl Lesson {
    /// Whether the player could act on it now.
    fn suits(self, game: &Game, venue: Venue) -> bool {
        let state = game.state();
        let (player, system) = (state.player(), &state.system);
        let flying = venue == Venue::Flight && !player.docked;
        let fighting = || system.enemies().any(|enemy| enemy.awake);
        let at_leisure = || venue == Venue::Refit || !fighting();
        match self {
            Self::Energy | Self::Shield | Self::Fly | Self::Shoot | Self::Hunt => flying,
            Self::Ability => flying && game.ready_ability().is_some() && fighting(),
            Self::Manoeuvre => flying && game.check_manoeuvre().is_ok() && fighting(),
            Self::Cargo => state.inventory.free_cargo().is_none() && at_leisure(),
            Self::Collect => flying && system.loose_items() > 0,
            Self::Fit => game.first_fitting().is_some() && at_leisure(),
            Self::Dock => flying && game.objective() == Objective::Dock,
            Self::Trade => player.docked,
            Self::Jump => flying && system.wormhole_open,
            Self::Talent => game.picks_waiting() > 0 && at_leisure(),
        }
    }
}
