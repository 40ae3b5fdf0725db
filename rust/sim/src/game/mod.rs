//! A game in progress. Player, bot and replay all drive it the same way: [`Game::apply`] for what
//! they decide, [`Game::step`] for the passing of time.

mod command;
mod crystal;
mod event;
mod journal;
mod kit;
mod recording;
mod refit;
mod state;
mod step;
mod trade;
mod travel;

use std::sync::Arc;

pub(crate) use command::need;
pub use command::{Command, Controls, Refusal, Route};
pub use event::{Culprit, Event};
pub(crate) use kit::fit_all;
pub use state::{Progress, Record, State, Streams};
pub(crate) use step::World;
pub use travel::{Convoy, Objective};

use crate::content::Key;
use crate::enemies::Difficulty;
use crate::replay::Recorder;
use crate::ship::{Outfit, ShipStats};
use crate::storage::{Faults, audit_state};
use crate::swarm::Grid;
use crate::{Content, Level};

/// More events than a busy tick has, so that a steady tick allocates nothing.
const EVENT_ROOM: usize = 256;

#[derive(Clone)]
pub struct Game {
    content: Arc<Content>,
    pub(crate) state: State,
    stats: ShipStats,
    pub(crate) events: Vec<Event>,
    grid: Grid,
    recorder: Option<Box<Recorder>>,
    #[cfg(debug_assertions)]
    sabotaged: bool,
}

/// How a game begins.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Start {
    pub seed: u64,
    /// Past level 1, the game begins with a pilot and typical gear of that level.
    pub level: Level,
    /// `None` is the content's usual one.
    pub difficulty: Option<Key<Difficulty>>,
}

impl Start {
    pub fn new(seed: u64) -> Self {
        Self { seed, level: 1, difficulty: None }
    }

    #[must_use]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    #[must_use]
    pub fn on(self, difficulty: Option<Key<Difficulty>>) -> Self {
        Self { difficulty, ..self }
    }
}

impl Game {
    pub fn new(content: Arc<Content>, start: Start) -> Self {
        let state = State::new(&content, start);
        Self::assemble(content, state)
    }

    /// Goes on from a state that came from outside, if it makes sense with `content`. `source`
    /// names it in the faults.
    pub fn from_state(
        content: Arc<Content>,
        mut state: State,
        source: &str,
    ) -> Result<Self, Faults> {
        audit_state(&content, &mut state, source)?;
        Ok(Self::assemble(content, state))
    }

    pub(crate) fn assemble(content: Arc<Content>, state: State) -> Self {
        let mut game = Self {
            content,
            state,
            stats: ShipStats::default(),
            events: Vec::with_capacity(EVENT_ROOM),
            grid: Grid::default(),
            recorder: None,
            #[cfg(debug_assertions)]
            sabotaged: false,
        };
        game.stats = ShipStats::of(game.outfit());
        game.state.player.vitals.resize(&game.stats);
        game.resume_stories();
        game
    }

    /// Advances the game by one tick.
    pub fn step(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.before_tick();
        }
        #[cfg(debug_assertions)]
        assert!(!self.sabotaged, "the game was sabotaged");
        self.run_tick();
        if let Some(recorder) = &mut self.recorder {
            recorder.after_tick(&self.state);
        }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn stats(&self) -> &ShipStats {
        &self.stats
    }

    pub fn level(&self) -> Level {
        self.state.system.layout.level
    }

    pub fn outfit(&self) -> Outfit<'_> {
        self.state.outfit(&self.content)
    }

    /// Hands over what has happened since the last call. Events pile up until they are taken.
    pub fn take_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }
}
