//! Words for the content, in the player's language. Descriptions are filled in from the content's
//! own numbers, so that a rebalance never leaves a text behind.

mod faults;
pub mod files;
pub mod keys;
pub mod numbers;
mod powers;

use godot::classes::TranslationServer;
use godot::prelude::*;
use suns_base::content::Key;
use suns_combat::content::TraitDef;
use suns_game::content::PowerUpDef;
use suns_game::{Content, Refusal};
use suns_loot::content::Perk;

use crate::convert::view;

pub use faults::{fault, faults, message};
pub use powers::{bonus_text, effect_text, grant_text, lines, modifier_text};

pub fn tr(key: &str) -> String {
    TranslationServer::singleton().translate(key).to_string()
}

/// The translation of `key`, or nothing for content that brings none.
pub fn tr_or_nothing(key: &str) -> String {
    Some(tr(key)).filter(|text| text != key).unwrap_or_default()
}

/// The translation of `group.id`, or the bare id for content that brings none.
pub fn name(group: &str, id: impl std::fmt::Display) -> GString {
    let key = format!("{group}.{id}");
    let text = tr(&key);
    GString::from(&if text == key { id.to_string() } else { text })
}

/// The translation of `key`, with each `{name}` replaced.
pub fn fill(key: &str, values: &[(impl std::fmt::Display, String)]) -> String {
    values.iter().fold(tr(key), |text, (name, value)| text.replace(&format!("{{{name}}}"), value))
}

/// Seeds travel as text, because GDScript has no unsigned 64-bit number.
pub fn parse_seed(text: &GString) -> Result<u64, String> {
    let text = text.to_string();
    text.trim().parse().map_err(|_| fill("error.seed", &[("seed", text)]))
}

pub fn refusal_text(refusal: Refusal) -> GString {
    name("refusal", <&str>::from(refusal))
}

view! {
    /// Something with a name and an explanation, both translated.
    Entry {
        id: StringName,
        title: GString,
        text: GString,
    }
}

impl Entry {
    pub fn new(group: &str, id: &str, text: &str) -> Self {
        Self { id: id.into(), title: name(group, id), text: text.into() }
    }

    /// With the text that the translation `group.id.text` gives.
    pub fn explained(group: &str, id: &str) -> Self {
        Self::new(group, id, &tr_or_nothing(&format!("{group}.{id}.text")))
    }

    pub fn of_perk(content: &Content, key: Key<Perk>) -> Self {
        Self::new("perk", key.id(), &grant_text(content, &content.perks[key].grants, 1))
    }

    pub fn of_power_up(content: &Content, key: Key<PowerUpDef>) -> Self {
        Self::new("power_up", key.id(), &powers::power_up_text(content, &content.power_ups[key]))
    }

    pub fn of_trait(content: &Content, key: Key<TraitDef>) -> Self {
        let TraitDef { effect, grants, .. } = &content.traits[key];
        let text =
            effect.map(powers::trait_text).into_iter().chain([grant_text(content, grants, 1)]);
        Self::new("trait", key.id(), &lines(text))
    }
}
