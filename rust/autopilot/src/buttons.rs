//! When to use an active Extension, and when to make the ship's manoeuvre. It goes by their
//! effects alone, so that it serves a pack's Extensions and ships too.

use glam::Vec2;
use suns_base::geometry::intercept;
use suns_combat::content::{Effect, Moment, Rank, Stat, StatusDef};
use suns_combat::ship::Controls;
use suns_game::{Command, Game};

use crate::arms::{self, arms};
use crate::dodge::{self, Dangers};
use crate::foe::Foe;
use crate::skill::Limits;
use crate::{horde, order};

/// Creatures this near are about to bite.
const MOBBED_WITHIN: f32 = 110.0;

pub(crate) fn use_abilities(game: &mut Game, target: Option<Foe>) {
    for slot in 0..game.loadout().abilities.len() {
        let ability = game.loadout().abilities[slot];
        if ability.is_some_and(|ability| would_help(game, target, ability.effect)) {
            order(game, Command::Activate(slot));
        }
    }
}

/// An Extension is slow to come back, and so is kept for real need.
fn would_help(game: &Game, target: Option<Foe>, effect: Effect) -> bool {
    let (player, system) = (game.player(), &game.state().system);
    let (vitals, ship) = (&player.vitals, player.body.position);
    let target = target.and_then(|foe| system.enemy(foe.id)).filter(|enemy| enemy.awake);
    let mob = horde::hunters(game, MOBBED_WITHIN).count();
    let exposed = (target.is_some() || mob > 0) && vitals.shield.charge.share() < 0.25;
    match effect {
        Effect::Repair { share } => {
            vitals.hull.share() < 1.0 - share.middle() && (!system.cleared || system.is_fighting())
        }
        Effect::Emp { .. } if mob >= 5 => true,
        Effect::Barrier { .. } | Effect::Dash { .. } => exposed || mob >= 5,
        Effect::Emp { radius, .. } => {
            let caught = system.enemies().filter(|enemy| enemy.body.circle().gap_to(ship) < radius);
            let shields: f32 = caught.map(|enemy| enemy.vitals.shield.charge.current).sum();
            shields > system.fight.normal_health(game.content()) * if exposed { 0.1 } else { 0.5 }
        }
        Effect::Overclock { .. } => {
            (target.is_some_and(|enemy| enemy.rank() > Rank::Normal) || mob >= 3)
                && vitals.energy.charge.share() > 0.7
        }
        _ => target.is_some(),
    }
}

/// What the bot is doing when it thinks of its manoeuvre.
pub(crate) struct Bearing {
    pub target: Option<Foe>,
    pub thrust: Vec2,
    /// It is backing off to recharge.
    pub retreating: bool,
}

/// Makes the manoeuvre if any of its effects, the ship's own or a talent's, would help just now.
pub(crate) fn manoeuvre(game: &mut Game, limits: &Limits, bearing: &Bearing) {
    let is_ready = game.loadout().manoeuvre.is_some() && game.player().manoeuvre_in() <= 0.0;
    if !is_ready || !game.state().system.is_fighting() {
        return;
    }
    if let Some(thrust) = plan(game, limits, bearing) {
        order(game, Command::Steer(Controls { thrust, ..game.player().controls }));
        order(game, Command::Manoeuvre);
    }
}

/// The keys to hold for it, if it is to be made.
fn plan(game: &Game, limits: &Limits, bearing: &Bearing) -> Option<Vec2> {
    let (loadout, ship) = (game.loadout(), game.player().body.position);
    let reactions = loadout.powers.reactions.iter().map(|(_, reaction)| reaction);
    let effects = reactions.filter(|it| it.on == Moment::Manoeuvre).map(|it| it.effect);
    let leap = effects.clone().find_map(|effect| match effect {
        Effect::Dash { speed, seconds } => Some((loadout.speed * speed * seconds, Some(seconds))),
        Effect::Teleport { distance } => Some((distance, None)),
        _ => None,
    });
    let prey = bearing.target.filter(|_| !bearing.retreating);
    if let (Some((length, Some(seconds))), Some(foe)) = (leap, prey)
        && loadout.powers.waits_for(Moment::Touch)
        && let Some(course) = ramming_course(game, limits, foe, length, seconds)
    {
        return Some(course);
    }

    let dangers = Dangers::noticed(game, limits);
    let threatened = horde::hunters(game, MOBBED_WITHIN).count() >= 3
        || dangers.are_about_to_hit(game, bearing.thrust);
    let helps = |effect| {
        (threatened && protects(effect)) || prey.is_some_and(|foe| harms(game, foe, effect))
    };
    if !effects.clone().any(helps) {
        return None;
    }
    let Some((length, _)) = leap else { return Some(bearing.thrust) };
    // It lands out of harm's way, and where it would like to be.
    let cost = |course: &Vec2| {
        let landing = ship + *course * length;
        let astray = prey.map_or(course.distance(bearing.thrust), |foe| {
            let error = foe.body.circle().gap_to(landing) - arms::stand_off(game, foe.body.radius);
            error.abs() / length.max(1.0)
        });
        astray + dangers.cost_of_landing(game, landing)
    };
    dodge::courses().min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

/// The one of the keyboard's directions, if any, in which a dash would meet `foe`.
fn ramming_course(
    game: &Game,
    limits: &Limits,
    foe: Foe,
    length: f32,
    seconds: f32,
) -> Option<Vec2> {
    let (body, rocks) = (game.player().body, &game.state().system.layout.rocks);
    let mut mark = foe.body.circle().grown(body.radius);
    mark.centre =
        intercept(body.position, mark.centre, foe.body.velocity * limits.lead, length / seconds);
    let way = mark.centre - body.position;
    let course = dodge::courses().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)))?;
    let meets = mark.entry(body.position, course * length).is_some();
    (meets && rocks.is_clear(body.position, mark.centre)).then_some(course)
}

fn protects(effect: Effect) -> bool {
    match effect {
        Effect::Dash { .. } | Effect::Teleport { .. } | Effect::Blink { .. } => true,
        Effect::Barrier { .. } => true,
        Effect::Boost(status) => {
            status.stance.is_some() || status.bonuses[Stat::DamageTakenPct] < 0.0
        }
        _ => false,
    }
}

fn harms(game: &Game, foe: Foe, effect: Effect) -> bool {
    let (player, weapons) = (game.player(), &game.content().weapons);
    let gap = foe.body.circle().gap_to(player.body.position);
    let is_firing = !foe.covered && arms(game).any(|arm| gap < arm.reach());
    match effect {
        Effect::Nova { radius, .. } | Effect::Emp { radius, .. } | Effect::Blast { radius, .. } => {
            gap < radius
        }
        Effect::Boost(StatusDef { bonuses, .. }) => {
            is_firing && arms::OFFENSIVE.iter().any(|stat| bonuses[*stat] > 0.0)
        }
        Effect::Frenzy { .. } | Effect::Overclock { .. } => is_firing,
        Effect::Recall(_) => is_firing && arms::drones(game).next().is_some(),
        Effect::RestoreEnergy { .. } => is_firing && player.vitals.energy.charge.share() < 0.2,
        _ => effect.weapon().is_some_and(|weapon| gap < weapons[weapon].range),
    }
}
