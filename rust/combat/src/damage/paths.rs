//! The shots that nothing stops: lobs, blades that return or orbit, and fields. Guards and rocks
//! give no cover from them.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::{Circle, direction, rotated};

use super::flight::hit_of;
use super::{Combat, Hit};
use crate::content::{Field, Path, WeaponDef};
use crate::fight::{RETURN_SECONDS, Shot};

/// How fast a blade moves out to its orbit, in pixels a second.
const UNFOLDING: f32 = 700.0;

impl Combat<'_> {
    /// Moves a shot, which has been aged, for `seconds`.
    pub(super) fn fly_over(&mut self, shot: &mut Shot, weapon: &WeaponDef, seconds: f32) {
        let from = shot.position;
        let home = self.fight.ships.owner(&shot.owner).map(|ship| self.fight.ships[ship].body);
        match (weapon.path(), home) {
            (Path::Return, Some(home)) if shot.seconds_left < RETURN_SECONDS => {
                shot.turn_towards(home.position, 180.0);
                if home
                    .circle()
                    .grown(weapon.girth())
                    .entry(shot.position, shot.velocity * TICK)
                    .is_some()
                {
                    shot.seconds_left = 0.0;
                }
            }
            (Path::Orbit { .. }, Some(home)) => orbit(shot, weapon, home.position),
            (Path::Orbit { .. }, None) => shot.seconds_left = 0.0,
            _ => {}
        }
        shot.position += shot.velocity * seconds;
        match (weapon.field, weapon.path()) {
            (Some(field), _) => self.pulse(shot, field),
            (None, Path::Return | Path::Orbit { .. }) => self.cut(shot, weapon, from),
            (None, Path::Lob | Path::Straight) => {}
        }
        if shot.is_spent() {
            self.detonate(shot, weapon, hit_of(shot), None);
        }
    }

    /// Hits what the shot has come into since it was at `from`. It needs no memory of whom it has
    /// cut, as it must leave a target before it can come into it again.
    fn cut(&mut self, shot: &Shot, weapon: &WeaponDef, from: Vec2) {
        let (edge, is_new) = (Circle::new(shot.position, weapon.girth()), shot.age <= TICK);
        self.each_caught(shot.owner.team, edge, |combat, target, at, _| {
            let body = combat.fight.victim(target).body;
            let before = Circle::new(at - body.velocity * TICK, body.radius + edge.radius);
            if is_new || !before.contains(from) {
                combat.land(target, hit_of(shot));
            }
        });
    }

    /// The first pulse comes at once.
    fn pulse(&mut self, shot: &Shot, field: Field) {
        let pulses = |age: f32| ((age - TICK / 2.0) * field.rate).floor();
        if pulses(shot.age) == pulses(shot.age - TICK) {
            return;
        }
        let area = Circle::new(shot.position, field.radius * shot.area);
        self.each_caught(shot.owner.team, area, |combat, target, at, course| {
            combat.land(target, Hit { kind: field.kind, at, course, ..hit_of(shot) });
            if field.pull > 0.0 {
                combat.fight.shove(target, -course * field.pull);
            }
        });
    }
}

/// Gives a blade the velocity that takes it to its next place round `centre`.
fn orbit(shot: &mut Shot, weapon: &WeaponDef, centre: Vec2) {
    let widest = (weapon.range * shot.area).max(1.0);
    let radius = (shot.origin.distance(shot.position) + UNFOLDING * TICK).min(widest);
    let outward =
        if shot.age <= TICK { shot.course() } else { direction(shot.origin, shot.position) };
    let turn = weapon.speed().unwrap_or_default() * TICK / widest;
    // It is carried along first, so that a ship's jump is no speed of its own.
    shot.position += centre - std::mem::replace(&mut shot.origin, centre);
    shot.velocity = (centre + rotated(outward, turn) * radius - shot.position) / TICK;
}
