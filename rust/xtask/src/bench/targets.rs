//! What the figures should come to. A miss is shown and is no error, as machines differ.

use super::Figures;

struct Target {
    name: &'static str,
    /// `None` if a trial that it needs was not run.
    value: fn(&Figures) -> Option<f64>,
    bound: Bound,
}

#[derive(Clone, Copy)]
enum Bound {
    AtLeast(f64),
    AtMost(f64),
}

const TARGETS: [Target; 13] = [
    Target {
        name: "The faster baseline's frame, in ours",
        value: |figures| {
            Some(
                ratio(figures, "servers_ms", "ours_ms")?
                    .min(ratio(figures, "nodes_ms", "ours_ms")?),
            )
        },
        bound: Bound::AtLeast(30.0),
    },
    Target {
        name: "A frame of 10,000 shots, in frames of 1,000",
        value: |figures| ratio(figures, "ours_ms", "ours_1000_ms"),
        bound: Bound::AtMost(12.0),
    },
    Target {
        name: "Survival: a frame of 1,000 creatures, ms",
        value: |figures| figures.get("swarm_1000_ms").copied(),
        bound: Bound::AtMost(4.0),
    },
    Target {
        name: "A frame of 1,000 creatures, in frames of 250",
        value: |figures| ratio(figures, "swarm_1000_ms", "swarm_250_ms"),
        bound: Bound::AtMost(5.0),
    },
    Target {
        name: "Level 1000: the 99th-percentile frame, ms",
        value: |figures| figures.get("fight_p99_ms").copied(),
        bound: Bound::AtMost(2.0),
    },
    Target {
        name: "Level 1000: the bare simulation, times real time",
        value: |figures| figures.get("sim_times_real_time").copied(),
        bound: Bound::AtLeast(500.0),
    },
    Target {
        name: "Level 1000: allocations in steady ticks",
        value: |figures| figures.get("steady_tick_allocations").copied(),
        bound: Bound::AtMost(0.0),
    },
    Target {
        name: "Level 1000: a frame on Low, in empty frames",
        value: |figures| ratio(figures, "low_fight_ms", "empty_frame_ms"),
        bound: Bound::AtMost(4.0),
    },
    Target {
        name: "The worst frame after a first, in usual frames",
        value: |figures| {
            ["first_shot_ms", "first_kill_ms", "after_jump_ms"]
                .into_iter()
                .try_fold(0.0, |worst, key| Some(ratio(figures, key, "usual_frame_ms")?.max(worst)))
        },
        bound: Bound::AtMost(3.0),
    },
    Target {
        name: "A first crowded fight's p99, in its usual frames",
        value: |figures| ratio(figures, "crowded_p99_ms", "crowded_usual_ms"),
        bound: Bound::AtMost(3.0),
    },
    Target {
        name: "From the start to the menu, s",
        value: |figures| figures.get("menu_seconds").copied(),
        bound: Bound::AtMost(2.0),
    },
    Target {
        name: "Peak memory over 100 systems, MB",
        value: |figures| figures.get("memory_peak_mb").copied(),
        bound: Bound::AtMost(300.0),
    },
    Target {
        name: "Memory after 100 systems, in that after 50",
        value: |figures| ratio(figures, "memory_100_systems_mb", "memory_50_systems_mb"),
        bound: Bound::AtMost(1.05),
    },
];

fn ratio(figures: &Figures, above: &str, below: &str) -> Option<f64> {
    Some(figures.get(above)? / figures.get(below)?)
}

/// A line for each target that the figures bear on.
pub fn table(figures: &Figures) -> String {
    let line = |target: &Target| {
        let value = (target.value)(figures)?;
        let (words, bound, holds) = match target.bound {
            Bound::AtLeast(least) => ("at least", least, value >= least),
            Bound::AtMost(most) => ("at most", most, value <= most),
        };
        let verdict = if holds { "holds" } else { "MISSED" };
        Some(format!("{:<50}{value:>9.2}  {words:>8} {bound:<5} {verdict}\n", target.name))
    };
    TARGETS.iter().filter_map(line).collect()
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
