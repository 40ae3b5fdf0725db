//! What scripts are shown of packs.

use godot::classes::{AudioStream, Texture2D, TranslationServer};
use godot::prelude::*;
use suns_base::content::Id;
use suns_base::{Fault, Faults};
use suns_packs::{Colour, Entry, ImportError, MediaKind, Pack, RegionLook, WeaponLook};

use super::decode;
use crate::convert::view;
use crate::text::files::io_message;
use crate::text::{self};

view! {
    /// One pack of the library. All its words are the author's, and are shown as plain text.
    PackView {
        /// What `PackLibrary` knows it by. For a pack that can be played it is the id.
        key: GString,
        /// In the player's language, if the pack has it. For a file that is no pack, its name.
        title: GString,
        /// The pack's own version.
        version: GString,
        /// Who made it, or "".
        author: GString,
        /// In the player's language, if the pack has it.
        description: GString,
        /// The kinds of thing that it brings, translated.
        brings: PackedStringArray,
        /// It has content or a story, and not only looks, sound and words.
        changes_game: bool,
        /// Its `pictures/cover`, or null.
        cover: Option<Gd<Texture2D>>,
        /// The player's wish. A pack with faults stays out of play all the same.
        on: bool,
        /// It comes with the game, and cannot be removed.
        bundled: bool,
        /// Why it is refused, translated, each with its file and place.
        faults: PackedStringArray,
        /// What its author should know, in the same form.
        notes: PackedStringArray,
    }
}

view! {
    /// How an import came out. Exactly one of `key`, `faults`, `replaces` and `error` is filled in.
    PackImport {
        /// The imported pack's id.
        key: GString,
        /// Why the pack is refused, translated, each with its file and place.
        faults: PackedStringArray,
        /// A translated sentence on the pack that is in the way.
        replaces: GString,
        /// Why it could not be written, translated.
        error: GString,
    }
}

view! {
    /// A sound effect or a piece of music from a pack.
    PackSound {
        /// Its file's name, less the extension.
        id: StringName,
        /// The decoded sound.
        stream: Option<Gd<AudioStream>>,
    }
}

view! {
    /// A pack's sky for a region. A colour that the pack does not name is transparent.
    PackRegion {
        /// The game's own region that gives the rest.
        like: GString,
        /// Empty space.
        void_colour: Color,
        /// Most of the nebula.
        gas_colour: Color,
        /// The nebula's second colour.
        accent_colour: Color,
        /// The densest gas.
        glow_colour: Color,
        /// The star.
        star_colour: Color,
    }
}

view! {
    /// What a pack's weapon borrows from the game's own. A name that the pack does not give is empty.
    PackWeapon {
        /// The id of the game's own weapon.
        like: StringName,
        /// That weapon's look.
        like_look: StringName,
        /// Another muzzle flash.
        flash: StringName,
        /// Another sound.
        sound: StringName,
        /// Transparent if it keeps its colours.
        colour: Color,
    }
}

impl PackView {
    pub fn of(entry: &Entry) -> Self {
        let bare = Self {
            key: (&entry.key).into(),
            title: entry.key.trim_start_matches('/').into(),
            on: entry.on,
            bundled: entry.path.is_none(),
            faults: lines(&entry.faults),
            notes: lines(&entry.notes),
            ..Self::default()
        };
        let Some(pack) = &entry.pack else { return bare };
        let locale = TranslationServer::singleton().get_locale().to_string();
        let (about, language) = (&pack.manifest, locale.split('_').next().unwrap_or_default());
        Self {
            title: pack.translate(&about.name, language).into(),
            version: (&about.version).into(),
            author: (&about.author).into(),
            description: pack.translate(&about.description, language).into(),
            brings: brings(pack),
            changes_game: pack.has_story() || pack.content_files().next().is_some(),
            cover: entry.sound().and_then(|pack| decode::picture(pack, "cover")),
            ..bare
        }
    }
}

fn brings(pack: &Pack) -> PackedStringArray {
    const NAMED: [&str; 5] = ["weapons", "modules", "perks", "enemies", "regions"];
    let mut files: Vec<_> = pack.content_files().map(|(file, _)| file).collect();
    let mut take = |table: &str| {
        let place = files.iter().position(|file| file.strip_suffix(".json") == Some(table));
        place.map(|place| files.remove(place)).is_some()
    };
    let tables = NAMED.map(|table| (table, take(table)));
    let has = |kind| pack.media(kind).next().is_some();
    let rest = [
        ("rules", !files.is_empty()),
        ("boards", pack.boards().next().is_some()),
        ("pictures", has(MediaKind::Picture)),
        ("sound", has(MediaKind::Sound) || has(MediaKind::Music)),
    ];
    let all = [("story", pack.has_story())].into_iter().chain(tables).chain(rest);
    all.filter(|(_, brought)| *brought).map(|(kind, _)| text::name("pack", kind)).collect()
}

impl PackImport {
    pub fn of(outcome: Result<String, ImportError>) -> Self {
        let none = Self::default();
        match outcome {
            Ok(id) => Self { key: (&id).into(), ..none },
            Err(ImportError::Refused(Faults(faults))) => Self { faults: lines(&faults), ..none },
            Err(ImportError::Unwritten(error)) => {
                Self { error: io_message(Some(Err(error))), ..none }
            }
            Err(ImportError::Taken { old, new }) => {
                let parts =
                    [("old", old.version), ("new", new.version), ("name", text::tr(&old.name))];
                Self { replaces: (&text::fill("pack.replaces", &parts)).into(), ..none }
            }
        }
    }
}

impl PackRegion {
    pub fn of(look: &RegionLook) -> Self {
        Self {
            like: look.like.as_str().into(),
            void_colour: colour(look.void),
            gas_colour: colour(look.gas),
            accent_colour: colour(look.accent),
            glow_colour: colour(look.glow),
            star_colour: colour(look.star),
        }
    }
}

impl PackWeapon {
    pub fn of(look: &WeaponLook, like_look: Option<Id>) -> Self {
        let name = |id: Option<Id>| id.map_or_else(StringName::default, |id| id.as_str().into());
        Self {
            like: name(look.like),
            like_look: name(like_look),
            flash: name(look.flash),
            sound: name(look.sound),
            colour: colour(look.colour),
        }
    }
}

fn colour(named: Option<Colour>) -> Color {
    named.map_or(Color::TRANSPARENT_BLACK, |Colour([r, g, b])| Color::from_rgba8(r, g, b, 255))
}

fn lines(faults: &[Fault]) -> PackedStringArray {
    faults.iter().map(|fault| GString::from(&text::fault(fault))).collect()
}
