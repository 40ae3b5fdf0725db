//! Sentences for bonuses, effects, traits and modifiers.

use serde::Deserialize;
use serde_json::{Value, json};
use suns_base::content::Span;
use suns_combat::content::{
    Condition, Delivery, Effect, Grant, Limited, Reaction, Scope, Stat, StatusDef, TraitEffect,
    WeaponDef,
};
use suns_game::Content;
use suns_game::content::PowerUpDef;
use suns_systems::content::Modifier;

use crate::{Words, lines};

impl Words {
    /// A translation takes the bonus as `{signed}` or `{value}`, and any of the hit rules by name.
    pub fn bonus_text(&self, content: &Content, stat: Stat, value: f32) -> String {
        let hits = &content.hits;
        let values = [
            ("signed", self.signed(value)),
            ("value", self.compact(value)),
            ("chain_share", self.percent(hits.chain_share)),
            ("split_share", self.percent(hits.split_share)),
            ("fan_share", self.percent(hits.fan_share)),
            ("ricochet_share", self.percent(hits.ricochet_share)),
            ("execute_below", self.percent(hits.execute_below)),
            ("crit_factor", self.compact(hits.crit_factor)),
            ("point_blank_within", self.compact(hits.point_blank_within)),
            ("longshot_beyond", self.compact(hits.longshot_beyond)),
        ];
        self.fill(&format!("stat.{}", stat.id()), &values)
    }

    pub fn effect_text(&self, content: &Content, effect: Effect, roll: f32) -> String {
        self.fill(&format!("effect.{}", effect.id()), &self.effect_values(content, effect, roll))
    }

    /// Its own sentence with its effects' numbers in it; without one, a line for each effect.
    pub fn power_up_text(&self, content: &Content, kind: &PowerUpDef) -> String {
        let (key, effects) = (format!("power_up.{}.text", kind.id), kind.effects.iter());
        if self.find(&key).is_none() {
            return lines(effects.map(|effect| self.effect_text(content, *effect, Reaction::ROLL)));
        }
        self.fill(
            &key,
            &effects
                .flat_map(|effect| self.effect_values(content, *effect, Reaction::ROLL))
                .collect::<Vec<_>>(),
        )
    }

    /// Each of its fields by name, so that a new effect needs only its sentence.
    fn effect_values(&self, content: &Content, effect: Effect, roll: f32) -> Vec<(String, String)> {
        if let Effect::Afflict(status) | Effect::Boost(status) = effect {
            return vec![("status".into(), self.status_text(content, &status))];
        }
        let value = |(field, value): (String, Value)| {
            let span = Span::deserialize(&value).map(|span| span.at(roll));
            let number = span.or(f32::deserialize(&value)).unwrap_or_default();
            match field.as_str() {
                "share" => (field, self.percent(number)),
                "fire_rate" => ("rate".into(), self.percent(number - 1.0)),
                "speed" if !matches!(effect, Effect::Dash { .. }) => {
                    (field, self.percent(number - 1.0))
                }
                "arc_degrees" => ("arc".into(), self.compact(number)),
                "status" => (field, self.status_name(value.as_str().unwrap_or_default())),
                _ => (field, self.compact(number)),
            }
        };
        fields_of(&json!(effect)[effect.id()]).map(value).collect()
    }

    fn status_name(&self, id: &str) -> String {
        self.name("status", id)
    }

    fn status_text(&self, content: &Content, status: &StatusDef) -> String {
        let StatusDef { name, seconds, bonuses, burn, stuns, .. } = *status;
        let details =
            bonuses.iter().map(|(stat, value)| self.bonus_text(content, stat, value)).chain(
                [
                    (burn > 0.0)
                        .then(|| self.fill("status_part.burn", &[("share", self.percent(burn))])),
                    stuns.then(|| self.tr("status_part.stuns")),
                    (seconds > 0.0).then(|| {
                        self.fill("status_part.seconds", &[("seconds", self.compact(seconds))])
                    }),
                ]
                .into_iter()
                .flatten(),
            );
        format!("{} ({})", self.status_name(name.as_str()), details.collect::<Vec<_>>().join(", "))
    }

    /// `text`, with the weapons that it is for and each part of its condition.
    fn limited_text(&self, text: String, scope: Scope, condition: &Condition) -> String {
        let text = match scope {
            Scope::Ship => text,
            Scope::Weapon => self.fill("scope.weapon", &[("text", text)]),
            Scope::Tag(tag) => {
                self.fill("scope.tag", &[("text", text), ("tag", self.name("tag", tag))])
            }
            Scope::Allies(radius) => {
                self.fill("scope.allies", &[("text", text), ("radius", self.compact(radius))])
            }
        };
        fields_of(&json!(condition)).fold(text, |text, (part, value)| {
            let (key, value) = match value {
                Value::Bool(holds) => (format!("{part}.{holds}"), String::new()),
                Value::String(kind) if part == "hit_is" => (part, self.name("hit_kind", kind)),
                Value::String(status) => (part, self.status_name(&status)),
                number => {
                    let number = f32::deserialize(number).unwrap_or_default();
                    let value = if part.ends_with("_below") {
                        self.percent(number)
                    } else {
                        self.compact(number)
                    };
                    (part, value)
                }
            };
            self.fill(&format!("condition.{key}"), &[("text", text), ("value", value)])
        })
    }

