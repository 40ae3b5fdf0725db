//! Turns spans of time into ticks.

use suns_base::TICKS_PER_SECOND;

/// It carries what is left over to the next span.
#[derive(Default)]
pub struct Clock {
    spare_ticks: f64,
}

impl Clock {
    /// None for a span that is negative or not finite.
    pub fn ticks_in(&mut self, seconds: f32) -> u32 {
        if !seconds.is_finite() || seconds < 0.0 {
            return 0;
        }
        let due = self.spare_ticks + f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        self.spare_ticks = due - due.round();
        due.round() as u32
    }
}
