//! `cargo xtask test`: every check of the project, as named stages. A failed stage does not stop
//! the later ones, and the summary accounts for each.

mod stages;

use std::fmt;
use std::iter;
use std::sync::Mutex;
use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use self::stages::Run;
use crate::checkout::Checkout;
use crate::process::announce;

#[derive(clap::Args)]
pub struct Options {
    /// The stages to run [default: all but release; with --filter, rust, godot and window]
    #[arg(value_name = "STAGE")]
    stages: Vec<Stage>,
    /// Run only the tests whose module, file or name contains this
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// How long one run of Godot may take
    #[arg(long, value_name = "SECONDS", default_value_t = 900)]
    timeout: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Stage {
    /// rustfmt and gdformat
    Format,
    /// Clippy, with warnings denied, and gdlint
    Lint,
    /// Godot's type check of every script, and a load of every scene, resource and asset
    Types,
    /// The Rust tests
    Rust,
    /// The golden replays, in a release build. That build takes minutes, so it runs only when named
    Release,
    /// The bubble shooter's HTML file, built and played in Chromium
    Web,
    /// The GDScript tests that need no window
    Godot,
    /// The GDScript tests that use a real window, mouse and keyboard
    Window,
    /// The GDScript tests that run inside the editor, hot reload among them
    Editor,
    /// Half a minute of seeded random input
    Monkey,
    /// The game's own --smoke-test, on the files that an export packs
    Smoke,
}

impl fmt::Display for Stage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let value = self.to_possible_value().expect("no stage is hidden");
        formatter.pad(value.get_name())
    }
}

impl Options {
    fn includes(&self, stage: Stage) -> bool {
        if self.stages.is_empty() {
            let can_be_filtered = matches!(stage, Stage::Rust | Stage::Godot | Stage::Window);
            stage != Stage::Release && (self.filter.is_none() || can_be_filtered)
        } else {
            self.stages.contains(&stage)
        }
    }
}

/// Godot leaves a core idle and so does Cargo's last crate, so the two lanes run side by side. The
/// first has all that holds the debug build's lock, `Editor`'s rebuilds included. `Smoke` changes
/// the project's cache, long before `Editor` copies it.
const LANES: [&[Stage]; 2] = [
    &[Stage::Format, Stage::Web, Stage::Lint, Stage::Rust, Stage::Editor],
    &[Stage::Types, Stage::Smoke, Stage::Godot, Stage::Window],
];
/// Each goes to the first lane that is free. `Release` has a build folder of its own.
const SPARE: &[Stage] = &[Stage::Release, Stage::Monkey];

struct Outcome {
    stage: Stage,
    seconds: u64,
    /// How many tests passed, for a stage made of tests.
    passed: Result<Option<u32>>,
}

pub fn run(checkout: &Checkout, options: Options) -> Result<()> {
    let run = Run::new(checkout, &options);
    let spare = Mutex::new(SPARE.iter());
    let in_turn = |stages: &[Stage]| -> Vec<Outcome> {
        let spare = iter::from_fn(|| spare.lock().expect("it is only advanced").next());
        let asked = stages.iter().chain(spare).filter(|stage| options.includes(**stage));
        asked.map(|stage| Outcome::of(&run, *stage)).collect()
    };
    let outcomes: Vec<Outcome> = thread::scope(|scope| {
        let lanes = LANES.map(|stages| scope.spawn(move || in_turn(stages)));
        lanes.into_iter().flat_map(|lane| lane.join().expect("a stage panicked")).collect()
    });

    println!();
    for &stage in Stage::value_variants() {
        match outcomes.iter().find(|outcome| outcome.stage == stage) {
            Some(outcome) => println!("{outcome}"),
            None => println!("{stage:<7} not asked for"),
        }
    }
    let failed = outcomes.iter().filter(|outcome| outcome.passed.is_err());
    let failed: Vec<String> = failed.map(|outcome| outcome.stage.to_string()).collect();
    ensure!(failed.is_empty(), "failed stages: {}", failed.join(", "));
    if let Some(filter) = &options.filter {
        let matched = outcomes.iter().any(|outcome| matches!(outcome.passed, Ok(Some(1..))));
        ensure!(matched, "no test matches `{filter}`");
    }
    Ok(())
}

impl Outcome {
    fn of(run: &Run, stage: Stage) -> Self {
        announce(format!("Stage: {stage}"));
        let started = Instant::now();
        let passed = run.stage(stage);
        Self { stage, seconds: started.elapsed().as_secs(), passed }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:<7} {:>4} s  ", self.stage, self.seconds)?;
        match &self.passed {
            Ok(None) => write!(formatter, "ok"),
            Ok(Some(passed)) => write!(formatter, "ok, {passed} passed"),
            Err(error) => write!(formatter, "FAILED: {error:#}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stage_is_run_exactly_once() {
        let run = [LANES[0], LANES[1], SPARE].concat();
        for stage in Stage::value_variants() {
            assert_eq!(run.iter().filter(|other| *other == stage).count(), 1, "{stage}");
        }
    }
}
