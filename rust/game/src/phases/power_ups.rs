//! Power-ups appear near the ship during a round, and fade unless it flies into them.

use glam::Vec2;
use suns_base::content::Span;
use suns_base::geometry::Circle;
use suns_base::{TICK, count_down};
use suns_combat::content::{Moment, Reaction};
use suns_combat::damage::Combat;
use suns_combat::ship::Ship;
use suns_combat::space::Rocks;
use suns_systems::content::Rounds;

use crate::content::{Content, PowerUpDef};
use crate::event::Event;
use crate::player::PLAYER_INDEX;
use crate::state::{Hive, HiveStage, PowerUp};

/// Of the furthest distance: near enough to be seen, and far enough to be a choice.
const DISTANCE: Span = Span(0.5, 1.0);
/// No more appear while this many lie in the arena, or a save could not hold them all.
const MOST_WAITING: usize = 100;

pub(crate) fn offer_power_up(
    content: &Content,
    rounds: &Rounds,
    hive: &mut Hive,
    ship: Vec2,
    rocks: &Rocks,
    events: &mut Vec<Event>,
) {
    if hive.stage != HiveStage::Fighting {
        return;
    }
    count_down(&mut hive.power_up_in);
    if hive.power_up_in > 0.0 {
        return;
    }
    let distance = content.hive.power_up_distance.min(hive.arena.radius / 2.0);
    let at = ship + hive.dice.direction() * distance * hive.dice.within(DISTANCE);
    let space = Circle::new(at, content.hive.power_up_radius);
    // A place that will not do is rolled again in the next tick.
    if hive.power_ups.len() < MOST_WAITING
        && hive.arena.grown(-space.radius).contains(at)
        && rocks.cast(at, Vec2::ZERO, space.radius).is_none()
        && let Some(kind) =
            hive.dice.weighted(content.power_ups.iter().map(|(key, kind)| (key, kind.weight)))
    {
        hive.power_up_in = rounds.power_up_seconds;
        let seconds_left = content.hive.power_up_lifetime;
        hive.power_ups.push(PowerUp { kind, position: at, seconds_left });
        events.push(Event::PowerUpAppeared { at });
    }
}

/// Ages those that wait, and gives the one that the player's ship touches.
pub(crate) fn take_power_up(
    content: &Content,
    hive: &mut Hive,
    ship: &Ship,
    events: &mut Vec<Event>,
) -> Option<PowerUp> {
    hive.running.advance(TICK, |_| {});
    hive.power_ups.retain_mut(|power_up| {
        count_down(&mut power_up.seconds_left);
        power_up.seconds_left > 0.0
    });
    let reach = ship.body.circle().grown(content.hive.power_up_radius);
    let touched = hive.power_ups.iter().position(|power_up| reach.contains(power_up.position));
    // A ship whose hull ran out in this tick is past help.
    let taken = hive.power_ups.remove(touched.filter(|_| !ship.is_dead())?);
    let kind = &content.power_ups[taken.kind];
    hive.running.start(kind.id, kind.seconds());
    events.push(Event::PowerUpTaken { kind: taken.kind, at: taken.position });
    Some(taken)
}

pub(crate) fn use_power_up(combat: &mut Combat<'_>, kind: &PowerUpDef, at: Vec2) {
    for effect in &kind.effects {
        // Its damage keeps pace with the creatures' health, whatever the build.
        let times = if effect.cascades() { combat.fight.factors.health } else { 1.0 };
        combat.apply_effect(PLAYER_INDEX, &effect.times(times), Reaction::ROLL, at);
    }
    combat.notify(PLAYER_INDEX, Moment::Pickup, at);
}
