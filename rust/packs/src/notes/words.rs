//! Content without a name, and keys in `locale/` that name no content.

use suns_base::message;
use suns_game::Content;

use super::{Known, Review, ids, known};
use crate::translation::quote;

/// Where a name is looked for when the player's language has none.
const FALLBACK_LANGUAGE: &str = "en";

const NAME: &[&str] = &[""];
const TEXT: &[&str] = &["", ".text"];
const ROLE: &[&str] = &["", ".text", ".role"];
const ENEMY: &[&str] = &["", ".text", ".role", ".title"];
const FACTION: &[&str] = &["", ".text", ".destroy"];

/// Each group of keys, with the ids that a player may see and the endings that a key may have.
fn groups(content: &Content) -> [(&'static str, Known, &'static [&'static str]); 22] {
    let weapons = known(content.player_weapons().map(|key| content.weapons[key].id));
    [
        ("item", &weapons | &ids(&content.modules), TEXT),
        ("enemy", ids(&content.enemies), ENEMY),
        ("faction", ids(&content.factions), FACTION),
        ("goal", ids(&content.goals), TEXT),
        ("route", ids(&content.routes), TEXT),
        ("stop", ids(&content.stops), TEXT),
        ("heat", ids(&content.heat), NAME),
        ("kit", ids(&content.kits), TEXT),
        ("creature", ids(&content.creatures), ROLE),
        ("hazard", ids(&content.hazards), TEXT),
        ("find", ids(&content.finds), TEXT),
        ("difficulty", ids(&content.difficulties), TEXT),
        ("power_up", ids(&content.power_ups), TEXT),
        ("perk", ids(&content.perks), NAME),
        ("talent", ids(&content.talents), NAME),
        ("family", ids(&content.families), TEXT),
        ("feat", ids(&content.feats), TEXT),
        ("ship", ids(&content.ships), TEXT),
        ("manoeuvre", ids(&content.ships), NAME),
        ("trait", ids(&content.traits), NAME),
        ("region", ids(&content.regions), NAME),
        ("modifier", ids(&content.modifiers), NAME),
    ]
}

impl Review<'_> {
    pub(super) fn names(&mut self) {
        let texts = self.pack.translations.get(FALLBACK_LANGUAGE);
        for ((group, ids, _), (_, earlier, _)) in
            groups(self.content).iter().zip(groups(self.below))
        {
            for id in ids.difference(&earlier) {
                let key = format!("{group}.{id}");
                if !texts.is_some_and(|texts| texts.contains_key(&key)) {
                    let cause = message!("this name is missing, so the game shows `{id}`", id);
                    self.note(format_args!("locale/{FALLBACK_LANGUAGE}.json"), quote(&key), cause);
                }
            }
        }
    }

    pub(super) fn keys(&mut self) {
        let groups = groups(self.content);
        let keys = groups.iter().flat_map(|(group, ids, endings)| {
            ids.iter()
                .flat_map(move |id| endings.iter().map(move |end| format!("{group}.{id}{end}")))
        });
        // What a reaction launches needs no name, so these are not among the groups.
        let shots = self
            .content
            .weapons
            .ids()
            .flat_map(|id| [format!("shot.{id}"), format!("damage.{id}")]);
        let keys: Known = keys.chain(shots).collect();
        // Any other key may be a text of the interface, which only Godot knows.
        let is_of_content = |key: &&String| {
            let start = key.split_once('.').map(|(start, _)| start.to_lowercase());
            let group = start.as_deref().map(|start| start.strip_suffix('s').unwrap_or(start));
            let is_group = |name| {
                ["weapon", "module", "shot"].contains(&name)
                    || groups.iter().any(|(known, ..)| *known == name)
            };
            group.is_some_and(is_group) && !key.contains(' ') && !key.ends_with('.')
        };
        for (language, texts) in &self.pack.translations {
            let file = format!("locale/{language}.json");
            for key in texts.keys().filter(is_of_content) {
                self.expect(
                    key,
                    &keys,
                    (&file, &quote(key)),
                    message!("nothing asks for this key"),
                );
            }
        }
    }
}
