//! What the player's damage does to an enemy. Perks that act on a hit all deal a share of it, so
//! they serve a slow heavy weapon and a fast light one equally.

use arrayvec::ArrayVec;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::target::Target;
use super::traffic::Candidates;
use super::{Shot, Side, WeaponDef};
use crate::content::{Key, bounded};
use crate::factor;
use crate::game::{Event, World};
use crate::geometry::{Circle, direction, fan};
use crate::powers::Stat;
use crate::ship::{Body, ShipId};

const LONGEST_CHAIN: usize = 16;

/// The numbers of what perks and talents add to a hit.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HitRules {
    /// The shot that splits and fans are made of.
    pub fragment: Key<WeaponDef>,
    /// Of the hit, for each fragment of a split.
    #[serde(with = "bounded::NotNegative")]
    pub split_share: f32,
    /// The width of a split's burst.
    #[serde(with = "bounded::NotNegative")]
    pub split_degrees: f32,
    /// Of the hit, for each fragment of a fan.
    #[serde(with = "bounded::NotNegative")]
    pub fan_share: f32,
    /// How wide a fan spreads.
    #[serde(with = "bounded::NotNegative")]
    pub fan_degrees: f32,
    /// Of the hit, for each leap of lightning.
    #[serde(with = "bounded::NotNegative")]
    pub chain_share: f32,
    /// Of the hit, after a ricochet.
    #[serde(with = "bounded::NotNegative")]
    pub ricochet_share: f32,
    /// How far a chain or a ricochet reaches for its next ship.
    #[serde(with = "bounded::NotNegative")]
    pub leap_range: f32,
    /// The share of its remaining fire that a ship takes each second.
    #[serde(with = "bounded::Positive")]
    pub burn_rate: f32,
    /// How long a chill lasts.
    #[serde(with = "bounded::NotNegative")]
    pub chill_seconds: f32,
    /// The factor on a critical hit.
    #[serde(with = "bounded::Positive")]
    pub crit_factor: f32,
    /// The share of hull below which a ship is near death.
    #[serde(with = "bounded::Share")]
    pub execute_below: f32,
    /// A hit from nearer than this is up close.
    #[serde(with = "bounded::NotNegative")]
    pub point_blank_within: f32,
    /// A hit from further than this is from afar.
    #[serde(with = "bounded::NotNegative")]
    pub longshot_beyond: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub damage: f32,
    pub hull_factor: f32,
    pub origin: Vec2,
    pub at: Vec2,
    pub course: Vec2,
    /// It may split and chain.
    pub cascades: bool,
}

