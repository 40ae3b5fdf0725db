//! What an expedition has of its own: the shape of its chart, its sectors, its stops and its Heat.

use suns_base::content::{Audit, Curve, Id, Key, bounded};
use suns_base::{Level, MAX_LEVEL, authored, definition, message};
use suns_combat::content::{EnemyDef, EnemyFactors, Faction, Grant, TraitDef};
use suns_systems::content::{GoalDef, Region, Reward};

use super::Content;

/// The numbers of an expedition.
#[authored]
pub struct ExpeditionRules {
    /// For each sector, the columns of its chart. Their levels rise.
    pub sectors: Vec<Vec<ColumnRules>>,
    /// The chance that a chart leaves out a way that it could have had.
    #[serde(with = "bounded::Share")]
    pub sparseness: f32,
    /// What the player's ship has throughout.
    #[serde(default)]
    pub grants: Grant,
    /// The factor on enemies' health, in place of that of `draft.json`.
    pub enemy_health: Curve,
    /// The same for their damage.
    pub enemy_damage: Curve,
    /// A stop pays this share of the EXP of the levels between it and the last.
    #[serde(with = "bounded::NotNegative")]
    pub skipped_exp: f32,
    /// The factor on the repairs that a destroyed cluster leaves.
    #[serde(with = "bounded::NotNegative")]
    pub cluster_repair: f32,
    /// The share of the hull that the Natives mend at a time, here and in Survival.
    #[serde(with = "bounded::Share")]
    pub repair_share: f32,
    /// Its price, as a share of a system's income.
    #[serde(with = "bounded::NotNegative")]
    pub repair_price: f32,
}

/// The stops that lie side by side on a chart. A run visits one of them.
#[authored]
pub struct ColumnRules {
    /// Of its systems.
    pub level: Level,
    /// Its stops are drawn from these. A kind that is listed twice can come twice.
    pub stops: Vec<Key<StopDef>>,
    /// How many are drawn. With none, all are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw: Option<u8>,
}

/// A stretch of an expedition, with one region, one faction and one boss.
#[authored]
pub struct Sector {
    pub id: Id,
    /// Which of a run's sectors it can be, counted from 1.
    pub depth: u8,
    pub region: Key<Region>,
    pub faction: Key<Faction>,
    /// Its roles and goals are those that a campaign has by this level.
    pub roles_of: Level,
    /// One of these ends it.
    pub bosses: Vec<Key<EnemyDef>>,
    /// The factors that make it as hard as the others of its depth.
    #[serde(default)]
    pub enemies: EnemyFactors,
}
definition!(Sector, "sector", message!("sector"));

/// A kind of stop. One with no enemies is clear on arrival.
#[authored]
pub struct StopDef {
    pub id: Id,
    /// The factor on the count of enemies that a campaign has at its level.
    #[serde(default, with = "bounded::NotNegative")]
    pub enemies: f32,
    /// So many more of them are Elites.
    #[serde(default)]
    pub elites: u8,
    /// It has its sector's boss.
    #[serde(default)]
    pub boss: bool,
    /// With none, a stop that has enemies has a goal and a route at random.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Key<GoalDef>>,
    /// The average count of its finds.
    #[serde(default, with = "bounded::NotNegative")]
    pub finds: f32,
    /// It has a Hive.
    #[serde(default)]
    pub hive: bool,
    /// Its Natives sell items and repairs.
    #[serde(default)]
    pub shop: bool,
    /// Its Natives tune crystals, offer a board, and give so many crystals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crystals: Option<u8>,
    /// One of the stories' events happens there.
    #[serde(default)]
    pub event: bool,
    /// Paid once it is clear.
    #[serde(default)]
    pub reward: Reward,
}
definition!(StopDef, "stop", message!("stop"));

impl StopDef {
    pub fn is_peaceful(&self) -> bool {
        self.enemies == 0.0 && !self.boss
    }

    pub fn has_natives(&self) -> bool {
        self.shop || self.crystals.is_some()
    }
}

