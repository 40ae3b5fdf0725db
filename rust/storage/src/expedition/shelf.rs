//! The whole replays: a folder of parts for the run under way, and one for each of the latest runs.
//! A run is over from the instant that its folder is moved among those.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use suns_base::disk;

use crate::file::SaveError;
use crate::replay::Series;
use crate::saves::CampaignId;

/// Of runs that are over.
pub const REPLAYS_KEPT: usize = 10;
const MOST_ID_LETTERS: usize = 40;

#[derive(Clone)]
pub(super) struct Shelf {
    under_way: PathBuf,
    past: PathBuf,
}

impl Shelf {
    pub fn within(folder: &Path) -> Self {
        Self { under_way: folder.join("replay"), past: folder.join("replays") }
    }

    /// Of the run under way, from 1.
    pub fn write_part(&self, number: u16, text: &[u8]) -> Result<(), SaveError> {
        let path = Series::part_path(&self.under_way, number);
        disk::write_bytes(&path, text).map_err(|source| SaveError::io(&path, source))
    }

    /// The folder of a run that is over.
    pub fn find(&self, run: &CampaignId) -> Option<PathBuf> {
        let (name, mut latest) = (name_of(run), self.listing().into_iter().take(REPLAYS_KEPT));
        latest.find(|entry| entry.name == name).map(|entry| entry.path)
    }

    /// Ends the run under way, whose replay has so many parts. Any further ones are from play that
    /// a kill or damage has undone.
    pub fn put_away(&self, run: &CampaignId, parts: u16) -> Result<(), SaveError> {
        let put_away = || -> io::Result<()> {
            fs::create_dir_all(&self.under_way)?;
            fs::create_dir_all(&self.past)?;
            for file in fs::read_dir(&self.under_way)? {
                let path = file?.path();
                if Series::part_number(&path).is_none_or(|number| number > parts) {
                    disk::remove(&path)?;
                }
            }
            let next = self.listing().first().map_or(1, |latest| u64::from(latest.number) + 1);
            disk::rename(&self.under_way, &self.past.join(format!("{next}-{}", name_of(run))))
        };
        put_away().map_err(|source| SaveError::io(&self.past, source))
    }

    /// One that cannot be removed does no harm, and is tried again after the next run.
    pub fn drop_oldest(&self) {
        for entry in self.listing().into_iter().skip(REPLAYS_KEPT) {
            fs::remove_dir_all(entry.path).ok();
        }
    }

    /// The latest first. They are numbered, so that the clock decides nothing.
    fn listing(&self) -> Vec<Entry> {
        let files = fs::read_dir(&self.past).into_iter().flatten().flatten();
        let mut entries: Vec<_> = files.filter_map(|file| Entry::at(file.path())).collect();
        entries.sort_by(|one, other| other.cmp(one));
        entries
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    number: u32,
    name: String,
    path: PathBuf,
}

impl Entry {
    fn at(path: PathBuf) -> Option<Self> {
        let (number, name) = path.file_name()?.to_str()?.split_once('-')?;
        Some(Self { number: number.parse().ok()?, name: name.to_owned(), path })
    }
}

/// An id is text from a file, and must never lead to another folder.
fn name_of(run: &CampaignId) -> String {
    run.as_str().chars().filter(char::is_ascii_alphanumeric).take(MOST_ID_LETTERS).collect()
}
