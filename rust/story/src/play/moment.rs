//! What the game tells a story at each turn.

use crate::format::{Binding, Cue, Outcome, Rest};

/// What has happened since the last turn, and how things stand now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    /// Where the party is. The places that these lie within need not be listed.
    pub places: Vec<String>,
    /// Hours of flight.
    pub hours: f64,
    /// A jump, which takes a day and feeds no exposure.
    pub jumped: bool,
    /// A fight is going on.
    pub fighting: bool,
    pub fights_ended: Vec<FightEnd>,
    pub rest: Option<Rest>,
    pub hailed: Option<String>,
    /// The names of props.
    pub broken: Vec<String>,
    /// A place, and the cell of its battlefield that has been entered.
    pub step: Option<(String, [u32; 2])>,
    /// The `gm` event that the player has chosen.
    pub chosen: Option<String>,
    pub signals: Vec<Signal>,
    /// Members of the party who have just lost their hull on Held Ground.
    pub felled: Vec<String>,
    /// Those who are still disabled.
    pub disabled: Vec<String>,
    /// The party carries shade.
    pub shaded: bool,
    /// The modules that the player has fitted.
    pub fitted: Vec<String>,
    /// Added to the player's saves.
    pub save_bonus: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FightEnd {
    pub outcome: Outcome,
    /// One of the story's own fights, or else any other.
    pub fight: Option<String>,
}

/// Something in the game that a binding may wait for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signal {
    pub cue: Cue,
    /// The id of the enemy, item, find or goal.
    pub what: Option<String>,
    /// The number of a Hive round.
    pub round: u32,
}

impl Signal {
    pub fn new(cue: Cue, what: Option<&str>) -> Self {
        Self { cue, what: what.map(str::to_owned), round: 0 }
    }

    pub fn answers(&self, binding: &Binding) -> bool {
        binding.on == self.cue
            && (binding.what.is_none() || binding.what == self.what)
            && binding.least.is_none_or(|least| self.round >= least)
    }
}
