//! The editor jobs of `Ship`, `Weapon`, `LootGenerator`, `SystemGenerator` and `ContentEntry`. The
//! work is done by `suns_design`; this turns it into properties, warnings and views. The nodes draw
//! nothing: the plugin in `addons/designer` shows their fields and previews.
#![cfg_attr(not(feature = "inspector"), allow(dead_code, unused_imports))]

mod content_entry;
mod designed;
mod field;
mod preview;
mod properties;
mod state;

pub(crate) use designed::designed;
pub use designed::{SUBJECT_PROPERTIES, play_if_alone};
pub use field::ContentField;
pub use preview::Preview;
pub use properties::offer_choices;
pub use state::{Change, EditorState, OpenFolder};
