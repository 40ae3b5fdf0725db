//! The backups of a slot, and what a failed or killed write leaves.

use std::fs;
use std::io::ErrorKind;

use suns_sim::storage::{BACKUP_SPACING, Save, SaveError, SaveFolder, SaveSlot};
use tempfile::TempDir;

use crate::scene::*;

const AUTO: SaveSlot = SaveSlot::AUTO;
const TOO_NEW: &str = r#"{"format": "thousand-suns-save", "version": 99}"#;

struct Disk {
    root: TempDir,
    saves: SaveFolder,
}

impl Disk {
    /// With a save in `slot` at each of these times.
    fn with(slot: SaveSlot, times: impl IntoIterator<Item = u64>) -> Self {
        let root = tempfile::tempdir().unwrap();
        let disk = Self { saves: SaveFolder::new(root.path()), root };
        times.into_iter().for_each(|time| disk.write(slot, 1, time));
        disk
    }

    fn write(&self, slot: SaveSlot, seed: u64, time: u64) {
        self.saves.write(slot, &Scene::system(seed, 1), time).unwrap();
    }

    /// The times of the save and of its backups.
    fn history(&self, slot: SaveSlot) -> Vec<u64> {
        let paths = [self.saves.path(slot)].into_iter().chain(self.saves.backup_paths(slot));
        paths.filter(|path| path.exists()).map(|path| Save::read(&path).unwrap().saved_at).collect()
    }

    /// The texts of the files whose names hold `part`, in order.
    fn texts(&self, part: &str) -> Vec<String> {
        let files = fs::read_dir(&self.root).unwrap().flatten();
        let files = files.filter(|file| file.file_name().to_string_lossy().contains(part));
        let mut texts: Vec<_> =
            files.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
        texts.sort();
        texts
    }
}

#[test]
fn a_named_slot_keeps_its_last_three_saves_and_deleting_takes_them_too() {
    let slot = SaveSlot::new(1).unwrap();
    let disk = Disk::with(slot, 1..=6);
    assert_eq!(disk.history(slot), [6, 5, 4, 3]);
    assert_eq!(disk.saves.free_slot(), SaveSlot::new(2));
    disk.saves.delete(slot).unwrap();
    assert_eq!((disk.history(slot).len(), disk.saves.free_slot()), (0, Some(slot)));
}

#[test]
fn a_burst_of_autosaves_leaves_the_older_history() {
    let [early, late] = [1000, 1000 + BACKUP_SPACING];
    let disk = Disk::with(AUTO, [1, early].into_iter().chain(late..=late + 20));
    assert_eq!(disk.history(AUTO), [late + 20, late + 19, late, early]);
}

#[test]
fn a_new_game_leaves_the_last_autosave_of_the_old_one_among_the_backups() {
    let disk = Disk::with(AUTO, 1..=9);
    (10..20).for_each(|time| disk.write(AUTO, 2, time));
    assert_eq!(disk.history(AUTO)[..3], [19, 18, 9]);
}

#[test]
fn a_damaged_or_too_new_file_is_kept_once_and_rotates_nothing() {
    let slot = SaveSlot::new(1).unwrap();
    let disk = Disk::with(slot, 1..=4);
    for bad in ["{", TOO_NEW, "{"] {
        fs::write(disk.saves.path(slot), bad).unwrap();
        disk.write(slot, 1, 5);
        assert_eq!(disk.history(slot), [5, 3, 2, 1]);
    }
    assert_eq!(disk.texts("slot-1.kept-"), ["{", TOO_NEW]);
}

#[test]
fn a_damaged_backup_gives_way_before_a_good_one_does() {
    let slot = SaveSlot::new(1).unwrap();
    let disk = Disk::with(slot, 1..=4);
    fs::write(&disk.saves.backup_paths(slot)[1], TOO_NEW).unwrap();
    disk.write(slot, 1, 5);
    assert_eq!(disk.history(slot), [5, 4, 3, 1]);
    assert_eq!(disk.texts("kept-"), [TOO_NEW]);
}

#[test]
fn a_write_that_fails_halfway_changes_nothing_and_leaves_nothing() {
    let disk = Disk::with(AUTO, 1..=4);
    let full = SaveFolder::new(disk.root.path()).with_room(Some(2000));
    let outcome = full.write(AUTO, &Scene::system(1, 1), 9999);
    assert!(
        matches!(outcome, Err(SaveError::Io { source, .. }) if source.kind() == ErrorKind::StorageFull)
    );
    assert_eq!((disk.history(AUTO), disk.texts("auto").len()), (vec![4, 3, 2, 1], 1));
}

#[test]
fn the_next_write_sweeps_up_after_a_killed_one() {
    let disk = Disk::with(AUTO, [1]);
    fs::write(disk.root.path().join(".auto.json.Ab12Cd"), "{").unwrap();
    disk.write(AUTO, 1, 2);
    assert_eq!(disk.texts("auto").len(), 1);
}

#[test]
fn a_save_is_written_even_where_no_backup_can_be() {
    let disk = Disk::with(AUTO, [1]);
    fs::write(disk.root.path().join("backups"), "a file in the way").unwrap();
    disk.write(AUTO, 1, 2);
    assert_eq!(disk.history(AUTO), [2]);
}
