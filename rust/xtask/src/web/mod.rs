//! `cargo xtask web`: the crystal game as one HTML file.

pub mod assets;
mod browser;
mod notices;
mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::toolchain::TARGET;
use crate::checkout::Checkout;
use crate::process::{CommandExt, announce};

const FILE: &str = "avena-bubble-shooter.html";
const MOST_BYTES: usize = 1024 * 1024;
const MODULE: [&str; 4] = ["--package", "suns-web", "--target", TARGET];
pub const PACKER: &str = "suns-web-pack";
/// Its tests and tools need the file and a browser.
pub const BROWSER_PACKAGE: &str = "suns-web-browser";

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write avena-bubble-shooter.html into [default: dist/ in the checkout]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Then measure its speed and memory in Chromium, and print the figures
    #[arg(long)]
    bench: bool,
    /// Then take screenshots of it in Chromium, into shots/ beside it
    #[arg(long)]
    shots: bool,
}

pub fn run(checkout: &Checkout, options: Options) -> Result<()> {
    let folder = options.out.unwrap_or_else(|| checkout.root().join("dist"));
    let file = build(checkout, &folder)?;
    println!("{}", file.display());
    for (is_wanted, tool) in [(options.shots, "shots"), (options.bench, "bench")] {
        if is_wanted {
            in_browser(checkout, "run", &file)?.args(["--bin", tool]).run()?;
        }
    }
    Ok(())
}

/// Builds the file, and gives the command that tests it.
pub fn tests(checkout: &Checkout) -> Result<Command> {
    let file = build(checkout, &target(checkout))?;
    let mut cargo = in_browser(checkout, "test", &file)?;
    cargo.args(["--test", "browser"]);
    Ok(cargo)
}

/// Apart from the other builds, which another compiler may have made and which would hold it up.
fn target(checkout: &Checkout) -> PathBuf {
    checkout.target().join("browser")
}

fn build(checkout: &Checkout, folder: &Path) -> Result<PathBuf> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let rustc = toolchain::rustc(checkout)?;
    announce("Building the game for browsers");
    let mut cargo = checkout.cargo();
    cargo.env("RUSTC", rustc).env("CARGO_TARGET_DIR", target(checkout));
    cargo.args(["build", "--profile", "web"]).args(MODULE).run()?;

    announce("Joining it into one file");
    checkout.cargo().args(["build", "--package", PACKER]).run()?;
    let mut page = checkout
        .cargo()
        .args(["run", "--package", PACKER])
        .arg(target(checkout).join(TARGET).join("web/suns_web.wasm"))
        .arg("rust/web/shell")
        .read()?;
    page += &notices::comment(checkout, &MODULE)?;
    ensure!(page.len() < MOST_BYTES, "the file has {} bytes, which is over 1 MiB", page.len());

    let file = std::path::absolute(folder.join(FILE))?;
    fs::write(&file, page).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

fn in_browser(checkout: &Checkout, verb: &str, file: &Path) -> Result<Command> {
    let mut cargo = checkout.cargo();
    cargo.args([verb, "--package", BROWSER_PACKAGE]);
    cargo.env("AVENA_FILE", file).env(browser::VARIABLE, browser::find()?);
    Ok(cargo)
}
