//! Sentences for bonuses, effects, traits and modifiers.

use serde::Deserialize;
use serde_json::{Value, json};
use suns_base::content::Span;
use suns_combat::content::{
    Condition, Effect, Grant, Limited, Reaction, Scope, Stat, StatusDef, TraitEffect,
};
use suns_game::Content;
use suns_game::content::PowerUpDef;
use suns_systems::content::Modifier;

use super::numbers::{compact, percent, signed};
use super::{fill, name, tr, tr_or_nothing};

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

pub fn effect_text(content: &Content, effect: Effect, roll: f32) -> String {
    fill(&format!("effect.{}", effect.id()), &effect_values(content, effect, roll))
}

/// Its own sentence with its effects' numbers in it; without one, a line for each effect.
pub fn power_up_text(content: &Content, kind: &PowerUpDef) -> String {
    let (key, effects) = (format!("power_up.{}.text", kind.id), kind.effects.iter());
    if tr_or_nothing(&key).is_empty() {
        return lines(effects.map(|effect| effect_text(content, *effect, Reaction::ROLL)));
    }
    fill(
        &key,
        &effects
            .flat_map(|effect| effect_values(content, *effect, Reaction::ROLL))
            .collect::<Vec<_>>(),
    )
}

/// Each of its fields by name, so that a new effect needs only its sentence.
fn effect_values(content: &Content, effect: Effect, roll: f32) -> Vec<(String, String)> {
    if let Effect::Afflict(status) | Effect::Boost(status) = effect {
        return vec![("status".into(), status_text(content, &status))];
    }
    let value = |(field, value): (String, Value)| {
        let span = Span::deserialize(&value).map(|span| span.at(roll));
        let number = span.or(f32::deserialize(&value)).unwrap_or_default();
        match field.as_str() {
            "share" => (field, percent(number)),
            "fire_rate" => ("rate".into(), percent(number - 1.0)),
            "speed" if !matches!(effect, Effect::Dash { .. }) => (field, percent(number - 1.0)),
            "arc_degrees" => ("arc".into(), compact(number)),
            "status" => (field, status_name(value.as_str().unwrap_or_default())),
            _ => (field, compact(number)),
        }
    };
    fields_of(&json!(effect)[effect.id()]).map(value).collect()
}

fn fields_of(object: &Value) -> impl Iterator<Item = (String, Value)> + use<> {
    object.as_object().cloned().into_iter().flatten().filter(|(_, value)| !value.is_null())
}

fn status_name(id: &str) -> String {
    name("status", id).to_string()
}

fn status_text(content: &Content, status: &StatusDef) -> String {
    let StatusDef { name, seconds, bonuses, burn, stuns } = *status;
    let details = bonuses.iter().map(|(stat, value)| bonus_text(content, stat, value)).chain(
        [
            (burn > 0.0).then(|| fill("status_part.burn", &[("share", percent(burn))])),
            stuns.then(|| tr("status_part.stuns")),
            (seconds > 0.0).then(|| fill("status_part.seconds", &[("seconds", compact(seconds))])),
        ]
        .into_iter()
        .flatten(),
    );
    format!("{} ({})", status_name(name.as_str()), details.collect::<Vec<_>>().join(", "))
}

/// `text`, with the weapons that it is for and each part of its condition.
fn limited_text(text: String, scope: Scope, condition: &Condition) -> String {
    let text = match scope {
        Scope::Ship => text,
        Scope::Weapon => fill("scope.weapon", &[("text", text)]),
        Scope::Tag(tag) => {
            fill("scope.tag", &[("text", text), ("tag", name("tag", tag).to_string())])
        }
        Scope::Allies(radius) => {
            fill("scope.allies", &[("text", text), ("radius", compact(radius))])
        }
    };
    fields_of(&json!(condition)).fold(text, |text, (part, value)| {
        let (key, value) = match value {
            Value::Bool(holds) => (format!("{part}.{holds}"), String::new()),
            Value::String(kind) if part == "hit_is" => (part, name("hit_kind", kind).to_string()),
            Value::String(status) => (part, status_name(&status)),
            number => {
                let number = f32::deserialize(number).unwrap_or_default();
                let value =
                    if part.ends_with("_below") { percent(number) } else { compact(number) };
                (part, value)
            }
        };
        fill(&format!("condition.{key}"), &[("text", text), ("value", value)])
    })
}

fn reaction_text(content: &Content, reaction: &Reaction) -> String {
    let effect = [("effect", effect_text(content, reaction.effect, Reaction::ROLL))];
    let mut text = fill(&format!("moment.{}", <&str>::from(reaction.on)), &effect);
    text = limited_text(text, reaction.scope, &reaction.condition);
    if reaction.chance < 1.0 {
        text = fill("moment.chance", &[("text", text), ("chance", percent(reaction.chance))]);
    }
    if reaction.cooldown > 0.0 {
        text = fill("moment.cooldown", &[("text", text), ("seconds", compact(reaction.cooldown))]);
    }
    text
}

/// A line for each bonus, at `ranks` ranks, and for each reaction.
pub fn grant_text(content: &Content, grant: &Grant, ranks: usize) -> String {
    let bonus = |(stat, value): (&Stat, &f32)| bonus_text(content, *stat, value * ranks as f32);
    let limited = grant.limited.iter().flat_map(|Limited { scope, condition, bonuses }| {
        bonuses.iter().map(move |one| limited_text(bonus(one), *scope, condition))
    });
    let reactions = grant.reactions.iter().map(|reaction| reaction_text(content, reaction));
    lines(grant.bonuses.iter().map(bonus).chain(limited).chain(reactions))
}

/// Those that are not empty, one below another.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

pub fn modifier_text(content: &Content, modifier: &Modifier) -> String {
    let might = modifier.enemies;
    let factors = [
        ("might.health", might.health),
        ("might.damage", might.damage),
        ("might.speed", might.speed),
    ];
    let changed = factors.into_iter().filter(|(_, factor)| *factor != 1.0);
    let changes =
        changed.map(|(key, factor)| fill(key, &[("signed", signed((factor - 1.0) * 100.0))]));
    lines(changes.chain([grant_text(content, &modifier.grants, 1)]))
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
