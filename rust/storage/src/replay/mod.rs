//! A replay is a snapshot of a game and all that was done to it afterwards, tick by tick. The rules
//! are deterministic, so that is enough to play it again, and its checksums show whether it has
//! gone the same way.

mod checksum;
mod digest;
mod file;
mod footage;
mod ledger;
mod playback;
mod recorder;
mod series;
mod steering;
mod verdict;

pub use checksum::Part;
pub(crate) use digest::Digest;
pub use file::{MAX_COMMANDS, MAX_TICKS, REPLAY_VERSION, Replay};
pub use footage::Footage;
pub use ledger::Ledger;
pub use playback::Playback;
pub use recorder::{Reach, Recorded};
pub use series::{Series, SeriesPlayback};
pub use suns_game::RULES_VERSION;
pub use verdict::{Mismatch, Verdict};
