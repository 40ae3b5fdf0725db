//! What holds for every file of the player's: the lock, links, and keeping what cannot be read.

use std::fs;
use std::path::Path;

use suns_base::disk::{Lock, LockError};
use suns_crystal::{Best, Records as CrystalRecords};
use suns_game::Start;
use suns_game::state::Mode;
use suns_storage::file::Stored;
use suns_storage::saves::{Save, SaveFolder, SaveSlot, SlotKind};
use suns_storage::settings::Settings;
use suns_storage::survival::{Records, SurvivalFiles};

use crate::scene::*;

type Write = fn(&Path);

/// Each file's name, and a way to write it into a folder.
const FILES: [(&str, Write); 5] = [
    ("quick.json", |folder| {
        let save = Save::of(&Scene::system(1, 1), 0);
        SaveFolder::new(folder).store(SaveSlot::first(SlotKind::Quick), &save, &CONTENT).unwrap();
    }),
    ("survival-run.json", |folder| {
        let run = Save::of(
            &suns_game::Game::new(CONTENT.clone(), Start::new(1).in_mode(Mode::Survival)),
            0,
        );
        let files = SurvivalFiles::new(folder, CONTENT.clone());
        files.finish(&run).and_then(|_| files.suspend(&run)).unwrap();
    }),
    ("records.json", |folder| Records::update(&folder.join("records.json"), |_| ()).unwrap()),
    ("crystal.json", |folder| {
        CrystalRecords::default().write(&folder.join("crystal.json")).unwrap()
    }),
    ("settings.json", |folder| Settings::default().write(&folder.join("settings.json")).unwrap()),
];

#[test]
fn a_folder_has_one_holder_at_a_time() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("new");
    let first = Lock::take(&folder).unwrap();
    assert!(matches!(Lock::take(&folder), Err(LockError::Taken)));
    drop(first);
    assert!(Lock::take(&folder).is_ok());
    assert!(matches!(Lock::take(&folder.join("lock/below")), Err(LockError::Unwritable(_))));
}

#[test]
fn whatever_cannot_be_read_is_kept_once_under_its_own_name() {
    for (name, write) in FILES {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        for text in ["{", r#"{"version": 99}"#, "{"] {
            fs::write(&path, text).unwrap();
            write(folder.path());
            assert_ne!(fs::read_to_string(&path).unwrap(), text, "{name}");
        }
        let kept =
            |number| fs::read_to_string(path.with_extension(format!("kept-{number}.json"))).ok();
        assert_eq!(
            [1, 2, 3].map(kept),
            [Some("{".into()), Some(r#"{"version": 99}"#.into()), None]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_and_its_target_is_written() {
    use std::os::unix::fs::symlink;
    for (name, write) in FILES {
        let root = tempfile::tempdir().unwrap();
        let (folder, target) = (root.path().join("game"), root.path().join("synced.json"));
        fs::create_dir(&folder).unwrap();
        symlink("../synced.json", folder.join(name)).unwrap();
        write(&folder);
        let sound = fs::read(&target).unwrap();
        fs::write(&target, "{").unwrap();
        write(&folder);
        write(&folder);
        assert!(folder.join(name).is_symlink() && fs::read(&target).unwrap() == sound, "{name}");
        let kept = folder.join(name).with_extension("kept-1.json");
        assert_eq!(fs::read_to_string(kept).unwrap(), "{", "{name}");
        assert!(!folder.join("backups/quick.1.json").is_symlink());
    }
}

#[cfg(unix)]
#[test]
fn a_links_target_keeps_its_mode_and_a_ring_of_links_is_an_error() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let root = tempfile::tempdir().unwrap();
    let [link, target, ring] = ["link", "target", "ring"].map(|name| root.path().join(name));
    Settings::default().write(&target).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&target, &link).unwrap();
    Settings::default().write(&link).unwrap();
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    symlink(&ring, &ring).unwrap();
    assert!(Settings::default().write(&ring).is_err() && ring.is_symlink());
}

#[test]
fn records_that_came_since_the_file_was_read_are_not_undone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("crystal.json");
    fs::copy(Path::new(FIXTURES).join("crystal-format-1.json"), &path).unwrap();
    let mut afresh = CrystalRecords::default();
    afresh.note_win("new", Best { stars: 2, score: 5 });
    CrystalRecords::update(&path, |stored| stored.merge(&afresh)).unwrap();
    let stored = CrystalRecords::read(&path).unwrap();
    assert_eq!((stored.endless(), stored.level("new").stars), (48_210, 2));
}
