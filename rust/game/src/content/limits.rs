//! Ranges for the fields that have one of their own, most of which hold several numbers. The audit
//! checks them and the schemas state them, from this one table.

use std::ops::RangeInclusive;

use suns_base::content::{Audit, Blend, Curve, Span, bounded};
use suns_base::{MAX_LEVEL, message};
use suns_combat::space::Rocks;

use super::Content;

const MAX_ENEMIES: f32 = 200.0;
pub(super) const POSITIVE: RangeInclusive<f32> = 0.001..=bounded::LARGEST;

pub(super) struct Limit {
    pub file: &'static str,
    pub field: &'static str,
    pub allowed: RangeInclusive<f32>,
    value: fn(&Content) -> &dyn HasRange,
}

macro_rules! limits {
    ($($file:ident.$field:ident: $allowed:expr,)*) => {
        pub(super) const LIMITS: &[Limit] = &[$(Limit {
            file: concat!(stringify!($file), ".json"),
            field: stringify!($field),
            allowed: $allowed,
            value: |content| &content.$file.$field,
        },)*];
    };
}

limits! {
    campaign.last_level: 1.0..=MAX_LEVEL as f32,
    campaign.growth: POSITIVE,
    campaign.enemies: 2.0..=MAX_ENEMIES,
    campaign.elites: 0.0..=MAX_ENEMIES,
    campaign.bosses: 0.0..=MAX_ENEMIES,
    campaign.escorts: 0.0..=MAX_ENEMIES,
    campaign.modifiers: 0.0..=MAX_ENEMIES,
    campaign.finds: 0.0..=MAX_ENEMIES,
    draft.enemy_damage: POSITIVE,
    expedition.enemy_health: POSITIVE,
    expedition.enemy_damage: POSITIVE,
    draft.enemy_health: POSITIVE,
    draft.odds: 0.0..=bounded::LARGEST,
    encounters.routes: 1.0..=3.0,
    hive.chance: 0.0..=1.0,
    layout.base_radius: 1.0..=20_000.0,
    layout.radius_a_cluster: 0.0..=1000.0,
    layout.star_radius: 0.0..=1000.0,
    layout.planet_radius: 0.0..=1000.0,
    layout.planets: 0.0..=20.0,
    layout.belts: 0.0..=20.0,
    layout.belt_length: 0.0..=10_000.0,
    layout.belt_width: 0.0..=10_000.0,
    layout.belt_density: 0.0..=20.0,
    layout.rock_radius: 0.0..=Rocks::MAX_RADIUS,
    layout.least_cluster: 1.0..=MAX_ENEMIES,
    layout.largest_cluster: 1.0..=MAX_ENEMIES,
    loot.categories: 0.0..=bounded::LARGEST,
    loot.power: POSITIVE,
    loot.shield: POSITIVE,
    loot.hull: POSITIVE,
    loot.energy: POSITIVE,
    loot.addons: POSITIVE,
    pilot.par: 1.0..=MAX_LEVEL as f32,
    survival.level: 1.0..=MAX_LEVEL as f32,
    survival.pay: 0.0..=1000.0,
    swarm.elbow_room: 0.001..=100.0,
    swarm.packs: 0.0..=MAX_ENEMIES,
    swarm.pack_size: 1.0..=MAX_ENEMIES,
    threat.health: POSITIVE,
    threat.damage: POSITIVE,
    threat.speed: 0.1..=10.0,
    threat.cooldown: 0.1..=10.0,
    threat.traits: 0.0..=MAX_ENEMIES,
    threat.stragglers: 0.0..=MAX_ENEMIES,
}

pub(super) fn audit(content: &Content, audit: &mut Audit) {
    for limit in LIMITS {
        audit.in_file(limit.file);
        (limit.value)(content).check(limit.field, &limit.allowed, audit);
    }
}

pub(super) trait HasRange {
    fn check(&self, place: &str, allowed: &RangeInclusive<f32>, audit: &mut Audit);
}

impl HasRange for f32 {
    fn check(&self, place: &str, allowed: &RangeInclusive<f32>, audit: &mut Audit) {
        let (least, most, found) = (allowed.start(), allowed.end(), self);
        let cause = message!("expected {least} to {most}, found {found}", least, most, found);
        audit.require(allowed.contains(self), place, cause);
    }
}

macro_rules! limited_counts {
    ($($type:ty),*) => {$(
        impl HasRange for $type {
            fn check(&self, place: &str, allowed: &RangeInclusive<f32>, audit: &mut Audit) {
                (*self as f32).check(place, allowed, audit);
            }
        }
    )*};
}
limited_counts!(u8, u32, usize);

impl HasRange for Span {
    fn check(&self, place: &str, allowed: &RangeInclusive<f32>, audit: &mut Audit) {
        let (Self(low, high), least, most) = (self, allowed.start(), allowed.end());
        let cause = message!(
            "expected {least} <= low <= high <= {most}, found {low} and {high}",
            least,
            most,
            low,
            high
        );
        audit.require(least <= low && low <= high && high <= most, place, cause);
    }
}

impl<T: HasRange + Blend> HasRange for Curve<T> {
    fn check(&self, place: &str, allowed: &RangeInclusive<f32>, audit: &mut Audit) {
        for (level, value) in self.anchors() {
            value.check(&format!("{place}.at.{level}"), allowed, audit);
        }
    }
}

impl<K: Copy + Into<&'static str>, T: HasRange> HasRange for std::collections::BTreeMap<K, T> {
    fn check(&self, place: &str, allowed: &RangeInclusive<f32>, audit: &mut Audit) {
        for (key, value) in self {
            value.check(&format!("{place}.{}", (*key).into()), allowed, audit);
        }
    }
}
