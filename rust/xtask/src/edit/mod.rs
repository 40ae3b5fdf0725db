//! `cargo xtask edit`: the editor, with the extension rebuilt whenever its sources change. The
//! editor's plugin in `godot/addons/rust_reload` takes each build from there.

pub mod rehearsal;
mod sources;

use std::fs;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use self::sources::Sources;
use crate::checkout::Checkout;
use crate::play::has_display;
use crate::process::{CommandExt, announce};
use crate::project::{Project, build_extension};

const POLL: Duration = Duration::from_millis(200);
/// Below the Godot project. The plugin reads it.
const REPORT: &str = ".godot/rust_build.txt";

#[derive(clap::Args)]
pub struct Options {
    /// Passed to Godot, such as a scene to open
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    godot_arguments: Vec<String>,
}

pub fn run(checkout: &Checkout, options: Options) -> Result<()> {
    ensure!(
        has_display(),
        "there is no display to open the editor on: neither DISPLAY nor WAYLAND_DISPLAY is set"
    );
    // First, so that a file saved during the first build is not missed.
    let mut rebuilder = Rebuilder::new(checkout);
    let project = Project::prepare(checkout)?;
    announce("Opening the editor. A saved Rust file is rebuilt and reloaded");
    let mut editor = project.godot().arg("--editor").args(options.godot_arguments).start()?;
    rebuilder.run_while(|| matches!(editor.try_wait(), Ok(None)));
    let status = editor.wait()?;
    ensure!(status.success(), "the editor ended with {status}");
    Ok(())
}

struct Rebuilder<'a> {
    checkout: &'a Checkout,
    built: Sources,
    builds: u32,
}

impl<'a> Rebuilder<'a> {
    fn new(checkout: &'a Checkout) -> Self {
        // The plugin acts on a change, so an earlier run's report must not equal this one's first.
        let _ = fs::remove_file(checkout.godot().join(REPORT));
        Self { checkout, built: Sources::of(checkout.root()), builds: 0 }
    }

    fn run_while(&mut self, mut is_wanted: impl FnMut() -> bool) {
        let mut last_seen = self.built.clone();
        while is_wanted() {
            thread::sleep(POLL);
            let now = Sources::of(self.checkout.root());
            // Files that are still changing, as in a checkout or a formatter's pass, can wait.
            if now == last_seen && now != self.built {
                self.built = now.clone();
                self.rebuild().unwrap_or_else(|error| eprintln!("error: {error:#}"));
            }
            last_seen = now;
        }
    }

    fn rebuild(&mut self) -> Result<()> {
        let started = Instant::now();
        let outcome = build_extension(self.checkout);
        self.builds += 1;
        let word = if outcome.is_ok() { "built" } else { "failed" };
        let report = self.checkout.godot().join(REPORT);
        fs::write(&report, format!("{} {word}", self.builds))
            .with_context(|| format!("cannot write {}", report.display()))?;
        announce(match outcome {
            Ok(()) => format!("Rebuilt in {:.1} s", started.elapsed().as_secs_f32()),
            Err(_) => "It did not build. The editor keeps the last code that did".to_owned(),
        });
        Ok(())
    }
}
