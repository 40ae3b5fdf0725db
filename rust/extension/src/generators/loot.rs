//! `LootGenerator`: the loot rules, as a node.

use std::sync::Arc;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use suns_base::content::bounded;
use suns_base::dice::{Dice, Stream};
use suns_base::{Level, MAX_LEVEL};
use suns_design::Subject;
use suns_game::{Command, Content, Game};
use suns_loot::content::ItemKind;
use suns_loot::items::Item;
use suns_loot::roller::{DropSettings, LootRoller};

use crate::content::{self, LazyContent};
use crate::editor::{EditorState, designed};
use crate::host::HostNode;
use crate::items::ItemView;
use crate::packs::{PackLibrary, strings};
use crate::{convert, text};

/// Rolls and describes items.
///
/// The drops, shop and prizes of a `Simulation` that names it follow what is set on it, from the
/// start of a game or from the moment of the change. Its own rolls have dice of their own.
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
    /// A whole number from 0 to 2^64 - 1. Setting it starts the rolls over. In a game it is
    /// mixed into the game's own seed, which 1 leaves as it is.
    #[export]
    #[var(set = set_seed)]
    #[init(val = "1".into())]
    seed: GString,
    /// The level of the items that it rolls. A game keeps it in step, as far above or below each
    /// system's level as it was set.
    #[export(range = (1.0, 1000.0, or_greater))]
    #[var(set = set_level)]
    #[init(val = 1)]
    level: i64,
    /// The rank whose drops `preview` rolls. In a game, no item is rolled as a lower rank drops it.
    #[export(enum = (Normal, Elite, Boss))]
    #[var(set = set_rank)]
    rank: i64,
    /// In a game, the factor on the chance that a kill drops an item.
    #[export(range = (0.0, 20.0, or_greater))]
    #[var(set = set_drop_rate)]
    #[init(val = 1.0)]
    drop_rate: f32,
    /// In a game, the id of the only kind of item that is rolled; empty for any.
    #[export]
    #[var(set = set_only_kind)]
    only_kind: StringName,
    /// The level of the last system that it was kept in step with, and whether `level` is newer.
    #[init(val = 1)]
    system_level: Level,
    has_new_level: bool,
    host: Option<HostNode>,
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
        self.tell_game();
    }

    /// Sets `level`.
    #[func]
    fn set_level(&mut self, level: i64) {
        (self.level, self.has_new_level) = (level, true);
        self.tell_game();
    }

    /// Sets `rank`.
    #[func]
    fn set_rank(&mut self, rank: i64) {
        self.rank = rank;
        self.tell_game();
    }

    /// Sets `drop_rate`.
    #[func]
    fn set_drop_rate(&mut self, rate: f32) {
        self.drop_rate = rate;
        self.tell_game();
    }

    /// Sets `only_kind`.
    #[func]
    fn set_only_kind(&mut self, kind: StringName) {
        self.only_kind = kind;
        self.tell_game();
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
    /// What is set on it, for a game that is about to begin at `level`.
    pub fn drop_settings(&self, level: Level) -> Result<DropSettings, String> {
        self.settings_in(if self.has_new_level { level } else { self.system_level })
    }

    fn settings_in(&self, system_level: Level) -> Result<DropSettings, String> {
        let most = i64::from(MAX_LEVEL);
        let only = self.only_kind.to_string();
        let unknown = || text::fill("error.item_kind", &[("id", only.clone())]);
        Ok(DropSettings {
            seed: text::parse_seed(&self.seed)? ^ 1,
            level_offset: (self.level - i64::from(system_level)).clamp(-most, most) as i32,
            least_rank: convert::rank(self.rank),
            drop_rate: self.drop_rate.clamp(0.0, bounded::LARGEST),
            only: (!only.is_empty()).then(|| only.parse().map_err(|_| unknown())).transpose()?,
        })
    }

    /// Keeps in step with the game of `host`, which has entered a system.
    pub fn follow(&mut self, host: HostNode, game: &Game) {
        self.level = i64::from(game.level()) + i64::from(game.state().drops.level_offset);
        (self.system_level, self.has_new_level, self.host) = (game.level(), false, Some(host));
    }

    fn tell_game(&mut self) {
        let Some(mut host) = self.host.clone().filter(|host| host.is_instance_valid()) else {
            return;
        };
        match self.settings_in(self.system_level) {
            Ok(settings) => {
                let _released = self.base_mut();
                host.dyn_bind_mut().submit(Command::SetDrops(settings));
            }
            Err(error) => godot_error!("{error}"),
        }
    }

    pub fn content(&mut self) -> Option<Arc<Content>> {
        self.content.get(&self.content_dir)
    }

    fn subject(&self) -> Subject {
        let (rank, level) = (convert::rank(self.rank), convert::level(self.level));
        Subject::Loot { seed: self.seed.to_string(), rank, level }
    }

    fn forget_content(&mut self) {
        self.content = LazyContent::default();
    }

    fn plain_view(&self, content: &Arc<Content>, kind: ItemKind) -> ItemView {
        let level = content.scale.effective(convert::level(self.level));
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