impl Hit {
    pub fn direct(weapon: &WeaponDef, damage: f32, origin: Vec2, at: Vec2, course: Vec2) -> Self {
        Self { damage, hull_factor: weapon.hull_factor, origin, at, course, cascades: true }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Contact {
    Enemy(Target),
    /// The guard arc of that ship.
    Guard(usize),
    Rock(Circle),
}

impl World<'_> {
    /// What one of the player's shots meets first along `path`, and at which share of it.
    pub(super) fn first_contact(
        &self,
        near: Candidates,
        from: Vec2,
        path: Vec2,
        girth: f32,
        passed: Option<ShipId>,
    ) -> Option<(f32, Contact)> {
        let rock = self.system.layout.rocks.cast(from, path, girth);
        let mut first = rock.map(|(share, rock)| (share, Contact::Rock(rock)));
        let mut offer = |share: Option<f32>, contact| {
            if let Some(share) = share.filter(|share| first.is_none_or(|(best, _)| *share < best)) {
                first = Some((share, contact));
            }
        };
        // A piercing shot can meet its next target before it is out of the one before last.
        let left_behind = |centre: Vec2| passed.is_some() && (centre - from).dot(path) < 0.0;
        for index in near.places(self.system.enemies.len()) {
            let enemy = &self.system.enemies[index];
            if Some(enemy.id) == passed || left_behind(enemy.body.position) || enemy.is_dead() {
                continue;
            }
            if let Some(guard) = enemy.raised_guard(self.content) {
                offer(guard.entry(&enemy.body, from, path), Contact::Guard(index));
            }
            let entry = enemy.body.circle().grown(girth).entry(from, path);
            offer(entry, Contact::Enemy(Target::Ship(index)));
        }
        self.grid.along(from, path, girth, |index, outline| {
            let entry = outline.grown(girth).entry(from, path).filter(|_| {
                let creature = self.system.creatures.get(index);
                creature.is_some_and(|creature| Some(creature.id) != passed && creature.is_target())
                    && !left_behind(outline.centre)
            });
            offer(entry, Contact::Enemy(Target::Creature(index)));
        });
        first
    }

    /// A rock or a guard stops a shot or a beam. A guard's cluster wakes all the same.
    pub(super) fn stop_at(&mut self, contact: Contact, at: Vec2, course: Vec2) {
        let guarded = matches!(contact, Contact::Guard(_));
        self.events.push(Event::ShotStopped { at, course, guarded });
        if let Contact::Guard(index) = contact {
            self.raise_alarm(index);
        }
    }

    pub(super) fn strike(&mut self, target: Target, hit: Hit) {
        let (rules, bonuses) = (&self.content.hits, &self.stats.bonuses);
        let damage = hit.damage * self.situation_factor(target, hit);
        self.wound(target, damage, hit.hull_factor, hit.at, hit.course);

        let ailments = self.system.ailments_of(target);
        ailments.fire += damage * bonuses[Stat::BurnPct] / 100.0;
        if bonuses[Stat::ChillPct] > 0.0 {
            ailments.chilled_for = rules.chill_seconds;
        }
        self.player.vitals.shield.charge.restore(damage * bonuses[Stat::LeechPct] / 100.0);
        if hit.cascades {
            self.split(target, Hit { damage, ..hit });
            self.chain(target, Hit { damage, ..hit });
        }
    }

    /// The factor from the perks and talents that depend on when and where a hit lands.
    fn situation_factor(&mut self, target: Target, hit: Hit) -> f32 {
        let (rules, bonuses) = (&self.content.hits, &self.stats.bonuses);
        let distance = hit.origin.distance(hit.at);
        let situations = [
            (Stat::ExecutePct, self.system.hull_of(target).share() < rules.execute_below),
            (Stat::PointBlankPct, distance < rules.point_blank_within),
            (Stat::LongshotPct, distance > rules.longshot_beyond),
            (Stat::PoisePct, self.player.vitals.shield.charge.is_full()),
        ];
        let applying = situations.into_iter().filter(|(_, holds)| *holds);
        let bonus = factor(applying.map(|(stat, _)| bonuses[stat]).sum());
        let crit_chance = bonuses[Stat::CritPct] / 100.0;
        let critical = crit_chance > 0.0 && self.dice.combat.chance(crit_chance);
        if critical { bonus * rules.crit_factor } else { bonus }
    }

    fn split(&mut self, target: Target, hit: Hit) {
        let rules = &self.content.hits;
        let passed = Some(self.system.id_of(target));
        for course in fan(hit.course, self.stats.bonuses[Stat::Split] as u8, rules.split_degrees) {
            let damage = hit.damage * rules.split_share;
            let shot =
                Shot::new(self.content, rules.fragment, Side::Fragment, hit.at, course, damage);
            self.system.launch(Shot { passed, ..shot });
        }
    }

    fn chain(&mut self, first: Target, hit: Hit) {
        let rules = &self.content.hits;
        let mut struck = ArrayVec::<ShipId, LONGEST_CHAIN>::new();
        let (mut target, mut from) = (first, hit.at);
        for _ in 0..(self.stats.bonuses[Stat::Chain] as usize).min(LONGEST_CHAIN) {
            struck.push(self.system.id_of(target));
            let Some(next) = self.nearest_target(from, rules.leap_range, &struck) else {
                break;
            };
            let at = self.system.position_of(next);
            self.events.push(Event::Arc { from, to: at });
            let damage = hit.damage * rules.chain_share;
            self.strike(
                next,
                Hit { damage, at, course: direction(from, at), cascades: false, ..hit },
            );
            (target, from) = (next, at);
        }
    }

    /// Hurts every enemy in `area` but `spared`. Guards and rocks give no cover from it.
    pub(crate) fn blast(&mut self, area: Circle, damage: f32, spared: Option<ShipId>) {
        self.events.push(Event::Blast { area, hostile: false });
        let catches =
            |id, body: &Body| area.grown(body.radius).contains(body.position) && Some(id) != spared;
        for index in 0..self.system.enemies.len() {
            let enemy = &self.system.enemies[index];
            let at = enemy.body.position;
            if catches(enemy.id, &enemy.body) && !enemy.is_dead() {
                self.wound(Target::Ship(index), damage, 1.0, at, direction(area.centre, at));
            }
        }
        for index in 0..self.system.creatures.len() {
            let creature = &self.system.creatures[index];
            if catches(creature.id, &creature.body) && creature.is_target() {
                self.wound_creature(index, damage);
            }
        }
    }

    /// Damage from nowhere, as a scene's script deals it.
    pub(crate) fn harm(&mut self, ship: ShipId, damage: f32) {
        match self.system.find_target(ship) {
            Some(target) => {
                self.wound(target, damage, 1.0, self.system.position_of(target), Vec2::X)
            }
            None => self.hurt_player(damage, None, self.player.body.position, Vec2::X),
        }
    }
}
