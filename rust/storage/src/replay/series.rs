//! Replays that follow each other and are played as one, as the parts of an expedition are. A single
//! file is a series of one.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use suns_base::Faults;
use suns_game::content::PackStamp;
use suns_game::{Content, Game};

use super::checksum::differing;
use super::digest::content_hashes;
use super::{Mismatch, Playback, Replay, Verdict};

pub struct Series {
    /// At least one, each with the name of its file.
    parts: Vec<(String, Replay)>,
}

impl Series {
    /// Reads a replay's file, or a folder of numbered parts.
    pub fn read(path: &Path) -> Result<Self, Faults> {
        let read = |path: &Path| Replay::read(path).map(|part| (path.display().to_string(), part));
        let Ok(files) = fs::read_dir(path) else { return Ok(Self { parts: vec![read(path)?] }) };
        let last = files.flatten().filter_map(|file| Self::part_number(&file.path())).max();
        let parts = (1..=last.unwrap_or(1)).map(|number| read(&Self::part_path(path, number)));
        Ok(Self { parts: parts.collect::<Result<_, _>>()? })
    }

    pub fn part_path(folder: &Path, number: u16) -> PathBuf {
        folder.join(format!("{number:03}.json"))
    }

    pub(crate) fn part_number(path: &Path) -> Option<u16> {
        let number = path.file_name()?.to_str()?.strip_suffix(".json")?.parse().ok();
        number.filter(|number| *number > 0)
    }

    pub fn parts(&self) -> impl Iterator<Item = &Replay> {
        self.parts.iter().map(|(_, part)| part)
    }

    pub fn ticks(&self) -> u32 {
        self.ticks_before(self.parts.len())
    }

    /// The packs that it was recorded with, in order.
    pub fn packs(&self) -> impl Iterator<Item = &PackStamp> {
        self.parts[0].1.packs()
    }

    /// Whether it ends in a tick or a command that never finished.
    pub fn halted(&self) -> bool {
        self.parts().any(Replay::halted)
    }

    /// Whether any of it was recorded under other rules.
    pub fn has_other_rules(&self) -> bool {
        self.parts().any(Replay::has_other_rules)
    }

    /// The files of `content` that were different when any of it was recorded.
    pub fn changed_content(&self, content: &Content) -> Vec<String> {
        let hashes = content_hashes(content);
        let changed: BTreeSet<_> = self.parts().flat_map(|part| part.differing(&hashes)).collect();
        changed.into_iter().collect()
    }

    /// The tick at which each stop of an expedition begins. Any other game is one stop.
    pub fn stops(&self) -> impl Iterator<Item = u32> {
        self.first_parts().map(|index| self.ticks_before(index))
    }

    /// The index of each stop's first part.
    fn first_parts(&self) -> impl Iterator<Item = usize> {
        let stop = |index: usize| self.parts[index].1.stop();
        (0..self.parts.len()).filter(move |index| *index == 0 || stop(*index) != stop(index - 1))
    }

    fn ticks_before(&self, index: usize) -> u32 {
        self.parts().take(index).map(Replay::ticks).fold(0, u32::saturating_add)
    }

    fn begin_part(&self, index: usize, content: &Arc<Content>) -> Result<(Game, Playback), Faults> {
        let (file, part) = &self.parts[index];
        Playback::begin(part.clone(), Arc::clone(content), file)
    }
}

/// As [`Playback`], with ticks that count on from part to part.
pub struct SeriesPlayback {
    series: Series,
    content: Arc<Content>,
    index: usize,
    playback: Playback,
    verdict: Option<Verdict>,
}

impl SeriesPlayback {
    /// The game at the start, and its playback. A fault in any part is found now.
    pub fn begin(series: Series, content: Arc<Content>) -> Result<(Game, Self), Faults> {
        let (game, playback) = series.begin_part(0, &content)?;
        (1..series.parts.len())
            .try_for_each(|index| series.begin_part(index, &content).map(drop))?;
        let mut whole = Self { series, content, index: 0, playback, verdict: None };
        whole.judge();
        Ok((game, whole))
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// The last tick that was begun.
    pub fn tick(&self) -> u32 {
        self.series.ticks_before(self.index).saturating_add(self.playback.tick())
    }

    /// The stop that it is at, from 0.
    pub fn stop(&self) -> usize {
        self.series.first_parts().filter(|first| *first <= self.index).count() - 1
    }

    /// `None` until it has reached the end or a mismatch.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// Plays one tick, or all of a part that has none. Each part replaces the game with its own
    /// snapshot, so the events must be taken after every step.
    pub fn step(&mut self, game: &mut Game) {
        if self.verdict.is_some() {
            return;
        }
        if self.playback.verdict().is_some() {
            *game = self.enter(self.index + 1);
        }
        self.playback.step(game);
        self.judge();
    }

    /// Plays all that is left, and drops the events.
    pub fn finish(&mut self, game: &mut Game) -> Verdict {
        loop {
            if let Some(verdict) = &self.verdict {
                return verdict.clone();
            }
            self.step(game);
            game.take_events().for_each(drop);
        }
    }

    /// Goes to the arrival at a stop, counted from 0, and returns the game there.
    pub fn go_to_stop(&mut self, stop: usize) -> Option<Game> {
        let first = self.series.first_parts().nth(stop)?;
        let game = self.enter(first);
        self.judge();
        Some(game)
    }

    fn enter(&mut self, index: usize) -> Game {
        let begun = self.series.begin_part(index, &self.content);
        let (game, playback) = begun.expect("every part has been begun once");
        (self.index, self.playback) = (index, playback);
        game
    }

    fn judge(&mut self) {
        let before = self.series.ticks_before(self.index);
        let next = self.series.parts.get(self.index + 1);
        self.verdict = match (self.playback.verdict(), next) {
            (Some(Verdict::Differs(mismatch)), _) => Some(Verdict::Differs(Mismatch {
                tick: mismatch.tick.saturating_add(before),
                since: mismatch.since.saturating_add(before),
                ..mismatch.clone()
            })),
            (Some(Verdict::Matched), Some((_, next))) => {
                self.gap_before(next).map(Verdict::Differs)
            }
            (verdict, _) => verdict.cloned(),
        };
    }

    /// A part must begin as the one before it ended, unless the game was updated between them.
    fn gap_before(&self, next: &Replay) -> Option<Mismatch> {
        let ended = self.playback.replay();
        let is_same_game = (ended.rules, &ended.content) == (next.rules, &next.content);
        let parts = differing(ended.end.filter(|_| is_same_game)?, next.checksums[0]);
        (!parts.is_empty()).then(|| Mismatch { parts, ..Mismatch::at(self.tick()) })
    }
}
