//! `cargo xtask test`: every check of the project, as named stages. A failed stage does not stop
//! the later ones, and the summary accounts for each.

use std::cell::OnceCell;
use std::fmt;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use clap::ValueEnum;

use crate::checkout::Checkout;
use crate::process::{CommandExt, announce};
use crate::project::{Project, run_isolated};
use crate::tools::gdtoolkit;
use crate::tools::screen::{Screen, Size};
use crate::transcript::{Echo, Transcript};

const TEST_WINDOW: Size = Size(1280, 720);
const LARGEST_WINDOW: Size = Size(3440, 1440);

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
    /// The GDScript tests that need no window
    Godot,
    /// The GDScript tests that use a real window, mouse and keyboard
    Window,
    /// The game's own --smoke-test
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
    let run = Run { checkout, options: &options, project: OnceCell::new() };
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

struct Run<'a> {
    checkout: &'a Checkout,
    options: &'a Options,
    /// Prepared by the first stage that needs it.
    project: OnceCell<Result<Project>>,
}

impl Run<'_> {
    /// Returns how many tests passed, for a stage made of tests.
    fn stage(&self, stage: Stage) -> Result<Option<u32>> {
        match stage {
            Stage::Format => self.format().map(|()| None),
            Stage::Lint => self.lint().map(|()| None),
            Stage::Types => self.types().map(|()| None),
            Stage::Rust => self.rust().map(Some),
            Stage::Godot => self.headless_suite().map(Some),
            Stage::Window => self.window_suite().map(Some),
            Stage::Smoke => self.smoke().map(|()| None),
        }
    }

    fn format(&self) -> Result<()> {
        let rust = self.cargo("fmt --all --check").run();
        let scripts = self.on_all_scripts("gdformat", &["--check"]);
        rust.and(scripts)
    }

    fn lint(&self) -> Result<()> {
        let mut clippy = self.cargo("clippy --workspace --all-targets -- --deny warnings");
        let rust = clippy.run();
        let scripts = self.on_all_scripts("gdlint", &[]);
        rust.and(scripts)
    }

    fn types(&self) -> Result<()> {
        let project = self.project()?;
        let mut godot = project.headless();
        godot.arg("res://tests/support/source_check.tscn");
        self.record(godot)?.check_closed_by("SOURCE CHECK PASSED")?;
        ensure!(project.import_was_clean(), "the import logged errors");
        Ok(())
    }

    fn rust(&self) -> Result<u32> {
        let mut cargo = self.cargo("test --workspace --no-fail-fast --");
        cargo.args(&self.options.filter);
        let transcript = Transcript::record(cargo, Echo::Live, Duration::MAX)?;
        transcript.check_exit()?;
        transcript.tests_passed()
    }

    fn headless_suite(&self) -> Result<u32> {
        let mut godot = self.project()?.headless();
        // Every frame is then one physics tick, and none waits for the clock.
        godot.args(["--fixed-fps", "60"]);
        self.suite(godot, "headless")
    }

    fn window_suite(&self) -> Result<u32> {
        let mut godot = self.project()?.godot();
        let screen = Screen::open(LARGEST_WINDOW)?;
        screen.host(&mut godot, TEST_WINDOW);
        self.suite(godot, "window")
    }

    fn smoke(&self) -> Result<()> {
        let mut godot = self.project()?.headless();
        godot.args(["--language", "en", "--", "--smoke-test"]);
        self.record(godot)?.check_closed_by("SMOKE TEST PASSED")
    }

    fn suite(&self, mut godot: Command, suite: &str) -> Result<u32> {
        godot.args(["--language", "en", "res://tests/run.tscn"]).args(["--", "--suite", suite]);
        if let Some(filter) = &self.options.filter {
            godot.args(["--filter", filter]);
        }
        let transcript = self.record(godot)?;
        transcript.check_clean()?;
        transcript.tests_passed()
    }

    fn project(&self) -> Result<&Project> {
        let prepared = self.project.get_or_init(|| Project::prepare(self.checkout));
        prepared.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    fn record(&self, godot: Command) -> Result<Transcript> {
        run_isolated(godot, Echo::Live, Duration::from_secs(self.options.timeout))
    }

    fn cargo(&self, arguments: &str) -> Command {
        let mut cargo = self.checkout.cargo();
        cargo.args(arguments.split(' '));
        cargo
    }

    fn on_all_scripts(&self, program: &str, flags: &[&str]) -> Result<()> {
        gdtoolkit::command(program)?
            .current_dir(self.checkout.root())
            .args(flags)
            .arg("godot")
            .run()
    }
}
