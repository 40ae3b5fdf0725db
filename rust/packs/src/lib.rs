//! Extension packs: folders or zips of data that add to the game. Nothing in one is ever run.
//!
//! A [`Source`] lists files, a [`Pack`] is what they mean, and [`Pack::lay_over`] makes content of
//! it. The [`Library`] is the packs that a player has, in their order.
//! `docs/designers/packs.md` has the format.

mod boards;
mod laying;
mod library;
pub mod limits;
mod list;
mod looks;
mod manifest;
mod media;
mod notes;
mod pack;
mod role;
mod source;
mod translation;

pub use boards::check_boards;
pub use laying::Laid;
pub use library::{Entry, ImportError, Library, MAIN_CAMPAIGN};
pub use looks::{Colour, Looks, RegionLook, WeaponLook};
pub use manifest::Manifest;
pub use media::{Encoding, Media, MediaKind};
pub use pack::Pack;
pub use source::{Files, Listed, Source, pack_holding};
pub use translation::{LANGUAGES, Translation};

/// The name and the JSON Schema of each of a pack's own files.
#[cfg(feature = "schema")]
pub fn schemas() -> [(&'static str, serde_json::Value); 2] {
    use role::{LOOKS, MANIFEST};
    use suns_base::content::schema::of;

    [(MANIFEST, of::<Manifest>(MANIFEST).to_value()), (LOOKS, of::<Looks>(LOOKS).to_value())]
}
