//! The backups of a slot, and what a failed or killed write leaves.

use std::fs;
use std::io::ErrorKind;

use suns_storage::file::SaveError;
use suns_storage::saves::{BACKUP_SPACING, SaveFolder, SaveSlot, SlotKind};

use super::disk::{AUTO, Disk, NAMED, TOO_NEW, save_at};
use crate::scene::*;

#[test]
fn a_named_slot_keeps_its_last_three_saves_and_deleting_takes_them_too() {
    let slot = NAMED;
    let disk = Disk::with(slot, 1..=6);
    assert_eq!(disk.history(slot), [6, 5, 4, 3]);
    assert_eq!(disk.saves.free_slot(SlotKind::Named), SaveSlot::new(SlotKind::Named, 2));
    disk.saves.delete(slot).unwrap();
    assert_eq!((disk.history(slot).len(), disk.saves.free_slot(SlotKind::Named)), (0, Some(slot)));
}

#[test]
fn a_burst_of_autosaves_leaves_the_older_history() {
    let [early, late] = [1000, 1000 + BACKUP_SPACING];
    let disk = Disk::with(AUTO, [1, early].into_iter().chain(late..=late + 20));
    assert_eq!(disk.history(AUTO), [late + 20, late + 19, late, early]);
}

#[test]
fn a_damaged_or_too_new_file_is_kept_once_and_rotates_nothing() {
    let slot = NAMED;
    let disk = Disk::with(slot, 1..=4);
    for bad in ["{", TOO_NEW, "{"] {
        fs::write(disk.saves.path(slot), bad).unwrap();
        disk.write(slot, &save_at(1, 1, 5));
        assert_eq!(disk.history(slot), [5, 3, 2, 1]);
    }
    assert_eq!(disk.texts("slot-1.kept-"), ["{", TOO_NEW]);
}

#[test]
fn a_damaged_backup_gives_way_before_a_good_one_does() {
    let slot = NAMED;
    let disk = Disk::with(slot, 1..=4);
    fs::write(&disk.saves.backup_paths(slot)[1], TOO_NEW).unwrap();
    disk.write(slot, &save_at(1, 1, 5));
    assert_eq!(disk.history(slot), [5, 4, 3, 1]);
    let kept = disk.root.path().join("backups/slot-1.2.kept-1.json");
    assert_eq!(fs::read_to_string(kept).unwrap(), TOO_NEW);
}

#[test]
fn a_write_that_fails_halfway_changes_nothing_and_leaves_nothing() {
    let disk = Disk::with(AUTO, 1..=4);
    let full = SaveFolder::new(disk.root.path()).with_room(Some(2000));
    let outcome = full.store(AUTO, &save_at(1, 1, 9999), &CONTENT);
    assert!(
        matches!(outcome, Err(SaveError::Io { source, .. }) if source.kind() == ErrorKind::StorageFull)
    );
    assert_eq!((disk.history(AUTO), disk.texts("auto").len()), (vec![4, 3, 2, 1], 1));
}

#[test]
fn a_save_that_would_not_load_replaces_nothing() {
    let (disk, mut save) = (Disk::with(AUTO, 1..=2), save_at(1, 1, 3));
    save.state.player_mut().vitals.hull.current = f32::NAN;
    assert!(matches!(disk.saves.store(AUTO, &save, &CONTENT), Err(SaveError::Damaged(_))));
    assert_eq!(disk.history(AUTO), [2, 1]);
}

#[test]
fn the_next_write_sweeps_up_after_a_killed_one() {
    let disk = Disk::with(AUTO, [1]);
    fs::write(disk.root.path().join(".auto.json.draft"), "{").unwrap();
    disk.write(AUTO, &save_at(1, 1, 2));
    assert_eq!(disk.texts("auto").len(), 1);
}

#[test]
fn a_save_is_written_even_where_no_backup_can_be() {
    let disk = Disk::with(AUTO, [1]);
    fs::write(disk.root.path().join("backups"), "a file in the way").unwrap();
    disk.write(AUTO, &save_at(1, 1, 2));
    assert_eq!(disk.history(AUTO), [2]);
}
