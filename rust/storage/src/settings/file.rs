//! Reads and writes the settings file. One that cannot be read whole is never overwritten.

use std::io::{self, ErrorKind};
use std::path::Path;

use serde::Serialize;
use serde_json::{Map, Value};
use suns_base::{Fault, disk, json};

use super::{Bindings, Problem, Rejection, Settings};
use crate::file::file_name;

const LAST_VERSION_WITHOUT_MANOEUVRE: u32 = 2;

#[derive(Serialize)]
struct Written<'a> {
    #[serde(flatten)]
    options: &'a Settings,
    bindings: &'a Bindings,
}

impl Settings {
    /// The settings in `path`, and what had to be left out. No file is no rejection.
    pub fn load(path: &Path) -> (Self, Vec<Rejection>) {
        let mut settings = Self::default();
        let rejections = match read_fields(path) {
            Ok(fields) => settings.merge(fields),
            Err(rejection) => vec![rejection],
        };
        (settings, rejections)
    }

    /// As `load`, with each rejection in English.
    pub fn read(path: &Path) -> (Self, Vec<Fault>) {
        let (settings, rejections) = Self::load(path);
        (settings, rejections.iter().map(|rejection| rejection.fault(path)).collect())
    }

    /// Whatever is at `path` and has a rejection is [kept](disk::keep) first.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        if !Self::load(path).1.is_empty() {
            disk::keep(path)?;
        }
        disk::write(path, &Written { options: self, bindings: &self.bindings })
    }

    /// Whether the file that was read is from before the manoeuvre, until [`Self::migrate`].
    pub fn predates_manoeuvre(&self) -> bool {
        self.version <= LAST_VERSION_WITHOUT_MANOEUVRE
    }

    fn merge(&mut self, fields: Map<String, Value>) -> Vec<Rejection> {
        // One that names no version may have been written by hand at any time.
        let version = fields.get("version").and_then(Value::as_u64);
        let is_old = version.is_none_or(|found| found <= LAST_VERSION_WITHOUT_MANOEUVRE.into());
        let mut rejections = Vec::new();
        for (name, value) in fields {
            if name == "bindings" {
                rejections.extend(self.bindings.merge(&value, is_old));
            } else if let Err(problem) = self.assign(&name, value) {
                rejections.push(Rejection::new(name, problem));
            }
        }
        // A newer file is bound to have names that this game lacks, and its version says why.
        let is_newer = |rejection: &Rejection| matches!(rejection.problem, Problem::Newer { .. });
        if rejections.iter().any(is_newer) {
            rejections.retain(|rejection| rejection.problem != Problem::UnknownName);
            rejections.sort_by_key(|rejection| !is_newer(rejection));
        }
        rejections
    }
}

impl Rejection {
    /// In English, for the file at `path`.
    pub fn fault(&self, path: &Path) -> Fault {
        Fault::new(file_name(path), &self.place, &self.problem)
    }
}

fn read_fields(path: &Path) -> Result<Map<String, Value>, Rejection> {
    match disk::read_bytes(path) {
        Ok(bytes) => json::parse("", &bytes).map_err(|fault| {
            Rejection::new(fault.place, Problem::Malformed { cause: fault.cause })
        }),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Map::new()),
        Err(_) if path.is_dir() => Err(Rejection::new("", Problem::Folder)),
        Err(error) => Err(Rejection::new("", Problem::Unreadable { cause: error.into() })),
    }
}
