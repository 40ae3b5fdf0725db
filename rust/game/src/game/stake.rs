//! The player's three choices at a Hive, and what its rounds are worth.

use suns_base::Level;
use suns_combat::content::{ByRank, Rank, Stat};
use suns_loot::content::{add, scaled};
use suns_loot::roller::LootRoller;
use suns_systems::content::Prize;

use super::Game;
use crate::command::{HiveChoice, Refusal, need};
use crate::content::Content;
use crate::event::Event;
use crate::state::{HiveStage, Loot, State, System};

/// What banking would pay. Its items are rolled only then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stake {
    pub shards: u32,
    pub credits: u64,
    /// By the rank that they are rolled as drops of.
    pub items: ByRank<u32>,
}

impl Stake {
    /// Later rounds add nothing, which bounds the loot that one Hive can put in space.
    const MOST_ROUNDS: usize = 100;

    /// After so many rounds of a Hive at `level`.
    pub fn after(content: &Content, level: Level, rounds: u32) -> Self {
        let prizes = &content.hive.prizes;
        let income = content.income(level);
        let won = prizes.iter().chain(prizes.last().into_iter().cycle());
        let mut stake = Self::default();
        for Prize { shards, credits, item } in won.take((rounds as usize).min(Self::MOST_ROUNDS)) {
            stake.shards += u32::from(*shards);
            stake.credits = add(stake.credits, scaled(income, *credits));
            if let Some(rank) = item {
                *stake.items.of_mut(*rank) += 1;
            }
        }
        stake
    }
}

impl Game {
    pub(crate) fn check_hive(&self, choice: HiveChoice) -> Result<(), Refusal> {
        self.check_flying()?;
        let (system, ship) = (&self.state().system, self.player().body.position);
        let hive = system.hive.as_ref().ok_or(Refusal::NoHive)?;
        if choice != HiveChoice::Wake {
            return need(hive.stage == HiveStage::Choosing, Refusal::NoStake);
        }
        need(hive.stage == HiveStage::Dormant, Refusal::HiveWoken)?;
        need(hive.arena.centre.distance(ship) <= self.content().hive.reach, Refusal::TooFar)?;
        need(system.cleared && !system.is_fighting(), Refusal::NotCleared)
    }

    pub(crate) fn choose_at_hive(&mut self, choice: HiveChoice) {
        match (choice, &mut self.state.system.hive) {
            (HiveChoice::Wake | HiveChoice::Risk, Some(hive)) => {
                hive.begin_lull(self.state.mode.rounds(&self.content));
                self.events.push(Event::HiveStirred { round: hive.round() });
            }
            _ => self.bank(),
        }
    }

    fn bank(&mut self) {
        let (level, luck) = (self.level(), self.loadout().bonus(Stat::LuckPct) / 100.0);
        let State {
            system: System { hive: Some(hive), .. },
            progress,
            drops,
            inventory,
            pilot,
            ..
        } = &mut self.state
        else {
            return;
        };
        hive.end(HiveStage::Banked);
        let (rounds, beacon) = (hive.cleared, hive.arena.centre);
        let stake = Stake::after(&self.content, level, rounds);
        let mut roller = LootRoller::new(&self.content, &mut hive.dice, level)
            .with_supply(pilot.supply(*drops, inventory))
            .with_luck(luck);
        let ranks = Rank::ALL.into_iter();
        let items: Vec<_> = ranks
            .flat_map(|rank| std::iter::repeat_n(rank, *stake.items.of(rank) as usize))
            .map(|rank| progress.serials.register(roller.roll(rank)))
            .collect();

        progress.shards = progress.shards.saturating_add(stake.shards);
        self.events.push(Event::HiveBanked { rounds, shards: stake.shards });
        let credits = (stake.credits > 0).then_some(Loot::Credits(stake.credits));
        for loot in items.into_iter().map(Loot::Item).chain(credits) {
            self.drop_loot(beacon, loot);
        }
    }
}
