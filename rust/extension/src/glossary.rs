//! `Glossary`: the content's names and explanations, without a game.

use godot::prelude::*;
use suns_game::Content;

use crate::builds::{KitView, ShipView, TalentView};
use crate::content::{self, LazyContent};
use crate::convert::array;
use crate::packs::{PackLibrary, strings};
use crate::text::{self, Entry};

/// Translated lists of what the content holds, for menus.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct Glossary {
    #[var]
    #[init(val = content::DEFAULT_DIR.into())]
    content_dir: GString,
    content: LazyContent,
}

#[godot_api]
impl Glossary {
    /// Adds the content of these packs to the game's own.
    #[func]
    fn use_packs(&mut self, mut library: Gd<PackLibrary>, ids: PackedStringArray) {
        self.content = LazyContent::preset(library.bind_mut().content(strings(&ids)));
    }

    /// Every fault in the content, a line each; empty if it can be played.
    #[func]
    fn content_faults(&self) -> GString {
        content::load(&self.content_dir.to_string())
            .err()
            .map_or_else(GString::new, |found| (&text::faults(&found)).into())
    }

    #[func]
    fn difficulties(&mut self) -> Array<Gd<Entry>> {
        self.read(|content| {
            array(content.difficulties.keys().map(|key| Entry::explained("difficulty", key.id())))
        })
    }

    #[func]
    fn usual_difficulty(&mut self) -> StringName {
        self.read(|content| content.threat.usual_difficulty.id().into())
    }

    #[func]
    fn perks(&mut self) -> Array<Gd<Entry>> {
        self.read(|content| array(content.perks.keys().map(|key| Entry::of_perk(content, key))))
    }

    #[func]
    fn talents(&mut self) -> Array<Gd<TalentView>> {
        self.read(|content| array(content.talents.keys().map(|key| TalentView::new(content, key))))
    }

    /// Those that a new game can begin in. The first is the usual one.
    #[func]
    fn ships(&mut self) -> Array<Gd<ShipView>> {
        self.read(|content| array(content.ships.keys().map(|key| ShipView::new(content, key))))
    }

    /// Each enemy kind and boss, with how to beat it.
    #[func]
    fn enemies(&mut self) -> Array<Gd<Entry>> {
        self.read(|content| {
            array(content.enemies.keys().map(|key| Entry::explained("enemy", key.id())))
        })
    }

    #[func]
    fn traits(&mut self) -> Array<Gd<Entry>> {
        self.read(|content| array(content.traits.keys().map(|key| Entry::of_trait(content, key))))
    }

    /// Survival's kits as `ship` would carry them, the standard one first.
    #[func]
    fn survival_kits(&mut self, ship: StringName) -> Array<Gd<KitView>> {
        self.read(|content| {
            let ship = content.ships.find(&ship.to_string()).unwrap_or(content.usual_ship());
            array(content.survival_kits().map(|kit| KitView::new(content, kit, ship)))
        })
    }

    /// Every translation key that the content and the Rust classes can ask for.
    #[func]
    fn translation_keys(&mut self) -> PackedStringArray {
        self.read(|content| text::keys::all(content).iter().map(GString::from).collect())
    }
}

impl Glossary {
    fn read<T: Default>(&mut self, query: impl FnOnce(&Content) -> T) -> T {
        self.content.get(&self.content_dir).as_deref().map(query).unwrap_or_default()
    }
}
