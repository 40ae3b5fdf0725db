//! How a system's goal stands, for the HUD and for its marks in space.

use godot::prelude::*;
use suns_combat::content::Rank;
use suns_game::Game;
use suns_game::state::GoalStage;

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
        /// or if it is cloaked.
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
        /// Its quarry is or was a boss.
        is_boss: bool,
        has_rivals: bool,
        /// Of the ward, or else of the quarry.
        ship_title: GString,
        ship_radius: f32,
        /// A share.
        ship_hull: f32,
    }
}

impl GoalView {
    pub fn of(game: &Game) -> Option<Self> {
        let (report, system) = (game.goal_report()?, &game.state().system);
        let (ward, quarry, layout) = (system.ward(), system.quarry(), &system.layout);
        let ship = ward.or(quarry);
        let subject = match (report.place, ward, quarry) {
            (None, ..) => "",
            (_, Some(_), _) => "ward",
            (_, _, Some(quarry)) if quarry.is_visible() => "quarry",
            (_, _, Some(_)) => "",
            _ => "site",
        };
        let is_outside =
            report.ring.is_some_and(|ring| !ring.contains(game.player().body.position));
        let planned_quarry = layout.staging.quarry.and_then(|place| layout.enemies.get(place));
        let title = ship.and_then(|ship| Some(text::name("enemy", ship.role()?.spawn.kind.id())));
        Some(Self {
            stage: <&str>::from(report.stage).into(),
            is_open: system.goal?.is_open(),
            task: <&str>::from(report.task).into(),
            done: report.done,
            of: report.of,
            is_timed: report.seconds_left.is_some(),
            seconds_left: report.seconds_left.unwrap_or_default(),
            subject: subject.into(),
            place: vector(report.place.unwrap_or_default()),
            ring_radius: report.ring.map_or(0.0, |ring| ring.radius),
            is_astray: is_outside && report.stage == GoalStage::Running,
            has_destination: report.destination.is_some(),
            destination: vector(report.destination.unwrap_or_default()),
            has_ward: ward.is_some(),
            has_quarry: quarry.is_some(),
            is_quarry_shielded: quarry
                .and_then(|ship| ship.role())
                .is_some_and(|role| role.shielded),
            is_boss: planned_quarry.is_some_and(|spawn| spawn.rank == Rank::Boss),
            has_rivals: !layout.staging.rivals.is_empty(),
            ship_title: title.unwrap_or_default(),
            ship_radius: ship.map_or(0.0, |ship| ship.body.radius),
            ship_hull: ship.map_or(0.0, |ship| ship.vitals.hull.share()),
        })
    }
}