/// One step of Heat. Heat N has the first N.
#[authored]
pub struct HeatStep {
    pub id: Id,
    #[serde(default)]
    pub enemies: EnemyFactors,
    /// What it does to the player's ship.
    #[serde(default)]
    pub grants: Grant,
    /// The factor on the count of enemies.
    #[serde(default = "bounded::one", with = "bounded::Positive")]
    pub crowd: f32,
    /// So many more of a fight's enemies are Elites.
    #[serde(default)]
    pub elites: u8,
    /// So many more Elites fly with a boss.
    #[serde(default)]
    pub escorts: u8,
    /// So many more bosses are in the last stop.
    #[serde(default)]
    pub last_bosses: u8,
    /// So many more of the Swarm's broods are in a fight.
    #[serde(default)]
    pub broods: u8,
    /// So many more traits are on each Elite.
    #[serde(default)]
    pub traits: u8,
    /// Every Elite has this trait.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elite_trait: Option<Key<TraitDef>>,
    /// Every boss has this trait.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss_trait: Option<Key<TraitDef>>,
    /// The factor on the count of a region's hazards.
    #[serde(default = "bounded::one", with = "bounded::NotNegative")]
    pub hazards: f32,
    /// The factor on every repair but the ship's own.
    #[serde(default = "bounded::one", with = "bounded::NotNegative")]
    pub repairs: f32,
    /// The factor on the prices of the Natives' goods and work.
    #[serde(default = "bounded::one", with = "bounded::Positive")]
    pub prices: f32,
    /// The share of the hull that is missing at the start.
    #[serde(default, with = "bounded::Share")]
    pub wear: f32,
    /// So many fewer talents are in an offer.
    #[serde(default)]
    pub fewer_choices: u8,
    /// The chart shows only so many columns ahead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sight: Option<u8>,
}
definition!(HeatStep, "heat", message!("step of Heat"));

impl ExpeditionRules {
    pub const MOST_COLUMNS: usize = 100;
    pub const MOST_ROWS: usize = 5;

    pub fn enemies_at(&self, level: Level) -> EnemyFactors {
        let (health, damage) = (self.enemy_health.at(level), self.enemy_damage.at(level));
        EnemyFactors { health, damage, speed: 1.0 }
    }
}

impl ColumnRules {
    pub fn rows(&self) -> usize {
        self.draw.map_or(usize::MAX, usize::from).min(self.stops.len())
    }
}

impl Content {
    /// The steps that are in force at `heat`.
    pub fn heat_steps(&self, heat: u8) -> impl Iterator<Item = &HeatStep> + Clone {
        self.heat.values().take(heat.into())
    }

    pub fn most_heat(&self) -> u8 {
        u8::try_from(self.heat.keys().count()).unwrap_or(u8::MAX)
    }
}

pub(super) fn audit(content: &Content, audit: &mut Audit) {
    audit.in_file("expedition.json");
    let (sectors, mut last_level) = (&content.expedition.sectors, 0);
    let (most, columns) = (ExpeditionRules::MOST_COLUMNS, sectors.iter().flatten().count());
    audit.require(columns > 0, "sectors", message!("one at least"));
    audit.require(columns <= most, "sectors", message!("{most} at most", most));
    for (index, columns) in sectors.iter().enumerate() {
        let (place, depth) = (format!("sectors[{index}]"), index + 1);
        audit.require(!columns.is_empty(), &place, message!("one at least"));
        let is_there = content.sectors.values().any(|sector| usize::from(sector.depth) == depth);
        audit.require(is_there, &place, message!("no sector has the depth {depth}", depth));
        for (index, column) in columns.iter().enumerate() {
            let most = if last_level == 0 { 1 } else { ExpeditionRules::MOST_ROWS };
            let cause = message!("this column has from 1 to {most} stops", most);
            audit.require(
                (1..=most).contains(&column.rows()),
                format_args!("{place}[{index}].stops"),
                cause,
            );
            let rises = (last_level + 1..=MAX_LEVEL).contains(&column.level);
            let cause = message!("each column's level is above that of the one before");
            audit.require(rises, format_args!("{place}[{index}].level"), cause);
            last_level = column.level.min(MAX_LEVEL);
        }
    }
}

pub(super) fn audit_linked(content: &Content, audit: &mut Audit) {
    audit.in_file("sectors.json");
    for Sector { id, bosses, roles_of, .. } in content.sectors.values() {
        audit.require(!bosses.is_empty(), format_args!("{id}.bosses"), message!("one at least"));
        let are_bosses = bosses.iter().all(|key| content.enemies[*key].boss);
        audit.require(
            are_bosses,
            format_args!("{id}.bosses"),
            message!("that enemy is not a boss"),
        );
        let is_level = (1..=MAX_LEVEL).contains(roles_of);
        audit.require(is_level, format_args!("{id}.roles_of"), message!("out of range"));
    }
}
