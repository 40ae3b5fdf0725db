//! Several campaigns in one folder, going back to an earlier save, and the order of saves.

use std::fs;
use std::path::Path;

use suns_storage::file::Stored;
use suns_storage::saves::SlotKind::{Auto, Named, Quick};
use suns_storage::saves::{BACKUP_SPACING, Save};

use super::disk::{AUTO, Disk, NAMED, TOO_NEW, save_at};
use crate::scene::*;

impl Disk {
    /// Autosaves often and far enough apart to turn every backup over.
    fn play_on(&self, save: &Save) {
        let mut save = save.clone();
        for _ in 0..6 {
            save.state.progress.record.ticks += BACKUP_SPACING;
            self.save(Auto, &save);
        }
    }

    /// Puts a fixture in the folder, as a game that knew no campaign ids left it.
    fn inherit(&self, fixture: &str, file: &str) -> Save {
        let path = self.root.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(Path::new(FIXTURES).join(fixture), &path).unwrap();
        Save::read(&path).unwrap()
    }
}

#[test]
fn playing_one_campaign_leaves_another_of_the_same_seed_as_it_was() {
    let disk = Disk::empty();
    disk.play_on(&save_at(1, 201, 0));
    disk.save(Quick, &save_at(1, 200, 0));
    let history = disk.history(AUTO);
    disk.play_on(&save_at(2, 3, 0));
    disk.save(Quick, &save_at(2, 3, 0));
    assert_eq!(disk.listing(), "quick-2:3 auto-2:3 quick:200 auto:201");
    assert_eq!(disk.history(AUTO), history);
    disk.play_on(&save_at(1, 202, 0));
    assert_eq!(disk.listing(), "auto:202 quick-2:3 auto-2:3 quick:200");
}

#[test]
fn going_back_keeps_the_furthest_autosave_until_a_later_system_is_reached() {
    let disk = Disk::empty();
    disk.save(Auto, &save_at(1, 201, 0));
    for (level, listing) in [
        (190, "auto:190 furthest:201"),
        (50, "auto:50 furthest:201"),
        (201, "auto:201 furthest:201"),
        (202, "auto:202"),
        (7, "auto:7 furthest:202"),
    ] {
        disk.play_on(&save_at(1, level, 0));
        assert_eq!(disk.listing(), listing);
    }
}

#[test]
fn a_damaged_autosave_stays_its_campaigns_and_its_backup_counts_as_the_furthest() {
    let disk = Disk::empty();
    disk.play_on(&save_at(1, 90, 0));
    fs::write(disk.saves.path(AUTO), "").unwrap();
    disk.play_on(&save_at(2, 1, 0));
    assert_eq!(disk.listing(), "auto-2:1 auto:?");
    disk.play_on(&save_at(1, 5, 0));
    assert_eq!(disk.listing(), "auto:5 auto-2:1 furthest:90");
}

#[test]
fn an_autosave_that_is_nobodys_is_left_alone() {
    let disk = Disk::empty();
    fs::write(disk.saves.path(AUTO), TOO_NEW).unwrap();
    disk.play_on(&save_at(1, 1, 0));
    assert_eq!(
        (disk.listing().as_str(), disk.texts("auto.")),
        ("auto-2:1 auto:?", vec![TOO_NEW.into()])
    );
}

#[test]
fn the_last_save_comes_first_whatever_the_clock_says() {
    let disk = Disk::empty();
    let mut from_next_year = save_at(1, 4, 0);
    from_next_year.saved_at = u64::from(u32::MAX);
    disk.save(Quick, &from_next_year);
    disk.save(Auto, &save_at(1, 6, 0));
    assert_eq!(disk.listing(), "auto:6 quick:4");
    disk.write(NAMED, &save_at(1, 7, 0));
    disk.saves.rename(AUTO, "A name".to_owned().try_into().unwrap()).unwrap();
    assert_eq!(disk.listing(), "slot-1:7 auto:6 quick:4");

    fs::write(disk.root.path().join("order.json"), "{").unwrap();
    assert!(disk.listing().starts_with("auto:6"), "without the list, the autosave leads");
    disk.save(Quick, &from_next_year);
    assert_eq!(
        (&disk.listing()[..14], disk.texts("order.kept-1")),
        ("quick:4 auto:6", vec!["{".into()])
    );
}

#[test]
fn the_format_of_the_order_still_opens() {
    let disk = Disk::empty();
    [Auto, Named, Quick].into_iter().for_each(|kind| disk.save(kind, &save_at(1, 1, 0)));
    fs::copy(Path::new(FIXTURES).join("order-format-1.json"), disk.root.path().join("order.json"))
        .unwrap();
    assert_eq!(disk.listing(), "slot-1:1 auto:1 quick:1");
}

#[test]
fn an_autosave_from_before_campaigns_had_ids_goes_on_with_its_backups() {
    let disk = Disk::empty();
    disk.inherit("save-format-2.json", "backups/auto.1.json");
    let slot = disk.inherit("save-format-2.json", "slot-1.json");
    let mut save = disk.inherit("save-format-2.json", "auto.json");
    assert_eq!((disk.listing().as_str(), &slot.campaign), ("auto:3 slot-1:3", &save.campaign));
    let ticks = save.state.progress.record.ticks;
    save.state.progress.record.ticks += 1;
    disk.save(Auto, &save);
    assert_eq!(disk.history(AUTO), [ticks + 1, ticks, ticks]);
}

#[test]
fn a_campaign_that_is_left_only_in_anothers_backups_is_rescued() {
    let disk = Disk::empty();
    let replaced = disk.inherit("save-format-1.json", "backups/auto.1.json");
    let save = disk.inherit("save-format-2.json", "auto.json");
    assert_ne!(replaced.campaign, save.campaign);
    disk.play_on(&save);
    let level = replaced.state.system.layout.level;
    assert_eq!(disk.listing(), format!("auto:3 furthest:{level}"));
}
