//! The export template: the engine without its editor, which becomes the game's program.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::version::Version;
use super::{official, self_contained};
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
    /// The data folder of a self-contained editor, which looks nowhere else.
    own_data: Option<PathBuf>,
}

impl Template {
    /// Finds the release template `name` for the editor whose real program is `engine`. An official
    /// one that is not installed is downloaded only if `must_be_official`.
    pub fn find(engine: &Path, name: &str, must_be_official: bool) -> Result<Self> {
        Self::find_for(&Version::of(engine)?, engine, name, must_be_official)
    }

    fn find_for(
        version: &Version,
        engine: &Path,
        name: &str,
        must_be_official: bool,
    ) -> Result<Self> {
        let tag = version.release_tag();
        let place = Path::new(&version.templates_folder()).join(name);

        let own_data = self_contained::editor_data(engine);
        let mut candidates = Vec::new();
        for editor_data in own_data.iter().chain(&home::users_editor_data()) {
            candidates.push((Origin::Official, editor_data.join(&place)));
        }
        candidates.push((Origin::Official, official::templates::cached(&tag, name)?));
        // Once copied into the editor's own data, it would pass for an official one.
        if own_data.is_none() {
            candidates.push((Origin::Debian, engine.with_file_name(DEBIANS)));
        }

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
        Ok(Self { origin, file, place, own_data })
    }

    /// Puts it where an editor that runs in `home` finds it. The presets then need no path of
    /// this machine.
    pub fn install_in(&self, home: &Home) -> Result<()> {
        let copy = self.own_data.clone().unwrap_or_else(|| home.editor_data()).join(&self.place);
        if copy == self.file {
            return Ok(());
        }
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

    #[test]
    fn a_self_contained_editor_takes_its_template_from_its_own_data_and_gets_one_there() {
        let (folder, home) = (tempfile::tempdir().unwrap(), Home::temporary().unwrap());
        let [engine, mark, debians, downloaded, own] = [
            "godot",
            "_sc_",
            DEBIANS,
            "downloaded",
            "editor_data/export_templates/4.6.stable/amiga",
        ]
        .map(|name| folder.path().join(name));
        let version = Version::parse("4.6.stable").unwrap();
        let find = || Template::find_for(&version, &engine, "amiga", false);
        fs::write(debians, "Debian's").unwrap();
        fs::write(&downloaded, "official").unwrap();
        let mut template = find().unwrap();

        fs::write(mark, "").unwrap();
        assert!(find().is_err());

        (template.file, template.own_data) = (downloaded, self_contained::editor_data(&engine));
        template.install_in(&home).unwrap();
        let found = find().unwrap();
        assert_eq!((found.origin, &found.file), (Origin::Official, &own));
        found.install_in(&home).unwrap();
        assert_eq!(fs::read_to_string(own).unwrap(), "official");
    }
}
