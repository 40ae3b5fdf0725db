//! What the bot does about the Swarm: which creature it shoots, where it flies in an arena, and
//! whether it wakes a Hive, goes on or banks.

use glam::Vec2;
use suns_base::dice::Dice;
use suns_base::geometry::{Circle, direction};
use suns_combat::fight::Creature;
use suns_combat::ship::ShipId;
use suns_game::command::HiveChoice;
use suns_game::state::HiveStage;
use suns_game::{Command, Game};

use crate::order;
use crate::skill::SIGHT;

/// It backs away from creatures nearer than this.
pub(crate) const WARY_WITHIN: f32 = 300.0;
/// With less hull than this it banks, whatever it had meant to do.
const BANKS_BELOW: f32 = 0.4;

/// The creatures that are hunting within `reach` of the ship.
pub(crate) fn hunters(game: &Game, reach: f32) -> impl Iterator<Item = &Creature> {
    let ship = game.player().body.position;
    game.state().system.fight.creatures.iter().filter(move |creature| {
        creature.awake && creature.is_target() && creature.body.circle().gap_to(ship) < reach
    })
}

/// The nearest creature in sight, or the one already under fire, with its cost as a target.
pub(crate) fn prey(game: &Game, current: Option<ShipId>) -> Option<(&Creature, f32)> {
    let ship = game.player().body.position;
    let seen = game.state().system.fight.creatures.iter().filter(|creature| creature.is_target());
    let costed = seen.filter_map(|creature| {
        let gap = creature.body.circle().gap_to(ship);
        let kept = if Some(creature.id) == current { -60.0 } else { 0.0 };
        (gap < SIGHT).then_some((creature, gap + kept + if creature.awake { 0.0 } else { 600.0 }))
    });
    costed.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Away from what is near, and otherwise to a power-up or to the middle, where there is most room.
pub(crate) fn course_in(arena: Circle, game: &Game) -> Vec2 {
    let ship = game.player().body.position;
    let away = hunters(game, WARY_WITHIN).map(|creature| {
        let offset = ship - creature.body.position;
        offset.normalize_or_zero() * (1.0 - offset.length() / WARY_WITHIN).max(0.0)
    });
    let power_ups = game.state().system.hive.iter().flat_map(|hive| &hive.power_ups);
    let places = power_ups.map(|power_up| power_up.position);
    let lure = places
        .min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship)))
        .map_or((arena.centre - ship) / arena.radius, |place| direction(ship, place) * 1.2);
    (away.sum::<Vec2>().clamp_length_max(1.0) + lure).clamp_length_max(1.0)
}

/// Flies laps of an arena, whatever is in the way.
pub(crate) struct Laps {
    /// Of the arena's radius.
    width: f32,
}

impl Laps {
    pub fn new(dice: &mut Dice) -> Self {
        Self { width: 0.5 + 0.45 * dice.unit() }
    }

    pub fn course_in(&self, arena: Circle, game: &Game) -> Vec2 {
        let ship = game.player().body.position;
        let inward = direction(ship, arena.centre);
        let error = (ship.distance(arena.centre) - arena.radius * self.width) / 100.0;
        (inward.perp() + inward * error.clamp(-1.0, 1.0)).normalize_or(inward)
    }
}

/// The beacon that it means to wake before it docks, if it plays any `rounds` at all.
pub(crate) fn beacon(game: &Game, rounds: u32) -> Option<Circle> {
    let system = &game.state().system;
    let hive = system.hive.as_ref().filter(|hive| hive.stage == HiveStage::Dormant)?;
    (rounds > 0 && system.cleared)
        .then_some(Circle::new(hive.arena.centre, game.content().hive.reach))
}

pub(crate) fn choose(game: &mut Game, rounds: u32) {
    let state = game.state();
    let Some(hive) = &state.system.hive else { return };
    let dares = hive.cleared < rounds && state.player().vitals.hull.share() >= BANKS_BELOW;
    let choice = match hive.stage {
        HiveStage::Dormant if rounds > 0 => HiveChoice::Wake,
        HiveStage::Choosing if dares => HiveChoice::Risk,
        HiveStage::Choosing => HiveChoice::Bank,
        _ => return,
    };
    order(game, Command::Hive(choice));
}
