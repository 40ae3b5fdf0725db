//! Content's numbers multiply each other, so each can be in its range and their product still be
//! more than a save can hold. These checks work out the worst case of each product. `lab fuzz`
//! pushes numbers to their limits, and so finds a product that is missing here.

mod factor;

use std::fmt::Display;

use serde_json::Value;
use suns_base::content::bounded;
use suns_base::message;
use suns_combat::content::{Action, Drones, Effect, FlightRules, Reaction, Stat, TraitEffect};

use self::factor::{
    Factor, best, bonus, effect, enemy_factors, limit, peak, rank, round_speed, statuses,
};
use super::{Audit, Content};

/// Dividing by a smaller number could give an infinity, which JSON cannot hold.
const SMALLEST: f32 = 1e-6;
/// Pixels a second. A save allows five times as much, for rams and for the system's edge.
const FASTEST: f64 = 200_000.0;
/// Pixels, and the radius of the largest system.
const LONGEST: f64 = 20_000.0;
/// Of health or damage. It leaves a float room for critical hits, fire and sums.
const GREATEST: f64 = 1e24;
/// So many bites may push the ship in one tick.
const BITES: f32 = 100.0;

pub(super) fn audit(content: &Content, audit: &mut Audit) {
    let Ok(Value::Object(files)) = serde_json::to_value(content) else {
        unreachable!("content is a struct of what was read from JSON");
    };
    for (name, file) in &files {
        audit.in_file(&format!("{name}.json"));
        magnitudes(file, &"", audit);
    }
    if audit.is_clean() {
        speeds(content, audit);
        lengths(content, audit);
        system_factors(content, audit);
        amounts(content, audit);
    }
}

/// Holds every fraction to the widest range, also in a field that has no range of its own.
fn magnitudes(value: &Value, place: &dyn Display, audit: &mut Audit) {
    match value {
        Value::Array(entries) => {
            for (index, entry) in entries.iter().enumerate() {
                magnitudes(entry, &format_args!("{place}[{index}]"), audit);
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                magnitudes(field, &format_args!("{place}.{key}"), audit);
            }
        }
        Value::Number(number) if number.is_f64() => {
            let found = number.as_f64().unwrap_or_default() as f32;
            if found != 0.0 && !(SMALLEST..=bounded::LARGEST).contains(&found.abs()) {
                let found = format!("{found:e}");
                let cause = message!("expected a size from 1e-6 to 1e9, found {found}", found);
                audit.refuse(place.to_string().trim_start_matches('.'), cause);
            }
        }
        _ => {}
    }
}

fn speeds(content: &Content, audit: &mut Audit) {
    let mut check = |factors: Vec<Factor>| {
        limit(factors, FASTEST, audit, |found, most| {
            message!(
                "at worst it makes a speed of {found} pixels a second; {most} at most",
                found,
                most
            )
        });
    };
    let (threat, instincts) = (&content.threat, &content.threat.instincts);
    let mut hostile = enemy_factors(content, "speed", |factors| factors.speed);
    hostile.extend(statuses(content, Stat::SpeedPct));
    hostile.push(Factor::new("threat.json", "speed", peak(&threat.speed)));
    hostile.push(Factor::largest([
        Factor::new("threat.json", "instincts.pursuit_speed", instincts.pursuit_speed),
        Factor::new("threat.json", "instincts.patrol_speed", instincts.patrol_speed),
    ]));
    let swift = content.traits.values().filter_map(|elite| match elite.effect {
        Some(TraitEffect::Swift(factor)) => Some(Factor::new("traits.json", elite.id, factor)),
        _ => None,
    });
    let enemies = Factor::each("enemies.json", &content.enemies, "speed", |one| one.speed);
    let own = [Factor::largest(enemies).in_pixels(), bonus(content, Stat::SpeedPct)];
    check(own.into_iter().chain(swift).chain(hostile.clone()).collect());
    for enemy in content.enemies.values() {
        for attack in enemy.attacks() {
            if let Action::Charge { speed, .. } = attack.action {
                check(vec![Factor::pixels("enemies.json", format!("{}.phases", enemy.id), speed)]);
            }
        }
    }
    let creatures = Factor::each("creatures.json", &content.creatures, "speed", |one| one.speed);
    hostile.extend([
        Factor::largest(creatures).in_pixels(),
        Factor::new("swarm.json", "hunger_speed", content.swarm.hunger_speed),
        round_speed(content),
    ]);
    check(hostile);
    let shoves =
        Factor::each("creatures.json", &content.creatures, "shove", |one| one.shove * BITES);
    shoves.into_iter().for_each(|shove| check(vec![shove]));
    for hazard in content.hazards.values() {
        for (key, speed) in [("drift", hazard.drift), ("pull", hazard.pull)] {
            check(vec![Factor::pixels("hazards.json", format_args!("{}.{key}", hazard.id), speed)]);
        }
    }
    check(vec![Factor::pixels("ship.json", "pickup_speed", content.ship.pickup_speed)]);
    let drones = content.all::<Drones>().into_iter();
    let drones = drones.map(|(file, place, drones)| Factor::new(file, place, drones.speed));
    let wingman = Factor::new("narrative.json", "wingman.speed", content.narrative.wingman.speed);
    let flights = content.all::<FlightRules>();
    let flight =
        |key, of: fn(&FlightRules) -> f32| {
            Factor::largest(flights.iter().map(|(file, place, one)| {
                Factor::new(file, format_args!("{place}.{key}"), of(one))
            }))
        };
    let mut friendly = statuses(content, Stat::SpeedPct);
    friendly.extend([
        flight("speed", |flight| flight.speed).in_pixels(),
        flight("cruise", |flight| flight.cruise),
        Factor::largest(drones.chain([wingman])),
        bonus(content, Stat::SpeedPct),
        effect(content, |effect| match effect {
            Effect::Dash { speed, .. } | Effect::Sprint { speed, .. } => Some(speed),
            _ => None,
        }),
        effect(content, |effect| match effect {
            Effect::Frenzy { speed, .. } => Some(speed),
            _ => None,
        }),
    ]);
    check(friendly);
}

