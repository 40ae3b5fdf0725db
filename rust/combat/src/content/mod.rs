//! The definitions that a fight is made of, and the language of grants in which they are given
//! their powers.

mod attack;
mod boosts;
mod condition;
mod creature;
mod effect;
mod elite;
mod enemy;
mod grant;
mod handling;
mod hazard;
mod hits;
mod path;
mod powers;
mod reaction;
mod shorthand;
mod stat;
mod status;
mod tactics;
mod threat;
mod weapon;

use suns_base::content::Table;
use suns_base::content_files;

pub use attack::{Action, Attack, Barrage, Telegraph};
pub use boosts::Boosts;
pub use condition::{Condition, HitKind};
pub use creature::{CreatureDef, SwarmRules};
pub use effect::Effect;
pub use elite::{TraitDef, TraitEffect};
pub use enemy::{EnemyDef, Faction, Guard, Line, Mount, Phase, Purpose, Steering};
pub use grant::{Giver, Grant, InUse, Limited, Scope};
pub use handling::{FlightRules, Handling, MODULE_SLOTS, Manoeuvre, WEAPON_SLOTS};
pub use hazard::{Cycle, HazardDef, Minefield, Placement};
pub use hits::HitRules;
pub use path::{Blast, Bolt, Field, Mine, Path, Spring};
pub use powers::{LimitedBonus, Powers};
pub use reaction::{Moment, Reaction};
pub use stat::{Bonuses, Stat};
pub use status::{Stance, StatusDef};
pub use tactics::Tactics;
pub use threat::{ByRank, Difficulty, EnemyFactors, Instincts, Rank, RankRules, Threat};
pub use weapon::{Charge, Delivery, Drones, Latch, Magazine, Pattern, Ramp, WeaponDef};

content_files! {
    /// The content files of combat.
    CombatContent {
        creatures: Table<CreatureDef>,
        difficulties: Table<Difficulty>,
        enemies: Table<EnemyDef>,
        factions: Table<Faction>,
        hazards: Table<HazardDef>,
        hits: HitRules,
        swarm: SwarmRules,
        tactics: Tactics,
        threat: Threat,
        traits: Table<TraitDef>,
        weapons: Table<WeaponDef>,
    }
}

impl CombatContent {
    /// Works out what each weapon grants itself. Call it once the keys are linked.
    pub fn resolve_weapons(&mut self) {
        for weapon in self.weapons.entries_mut() {
            let mut powers = Powers::default();
            powers.add(Giver::named(weapon.id), &weapon.grants, 1);
            *weapon.powers = powers.spelt_out(&self.hits);
        }
    }
}
