//! The lessons of a new game, and the player's way through them. Doing a thing passes its lesson
//! whether or not it has been shown, so a player who knows the game is never told.

use std::collections::BTreeMap;

use glam::Vec2;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};
use suns_base::{TICK, saved};
use suns_combat::content::WEAPON_SLOTS;
use suns_combat::event::FightEvent;
use suns_combat::ship::{Ship, Vitals};
use suns_loot::items::Slot;

use crate::command::Command;
use crate::content::LessonRules;
use crate::event::Event;
use crate::player::PLAYER_SHIP;

#[saved(Copy)]
enum Learning {
    /// Its occasion has not come.
    Ahead,
    Open {
        shown_for: f32,
    },
    Passed,
    Dropped,
}

/// The default has no lessons.
#[saved(Default)]
#[serde(default)]
pub struct Tutorial {
    lessons: BTreeMap<Lesson, Learning>,
    thrust_for: f32,
    guns_tried: [bool; WEAPON_SLOTS],
}

impl Tutorial {
    pub(crate) fn whole() -> Self {
        let standing = |lesson| match lesson {
            Lesson::Energy | Lesson::Shield | Lesson::Cargo => (lesson, Learning::Ahead),
            _ => (lesson, Learning::Open { shown_for: 0.0 }),
        };
        Self { lessons: Lesson::iter().map(standing).collect(), ..Self::default() }
    }

    /// Gives an older save, if it has lessons at all, those that have been added or moved since.
    fn catch_up(&mut self) {
        if !self.lessons.is_empty() {
            self.lessons.entry(Lesson::Manoeuvre).or_insert(Learning::Open { shown_for: 0.0 });
            self.open(Lesson::Talent);
        }
    }

    pub fn has_passed(&self, lesson: Lesson) -> bool {
        self.lessons.get(&lesson) == Some(&Learning::Passed)
    }

    /// The lessons whose occasion has come, in the order of showing.
    pub(crate) fn open_lessons(&self) -> impl Iterator<Item = Lesson> {
        let open =
            self.lessons.iter().filter(|(_, standing)| matches!(standing, Learning::Open { .. }));
        open.map(|(lesson, _)| *lesson)
    }

    /// How much of `lesson` is done, from 0 to 1, if it is done by degrees.
    pub fn progress(&self, rules: &LessonRules, vitals: &Vitals, lesson: Lesson) -> Option<f32> {
        let tried = self.guns_tried.iter().filter(|tried| **tried).count();
        let (done, whole) = match lesson {
            Lesson::Fly => (self.thrust_for, rules.thrust_seconds),
            Lesson::Shoot => (tried as f32, WEAPON_SLOTS as f32),
            Lesson::Energy => (vitals.energy.charge.share(), rules.recovered_share),
            Lesson::Shield => (vitals.shield.charge.share(), rules.recovered_share),
            _ => return None,
        };
        Some(if done < whole { done.max(0.0) / whole } else { 1.0 })
    }

    fn is_open(&self, lesson: Lesson) -> bool {
        matches!(self.lessons.get(&lesson), Some(Learning::Open { .. }))
    }

    pub(crate) fn open(&mut self, lesson: Lesson) {
        if let Some(standing @ Learning::Ahead) = self.lessons.get_mut(&lesson) {
            *standing = Learning::Open { shown_for: 0.0 };
        }
    }

    fn close(&mut self, lesson: Lesson, outcome: Learning) {
        if let Some(standing @ (Learning::Ahead | Learning::Open { .. })) =
            self.lessons.get_mut(&lesson)
        {
            *standing = outcome;
        }
    }

    fn pass(&mut self, lesson: Lesson) {
        self.close(lesson, Learning::Passed);
    }