fn lengths(content: &Content, audit: &mut Audit) {
    let mut check = |factors: Vec<Factor>| {
        limit(factors, LONGEST, audit, |found, most| {
            message!("at worst it makes a length of {found} pixels; {most} at most", found, most)
        });
    };
    let enemies = Factor::each("enemies.json", &content.enemies, "radius", |one| one.radius);
    check(vec![Factor::largest(enemies).in_pixels(), rank(content, "size", |rank| rank.size)]);
    check(vec![effect(content, |effect| match effect {
        Effect::Barrier { radius, .. } => Some(radius),
        _ => None,
    })]);
    for (file, place, drones) in content.all::<Drones>() {
        check(vec![Factor::pixels(file, place, drones.radius)]);
    }
    let (layout, hive, narrative, threat) =
        (&content.layout, &content.hive, &content.narrative, &content.threat);
    for (file, place, length) in [
        ("ship.json", "radius", content.ship.radius),
        ("threat.json", "instincts.patrol_radius", threat.instincts.patrol_radius),
        ("layout.json", "soft_edge", layout.soft_edge),
        ("layout.json", "haven_radius", layout.haven_radius),
        ("layout.json", "wormhole_radius", layout.wormhole_radius),
        ("layout.json", "wormhole_distance", layout.wormhole_distance),
        ("hive.json", "safe_distance", hive.safe_distance),
        ("hive.json", "power_up_distance", hive.power_up_distance),
        ("narrative.json", "site_radius", narrative.site_radius),
        ("narrative.json", "beacon_radius", narrative.beacon_radius),
        ("narrative.json", "wingman.radius", narrative.wingman.radius),
        ("narrative.json", "wingman.spacing", narrative.wingman.spacing),
    ] {
        check(vec![Factor::pixels(file, place, length)]);
    }
}

/// A system keeps the product of its difficulty's and its modifiers' factors, in their own range.
fn system_factors(content: &Content, audit: &mut Audit) {
    for factors in [
        enemy_factors(content, "health", |factors| factors.health),
        enemy_factors(content, "damage", |factors| factors.damage),
    ] {
        limit(factors, bounded::LARGEST.into(), audit, |found, most| {
            message!("at worst it makes a factor of {found}; {most} at most", found, most)
        });
    }
}

fn amounts(content: &Content, audit: &mut Audit) {
    let mut check = |factors: Vec<Factor>| {
        limit(factors, GREATEST, audit, |found, most| {
            message!("at worst it makes a health or damage of {found}; {most} at most", found, most)
        });
    };
    let mut health = enemy_factors(content, "health", |factors| factors.health);
    health.extend([
        bonus(content, Stat::HullPct),
        bonus(content, Stat::ShieldPct),
        Factor::new("threat.json", "health", peak(&content.threat.health)),
        rank(content, "health", |rank| rank.health),
        Factor::largest(Factor::each("enemies.json", &content.enemies, "health", |one| one.health)),
    ]);
    check(health);
    let hit = Factor::largest(content.weapons.values().map(|weapon| {
        let ramp =
            weapon.full_heat().max(weapon.charge.map_or(1.0, |charge| charge.factor)).max(1.0);
        Factor::new("weapons.json", weapon.id, weapon.hit * weapon.hull_factor.max(1.0) * ramp)
    }));
    let share = effect(content, |effect| match effect {
        Effect::Blast { share, .. } | Effect::Burst { share, .. } | Effect::Chain { share, .. } => {
            Some(share)
        }
        Effect::Afflict(status) | Effect::Boost(status) => Some(status.burn),
        _ => None,
    });
    // A share may be taken at each step of a cascade, and once more for a fire.
    let mut boosts = vec![share; usize::from(Reaction::MAX_DEPTH) + 1];
    boosts.extend(statuses(content, Stat::DamagePct));
    boosts.extend([bonus(content, Stat::DamagePct), bonus(content, Stat::CritDamagePct), hit]);
    let mut damage = enemy_factors(content, "damage", |factors| factors.damage);
    damage.extend([
        Factor::new("threat.json", "damage", peak(&content.threat.damage)),
        rank(content, "damage", |rank| rank.damage),
    ]);
    check([damage, boosts.clone()].concat());
    let power = Factor::new("loot.json", "power", best(&content.loot.power));
    check([vec![power], boosts].concat());
}
