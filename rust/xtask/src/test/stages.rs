//! What each stage of `cargo xtask test` runs.

use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};

use super::{Options, Stage};
use crate::checkout::Checkout;
use crate::edit::rehearsal::Rehearsal;
use crate::monkey;
use crate::process::CommandExt;
use crate::project::{Project, run_isolated};
use crate::tools::python::GDTOOLKIT;
use crate::tools::screen::{Screen, Size};
use crate::transcript::{Echo, Transcript};
use crate::web;

const TEST_WINDOW: Size = Size(1280, 720);
const LARGEST_WINDOW: Size = Size(3440, 1440);
const MONKEY_TIME: Duration = Duration::from_secs(30);
const MONKEY_SEED: u32 = 1;
/// The simulation's crates that are optimised even in a debug build.
const LAYERS: [&str; 7] = [
    "suns-base",
    "suns-crystal",
    "suns-combat",
    "suns-loot",
    "suns-systems",
    "suns-game",
    "suns-storage",
];
const GAME_PACKAGES: [&str; 9] = [
    "suns-story",
    "suns-packs",
    "suns-words",
    "suns-assist",
    "suns-autopilot",
    "suns-design",
    "suns-lab",
    "suns-bench",
    "thousand-suns",
];
const RUNNER: &str = "res://tests/run.tscn";

pub struct Run<'a> {
    checkout: &'a Checkout,
    options: &'a Options,
    /// Prepared by the first stage that needs it.
    project: OnceLock<Result<Project>>,
}

impl<'a> Run<'a> {
    pub fn new(checkout: &'a Checkout, options: &'a Options) -> Self {
        Self { checkout, options, project: OnceLock::new() }
    }

    /// Returns how many tests passed, for a stage made of tests.
    pub fn stage(&self, stage: Stage) -> Result<Option<u32>> {
        match stage {
            Stage::Format => self.format().map(|()| None),
            Stage::Lint => self.lint().map(|()| None),
            Stage::Types => self.types().map(|()| None),
            Stage::Rust => self.rust().map(Some),
            Stage::Release => self.golden_replays().map(Some),
            Stage::Web => self.web().map(Some),
            Stage::Godot => self.headless_suite().map(Some),
            Stage::Window => self.window_suite().map(Some),
            Stage::Editor => self.editor_suite().map(Some),
            Stage::Monkey => {
                monkey::headless(self.project()?, MONKEY_TIME, MONKEY_SEED).map(|()| None)
            }
            Stage::Smoke => self.smoke().map(|()| None),
        }
    }

    fn format(&self) -> Result<()> {
        let rust = self.cargo("fmt --all --check").run();
        let scripts = self.on_all_scripts("gdformat", &["--check"]);
        rust.and(scripts)
    }

    fn lint(&self) -> Result<()> {
        let mut clippy = self.cargo("clippy --workspace --lib --bins --tests -- --deny warnings");
        let rust = clippy.run();
        let scripts = self.on_all_scripts("gdlint", &[]);
        rust.and(scripts)
    }

    fn types(&self) -> Result<()> {
        let project = self.project()?;
        let mut godot = project.headless();
        // Only with the debugger does Godot give a script's warnings, as it does after F6.
        godot.args(["--debug", "--ignore-error-breaks", "res://tests/support/source_check.tscn"]);
        self.record(godot)?.check_closed_by("SOURCE CHECK PASSED")?;
        ensure!(project.import_was_clean(), "the import logged errors");
        Ok(())
    }

    /// Cargo merges the features of all that it is given. Tested apart from the tools, the game's
    /// crates keep the extension's features, and so share its optimised build of the simulation.
    fn rust(&self) -> Result<u32> {
        let mut game = self.cargo("test");
        let mut tools = self.cargo("test");
        for layer in LAYERS {
            tools.args(["--config", &format!("profile.dev.package.{layer}.opt-level=0")]);
        }
        tools.args(["--workspace", "--exclude", web::BROWSER_PACKAGE, "--exclude", web::PACKER]);
        for package in LAYERS.into_iter().chain(GAME_PACKAGES) {
            game.args(["--package", package]);
            tools.args(["--exclude", package]);
        }
        let (game, tools) = (self.rust_tests(game), self.rust_tests(tools));
        Ok(game? + tools?)
    }

    /// The packer is tested here, where it has just been built with these very features.
    fn web(&self) -> Result<u32> {
        let browser = self.rust_tests(web::tests(self.checkout)?);
        let packer = self.rust_tests(self.cargo(&format!("test --package {}", web::PACKER)));
        Ok(browser? + packer?)
    }

    fn golden_replays(&self) -> Result<u32> {
        self.rust_tests(self.cargo("test --release --package suns-autopilot --test golden"))
    }

    fn rust_tests(&self, mut cargo: Command) -> Result<u32> {
        cargo.args(["--no-fail-fast", "--"]).args(&self.options.filter);
        let transcript = Transcript::record(cargo, Echo::Live, Duration::MAX)?;
        transcript.check_exit()?;
        transcript.tests_passed()
    }

    fn headless_suite(&self) -> Result<u32> {
        let mut godot = self.project()?.headless();
        // Every frame is then one physics tick, and none waits for the clock.
        godot.args(["--fixed-fps", "60"]);
        self.suite(godot, RUNNER, "headless")
    }

    fn window_suite(&self) -> Result<u32> {
        let mut godot = self.project()?.godot();
        let screen = Screen::open(LARGEST_WINDOW)?;
        screen.host(&mut godot, TEST_WINDOW);
        self.suite(godot, RUNNER, "window")
    }

    fn editor_suite(&self) -> Result<u32> {
        let project = self.project()?;
        let rehearsal = Rehearsal::of(self.checkout)?;
        let mut godot = project.in_copy(&rehearsal.copy).headless();
        godot.arg("--editor");
        rehearsal.watch_during(|| self.suite(godot, "res://tests/editor.tscn", "editor"))
    }

    /// Shows that the game needs nothing that the presets leave out, without a release build.
    fn smoke(&self) -> Result<()> {
        let project = self.project()?;
        let folder = tempfile::tempdir()?;
        let pack = folder.path().join("game.pck");
        let mut export = project.exporting()?;
        export.args(["--quiet", "--export-pack", "Linux"]).arg(&pack);
        self.record(export)?.check_clean()?;

        let mut game = Command::new(project.engine());
        // From here `../target` holds the library, and no file of the project can stand in.
        game.current_dir(self.checkout.target()).arg("--main-pack").arg(pack);
        game.args(["--headless", "--language", "en", "--", "--smoke-test"]);
        self.record(game)?.check_closed_by("SMOKE TEST PASSED")
    }

    fn suite(&self, mut godot: Command, scene: &str, suite: &str) -> Result<u32> {
        godot.args(["--language", "en", scene]).args(["--", "--suite", suite]);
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
        GDTOOLKIT.command(program)?.current_dir(self.checkout.root()).args(flags).arg("godot").run()
    }
}
