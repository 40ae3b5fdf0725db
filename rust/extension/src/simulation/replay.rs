//! Replays: what `Simulation` records, and how it plays one.

use std::sync::Arc;

use godot::prelude::*;
use suns_game::{Content, Game};
use suns_storage::replay::{Ledger, Playback, Recorded, Replay, Series, SeriesPlayback, Verdict};

use super::Simulation;
use crate::convert::{error_text, index, system_path, view};
use crate::signal_queue::{SignalQueue, queue};
use crate::text;

/// A replay that a `Simulation` has recorded.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct Recording {
    replay: Replay,
    content: Arc<Content>,
}

#[godot_api]
impl Recording {
    #[func]
    fn get_ticks(&self) -> i64 {
        self.replay.ticks().into()
    }

    /// Returns why it could not, or "".
    #[func]
    fn write(&self, path: GString) -> GString {
        error_text(self.replay.write(&system_path(&path)).map_err(|fault| text::fault(&fault)))
    }

    /// Plays it apart from any scene. Returns "" if it matches and accounts for every item, and
    /// otherwise what is wrong, in English.
    #[func]
    fn audit(&self) -> GString {
        let verdict = Playback::begin(self.replay.clone(), self.content.clone(), "the recording")
            .map_err(|faults| faults.to_string())
            .and_then(|(mut game, mut playback)| Ledger::audit(&mut playback, &mut game));
        error_text(verdict.and_then(|verdict| match verdict {
            Verdict::Matched => Ok(()),
            Verdict::Differs(mismatch) => Err(mismatch.to_string()),
        }))
    }
}

impl Recording {
    fn of(replay: Replay, game: &Game) -> Gd<Self> {
        Gd::from_object(Self { replay, content: game.content().clone() })
    }
}

view! {
    /// How far a replay has been played, and how it came out.
    PlaybackView {
        /// The last tick that was begun, and how many there are.
        tick: i64,
        ticks: i64,
        /// The tick at which each stop of an expedition begins. Any other game is one stop.
        stops: PackedInt64Array,
        /// The one of them that it is at, from 0.
        stop: i64,
        ended: bool,
        /// The first tick that was seen to differ, or -1.
        differs_at: i64,
        /// What differs, in English, or "".
        mismatch: GString,
        /// The game halted at the end of the recording.
        recorded_halt: bool,
        /// It was recorded by a game with other rules.
        changed_rules: bool,
        /// The content files that were different when it was recorded.
        changed_content: PackedStringArray,
    }
}

pub(super) struct Viewing {
    pub playback: SeriesPlayback,
    changed_content: PackedStringArray,
    end_announced: bool,
}

#[godot_api(secondary)]
impl Simulation {
    /// The recording up to now, or null if it does not record. After a halt it ends with the tick
    /// or command that failed.
    #[func]
    pub(super) fn get_recording(&self) -> Option<Gd<Recording>> {
        let game = self.game.as_ref()?;
        Some(Recording::of(game.replay()?, game))
    }

    /// Replaces the game with the replay in a file or a folder of parts, which then plays as the
    /// simulation steps. Commands and steering are ignored meanwhile. Returns what is wrong, or "".
    #[func]
    fn watch(&mut self, path: GString) -> GString {
        error_text(self.open_replay(&path))
    }

    /// Goes on from the arrival at one of `PlaybackView.stops`. Returns whether there is such a stop.
    #[func]
    fn watch_stop(&mut self, stop: i64) -> bool {
        let game =
            self.viewing.as_mut().and_then(|viewing| viewing.playback.go_to_stop(index(stop)));
        let Some(game) = game else { return false };
        let viewing = self.viewing.take().map(|old| Viewing { end_announced: false, ..old });
        self.replace_game(game, viewing);
        true
    }

    /// Null unless it is playing a replay.
    #[func]
    fn get_playback(&self) -> Option<Gd<PlaybackView>> {
        let Viewing { playback, changed_content, .. } = self.viewing.as_ref()?;
        let mismatch = playback.verdict().and_then(|verdict| match verdict {
            Verdict::Matched => None,
            Verdict::Differs(mismatch) => Some(mismatch),
        });
        Some(Gd::from_object(PlaybackView {
            tick: playback.tick().into(),
            ticks: playback.series().ticks().into(),
            stops: playback.series().stops().map(i64::from).collect(),
            stop: playback.stop() as i64,
            ended: playback.verdict().is_some(),
            differs_at: mismatch.map_or(-1, |mismatch| mismatch.tick.into()),
            mismatch: (&mismatch.map(ToString::to_string).unwrap_or_default()).into(),
            recorded_halt: playback.series().halted(),
            changed_rules: playback.series().has_other_rules(),
            changed_content: changed_content.clone(),
        }))
    }

    /// Makes the next tick panic, for tests. Only a debug build has it.
    #[cfg(debug_assertions)]
    #[func]
    fn sabotage(&mut self) {
        crate::host::Host::submit(self, suns_game::Command::Sabotage);
    }
}

impl Simulation {
    fn open_replay(&mut self, path: &GString) -> Result<(), String> {
        let replay = Series::read(&system_path(path)).map_err(|faults| text::faults(&faults))?;
        let content = self.content_for(replay.packs())?;
        let changed_content = replay.changed_content(&content).iter().map(GString::from).collect();
        let (game, playback) =
            SeriesPlayback::begin(replay, content).map_err(|faults| text::faults(&faults))?;
        self.replace_game(game, Some(Viewing { playback, changed_content, end_announced: false }));
        Ok(())
    }

    pub(super) fn replay_has_ended(&self) -> bool {
        self.viewing.as_ref().is_some_and(|viewing| viewing.playback.verdict().is_some())
    }

    pub(super) fn announce_replays(&mut self, signals: &mut SignalQueue) {
        let (simulation, ended) = (self.to_gd(), self.replay_has_ended());
        let Some(game) = &mut self.game else { return };
        for replay in game.take_replays() {
            let recording = Recording::of(replay, game);
            queue!(signals, simulation.clone(), recorded(&recording));
        }
        if let Some(viewing) = self.viewing.as_mut().filter(|_| ended)
            && !std::mem::replace(&mut viewing.end_announced, true)
        {
            queue!(signals, simulation, replay_ended());
        }
    }
}
