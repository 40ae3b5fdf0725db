//! What the figures should come to. A miss is shown and is no error, as machines differ.

use self::Bound::{AtLeast, AtMost};
use super::Figures;

enum Bound {
    AtLeast(f64),
    AtMost(f64),
}

/// Each target's name, value and bound. It has no value if a trial that it needs was not run.
fn targets(figures: &Figures) -> [(&'static str, Option<f64>, Bound); 13] {
    let figure = |key: &str| figures.get(key).copied();
    let ratio = |above: &str, below: &str| Some(figure(above)? / figure(below)?);
    let baselines = ratio("servers_ms", "ours_ms").zip(ratio("nodes_ms", "ours_ms"));
    let faster_baseline = baselines.map(|(servers, nodes)| servers.min(nodes));
    let worst_first = ["first_shot_ms", "first_kill_ms", "after_jump_ms"]
        .into_iter()
        .try_fold(0.0, |worst, key| Some(ratio(key, "usual_frame_ms")?.max(worst)));
    [
        ("The faster baseline's frame, in ours", faster_baseline, AtLeast(30.0)),
        (
            "A frame of 10,000 shots, in frames of 1,000",
            ratio("ours_ms", "ours_1000_ms"),
            AtMost(12.0),
        ),
        ("Survival: a frame of 1,000 creatures, ms", figure("swarm_1000_ms"), AtMost(4.0)),
        (
            "A frame of 1,000 creatures, in frames of 250",
            ratio("swarm_1000_ms", "swarm_250_ms"),
            AtMost(5.0),
        ),
        ("Level 1000: the 99th-percentile frame, ms", figure("fight_p99_ms"), AtMost(2.0)),
        (
            "Level 1000: the bare simulation, times real time",
            figure("sim_times_real_time"),
            AtLeast(500.0),
        ),
        ("Level 1000: allocations in steady ticks", figure("steady_tick_allocations"), AtMost(0.0)),
        (
            "Level 1000: a frame on Low, in empty frames",
            ratio("low_fight_ms", "empty_frame_ms"),
            AtMost(4.0),
        ),
        ("The worst frame after a first, in usual frames", worst_first, AtMost(3.0)),
        (
            "A first crowded fight's p99, in its usual frames",
            ratio("crowded_p99_ms", "crowded_usual_ms"),
            AtMost(3.0),
        ),
        ("From the start to the menu, s", figure("menu_seconds"), AtMost(2.0)),
        ("Peak memory over 100 systems, MB", figure("memory_peak_mb"), AtMost(300.0)),
        (
            "Memory after 100 systems, in that after 50",
            ratio("memory_100_systems_mb", "memory_50_systems_mb"),
            AtMost(1.05),
        ),
    ]
}

/// A line for each target that the figures bear on.
pub fn table(figures: &Figures) -> String {
    let line = |(name, value, bound): (&str, Option<f64>, Bound)| {
        let value = value?;
        let (words, bound, holds) = match bound {
            AtLeast(least) => ("at least", least, value >= least),
            AtMost(most) => ("at most", most, value <= most),
        };
        let verdict = if holds { "holds" } else { "MISSED" };
        Some(format!("{name:<50}{value:>9.2}  {words:>8} {bound:<5} {verdict}\n"))
    };
    targets(figures).into_iter().filter_map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ours_is_held_against_the_faster_baseline_and_trials_not_run_are_left_out() {
        let figures = [("ours_ms", 1.0), ("servers_ms", 29.0), ("nodes_ms", 90.0)];
        let table = table(&figures.map(|(key, value)| (key.to_owned(), value)).into());
        assert_eq!(table.lines().count(), 1);
        assert!(table.contains("29.00") && table.contains("MISSED"), "{table}");
    }
}
