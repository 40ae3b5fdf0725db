//! An enemy makes its phase's attacks in turn: it rests, winds up where it can be seen, and strikes.
//! The aim is fixed before the wind-up ends, so every heavy attack can be dodged.

use glam::Vec2;
use suns_base::geometry::{direction, fan, intercept, rotated};
use suns_base::{TICK, factor};

use crate::content::{Action, Barrage, CombatContent, HitKind, Rank, Reaction, Stat};
use crate::damage::{Combat, Firing, Hit};
use crate::event::FightEvent;
use crate::fight::{ShipIndex, Ships, Target};
use crate::ship::{AttackStep, Helm, Origin, Role, Ship, Spawn};
use crate::space::Body;

pub(super) fn run_attacks(combat: &mut Combat<'_>) {
    for index in combat.fight.ships.indices() {
        let ship = &combat.fight.ships[index];
        let is_able = ship.awake && !ship.is_stunned() && !ship.is_dead();
        let Some(role) = ship.role().filter(|_| is_able) else { continue };
        if role.interlude > 0.0 {
            combat.fight.ships[index].break_off();
            continue;
        }
        if let AttackStep::Rest { left } = role.routine.stage
            && left > 0.0
        {
            let haste =
                factor(ship.loadout.bonus(Stat::FireRatePct)) * ship.factor(Stat::FireRatePct);
            let left = left - TICK * (role.readiness * haste);
            role_of(&mut combat.fight.ships, index).routine.stage = AttackStep::Rest { left };
            continue;
        }
        match (combat.fight.ships.mark_for(index.team, ship.body.position), role.routine.stage) {
            (None, _) => combat.fight.ships[index].break_off(),
            (Some(mark), AttackStep::Rest { .. }) => begin(combat, index, &mark),
            (Some(mark), AttackStep::WindUp { elapsed }) => {
                wind_up(combat.content, &mut combat.fight.ships[index], &mark, elapsed + TICK)
            }
            (Some(mark), AttackStep::Strike { elapsed, blows }) => {
                strike(combat, index, &mark, elapsed, blows)
            }
        }
    }
}

fn begin(combat: &mut Combat<'_>, index: ShipIndex, mark: &Body) {
    let ships = &mut combat.fight.ships;
    let attack = role_of(ships, index).attack(combat.content);
    let Ship { id, body, .. } = ships[index];
    let in_reach = body.circle().gap_to(mark.position) <= attack.within;
    let possible = match attack.action {
        Action::Heal { reserve, .. } => {
            role_of(ships, index).repairs_given < reserve
                && patient(ships, index, attack.within).is_some()
        }
        Action::Launch { limit, .. } => in_reach && launched_by(ships, index) < usize::from(limit),
        Action::Blink { .. } | Action::Use(_) | Action::Wait => in_reach,
        Action::Fire(_) | Action::Charge { .. } => {
            let is_blind = ships[index].rank() == Rank::Boss || !attack.is_aimed();
            in_reach && (is_blind || role_of(ships, index).sees_target)
        }
    };
    let routine = &mut role_of(ships, index).routine;
    if !possible {
        return routine.move_on(TICK);
    }
    routine.aim = take_aim(combat.content, &body, mark, attack.action);
    routine.stage = AttackStep::WindUp { elapsed: 0.0 };
    if attack.telegraph.is_some() {
        combat.events.announce(FightEvent::WindUp { ship: id, at: body.position });
    }
}

fn wind_up(content: &CombatContent, ship: &mut Ship, mark: &Body, elapsed: f32) {
    let Helm::Role(role) = &mut ship.helm else { return };
    let (from, attack, routine) = (&ship.body, role.attack(content), &mut role.routine);
    if attack.telegraph.is_none()
        || !attack.is_aimed()
        || elapsed < attack.wind_up * content.threat.instincts.aim_locks_at
    {
        routine.aim = take_aim(content, from, mark, attack.action);
    }
    routine.stage = if elapsed < attack.wind_up {
        AttackStep::WindUp { elapsed }
    } else {
        AttackStep::Strike { elapsed: 0.0, blows: 0 }
    };
}

