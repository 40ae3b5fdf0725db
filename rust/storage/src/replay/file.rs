//! A replay as it is stored, with its limits and the checks that it must pass to be played.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use suns_base::content::Audit;
use suns_base::{Fault, Faults, Level, Message, TICKS_PER_SECOND, disk, message};
use suns_game::RULES_VERSION;
use suns_game::content::PackStamp;
use suns_game::state::State;
use suns_game::{Command, Content};

use super::checksum::Checksums;
use super::digest::{Digest, content_hashes};
use super::steering::Unpacker;
use crate::file::{Format, FormatError, only_adds};
use crate::upgrade::{begin_draft, unify_ships};

pub(super) const FORMAT: Format = Format {
    name: "thousand-suns-replay",
    noun: &message!("replay"),
    steps: &[add_rules, unify_start, draft_start, name_wormholes, only_adds],
};
pub const REPLAY_VERSION: u32 = FORMAT.version();
/// Two hours.
pub const MAX_TICKS: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;
/// Steering aside.
pub const MAX_COMMANDS: usize = 30_000;
/// The ticks from one full set of checksums to the next.
pub(super) const PERIOD: u32 = 60;

/// Every replay of version 1 was recorded under the first rules.
fn add_rules(replay: &mut Map<String, Value>) -> Result<(), Message> {
    replay.insert("rules".to_owned(), 1.into());
    Ok(())
}

fn unify_start(replay: &mut Map<String, Value>) -> Result<(), Message> {
    replay.get_mut("start").into_iter().for_each(unify_ships);
    Ok(())
}

fn draft_start(replay: &mut Map<String, Value>) -> Result<(), Message> {
    replay.get_mut("start").into_iter().for_each(begin_draft);
    Ok(())
}

/// Up to version 4 each passage had one wormhole.
fn name_wormholes(replay: &mut Map<String, Value>) -> Result<(), Message> {
    let orders = replay.get_mut("commands").and_then(Value::as_array_mut).into_iter().flatten();
    for jump in orders.filter_map(|order| order.pointer_mut("/command/jump")) {
        *jump = json!({ "passage": jump.take(), "wormhole": 0 });
    }
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    pub(super) format: String,
    pub(super) version: u32,
    pub(super) rules: u32,
    pub(super) ticks: u32,
    pub(super) content: BTreeMap<String, u32>,
    pub(super) commands: Vec<Order>,
    /// Of the snapshot, and then after every [`PERIOD`] ticks.
    pub(super) checksums: Vec<Checksums>,
    /// After the last command. There are none if the last tick or command never finished.
    pub(super) end: Option<Checksums>,
    /// Two bytes for each tick that finished, the low one first.
    #[serde(with = "base64_text")]
    pub(super) pulses: Vec<u8>,
    #[serde(with = "base64_text")]
    pub(super) steering: Vec<u8>,
    pub(super) start: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Order {
    /// How many ticks had passed.
    pub after: u32,
    pub command: Command,
}

impl Replay {
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The level that it begins at.
    pub fn level(&self) -> Level {
        self.start.system.layout.level
    }

    /// The packs that it was recorded with, in order.
    pub fn packs(&self) -> impl Iterator<Item = &PackStamp> {
        self.start.packs.iter().filter(|pack| !pack.absent)
    }

    /// Whether it ends in a tick or a command that never finished.
    pub fn halted(&self) -> bool {
        self.end.is_none()
    }

    /// Whether it was recorded under other rules, so that a mismatch is no fault of the game's.
    pub fn has_other_rules(&self) -> bool {
        self.rules != RULES_VERSION
    }

    /// The files of `content` that were different when it was recorded.
    pub fn changed_content(&self, content: &Content) -> Vec<String> {
        self.differing(&content_hashes(content))
    }

    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, Faults> {
        let replay: Self = FORMAT.parse(file, bytes).map_err(|error| match error {
            FormatError::Damaged(fault) => fault,
            FormatError::TooNew { version } => {
                let cause = message!(
                    "recorded by a newer game (format {version}; this one reads up to {newest})",
                    version,
                    newest = REPLAY_VERSION
                );
                Fault::new(file, "version", cause)
            }
        })?;
        replay.audit(file).map(|()| replay)
    }

    pub fn read(path: &Path) -> Result<Self, Faults> {
        let bytes =
            disk::read_bytes(path).map_err(|error| Fault::new(path.display(), "", error))?;
        Self::parse(&path.display().to_string(), &bytes)
    }

    pub fn write(&self, path: &Path) -> Result<(), Fault> {
        disk::write_bytes(path, &self.to_bytes())
            .map_err(|error| Fault::new(path.display(), "", error))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a replay is plain data")
    }

    /// A checksum of the snapshot, which tells one part of a run from another.
    pub(crate) fn began(&self) -> u32 {
        self.checksums[0].into_iter().fold(&mut Digest::new(), Digest::word).finish()
    }

    /// The stop of an expedition that it begins at.
    pub(super) fn stop(&self) -> Option<usize> {
        stop_of(&self.start)
    }

    pub(super) fn differing(&self, hashes: &BTreeMap<String, u32>) -> Vec<String> {
        let changed = hashes.iter().filter(|(file, hash)| self.content.get(*file) != Some(hash));
        changed.map(|(file, _)| file.clone()).collect()
    }

    pub(super) fn pulse(&self, tick: u32) -> Option<u16> {
        let pulse = self.pulses.as_chunks().0.get(tick as usize - 1)?;
        Some(u16::from_le_bytes(*pulse))
    }

    /// A replay with checksums missing is refused, or it would match by default.
    fn audit(&self, file: &str) -> Result<(), Faults> {
        let mut audit = Audit::default();
        audit.in_file(file);
        let (ticks, commands) = (self.ticks as usize, &self.commands);
        audit.require(
            self.ticks <= MAX_TICKS,
            "ticks",
            message!("{most} at most", most = MAX_TICKS),
        );
        let few = commands.len() <= MAX_COMMANDS;
        audit.require(few, "commands", message!("{most} at most", most = MAX_COMMANDS));
        let in_order = commands.iter().map(|order| order.after).chain([self.ticks]).is_sorted();
        audit.require(
            in_order,
            "commands",
            message!("they are out of order, or after the last tick"),
        );

        let cut_short = self.halted() && self.pulses.len() / 2 + 1 == ticks;
        let finished = ticks - usize::from(cut_short);
        let mut unpacker = Unpacker::default();
        let steered = std::iter::from_fn(|| unpacker.unpack(&self.steering)).count();
        for (place, found, expected, unit) in [
            ("steering", steered, ticks, message!("ticks")),
            ("pulses", self.pulses.len(), finished * 2, message!("bytes")),
            (
                "checksums",
                self.checksums.len(),
                finished / PERIOD as usize + 1,
                message!("entries"),
            ),
        ] {
            let cause =
                message!("expected {expected} {unit}, found {found}", expected, unit, found);
            audit.require(found == expected, place, cause);
        }
        audit.finish()
    }
}

pub(super) fn stop_of(state: &State) -> Option<usize> {
    state.expedition.as_ref().map(|run| run.path.len())
}

mod base64_text {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use suns_base::message;

    pub fn serialize<S: Serializer>(bytes: &[u8], writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Vec<u8>, D::Error> {
        let decoded = BASE64_STANDARD.decode(String::deserialize(reader)?);
        decoded.map_err(|_| D::Error::custom(message!("not Base64")))
    }
}
