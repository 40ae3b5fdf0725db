//! The packs whose pictures, sound and words are in use: those of the running game, or in the menus
//! those that are on. Where two have the same thing, the later one's is used.

use std::collections::BTreeMap;
use std::sync::Arc;

use godot::classes::{Texture2D, Translation, TranslationServer};
use godot::prelude::*;
use suns_base::content::Id;
use suns_packs::{LANGUAGES, MediaKind, Pack};

use super::views::{PackRegion, PackSound, PackWeapon};
use super::{PackLibrary, decode, strings};
use crate::convert::array;

#[derive(Default)]
pub(super) struct Presented {
    packs: Vec<Arc<Pack>>,
    pictures: BTreeMap<String, Option<Gd<Texture2D>>>,
    translations: Vec<Gd<Translation>>,
}

impl Presented {
    /// Says whether that is a change.
    fn take(&mut self, packs: Vec<Arc<Pack>>) -> bool {
        if packs.iter().map(Arc::as_ptr).eq(self.packs.iter().map(Arc::as_ptr)) {
            return false;
        }
        self.packs = packs;
        self.pictures.clear();
        self.install_translations();
        true
    }

    /// Godot takes a text from the first translation that has it, so the packs' go in front.
    fn install_translations(&mut self) {
        let mut server = TranslationServer::singleton();
        let all = server.get_translations();
        let own: Vec<_> =
            all.iter_shared().filter(|one| !self.translations.contains(one)).collect();
        self.translations = LANGUAGES.iter().map(|language| self.translation(language)).collect();
        server.clear();
        for translation in self.translations.iter().chain(&own) {
            server.add_translation(translation);
        }
    }

    fn translation(&self, language: &str) -> Gd<Translation> {
        let mut translation = Translation::new_gd();
        translation.set_locale(language);
        let texts = self.packs.iter().filter_map(|pack| pack.translations.get(language));
        for (key, text) in texts.flatten() {
            translation.add_message(key, text);
        }
        translation
    }

    fn last<'a, T>(&'a self, find: impl Fn(&'a Pack) -> Option<T>) -> Option<T> {
        self.packs.iter().rev().find_map(|pack| find(pack))
    }

    fn sounds(&self, kind: MediaKind) -> Array<Gd<PackSound>> {
        let all = self.packs.iter().flat_map(|pack| pack.media(kind));
        let latest: BTreeMap<_, _> = all.map(|media| (media.name, media)).collect();
        array(latest.into_values().filter_map(|media| {
            Some(PackSound { id: media.name.into(), stream: Some(decode::sound(media)?) })
        }))
    }
}

#[godot_api(secondary)]
impl PackLibrary {
    /// Puts these packs' pictures, sound and words in use. A `Simulation` does so for its game.
    #[func]
    pub fn present(&mut self, ids: PackedStringArray) {
        let ids = strings(&ids);
        let library = if ids.is_empty() { None } else { self.library() };
        let packs = ids.iter().filter_map(|id| library?.find(id).cloned()).collect();
        if self.presented.take(packs) {
            self.signals().presented().emit();
        }
    }

    /// The picture at this path below `pictures/`, less the extension; or null.
    #[func]
    fn picture(&mut self, name: GString) -> Option<Gd<Texture2D>> {
        let (name, shown) = (name.to_string().to_lowercase(), &mut self.presented);
        if !shown.pictures.contains_key(&name) {
            let picture = shown.last(|pack| decode::picture(pack, &name));
            shown.pictures.insert(name.clone(), picture);
        }
        shown.pictures[&name].clone()
    }

    /// The packs' sound effects.
    #[func]
    fn sounds(&self) -> Array<Gd<PackSound>> {
        self.presented.sounds(MediaKind::Sound)
    }

    /// The packs' pieces of music.
    #[func]
    fn music(&self) -> Array<Gd<PackSound>> {
        self.presented.sounds(MediaKind::Music)
    }

    /// The game's own ship that a pack says this enemy looks like; or `id` itself.
    #[func]
    fn ship_look(&self, id: StringName) -> StringName {
        let wanted = id.to_string();
        let like = self.presented.last(|pack| find(&pack.looks.ships, &wanted));
        like.map_or(id, |like| like.as_str().into())
    }

    /// What a pack says that weapons of this look borrow, or null.
    #[func]
    fn weapon_look(&mut self, look: StringName) -> Option<Gd<PackWeapon>> {
        let wanted = look.to_string();
        let look = self.presented.last(|pack| find(&pack.looks.weapons, &wanted))?.clone();
        let weapons = &self.open()?.base.weapons;
        let like = look.like.and_then(|id| weapons.find(id.as_str()));
        Some(Gd::from_object(PackWeapon::of(&look, like.map(|key| weapons[key].look))))
    }

    /// What a pack says of this region's sky, or null.
    #[func]
    fn region_look(&self, id: GString) -> Option<Gd<PackRegion>> {
        let wanted = id.to_string();
        let look = self.presented.last(|pack| find(&pack.looks.regions, &wanted))?;
        Some(Gd::from_object(PackRegion::of(look)))
    }
}

fn find<'a, T>(looks: &'a BTreeMap<Id, T>, id: &str) -> Option<&'a T> {
    looks.iter().find(|(key, _)| key.as_str() == id).map(|(_, look)| look)
}
