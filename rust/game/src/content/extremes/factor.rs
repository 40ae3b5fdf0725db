//! The numbers that go into a product, each at its worst and with its place in the content.

use std::fmt::Display;

use suns_base::content::{Audit, Curve, Definition, Span, Table};
use suns_base::{Message, factor};
use suns_combat::content::{
    Effect, EnemyFactors, Grant, MODULE_SLOTS, Rank, RankRules, Stat, WEAPON_SLOTS,
};
use suns_combat::ship::Statuses;
use suns_loot::content::Function;
use suns_systems::content::Rounds;

use crate::content::Content;

/// What a speed or a length is usually about, where a plain factor is about 1.
const USUAL_PIXELS: f64 = 300.0;

#[derive(Clone)]
pub(super) struct Factor {
    file: &'static str,
    place: String,
    value: f64,
    usual: f64,
}

impl Factor {
    /// One below 1 counts as 1, since it may not apply.
    pub fn new(file: &'static str, place: impl Display, value: f32) -> Self {
        Self { file, place: place.to_string(), value: f64::from(value.abs()).max(1.0), usual: 1.0 }
    }

    pub fn pixels(file: &'static str, place: impl Display, value: f32) -> Self {
        Self::new(file, place, value).in_pixels()
    }

    pub fn in_pixels(self) -> Self {
        Self { usual: USUAL_PIXELS, ..self }
    }

    /// Of the number `key` of each entry of a table.
    pub fn each<T: Definition>(
        file: &'static str,
        table: &Table<T>,
        key: &str,
        of: impl Fn(&T) -> f32,
    ) -> Vec<Self> {
        table
            .values()
            .map(|one| Self::new(file, format_args!("{}.{key}", one.id()), of(one)))
            .collect()
    }

    /// The one that is furthest from the usual.
    pub fn largest(factors: impl IntoIterator<Item = Self>) -> Self {
        let excess = |factor: &Self| factor.value / factor.usual;
        let largest =
            factors.into_iter().max_by(|one, other| excess(one).total_cmp(&excess(other)));
        largest.unwrap_or_else(|| Self::new("", "", 1.0))
    }
}

/// Blames the largest of `factors` if their product is more than `most`.
pub(super) fn limit(
    factors: Vec<Factor>,
    most: f64,
    audit: &mut Audit,
    cause: fn(String, String) -> Message,
) {
    let product: f64 = factors.iter().map(|factor| factor.value).product();
    if product > most {
        let Factor { file, place, .. } = Factor::largest(factors);
        let spell = |number: f64| {
            if number < 1e9 { format!("{number:.0}") } else { format!("{number:.0e}") }
        };
        audit.in_file(file);
        audit.refuse(place, cause(spell(product), spell(most)));
    }
}

pub(super) fn peak(curve: &Curve) -> f32 {
    curve.anchors().map(|(_, value)| value.abs()).fold(0.0, f32::max)
}

pub(super) fn best(curve: &Curve<Span>) -> f32 {
    curve.anchors().map(|(_, Span(worst, best))| worst.max(best)).fold(0.0, f32::max)
}

/// Of the hardest difficulty, and of the strongest modifiers that one system can have.
pub(super) fn enemy_factors(
    content: &Content,
    key: &str,
    of: fn(&EnemyFactors) -> f32,
) -> Vec<Factor> {
    let key = format!("enemies.{key}");
    let modifiers =
        Factor::each("modifiers.json", &content.modifiers, &key, |one| of(&one.enemies));
    let difficulties =
        Factor::each("difficulties.json", &content.difficulties, &key, |one| of(&one.enemies));
    // A story may add one to those that the system rolls.
    let mut factors = strongest(modifiers, peak(&content.campaign.modifiers).ceil() as usize + 1);
    let routes = Factor::each("routes.json", &content.routes, &key, |one| of(&one.enemies));
    factors.extend(strongest(routes, 1));
    let curves = content.draft.enemy_health.anchors().chain(content.draft.enemy_damage.anchors());
    let answers = curves.map(|(level, _)| of(&content.draft.enemies_at(level)));
    let place = key.replace("enemies.", "enemy_");
    let campaign = vec![
        Factor::new("draft.json", &place, answers.fold(0.0, f32::max)),
        Factor::largest(difficulties),
    ];

    // An expedition has the usual difficulty and curves of its own, and then its sector and its Heat.
    let rules = &content.expedition;
    let curves = rules.enemy_health.anchors().chain(rules.enemy_damage.anchors());
    let answers = curves.map(|(level, _)| of(&rules.enemies_at(level)));
    let sectors = Factor::each("sectors.json", &content.sectors, &key, |one| of(&one.enemies));
    let mut expedition = Factor::each("heat.json", &content.heat, &key, |one| of(&one.enemies));
    expedition.push(Factor::new("expedition.json", &place, answers.fold(0.0, f32::max)));
    expedition.push(Factor::largest(sectors));
    let usual = content.threat.usual_difficulty;
    let place = format!("{}.{key}", usual.id());
    expedition.push(Factor::new(
        "difficulties.json",
        &place,
        of(&content.difficulties[usual].enemies),
    ));
    let product = |all: &[Factor]| all.iter().map(|factor| factor.value).product::<f64>();
    factors.extend(if product(&expedition) > product(&campaign) { expedition } else { campaign });

    factors
}

