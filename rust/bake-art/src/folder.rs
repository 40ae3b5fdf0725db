//! The assets folder: `source/<dir>/x.svg` is baked to `<dir>/x.png` and its companions.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::drawing;

/// Bakes each source whose path below `source/` contains `filter`. Returns the files that changed.
pub fn bake(assets: &Path, filter: &str) -> Result<Vec<PathBuf>> {
    let root = assets.join("source");
    let sources = find_sources(&root, filter)?;
    ensure!(!sources.is_empty(), "no SVG under {} matches \"{filter}\"", root.display());
    let mut written = Vec::new();
    for source in sources {
        let changed = bake_file(&root.join(&source), &assets.join(&source).with_extension(""))
            .with_context(|| format!("cannot bake {}", source.display()))?;
        written.extend(changed);
    }
    Ok(written)
}

fn find_sources(root: &Path, filter: &str) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for entry in WalkDir::new(root).sort_by_file_name() {
        let path = entry?.path().strip_prefix(root)?.to_owned();
        let is_svg = path.extension().is_some_and(|extension| extension == "svg");
        if is_svg && path.to_string_lossy().replace('\\', "/").contains(filter) {
            sources.push(path);
        }
    }
    Ok(sources)
}

fn bake_file(source: &Path, target_stem: &Path) -> Result<Vec<PathBuf>> {
    let mut written = Vec::new();
    for (suffix, picture) in drawing::bake(&fs::read_to_string(source)?)? {
        let mut target = target_stem.to_owned();
        target.as_mut_os_string().push(format!("{suffix}.png"));
        let png = picture.encode_png()?;
        if fs::read(&target).is_ok_and(|existing| existing == png) {
            continue;
        }
        fs::create_dir_all(target.parent().context("the target has no folder")?)?;
        fs::write(&target, png)?;
        written.push(target);
    }
    Ok(written)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLANK: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>"#;

    fn assets_with(name: &str, text: &str) -> tempfile::TempDir {
        let assets = tempfile::tempdir().unwrap();
        let icons = assets.path().join("source/icons");
        fs::create_dir_all(&icons).unwrap();
        fs::write(icons.join(name), text).unwrap();
        assets
    }

    #[test]
    fn a_second_bake_writes_nothing() {
        let assets = assets_with("dot.svg", BLANK);
        let target = assets.path().join("icons/dot.png");
        assert_eq!(bake(assets.path(), "").unwrap(), [target]);
        assert!(bake(assets.path(), "").unwrap().is_empty());
    }

    #[test]
    fn a_filter_that_matches_nothing_is_an_error() {
        let assets = assets_with("dot.svg", BLANK);
        assert!(bake(assets.path(), "ships/").is_err());
    }

    #[test]
    fn a_broken_source_is_named() {
        let assets = assets_with("torn.svg", "<svg");
        let error = bake(assets.path(), "").unwrap_err();
        assert!(error.to_string().ends_with("torn.svg"));
    }
}
