//! The sentence that the game writes from an entry's data.

use suns_game::Content;
use suns_words::{Words, lines};

use crate::Subject;

impl Subject {
    /// What a player is told of it, if the game writes that itself.
    pub fn sentence(&self, content: &Content, words: &Words) -> Option<String> {
        let grant = |grant| words.grant_text(content, grant, 1);
        let (table, id) = match self {
            Self::Entry { table, kind } => (*table, kind),
            Self::Weapon { kind, .. } => ("weapons", kind),
            _ => return None,
        };
        let Content { talents, ships, heat, .. } = content;
        let (perks, traits, modifiers) = (&content.perks, &content.traits, &content.modifiers);
        Some(match table {
            "weapons" => words.weapon_text(content, content.weapons.find(id)?),
            "talents" => grant(&talents[talents.find(id)?].grants),
            "perks" => grant(&perks[perks.find(id)?].grants),
            "traits" => words.trait_text(content, &traits[traits.find(id)?]),
            "modifiers" => words.modifier_text(content, &modifiers[modifiers.find(id)?]),
            "heat" => words.heat_text(content, &heat[heat.find(id)?]),
            "ships" => {
                let ship = ships.find(id)?;
                lines([grant(&ships[ship].grants), words.manoeuvre_text(content, ship)])
            }
            _ => return None,
        })
    }
}
