//! Downloads from a release that each test serves on loopback.

use super::served_release::Release;
use super::*;

const LINUX_ARCHIVE: &str = "Godot_v4.6.3-stable_linux.x86_64.zip";
const LINUX_PROGRAM: &str = "Godot_v4.6.3-stable_linux.x86_64";

fn linux_release() -> Release {
    Release::of(LINUX_ARCHIVE, &[LINUX_PROGRAM])
}

/// Also checks that nothing but the lock is left in the cache, and that a second try succeeds.
#[track_caller]
fn assert_refused(release: Release, reason: &str) {
    let cache = tempfile::tempdir().unwrap();
    let folder = cache.path().join("godot");
    let build = Build::for_platform("linux", "x86_64").unwrap();

    let error = build.install(&release.serve(), &folder).unwrap_err();

    assert!(format!("{error:#}").contains(reason), "{error:#}");
    let entries = fs::read_dir(cache.path()).unwrap().flatten();
    let left: Vec<_> = entries.map(|entry| entry.file_name()).collect();
    assert_eq!(left, ["godot.lock"]);
    build.install(&linux_release().serve(), &folder).unwrap();
}

#[test]
fn each_platform_gets_its_program() {
    let windows = ["Godot_v4.6.3-stable_win64_console.exe", "Godot_v4.6.3-stable_win64.exe"];
    let macos = ["Godot.app/Contents/MacOS/Godot", "Godot.app/Contents/Info.plist"];
    let platforms: [(_, _, &[&str]); 3] = [
        ("linux", LINUX_ARCHIVE, &[LINUX_PROGRAM]),
        ("windows", "Godot_v4.6.3-stable_win64.exe.zip", &windows),
        ("macos", "Godot_v4.6.3-stable_macos.universal.zip", &macos),
    ];
    for (os, archive, files) in platforms {
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("godot");
        let url = Release::of(archive, files).serve();

        let build = Build::for_platform(os, "x86_64").unwrap();
        let program = build.install(&url, &folder).unwrap();

        assert_eq!(program, folder.join(files[0]));
        for file in files {
            assert_eq!(fs::read_to_string(folder.join(file)).unwrap(), *file);
        }
        #[cfg(unix)]
        assert!(which::which(program).is_ok(), "{os}: not executable");
    }
}

#[test]
fn an_installed_build_is_not_downloaded_again() {
    let cache = tempfile::tempdir().unwrap();
    let folder = cache.path().join("godot");
    let build = Build::for_platform("linux", "x86_64").unwrap();
    let first = build.install(&linux_release().serve(), &folder).unwrap();

    let empty = Release::of("other.zip", &[]).serve();

    assert_eq!(build.install(&empty, &folder).unwrap(), first);
}

#[test]
fn a_wrong_checksum_is_refused() {
    let mut release = linux_release();
    release.archive[40] ^= 1;
    assert_refused(release, "does not match its checksum");
}

#[test]
fn an_unlisted_archive_is_refused() {
    let mut release = linux_release();
    release.sums = "00ff  other.zip\n".into();
    assert_refused(release, "has no entry for");
}

#[test]
fn a_missing_archive_is_reported() {
    let mut release = linux_release();
    release.archive_name = "moved.zip";
    assert_refused(release, "cannot download");
}

#[test]
fn a_download_cut_short_is_refused() {
    let mut release = linux_release();
    release.withheld = 20;
    assert_refused(release, "cannot download");
}

#[test]
fn an_archive_that_climbs_out_is_refused() {
    let release = Release::of(LINUX_ARCHIVE, &[LINUX_PROGRAM, "../escaped"]);
    assert_refused(release, "cannot unpack");
}

#[test]
fn an_archive_without_the_program_is_refused() {
    assert_refused(Release::of(LINUX_ARCHIVE, &["README"]), "does not hold");
}
