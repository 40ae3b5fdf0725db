//! `LootGenerator`: the loot rules, as a node.

use std::sync::Arc;

use godot::prelude::*;
use suns_sim::Content;
use suns_sim::dice::{Dice, Stream};
use suns_sim::items::{Item, ItemKind, LootRoller};

use super::ItemView;
use crate::content::{self, LazyContent};
use crate::convert;

/// Rolls and describes items. A `Simulation` that names it takes its loot rules from it, and keeps
/// its level in step. Its own rolls never touch a running game's loot.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct LootGenerator {
    #[export(dir)]
    #[init(val = content::DEFAULT_DIR.into())]
    content_dir: GString,
    /// A whole number from 0 to 2^64 - 1. Setting it starts the rolls over.
    #[export]
    #[var(set = set_seed)]
    #[init(val = "1".into())]
    seed: GString,
    #[export(range = (1.0, 1000.0, or_greater))]
    #[init(val = 1)]
    pub level: i64,
    content: LazyContent,
    dice: Option<Dice>,
    base: Base<Node>,
}

#[godot_api]
impl LootGenerator {
    #[func]
    fn set_seed(&mut self, seed: GString) {
        (self.seed, self.dice) = (seed, None);
    }

    /// An item as an enemy of `rank` drops it: `Ship.NORMAL`, `Ship.ELITE` or `Ship.BOSS`.
    #[func]
    fn roll(&mut self, rank: i64) -> Option<Gd<ItemView>> {
        self.rolled(|roller, _| Some(roller.roll(convert::rank(rank))))
    }

    /// As `roll`, of one kind; null if there is no such kind.
    #[func]
    fn roll_kind(&mut self, kind: StringName, rank: i64) -> Option<Gd<ItemView>> {
        self.rolled(|roller, content| {
            Some(roller.roll_kind(ItemKind::find(content, &kind.to_string())?, convert::rank(rank)))
        })
    }

    /// An average item of `kind` with no addon; null if there is no such kind.
    #[func]
    fn plain(&mut self, kind: StringName) -> Option<Gd<ItemView>> {
        let content = self.content()?;
        let kind = ItemKind::find(&content, &kind.to_string())?;
        Some(Gd::from_object(self.plain_view(&content, kind)))
    }

    /// A plain item of every kind that can drop.
    #[func]
    fn catalogue(&mut self) -> Array<Gd<ItemView>> {
        let Some(content) = self.content() else {
            return Array::new();
        };
        convert::array(ItemKind::all(&content).map(|kind| self.plain_view(&content, kind)))
    }
}

impl LootGenerator {
    pub fn content(&mut self) -> Option<Arc<Content>> {
        self.content.get(&self.content_dir)
    }

    fn plain_view(&self, content: &Arc<Content>, kind: ItemKind) -> ItemView {
        let level = content.campaign.effective(convert::level(self.level));
        ItemView::new(content, &Item::plain(kind, level), level)
    }

    fn rolled(
        &mut self,
        roll: impl FnOnce(&mut LootRoller<'_>, &Content) -> Option<Item>,
    ) -> Option<Gd<ItemView>> {
        let (content, level) = (self.content()?, convert::level(self.level));
        let seed = convert::seed(&self.seed).map_err(|error| godot_error!("{error}")).ok()?;
        let dice = self.dice.get_or_insert_with(|| Dice::new(seed, Stream::Loot, 0));
        let item = roll(&mut LootRoller::new(&content, dice, level), &content)?;
        Some(Gd::from_object(ItemView::new(&content, &item, level)))
    }
}
