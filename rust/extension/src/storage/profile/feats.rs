//! A feat, in the player's language.

use godot::prelude::*;
use suns_base::content::Id;
use suns_game::Content;
use suns_game::content::{Feat, Unlock};
use suns_game::feats::{self, Career};

use crate::convert::{array, view};
use crate::text::{self, Entry};

view! {
    /// Something to try for.
    FeatView {
        id: StringName,
        title: GString,
        /// What it asks.
        text: GString,
        /// Where it is listed; `tr("feat_group." + group)` names it.
        group: StringName,
        /// A folder of icons, or `ships`. It is empty for a feat with no picture.
        icon_folder: StringName,
        /// The icon in that folder, or a ship's look.
        icon: StringName,
        earned: bool,
        /// What it unlocks, or null.
        unlocks: Option<Gd<Entry>>,
        /// `ship`, `family` or `weapon`; empty if it unlocks nothing.
        unlock_kind: StringName,
        /// For one that counts over all games: how far the profile has come.
        count: i64,
        /// And how far it must; 0 for any other feat.
        goal: i64,
    }
}

impl FeatView {
    pub(super) fn new(content: &Content, feat: &Feat, earned: bool) -> Self {
        let unlocked = feat.unlocks.map(|unlock| match unlock {
            Unlock::Ship(key) => ("ship", ("ships", content.ships[key].look)),
            Unlock::Family(key) => ("family", ("families", content.families[key].id)),
            Unlock::Weapon(key) => ("item", ("items", content.weapons[key].id)),
        });
        let own = feat.icon.as_ref().and_then(|icon| icon.as_str().split_once('.'));
        let shown = unlocked.as_ref().map(|(_, (folder, id))| (*folder, id.as_str()));
        let (icon_folder, icon) = own.or(shown).unwrap_or_default();
        let entry = |(unlock, (group, _)): (Unlock, (&str, _))| {
            Gd::from_object(Entry::new(group, unlock.id(), ""))
        };
        Self {
            id: feat.id.as_str().into(),
            title: text::name("feat", feat.id),
            text: (&text::words().feat_text(feat)).into(),
            group: <&str>::from(feat.listed_under()).into(),
            icon_folder: icon_folder.into(),
            icon: icon.into(),
            earned,
            unlocks: feat.unlocks.zip(unlocked).map(entry),
            unlock_kind: feat.unlocks.map_or("", <&str>::from).into(),
            ..Self::default()
        }
    }

    pub(super) fn counted(self, feat: &Feat, career: &Career<'_>) -> Self {
        let (count, goal) = feats::progress(feat, career).unwrap_or_default();
        Self { count: count as i64, goal: goal as i64, ..self }
    }

    /// Those of `ids` that the content has.
    pub(super) fn all_earned(content: &Content, ids: &[Id]) -> Array<Gd<Self>> {
        let earned = content.feats.values().filter(|feat| ids.contains(&feat.id));
        array(earned.map(|feat| Self::new(content, feat, true)))
    }
}
