//! The official export templates. They come as one archive for every platform, of over a
//! gigabyte, from which only the wanted file is kept.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zip::ZipArchive;

use super::{RELEASES, download};
use crate::cache;
use crate::process::announce;

/// Where the template `name` of the release `tag` is once it has been downloaded.
pub fn cached(tag: &str, name: &str) -> Result<PathBuf> {
    Ok(entry(tag, name)?.join(name))
}

pub fn install(tag: &str, name: &str) -> Result<PathBuf> {
    install_from(&format!("{RELEASES}/{tag}"), tag, name, &entry(tag, name)?)
}

fn entry(tag: &str, name: &str) -> Result<PathBuf> {
    cache::entry(&format!("template-{tag}-{name}"))
}

fn install_from(release_url: &str, tag: &str, name: &str, folder: &Path) -> Result<PathBuf> {
    let template = folder.join(name);
    let is_ready = || template.is_file();
    cache::install(folder, is_ready, |staging| {
        announce(format!("Downloading the export templates of Godot {tag}"));
        let archive_name = format!("Godot_v{tag}_export_templates.tpz");
        let archive = download::verified(release_url, &archive_name, staging)?;
        take_out(&archive, name, staging)
            .with_context(|| format!("cannot take {name} out of {archive_name}"))?;
        Ok(fs::remove_file(archive)?)
    })?;
    Ok(template)
}

fn take_out(archive: &Path, name: &str, folder: &Path) -> Result<()> {
    let mut archive = ZipArchive::new(File::open(archive)?)?;
    let mut packed = archive.by_name(&format!("templates/{name}"))?;
    io::copy(&mut packed, &mut File::create(folder.join(name))?)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::served_release::Release;
    use super::*;

    const LINUX: &str = "linux_release.x86_64";

    fn release() -> Release {
        let files = ["templates/linux_release.x86_64", "templates/macos.zip"];
        Release::of("Godot_v4.6.3-stable_export_templates.tpz", &files)
    }

    fn install(release: Release, name: &str, cache: &Path) -> Result<PathBuf> {
        install_from(&release.serve(), "4.6.3-stable", name, &cache.join("entry"))
    }

    #[test]
    fn only_the_wanted_template_is_kept() {
        let cache = tempfile::tempdir().unwrap();

        let template = install(release(), LINUX, cache.path()).unwrap();

        assert_eq!(fs::read_to_string(&template).unwrap(), "templates/linux_release.x86_64");
        let entries = fs::read_dir(template.parent().unwrap()).unwrap().flatten();
        let mut kept: Vec<_> = entries.map(|entry| entry.file_name()).collect();
        kept.sort();
        assert_eq!(kept, [download::SUMS, LINUX]);
    }

    #[test]
    fn a_kept_template_is_not_downloaded_again() {
        let cache = tempfile::tempdir().unwrap();
        let first = install(release(), LINUX, cache.path()).unwrap();

        let second = install(Release::of("other.zip", &[]), LINUX, cache.path()).unwrap();

        assert_eq!(second, first);
    }

    #[test]
    fn a_wrong_checksum_is_refused() {
        let cache = tempfile::tempdir().unwrap();
        let mut release = release();
        release.archive[40] ^= 1;

        let error = install(release, LINUX, cache.path()).unwrap_err();

        assert!(error.to_string().contains("does not match its checksum"), "{error:#}");
        assert!(!cache.path().join("entry").exists());
    }

    #[test]
    fn a_template_that_the_archive_lacks_is_named() {
        let cache = tempfile::tempdir().unwrap();

        let error = install(release(), "amiga.lha", cache.path()).unwrap_err();

        assert!(error.to_string().contains("cannot take amiga.lha out of"), "{error:#}");
        assert!(!cache.path().join("entry").exists());
    }
}
