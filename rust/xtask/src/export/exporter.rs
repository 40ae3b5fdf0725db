//! Turns the project into a program that runs without the checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::platform::Platform;
use crate::checkout::Checkout;
use crate::engine::templates::{Origin, Template};
use crate::home::Home;
use crate::process::announce;
use crate::project::{Project, run_isolated};
use crate::transcript::{Echo, Transcript};

const LIMIT: Duration = Duration::from_secs(600);
/// Godot's last word on an export that may lack a library, an icon or a signature.
const DOUBTFUL: &str = "completed with warnings";
/// The closing line of a script in `godot/tools`.
const DONE: &str = "DONE";

#[derive(Clone, Copy)]
pub enum Edition {
    Game,
    /// The game's scenes, with `res://bench/bench.tscn` as the main one.
    Benchmark,
}

impl Edition {
    pub fn preset(self, platform: &Platform) -> String {
        match self {
            Self::Game => platform.preset.to_owned(),
            Self::Benchmark => format!("Benchmark {}", platform.preset),
        }
    }
}

pub struct Exporter {
    pub platform: &'static Platform,
    pub origin: Origin,
    project: Project,
    /// Holds the template.
    home: Home,
}

impl Exporter {
    /// Finds a template, checks the content and builds the release library: the slowest last.
    pub fn prepare(checkout: &Checkout, official_templates: bool) -> Result<Self> {
        let platform = Platform::of_this_machine()?;
        let project = Project::prepare(checkout)?;
        ensure!(project.import_was_clean(), "the import logged errors");
        let engine = real_engine(&project).context("cannot ask Godot for its own path")?;
        let template = Template::find(&engine, platform.template, official_templates)?;
        let home = Home::temporary()?;
        template.install_in(&home)?;
        let exporter = Self { platform, origin: template.origin, project, home };

        announce("Checking the content");
        exporter.run_tool("check_content", None).context("the content cannot be exported")?;
        announce("Building the release library");
        platform.build_library(checkout).context("the release library did not build")?;
        Ok(exporter)
    }

    /// Exports into `folder`, which must be an absolute path, and returns the program to run.
    pub fn export(&self, edition: Edition, folder: &Path) -> Result<PathBuf> {
        let preset = edition.preset(self.platform);
        announce(format!("Exporting the preset \"{preset}\""));
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let mut godot = self.project.exporting()?;
        godot.args(["--export-release", &preset]).arg(folder.join(self.platform.output));
        let program = folder.join(self.platform.program);
        self.run(godot, |transcript| {
            transcript.check_clean()?;
            ensure!(!transcript.lines.iter().any(|line| line.contains(DOUBTFUL)), "it {DOUBTFUL}");
            ensure!(program.is_file(), "it did not write {}", program.display());
            Ok(())
        })
        .context("Godot's export failed")?;
        Ok(program)
    }

    /// Runs one of the scripts in `godot/tools`, with the folder that it writes to, if any.
    pub(super) fn run_tool(&self, name: &str, folder: Option<&Path>) -> Result<()> {
        self.run(tool(&self.project, name, folder), |transcript| transcript.check_closed_by(DONE))
    }

    /// Shows Godot's log only if `judge` finds fault with it.
    fn run(&self, godot: Command, judge: impl FnOnce(&Transcript) -> Result<()>) -> Result<()> {
        let transcript = self.home.run(godot, Echo::Quiet, LIMIT)?;
        judge(&transcript).inspect_err(|_| transcript.show())
    }
}

fn tool(project: &Project, name: &str, out: Option<&Path>) -> Command {
    let mut godot = project.headless();
    godot.args(["--script", &format!("res://tools/{name}.gd")]);
    // Not an argument, which the game's autoloads would read as a flag.
    godot.envs(out.map(|out| ("SUNS_OUT", out)));
    godot
}

/// The program behind any launcher or link, beside which the templates may lie.
fn real_engine(project: &Project) -> Result<PathBuf> {
    let folder = tempfile::tempdir()?;
    let answer = folder.path().join("path.txt");
    let godot = tool(project, "write_engine_path", Some(&answer));
    run_isolated(godot, Echo::Quiet, LIMIT)?.check_closed_by(DONE)?;
    Ok(fs::read_to_string(answer)?.into())
}