    fn reaction_text(&self, content: &Content, reaction: &Reaction) -> String {
        let effect = [("effect", self.effect_text(content, reaction.effect, Reaction::ROLL))];
        let mut text = self.fill(&format!("moment.{}", <&str>::from(reaction.on)), &effect);
        text = self.limited_text(text, reaction.scope, &reaction.condition);
        if reaction.chance < 1.0 {
            text = self.fill(
                "moment.chance",
                &[("text", text), ("chance", self.percent(reaction.chance))],
            );
        }
        if reaction.cooldown > 0.0 {
            text = self.fill(
                "moment.cooldown",
                &[("text", text), ("seconds", self.compact(reaction.cooldown))],
            );
        }
        text
    }

    /// A line for each bonus, at `ranks` ranks, and for each reaction.
    pub fn grant_text(&self, content: &Content, grant: &Grant, ranks: usize) -> String {
        let bonus =
            |(stat, value): (&Stat, &f32)| self.bonus_text(content, *stat, value * ranks as f32);
        let limited = grant.limited.iter().flat_map(|Limited { scope, condition, bonuses }| {
            bonuses.iter().map(move |one| self.limited_text(bonus(one), *scope, condition))
        });
        let reactions =
            grant.reactions.iter().map(|reaction| self.reaction_text(content, reaction));
        lines(grant.bonuses.iter().map(bonus).chain(limited).chain(reactions))
    }

    pub fn modifier_text(&self, content: &Content, modifier: &Modifier) -> String {
        let might = modifier.enemies;
        let factors = [
            ("might.health", might.health),
            ("might.damage", might.damage),
            ("might.speed", might.speed),
        ];
        let changed = factors.into_iter().filter(|(_, factor)| *factor != 1.0);
        let changes = changed.map(|(key, factor)| {
            self.fill(key, &[("signed", self.signed((factor - 1.0) * 100.0))])
        });
        lines(changes.chain([self.grant_text(content, &modifier.grants, 1)]))
    }

    pub fn trait_text(&self, effect: TraitEffect) -> String {
        let (key, value) = match effect {
            TraitEffect::Armoured(factor) => ("trait_effect.armoured", self.percent(1.0 - factor)),
            TraitEffect::Swift(factor) => ("trait_effect.swift", self.percent(factor - 1.0)),
            TraitEffect::Regenerating(share) => ("trait_effect.regenerating", self.percent(share)),
            TraitEffect::Volatile(barrage) => {
                ("trait_effect.volatile", self.compact(barrage.count))
            }
            TraitEffect::Siphoning(share) => ("trait_effect.siphoning", self.percent(share)),
            TraitEffect::Berserk { below, .. } => ("trait_effect.berserk", self.percent(below)),
            TraitEffect::Blinking { seconds, .. } => {
                ("trait_effect.blinking", self.compact(seconds))
            }
            TraitEffect::Commanding { haste, .. } => {
                ("trait_effect.commanding", self.percent(haste - 1.0))
            }
        };
        self.fill(key, &[("value", value)])
    }

    /// The numbers of a weapon's parts, for its description.
    pub fn weapon_values(&self, weapon: &WeaponDef) -> Vec<(&'static str, String)> {
        let mut values = vec![
            ("spin_up", self.compact(weapon.spin_up)),
            ("hull_factor", self.compact(weapon.hull_factor)),
        ];
        values.push(("count", self.compact(weapon.spread().0)));
        if let Delivery::Deploy(drones) = weapon.delivery {
            values.extend([
                ("drones", drones.limit.to_string()),
                ("seconds", self.compact(drones.seconds)),
            ]);
        }
        if let Some(ramp) = weapon.ramp {
            values.extend([
                ("ramp", self.compact(ramp.factor)),
                ("ramp_seconds", self.compact(ramp.seconds)),
            ]);
        }
        if let Some(magazine) = weapon.magazine {
            values.extend([
                ("rounds", magazine.rounds.to_string()),
                ("reload", self.compact(magazine.reload)),
            ]);
        }
        if let Some(blast) = weapon.blast {
            values.extend([
                ("blast", self.compact(blast.radius)),
                ("blast_share", self.percent(blast.share)),
            ]);
        }
        values
    }
}

fn fields_of(object: &Value) -> impl Iterator<Item = (String, Value)> + use<> {
    object.as_object().cloned().into_iter().flatten().filter(|(_, value)| !value.is_null())
}