fn strongest(mut factors: Vec<Factor>, count: usize) -> Vec<Factor> {
    factors.sort_by(|one, other| other.value.total_cmp(&one.value));
    factors.truncate(count);
    factors
}

pub(super) fn rank(content: &Content, key: &str, of: fn(&RankRules) -> f32) -> Factor {
    Factor::largest(Rank::ALL.map(|rank| {
        let value = of(content.threat.ranks.of(rank));
        Factor::new("threat.json", format_args!("ranks.{rank}.{key}"), value)
    }))
}

pub(super) fn round_speed(content: &Content) -> Factor {
    let factor = |file, rounds: &Rounds| Factor::new(file, "rounds.speed", peak(&rounds.speed));
    Factor::largest([
        factor("hive.json", &content.hive.rounds),
        factor("survival.json", &content.survival.rounds),
    ])
}

/// Every effect, and a talent's at its highest rank too.
fn effects(content: &Content) -> impl Iterator<Item = (&'static str, String, Effect)> {
    let ranked = content.talents.values().flat_map(|talent| {
        let reactions = talent.grants.reactions.iter().filter(|reaction| reaction.per_rank);
        reactions.map(|one| {
            ("talents.json", talent.id.to_string(), one.at_rank(talent.most_times()).effect)
        })
    });
    content.all::<Effect>().into_iter().chain(ranked)
}

/// Of the strongest effect from which `of` takes a number.
pub(super) fn effect(content: &Content, of: fn(Effect) -> Option<f32>) -> Factor {
    let all = effects(content);
    Factor::largest(all.filter_map(|(file, id, effect)| Some(Factor::new(file, id, of(effect)?))))
}

/// Of as many of the strongest statuses as a ship can have.
pub(super) fn statuses(content: &Content, stat: Stat) -> Vec<Factor> {
    let factors = effects(content).filter_map(|(file, place, effect)| {
        let status = effect.status_def()?;
        Some(Factor::new(file, place, factor(status.bonuses[stat] * f32::from(status.stacks))))
    });
    strongest(factors.collect(), Statuses::MOST)
}

/// Of every bonus to a percentage at once. Its place is that of the largest.
pub(super) fn bonus(content: &Content, stat: Stat) -> Factor {
    let mut sources = Vec::new();
    for (file, place, grant) in content.all::<Grant>() {
        let id = place.trim_end_matches(".grants");
        let talent = content.talents.find(id).filter(|_| file == "talents.json");
        let times = talent.map_or(1.0, |talent| content.talents[talent].most_times() as f32);
        let percents = grant.amounts().filter(|(granted, _)| *granted == stat);
        sources.extend(percents.map(|(_, percent)| Factor::new(file, id, percent * times)));
    }
    for module in content.modules.values() {
        if let Function::Passive(passive) = &module.function
            && passive.stat == stat
        {
            sources.push(Factor::new("modules.json", module.id, peak(&passive.value)));
        }
    }
    let on_every_item = |addon| best(addon) * (WEAPON_SLOTS + MODULE_SLOTS) as f32;
    let addons = content.loot.addons.get(&stat).map(on_every_item);
    sources.extend(addons.map(|percent| Factor::new("loot.json", "addons", percent)));
    let seasons = content.narrative.seasons.values().filter_map(|bonuses| bonuses.get(&stat));
    sources.extend(seasons.map(|percent| Factor::new("narrative.json", "seasons", *percent)));
    let percent: f64 = sources.iter().map(|source| source.value).sum();
    Factor { value: 1.0 + percent / 100.0, ..Factor::largest(sources) }
}
