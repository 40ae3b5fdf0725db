//! `cargo xtask export`: a release for players. It is made in a temporary folder, and takes the
//! place of the last one only after the game in its archive has passed the smoke test.

mod archive;
pub mod crates;
mod exporter;
mod licences;
mod modding;
mod platform;
mod running;

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub use self::exporter::{Edition, Exporter};
pub use self::running::run_exported;
use crate::cache;
use crate::checkout::Checkout;
use crate::engine::templates::Origin;
use crate::process::announce;

const SMOKE_LIMIT: Duration = Duration::from_secs(300);
const ICON: &str = "assets/ui/app_icon.png";
const LOCAL_ONLY: &str = "\
This build runs only on the machine that made it. It was exported from Debian's template of
Godot, which is linked against libraries that other machines do not have.
For a build to give to players, run `cargo xtask export --official-templates`.
";

#[derive(clap::Args)]
pub struct Options {
    /// Where the release's folder and archive go [default: dist]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Use Godot's official templates, and download them if they are not installed (over 1 GB)
    #[arg(long)]
    official_templates: bool,
    /// Export only the benchmark's program, into target/benchmark, as for a profiler
    #[arg(long, conflicts_with = "out")]
    benchmark: bool,
}

pub fn run(checkout: &Checkout, options: Options) -> Result<()> {
    if options.benchmark {
        let program = benchmark(checkout, options.official_templates)?;
        announce(format!("The benchmark is {}", program.display()));
        return Ok(());
    }
    let out = path::absolute(options.out.unwrap_or(checkout.root().join("dist")))?;
    ensure!(
        !out.starts_with(checkout.godot()),
        "{} is inside the Godot project, which would import the release",
        out.display()
    );
    fs::create_dir_all(&out).with_context(|| format!("cannot create {}", out.display()))?;
    let exporter = Exporter::prepare(checkout, options.official_templates)?;
    release(checkout, &exporter, &out)
}

/// Exports the benchmark into `target/benchmark`, and returns its program.
pub fn benchmark(checkout: &Checkout, official_templates: bool) -> Result<PathBuf> {
    Exporter::prepare(checkout, official_templates)?
        .export(Edition::Benchmark, &checkout.target().join("benchmark"))
}

fn release(checkout: &Checkout, exporter: &Exporter, out: &Path) -> Result<()> {
    let is_local = exporter.origin == Origin::Debian;
    let name = format!(
        "thousand-suns-{}-{}{}",
        env!("CARGO_PKG_VERSION"),
        exporter.platform.label,
        if is_local { "-local-only" } else { "" }
    );
    let archive_name = format!("{name}.zip");
    let staging = tempfile::tempdir_in(out)?;
    let (folder, archive) = (staging.path().join(&name), staging.path().join(&archive_name));

    exporter.export(Edition::Game, &folder)?;
    fs::copy(checkout.godot().join(ICON), folder.join("icon.png"))?;
    announce("Gathering the licences");
    licences::write(checkout, exporter, &folder.join("licences"))
        .context("cannot gather the licences")?;
    modding::write(checkout.root(), &folder.join("modding"))
        .context("cannot write the modding folder")?;
    if is_local {
        fs::write(folder.join("LOCAL-ONLY.txt"), LOCAL_ONLY)?;
    }
    announce("Packing the archive");
    archive::pack(&folder, &archive).context("cannot write the archive")?;
    smoke_test(&archive, &Path::new(&name).join(exporter.platform.program))
        .context("the exported game failed its smoke test")?;

    cache::remove(&out.join(&name))?;
    for (made, name) in [(folder, name), (archive, archive_name)] {
        let place = out.join(name);
        fs::rename(made, &place).with_context(|| format!("cannot write {}", place.display()))?;
        println!("{}", place.display());
    }
    if is_local {
        eprint!("\nnote: {LOCAL_ONLY}");
    }
    Ok(())
}

/// Tests what a player gets: the archive, unpacked far from the checkout.
fn smoke_test(archive: &Path, program: &Path) -> Result<()> {
    announce("Smoke-testing the archive");
    let elsewhere = tempfile::tempdir()?;
    archive::unpack(archive, elsewhere.path())?;
    let mut game = Command::new(elsewhere.path().join(program));
    game.current_dir(elsewhere.path()).args(["--headless", "--", "--smoke-test"]);
    let transcript = run_exported(game, SMOKE_LIMIT)?;
    transcript.show();
    transcript.check_closed_by("SMOKE TEST PASSED")
}
