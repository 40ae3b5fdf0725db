//! The lesson that is due, for the cards that show it.

use godot::prelude::*;
use strum::IntoEnumIterator;
use suns_game::tracker::{Lesson, Venue};

use crate::command::SlotAddress;
use crate::convert::view;
use crate::simulation::Simulation;

view! {
    LessonView {
        /// `tr("lesson." + id)` is its title.
        id: StringName,
        /// From 0 to 1, or -1 for a lesson that is not done by degrees.
        progress: f32,
        /// For `ability`: the module slot to use.
        module_slot: i64,
        /// For `fit`: the item to move, and an empty slot that takes it.
        from: Option<Gd<SlotAddress>>,
        to: Option<Gd<SlotAddress>>,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// The one lesson to show in flight, or over the refit screen; null if none is due.
    #[func]
    fn get_lesson(&self, at_refit: bool) -> Option<Gd<LessonView>> {
        let game = self.game()?;
        let lesson = game.lesson(if at_refit { Venue::Refit } else { Venue::Flight })?;
        let fitting = game.first_fitting().filter(|_| lesson == Lesson::Fit);
        Some(Gd::from_object(LessonView {
            id: <&str>::from(lesson).into(),
            progress: game.lesson_progress(lesson).unwrap_or(-1.0),
            module_slot: game.ready_ability().unwrap_or(0) as i64,
            from: fitting.map(|(from, _)| SlotAddress::from_slot(from)),
            to: fitting.map(|(_, to)| SlotAddress::from_slot(to)),
        }))
    }

    /// Whether the player has done what the lesson asks, as against outlasting it.
    #[func]
    fn has_passed_lesson(&self, id: StringName) -> bool {
        let lesson = Lesson::iter().find(|lesson| id == <&str>::from(*lesson));
        self.game()
            .zip(lesson)
            .is_some_and(|(game, lesson)| game.tracker().tutorial.has_passed(lesson))
    }
}
