//! An enemy's helm. A kind is data: a way to steer and a round of attacks for each phase of its
//! life. A rank, a level and an Elite's traits turn it into a ship.

use glam::Vec2;
use suns_base::content::Key;
use suns_base::dice::Dice;
use suns_base::{Level, factor, saved};

use super::{
    AttackStep, GunSpec, Helm, Loadout, Origin, Pool, Routine, Shield, Ship, ShipId, Team, Vitals,
};
use crate::content::{
    CombatContent, EnemyDef, EnemyFactors, Giver, Guard, Phase, Powers, Purpose, Rank, Stat,
    TraitDef, WeaponDef,
};
use crate::space::Body;

/// The longest that a ship takes to come to its senses, so that a cluster never fires as one.
const GROGGY_SECONDS: f32 = 1.0;

/// An enemy as a system's layout plans it.
#[saved]
pub struct Spawn {
    pub kind: Key<EnemyDef>,
    pub rank: Rank,
    pub cluster: usize,
    pub position: Vec2,
    pub traits: Vec<Key<TraitDef>>,
}

/// How a story has changed an enemy.
#[saved(Default)]
pub struct Overrides {
    /// In the pack's own words.
    pub name: Option<String>,
    pub stuns_ignored: u32,
    /// The id of what it launches, in place of its own.
    pub launches: Option<String>,
}

/// How a part sits on its host.
#[saved(Copy)]
pub struct Mounting {
    pub host: ShipId,
    /// From its host's centre: in the world's directions if it spins, and else in the hull's.
    pub at: Vec2,
    pub spin_degrees: f32,
    pub shields: bool,
    /// Seconds that it waits after an interlude, so that twins do not fire as one.
    pub delay: f32,
}

#[saved]
pub struct Role {
    pub spawn: Spawn,
    /// The damage that a `hit` of 1 stands for, before any bonus.
    pub power: f32,
    pub speed: f32,
    /// How fast its rests between attacks pass, before any bonus.
    pub readiness: f32,
    pub phase: usize,
    pub routine: Routine,
    /// The way that it circles: 1 or -1.
    pub circling: f32,
    pub sees_target: bool,
    /// The repairs that it has given, in Normals' healths.
    #[serde(default)]
    pub repairs_given: f32,
    /// What it has mended of its own hull, in whole hulls.
    #[serde(default)]
    pub mended: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub overrides: Option<Box<Overrides>>,
    /// It is a part of another ship.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mount: Option<Mounting>,
    /// Its phase's parts have yet to be mounted.
    #[serde(default)]
    pub parts_due: bool,
    /// One of its parts shields it.
    #[serde(default)]
    pub shielded: bool,
    /// It is a boss that has yet to make its entrance.
    #[serde(default)]
    pub entrance_due: bool,
    /// Seconds for which it neither attacks nor can be hurt.
    #[serde(default)]
    pub interlude: f32,
    /// Seconds that it has spent behind its allies, since it was badly hurt.
    #[serde(default)]
    pub fallen_back: f32,
}

impl Ship {
    /// A sleeping enemy of the hostile team.
    pub fn enemy(
        content: &CombatContent,
        level: Level,
        factors: EnemyFactors,
        id: ShipId,
        spawn: Spawn,
    ) -> Self {
        let (threat, kind) = (&content.threat, &content.enemies[spawn.kind]);
        let (rank, cooldown) = (threat.ranks.of(spawn.rank), threat.cooldown.at(level));
        let bonuses = spawn.powers(content).bonuses;
        let bonus = |stat| factor(bonuses[stat]);
        let health = threat.health.at(level) * rank.health * kind.health * factors.health;
        let has_shield = matches!(kind.purpose, Purpose::Fighter | Purpose::Part);
        let shield_share = if has_shield { rank.shield_share } else { 0.0 };
        let body =
            Body::at_rest(spawn.position, Vec2::from_angle(id.0 as f32), kind.radius * rank.size);
        let helm = Helm::Role(Role {
            entrance_due: spawn.rank == Rank::Boss,
            spawn,
            power: threat.damage.at(level) * rank.damage * factors.damage * cooldown,
            speed: kind.speed
                * threat.speed.at(level)
                * factors.speed
                * bonus(Stat::SpeedPct).max(0.01),
            readiness: 1.0 / cooldown,
            phase: 0,
            routine: Routine::default(),
            circling: if id.0.is_multiple_of(2) { 1.0 } else { -1.0 },
            sees_target: false,
            repairs_given: 0.0,
            mended: 0.0,
            overrides: None,
            mount: None,
            parts_due: true,
            shielded: false,
            interlude: 0.0,
            fallen_back: 0.0,
        });
        let mut ship = Self::new(id, Team::Hostile, body, helm, Loadout::default());
        ship.vitals.hull =
            Pool::full((health * (1.0 - shield_share) * bonus(Stat::HullPct)).max(1.0));
        ship.vitals.shield = Shield::full(health * shield_share * bonus(Stat::ShieldPct));
        ship.awake = false;
        ship.restore_loadout(content);
        ship
    }

