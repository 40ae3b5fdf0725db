//! `cargo xtask assets`: runs the bakers, whose results are committed under `godot/assets`.

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::checkout::Checkout;
use crate::process::{CommandExt, announce};

#[derive(clap::Args)]
pub struct Options {
    /// What to bake [default: both]
    kind: Option<Kind>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Art,
    Sound,
}

pub fn run(checkout: &Checkout, options: Options) -> Result<()> {
    for (kind, baker) in [(Kind::Art, "suns-bake-art"), (Kind::Sound, "suns-bake-sound")] {
        if options.kind.is_none_or(|chosen| chosen == kind) {
            announce(format!("Running {baker}"));
            checkout
                .cargo()
                .args(["run", "--release", "--package", baker, "--"])
                .arg(checkout.godot().join("assets"))
                .run()
                .with_context(|| format!("{baker} did not finish"))?;
        }
    }
    Ok(())
}
