//! The name of a Legendary item: a noun for its category, and whose it was. Polish puts the owner in
//! the genitive, so no word has to agree with another.
//!
//! A name is never stored. Changing a list's length or order would rename what players own.

use std::fmt;

use super::{Item, Rarity};
use crate::content::{Category, LootContent};

const NOUNS: usize = 12;

#[rustfmt::skip]
const WEAPONS: [&str; NOUNS] = [
    "Fang", "Verdict", "Wrath", "Thorn", "Howl", "Sting", "Lash", "Talon", "Retort", "Grudge",
    "Hammer", "Farewell",
];
#[rustfmt::skip]
const SHIELDS: [&str; NOUNS] = [
    "Veil", "Halo", "Mercy", "Shroud", "Oath", "Mirror", "Embrace", "Vigil", "Cloak", "Refuge",
    "Prayer", "Lullaby",
];
#[rustfmt::skip]
const HULLS: [&str; NOUNS] = [
    "Rib", "Shell", "Spine", "Scale", "Rampart", "Keel", "Scar", "Patience", "Burden", "Bone",
    "Resolve", "Cradle",
];
#[rustfmt::skip]
const GENERATORS: [&str; NOUNS] = [
    "Heart", "Ember", "Pulse", "Hearth", "Breath", "Spark", "Fever", "Lantern", "Well", "Hunger",
    "Blood", "Candle",
];
#[rustfmt::skip]
const EXTENSIONS: [&str; NOUNS] = [
    "Eye", "Riddle", "Whisper", "Gift", "Key", "Trick", "Dream", "Compass", "Secret", "Whim",
    "Charm", "Memory",
];
#[rustfmt::skip]
const OWNERS: [&str; 48] = [
    "the Widow", "the Ferryman", "the Last Dawn", "the Long Night", "the Cold Sun", "Nine Moons",
    "the Exile", "the Comet", "the Heretic", "the Beekeeper", "the Lost Fleet", "the Pilgrim",
    "the Red Giant", "the Smuggler", "the Orphan", "the Deep", "the Blind Pilot", "the Tuner",
    "Ashes", "the Mutineer", "the Dead Star", "the Empress", "the Hermit", "Winter", "the Castaway",
    "the Gambler", "the Twins", "the Far Shore", "the Moth", "the Usurper", "Silence",
    "the Stargazer", "the Old Guard", "the Debtor", "the Nebula", "the Bellringer", "the Sisters",
    "the Deserter", "the Equinox", "the Mapmaker", "the Leviathan", "the Fool", "the Black Tide",
    "the Oracle", "the Tinker", "Noon", "the Nameless", "the First Ship",
];

/// In English. Its words are their own keys in `legends.pl.po`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legend {
    noun: &'static str,
    owner: &'static str,
}

impl Legend {
    const PATTERN: &str = "{noun} of {owner}";

    /// It rests on the serial and the main roll, which no service of the Natives changes.
    pub fn of(content: &LootContent, item: &Item) -> Option<Self> {
        let nouns = match item.kind.category(content) {
            Category::Weapon => WEAPONS,
            Category::Shield => SHIELDS,
            Category::Hull => HULLS,
            Category::Generator => GENERATORS,
            Category::Extension => EXTENSIONS,
        };
        let facts = item.serial.rotate_left(32) ^ u64::from(item.roll.to_bits());
        let mixed = (facts.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize;
        let (noun, owner) = (nouns[mixed % NOUNS], OWNERS[mixed / NOUNS % OWNERS.len()]);
        (item.rarity() == Rarity::Legendary).then_some(Self { noun, owner })
    }

    pub fn translated(self, translate: impl Fn(&str) -> String) -> String {
        let (noun, owner) = (translate(self.noun), translate(self.owner));
        translate(Self::PATTERN).replace("{noun}", &noun).replace("{owner}", &owner)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.translated(str::to_owned))
    }
}
