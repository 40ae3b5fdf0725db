//! All that decides a run before its first tick.

use suns_base::content::Key;
use suns_base::saved;

use crate::content::ShipDef;
use crate::draft::Locks;
use crate::rules_version::RULES_VERSION;

#[saved(Eq)]
pub struct Setup {
    pub seed: u64,
    pub ship: Key<ShipDef>,
    pub heat: u8,
    pub locks: Locks,
    /// The UTC date whose daily it is, as `YYYY-MM-DD`.
    pub daily: Option<String>,
    /// The version of the rules that it was begun under.
    pub rules: u32,
    /// A flag, a script or the autopilot has had a hand in it.
    pub sandbox: bool,
    /// Its pilot is shown the lessons, which change no rule.
    pub lessons: bool,
}

impl Setup {
    /// Heat 0, with nothing locked.
    pub fn new(seed: u64, ship: Key<ShipDef>) -> Self {
        let (heat, locks, daily, sandbox, lessons) = Default::default();
        Self { seed, ship, heat, locks, daily, rules: RULES_VERSION, sandbox, lessons }
    }
}
