//! The one path of damage. A bolt, a beam, a blast, a bite, a hazard and a fire all land here, so
//! bonuses, shields, reactions, credit for a kill and the score are each worked out once.

use glam::Vec2;
use suns_base::content::Id;
use suns_base::factor;
use suns_base::geometry::{Circle, direction};

use super::{Combat, Occasion, Other};
use crate::content::{HitKind, Moment, Stat};
use crate::event::FightEvent;
use crate::fight::{Contact, DamageSource, ShipIndex, Target, Victim};

use crate::ship::{Culprit, Helm, Manual, Owner, ShipId, Source, StatusRule, Team, Vitals, Wound};

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub source: Source,
    pub kind: HitKind,
    pub damage: f32,
    /// Its damage before the bonuses of its landing. A further hit that is a share of it takes its
    /// share of this, since that hit will gain those bonuses itself.
    pub plain: f32,
    /// Where it set out from.
    pub origin: Vec2,
    pub at: Vec2,
    pub course: Vec2,
}

impl Hit {
    /// One that begins where it lands.
    pub fn new(
        source: impl Into<Source>,
        kind: HitKind,
        damage: f32,
        at: Vec2,
        course: Vec2,
    ) -> Self {
        Self { source: source.into(), kind, damage, plain: damage, origin: at, at, course }
    }
}

