//! How a pilot gains levels.

use suns_base::content::Curve;
use suns_base::{Level, MAX_LEVEL, authored};

use super::Content;

/// How a pilot gains levels.
#[authored]
pub struct PilotRules {
    /// The highest pilot level.
    pub max_level: u8,
    /// The system level that each pilot level matches. Between anchors it grows by a constant
    /// factor from `compound_from` on, and by a constant step before.
    pub par: Curve,
    /// The pilot level from which `par` grows by a constant factor.
    pub compound_from: Level,
}

impl PilotRules {
    /// The system level that matches `pilot_level`.
    pub fn par(&self, pilot_level: Level) -> f32 {
        let mut anchors = self.par.anchors().zip(self.par.anchors().skip(1));
        match anchors.find(|((from, _), (to, _))| (*from..*to).contains(&pilot_level)) {
            Some(((from, low), (to, high))) if from >= self.compound_from => {
                low * libm::powf(high / low, (pilot_level - from) as f32 / (to - from) as f32)
            }
            _ => self.par.at(pilot_level),
        }
    }
}

impl Content {
    /// The first system level past `level` that a pilot level matches, and the EXP from the pilot level
    /// before to that one. Past the last, it is the next system level and no EXP.
    pub(crate) fn pilot_step_from(&self, level: Level) -> (Level, u64) {
        let mut steps = self.exp_ladder.windows(2).zip(2..).map(|(exp, pilot_level)| {
            (self.pilot.par(pilot_level).round() as Level, exp[1].saturating_sub(exp[0]))
        });
        steps.find(|(par, _)| *par > level).unwrap_or(((level + 1).min(MAX_LEVEL), 0))
    }
}

/// The EXP of each pilot level: the base EXP of all the systems before its par.
pub(crate) fn exp_ladder(content: &Content) -> Vec<u64> {
    let (mut level, mut before) = (1, 0.0);
    let exp_of = |level| content.system_exp(level) as f64;
    let threshold = |pilot_level| {
        let par = content.pilot.par(pilot_level);
        while level < par as Level {
            before += exp_of(level);
            level += 1;
        }
        (before + exp_of(level) * f64::from(par.fract())) as u64
    };
    (1..=Level::from(content.pilot.max_level.max(1))).map(threshold).collect()
}
