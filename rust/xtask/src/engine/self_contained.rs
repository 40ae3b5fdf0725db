//! An editor with a file `_sc_` beside it, as Scoop installs it, keeps its settings and templates
//! in `editor_data` there, and never looks in the user's home.

use std::path::{Path, PathBuf};

const MARKS: [&str; 2] = ["_sc_", "._sc_"];

/// The data folder of the editor whose real program is `program`, if it is self-contained.
pub fn editor_data(program: &Path) -> Option<PathBuf> {
    let inner = program.parent()?;
    // On macOS the data, and perhaps the mark, lie beside the application bundle.
    let outer = if inner.ends_with("Contents/MacOS") { inner.ancestors().nth(3)? } else { inner };
    let is_marked = |folder: &Path| MARKS.iter().any(|mark| folder.join(mark).is_file());
    (is_marked(inner) || is_marked(outer)).then(|| outer.join("editor_data"))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_mark_beside_the_program_or_its_bundle_moves_the_data_there() {
        for (program, mark) in [
            ("godot.exe", "_sc_"),
            ("godot", "._sc_"),
            ("Godot.app/Contents/MacOS/Godot", "._sc_"),
            ("Godot.app/Contents/MacOS/Godot", "Godot.app/Contents/MacOS/_sc_"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let program = folder.path().join(program);
            fs::create_dir_all(program.parent().unwrap()).unwrap();
            assert_eq!(editor_data(&program), None);

            fs::write(folder.path().join(mark), "").unwrap();
            assert_eq!(editor_data(&program), Some(folder.path().join("editor_data")), "{mark}");
        }
    }
}
