//! Brings in the enemies that a goal holds back, and routs the rest when the last boss falls. Whatever
//! becomes of the goal, every wave comes, so that every system can be cleared.

use glam::Vec2;
use suns_base::TICK;
use suns_base::dice::Dice;
use suns_base::geometry::{direction, fan};
use suns_combat::content::Rank;
use suns_combat::damage::Wreck;
use suns_combat::fight::Reserve;
use suns_combat::ship::{Origin, Team};

use crate::content::Content;
use crate::event::Event;
use crate::player::PLAYER_INDEX;
use crate::state::{GoalStage, System, WaveClock};

/// The bearings that are tried for a wave's way in.
const BEARINGS: u8 = 12;

pub(crate) fn send_waves(
    content: &Content,
    system: &mut System,
    dice: &mut Dice,
    events: &mut Vec<Event>,
) {
    let Some(next) = system.fight.reserves.first() else { return };
    if system.goal.is_some_and(|goal| goal.stage == GoalStage::Waiting) {
        return;
    }
    let (is_finale, clock) = (next.spawn.rank == Rank::Boss, system.waves);
    let is_calm = !system.fight.is_on();
    system.waves = WaveClock {
        since_last: clock.since_last + TICK,
        lull: if is_calm { clock.lull + TICK } else { 0.0 },
    };
    let is_due = if is_finale {
        system.fight.has_only_reserves() && clock.lull >= 2.0 * content.encounters.lull
    } else {
        let period = system.goal.and_then(|goal| content.goals[goal.kind].waves);
        clock.lull >= content.encounters.lull
            || period.is_some_and(|waves| clock.since_last >= waves.seconds)
    };
    if !is_due {
        return;
    }
    if is_finale {
        let ship = &mut system.fight.ships[PLAYER_INDEX];
        ship.vitals.hull.restore_share(1.0);
        system.fight.shots.retain(|shot| !shot.is_hostile());
    }
    send_wave(content, system, dice, events);
}

/// `wrecks` are this tick's.
pub(crate) fn rout_stragglers(
    content: &Content,
    system: &mut System,
    wrecks: &[Wreck],
    dice: &mut Dice,
    events: &mut Vec<Event>,
) {
    let is_boss = |wreck: &Wreck| matches!(wreck, Wreck::Enemy { spawn, origin: Origin::Layout(_), .. } if spawn.rank == Rank::Boss);
    if !wrecks.iter().any(is_boss) || system.fight.has_boss() || system.enemies_left() == 0 {
        return;
    }
    while !system.fight.reserves.is_empty() {
        send_wave(content, system, dice, events);
    }
    system.fight.rout(content, dice);
    events.push(Event::Routed);
}

/// It comes for the goal's ward or quarry while the goal runs, and otherwise for the player.
fn send_wave(content: &Content, system: &mut System, dice: &mut Dice, events: &mut Vec<Event>) {
    let ship = system.fight.ships[PLAYER_INDEX].body.position;
    let place = system
        .goal_report(content)
        .filter(|goal| goal.stage == GoalStage::Running)
        .and_then(|goal| goal.place);
    let (target, System { layout, fight, .. }) = (place.unwrap_or(ship), &mut *system);
    let Some(Reserve { spawn: leader, .. }) = fight.reserves.first().cloned() else { return };
    let rules = &content.encounters;
    let distance =
        if leader.rank == Rank::Boss { rules.finale_distance } else { rules.wave_distance };
    // It keeps off the ship, the star and the rim, by as much as it can up to its usual distance.
    let room = |at: &Vec2| {
        at.distance(ship)
            .min(2.0 * layout.star.gap_to(*at))
            .min(distance + layout.radius - at.length())
            .min(distance) as i32
    };
    let ways = fan(dice.direction(), BEARINGS, 360.0).map(|bearing| target + bearing * distance);
    let at = ways.max_by_key(room).unwrap_or(target);
    let count = fight.reserves.iter().take_while(|one| one.spawn.cluster == leader.cluster).count();
    for Reserve { place, mut spawn } in Vec::from_iter(fight.reserves.drain(..count)) {
        spawn.position += at - leader.position;
        let ship = fight.summon(content, Team::Hostile, Origin::Layout(place), spawn, events);
        ship.body.heading = direction(at, target);
    }
    system.waves = WaveClock::default();
    events.push(Event::WaveArrived { at });
}
