//! Does to a game what a replay says was done, and compares the outcome with the checksums.

use std::sync::Arc;

use suns_base::content::Audit;
use suns_base::{Faults, message};
use suns_game::content::PackStamp;
use suns_game::{Command, Content, Game};

use super::checksum::{Checksums, checksums, differing, pulse};
use super::file::PERIOD;
use super::steering::Unpacker;
use super::{Mismatch, Replay, Verdict};

/// Is shown the game after each command, and with `None` after each tick.
type Watcher<'a> = &'a mut dyn FnMut(&Game, Option<Command>);

pub struct Playback {
    replay: Replay,
    tick: u32,
    next_command: usize,
    unpacker: Unpacker,
    /// After the first sign it plays on to the next full checksums, to learn which parts differ.
    suspicion: Option<Mismatch>,
    verdict: Option<Verdict>,
}

impl Playback {
    /// The game at the replay's start, and its playback. `file` names the replay in the faults.
    pub fn begin(
        replay: Replay,
        content: Arc<Content>,
        file: &str,
    ) -> Result<(Game, Self), Faults> {
        let mut audit = Audit::default();
        audit.in_file(file);
        for PackStamp { id, version, .. } in replay.packs() {
            let cause =
                message!("it needs the pack `{id}` {version}, which is missing", id, version);
            audit.require(content.packs.iter().any(|pack| pack.id == *id), "start.packs", cause);
        }
        audit.finish()?;
        let game = Game::from_state(content, replay.start.clone(), file)?;
        let mut playback = Self {
            replay,
            tick: 0,
            next_command: 0,
            unpacker: Unpacker::default(),
            suspicion: None,
            verdict: None,
        };
        playback.compare(&game, playback.replay.checksums.first().copied());
        Ok((game, playback))
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The last tick that was begun.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// `None` until it has reached the end or a mismatch.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// Plays one tick, and after the last one the commands that are left.
    pub fn step(&mut self, game: &mut Game) {
        self.step_watched(game, &mut |_, _| {});
    }

    /// Plays all that is left, and drops the events.
    pub fn finish(&mut self, game: &mut Game) -> Verdict {
        self.finish_watched(game, &mut |_, _| {})
    }

    pub fn finish_watched(&mut self, game: &mut Game, watcher: Watcher) -> Verdict {
        loop {
            if let Some(verdict) = &self.verdict {
                return verdict.clone();
            }
            self.step_watched(game, watcher);
            game.take_events().for_each(drop);
        }
    }

    fn step_watched(&mut self, game: &mut Game, watcher: Watcher) {
        if self.verdict.is_none() && self.tick < self.replay.ticks {
            self.give_commands(game, watcher);
            self.play_tick(game, watcher);
        }
        if self.verdict.is_none() && self.tick == self.replay.ticks {
            self.give_commands(game, watcher);
            self.compare(game, self.replay.end);
            self.verdict.get_or_insert(Verdict::Matched);
        }
    }

    fn give_commands(&mut self, game: &mut Game, watcher: Watcher) {
        while let Some(order) = self.replay.commands.get(self.next_command)
            && order.after == self.tick
        {
            self.next_command += 1;
            self.give(game, order.command, watcher);
        }
    }

    fn give(&mut self, game: &mut Game, command: Command, watcher: Watcher) {
        match game.apply(command) {
            Ok(()) => watcher(game, Some(command)),
            Err(refusal) => {
                let mismatch = Mismatch { refusal: Some(refusal), ..Mismatch::at(self.tick + 1) };
                self.suspicion.get_or_insert(mismatch);
            }
        }
    }

    fn play_tick(&mut self, game: &mut Game, watcher: Watcher) {
        if let Some(controls) = self.unpacker.unpack(&self.replay.steering).flatten() {
            self.give(game, Command::Steer(controls), watcher);
        }
        self.tick += 1;
        game.step();
        watcher(game, None);
        if self.replay.pulse(self.tick).is_some_and(|recorded| recorded != pulse(game.state())) {
            self.suspicion.get_or_insert(Mismatch::at(self.tick));
        }
        if self.tick.is_multiple_of(PERIOD) {
            self.compare(game, self.replay.checksums.get((self.tick / PERIOD) as usize).copied());
        }
    }

    /// Nothing is `recorded` where the game halted.
    fn compare(&mut self, game: &Game, recorded: Option<Checksums>) {
        let found = checksums(game.state());
        let parts = differing(found, recorded.unwrap_or(found));
        let since = self.tick.checked_sub(1).map_or(0, |before| before / PERIOD * PERIOD + 1);
        let unforeseen = (!parts.is_empty()).then(|| Mismatch { since, ..Mismatch::at(self.tick) });
        if let Some(mismatch) = self.suspicion.take().or(unforeseen) {
            self.verdict = Some(Verdict::Differs(Mismatch { parts, ..mismatch }));
        }
    }
}
