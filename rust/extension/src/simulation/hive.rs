//! A system's Hive, its stake and its power-ups; and Survival.

use godot::prelude::*;
use suns_base::TICKS_PER_SECOND;
use suns_game::command::HiveChoice;
use suns_game::game::Stake;
use suns_game::state::{Hive, Mode};
use suns_game::{Command, Game, Start};

use super::Simulation;
use crate::command::GameCommand;
use crate::convert::{array, error_text, vector, view};
use crate::text;

view! {
    /// How a Hive stands.
    HiveView {
        /// Of its beacon, in the middle of the arena.
        position: Vector2,
        /// Of the arena.
        radius: f32,
        /// How near the beacon it can be woken from.
        reach: f32,
        /// `dormant`, `lull`, `fighting`, `choosing`, `resting`, `banked` or `lost`.
        stage: StringName,
        /// Its wall holds the ship.
        running: bool,
        /// The round that is being fought, is next, or was lost.
        round: i64,
        /// The creatures that that round has in all.
        round_size: i64,
        /// Those that are alive or queued.
        left: i64,
        /// In all its rounds.
        kills: i64,
        /// In its lulls and rounds.
        seconds: f64,
    }
}

view! {
    /// What banking at a Hive pays.
    StakeView {
        /// Crystal shards.
        shards: i64,
        /// They drop at the beacon, as the items do.
        credits: i64,
        /// How many items are rolled as drops of each rank, from `Ship.NORMAL` to `Ship.BOSS`.
        items: PackedInt32Array,
    }
}

view! {
    /// A power-up that waits in an arena, or one that has been taken and still lasts.
    PowerUpView {
        /// `tr("power_up." + kind)` names it.
        kind: StringName,
        /// Of one that waits.
        position: Vector2,
        /// Until it fades, or wears off.
        seconds_left: f32,
        /// That as a share of the whole time.
        share_left: f32,
    }
}

#[godot_api(secondary)]
impl GameCommand {
    /// Reloads each gun whose magazine is not full.
    #[func]
    fn reload() -> Gd<Self> {
        Self::wrap(Command::Reload)
    }

    /// Begins a Hive's first round.
    #[func]
    fn wake_hive() -> Gd<Self> {
        Self::wrap(Command::Hive(HiveChoice::Wake))
    }

    /// Takes the stake after a round, and ends the Hive.
    #[func]
    fn bank_stake() -> Gd<Self> {
        Self::wrap(Command::Hive(HiveChoice::Bank))
    }

    /// Stakes it on another round.
    #[func]
    fn risk_stake() -> Gd<Self> {
        Self::wrap(Command::Hive(HiveChoice::Risk))
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// Begins a game of Survival, with `ship_id` and `kit_id`. Returns what is wrong, or "".
    #[func]
    fn start_survival(&mut self, seed: GString) -> GString {
        let game = text::parse_seed(&seed).and_then(|seed| {
            let content = self.load_content()?;
            let ship = text::parse_id(&content.ships, &self.ship_id, "error.ship")?;
            let kit = text::parse_id(&content.kits, &self.kit_id, "error.kit")?;
            Ok(Game::new(
                content,
                Start::new(seed).in_mode(Mode::Survival).flying(ship).with_kit(kit),
            ))
        });
        error_text(game.map(|game| self.play(game)))
    }

    /// Whether a ship or a creature is awake, or a Hive runs.
    #[func]
    fn is_fighting(&self) -> bool {
        self.game().is_some_and(|game| game.state().system.is_fighting())
    }

    /// The system's Hive, or null.
    #[func]
    fn get_hive(&self) -> Option<Gd<HiveView>> {
        let (game, hive) = self.hive()?;
        Some(Gd::from_object(HiveView {
            position: vector(hive.arena.centre),
            radius: hive.arena.radius,
            reach: game.content().hive.reach,
            stage: <&str>::from(hive.stage).into(),
            running: hive.is_running(),
            round: hive.round().into(),
            round_size: game.mode().rounds(game.content()).creatures_in(hive.round()).into(),
            left: i64::from(hive.queued) + game.state().system.fight.creatures.len() as i64,
            kills: hive.kills.into(),
            seconds: hive.ticks as f64 / f64::from(TICKS_PER_SECOND),
        }))
    }

    /// What a Hive of this system's level pays after so many rounds.
    #[func]
    fn get_stake(&self, rounds: i64) -> Gd<StakeView> {
        let rounds = rounds.clamp(0, u32::MAX.into()) as u32;
        let stake = self.game().map(|game| Stake::after(game.content(), game.level(), rounds));
        let Stake { shards, credits, items } = stake.unwrap_or_default();
        Gd::from_object(StakeView {
            shards: shards.into(),
            credits: credits as i64,
            items: [items.normal, items.elite, items.boss].map(|count| count as i32).into(),
        })
    }

    /// The power-ups that wait in the arena, the oldest first.
    #[func]
    fn get_power_ups(&self) -> Array<Gd<PowerUpView>> {
        let Some((game, hive)) = self.hive() else { return Array::new() };
        array(hive.power_ups.iter().map(|power_up| PowerUpView {
            kind: power_up.kind.id().into(),
            position: vector(power_up.position),
            seconds_left: power_up.seconds_left,
            share_left: power_up.seconds_left / game.content().hive.power_up_lifetime,
        }))
    }

    /// The power-ups that have been taken and still last.
    #[func]
    fn get_running_power_ups(&self) -> Array<Gd<PowerUpView>> {
        let Some((game, hive)) = self.hive() else { return Array::new() };
        array(game.content().power_ups.iter().filter_map(|(key, kind)| {
            let seconds_left = Some(hive.running.left(kind.id)).filter(|left| *left > 0.0)?;
            let share_left = seconds_left / kind.seconds().max(seconds_left);
            Some(PowerUpView {
                kind: key.id().into(),
                seconds_left,
                share_left,
                ..Default::default()
            })
        }))
    }
}

impl Simulation {
    fn hive(&self) -> Option<(&Game, &Hive)> {
        let game = self.game()?;
        Some((game, game.state().system.hive.as_ref()?))
    }
}
