//! The player's way through the lessons. Doing a thing passes its lesson whether or not it has
//! been shown, so a player who knows the game is never told.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{Lesson, LessonRules, Venue};
use crate::items::{Slot, WEAPON_SLOTS};
use crate::ship::{Player, ShipId};
use crate::{Command, Event, Game, TICK};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Standing {
    /// Its occasion has not come.
    Ahead,
    Open {
        shown_for: f32,
    },
    Passed,
    Dropped,
}

/// The default has no lessons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Course {
    lessons: BTreeMap<Lesson, Standing>,
    thrust_for: f32,
    guns_tried: [bool; WEAPON_SLOTS],
}

impl Course {
    pub(crate) fn whole() -> Self {
        let standing = |lesson| match lesson {
            Lesson::Energy | Lesson::Shield | Lesson::Cargo | Lesson::Talent => {
                (lesson, Standing::Ahead)
            }
            _ => (lesson, Standing::Open { shown_for: 0.0 }),
        };
        Self { lessons: Lesson::iter().map(standing).collect(), ..Self::default() }
    }

    pub fn has_passed(&self, lesson: Lesson) -> bool {
        self.lessons.get(&lesson) == Some(&Standing::Passed)
    }

    fn is_open(&self, lesson: Lesson) -> bool {
        matches!(self.lessons.get(&lesson), Some(Standing::Open { .. }))
    }

    pub(crate) fn open(&mut self, lesson: Lesson) {
        if let Some(standing @ Standing::Ahead) = self.lessons.get_mut(&lesson) {
            *standing = Standing::Open { shown_for: 0.0 };
        }
    }

    fn close(&mut self, lesson: Lesson, outcome: Standing) {
        if let Some(standing @ (Standing::Ahead | Standing::Open { .. })) =
            self.lessons.get_mut(&lesson)
        {
            *standing = outcome;
        }
    }

    fn pass(&mut self, lesson: Lesson) {
        self.close(lesson, Standing::Passed);
    }

    pub(crate) fn note_event(&mut self, event: &Event) {
        match *event {
            Event::Fired { ship: ShipId::PLAYER, slot, .. } if self.is_open(Lesson::Shoot) => {
                self.guns_tried[slot] = true;
                if self.guns_tried.iter().all(|tried| *tried) {
                    self.pass(Lesson::Shoot);
                }
            }
            Event::Destroyed { ship, .. } if ship != ShipId::PLAYER => {
                self.pass(Lesson::Shoot);
                self.pass(Lesson::Hunt);
            }
            Event::EnergyLocked => self.open(Lesson::Energy),
            Event::AbilityUsed { .. } => self.pass(Lesson::Ability),
            Event::ItemCollected { .. } => self.pass(Lesson::Collect),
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
            Command::Learn(_) => self.pass(Lesson::Talent),
            Command::Undock => self.close(Lesson::Trade, Standing::Dropped),
            Command::Jump(_) => {
                self.pass(Lesson::Jump);
                for lesson in Lesson::TOUR {
                    self.close(lesson, Standing::Dropped);
                }
                // A pilot has a point from the start, which would crowd the first system.
                self.open(Lesson::Talent);
            }
            _ => {}
        }
    }

    /// One tick of flight, with `shown` on show.
    pub(crate) fn note_tick(
        &mut self,
        rules: &LessonRules,
        player: &Player,
        shown: Option<Lesson>,
    ) {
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
            && let Some(Standing::Open { shown_for }) = self.lessons.get_mut(&lesson)
        {
            *shown_for += TICK;
            if *shown_for >= rules.patience_seconds {
                self.close(lesson, Standing::Dropped);
            }
        }
    }
}

impl Game {
    /// The one lesson to show now, if any.
    pub fn lesson(&self, venue: Venue) -> Option<Lesson> {
        let lessons = self.journal().course.lessons.iter();
        let open = lessons.filter(|(_, standing)| matches!(standing, Standing::Open { .. }));
        open.map(|(lesson, _)| *lesson)
            .find(|lesson| !self.state().player.destroyed && lesson.suits(self, venue))
    }

    /// How much of `lesson` is done, from 0 to 1, if it is done by degrees.
    pub fn lesson_progress(&self, lesson: Lesson) -> Option<f32> {
        let (course, rules) = (&self.journal().course, &self.content().lessons);
        let vitals = &self.state().player.vitals;
        let tried = course.guns_tried.iter().filter(|tried| **tried).count();
        let (done, whole) = match lesson {
            Lesson::Fly => (course.thrust_for, rules.thrust_seconds),
            Lesson::Shoot => (tried as f32, WEAPON_SLOTS as f32),
            Lesson::Energy => (vitals.energy.charge.share(), rules.recovered_share),
            Lesson::Shield => (vitals.shield.charge.share(), rules.recovered_share),
            _ => return None,
        };
        Some(if done < whole { done.max(0.0) / whole } else { 1.0 })
    }
}
