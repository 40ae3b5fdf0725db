//! `cargo xtask bench`: times an exported release build. Each trial is a script in
//! `godot/bench/trials`, run in a process of its own.

mod targets;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::checkout::Checkout;
use crate::export;
use crate::process::{CommandExt, announce};
use crate::tools::screen::{Screen, Size};

const WINDOW: Size = Size(1280, 720);
const LIMIT: Duration = Duration::from_secs(1200);

type Figures = BTreeMap<String, f64>;

#[derive(clap::Args)]
pub struct Options {
    /// The trials to run [default: all]
    #[arg(value_name = "TRIAL")]
    trials: Vec<Trial>,
    /// Print only the last line, which has every figure as JSON
    #[arg(long)]
    json: bool,
    /// Use Godot's official templates, and download them if they are not installed (over 1 GB)
    #[arg(long)]
    official_templates: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Trial {
    /// 10,000 shots and 40 ships: the game, and two baselines in GDScript
    Barrage,
    /// The frames of the last level's fight
    Fight,
    /// Survival with 250, 500 and 1,000 creatures
    Swarm,
    /// The last level's fight on Low in a window, beside an empty scene
    Rendering,
    /// The frames after a first shot, kill and jump, in a window
    Hitches,
    /// The time from the start to the title screen, in a window
    Menu,
    /// Memory over 100 systems; on Linux only
    Memory,
}

impl Trial {
    fn is_windowed(self) -> bool {
        matches!(self, Self::Rendering | Self::Hitches | Self::Menu)
    }
}

pub fn run(checkout: &Checkout, options: Options) -> Result<()> {
    let program = export::benchmark(checkout, options.official_templates)?;
    let staged = tempfile::tempdir()?;
    let mut figures = stage(checkout, staged.path())?;
    for &trial in Trial::value_variants() {
        let possible = trial != Trial::Memory || cfg!(target_os = "linux");
        if possible && (options.trials.is_empty() || options.trials.contains(&trial)) {
            figures.append(&mut measure(trial, &program, staged.path())?);
        }
    }
    if !options.json {
        println!("{}", targets::table(&figures));
    }
    println!("{}", serde_json::to_string(&figures)?);
    Ok(())
}

/// Writes the barrage's saves and plans into `folder`, and returns the bare simulation's figures.
fn stage(checkout: &Checkout, folder: &Path) -> Result<Figures> {
    announce("Staging the barrage, and timing the bare simulation");
    let cargo = |verb| {
        let mut cargo = checkout.cargo();
        cargo.args([verb, "--release", "--package", "suns-bench"]);
        cargo
    };
    cargo("build").run()?;
    let printed =
        cargo("run").arg("--").arg(checkout.godot().join("content")).arg(folder).read()?;
    Ok(serde_json::from_str(&printed)?)
}

fn measure(trial: Trial, program: &Path, staged: &Path) -> Result<Figures> {
    let name = trial.to_possible_value().expect("no trial is hidden").get_name().to_owned();
    announce(format!("Trial: {name}"));
    let mut game = Command::new(program);
    let screen = trial.is_windowed().then(|| Screen::open(WINDOW)).transpose()?;
    if let Some(screen) = &screen {
        screen.host(&mut game, WINDOW);
    } else {
        game.arg("--headless");
    }
    if trial == Trial::Hitches {
        game.env("MESA_SHADER_CACHE_DISABLE", "true");
    }
    if trial != Trial::Menu {
        game.args(["--fixed-fps", "60"]);
    }
    game.arg("--").arg(&name).arg(staged);

    let transcript = export::run_exported(game, LIMIT)?;
    let line = transcript.lines.iter().find_map(|line| line.strip_prefix("FIGURES "));
    let line = transcript
        .check_clean()
        .and(line.context("it printed no figures"))
        .inspect_err(|_| transcript.show())
        .with_context(|| format!("the trial `{name}` failed"))?;
    Ok(serde_json::from_str(line)?)
}