    pub(crate) fn wake(&mut self, dice: &mut Dice) {
        if self.origin == Origin::Goal {
            return;
        }
        if let (false, Helm::Role(role)) = (self.awake, &mut self.helm) {
            role.routine.stage = AttackStep::Rest { left: dice.unit() * GROGGY_SECONDS };
        }
        self.awake = true;
    }
}

impl Spawn {
    /// A Normal with no trait.
    pub fn normal(kind: Key<EnemyDef>, cluster: usize, position: Vec2) -> Self {
        Self { kind, rank: Rank::Normal, cluster, position, traits: Vec::new() }
    }

    fn powers(&self, content: &CombatContent) -> Powers {
        let (mut powers, kind) = (Powers::default(), &content.enemies[self.kind]);
        powers.add(Giver::named(kind.id), &kind.grants, 1);
        self.traits.iter().for_each(|key| powers.add_trait(&content.traits[*key]));
        powers.spelt_out(&content.hits)
    }
}

impl Role {
    pub fn current_phase<'a>(&self, content: &'a CombatContent) -> &'a Phase {
        let phases = &content.enemies[self.spawn.kind].phases;
        &phases[self.phase.min(phases.len() - 1)]
    }

    /// Its kind's guard at its own size, raised or not.
    pub(super) fn guard(&self, content: &CombatContent) -> Option<Guard> {
        let guard = content.enemies[self.spawn.kind].guard?;
        let size = content.threat.ranks.of(self.spawn.rank).size;
        Some(Guard { radius: guard.radius * size, ..guard })
    }

    pub(super) fn loadout(&self, content: &CombatContent, vitals: &Vitals) -> Loadout {
        let (rank, powers) = (content.threat.ranks.of(self.spawn.rank), self.spawn.powers(content));
        let bonus = |stat| factor(powers.bonuses[stat]);
        let shield = vitals.shield.charge.capacity;
        let mut loadout = Loadout {
            hull: vitals.hull.capacity,
            shield,
            susceptibility: rank.stun,
            shield_regen: (shield * rank.shield_regen + powers.bonuses[Stat::ShieldRegen])
                * bonus(Stat::ShieldRegenPct),
            shield_delay: content.threat.instincts.shield_delay * bonus(Stat::ShieldDelayPct),
            speed: self.speed,
            power: self.power * bonus(Stat::DamagePct),
            powers,
            ..Loadout::default()
        };
        if let Some(weapon) = content.enemies[self.spawn.kind].weapons().next() {
            self.arm(content, &mut loadout, weapon);
        }
        loadout
    }

    /// Takes up `weapon`, and returns its numbers.
    pub(crate) fn arm(
        &self,
        content: &CombatContent,
        loadout: &mut Loadout,
        weapon: Key<WeaponDef>,
    ) -> GunSpec {
        if loadout.guns[0].is_none_or(|held| held.weapon.index() != weapon.index()) {
            loadout.mount(content, weapon, self.power * content.weapons[weapon].hit);
        }
        loadout.guns[0].expect("it has just been mounted")
    }
}
