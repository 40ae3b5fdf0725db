//! How a wingman fights. It flies in formation, circles what is awake near the player, and takes
//! the shots that cross it. One that loses its hull is away for a while, and comes back.

use glam::Vec2;

use super::LineKind;
use super::director::Director;
use super::news::News;
use crate::content::Key;
use crate::geometry::{Circle, direction, intercept, rotated, turned, within_arc};
use crate::powers::{Bonuses, Stat};
use crate::ship::Body;
use crate::weapons::{Shot, Side, WeaponDef};
use crate::{Event, TICK, count_down, factor};

/// How fast its velocity closes on the wanted one, each second.
const GRIP: f32 = 4.0;
const TURN_DEGREES: f32 = 540.0;
/// It fires once its nose is within this arc of the mark.
const AIM_DEGREES: f32 = 25.0;
/// It circles its target at this share of its range.
const ORBIT: f32 = 0.65;
/// Left this many leashes behind, as behind a wall or a cruising ship, it blinks to its place.
const STRAYED: f32 = 2.0;

impl Director<'_> {
    pub(super) fn fly_wingmen(&mut self, news: &mut News) {
        for index in 0..self.run.wingmen.len() {
            let wingman = &mut self.run.wingmen[index];
            if wingman.is_away() {
                count_down(&mut wingman.away_for);
                if !wingman.is_away() {
                    let person = std::mem::take(&mut wingman.person);
                    self.run.wingmen[index] = self.whole_wingman(person, index);
                    self.game
                        .events
                        .push(Event::Summoned { at: self.run.wingmen[index].body.position });
                }
            } else if wingman.is_disabled() {
                count_down(&mut wingman.disabled_for);
                (wingman.body.velocity, wingman.thrust) = (Vec2::ZERO, Vec2::ZERO);
            } else {
                self.fight_on(index);
                self.take_hits(index, news);
            }
        }
    }

    fn fight_on(&mut self, index: usize) {
        let (content, person) = (self.content, &self.run.wingmen[index].person);
        let companion = self.script.person(person).and_then(|person| person.companion.as_ref());
        let own = companion.and_then(|role| content.weapons.find(role.weapon.as_ref()?));
        let weapon = own.unwrap_or(content.narrative.wingman.weapon);
        let mut bonuses = Bonuses::default();
        self.run.burdens(self.script, person).for_each(|(stat, value)| bonuses[stat] += value);

        let target = self.target_for(&self.run.wingmen[index].body);
        self.steer(index, target, &content.weapons[weapon], factor(bonuses[Stat::SpeedPct]));
        count_down(&mut self.run.wingmen[index].cooldown);
        target.into_iter().for_each(|target| self.fire(index, target, weapon, &bonuses));
    }

    /// The nearest of what is awake within the leash.
    fn target_for(&self, wingman: &Body) -> Option<Body> {
        let state = &self.game.state;
        let leash = Circle::new(state.player.body.position, self.content.narrative.wingman.leash);
        let ships = state.system.enemies.iter().filter(|enemy| enemy.awake && enemy.is_visible());
        let distance = |body: &Body| body.position.distance_squared(wingman.position);
        let creatures = state.system.creatures.iter().filter(|one| one.awake && one.is_target());
        let foes = ships.map(|enemy| enemy.body).chain(creatures.map(|creature| creature.body));
        let near = foes.filter(|body| leash.contains(body.position));
        near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn steer(&mut self, index: usize, target: Option<Body>, weapon: &WeaponDef, haste: f32) {
        let (rules, station) = (&self.content.narrative.wingman, self.station(index));
        let (state, wingman) = (&self.game.state, &mut self.run.wingmen[index]);
        let (ship, body, rocks) =
            (&state.player.body, &mut wingman.body, &state.system.layout.rocks);
        let top_speed =
            (self.game.stats().speed.max(ship.velocity.length()) * rules.speed * haste).max(1.0);
        let wanted = match target {
            Some(target) => {
                let side = if index.is_multiple_of(2) { 0.5 } else { -0.5 };
                let ahead = rotated(direction(target.position, body.position), side);
                let orbit = target.radius + weapon.range.min(rules.leash) * ORBIT;
                (target.position + ahead * orbit - body.position) * 2.0
            }
            None => ship.velocity + (station - body.position) * 2.0,
        };
        let wanted = rocks.steer_round(body, wanted.clamp_length_max(top_speed), rules.spacing);
        body.velocity = body.velocity.lerp(wanted, GRIP * TICK);
        body.position += body.velocity * TICK;
        rocks.keep_out(body, body.radius);
        body.slide_out_of(ship.circle().grown(body.radius));

        let cruising =
            if wanted.length() > rules.spacing { wanted.normalize() } else { ship.heading };
        let facing = target.map_or(cruising, |target| direction(body.position, target.position));
        body.heading = turned(body.heading, facing, TURN_DEGREES.to_radians() * TICK);
        wingman.thrust = wanted / top_speed;
        wingman.hull = (wingman.hull + rules.mending * TICK).min(1.0);
        if body.position.distance(ship.position) > STRAYED * rules.leash {
            body.position = station;
        }
    }

    fn fire(&mut self, index: usize, target: Body, key: Key<WeaponDef>, bonuses: &Bonuses) {
        let (content, level) = (self.content, self.game.level());
        let (weapon, wingman) = (&content.weapons[key], &mut self.run.wingmen[index]);
        let (body, system) = (wingman.body, &mut self.game.state.system);
        let ready = wingman.cooldown <= 0.0
            && target.circle().gap_to(body.position) < weapon.range
            && within_arc(body.heading, AIM_DEGREES, direction(body.position, target.position))
            && system.layout.rocks.is_clear(body.position, target.position);
        if !ready {
            return;
        }
        wingman.cooldown = 1.0 / (weapon.rate * factor(bonuses[Stat::FireRatePct]).max(0.1));
        let power = content.loot.power.at(level).middle() * factor(bonuses[Stat::DamagePct]);
        let damage = power * content.narrative.wingman.damage / weapon.rate;
        let muzzle = body.position + body.heading * body.radius;
        let lead = |speed| intercept(muzzle, target.position, target.velocity, speed);
        let course = direction(muzzle, weapon.speed().map_or(target.position, lead));
        system.launch(Shot::new(content, key, Side::Fragment, muzzle, course, damage));
        self.game.events.push(match weapon.speed() {
            Some(_) => Event::WingmanFired { weapon: key, muzzle, course },
            None => Event::Arc { from: muzzle, to: target.position },
        });
    }

    fn take_hits(&mut self, index: usize, news: &mut News) {
        let (rules, wingman, world) =
            (&self.content.narrative, &mut self.run.wingmen[index], self.game.world());
        let capacity = (world.stats.hull + world.stats.shield) * rules.wingman.hull;
        let outline = wingman.body.circle();
        // A minefield is the player's to cross, and is not swept for them.
        world.system.shots.retain(|shot| {
            let flies = shot.is_hostile() && shot.velocity != Vec2::ZERO;
            let hits = flies && outline.entry(shot.position, shot.velocity * TICK).is_some();
            if hits {
                wingman.hull -= shot.damage / capacity;
                world.events.push(Event::ShotStopped {
                    at: shot.position,
                    course: shot.course(),
                    guarded: true,
                });
            }
            !hits
        });
        if wingman.hull > 0.0 {
            return;
        }
        if world.player.stasis.is_some() {
            (wingman.hull, wingman.disabled_for) = (rules.revived_hull, rules.disabled_seconds);
            news.moment.felled.push(wingman.person.clone());
        } else {
            (wingman.hull, wingman.away_for) = (0.0, rules.wingman.away_seconds);
            world.events.push(Event::Summoned { at: outline.centre });
            let person = wingman.person.clone();
            self.note_member(LineKind::Withdrew, &person);
        }
    }
}
