//! Words for the content, in the player's language.

mod faults;
pub mod files;
pub mod keys;
pub mod numbers;

use godot::classes::TranslationServer;
use godot::prelude::*;
use suns_base::content::{Definition, Id, Key, Table};
use suns_combat::content::{Grant, Stat, TraitDef};
use suns_game::content::{Kit, PowerUpDef, ShipDef};
use suns_game::{Content, Refusal};
use suns_loot::content::{ItemKind, Perk};
use suns_loot::items::Legend;
use suns_words::Words;

use crate::convert::view;

pub use faults::{fault, faults, message};

/// The player's language, with the packs' texts.
pub fn words() -> Words {
    Words::new(|key| {
        Some(TranslationServer::singleton().translate(key).to_string()).filter(|text| text != key)
    })
}

pub fn tr(key: &str) -> String {
    words().tr(key)
}

/// The translation of `key`, or nothing for content that brings none.
pub fn tr_or_nothing(key: &str) -> String {
    words().find(key).unwrap_or_default()
}

/// The translation of `group.id`, or the bare id for content that brings none.
pub fn name(group: &str, id: impl std::fmt::Display) -> GString {
    (&words().name(group, id)).into()
}

/// An item's own name if it has one, and else that of its kind.
pub fn item_name(kind: ItemKind, legend: Option<Legend>) -> GString {
    let server = TranslationServer::singleton();
    let word = |word: &str| server.translate_ex(word).context("legend").done().to_string();
    legend.map_or_else(|| name("item", kind.id()), |legend| (&legend.translated(word)).into())
}

/// The translation of `key`, with each `{name}` replaced.
pub fn fill(key: &str, values: &[(impl std::fmt::Display, String)]) -> String {
    words().fill(key, values)
}

pub fn bonus_text(content: &Content, stat: Stat, value: f32) -> String {
    words().bonus_text(content, stat, value)
}

pub fn grant_text(content: &Content, grant: &Grant, ranks: usize) -> String {
    words().grant_text(content, grant, ranks)
}

pub fn manoeuvre_text(content: &Content, ship: Key<ShipDef>) -> String {
    words().manoeuvre_text(content, ship)
}

/// Seeds travel as text, because GDScript has no unsigned 64-bit number.
pub fn parse_seed(text: &GString) -> Result<u64, String> {
    let text = text.to_string();
    text.trim().parse().map_err(|_| fill("error.seed", &[("seed", text)]))
}

/// The entry with that id, or none for an empty id. `error` is the key of what to say of an unknown one.
pub fn parse_id<T: Definition>(
    table: &Table<T>,
    id: &StringName,
    error: &str,
) -> Result<Option<Key<T>>, String> {
    let id = id.to_string();
    let key = table.find(&id);
    if key.is_none() && !id.is_empty() { Err(fill(error, &[("id", id)])) } else { Ok(key) }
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

    /// `None` is Survival's standard kit, whose id is empty.
    pub fn of_kit(kit: Option<Id>) -> Self {
        let standard =
            || Self { id: StringName::default(), ..Self::explained("kit", Kit::STANDARD) };
        kit.map_or_else(standard, |id| Self::explained("kit", id.as_str()))
    }

    pub fn of_perk(content: &Content, key: Key<Perk>) -> Self {
        Self::new("perk", key.id(), &grant_text(content, &content.perks[key].grants, 1))
    }

    pub fn of_power_up(content: &Content, key: Key<PowerUpDef>) -> Self {
        Self::new("power_up", key.id(), &words().power_up_text(content, &content.power_ups[key]))
    }

    pub fn of_trait(content: &Content, key: Key<TraitDef>) -> Self {
        Self::new("trait", key.id(), &words().trait_text(content, &content.traits[key]))
    }
}
