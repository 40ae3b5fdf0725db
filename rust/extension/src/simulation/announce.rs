//! Turns the simulation's events into signals.

use godot::prelude::*;
use suns_combat::event::FightEvent;
use suns_combat::ship::Culprit;
use suns_game::{Event, PLAYER_SHIP};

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
            if let (Event::Fight(event), Some(game)) = (event, &self.game) {
                self.fleet.announce(game.content(), event, &self.fight, signals);
            }
            self.tell_scripts(event, signals);
        }
    }

    fn tell_scripts(&self, event: Event, signals: &mut SignalQueue) {
        macro_rules! emit {
            ($feature:ident.$($signal:tt)*) => { queue!(signals, self.$feature.clone(), $($signal)*) };
            ($($signal:tt)*) => { queue!(signals, self.to_gd(), $($signal)*) };
        }
        match event {
            Event::PlayerDied { culprit } => {
                let culprit = culprit.map(describe_culprit).unwrap_or_default();
                emit!(fight.player_died(&culprit.title, &culprit.text));
            }
            Event::Ambush => emit!(fight.ambushed()),
            Event::ItemDropped { at, rarity } => {
                emit!(inventory.item_dropped(vector(at), rarity as i64))
            }
            Event::ItemScrapped { kind, rarity, credits } => {
                let title = text::item_name(kind, None);
                emit!(inventory.item_scrapped(kind.id(), &title, rarity as i64, credits as i64));
            }
            Event::ItemCollected { kind, rarity, legend } => {
                let title = text::item_name(kind, legend);
                emit!(inventory.item_collected(kind.id(), &title, rarity as i64));
            }
            Event::Collected { at } => emit!(inventory.collected(vector(at))),
            Event::Refitted => emit!(inventory.refitted()),
            Event::Traded => emit!(shop.traded()),
            Event::FindOpened { at } => emit!(journey.find_opened(vector(at))),
            Event::LevelGained { pilot_level } => emit!(journey.level_gained(pilot_level as i64)),
            Event::GoalBegan => emit!(journey.goal_began()),
            Event::GoalEnded { won } => emit!(journey.goal_ended(won)),
            Event::WaveArrived { at } => emit!(journey.wave_arrived(vector(at))),
            Event::Routed => emit!(journey.routed()),
            Event::RewardPaid => emit!(journey.reward_paid()),
            Event::ArenaLaid => emit!(journey.arena_laid()),
            Event::SystemCleared => emit!(journey.system_cleared()),
            Event::CampaignFinished => emit!(journey.campaign_finished()),
            Event::ExpeditionEnded { won } => emit!(expedition.ended(won)),
            Event::Docked => emit!(journey.docked()),
            Event::Undocked => emit!(journey.undocked()),
            Event::WormholeOpened => emit!(journey.wormhole_opened()),
            Event::Fight(FightEvent::ReloadBegan { ship: PLAYER_SHIP, slot }) => {
                emit!(reload_began(slot as i64))
            }
            Event::Fight(FightEvent::Reloaded { ship: PLAYER_SHIP, slot }) => {
                emit!(reloaded(slot as i64))
            }
            Event::Fight(FightEvent::Bitten { at }) => emit!(bitten(vector(at))),
            Event::Fight(FightEvent::Hatched { at }) => emit!(hatched(vector(at))),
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
}

pub fn describe_culprit(culprit: Culprit) -> Entry {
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
