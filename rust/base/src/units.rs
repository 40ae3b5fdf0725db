//! Ticks, levels and percentages.

/// Simulation steps in a second.
pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds in one simulation step.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The number of a star system, from 1.
pub type Level = u32;
/// The highest system number that a game may reach or a file may name.
pub const MAX_LEVEL: Level = 1_000_000;

/// Runs a timer down by one tick, stopping at zero.
pub fn count_down(seconds: &mut f32) {
    *seconds = (*seconds - TICK).max(0.0);
}

/// The factor that a percentage bonus stands for: 25 gives 1.25. It is never negative.
pub fn factor(percent: f32) -> f32 {
    (1.0 + percent / 100.0).max(0.0)
}

/// The percentage bonus that a factor stands for: 1.25 gives 25.
pub fn percent(factor: f32) -> f32 {
    ((f64::from(factor) - 1.0) * 100.0) as f32
}
