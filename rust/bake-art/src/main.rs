//! Bakes every SVG under `assets/source/` to PNG files at the same place under `assets/`.
//!
//! The same sources always give the same bytes, and a file is written only when it changes, so
//! Godot imports again only what was redrawn. `docs/designers/art.md` is the guide.

mod drawing;
mod folder;
mod relief;
mod shape;
mod surface;

use std::path::Path;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (assets, filter) = match arguments.as_slice() {
        [assets] if !assets.starts_with('-') => (assets, ""),
        [assets, filter] => (assets, filter.as_str()),
        _ => bail!("usage: suns-bake-art <path of godot/assets> [part of a source's path]"),
    };
    let written = folder::bake(Path::new(assets), filter)?;
    for path in &written {
        println!("{}", path.display());
    }
    println!("{} files changed", written.len());
    Ok(())
}
