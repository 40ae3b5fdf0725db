//! What an expedition has recorded since it was begun or resumed.

use std::sync::Arc;

use super::Replay;

pub struct Footage {
    /// The oldest first.
    pub(crate) ended: Vec<Arc<Replay>>,
    /// The part that is being recorded, up to now.
    pub(crate) open: Replay,
}

impl Footage {
    /// The parts that have ended, from the one that [began](Replay::began) so. `None` if no part
    /// did, not even the open one.
    pub(crate) fn since(&self, began: u32) -> Option<&[Arc<Replay>]> {
        let mut parts = self.ended.iter().map(|part| &**part).chain([&self.open]);
        parts.position(|part| part.began() == began).map(|first| &self.ended[first..])
    }

    /// It changes with every tick and command.
    pub(crate) fn mark(&self) -> [u32; 3] {
        [self.open.began(), self.open.ticks, self.open.commands.len() as u32]
    }
}
