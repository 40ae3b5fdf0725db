//! What the bot notices that could hurt it, as shapes for [`crate::dodge`] to weigh. It goes by what
//! a player is shown: shots, landing marks, telegraphs and hazards.

use glam::Vec2;
use suns_assist::cover::death_blast;
use suns_base::geometry::{Circle, volley};
use suns_combat::content::{Action, CombatContent, Effect, Path, Telegraph};
use suns_combat::fight::Shot;
use suns_combat::ship::{AttackStep, Role, Ship, Warning};
use suns_game::Game;

use crate::arms::{self, CLOSE_QUARTERS};
use crate::horde::WARY_WITHIN;
use crate::skill::{Limits, SIGHT};

/// What one expected hit costs, where flying straight against its wish costs 2.
pub(crate) const HIT_COST: f32 = 2.5;
/// The gap that it likes to keep from anything that hurts.
pub(crate) const MARGIN: f32 = 18.0;
const WIDE_BERTH: f32 = 100.0;
/// What has lasted for so many reaction times is seen by anyone.
const PLAIN_AFTER: f32 = 4.0;
/// A field is shunned along so many seconds of its way.
const FIELD_SECONDS: f32 = 0.5;

pub(crate) enum Danger {
    Creature {
        at: Circle,
        velocity: Vec2,
        cost: f32,
    },
    /// It lasts for `seconds` more.
    Moving {
        at: Circle,
        velocity: Vec2,
        seconds: f32,
    },
    /// It goes off in `seconds`.
    Burst {
        area: Circle,
        seconds: f32,
    },
    Lane(Lane),
}

/// Everything within `radius` of the segment from `from` along `path`.
pub(crate) struct Lane {
    pub from: Vec2,
    pub path: Vec2,
    pub radius: f32,
    pub cost: f32,
    /// Radians a second that it sweeps about `from`.
    pub turn: f32,
}

impl Lane {
    fn new(from: Vec2, path: Vec2, radius: f32) -> Self {
        Self { from, path, radius, cost: HIT_COST, turn: 0.0 }
    }
}

fn zone(area: Circle, cost: f32) -> Danger {
    Danger::Lane(Lane { cost, ..Lane::new(area.centre, Vec2::ZERO, area.radius) })
}

pub(crate) fn noticed(game: &Game, limits: &Limits) -> Vec<Danger> {
    let (content, system) = (game.content(), &game.state().system);
    let ship = game.player().body.position;
    let shots = system.fight.shots.iter().filter(|shot| shot.is_hostile());
    let mut dangers: Vec<_> =
        shots.filter_map(|shot| of_shot(content, limits, shot, ship)).collect();

    let keeps_its_distance = arms::stand_off(game, 0.0) >= CLOSE_QUARTERS;
    let is_near = |enemy: &&Ship| enemy.awake && enemy.body.position.distance(ship) < 1.5 * SIGHT;
    for enemy in system.enemies().filter(is_near) {
        if keeps_its_distance {
            let hull = enemy.body.circle().grown(2.0 * MARGIN);
            dangers.push(zone(death_blast(enemy).unwrap_or(hull), 1.0));
        }
        let noticed =
            |role: &&Role| notices(limits, role.spawn.position, role.routine.attack as u32);
        if let Some(role) = enemy.role().filter(noticed) {
            add_attack(content, limits, enemy, role, &mut dangers);
        }
    }
    for creature in system.fight.creatures.iter().filter(|creature| creature.awake) {
        let (at, velocity) = (creature.body.circle(), creature.body.velocity);
        if at.gap_to(ship) < WARY_WITHIN && !creature.is_stunned() {
            let cost = content.creatures[creature.kind].damage;
            dangers.push(Danger::Creature { at, velocity, cost });
        }
    }
    let cluster_of = |enemy: &Ship| enemy.role().map(|role| role.spawn.cluster);
    let fighting =
        |cluster| system.enemies().any(|enemy| enemy.awake && cluster_of(enemy) == cluster);
    if system.enemies().any(|enemy| enemy.awake) {
        // A stray shot of its own could set one off.
        let blasts = system.fight.ships.neutral.iter().filter_map(death_blast);
        dangers.extend(
            blasts.filter(|blast| blast.gap_to(ship) < SIGHT).map(|blast| zone(blast, 0.3)),
        );
        // With one cluster on its tail, it takes care not to wake the next.
        let radius = content.threat.instincts.wake_distance + WIDE_BERTH;
        let sleepers = system.enemies().filter(|enemy| !fighting(cluster_of(enemy)));
        dangers.extend(sleepers.map(|enemy| zone(Circle::new(enemy.body.position, radius), 0.4)));
    }
    add_hazards(game, limits, &mut dangers);
    dangers
}