impl Combat<'_> {
    pub fn land(&mut self, target: Target, mut hit: Hit) {
        if !self.is_exposed(target, hit.kind) {
            return;
        }
        self.hits_landed = self.hits_landed.saturating_add(1);
        let attacker = self.fight.ships.owner(&hit.source.owner);
        hit.plain = hit.damage;
        let is_critical = hit.kind.is_attack() && self.add_bonuses(attacker, target, &mut hit);
        let wound = self.wound(target, &hit, is_critical);
        self.keep_score(attacker, target, &hit, wound);
        if let Target::Ship(victim) = target {
            self.answer(victim, attacker, &hit, wound);
        }
        if !matches!(hit.kind, HitKind::Burn | HitKind::Hazard) {
            self.fight.raise_alarm(target, self.dice);
        }
        if hit.kind.is_attack() {
            let occasion = Occasion { ship: attacker, hit, other: Other::Alive(target) };
            self.react(Moment::Hit, &occasion);
            if is_critical {
                self.react(Moment::Crit, &occasion);
            }
        }
    }

    /// Hurts all in `area` that the hit's team harms, but `spared`. Guards and rocks give no cover.
    pub(super) fn blast(
        &mut self,
        area: Circle,
        hit: Hit,
        spared: Option<ShipId>,
        giver: Option<Id>,
    ) {
        let team = hit.source.owner.team;
        self.events.announce(FightEvent::Blast { area, hostile: team != Team::Friendly, giver });
        self.each_caught(team, area, |combat, target, at, course| {
            if Some(combat.fight.victim(target).id) != spared {
                combat.land(target, Hit { kind: HitKind::Blast, at, course, ..hit });
            }
        });
    }

    /// Acts on all in `area` that `team` harms, each with its place and the way out to it.
    pub(crate) fn each_caught(
        &mut self,
        team: Team,
        area: Circle,
        mut act: impl FnMut(&mut Self, Target, Vec2, Vec2),
    ) {
        for target in self.fight.harmed_by(team) {
            if self.fight.is_caught(target, area) {
                let at = self.fight.victim(target).body.position;
                act(self, target, at, direction(area.centre, at));
            }
        }
    }

    /// Has a share of `hit` leap on to the nearest target in `range` that has not been `struck`.
    pub(super) fn leap(
        &mut self,
        hit: &mut Hit,
        share: f32,
        range: f32,
        struck: &[ShipId],
    ) -> Option<ShipId> {
        let (next, at) = self.fight.leap_from(hit.source.owner.team, hit.at, range, struck)?;
        self.events.announce(FightEvent::Arc { from: hit.at, to: at });
        (hit.at, hit.course) = (at, direction(hit.at, at));
        self.land(next, Hit { damage: hit.damage * share, ..*hit });
        Some(self.fight.victim(next).id)
    }

    /// Damage from nowhere, as a scene's script deals it. A kill is credited to the ship `by`.
    pub fn harm(&mut self, target: Target, damage: f32, by: Option<ShipIndex>) {
        let by = by.filter(|ship| ship.team != target.team());
        let owner = by.map(|ship| self.fight.ships[ship].as_owner(None));
        let owner = owner.unwrap_or(Owner::nobody(Team::Neutral, None));
        let at = self.fight.victim(target).body.position;
        self.land(target, Hit::new(owner, HitKind::Script, damage, at, Vec2::X));
    }

    /// A rock, a prop or a guard stops a shot or a beam. A guard's cluster wakes all the same.
    pub(super) fn stop_at(&mut self, contact: Contact, at: Vec2, course: Vec2) {
        let guarded = matches!(contact, Contact::Guard(_));
        self.events.announce(FightEvent::ShotStopped { at, course, guarded });
        if let Contact::Guard(ship) = contact {
            self.fight.raise_alarm(Target::Ship(ship), self.dice);
        }
    }

    /// A script's damage passes a ship's shielding, as it does a guard.
    fn is_exposed(&self, target: Target, kind: HitKind) -> bool {
        let is_shielded =
            matches!(target, Target::Ship(ship) if self.fight.ships[ship].is_shielded());
        let Victim { body, hull, statuses, .. } = self.fight.victim(target);
        let shelter = self.terrain.shelter.filter(|_| target.team() == Team::Friendly);
        !hull.is_empty()
            && (!is_shielded || kind == HitKind::Script)
            && !statuses.has_rule(StatusRule::Disable)
            && !statuses.is_phased()
            && shelter.is_none_or(|shelter| !shelter.contains(body.position))
    }

    /// Applies the bonuses that depend on when and where a hit lands. Says whether it is critical.
    fn add_bonuses(&mut self, attacker: Option<ShipIndex>, target: Target, hit: &mut Hit) -> bool {
        let occasion = Occasion { ship: attacker, hit: *hit, other: Other::Alive(target) };
        let situation = occasion.situation(self.content, self.fight);
        let (bonus, chance) = (situation.factor(Stat::DamagePct), situation.crit_chance());
        let is_critical = chance > 0.0 && self.dice.chance(chance);
        let extra =
            situation.ship.map_or(0.0, |ship| ship.loadout.bonus(Stat::CritDamagePct) / 100.0);
        hit.damage *= if is_critical {
            bonus * (self.content.hits.crit_factor + extra).max(0.0)
        } else {
            bonus
        };
        self.announce_bonuses(&occasion);
        is_critical
    }

    /// What enemies, hazards and props deal is sized for the player's ship. This is the factor that
    /// sizes it for any other side, whose health grows much faster.
    fn resizing(&self, owner: &Owner, target: Target) -> f32 {
        let tactics = &self.content.tactics;
        let seconds = match owner.culprit {
            _ if owner.team == Team::Friendly || target.team() == Team::Friendly => return 1.0,
            None => return 1.0,
            Some(Culprit::Enemy { .. }) if owner.team.is_enemy() => tactics.feud_seconds,
            Some(Culprit::Enemy { .. }) => tactics.prop_seconds,
            Some(_) => tactics.mishap_seconds,
        };
        self.fight.normal_health(self.content) / self.fight.normal_damage(self.content) / seconds
    }

    fn wound(&mut self, target: Target, hit: &Hit, critical: bool) -> Wound {
        let Hit { source, kind, damage, at, course, .. } = *hit;
        let damage = damage * self.resizing(&source.owner, target);
        let weapon =
            source.weapon.filter(|_| matches!(kind, HitKind::Bolt | HitKind::Beam | HitKind::Arc));
        let piercing = weapon.map_or(1.0, |key| self.content.weapons[key].hull_factor);
        match target {
            Target::Ship(index) => {
                let ship = &mut self.fight.ships[index];
                let plating = factor(ship.loadout.bonus(Stat::HullDamagePct)) / ship.loadout.armour;
                let to_hull = piercing * plating * ship.factor(Stat::HullDamagePct);
                let felt = factor(ship.loadout.bonus(Stat::DamageTakenPct))
                    * ship.factor(Stat::DamageTakenPct);
                let Vitals { hull, shield, .. } = &mut ship.vitals;
                let wound = shield.cover(hull, damage * ship.loadout.damage_taken * felt, to_hull);
                ship.last_hit = Some(source);
                // What a prop fires as it breaks flies on the way that it was struck.
                if let (Team::Neutral, Some(role)) = (index.team, ship.role_mut()) {
                    role.routine.aim = course;
                }
                if kind != HitKind::Burn {
                    self.events.announce(FightEvent::Hit {
                        ship: ship.id,
                        at,
                        course,
                        wound,
                        critical,
                        weapon: source.weapon,
                    });
                }
                wound
            }
            Target::Creature(index) => {
                let creature = &mut self.fight.creatures[index];
                let felt = [Stat::HullDamagePct, Stat::DamageTakenPct]
                    .map(|stat| creature.statuses.factor(stat));
                let to_hull = creature.health.drain(damage * piercing * felt[0] * felt[1]);
                // A hazard takes the credit from nobody.
                if kind != HitKind::Hazard {
                    creature.last_hit = Some(source);
                }
                if !matches!(kind, HitKind::Burn | HitKind::Hazard) {
                    creature.quiet_for = 0.0;
                }
                if !matches!(
                    kind,
                    HitKind::Burn | HitKind::Hazard | HitKind::Blast | HitKind::Field
                ) {
                    self.events.announce(FightEvent::CreatureHit { at, course });
                }
                Wound { to_shield: 0.0, to_hull, broke_shield: false }
            }
        }
    }

    fn keep_score(&mut self, attacker: Option<ShipIndex>, target: Target, hit: &Hit, wound: Wound) {
        let (ships, lost) = (&mut self.fight.ships, wound.to_shield + wound.to_hull);
        let credited = attacker.and_then(|ship| match ships[ship].escort() {
            Some(escort) => ships.index_in(ship.team, escort.leader),
            None => Some(ship),
        });
        if let Some(Helm::Manual(Manual { score, .. })) = credited.map(|ship| &mut ships[ship].helm)
        {
            (score.dealt, score.hardest) = (score.dealt + f64::from(lost), score.hardest.max(lost));
            self.fight.dealt.add(DamageSource::of_dealt(&hit.source, hit.kind), lost.into());
        }
        if let Target::Ship(victim) = target
            && let Helm::Manual(Manual { score, .. }) = &mut ships[victim].helm
        {
            score.taken += f64::from(lost);
            self.fight.taken.add(DamageSource::of_taken(&hit.source, hit.kind), lost.into());
        }
    }

    /// The reactions of the ship that has been hit.
    fn answer(&mut self, victim: ShipIndex, attacker: Option<ShipIndex>, hit: &Hit, wound: Wound) {
        let ship = &self.fight.ships[victim];
        if wound.broke_shield {
            self.events.announce(FightEvent::ShieldBroken { ship: ship.id });
        }
        if ship.loadout.powers.reactions.is_empty() {
            return;
        }
        let owner = Owner { depth: hit.source.owner.depth, ..ship.as_owner(None) };
        let hit = Hit { source: owner.into(), at: ship.body.position, course: -hit.course, ..*hit };
        let other = attacker.map_or(Other::Nobody, |ship| Other::Alive(Target::Ship(ship)));
        let occasion = Occasion { ship: Some(victim), hit, other };
        if wound.broke_shield {
            self.react(Moment::ShieldBreak, &occasion);
        }
        if hit.kind != HitKind::Burn {
            self.react(Moment::Hurt, &occasion);
        }
        if self.fight.ships[victim].is_dead() {
            self.react(Moment::LethalHit, &occasion);
        }
    }
}
