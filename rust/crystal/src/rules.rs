//! Every number of the game. Lengths are in ball diameters.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use suns_base::{Message, message};

use crate::{Colour, Power, Powers};

/// How the crystal game plays, in every mode. Lengths are in ball diameters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The rows above the line. A ball that stays below it loses the round.
    pub rows: u8,
    /// A deep board moves the line down, to leave so many free rows.
    pub free_rows: u8,
    /// A narrower board gets empty cells on both sides.
    pub least_width: u8,
    /// How near two centres come before a shot stops. Under 1, it can slip through a tight gap.
    pub contact: f64,
    /// The smallest group that pops.
    pub least_group: u8,
    pub scoring: Scoring,
    pub powers: PowerRules,
    pub endless: EndlessRules,
    pub trial: TrialRules,
}

/// Points and stars.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// The points for a ball that pops.
    pub pop: u16,
    /// The points for a ball that falls.
    pub drop: u16,
    /// Points are multiplied by the number of clearing shots in a row, up to this.
    pub top_combo: u8,
    /// The points for each shot that a win has to spare of those that two stars allow.
    pub spare_shot: u16,
    /// The points for emptying the board.
    pub empty_board: u16,
    /// A win within par has three stars, and one within par times this has two.
    pub two_stars: f64,
    /// The par of a board that states none, in shots for each of its groups.
    pub par_a_group: f64,
    /// So many levels that have not been won are open at a time.
    pub open_levels: u8,
}

/// What the powers do, and how they are earned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PowerRules {
    /// A Bomb breaks the balls whose centres are this near to its own.
    pub bomb_radius: f64,
    /// A Laser breaks the balls whose centres are this near to its line.
    pub laser_reach: f64,
    /// The furthest that Lightning leaps from one ball to the next.
    pub lightning_leap: f64,
    /// How long a Freeze stops the clock.
    pub freeze_seconds: u8,
    /// The charge that earns a power. A popped ball gives 1, and a fallen one 2.
    pub charge: u16,
    /// No more than so many of one power can be held.
    pub most: u8,
    /// For each so many stars won, a level begins with one more power.
    pub stars_a_gift: u16,
}

/// The board that sinks for ever.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct EndlessRules {
    /// The cells in a wide row.
    pub width: u8,
    /// The rows that it begins with.
    pub first_rows: u8,
    /// A board with fewer rows is filled up to so many at once.
    pub least_rows: u8,
    /// The colours that it begins with.
    pub first_colours: u8,
    /// After each so many new rows it has another colour.
    pub rows_a_colour: u8,
    /// The seconds from one row to the next, at first.
    pub first_seconds: u8,
    /// After each so many new rows they come a second sooner.
    pub rows_a_second: u8,
    /// The seconds from one row to the next, in the end.
    pub least_seconds: u8,
    /// The chance that a new ball takes the colour of one that it touches.
    pub clumping: f64,
}

/// A small board that is dealt from a seed, and cleared against the clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TrialRules {
    /// The cells in a wide row.
    pub width: u8,
    /// The fewest rows and the most.
    pub rows: [u8; 2],
    /// The time allowed, for each row.
    pub seconds_a_row: u8,
    /// How many colours it has at most.
    pub colours: u8,
    /// The chance that a ball takes the colour of one that it touches.
    pub clumping: f64,
}

impl Rules {
    /// The key path and the cause of each number that cannot be played with.
    pub fn faults(&self) -> Vec<(&'static str, Message)> {
        let Self { scoring, powers, endless, trial, .. } = self;
        let (rows, colours) = (f64::from(self.rows), f64::from(Colour::COUNT));
        let limits: [(&str, f64, RangeInclusive<f64>); _] = [
            ("rows", rows, 4.0..=32.0),
            ("free_rows", self.free_rows.into(), 1.0..=16.0),
            ("least_width", self.least_width.into(), 3.0..=32.0),
            // Below 0.6 a ball could stop nearer to a full cell than to a free one.
            ("contact", self.contact, 0.6..=1.0),
            ("least_group", self.least_group.into(), 2.0..=16.0),
            ("scoring.top_combo", scoring.top_combo.into(), 1.0..=99.0),
            ("scoring.two_stars", scoring.two_stars, 1.0..=10.0),
            ("scoring.par_a_group", scoring.par_a_group, 0.1..=10.0),
            ("scoring.open_levels", scoring.open_levels.into(), 1.0..=255.0),
            ("powers.bomb_radius", powers.bomb_radius, 1.0..=16.0),
            ("powers.laser_reach", powers.laser_reach, 0.1..=4.0),
            ("powers.lightning_leap", powers.lightning_leap, 1.0..=16.0),
            ("powers.charge", powers.charge.into(), 1.0..=10_000.0),
            ("powers.most", powers.most.into(), 1.0..=9.0),
            ("powers.stars_a_gift", powers.stars_a_gift.into(), 1.0..=10_000.0),
            ("endless.width", endless.width.into(), 3.0..=32.0),
            ("endless.first_rows", endless.first_rows.into(), 1.0..=rows),
            ("endless.least_rows", endless.least_rows.into(), 1.0..=rows),
            ("endless.first_colours", endless.first_colours.into(), 1.0..=colours),
            ("endless.rows_a_colour", endless.rows_a_colour.into(), 1.0..=255.0),
            ("endless.rows_a_second", endless.rows_a_second.into(), 1.0..=255.0),
            ("endless.least_seconds", endless.least_seconds.into(), 1.0..=255.0),
            ("endless.clumping", endless.clumping, 0.0..=1.0),
            ("trial.width", trial.width.into(), 3.0..=32.0),
            ("trial.rows[0]", trial.rows[0].into(), 1.0..=rows),
            ("trial.rows[1]", trial.rows[1].into(), f64::from(trial.rows[0])..=rows),
            ("trial.seconds_a_row", trial.seconds_a_row.into(), 1.0..=255.0),
            ("trial.colours", trial.colours.into(), 1.0..=colours),
            ("trial.clumping", trial.clumping, 0.0..=1.0),
        ];
        let broken = limits.into_iter().filter(|(_, value, allowed)| !allowed.contains(value));
        broken
            .map(|(place, found, allowed)| {
                let (least, most) = allowed.into_inner();
                (place, message!("expected {least} to {most}, found {found}", least, most, found))
            })
            .collect()
    }

    /// The powers that a level begins with, for a player who has won so many stars.
    pub fn gifts(&self, stars: usize) -> Powers {
        let count = stars / usize::from(self.powers.stars_a_gift);
        Power::FIRED.into_iter().take(count).collect()
    }
}

impl EndlessRules {
    /// The seconds until the next row, once so many have been added.
    pub fn interval(&self, rows_added: u32) -> u16 {
        let sooner = rows_added / u32::from(self.rows_a_second);
        u32::from(self.first_seconds).saturating_sub(sooner).max(self.least_seconds.into()) as u16
    }

    pub(crate) fn palette(&self, rows_added: u32) -> Vec<Colour> {
        let more = rows_added / u32::from(self.rows_a_colour);
        Colour::all().take(more.saturating_add(self.first_colours.into()) as usize).collect()
    }
}
