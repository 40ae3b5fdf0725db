//! `LootGenerator`: the loot rules, as a node.

use std::sync::Arc;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use suns_design::Subject;
use suns_sim::Content;
use suns_sim::dice::{Dice, Stream};
use suns_sim::items::{Item, ItemKind, LootRoller};

use crate::content::{self, LazyContent};
use crate::editor::{EditorState, designed};
use crate::items::ItemView;
use crate::packs::{PackLibrary, strings};
use crate::{convert, text};

/// Rolls and describes items.
///
/// A `Simulation` that names it takes its loot rules from it, and keeps its level in step. Its own
/// rolls never touch a running game's loot.
///
/// In the editor, the Inspector lists the odds and curves of `loot.json`, and the preview counts
/// 10,000 rolls. The numbers are not stored in the scene: an edit is checked and written to that
/// file. F6 on a scene with a `LootGenerator` as its root opens the loot lab.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct LootGenerator {
    /// The folder of the content files that it reads, and that the Inspector edits.
    #[export(dir)]
    #[init(val = content::DEFAULT_DIR.into())]
    content_dir: GString,
    /// A whole number from 0 to 2^64 - 1. Setting it starts the rolls over.
    #[export]
    #[var(set = set_seed)]
    #[init(val = "1".into())]
    seed: GString,
    /// The level of the items that it rolls.
    #[export(range = (1.0, 1000.0, or_greater))]
    #[init(val = 1)]
    pub level: i64,
    /// The rank whose drops `preview` rolls.
    #[export(enum = (Normal, Elite, Boss))]
    rank: i64,
    content: LazyContent,
    editor: EditorState,
    dice: Option<Dice>,
    base: Base<Node>,
}

designed!(LootGenerator: INode, NodeNotification);

#[godot_api]
impl LootGenerator {
    /// In the editor, a property or a content file has changed, so `preview` has too.
    #[signal]
    fn preview_changed();

    /// Sets `seed`, and starts the rolls over.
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

    /// Adds the content of these packs to the game's own.
    #[func]
    fn use_packs(&mut self, mut library: Gd<PackLibrary>, ids: PackedStringArray) {
        self.content = LazyContent::preset(library.bind_mut().content(strings(&ids)));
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
    fn subject(&self) -> Subject {
        let (rank, level) = (convert::rank(self.rank), convert::level(self.level));
        Subject::Loot { seed: self.seed.to_string(), rank, level }
    }

    fn forget_content(&mut self) {
        self.content = LazyContent::default();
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
        let seed = text::parse_seed(&self.seed).map_err(|error| godot_error!("{error}")).ok()?;
        let dice = self.dice.get_or_insert_with(|| Dice::new(seed, Stream::Loot, 0));
        let item = roll(&mut LootRoller::new(&content, dice, level), &content)?;
        Some(Gd::from_object(ItemView::new(&content, &item, level)))
    }
}
