//! What a ship does by being near others: it reflects their bolts, touches them, and keeps time.

use suns_base::TICK;
use suns_base::geometry::{Circle, direction};

use crate::content::Moment;
use crate::damage::{Combat, Occasion, Other};
use crate::event::FightEvent;
use crate::fight::{Fight, ShipIndex, Shot};
use crate::ship::{GunSpec, Status};

/// Ships are kept apart, so a touch is felt across this gap.
const TOUCH_GAP: f32 = 10.0;
/// The status by which an opponent is touched only once in so many seconds.
const TOUCHED: (&str, f32) = ("touched", 0.5);

pub(super) fn feel_closeness(combat: &mut Combat<'_>) {
    for index in combat.fight.ships.indices() {
        let ship = &combat.fight.ships[index];
        if !ship.awake || ship.is_dead() || ship.docked {
            continue;
        }
        let powers = &ship.loadout.powers;
        let (touches, keeps_time) =
            (powers.waits_for(Moment::Touch), powers.waits_for(Moment::Time));
        if let Some((radius, hit)) = ship.statuses.reflection() {
            reflect(combat, index, radius, hit);
        }
        if touches {
            touch(combat, index);
        }
        if keeps_time {
            keep_time(combat, index);
        }
    }
}

/// Each bolt that reaches the mirror in this tick goes back at whoever fired it, as a fragment.
fn reflect(combat: &mut Combat<'_>, index: ShipIndex, radius: f32, hit: f32) {
    let (content, Fight { ships, shots, .. }) = (combat.content, &mut *combat.fight);
    let (ship, fragment) = (&ships[index], content.hits.fragment);
    let (owner, damage) = (ship.as_owner(None), ship.loadout.power * hit);
    let spec = GunSpec::launched(content, fragment, damage, &ship.loadout.powers);
    for shot in shots.iter_mut().filter(|shot| shot.owner.team.harms(index.team)) {
        let weapon = &content.weapons[shot.weapon];
        let mirror = Circle::new(ship.body.position, radius + weapon.girth());
        if weapon.is_stopped() && mirror.entry(shot.position, shot.velocity * TICK).is_some() {
            let sender =
                ships.owner(&shot.owner).map_or(shot.origin, |sender| ships[sender].body.position);
            let (at, course) = (shot.position, direction(shot.position, sender));
            let spec = GunSpec { range: spec.range.max(at.distance(sender)), ..spec };
            *shot = Shot::new(content, fragment, owner, at, course, spec.damage).fired_by(
                &content.weapons[fragment],
                &spec,
                spec.range,
            );
            combat.events.announce(FightEvent::ShotStopped { at, course: -course, guarded: true });
        }
    }
}

fn touch(combat: &mut Combat<'_>, index: ShipIndex) {
    let (rim, (name, seconds)) = (combat.fight.ships[index].body.circle(), TOUCHED);
    combat.each_caught(index.team, rim.grown(TOUCH_GAP), |combat, target, _, course| {
        if !combat.fight.victim(target).statuses.has(name) {
            combat.fight.afflict(target, Status::new(name, seconds, None));
            let mut occasion =
                Occasion::of(&combat.fight.ships, index, rim.centre + course * rim.radius);
            (occasion.other, occasion.hit.course) = (Other::Alive(target), course);
            combat.react(Moment::Touch, &occasion);
        }
    });
}

fn keep_time(combat: &mut Combat<'_>, index: ShipIndex) {
    let (at, reach) =
        (combat.fight.ships[index].body.position, combat.content.threat.instincts.wake_distance);
    if combat.fight.nearest_target(index.team, at, reach, |_, _, awake| awake).is_some() {
        combat.notify(index, Moment::Time, at);
    }
}