fn strike(combat: &mut Combat<'_>, index: ShipIndex, mark: &Body, elapsed: f32, mut blows: u8) {
    let attack = role_of(&mut combat.fight.ships, index).attack(combat.content);
    let goes_on = match attack.action {
        Action::Fire(barrage) => {
            let is_due = elapsed * combat.content.weapons[barrage.weapon].rate >= f32::from(blows);
            keep_firing(combat, index, barrage, mark, is_due);
            blows = blows.saturating_add(u8::from(is_due));
            blows < barrage.volleys
        }
        Action::Charge { seconds, hit, .. } => {
            blows = blows.saturating_add(u8::from(blows == 0 && ram(combat, index, hit)));
            elapsed < seconds
        }
        Action::Heal { share, seconds, .. } => {
            let health = combat.fight.normal_health(combat.content);
            heal(&mut combat.fight.ships, index, health, share, attack.within) && elapsed < seconds
        }
        Action::Launch { .. } => {
            launch_ships(combat, index, attack.action);
            false
        }
        Action::Blink { distance } => {
            combat.blink(index, distance);
            false
        }
        Action::Use(effect) => {
            combat.apply_effect(
                index,
                &effect,
                Reaction::ROLL,
                combat.fight.ships[index].body.position,
            );
            false
        }
        Action::Wait => false,
    };
    let ship = &mut combat.fight.ships[index];
    let Helm::Role(role) = &mut ship.helm else { return };
    if !goes_on {
        ship.body.velocity = ship.body.velocity.clamp_length_max(role.speed);
        ship.guns[0].beam = None;
        role.routine.move_on(attack.rest);
    } else if !role.routine.is_resting() {
        // A reaction to its own hit may have broken the attack off.
        role.routine.stage = AttackStep::Strike { elapsed: elapsed + TICK, blows };
    }
}

fn role_of(ships: &mut Ships, index: ShipIndex) -> &mut Role {
    ships[index].role_mut().expect("only a ship with a role attacks")
}

fn take_aim(content: &CombatContent, ship: &Body, mark: &Body, action: Action) -> Vec2 {
    let from = ship.position;
    let Action::Fire(barrage) = action else {
        return direction(from, mark.position);
    };
    let weapon = &content.weapons[barrage.weapon];
    let aim = match weapon.speed() {
        _ if barrage.outward => ship.heading,
        Some(speed) => {
            direction(from, intercept(from, mark.position, mark.velocity * barrage.lead, speed))
        }
        None => {
            // A sweep starts to one side, and crosses its mark half way through.
            let sweep =
                barrage.spin_degrees.to_radians() * f32::from(barrage.volleys) / weapon.rate;
            rotated(direction(from, mark.position), -sweep / 2.0)
        }
    };
    rotated(aim, barrage.offset_degrees.to_radians())
}

fn keep_firing(
    combat: &mut Combat<'_>,
    index: ShipIndex,
    barrage: Barrage,
    mark: &Body,
    is_due: bool,
) {
    let (content, ship) = (combat.content, &mut combat.fight.ships[index]);
    let Helm::Role(role) = &mut ship.helm else { return };
    role.routine.aim = if barrage.tracks || (barrage.outward && role.mount.is_some()) {
        take_aim(content, &ship.body, mark, Action::Fire(barrage))
    } else {
        rotated(role.routine.aim, barrage.spin_degrees.to_radians() * TICK)
    };
    let spec = role.arm(content, &mut ship.loadout, barrage.weapon);
    let (owner, is_lit) = (ship.as_owner(Some(0)), ship.guns[0].beam.is_some());
    let firing = Firing::new(&combat.fight.ships, index, owner, &spec);
    if content.weapons[barrage.weapon].is_beam() {
        if !is_lit {
            combat.announce_fire(firing);
        }
        combat.shine(firing, is_due);
    } else if is_due {
        combat.fire_volley(firing, barrage.count, barrage.arc_degrees, barrage.width);
    }
}

