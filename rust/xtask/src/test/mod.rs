//! `cargo xtask test`: every check of the project, as named stages. A failed stage does not stop
//! the later ones, and the summary accounts for each.

mod stages;

use std::fmt;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use self::stages::Run;
use crate::checkout::Checkout;
use crate::process::announce;

#[derive(clap::Args)]
pub struct Options {
    /// The stages to run [default: all; with --filter, rust, godot and window]
    #[arg(value_name = "STAGE")]
    stages: Vec<Stage>,
    /// Run only the tests whose module, file or name contains this
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// How long one run of Godot may take
    #[arg(long, value_name = "SECONDS", default_value_t = 600)]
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
    /// The golden replays, in a release build
    Release,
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
            self.filter.is_none() || matches!(stage, Stage::Rust | Stage::Godot | Stage::Window)
        } else {
            self.stages.contains(&stage)
        }
    }
}

pub fn run(checkout: &Checkout, options: Options) -> Result<()> {
    let run = Run::new(checkout, &options);
    let mut summary = Vec::new();
    let mut failed = Vec::new();
    let mut tests = 0;
    for &stage in Stage::value_variants() {
        if !options.includes(stage) {
            summary.push(format!("{stage:<7} not asked for"));
            continue;
        }
        announce(format!("Stage: {stage}"));
        let started = Instant::now();
        let verdict = match run.stage(stage) {
            Ok(None) => "ok".to_owned(),
            Ok(Some(passed)) => {
                tests += passed;
                format!("ok, {passed} passed")
            }
            Err(error) => {
                failed.push(stage.to_string());
                format!("FAILED: {error:#}")
            }
        };
        let seconds = started.elapsed().as_secs();
        summary.push(format!("{stage:<7} {seconds:>4} s  {verdict}"));
    }

    println!("\n{}", summary.join("\n"));
    ensure!(failed.is_empty(), "failed stages: {}", failed.join(", "));
    if let Some(filter) = &options.filter {
        ensure!(tests > 0, "no test matches `{filter}`");
    }
    Ok(())
}
