//! A release as a zip file, which all three systems open without another program.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The archive holds `folder` itself, so that unpacking it scatters nothing.
pub fn pack(folder: &Path, archive: &Path) -> Result<()> {
    let base = folder.parent().context("a release is not a root folder")?;
    let mut zip = ZipWriter::new(BufWriter::new(File::create(archive)?));
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let name = entry.path().strip_prefix(base)?;
        let options = SimpleFileOptions::default();
        if entry.file_type().is_dir() {
            zip.add_directory_from_path(name, options)?;
        } else {
            #[cfg(unix)]
            let options =
                options.unix_permissions(std::os::unix::fs::MetadataExt::mode(&entry.metadata()?));
            zip.start_file_from_path(name, options)?;
            io::copy(&mut File::open(entry.path())?, &mut zip)?;
        }
    }
    Ok(zip.finish()?.flush()?)
}

pub fn unpack(archive: &Path, folder: &Path) -> Result<()> {
    Ok(ZipArchive::new(File::open(archive)?)?.extract(folder)?)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_folder_comes_back_whole_with_its_program_executable() {
        let place = tempfile::tempdir().unwrap();
        let at = |path: &str| place.path().join(path);
        fs::create_dir_all(at("game/Some App/deep")).unwrap();
        fs::write(at("game/Some App/deep/program"), "code").unwrap();
        #[cfg(unix)]
        fs::set_permissions(
            at("game/Some App/deep/program"),
            std::os::unix::fs::PermissionsExt::from_mode(0o755),
        )
        .unwrap();

        pack(&at("game"), &at("game.zip")).unwrap();
        unpack(&at("game.zip"), &at("elsewhere")).unwrap();

        let program = at("elsewhere/game/Some App/deep/program");
        assert_eq!(fs::read_to_string(&program).unwrap(), "code");
        #[cfg(unix)]
        assert!(which::which(program).is_ok(), "not executable");
    }
}
