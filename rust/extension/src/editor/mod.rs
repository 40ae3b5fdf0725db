//! The editor jobs of `Ship`, `Weapon`, `LootGenerator` and `SystemGenerator`. The work is done by
//! `suns_design`; this turns it into properties, warnings and views. The nodes draw nothing: the
//! plugin in `addons/designer` shows their previews.
#![cfg_attr(not(feature = "inspector"), allow(dead_code))]

mod designed;
mod preview;
mod properties;
mod state;

pub(crate) use designed::designed;
pub use designed::play_if_alone;
pub use preview::Preview;
pub use state::{EditorState, OpenFolder};
