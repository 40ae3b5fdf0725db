//! The bare simulation in the last level's fight. The autopilot flies, outside the timing.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use suns_autopilot::{Autopilot, Skill};
use suns_base::TICKS_PER_SECOND;
use suns_combat::event::FightEvent;
use suns_game::{Content, Event, Game, Start};

const SEED: u64 = 1;
const MOST_TICKS: u32 = 600 * TICKS_PER_SECOND;
const RUNS: usize = 5;

#[derive(Serialize)]
pub struct Figures {
    sim_times_real_time: f64,
    steady_ticks: u32,
    steady_tick_allocations: u64,
}

#[derive(Default)]
struct Run {
    ticks: u32,
    stepping: Duration,
    steady_ticks: u32,
    steady_allocations: u64,
}

pub fn measure(content: &Arc<Content>) -> Figures {
    let mut runs: Vec<Run> = (0..RUNS).map(|_| play(content, SEED)).collect();
    runs.sort_by_key(|run| run.stepping);
    let median = &runs[RUNS / 2];
    let game_seconds = f64::from(median.ticks) / f64::from(TICKS_PER_SECOND);
    Figures {
        sim_times_real_time: game_seconds / median.stepping.as_secs_f64(),
        steady_ticks: median.steady_ticks,
        steady_tick_allocations: median.steady_allocations,
    }
}

/// Plays until the system is clear. Only ticks with an enemy awake are counted.
fn play(content: &Arc<Content>, seed: u64) -> Run {
    let start = Start::new(seed).at_level(content.campaign.last_level).seasoned();
    let (mut game, mut bot) =
        (Game::new(Arc::clone(content), start), Autopilot::new(Skill::Typical, seed));
    let mut run = Run::default();
    for _ in 0..MOST_TICKS {
        bot.drive(&mut game);
        let state = game.state();
        if state.system.cleared {
            break;
        }
        let fighting = !state.player().destroyed && state.system.enemies().any(|enemy| enemy.awake);
        let (met, ships) = (state.progress.tracker.codex.count(), state.system.enemies().count());
        let mut took = Duration::ZERO;
        let allocations = allocation_counter::measure(|| {
            let started = Instant::now();
            game.step();
            took = started.elapsed();
        });
        let steady = game.take_events().filter(changes_the_cast).count() == 0
            && game.state().progress.tracker.codex.count() == met
            && game.state().system.enemies().count() == ships;
        if fighting {
            run.ticks += 1;
            run.stepping += took;
            run.steady_ticks += u32::from(steady);
            run.steady_allocations += if steady { allocations.count_total } else { 0 };
        }
    }
    run
}

/// A tick is steady unless a ship or loot comes or goes in it, or the codex gains a page.
fn changes_the_cast(event: &Event) -> bool {
    use FightEvent::{Destroyed, Summoned};
    matches!(
        event,
        Event::Collected { .. }
            | Event::FindOpened { .. }
            | Event::Fight(Destroyed { .. } | Summoned { .. })
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_tick_allocates_nothing() {
        let content = crate::shipped_content();
        for seed in 1..=3 {
            let run = play(&content, seed);
            assert!(run.steady_ticks > 1000, "seed {seed}");
            assert_eq!(run.steady_allocations, 0, "seed {seed}");
        }
    }
}
