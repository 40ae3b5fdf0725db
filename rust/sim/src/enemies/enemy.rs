//! One enemy ship, and the plan that it is built from.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{EnemyDef, Might, Phase, Rank, Routine, Stage, TraitDef, TraitEffect};
use crate::content::Key;
use crate::game::Culprit;
use crate::geometry::Circle;
use crate::narrative::Billing;
use crate::ship::{Body, Guard, Pool, Shield, ShipId, Wound};
use crate::weapons::{Assailant, HitRules};
use crate::{Content, Level, TICK, count_down};

/// Past this much cloak, nothing locks on to a ship.
const HIDDEN: f32 = 0.6;

/// An enemy as a system's layout plans it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub kind: Key<EnemyDef>,
    pub rank: Rank,
    pub cluster: usize,
    pub position: Vec2,
    pub traits: Vec<Key<TraitDef>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The layout's enemy of this index. Only these pay, and only these stand before a clear.
    Layout(usize),
    LaunchedBy(ShipId),
    /// It answers the find of this index.
    Ambush(usize),
    /// It belongs to a story's fight.
    Story,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ailments {
    pub stunned_for: f32,
    pub chilled_for: f32,
    /// Burn damage still to come.
    pub fire: f32,
}

impl Ailments {
    /// Runs them down by a tick. Returns the fire's damage in it, if there is a fire.
    pub(crate) fn tick(&mut self, rules: &HitRules) -> Option<f32> {
        count_down(&mut self.stunned_for);
        count_down(&mut self.chilled_for);
        let fire = Some(self.fire).filter(|fire| *fire > 0.0)?;
        // The last point burns at once, or a fire would never go out.
        let burnt = if fire < 1.0 { fire } else { fire * (rules.burn_rate * TICK).min(1.0) };
        self.fire -= burnt;
        Some(burnt)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub id: ShipId,
    pub origin: Origin,
    pub spawn: Spawn,
    pub body: Body,
    pub hull: Pool,
    pub shield: Shield,
    /// The damage that a `hit` of 1 stands for.
    pub power: f32,
    pub speed: f32,
    /// How fast its rests between attacks pass.
    pub readiness: f32,
    pub awake: bool,
    pub phase: usize,
    pub routine: Routine,
    /// The way that it circles: 1 or -1.
    pub circling: f32,
    /// The push of its engines in world directions, up to length 1, or 2 in a charge.
    pub thrust: Vec2,
    /// From 0 (plain to see) to 1.
    pub cloak: f32,
    pub blink_in: f32,
    pub sees_player: bool,
    /// The repairs that it has given, in Normals' healths.
    #[serde(default)]
    pub repairs_given: f32,
    pub ailments: Ailments,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub billing: Option<Box<Billing>>,
}

impl Enemy {
    pub fn new(
        content: &Content,
        level: Level,
        might: Might,
        id: ShipId,
        origin: Origin,
        spawn: Spawn,
    ) -> Self {
        let (threat, kind) = (&content.threat, &content.enemies[spawn.kind]);
        let rank = threat.ranks.of(spawn.rank);
        let health = threat.health.at(level) * rank.health * kind.health * might.health;
        let cooldown = threat.cooldown.at(level);
        let mut enemy = Self {
            id,
            origin,
            body: Body::at_rest(
                spawn.position,
                Vec2::from_angle(id.0 as f32),
                kind.radius * rank.size,
            ),
            spawn,
            hull: Pool::full((health * (1.0 - rank.shield_share)).max(1.0)),
            shield: Shield::full(health * rank.shield_share),
            power: threat.damage.at(level) * rank.damage * might.damage * cooldown,
            speed: kind.speed * threat.speed.at(level) * might.speed,
            readiness: 1.0 / cooldown,
            awake: false,
            phase: 0,
            routine: Routine::default(),
            circling: if id.0.is_multiple_of(2) { 1.0 } else { -1.0 },
            thrust: Vec2::ZERO,
            cloak: 0.0,
            blink_in: 0.0,
            sees_player: false,
            repairs_given: 0.0,
            ailments: Ailments::default(),
            billing: None,
        };
        enemy.speed *= enemy.trait_factor(content, |effect| match effect {
            TraitEffect::Swift(factor) => Some(factor),
            _ => None,
        });
        enemy
    }

    pub fn rank(&self) -> Rank {
        self.spawn.rank
    }

    pub fn is_dead(&self) -> bool {
        self.hull.is_empty()
    }

    pub fn is_visible(&self) -> bool {
        self.cloak < HIDDEN
    }

    pub fn is_stunned(&self) -> bool {
        self.ailments.stunned_for > 0.0
    }

    /// Whether the system counts it among the enemies left.
    pub fn bars_clear(&self) -> bool {
        matches!(self.origin, Origin::Layout(_))
    }

    pub fn current_phase<'a>(&self, content: &'a Content) -> &'a Phase {
        let phases = &content.enemies[self.spawn.kind].phases;
        &phases[self.phase.min(phases.len() - 1)]
    }

    pub fn raised_guard(&self, content: &Content) -> Option<Guard> {
        let guard = content.enemies[self.spawn.kind].guard?;
        let raised = matches!(self.routine.stage, Stage::Rest { .. }) && !self.is_stunned();
        let size = content.threat.ranks.of(self.rank()).size;
        raised.then_some(Guard { radius: guard.radius * size, ..guard })
    }

    /// Holds every place where a shot could meet it in this tick. A hit may make it blink.
    pub(crate) fn bounds(&self, content: &Content) -> Circle {
        let blinks = |effect| matches!(effect, TraitEffect::Blinking { .. });
        if self.blink_in <= 0.0 && self.trait_effects(content).any(blinks) {
            return self.body.circle().grown(f32::INFINITY);
        }
        let size = content.threat.ranks.of(self.rank()).size;
        let guard = content.enemies[self.spawn.kind].guard.map_or(0.0, |guard| guard.radius * size);
        Circle::new(self.body.position, self.body.radius.max(guard))
    }

    pub fn trait_effects(&self, content: &Content) -> impl Iterator<Item = TraitEffect> {
        self.spawn.traits.iter().map(|key| content.traits[*key].effect)
    }

    pub(super) fn trait_factor(
        &self,
        content: &Content,
        of: impl Fn(TraitEffect) -> Option<f32>,
    ) -> f32 {
        self.trait_effects(content).filter_map(of).product()
    }

    pub fn take_damage(&mut self, content: &Content, damage: f32, hull_factor: f32) -> Wound {
        let armour = self.trait_factor(content, |effect| match effect {
            TraitEffect::Armoured(factor) => Some(factor),
            _ => None,
        });
        self.shield.cover(&mut self.hull, damage, hull_factor * armour)
    }

    /// Stops the ship, and breaks off the attack that it was making.
    pub(crate) fn stun(&mut self, seconds: f32) {
        if let Some(billing) = self.billing.as_mut().filter(|billing| billing.stuns_ignored > 0) {
            billing.stuns_ignored -= 1;
            return;
        }
        self.ailments.stunned_for = self.ailments.stunned_for.max(seconds);
        self.routine.break_off();
    }

    pub(super) fn assailant(&self, content: &Content) -> Assailant {
        let siphon = self.trait_effects(content).map(|effect| match effect {
            TraitEffect::Siphoning(share) => share,
            _ => 0.0,
        });
        let culprit = Culprit::Enemy { kind: self.spawn.kind, rank: self.rank() };
        Assailant { culprit, siphon: siphon.sum() }
    }
}
