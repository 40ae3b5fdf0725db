//! How a system's goal stands, for the HUD and for its marks in space.

use godot::prelude::*;
use strum::IntoStaticStr;
use suns_game::Game;
use suns_game::state::{GoalReport, GoalStage, System};

use crate::convert::{vector, view};
use crate::text;

view! {
    /// A goal's state. Its name and its bonus are in the `SystemLayout`.
    GoalView {
        /// `waiting`, `running`, `won` or `failed`.
        stage: StringName,
        /// It is waiting or running.
        is_open: bool,
        /// `clear`, `quarry`, `waves`, `arrival`, `hold` or `mishaps`.
        task: StringName,
        /// In the task's own unit: ships, shares of a hull, waves, pixels, seconds or kills.
        done: f32,
        of: f32,
        is_timed: bool,
        seconds_left: f32,
        /// What is at `place` while it is open: `ward`, `quarry` or `site`. Empty if nothing is,
        /// if it is cloaked, or if a site has no more to do with the goal than to begin it.
        subject: StringName,
        place: Vector2,
        /// Of the ring round `place` to stay in, or 0.
        ring_radius: f32,
        /// It runs, and the player is outside that ring.
        is_astray: bool,
        has_destination: bool,
        /// Where the ward is bound.
        destination: Vector2,
        has_ward: bool,
        /// Its quarry is in the system.
        has_quarry: bool,
        /// Parts keep all harm from its quarry.
        is_quarry_shielded: bool,
        /// Its quarry is or was the boss of a landmark, which is shown as a boss and not as a quarry.
        is_guardian: bool,
        has_rivals: bool,
        /// Of the ward, or else of the quarry.
        ship_title: GString,
        ship_radius: f32,
        /// A share.
        ship_hull: f32,
    }
}

/// What is at a goal's place.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Subject {
    Site,
    Ward,
    Quarry,
}

impl Subject {
    /// A cloaked quarry is none, and nor is a bare site once it has begun its goal.
    pub fn of(report: &GoalReport, system: &System) -> Option<Self> {
        report.place?;
        match (report.ward, system.quarry()) {
            (Some(_), _) => Some(Self::Ward),
            (None, Some(quarry)) => quarry.is_visible().then_some(Self::Quarry),
            (None, None) => {
                (report.stage == GoalStage::Waiting || report.ring.is_some()).then_some(Self::Site)
            }
        }
    }
}

impl GoalView {
    pub fn of(game: &Game) -> Option<Self> {
        let (report, system) = (game.goal_report()?, &game.state().system);
        let (ward, quarry, layout) = (system.ward(), system.quarry(), &system.layout);
        let ship = ward.or(quarry);
        let is_outside =
            report.ring.is_some_and(|ring| !ring.contains(game.player().body.position));
        let title = ship.and_then(|ship| Some(text::name("enemy", ship.role()?.spawn.kind.id())));
        Some(Self {
            stage: <&str>::from(report.stage).into(),
            is_open: report.stage.is_open(),
            task: <&str>::from(report.task).into(),
            done: report.done,
            of: report.of,
            is_timed: report.seconds_left.is_some(),
            seconds_left: report.seconds_left.unwrap_or_default(),
            subject: Subject::of(&report, system).map_or("", <&str>::from).into(),
            place: vector(report.place.unwrap_or_default()),
            ring_radius: report.ring.map_or(0.0, |ring| ring.radius),
            is_astray: is_outside && report.stage == GoalStage::Running,
            has_destination: report.destination.is_some(),
            destination: vector(report.destination.unwrap_or_default()),
            has_ward: ward.is_some(),
            has_quarry: quarry.is_some(),
            is_quarry_shielded: quarry.is_some_and(|ship| ship.is_shielded_by_parts()),
            is_guardian: layout.prize_keeper.is_some()
                && layout.prize_keeper == layout.staging.quarry,
            has_rivals: !layout.staging.rivals.is_empty(),
            ship_title: title.unwrap_or_default(),
            ship_radius: ship.map_or(0.0, |ship| ship.body.radius),
            ship_hull: ship.map_or(0.0, |ship| ship.vitals.hull.share()),
        })
    }
}
