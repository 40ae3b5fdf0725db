//! "New from this one" adds an entry and its texts, or nothing.

use std::fs;
use std::path::Path;

use suns_design::Folder;
use suns_game::Content;
use tempfile::TempDir;

use crate::{SHIPPED, entry, weapon};

const LOCALES: [&str; 2] = ["locale/content.en.po", "locale/content.pl.po"];

fn project() -> (TempDir, Folder) {
    let (dir, shipped) = (tempfile::tempdir().unwrap(), Path::new(SHIPPED).join(".."));
    let content = Content::file_names().into_iter().map(|file| format!("content/{file}"));
    for file in content.chain(LOCALES.map(String::from)) {
        fs::create_dir_all(dir.path().join(&file).parent().unwrap()).unwrap();
        fs::copy(shipped.join(&file), dir.path().join(file)).unwrap();
    }
    let folder = Folder::open(dir.path().join("content"));
    (dir, folder)
}

#[test]
fn a_copy_has_the_numbers_and_texts_of_its_model_under_its_own_id_and_names() {
    let (dir, mut folder) = project();
    folder.copy(&weapon("rail", 1).sections()[0], "pike", ["The \"Pike\"", "Włócznia"]).unwrap();
    folder.copy(&weapon("drone_bay", 1).sections()[0], "hive_bay", ["Hive", "Ul"]).unwrap();
    folder.copy(&entry("ships", "needle").sections()[0], "pin", ["Pin", "Szpilka"]).unwrap();

    let reopened = Folder::open(dir.path().join("content"));
    let (weapons, words) = (&reopened.content().unwrap().weapons, reopened.english().unwrap());
    let [rail, pike, bay, hive] =
        ["rail", "pike", "drone_bay", "hive_bay"].map(|id| &weapons[weapons.find(id).unwrap()]);
    assert_eq!((pike.hit, pike.look.as_str(), hive.look), (rail.hit, "pike", bay.look));
    assert_eq!(words.tr("item.pike"), "The \"Pike\"");
    assert_eq!(words.tr("item.pike.text"), words.tr("item.rail.text"));
    assert_eq!([words.tr("ship.pin"), words.tr("manoeuvre.pin")], ["Pin", "Blink"]);
    let polish = fs::read_to_string(dir.path().join(LOCALES[1])).unwrap();
    assert!(polish.contains("msgid \"item.pike\"\nmsgstr \"Włócznia\"\n"));
}

#[test]
fn a_bad_or_taken_id_is_refused_and_nothing_is_written() {
    let (dir, mut folder) = project();
    let english = fs::read(dir.path().join(LOCALES[0])).unwrap();
    for (id, cause) in [("My Gun", "an id is a lower-case letter"), ("laser", "defined twice")] {
        let refusal = folder.copy(&weapon("rail", 1).sections()[0], id, ["A", "B"]).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    assert!(!folder.refresh() && fs::read(dir.path().join(LOCALES[0])).unwrap() == english);
}
