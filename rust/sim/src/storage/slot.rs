//! The places for saves: the autosave, a hundred that the player names, and the quick save.

/// A slot is a number, so no name ever becomes a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveSlot(u8);

impl SaveSlot {
    /// Slots 1 to this are the player's to name.
    pub const NAMED: u8 = 100;
    pub const AUTO: Self = Self(0);
    pub const QUICK: Self = Self(Self::NAMED + 1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::QUICK.0).map(Self)
    }

    pub fn new(number: i64) -> Option<Self> {
        Self::all().find(|slot| slot.number() == number)
    }

    pub const fn number(self) -> i64 {
        self.0 as i64
    }

    pub fn is_named(self) -> bool {
        (1..=Self::NAMED).contains(&self.0)
    }

    /// What the names of its files begin with.
    pub(super) fn stem(self) -> String {
        match self {
            Self::AUTO => "auto".to_owned(),
            Self::QUICK => "quick".to_owned(),
            Self(number) => format!("slot-{number}"),
        }
    }
}
