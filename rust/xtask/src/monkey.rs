//! `cargo xtask monkey`: seeded random input on the real game, for longer than the tests allow.

use std::process::Command;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use crate::checkout::Checkout;
use crate::home::Home;
use crate::process::announce;
use crate::project::Project;
use crate::tools::screen::{Screen, Size};
use crate::transcript::Echo;

const WINDOW: Size = Size(1280, 720);
const LARGEST_WINDOW: Size = Size(1920, 1080);
/// For starting, and for finishing the last move.
const GRACE: Duration = Duration::from_secs(180);

#[derive(clap::Args)]
pub struct Options {
    /// How long to go on
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u16).range(1..))]
    minutes: u16,
    /// Decides the input [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u32>,
    /// Draw nothing, which plays far more in the same time
    #[arg(long)]
    headless: bool,
}

pub fn run(checkout: &Checkout, options: Options) -> Result<()> {
    let project = Project::prepare(checkout)?;
    let seed = options
        .seed
        .unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros());
    let time = Duration::from_mins(options.minutes.into());
    if options.headless {
        return headless(&project, time, seed);
    }
    let screen = Screen::open(LARGEST_WINDOW)?;
    let mut godot = project.godot();
    screen.host(&mut godot, WINDOW);
    let_loose(godot, time, seed)
}

pub fn headless(project: &Project, time: Duration, seed: u32) -> Result<()> {
    let mut godot = project.headless();
    godot.args(["--fixed-fps", "60"]);
    let_loose(godot, time, seed)
}

fn let_loose(mut godot: Command, time: Duration, seed: u32) -> Result<()> {
    announce(format!("The monkey plays for {} s with the seed {seed}", time.as_secs()));
    godot.args(["res://tests/monkey/monkey.tscn", "--"]);
    godot.args(["--seconds", &time.as_secs().to_string(), "--seed", &seed.to_string()]);
    let home = Home::temporary()?;
    home.run(godot, Echo::Live, time + GRACE)?.check_closed_by("MONKEY PASSED").with_context(|| {
        let kept = home.keep();
        format!("the monkey failed with the seed {seed}; its user folder is {}", kept.display())
    })
}
