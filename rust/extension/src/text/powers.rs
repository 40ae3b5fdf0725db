//! Sentences for bonuses, effects, traits and modifiers.

use suns_sim::Content;
use suns_sim::enemies::TraitEffect;
use suns_sim::hive::PowerUpDef;
use suns_sim::powers::{Effect, Grant, Reaction, Stat};
use suns_sim::system::Modifier;

use super::numbers::{compact, percent, signed};
use super::{fill, tr_or_nothing};

/// A translation takes the bonus as `{signed}` or `{value}`, and any of the hit rules by name.
pub fn bonus_text(content: &Content, stat: Stat, value: f32) -> String {
    let hits = &content.hits;
    let values = [
        ("signed", signed(value)),
        ("value", compact(value)),
        ("chain_share", percent(hits.chain_share)),
        ("split_share", percent(hits.split_share)),
        ("fan_share", percent(hits.fan_share)),
        ("ricochet_share", percent(hits.ricochet_share)),
        ("execute_below", percent(hits.execute_below)),
        ("crit_factor", compact(hits.crit_factor)),
        ("point_blank_within", compact(hits.point_blank_within)),
        ("longshot_beyond", compact(hits.longshot_beyond)),
    ];
    fill(&format!("stat.{}", stat.id()), &values)
}

pub fn effect_text(effect: Effect, roll: f32) -> String {
    fill(&format!("effect.{}", effect.id()), &effect_values(effect, roll))
}

/// Its own sentence with its effects' numbers in it; without one, a line for each effect.
pub fn power_up_text(kind: &PowerUpDef) -> String {
    let (key, effects) = (format!("power_up.{}.text", kind.id), kind.effects.iter());
    if tr_or_nothing(&key).is_empty() {
        let lines: Vec<_> = effects.map(|effect| effect_text(*effect, Reaction::ROLL)).collect();
        return lines.join("\n");
    }
    fill(
        &key,
        &effects.flat_map(|effect| effect_values(*effect, Reaction::ROLL)).collect::<Vec<_>>(),
    )
}

fn effect_values(effect: Effect, roll: f32) -> Vec<(&'static str, String)> {
    let more = |factor: f32| percent(factor - 1.0);
    match effect {
        Effect::Dash { speed, seconds } => {
            vec![("speed", compact(speed)), ("seconds", compact(seconds))]
        }
        Effect::Emp { radius, seconds } => {
            vec![("radius", compact(radius)), ("seconds", compact(seconds.at(roll)))]
        }
        Effect::Barrier { arc_degrees, seconds, .. } => {
            vec![("arc", compact(arc_degrees)), ("seconds", compact(seconds))]
        }
        Effect::Repair { share } => vec![("share", percent(share.at(roll)))],
        Effect::Overclock { fire_rate, drain, recharge, seconds } => {
            vec![
                ("rate", more(fire_rate)),
                ("drain", compact(drain)),
                ("recharge", compact(recharge)),
                ("seconds", compact(seconds)),
            ]
        }
        Effect::Frenzy { fire_rate, speed, seconds } => {
            vec![("rate", more(fire_rate)), ("speed", more(speed)), ("seconds", compact(seconds))]
        }
        Effect::Sprint { speed, seconds } => {
            vec![("speed", more(speed)), ("seconds", compact(seconds))]
        }
        Effect::Nova { radius, hit } => vec![("radius", compact(radius)), ("hit", compact(hit))],
        Effect::Volley { count, hit, .. } => vec![("count", compact(count)), ("hit", compact(hit))],
        Effect::RestoreEnergy { share } | Effect::RestoreShield { share } => {
            vec![("share", percent(share))]
        }
        Effect::Hasten { seconds } => vec![("seconds", compact(seconds))],
    }
}

fn reaction_text(reaction: &Reaction) -> String {
    let effect = [("effect", effect_text(reaction.effect, Reaction::ROLL))];
    let text = fill(&format!("moment.{}", <&str>::from(reaction.on)), &effect);
    if reaction.cooldown > 0.0 {
        fill("moment.cooldown", &[("text", text), ("seconds", compact(reaction.cooldown))])
    } else {
        text
    }
}

/// A line for each bonus, at `ranks` ranks, and for each reaction.
pub fn grant_text(content: &Content, grant: &Grant, ranks: usize) -> String {
    let bonuses =
        grant.bonuses.iter().map(|(stat, value)| bonus_text(content, *stat, value * ranks as f32));
    bonuses.chain(grant.reactions.iter().map(reaction_text)).collect::<Vec<_>>().join("\n")
}

pub fn modifier_text(content: &Content, modifier: &Modifier) -> String {
    let might = modifier.enemies;
    let factors = [
        ("might.health", might.health),
        ("might.damage", might.damage),
        ("might.speed", might.speed),
    ];
    let changed = factors.into_iter().filter(|(_, factor)| *factor != 1.0);
    let lines =
        changed.map(|(key, factor)| fill(key, &[("signed", signed((factor - 1.0) * 100.0))]));
    let own = Some(grant_text(content, &modifier.grants, 1)).filter(|text| !text.is_empty());
    lines.chain(own).collect::<Vec<_>>().join("\n")
}

pub fn trait_text(effect: TraitEffect) -> String {
    let (key, value) = match effect {
        TraitEffect::Armoured(factor) => ("trait_effect.armoured", percent(1.0 - factor)),
        TraitEffect::Swift(factor) => ("trait_effect.swift", percent(factor - 1.0)),
        TraitEffect::Regenerating(share) => ("trait_effect.regenerating", percent(share)),
        TraitEffect::Volatile(barrage) => ("trait_effect.volatile", compact(barrage.count)),
        TraitEffect::Siphoning(share) => ("trait_effect.siphoning", percent(share)),
        TraitEffect::Berserk { below, .. } => ("trait_effect.berserk", percent(below)),
        TraitEffect::Blinking { seconds, .. } => ("trait_effect.blinking", compact(seconds)),
        TraitEffect::Commanding { haste, .. } => ("trait_effect.commanding", percent(haste - 1.0)),
    };
    fill(key, &[("value", value)])
}