    pub(crate) fn note_event(&mut self, event: &Event) {
        match *event {
            Event::Fight(FightEvent::Fired { ship: PLAYER_SHIP, slot, .. })
                if self.is_open(Lesson::Shoot) =>
            {
                self.guns_tried[slot] = true;
                if self.guns_tried.iter().all(|tried| *tried) {
                    self.pass(Lesson::Shoot);
                }
            }
            Event::Slain { .. } => {
                self.pass(Lesson::Shoot);
                self.pass(Lesson::Hunt);
            }
            Event::Fight(FightEvent::EnergyLocked { .. }) => self.open(Lesson::Energy),
            Event::Fight(FightEvent::AbilityUsed { .. }) => self.pass(Lesson::Ability),
            Event::ItemCollected { .. } | Event::ItemScrapped { .. } => self.pass(Lesson::Collect),
            Event::Docked => self.pass(Lesson::Dock),
            Event::Traded => self.pass(Lesson::Trade),
            _ => {}
        }
    }

    pub(crate) fn note_command(&mut self, command: Command) {
        match command {
            Command::Move { from: Slot::Cargo(_), to } | Command::Buy { to: Some(to), .. }
                if to.is_fitted() =>
            {
                self.pass(Lesson::Fit);
            }
            Command::Scrap(_) => self.pass(Lesson::Cargo),
            Command::Sell(_) | Command::SellJunk if self.is_open(Lesson::Cargo) => {
                self.pass(Lesson::Cargo);
            }
            Command::Manoeuvre => self.pass(Lesson::Manoeuvre),
            Command::Learn(_) => self.pass(Lesson::Talent),
            Command::Undock => self.close(Lesson::Trade, Learning::Dropped),
            Command::Jump(_) => {
                self.pass(Lesson::Jump);
                for lesson in Lesson::TOUR {
                    self.close(lesson, Learning::Dropped);
                }
            }
            _ => {}
        }
    }

    /// One tick of flight, with `shown` on show.
    pub(crate) fn note_tick(&mut self, rules: &LessonRules, player: &Ship, shown: Option<Lesson>) {
        self.catch_up();
        if self.is_open(Lesson::Fly) && player.controls.thrust != Vec2::ZERO {
            self.thrust_for += TICK;
            if self.thrust_for >= rules.thrust_seconds {
                self.pass(Lesson::Fly);
            }
        }
        let (energy, shield) = (player.vitals.energy.charge, player.vitals.shield.charge);
        for (lesson, pool) in [(Lesson::Energy, energy), (Lesson::Shield, shield)] {
            if pool.share() < rules.low_share {
                self.open(lesson);
            } else if pool.share() >= rules.recovered_share && self.is_open(lesson) {
                self.pass(lesson);
            }
        }
        if let Some(lesson) = shown.filter(|lesson| !lesson.is_essential())
            && let Some(Learning::Open { shown_for }) = self.lessons.get_mut(&lesson)
        {
            *shown_for += TICK;
            if *shown_for >= rules.patience_seconds {
                self.close(lesson, Learning::Dropped);
            }
        }
    }
}

/// Of several that are due, the earliest here is shown.
#[saved(Copy, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
pub enum Lesson {
    Energy,
    Shield,
    Ability,
    Fly,
    Shoot,
    Manoeuvre,
    Cargo,
    Collect,
    Fit,
    Hunt,
    Talent,
    Dock,
    Trade,
    Jump,
}

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Flight,
    /// The inventory, the shop or the build.
    Refit,
}

impl Lesson {
    /// The lessons that lead through the first system, and end with it.
    pub const TOUR: [Self; 8] = [
        Self::Fly,
        Self::Shoot,
        Self::Hunt,
        Self::Collect,
        Self::Fit,
        Self::Dock,
        Self::Trade,
        Self::Jump,
    ];

    /// Whether the game cannot go on without it, so that it waits however long it takes.
    fn is_essential(self) -> bool {
        matches!(self, Self::Fly | Self::Shoot | Self::Hunt | Self::Dock | Self::Jump)
    }
}
