//! The export template: the engine without its editor, which becomes the game's program.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::official;
use super::version::Version;
use crate::home::{self, Home};

/// Debian keeps it beside the editor.
const DEBIANS: &str = "godot-template-release";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Official,
    /// Linked against libraries that only this machine has.
    Debian,
}

pub struct Template {
    pub origin: Origin,
    file: PathBuf,
    /// Where the editor looks for it, below its data folder.
    place: PathBuf,
}

impl Template {
    /// Finds the release template `name` for the editor `engine`. An official one that is not
    /// installed is downloaded only if `must_be_official`.
    pub fn find(engine: &Path, name: &str, must_be_official: bool) -> Result<Self> {
        let version = Version::of(engine)?;
        let tag = version.release_tag();
        let place = Path::new(&version.templates_folder()).join(name);

        let mut candidates = Vec::new();
        if let Some(editor_data) = home::users_editor_data() {
            candidates.push((Origin::Official, editor_data.join(&place)));
        }
        candidates.push((Origin::Official, official::templates::cached(&tag, name)?));
        candidates.push((Origin::Debian, engine.with_file_name(DEBIANS)));

        let (origin, file) = match choose(candidates, must_be_official) {
            None if must_be_official => {
                (Origin::Official, official::templates::install(&tag, name)?)
            }
            found => found.with_context(|| {
                format!(
                    "the export templates of Godot {tag} are not installed; \
                     add --official-templates to download them (over 1 GB, once)"
                )
            })?,
        };
        Ok(Self { origin, file, place })
    }

    /// Puts it where an editor that runs in `home` finds it. The presets then need no path of
    /// this machine.
    pub fn install_in(&self, home: &Home) -> Result<()> {
        let copy = home.editor_data().join(&self.place);
        copy.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::copy(&self.file, &copy))
            .with_context(|| format!("cannot copy {}", self.file.display()))?;
        Ok(())
    }
}

fn choose(candidates: Vec<(Origin, PathBuf)>, must_be_official: bool) -> Option<(Origin, PathBuf)> {
    candidates
        .into_iter()
        .find(|(origin, file)| file.is_file() && (*origin == Origin::Official || !must_be_official))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debians_template_stands_in_unless_an_official_one_is_installed_or_asked_for() {
        let folder = tempfile::tempdir().unwrap();
        let (official, debians) = (folder.path().join("official"), folder.path().join("debian"));
        let chosen = |must_be_official| {
            let both =
                vec![(Origin::Official, official.clone()), (Origin::Debian, debians.clone())];
            choose(both, must_be_official).map(|(origin, _)| origin)
        };
        assert_eq!(chosen(false), None);

        fs::write(&debians, "").unwrap();
        assert_eq!((chosen(false), chosen(true)), (Some(Origin::Debian), None));

        fs::write(&official, "").unwrap();
        assert_eq!([chosen(false), chosen(true)], [Some(Origin::Official); 2]);
    }
}
