//! What the bot could shoot at, and which of those it should.

use suns_assist::cover::{death_blast, host_of, is_covered, last_acts};
use suns_base::geometry::{direction, within_arc};
use suns_combat::content::{Action, EnemyDef, Rank, Steering};
use suns_combat::ship::{Origin, Ship, ShipId};
use suns_combat::space::Body;
use suns_game::Game;

use crate::arms::arms;
use crate::dangers::MARGIN;
use crate::duty::Duty;
use crate::horde;
use crate::skill::SIGHT;

/// The width in which it expects what flies out of a broken prop to hit.
const SHARDS_DEGREES: f32 = 40.0;

/// A ship, a prop or a creature, as far as aiming at it and flying round it go.
#[derive(Clone, Copy)]
pub(crate) struct Foe {
    pub id: ShipId,
    pub body: Body,
    /// In the line of fire is a rock, a guard, its own host, or a prop that would blow up too near.
    pub covered: bool,
    /// How fast it can turn, in radians a second, if it has a guard to get behind.
    pub guard_turn: Option<f32>,
    /// The ship that it is a part of.
    pub host: Option<Body>,
    /// It runs from the ship, and so is followed and not circled.
    pub flees: bool,
    pub is_prop: bool,
}

impl Foe {
    pub fn find(game: &Game, id: ShipId) -> Option<Self> {
        let (system, ship) = (&game.state().system, game.player().body.position);
        if let Some(enemy) = system.fight.ships.get(id) {
            let kind = enemy.kind().map(|kind| &game.content().enemies[kind]);
            let has_a_rear = |kind: &&EnemyDef| kind.guard.is_some_and(|it| it.arc_degrees < 360.0);
            let guard_turn = kind.filter(has_a_rear).map(|kind| kind.turn_degrees.to_radians());
            let (covered, host) = (is_covered(game, enemy), host_of(game, enemy));
            let steering = enemy.role().map(|role| role.current_phase(game.content()).steering);
            let (flees, is_prop) =
                (matches!(steering, Some(Steering::Flee(_))), !enemy.team.is_enemy());
            return Some(Self { id, body: enemy.body, covered, guard_turn, host, flees, is_prop });
        }
        let body = system.fight.creature(id)?.body;
        let covered = !system.layout.rocks.is_clear(ship, body.position);
        Some(Self { id, body, covered, guard_turn: None, host: None, flees: false, is_prop: false })
    }

    /// The most pressing in sight. One that is `dogged` stays with its `current` target.
    pub fn choose(game: &Game, duty: &Duty, current: Option<ShipId>, dogged: bool) -> Option<Self> {
        let (ships, ship) = (&game.state().system.fight.ships, game.player().body.position);
        let is_seen =
            |other: &&Ship| other.is_visible() && other.body.circle().gap_to(ship) < SIGHT;
        let kept = |other: &Ship| match Some(other.id) == current {
            true if dogged && (other.bars_clear() || other.mount().is_some()) => -2200.0,
            true => -200.0,
            false => 0.0,
        };
        let enemies = ships.enemies().filter(is_seen).filter_map(|enemy| {
            Some((enemy, cost_of_enemy(game, enemy)? + duty.cost_of(game, enemy)?))
        });
        let props = ships.neutral.iter().filter(is_seen);
        let props = props.filter_map(|prop| Some((prop, cost_of_prop(game, duty, prop)?)));
        let costed = enemies
            .chain(props)
            .map(|(other, cost)| (other.id, other.body.circle().gap_to(ship) + kept(other) + cost));
        let prey = horde::prey(game, current).map(|(creature, cost)| (creature.id, cost));
        Self::find(game, costed.chain(prey).min_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }
}

/// In pixels of distance. It prefers what is hurt, heals or shields a boss.
fn cost_of_enemy(game: &Game, enemy: &Ship) -> Option<f32> {
    let mut attacks =
        enemy.kind().into_iter().flat_map(|kind| game.content().enemies[kind].attacks());
    let heals = attacks.any(|attack| matches!(attack.action, Action::Heal { .. }));
    let mount = enemy.mount();
    let extras = [
        (heals, -350.0),
        (!enemy.awake, 600.0),
        (enemy.rank() == Rank::Boss, 250.0),
        // A little less than its boss, so that it is shot off when it faces the ship.
        (mount.is_some_and(|mount| !mount.shields), 150.0),
        (mount.is_none() && matches!(enemy.origin, Origin::LaunchedBy(_)), 350.0),
        (is_covered(game, enemy), if mount.is_some() { 600.0 } else { 300.0 }),
    ];
    let extra: f32 = extras.into_iter().filter(|(holds, _)| *holds).map(|(_, cost)| cost).sum();
    (!enemy.is_shielded_by_parts()).then(|| 150.0 * enemy.vitals.hull.share() + extra)
}

/// A prop is worth a shot if it would catch two enemies, or one when the goal asks for that, and
/// would spare the ship and its ward.
fn cost_of_prop(game: &Game, duty: &Duty, prop: &Ship) -> Option<f32> {
    let (ships, ship) = (&game.state().system.fight.ships, game.player().body.position);
    let (blast, at) = (death_blast(prop), prop.body.position);
    let shards = last_acts(prop).find_map(|effect| effect.weapon());
    let is_caught = |other: &&Ship| {
        let (place, onward) = (other.body.position, direction(ship, at));
        blast.is_some_and(|blast| blast.contains(place))
            || shards.is_some_and(|weapon| {
                at.distance(place) < game.content().weapons[weapon].range
                    && within_arc(onward, SHARDS_DEGREES, direction(at, place))
            })
    };
    let caught = ships.enemies().filter(is_caught).filter(|enemy| enemy.bars_clear()).count();
    let mut own = ships.friendly.iter().filter(|own| own.escort().is_none());
    let is_safe = blast.is_none_or(|blast| {
        own.all(|own| blast.gap_to(own.body.position) > own.body.radius + MARGIN)
    });
    let is_in_reach = arms(game).any(|arm| prop.body.circle().gap_to(ship) < arm.reach());
    let (needed, worth) = if duty.wants_mishaps() { (1, 500.0) } else { (2, 100.0) };
    let is_due = prop.origin == Origin::Prop && caught >= needed && is_safe && is_in_reach;
    (is_due && !is_covered(game, prop)).then(|| -worth * caught as f32)
}
