//! Turns the simulation's events into signals.

use godot::prelude::*;
use suns_sim::Event;
use suns_sim::content::Key;
use suns_sim::game::Culprit;
use suns_sim::ship::ShipId;
use suns_sim::weapons::WeaponDef;

use super::Simulation;
use crate::convert::vector;
use crate::signal_queue::{SignalQueue, queue};
use crate::text::{self, Entry};

impl Simulation {
    pub(super) fn announce_events(&mut self, signals: &mut SignalQueue) {
        self.shot_buffers.outdate();
        let Some(game) = &mut self.game else { return };
        let events: Vec<Event> = game.take_events().collect();
        self.announce_swarm(&events, signals);
        for event in events {
            if let Event::SystemEntered { .. } = event {
                self.enter_system(signals);
            }
            self.tell_ship(event, signals);
            self.tell_scripts(event, signals);
        }
    }

    fn tell_ship(&self, event: Event, signals: &mut SignalQueue) -> Option<()> {
        match event {
            Event::Fired { ship, slot, muzzle, course, .. } => {
                self.node_of(ship)?.bind().note_shot(slot, vector(muzzle), vector(course), signals);
            }
            Event::Hit { ship, at, wound, .. } => {
                self.node_of(ship)?.bind_mut().note_wound(wound, vector(at), signals)
            }
            Event::ShieldBroken { ship } => queue!(signals, self.node_of(ship)?, shield_broken()),
            Event::Destroyed { ship, .. } => queue!(signals, self.node_of(ship)?, destroyed()),
            Event::EnergyLocked => queue!(signals, self.node_of(ShipId::PLAYER)?, energy_locked()),
            _ => {}
        }
        Some(())
    }

    fn tell_scripts(&self, event: Event, signals: &mut SignalQueue) {
        macro_rules! emit {
            ($feature:ident.$($signal:tt)*) => { queue!(signals, self.$feature.clone(), $($signal)*) };
            ($($signal:tt)*) => { queue!(signals, self.to_gd(), $($signal)*) };
        }
        match event {
            Event::Fired { ship, weapon, muzzle, course, .. } => {
                let (look, hostile) = (self.look_of(weapon), ship != ShipId::PLAYER);
                emit!(fight.shot_fired(id(ship), &look, vector(muzzle), vector(course), hostile));
            }
            Event::WingmanFired { weapon, muzzle, course } => {
                let look = self.look_of(weapon);
                emit!(fight.shot_fired(-1, &look, vector(muzzle), vector(course), false));
            }
            Event::Hit { ship, at, course, wound } => {
                let (hull, on_player) = (wound.to_hull > 0.0, ship == ShipId::PLAYER);
                emit!(fight.ship_hit(id(ship), vector(at), vector(course), hull, on_player));
            }
            Event::ShotStopped { at, course, guarded } => {
                emit!(fight.shot_stopped(vector(at), vector(course), guarded))
            }
            Event::Blast { area, hostile } => {
                emit!(fight.blasted(vector(area.centre), area.radius, hostile))
            }
            Event::Arc { from, to } => emit!(fight.arced(vector(from), vector(to))),
            Event::Emp { wave } => emit!(fight.emp_released(vector(wave.centre), wave.radius)),
            Event::Repaired { ship, at } => emit!(fight.repaired(id(ship), vector(at))),
            Event::Destroyed { ship, wreck, rank } => emit!(fight.ship_destroyed(
                id(ship),
                vector(wreck.centre),
                wreck.radius,
                rank as i64
            )),
            Event::PlayerDied { culprit } => {
                let culprit = culprit.map(describe_culprit).unwrap_or_default();
                emit!(fight.player_died(&culprit.title, &culprit.text));
            }
            Event::RockShattered { rock } => {
                emit!(fight.rock_shattered(vector(rock.centre), rock.radius))
            }
            Event::WindUp { ship, at } => emit!(fight.wind_up_started(id(ship), vector(at))),
            Event::Blinked { from, to } => emit!(fight.blinked(vector(from), vector(to))),
            Event::Summoned { at } => emit!(fight.summoned(vector(at))),
            Event::PhaseChanged { ship, at } => {
                emit!(fight.boss_phase_changed(id(ship), vector(at)))
            }
            Event::Ambush => emit!(fight.ambushed()),
            Event::AbilityUsed { ability } => emit!(fight.ability_used(ability.as_str())),
            Event::AbilityReady { slot } => emit!(fight.ability_ready(slot as i64)),
            Event::ItemDropped { at, rarity } => {
                emit!(inventory.item_dropped(vector(at), rarity as i64))
            }
            Event::ItemCollected { kind, rarity } => {
                let title = text::name("item", kind.id());
                emit!(inventory.item_collected(kind.id(), &title, rarity as i64));
            }
            Event::Collected { at } => emit!(inventory.collected(vector(at))),
            Event::Refitted => emit!(inventory.refitted()),
            Event::Traded => emit!(shop.traded()),
            Event::FindOpened { at } => emit!(journey.find_opened(vector(at))),
            Event::LevelGained { pilot_level } => emit!(journey.level_gained(pilot_level as i64)),
            Event::ArenaLaid => emit!(journey.arena_laid()),
            Event::SystemCleared => emit!(journey.system_cleared()),
            Event::CampaignFinished => emit!(journey.campaign_finished()),
            Event::Docked => emit!(journey.docked()),
            Event::Undocked => emit!(journey.undocked()),
            Event::WormholeOpened => emit!(journey.wormhole_opened()),
            Event::ReloadBegan { slot } => emit!(reload_began(slot as i64)),
            Event::Reloaded { slot } => emit!(reloaded(slot as i64)),
            Event::Bitten { at } => emit!(bitten(vector(at))),
            Event::Hatched { at } => emit!(hatched(vector(at))),
            Event::HiveStirred { round } => emit!(hive_stirred(round as i64)),
            Event::HiveRoundBegan { round } => emit!(hive_round_began(round as i64)),
            Event::HiveWave => emit!(hive_wave_began()),
            Event::HiveRoundCleared { round } => emit!(hive_round_cleared(round as i64)),
            Event::HiveBanked { rounds, shards } => {
                emit!(hive_banked(rounds as i64, shards as i64))
            }
            Event::HiveLost => emit!(hive_lost()),
            Event::PowerUpAppeared { at } => emit!(power_up_appeared(vector(at))),
            Event::PowerUpTaken { kind, at } => emit!(power_up_taken(kind.id(), vector(at))),
            Event::StoryMoved => emit!(story_moved()),
            Event::BoardWon => emit!(board_won()),
            _ => {}
        }
    }

    fn look_of(&self, weapon: Key<WeaponDef>) -> StringName {
        self.read(|game| game.content().weapons[weapon].look.as_str().into())
    }
}

fn id(ship: ShipId) -> i64 {
    ship.0.into()
}

pub(super) fn describe_culprit(culprit: Culprit) -> Entry {
    match culprit {
        Culprit::Hazard(kind) => Entry::explained("hazard", kind.id()),
        Culprit::Creature(kind) => Entry::explained("creature", kind.id()),
        Culprit::Enemy { kind, rank } => {
            let entry = Entry::explained("enemy", kind.id());
            let title = text::fill(&format!("rank.{rank}"), &[("name", entry.title.to_string())]);
            Entry { title: (&title).into(), ..entry }
        }
    }
}
