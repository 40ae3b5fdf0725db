//! `CrystalBook`: the levels, Endless, and the player's records of both.

use std::path::PathBuf;

use godot::classes::FileAccess;
use godot::prelude::*;
use suns_crystal::{Powers, Puzzle, Records, Round, Rules, parse_boards};
use suns_packs::Library;
use suns_storage::file::Stored;

use super::CrystalRound;
use crate::content::DEFAULT_DIR;
use crate::convert::{array, index, system_path, view};
use crate::packs::PackLibrary;
use crate::text::files::explain;
use crate::text::{self};

view! {
    /// A level of the crystal game, and how the player has done in it.
    CrystalLevel {
        /// Translated; empty for a board with no name.
        title: GString,
        /// The id of the pack that brings it; empty for the game's own.
        pack: GString,
        /// Whether it may be played yet.
        is_open: bool,
        /// The most that have been won in it.
        stars: i64,
        /// The highest score of a win.
        best: i64,
        /// The round as it begins, to look at.
        preview: Option<Gd<CrystalRound>>,
    }
}

struct Page {
    /// Its key in the records.
    id: String,
    pack: Option<String>,
    puzzle: Puzzle,
}

/// The crystal game outside a campaign. It is empty until `open` has been called.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct CrystalBook {
    rules: Option<Rules>,
    pages: Vec<Page>,
    records: Records,
    path: PathBuf,
}

#[godot_api]
impl CrystalBook {
    /// Stands for Endless in place of a level's index.
    #[constant]
    const ENDLESS: i64 = -1;

    /// Reads the game's levels, those of the packs that are on, and the records in `path`. Returns
    /// why the records could not be read, or "". They then begin afresh, and the file is kept.
    #[func]
    fn open(&mut self, path: GString, mut packs: Gd<PackLibrary>) -> GString {
        let mut packs = packs.bind_mut();
        self.pages = own_pages();
        let mut ids = Vec::new();
        for pack in packs.library().into_iter().flat_map(Library::enabled) {
            ids.push(pack.id().to_owned());
            for (file, bytes) in pack.boards() {
                self.pages.extend(pack_pages(pack.id(), file, bytes));
            }
        }
        self.pages.retain(|page| page.puzzle.is_playable());
        self.rules = packs.content(ids).map(|content| content.crystal.play.clone());
        self.path = system_path(&path);
        let read = Records::read_if_there(&self.path);
        let fault = read.as_ref().err().map(explain).unwrap_or_default();
        self.records = read.ok().flatten().unwrap_or_default();
        (&fault).into()
    }

    /// The game's own levels in their order, and then those of packs.
    #[func]
    fn get_levels(&self) -> Array<Gd<CrystalLevel>> {
        let Some(rules) = &self.rules else { return Array::new() };
        let open = self.records.open_levels(self.own_ids(), rules.scoring.open_levels);
        array(self.pages.iter().enumerate().map(|(index, Page { id, pack, puzzle })| {
            let (best, round) =
                (self.records.level(id), Round::of_puzzle(rules, puzzle, Powers::default()));
            CrystalLevel {
                title: (&puzzle.name.as_deref().map(text::tr).unwrap_or_default()).into(),
                pack: pack.as_deref().unwrap_or_default().into(),
                is_open: open.get(index).copied().unwrap_or(true),
                stars: best.stars.into(),
                best: best.score.into(),
                preview: Some(CrystalRound::wrap(rules, round, None)),
            }
        }))
    }

    /// The stars won in the game's own levels.
    #[func]
    fn get_stars(&self) -> i64 {
        self.records.stars(self.own_ids()) as i64
    }

    /// The highest score in that level, or in `ENDLESS`.
    #[func]
    fn get_best(&self, level: i64) -> i64 {
        self.records.best_score(self.id_of(level)).into()
    }

    /// A new round of that level, or of `ENDLESS` from `seed`; null if there is no such level.
    #[func]
    fn start(&self, level: i64, seed: i64) -> Option<Gd<CrystalRound>> {
        let rules = self.rules.as_ref()?;
        let round = if level == Self::ENDLESS {
            Round::endless(rules, seed as u64)
        } else {
            let gifts = rules.gifts(index(self.get_stars()));
            Round::of_puzzle(rules, &self.pages.get(index(level))?.puzzle, gifts)
        };
        Some(CrystalRound::wrap(rules, round, None))
    }

    /// Enters a round from `start` in the records, and writes them if they have changed: a level
    /// once it is won, and Endless however it stands. Returns the cause of a failure, or "".
    #[func]
    fn note(&mut self, level: i64, round: Gd<CrystalRound>) -> GString {
        let (mut records, Some(rules)) = (self.records.clone(), &self.rules) else {
            return GString::new();
        };
        records.note(rules, self.id_of(level), &round.bind().round);
        if records == self.records {
            return GString::new();
        }
        let written = Records::update(&self.path, |stored| stored.merge(&records));
        self.records = records;
        (&written.err().as_ref().map(explain).unwrap_or_default()).into()
    }
}

impl CrystalBook {
    /// `None` for Endless.
    fn id_of(&self, level: i64) -> Option<&str> {
        self.pages.get(index(level)).map(|page| page.id.as_str())
    }

    fn own_ids(&self) -> impl Iterator<Item = &str> {
        self.pages.iter().filter(|page| page.pack.is_none()).map(|page| page.id.as_str())
    }
}

fn own_pages() -> Vec<Page> {
    let path = format!("{DEFAULT_DIR}/boards.txt");
    let pages = read(&path, FileAccess::get_file_as_bytes(&path).as_slice());
    pages.map(|(id, puzzle)| Page { id, pack: None, puzzle }).collect()
}

fn pack_pages(pack: &str, file: &str, bytes: &[u8]) -> Vec<Page> {
    let page = |(name, puzzle)| Page {
        id: format!("{pack}/{file}/{name}"),
        pack: Some(pack.to_owned()),
        puzzle,
    };
    read(file, bytes).map(page).collect()
}

/// Each board after its name, or its number if it has none. A pack with a bad file is never on.
fn read(file: &str, bytes: &[u8]) -> impl Iterator<Item = (String, Puzzle)> + use<> {
    let puzzles = parse_boards(bytes).unwrap_or_else(|faults| {
        faults.iter().for_each(|fault| godot_error!("{file}: {fault}"));
        Vec::new()
    });
    puzzles.into_iter().zip(1..).map(|(puzzle, number)| (puzzle.id(number), puzzle))
}
