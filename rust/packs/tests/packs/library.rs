//! A player's packs: import, switches, order and removal.

use std::fs;
use std::path::PathBuf;

use suns_packs::{ImportError, Library, MAIN_CAMPAIGN};
use tempfile::TempDir;

use crate::support::{BASE, Draft, assert_says, fixture, hit_of};

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::create_dir(home.packs()).unwrap();
        home
    }

    fn packs(&self) -> PathBuf {
        self.0.path().join("packs")
    }

    fn open(&self) -> Library {
        let bundled = [Draft::new("bonus").pack(), Draft::new(MAIN_CAMPAIGN).pack()];
        Library::open(self.packs(), &bundled, BASE.clone())
    }

    fn import(&self, draft: &Draft, replace: bool) -> Result<String, ImportError> {
        self.open().import(&draft.write_zip(&self.0.path().join("download.zip")), replace)
    }

    /// Each key in order, with `+` if it is on and `!` if it is refused.
    fn listing(&self) -> String {
        let mark = |entry: &suns_packs::Entry| {
            let refused = "!".repeat(entry.faults.len().min(1));
            format!("{}{}{refused}", entry.key, if entry.on { "+" } else { "" })
        };
        self.open().entries().iter().map(mark).collect::<Vec<_>>().join(" ")
    }

    fn hit(&self, weapon: &str) -> Option<f32> {
        let library = self.open();
        hit_of(&library.compose(&BASE, library.enabled().map(|pack| pack.id())).0, weapon)
    }
}

#[test]
fn only_the_main_campaign_is_on_at_first() {
    assert_eq!(Home::new().listing(), "campaign+ bonus");
}

#[test]
fn an_import_is_a_copy_that_is_on() {
    let home = Home::new();
    let folder =
        Draft::new("harpoon").with_weapon("harpoon", 9.0).write_folder(&home.0.path().join("mine"));
    assert_eq!(home.open().import(&folder, false).unwrap(), "harpoon");
    fs::remove_dir_all(folder).unwrap();
    assert_eq!(
        (home.listing().as_str(), home.hit("harpoon")),
        ("campaign+ bonus harpoon+", Some(9.0))
    );
}

#[test]
fn the_later_pack_wins_and_one_that_is_off_does_nothing() {
    let home = Home::new();
    home.import(&Draft::new("a").with_weapon("plasma", 5.0), false).unwrap();
    home.import(&Draft::new("b").with_weapon("plasma", 7.0), false).unwrap();
    assert_eq!(home.hit("plasma"), Some(7.0));
    home.open().shift("b", -9).unwrap();
    assert_eq!((home.listing().as_str(), home.hit("plasma")), ("b+ campaign+ bonus a+", Some(5.0)));
    home.open().set_on("a", false).unwrap();
    assert_eq!(home.hit("plasma"), Some(7.0));
    home.open().remove("b").unwrap();
    assert_eq!(home.hit("plasma"), hit_of(&BASE, "plasma"));
}

#[test]
fn a_pack_that_builds_on_another_is_refused_while_that_is_not_before_it() {
    let home = Home::new();
    let volley =
        r#"{"on": "kill", "effect": {"volley": {"weapon": "harpoon", "count": 1, "hit": 1}}}"#;
    let perk = format!(r#"[{{"id": "echo", "worth": 1, "grants": {{"reactions": [{volley}]}}}}]"#);
    let echo = Draft::new("echo").with("content/perks.json", perk);
    assert!(matches!(home.import(&echo, false), Err(ImportError::Refused(_))));
    assert_eq!(fs::read_dir(home.packs()).unwrap().count(), 0);

    home.import(&Draft::new("harpoon").with_weapon("harpoon", 9.0), false).unwrap();
    home.import(&echo, false).unwrap();
    home.open().shift("echo", -1).unwrap();
    assert_eq!(home.listing(), "campaign+ bonus echo+! harpoon+");
    assert_says(&home.open().entries()[2].faults[0].to_string(), &["there is no weapon `harpoon`"]);
    home.open().shift("echo", 1).unwrap();
    assert_eq!(home.listing(), "campaign+ bonus harpoon+ echo+");
}

#[test]
fn a_pack_is_replaced_only_when_asked_and_never_by_a_broken_or_over_a_bundled_one() {
    let home = Home::new();
    home.import(&Draft::new("a").with_weapon("harpoon", 1.0), false).unwrap();
    let newer = Draft::versioned("a", "2").with_weapon("harpoon", 2.0);
    let Err(ImportError::Taken { old, new }) = home.import(&newer, false) else { panic!() };
    assert_eq!([old.version, new.version], ["1", "2"]);
    for refused in [newer.clone().with("looks.json", "{"), Draft::new(MAIN_CAMPAIGN)] {
        assert!(matches!(home.import(&refused, true), Err(ImportError::Refused(_))));
    }
    assert_eq!(home.hit("harpoon"), Some(1.0));
    home.import(&newer, true).unwrap();
    assert_eq!((home.listing().as_str(), home.hit("harpoon")), ("campaign+ bonus a+", Some(2.0)));
    assert!(home.open().remove(MAIN_CAMPAIGN).is_err());
}

#[test]
fn what_is_put_in_the_folder_by_hand_is_listed_and_a_removed_folder_is_kept() {
    let home = Home::new();
    Draft::new("mine").write_folder(&home.packs().join("draft"));
    Draft::new("mine").write_zip(&home.packs().join("twin.zip"));
    fs::write(home.packs().join("torn.zip"), "PK").unwrap();
    fs::write(home.packs().join("other.7z"), "7z").unwrap();
    assert_eq!(home.listing(), "campaign+ bonus mine /other.7z! /torn.zip! /twin.zip!");
    fs::remove_file(home.packs().join("other.7z")).unwrap();
    for key in ["/torn.zip", "/twin.zip", "mine"] {
        home.open().remove(key).unwrap();
    }
    assert_eq!(home.listing(), "campaign+ bonus");
    assert!(home.packs().join(".removed/draft/pack.json").is_file());
}

#[test]
fn a_list_of_format_1_gives_the_order_and_the_switches() {
    let home = Home::new();
    Draft::copy_of(&fixture("pack-format-1")).write_zip(&home.packs().join("salt.zip"));
    fs::copy(fixture("packs-format-1.json"), home.packs().join("packs.json")).unwrap();
    assert_eq!(home.listing(), "salt+ campaign bonus");
}

#[test]
fn a_damaged_list_is_reported_and_kept() {
    let home = Home::new();
    fs::write(home.packs().join("packs.json"), "{\"format\": ").unwrap();
    let mut library = home.open();
    assert_says(&library.list_fault().unwrap().to_string(), &["packs.json", "cut short"]);
    library.set_on("bonus", true).unwrap();
    assert_eq!(home.listing(), "campaign+ bonus+");
    assert_eq!(fs::read(home.packs().join("packs.kept-1.json")).unwrap(), b"{\"format\": ");
}

#[test]
fn a_change_that_cannot_be_written_is_not_made() {
    let home = Home::new();
    let mut library = home.open();
    fs::remove_dir(home.packs()).unwrap();
    fs::write(home.packs(), "a file in the folder's place").unwrap();
    assert!(library.set_on("bonus", true).is_err());
    assert_eq!(library.enabled().count(), 1);
}
