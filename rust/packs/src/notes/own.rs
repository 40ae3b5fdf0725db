//! The names of the game's own looks and sounds, which a pack may borrow or replace. They are
//! Godot's files, which this crate cannot list in an export, so `cargo schemas` writes `own.txt`.

/// The line of `own.txt` that begins with this word.
#[derive(Clone, Copy)]
pub struct Names(&'static str);

impl Names {
    pub fn iter(self) -> impl Iterator<Item = &'static str> + Clone {
        let mut lines = include_str!("own.txt").lines().map(|line| line.split(' '));
        lines.find_map(|mut words| (words.next()? == self.0).then_some(words)).into_iter().flatten()
    }
}

pub const SHIPS: Names = Names("ships");
pub const SHOTS: Names = Names("shots");
pub const BEAMS: Names = Names("beams");
pub const FLASHES: Names = Names("flashes");
pub const REGIONS: Names = Names("regions");
pub const GLYPHS: Names = Names("glyphs");
pub const PORTRAITS: Names = Names("portraits");
pub const PROPS: Names = Names("props");
pub const MUSIC: Names = Names("music");
pub const SOUNDS: Names = Names("sounds");
