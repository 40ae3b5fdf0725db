//! Synthesises every sound effect and piece of music into `assets/sound/`.
//!
//! A sound is a [`recipe::Recipe`]: a list of layers, a room and a loudness. The recipes in
//! `effects` and `music` are the editable source. Nothing here reads a clock or the system's
//! randomness, so a second run gives the same bytes. `docs/designers/sound.md` is the guide.

#[cfg(test)]
mod checks;
mod clip;
mod effects;
mod encode;
mod layer;
mod music;
mod recipe;
mod synth;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use fundsp::math::amp_db;

use crate::recipe::{Form, Recipe};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (assets, filter) = match arguments.as_slice() {
        [assets] if !assets.starts_with('-') => (assets, ""),
        [assets, filter] => (assets, filter.as_str()),
        _ => bail!("usage: suns-bake-sound <path of godot/assets> [part of a sound's path]"),
    };
    bake(Path::new(assets), filter)
}

/// Every recipe, with its path under `assets/sound/` less the extension.
fn catalogue() -> Result<Vec<(String, Recipe)>> {
    let folders = [
        ("effects", effects::one_shots()),
        ("loops", effects::loops()),
        ("music", music::pieces()?),
    ];
    let mut all = Vec::new();
    for (folder, recipes) in folders {
        for (id, recipe) in recipes {
            all.push((format!("{folder}/{id}"), recipe));
        }
    }
    Ok(all)
}

fn bake(assets: &Path, filter: &str) -> Result<()> {
    if !assets.is_dir() {
        bail!("{} is not a folder", assets.display());
    }
    let mut chosen = catalogue()?;
    chosen.retain(|(name, _)| name.contains(filter));
    if chosen.is_empty() {
        bail!("no sound has \"{filter}\" in its path");
    }
    for (name, recipe) in chosen {
        let clip = recipe.render();
        let bytes = match recipe.form {
            Form::Quick => encode::mono_wav(&clip)?,
            Form::Long | Form::Loop { .. } => encode::stereo_ogg(&clip)?,
        };
        let path = assets.join(format!("sound/{name}.{}", recipe.form.extension()));
        write(&path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
        println!(
            "{name:28} {:5.2} s  loudness {:5.1} dB  peak {:5.1} dB",
            clip.seconds(),
            amp_db(clip.loudness()),
            amp_db(clip.peak()),
        );
    }
    Ok(())
}

/// Leaves an unchanged file alone, so that Godot does not import it again.
fn write(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_bakes_write_the_same_bytes() {
        let bytes = || {
            let assets = tempfile::tempdir().unwrap();
            bake(assets.path(), "effects/ui_click").unwrap();
            fs::read(assets.path().join("sound/effects/ui_click.wav")).unwrap()
        };
        assert_eq!(bytes(), bytes());
    }

    #[test]
    fn a_filter_that_matches_nothing_is_an_error() {
        let assets = tempfile::tempdir().unwrap();
        let error = bake(assets.path(), "kazoo").unwrap_err();
        assert_eq!(error.to_string(), "no sound has \"kazoo\" in its path");
    }

    #[test]
    fn every_sound_has_at_least_three_layers() {
        for (name, recipe) in catalogue().unwrap() {
            assert!(recipe.layers.len() >= 3, "{name} is too plain");
        }
    }

    #[test]
    fn the_audio_scene_plays_every_sound() {
        let scene = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot/scenes/audio/audio.tscn");
        let scene = fs::read_to_string(scene).unwrap();
        for (name, _) in catalogue().unwrap() {
            assert!(scene.contains(&format!("sound/{name}.")), "{name}");
        }
    }
}
