//! Carries out effects, for abilities, power-ups and reactions alike.

use arrayvec::ArrayVec;
use glam::Vec2;
use suns_base::content::{Id, Key};
use suns_base::factor;
use suns_base::geometry::{Circle, direction, fan};

use super::{Combat, Firing, Hit, Occasion};
use crate::content::{
    Boosts, Delivery, Effect, Guard, HitKind, Manoeuvre, Moment, Powers, Stat, WeaponDef,
};
use crate::event::{Events, FightEvent};
use crate::fight::{ShipIndex, Shot, Target};
use crate::ship::{Ability, GunSpec, Owner, Ship, ShipId, Source, Status, StatusRule};
use crate::space::Body;

const LONGEST_CHAIN: usize = 16;

impl Combat<'_> {
    /// Uses the ability in a module slot. The caller has checked that it is ready and paid for.
    pub fn use_ability(&mut self, index: ShipIndex, slot: usize) {
        let ship = &mut self.fight.ships[index];
        let (Some(Some(ability)), at) =
            (ship.loadout.abilities.get(slot).copied(), ship.body.position)
        else {
            return;
        };
        ship.vitals.energy.pay(ability.energy);
        ship.abilities.start(ability.id, ability.cooldown);
        self.events.announce(FightEvent::AbilityUsed { ship: ship.id, ability: ability.id });
        self.apply_effect(index, &ability.effect, ability.roll, at);
        self.notify(index, Moment::Ability, at);
    }

    /// Makes the ship's manoeuvre. The caller has checked that it is ready.
    pub fn manoeuvre(&mut self, index: ShipIndex) {
        let ship = &mut self.fight.ships[index];
        let (Some(cooldown), at) = (ship.loadout.manoeuvre, ship.body.position) else { return };
        ship.abilities.start(Id::new(Manoeuvre::ID), cooldown);
        self.events.announce(FightEvent::Manoeuvred { ship: ship.id, at });
        self.notify(index, Moment::Manoeuvre, at);
    }

    /// Has `ship` carry out an effect at `at`. `roll` is where in its ranges the effect lies.
    pub fn apply_effect(&mut self, ship: ShipIndex, effect: &Effect, roll: f32, at: Vec2) {
        self.perform(effect, roll, None, &Occasion::of(&self.fight.ships, ship, at));
    }

    pub(super) fn perform(
        &mut self,
        effect: &Effect,
        roll: f32,
        giver: Option<Id>,
        occasion: &Occasion<'_>,
    ) {
        let Hit { source: Source { owner, .. }, damage, plain, at, course, .. } = occasion.hit;
        let target = occasion.target();
        let loadout = occasion.ship.map(|ship| &self.fight.ships[ship].loadout);
        let power = loadout.map_or(plain, |loadout| loadout.power);
        let area = loadout.map_or(1.0, |loadout| factor(loadout.bonus(Stat::AreaPct)));
        let launched = |share, damage| {
            let owner = Owner { slot: None, ..owner.descendant(share) };
            Hit::new(owner, HitKind::Bolt, damage, at, course)
        };
        match *effect {
            Effect::Emp { radius, seconds } => {
                self.emp(Circle::new(at, radius), seconds.at(roll), owner)
            }
            Effect::Nova { radius, hit } => {
                self.blast(Circle::new(at, radius * area), launched(1.0, hit * power), None, giver)
            }
            Effect::Blast { radius, share } => self.blast(
                Circle::new(at, radius * area),
                launched(share, plain * share),
                None,
                giver,
            ),
            Effect::Strike { kind, hit } => {
                if let Some(target) = target {
                    self.strike_again(target, Hit { kind, ..launched(1.0, hit * power) });
                }
            }
            Effect::Shove { radius, speed } => {
                let area = Circle::new(at, radius * area);
                if owner.team.is_enemy() {
                    self.events.announce(FightEvent::Shoved { area, inward: speed < 0.0 });
                }
                self.each_caught(owner.team, area, |combat, target, _, outward| {
                    combat.fight.shove(target, outward * speed)
                });
            }
            Effect::Consume { status } => {
                if let Some(target) = target {
                    self.fight.end_status(target, status.as_str());
                }
            }
            Effect::Volley { weapon, count, hit } => {
                let course =
                    occasion.ship.map_or(course, |ship| self.fight.ships[ship].body.heading);
                let hit = Hit { course, ..launched(1.0, hit * power) };
                self.scatter(weapon, hit, count, 360.0, None);
            }
            Effect::Burst { weapon, count, arc_degrees, share } => {
                self.scatter(weapon, launched(share, plain * share), count, arc_degrees, target)
            }
            Effect::Chain { leaps, range, share } => self.chain(occasion, leaps, range, share),
            Effect::Afflict(status) => {
                if let Some(target) = target {
                    self.fight.afflict(target, Status::of(&status, damage, owner.ship));
                }
            }
            Effect::Spread { status, radius } => {
                self.spread(occasion, status, Circle::new(at, radius))
            }
            Effect::Siphon { share } => {
                if let Some(Target::Ship(victim)) = target {
                    self.fight.ships[victim].vitals.energy.charge.drain(damage * share);
                }
            }
            _ => {
                if let Some(ship) = occasion.ship {
                    self.perform_on(ship, effect, roll, &occasion.hit);
                }
            }
        }
    }

    /// The effects that a ship has on itself, or needs to be there for.
    fn perform_on(&mut self, index: ShipIndex, effect: &Effect, roll: f32, hit: &Hit) {
        let ship = &mut self.fight.ships[index];
        let lasting = |rule, bonuses| Status {
            bonuses,
            ..Status::new(effect.id(), effect.seconds(roll), rule)
        };
        match *effect {
            Effect::Dash { speed, .. } => {
                let drift = ship.body.velocity.normalize_or(ship.body.heading);
                let course = ship.controls.thrust.try_normalize().unwrap_or(drift);
                let dash = StatusRule::Dash(course * ship.loadout.speed * speed);
                ship.take_status(lasting(Some(dash), Boosts::default()));
            }
            Effect::Barrier { radius, arc_degrees, .. } => {
                let barrier = StatusRule::Barrier(Guard { radius, arc_degrees });
                ship.take_status(lasting(Some(barrier), Boosts::default()));
            }
            Effect::Overclock { fire_rate, drain, recharge, .. } => {
                let boosts = Boosts::from_factors([
                    (Stat::FireRatePct, fire_rate),
                    (Stat::EnergyCostPct, drain),
                    (Stat::EnergyRegenPct, recharge),
                    (Stat::ShieldRegenPct, 0.0),
                ]);
                ship.take_status(lasting(Some(StatusRule::QuickUnlock), boosts));
            }
            Effect::Frenzy { fire_rate, speed, .. } => {
                let boosts =
                    Boosts::from_factors([(Stat::FireRatePct, fire_rate), (Stat::SpeedPct, speed)]);
                ship.take_status(lasting(None, boosts));
            }
            Effect::Sprint { speed, .. } => {
                ship.take_status(lasting(None, Boosts::from_factors([(Stat::SpeedPct, speed)])))
            }
            Effect::Boost(status) => ship.take_status(Status::of(&status, hit.damage, None)),
            // A shot may land after its ship has been destroyed.
            Effect::Repair { .. } if ship.destroyed => {}
            Effect::Repair { share } => {
                ship.vitals.hull.restore_share(share.at(roll));
                self.events
                    .announce(FightEvent::Repaired { ship: ship.id, at: ship.body.position });
            }
            Effect::RestoreEnergy { share } => ship.vitals.energy.charge.restore_share(share),
            Effect::RestoreShield { share } => ship.vitals.shield.charge.restore_share(share),
            Effect::Leech { share } => ship.vitals.shield.charge.restore(hit.damage * share),
            Effect::Hasten { seconds } => hasten_abilities(ship, seconds, self.events),
            Effect::Blink { distance } => self.blink(index, distance),
            Effect::Teleport { distance } => {
                let course = ship.controls.thrust.normalize_or(ship.aim());
                self.jump(index, course * distance);
            }
            Effect::Recall(status) => self.recall(index, Status::of(&status, hit.damage, None)),
            Effect::Fire { weapon, count, arc_degrees } => {
                let damage = ship.loadout.power * self.content.weapons[weapon].hit;
                let spec = GunSpec::launched(self.content, weapon, damage, &ship.loadout.powers);
                let owner = Owner { slot: None, ..hit.source.owner.descendant(1.0) };
                let firing = Firing::new(&self.fight.ships, index, owner, &spec);
                self.fire_volley(firing, count, arc_degrees, 0.0);
            }
            Effect::Emp { .. }
            | Effect::Nova { .. }
            | Effect::Blast { .. }
            | Effect::Strike { .. }
            | Effect::Shove { .. }
            | Effect::Consume { .. }
            | Effect::Volley { .. }
            | Effect::Burst { .. }
            | Effect::Chain { .. }
            | Effect::Afflict(_)
            | Effect::Spread { .. }
            | Effect::Siphon { .. } => unreachable!("it needs no ship"),
        }
    }

    pub(crate) fn blink(&mut self, index: ShipIndex, distance: f32) {
        let Body { position: from, heading, .. } = self.fight.ships[index].body;
        let mark = self.fight.ships.mark_for(index.team, from);
        let inward = mark.map_or(heading, |mark| direction(from, mark.position));
        // Along a chord, or one jump after another would carry it out of its own range.
        let lean =
            mark.map_or(0.0, |mark| (distance / 2.0 / from.distance(mark.position)).min(0.7));
        let sideways = inward.perp() * self.dice.sign() * (1.0 - lean * lean).sqrt();
        self.jump(index, (sideways + inward * lean) * distance);
    }

    fn jump(&mut self, index: ShipIndex, by: Vec2) {
        let from = self.fight.ships[index].body.position;
        let to = (from + by).clamp_length_max(self.terrain.radius);
        self.fight.ships[index].body.position = to;
        self.events.announce(FightEvent::Blinked { from, to });
    }

    /// Lightning is seen to come from its ship.
    fn strike_again(&mut self, target: Target, hit: Hit) {
        let ships = &self.fight.ships;
        if let (HitKind::Arc, Some(ship)) = (hit.kind, ships.owner(&hit.source.owner)) {
            self.events.announce(FightEvent::Arc { from: ships[ship].body.position, to: hit.at });
        }
        self.land(target, hit);
    }

    /// Launches shots or drones that each deal `hit`. Shots ignore the target that they have `passed`.
    fn scatter(
        &mut self,
        weapon: Key<WeaponDef>,
        hit: Hit,
        count: u8,
        arc_degrees: f32,
        passed: Option<Target>,
    ) {
        let (owner, content, none) = (hit.source.owner, self.content, Powers::default());
        let ship = self.fight.ships.owner(&owner);
        let powers = ship.map_or(&none, |ship| &self.fight.ships[ship].loadout.powers);
        let spec = GunSpec::launched(content, weapon, hit.damage, powers);
        let passed = passed.map(|target| self.fight.victim(target).id);
        for course in fan(hit.course, count.saturating_mul(spec.copies), arc_degrees) {
            if let (Delivery::Deploy(drones), Some(ship)) = (content.weapons[weapon].delivery, ship)
            {
                self.deploy(Firing { ship, owner, spec: &spec, muzzle: hit.at, course }, &drones);
            } else {
                let shot = Shot::new(content, weapon, owner, hit.at, course, spec.damage);
                let shot = shot.fired_by(&content.weapons[weapon], &spec, spec.range);
                self.fight.launch(Shot { passed, ..shot });
            }
        }
    }

    fn chain(&mut self, occasion: &Occasion<'_>, leaps: u8, range: f32, share: f32) {
        let mut hit = Hit { kind: HitKind::Arc, damage: occasion.hit.plain, ..occasion.hit };
        hit.source.owner = hit.source.owner.descendant(share);
        let mut struck = ArrayVec::<ShipId, { LONGEST_CHAIN + 1 }>::new();
        struck.extend(occasion.target().map(|first| self.fight.victim(first).id));
        for _ in 0..usize::from(leaps).min(LONGEST_CHAIN) {
            let Some(next) = self.leap(&mut hit, share, range, &struck) else { break };
            struck.push(next);
        }
    }

    fn spread(&mut self, occasion: &Occasion<'_>, name: Id, area: Circle) {
        let carrier = occasion.situation(self.content, self.fight).target;
        let Some(&status) = carrier.and_then(|(_, statuses, _)| statuses.get(name.as_str())) else {
            return;
        };
        for target in self.fight.harmed_by(occasion.hit.source.owner.team) {
            if self.fight.is_caught(target, area) && Some(target) != occasion.target() {
                // A fire is matched and not added, or two ships could feed each other's for ever.
                let own = self.fight.victim(target).statuses.get(name.as_str());
                let own = own.map_or(0.0, |own| own.burn);
                self.fight.afflict(target, Status { burn: (status.burn - own).max(0.0), ..status });
                self.fight.raise_alarm(target, self.dice);
            }
        }
    }

    fn emp(&mut self, wave: Circle, seconds: f32, by: Owner) {
        self.events.announce(FightEvent::Emp { wave });
        let stun = Status::stun(seconds);
        for target in self.fight.harmed_by(by.team) {
            if !self.fight.is_caught(target, wave) {
                continue;
            }
            self.fight.afflict(target, stun);
            if let Target::Ship(index) = target
                && self.fight.ships[index].vitals.shield.strip()
            {
                let Ship { id, body, .. } = self.fight.ships[index];
                self.events.announce(FightEvent::ShieldBroken { ship: id });
                let mut occasion = Occasion::of(&self.fight.ships, index, body.position);
                occasion.hit.source.owner.depth = by.depth.saturating_add(1);
                self.react(Moment::ShieldBreak, &occasion);
            }
            self.fight.raise_alarm(target, self.dice);
        }
    }
}

/// Takes `seconds` off the cooldown of each of its abilities.
pub(crate) fn hasten_abilities(ship: &mut Ship, seconds: f32, events: &mut dyn Events) {
    ship.abilities.advance(seconds, |id| {
        let fitted = |ability: &Option<Ability>| ability.is_some_and(|one| one.id == id);
        if let Some(slot) = ship.loadout.abilities.iter().position(fitted) {
            events.announce(FightEvent::AbilityReady { ship: ship.id, slot });
        }
    });
}
