//! Writes a game down as it is played. Each tick and command is noted before it is carried out, so
//! that one which panics is in the replay.

use std::collections::BTreeMap;
use std::sync::Arc;

use suns_base::TICKS_PER_SECOND;
use suns_combat::ship::Controls;
use suns_game::RULES_VERSION;
use suns_game::game::Witness;
use suns_game::state::State;
use suns_game::{Command, Game};

use super::Footage;
use super::checksum::{checksums, pulse};
use super::digest::content_hashes;
use super::file::{
    FORMAT, MAX_COMMANDS, MAX_TICKS, Order, PERIOD, REPLAY_VERSION, Replay, stop_of,
};
use super::steering::{MOST_BYTES_A_TICK, Packer};

/// With the other limits, this keeps a replay well within the size of a file.
const MAX_STEERING_BYTES: usize = 4 * 1024 * 1024;
/// Five minutes. An expedition's open part is written again and again, so it must stay small.
const MAX_PART_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;

/// How much of a game one replay holds. One that reaches a limit of the format ends early, and the
/// next goes on from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// A new one begins at each jump and retreat, and after five minutes at an expedition's stop.
    System,
    Run,
}

/// A game that is asked to keeps a replay of itself.
pub trait Recorded {
    /// Begins a replay here and now, in place of any that it was keeping.
    fn record(&mut self, reach: Reach);

    /// The replay that is being recorded, up to now. After a panic it ends with what panicked.
    fn replay(&self) -> Option<Replay>;

    /// Hands over the replays that have ended since the last call, oldest first. They pile up until
    /// they are taken.
    fn take_replays(&mut self) -> Vec<Replay>;

    /// All that an expedition has recorded, whether or not it has been taken.
    fn footage(&self) -> Option<Footage>;
}

impl Recorded for Game {
    fn record(&mut self, reach: Reach) {
        let reel = Reel::new(content_hashes(self.content()), self.state());
        self.set_witness(Recorder { reach, reel, finished: Vec::new(), parts: Vec::new() });
    }

    fn replay(&self) -> Option<Replay> {
        self.witness().map(|recorder: &Recorder| recorder.reel.clone().finish(self.state()))
    }

    fn take_replays(&mut self) -> Vec<Replay> {
        let recorder = self.witness_mut::<Recorder>();
        recorder.map(|recorder| std::mem::take(&mut recorder.finished)).unwrap_or_default()
    }

    fn footage(&self) -> Option<Footage> {
        Some(Footage { ended: self.witness::<Recorder>()?.parts.clone(), open: self.replay()? })
    }
}

#[derive(Clone)]
struct Recorder {
    reach: Reach,
    reel: Reel,
    finished: Vec<Replay>,
    /// Those of an expedition that have ended.
    parts: Vec<Arc<Replay>>,
}

impl Recorder {
    fn change_reel(&mut self, state: &State) {
        let next = Reel::new(self.reel.replay.content.clone(), state);
        let ended = std::mem::replace(&mut self.reel, next).finish(state);
        self.parts.extend(state.expedition.is_some().then(|| Arc::new(ended.clone())));
        self.finished.push(ended);
    }

    fn is_due(&self, state: &State) -> bool {
        let replay = &self.reel.replay;
        let is_long = state.expedition.is_some() && replay.ticks == MAX_PART_TICKS;
        self.reel.is_full() || (is_long && self.reach == Reach::System)
    }
}

impl Witness for Recorder {
    fn before_command(&mut self, command: Command) {
        if let Command::Steer(controls) = command {
            self.reel.steer = Some(controls);
        } else {
            self.reel.note_steer();
            self.reel.note(command);
        }
        self.reel.busy = true;
    }

    fn after_command(&mut self, state: &State) {
        self.reel.busy = false;
        let replay = &self.reel.replay;
        let left = (replay.level(), replay.stop()) != (state.system.layout.level, stop_of(state));
        if (left && self.reach == Reach::System) || self.is_due(state) {
            self.change_reel(state);
        }
    }

    fn before_tick(&mut self) {
        let reel = &mut self.reel;
        reel.packer.pack(reel.steer.take(), &mut reel.replay.steering);
        reel.replay.ticks += 1;
        reel.busy = true;
    }

    fn after_tick(&mut self, state: &State) {
        let replay = &mut self.reel.replay;
        replay.pulses.extend(pulse(state).to_le_bytes());
        if replay.ticks.is_multiple_of(PERIOD) {
            replay.checksums.push(checksums(state));
        }
        self.reel.busy = false;
        if self.is_due(state) {
            self.change_reel(state);
        }
    }

    fn duplicate(&self) -> Box<dyn Witness> {
        Box::new(self.clone())
    }
}

/// A replay in the making.
#[derive(Clone)]
struct Reel {
    replay: Replay,
    packer: Packer,
    /// A steer replaces all the controls, so of several in a row only the last matters.
    steer: Option<Controls>,
    /// A tick or a command has begun and not finished.
    busy: bool,
}

impl Reel {
    /// Takes room for the longest replay at once, so that no tick allocates. The system gives
    /// memory only to the pages that come to be written.
    fn new(content: BTreeMap<String, u32>, state: &State) -> Self {
        let mut replay = Replay {
            format: FORMAT.name.to_owned(),
            version: REPLAY_VERSION,
            rules: RULES_VERSION,
            ticks: 0,
            content,
            commands: Vec::new(),
            checksums: Vec::with_capacity((MAX_TICKS / PERIOD + 1) as usize),
            end: None,
            pulses: Vec::with_capacity(2 * MAX_TICKS as usize),
            steering: Vec::with_capacity(MAX_STEERING_BYTES),
            start: state.clone(),
        };
        replay.checksums.push(checksums(state));
        Self { replay, packer: Packer::default(), steer: None, busy: false }
    }

    fn note(&mut self, command: Command) {
        self.replay.commands.push(Order { after: self.replay.ticks, command });
    }

    /// Lists a steer that no tick follows at once, since a command may depend on it, as a dash does.
    fn note_steer(&mut self) {
        if let Some(controls) = self.steer.take() {
            self.note(Command::Steer(controls));
        }
    }

    /// Whether the next tick, or the next steer and command, might not fit.
    fn is_full(&self) -> bool {
        self.replay.ticks == MAX_TICKS
            || self.replay.commands.len() + 2 > MAX_COMMANDS
            || self.replay.steering.len() + MOST_BYTES_A_TICK > MAX_STEERING_BYTES
    }

    fn finish(mut self, state: &State) -> Replay {
        self.note_steer();
        Replay { end: (!self.busy).then(|| checksums(state)), ..self.replay }
    }
}
