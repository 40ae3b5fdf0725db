//! One tick of the simulation, as a list of phases. Each phase lives with its feature.

use super::{Event, Game, Progress, Streams};
use crate::Content;
use crate::enemies::Rank;
use crate::items::Inventory;
use crate::pilot::Pilot;
use crate::ship::{Player, ShipId, ShipStats};
use crate::swarm::Grid;
use crate::system::System;

/// The parts of a game, borrowed apart, so that a phase can read rules while it changes state.
pub(crate) struct World<'a> {
    pub content: &'a Content,
    pub stats: &'a ShipStats,
    pub damage_assist: f32,
    pub player: &'a mut Player,
    pub pilot: &'a mut Pilot,
    pub inventory: &'a mut Inventory,
    pub progress: &'a mut Progress,
    pub system: &'a mut System,
    pub grid: &'a mut Grid,
    pub dice: &'a mut Streams,
    pub events: &'a mut Vec<Event>,
}

impl Game {
    /// Advances the game by one tick. Time stands still from a death until the retry.
    pub(super) fn run_tick(&mut self) {
        if self.state.player.destroyed {
            return;
        }
        let pilot_level = self.state.pilot.level(&self.content);
        let first_event = self.events.len();
        let mut world = self.world();
        world.run_timers();
        world.recharge_player();
        world.fly_player();
        world.run_swarm();
        world.run_hive();
        world.fire_player_guns();
        world.tend_enemies();
        world.move_enemies();
        world.run_enemy_attacks();
        world.fly_shots();
        world.run_hazards();
        world.work_power_ups();
        world.clear_wrecks();
        world.work_finds();
        world.hold_in_stasis();
        world.judge();
        if !world.player.destroyed {
            world.pull_pickups();
        }
        world.progress.record.ticks = world.progress.record.ticks.saturating_add(1);
        self.promote_from(pilot_level);
        self.tell_of_tick(first_event);
        self.note_tick(first_event);
    }

    pub(crate) fn world(&mut self) -> World<'_> {
        let state = &mut self.state;
        World {
            content: &self.content,
            stats: &self.stats,
            damage_assist: state.damage_assist,
            player: &mut state.player,
            pilot: &mut state.pilot,
            inventory: &mut state.inventory,
            progress: &mut state.progress,
            system: &mut state.system,
            grid: &mut self.grid,
            dice: &mut state.dice,
            events: &mut self.events,
        }
    }
}

impl World<'_> {
    /// Decides the clear before the death, so that a pilot who falls with the last enemy has won.
    fn judge(&mut self) {
        if !self.system.cleared && self.system.enemies_left() == 0 {
            self.clear();
        }
        self.judge_round();
        if self.player.vitals.hull.is_empty() {
            self.lose_hive();
            self.die();
        }
    }

    fn clear(&mut self) {
        let (record, hull) = (&mut self.progress.record, &mut self.player.vitals.hull);
        record.systems = record.systems.saturating_add(1);
        hull.current = hull.current.max(1.0);
        self.system.cleared = true;
        self.system.shots.retain(|shot| !shot.is_hostile());
        self.events.push(Event::SystemCleared);
        if self.system.layout.level == self.content.campaign.last_level && !self.progress.finished {
            self.progress.finished = true;
            self.events.push(Event::CampaignFinished);
        }
    }

    pub(crate) fn die(&mut self) {
        let (player, record) = (&mut *self.player, &mut self.progress.record);
        record.deaths = record.deaths.saturating_add(1);
        self.system.deaths = self.system.deaths.saturating_add(u32::from(!self.system.cleared));
        player.destroyed = true;
        player.guns = Default::default();
        let wreck = player.body.circle();
        self.events.push(Event::Destroyed { ship: ShipId::PLAYER, wreck, rank: Rank::Normal });
        self.events.push(Event::PlayerDied { culprit: player.last_hit_by });
    }
}
