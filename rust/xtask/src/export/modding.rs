//! The `modding` folder of a release: all that a pack's author needs besides the game.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Each place in the checkout, with its place in the folder. The guide's links hold as they are.
const PARTS: [(&str, &str); 6] = [
    ("godot/content", "content"),
    ("godot/packs", "examples"),
    ("schemas", "schemas"),
    (".vscode/settings.json", ".vscode/settings.json"),
    ("docs", "docs"),
    ("documentation.txt", "documentation.txt"),
];
const README: &str = "\
Making a pack for Thousand Suns

Begin with docs/designers/writing-packs.md. You need only a text editor and the game.

docs/      The guide and the reference.
examples/  Whole packs. `workshop` has one of each kind of thing that a pack can add.
content/   The game's own content, to copy entries from. Changing it here changes nothing.
schemas/   Open this folder in VS Code, and it checks and completes the packs that you keep in it.
";

pub fn write(checkout: &Path, folder: &Path) -> Result<()> {
    for (from, to) in PARTS {
        for entry in WalkDir::new(checkout.join(from)) {
            let entry = entry?;
            if entry.file_type().is_file() && entry.file_name() != ".gdignore" {
                let mut place = folder.join(to);
                place.extend(entry.path().strip_prefix(checkout.join(from))?);
                fs::create_dir_all(place.parent().context("a file has a folder")?)?;
                fs::copy(entry.path(), place)?;
            }
        }
    }
    Ok(fs::write(folder.join("README.txt"), README)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_all_that_the_guide_names_and_links_to() {
        let (checkout, made) = (concat!(env!("CARGO_MANIFEST_DIR"), "/../.."), tempfile::tempdir());
        let folder = made.as_ref().unwrap().path();
        write(Path::new(checkout), folder).unwrap();
        let named =
            ["content/weapons.json", "examples/workshop/pack.json", ".vscode/settings.json"];
        assert!(named.iter().all(|file| folder.join(file).is_file()));
        let guide = fs::read_to_string(folder.join("docs/designers/writing-packs.md")).unwrap();
        let links = guide.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        let broken: Vec<_> =
            links.filter(|link| !folder.join("docs/designers").join(link).exists()).collect();
        assert_eq!(broken, [""; 0]);
    }
}