/// Hurts an opponent that the charging ship will touch within a tick.
fn ram(combat: &mut Combat<'_>, index: ShipIndex, hit: f32) -> bool {
    let ships = &mut combat.fight.ships;
    let (body, owner, damage) =
        (ships[index].body, ships[index].as_owner(None), ships[index].loadout.power * hit);
    let touches = |mark: &&Ship| {
        mark.body.circle().grown(body.radius).entry(body.position, body.velocity * TICK).is_some()
    };
    let Some(victim) =
        ships.marks_of(index.team).find(touches).and_then(|mark| ships.index_of(mark.id))
    else {
        return false;
    };
    let target = &mut ships[victim].body;
    let course = direction(body.position, target.position);
    target.velocity += body.velocity / 2.0;
    let at = target.position - course * target.radius;
    combat.land(Target::Ship(victim), Hit::new(owner, HitKind::Ram, damage, at, course));
    true
}

/// The most damaged ally in reach. Healers never mend each other.
fn patient(ships: &Ships, healer: ShipIndex, reach: f32) -> Option<ShipIndex> {
    let (position, kind) = (ships[healer].body.position, ships[healer].kind());
    let allies = ships[healer.team].iter().enumerate().filter(|(_, ally)| {
        let is_hurt = !ally.vitals.hull.is_full() && !ally.is_dead();
        is_hurt
            && ally.mount().is_none()
            && ally.body.circle().gap_to(position) <= reach
            && ally.kind() != kind
    });
    let worst = allies.min_by(|a, b| a.1.vitals.hull.share().total_cmp(&b.1.vitals.hull.share()));
    worst.map(|(index, _)| ShipIndex { index, ..healer })
}

/// Mends by `share` of a Normal's `health` a second. Says whether there was a patient.
fn heal(ships: &mut Ships, index: ShipIndex, health: f32, share: f32, reach: f32) -> bool {
    let Some(patient) = patient(ships, index, reach) else { return false };
    ships[patient].vitals.hull.restore(health * share * TICK);
    let (from, at) = (ships[index].body.position, ships[patient].body.position);
    let healer = role_of(ships, index);
    healer.repairs_given += share * TICK;
    (healer.routine.tether, healer.routine.aim) = (Some(at), direction(from, at));
    true
}

/// The ships of an enemy's kind that it has out. Its drones are counted by their bay.
fn launched_by(ships: &Ships, carrier: ShipIndex) -> usize {
    let origin = Origin::LaunchedBy(ships[carrier].id);
    ships[carrier.team]
        .iter()
        .filter(|ship| {
            ship.origin == origin && ship.role().is_some_and(|role| role.mount.is_none())
        })
        .count()
}

fn launch_ships(combat: &mut Combat<'_>, index: ShipIndex, action: Action) {
    let Action::Launch { enemy: kind, count, limit } = action else { return };
    let (content, fight) = (combat.content, &mut *combat.fight);
    let Ship { id, body, .. } = fight.ships[index];
    let room = usize::from(limit)
        .saturating_sub(launched_by(&fight.ships, index))
        .min(fight.room_in(index.team));
    let cluster = role_of(&mut fight.ships, index).spawn.cluster;
    let master = fight.ships[index].mount().map_or(id, |mount| mount.host);
    let overrides = fight.ships.get(master).and_then(|ship| ship.role()?.overrides.as_ref());
    let called = overrides.and_then(|overrides| content.enemies.find(overrides.launches.as_ref()?));
    // One that launched others could fill the system.
    let kind = called.filter(|called| !content.enemies[*called].launches()).unwrap_or(kind);

    for course in fan(body.heading.perp(), count, 360.0).take(room) {
        let position = body.position + course * (body.radius + content.enemies[kind].radius);
        let spawn = Spawn::normal(kind, cluster, position);
        fight.summon(content, index.team, Origin::LaunchedBy(id), spawn, combat.events);
    }
}
