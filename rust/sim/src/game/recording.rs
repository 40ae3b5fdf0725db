//! A game that is asked to keeps a replay of itself.

use super::Game;
use crate::replay::{Reach, Recorder, Replay};

impl Game {
    /// Begins a replay here and now, in place of any that it was keeping.
    pub fn record(&mut self, reach: Reach) {
        self.recorder = Some(Box::new(Recorder::new(reach, &self.content, &self.state)));
    }

    /// The replay that is being recorded, up to now. After a panic it ends with what panicked.
    pub fn replay(&self) -> Option<Replay> {
        self.recorder.as_ref().map(|recorder| recorder.so_far(&self.state))
    }

    /// Hands over the replays that have ended since the last call, oldest first. They pile up until
    /// they are taken.
    pub fn take_replays(&mut self) -> Vec<Replay> {
        self.recorder.as_mut().map(|recorder| recorder.take_finished()).unwrap_or_default()
    }
}