/// Whether it notices the thing that began at `place`: the same answer for as long as that lasts.
fn notices(limits: &Limits, place: Vec2, salt: u32) -> bool {
    let hash = (place.x.to_bits() ^ place.y.to_bits().rotate_left(13) ^ salt)
        .wrapping_mul(0x9E37_79B9)
        >> 16;
    (hash as f32) < limits.attention * 65536.0
}

fn of_shot(content: &CombatContent, limits: &Limits, shot: &Shot, ship: Vec2) -> Option<Danger> {
    let (weapon, seconds) = (&content.weapons[shot.weapon], shot.seconds_left);
    let is_lob = weapon.path() == Path::Lob;
    let place = if is_lob { shot.position + shot.velocity * seconds } else { shot.position };
    let is_seen = shot.age > PLAIN_AFTER * limits.reaction
        || (shot.age >= limits.reaction && notices(limits, shot.origin, 0));
    if !is_seen || place.distance(ship) > SIGHT {
        return None;
    }
    let spring = weapon.mine.and_then(|mine| mine.spring);
    Some(if let Some(field) = weapon.field {
        let way = shot.velocity * seconds.min(FIELD_SECONDS);
        Danger::Lane(Lane::new(shot.position, way, field.radius * shot.area))
    } else if is_lob {
        Danger::Burst { area: Circle::new(place, weapon.blast?.radius * shot.area), seconds }
    } else {
        let reach = spring.map_or(weapon.girth(), |spring| spring.within);
        Danger::Moving { at: Circle::new(place, reach), velocity: shot.velocity, seconds }
    })
}

fn add_attack(
    content: &CombatContent,
    limits: &Limits,
    enemy: &Ship,
    role: &Role,
    dangers: &mut Vec<Danger>,
) {
    let (from, attack) = (enemy.body.position, role.attack(content));
    match (role.routine.stage, enemy.warning(content), enemy.guns[0].beam, attack.action) {
        (AttackStep::WindUp { elapsed }, ..) if elapsed < limits.reaction => {}
        (_, Some(warning), ..) if warning.shape == Some(Telegraph::Line) => {
            dangers.extend(lines(enemy, warning).map(Danger::Lane));
        }
        (
            AttackStep::WindUp { elapsed },
            Some(Warning { shape: Some(Telegraph::Ring), reach, .. }),
            _,
            Action::Use(Effect::Nova { .. } | Effect::Emp { .. }),
        ) => {
            let seconds = attack.wind_up - elapsed;
            dangers.push(Danger::Burst { area: Circle::new(from, reach), seconds });
        }
        (_, _, Some(beam), Action::Fire(barrage)) => {
            let carried = role.mount.filter(|_| barrage.outward).map_or(0.0, |it| it.spin_degrees);
            let path = enemy.aim() * content.weapons[beam.weapon].range;
            let turn = (barrage.spin_degrees + carried).to_radians();
            dangers.push(Danger::Lane(Lane { turn, ..Lane::new(from, path, 3.0 * MARGIN) }));
        }
        (AttackStep::Strike { elapsed, .. }, _, _, Action::Charge { seconds, .. }) => {
            let (at, velocity) = (enemy.body.circle(), enemy.body.velocity);
            dangers.push(Danger::Moving {
                at,
                velocity,
                seconds: seconds - elapsed + FIELD_SECONDS,
            });
        }
        _ => {}
    }
}

/// Each line of a telegraph: one, a fan or a wall.
fn lines(enemy: &Ship, warning: Warning) -> impl Iterator<Item = Lane> {
    let Warning { reach, half_width, count, arc_degrees, width, .. } = warning;
    let shots = volley(enemy.aim(), count, arc_degrees, width);
    shots.map(move |(course, aside)| {
        Lane::new(enemy.body.position + aside, course * reach, half_width)
    })
}

fn add_hazards(game: &Game, limits: &Limits, dangers: &mut Vec<Danger>) {
    let (content, system) = (game.content(), &game.state().system);
    let hazards = system.fight.hazards.iter();
    for hazard in hazards.filter(|hazard| system.is_live(content, hazard)) {
        let kind = &content.hazards[hazard.kind];
        let warned = hazard.warning(content) * kind.cycle.map_or(0.0, |cycle| cycle.warning);
        let cost = if kind.damage > 0.0 {
            HIT_COST
        } else if kind.drain > 0.0 {
            0.5
        } else {
            continue;
        };
        if hazard.is_active(content) || warned > limits.reaction {
            let (path, turn) = (hazard.heading * kind.length, kind.turn_degrees.to_radians());
            let lane = Lane::new(hazard.position, path, hazard.core + kind.radius);
            dangers.push(Danger::Lane(Lane { cost, turn, ..lane }));
        }
    }
}
