//! The definitions that a system is generated from.

mod campaign;
mod goal;
mod hive;
mod layout_rules;
mod route;

use suns_base::content::Table;
use suns_base::{Level, content_files};
use suns_combat::content::Rank;
use suns_loot::content::{LootContent, Scale, add};

pub use campaign::{Campaign, FindDef, Landmark, Modifier, Region};
pub use goal::{EncounterRules, GoalDef, Quarry, Site, Task, TimeLimit, Ward, Waves};
pub use hive::{HiveRules, Prize, Rounds};
pub use layout_rules::LayoutRules;
pub use route::{Reward, RouteDef};

content_files! {
    /// The content files of systems, and those of loot and combat.
    SystemContent on items: LootContent {
        campaign: Campaign,
        encounters: EncounterRules,
        finds: Table<FindDef>,
        goals: Table<GoalDef>,
        hive: HiveRules,
        layout: LayoutRules,
        modifiers: Table<Modifier>,
        regions: Table<Region>,
        routes: Table<RouteDef>,
    }
}

impl SystemContent {
    /// Gives the layers below what follows from these files. Call it once the keys are linked.
    pub fn resolve(&mut self) {
        let Campaign { growth, last_level, .. } = &self.campaign;
        self.items.scale = Scale { growth: growth.clone(), last_level: *last_level };
        self.resolve_weapons();
    }

    /// The EXP that the enemies of a system pay, before any bonus.
    pub fn system_exp(&self, level: Level) -> u64 {
        self.whole_system(level, |rank| self.economy.exp_for(self, level, rank))
    }

    /// The credits that the enemies of a system pay, before any bonus. Prices follow it.
    pub fn income(&self, level: Level) -> u64 {
        self.whole_system(level, |rank| self.economy.credits_for(self, level, rank))
    }

    fn whole_system(&self, level: Level, pay: impl Fn(Rank) -> u64) -> u64 {
        let counts = self.campaign.enemy_counts(level);
        Rank::ALL.into_iter().map(|rank| pay(rank) * *counts.of(rank) as u64).fold(0, add)
    }
}
