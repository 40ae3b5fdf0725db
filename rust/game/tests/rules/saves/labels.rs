//! A save's name and picture.

use serde_json::json;
use suns_storage::file::Stored;
use suns_storage::saves::{NameError, Save, SaveFolder, SaveName, SaveSlot, SlotKind, Thumbnail};

use super::disk::names_in;
use super::{assert_refused, edited};
use crate::scene::*;

/// The markers of a JPEG of this size, round `filling` bytes.
fn jpeg(width: u16, height: u16, filling: usize) -> Vec<u8> {
    let start = [0xFF, 0xD8, 0xFF, 0xC0, 0, 17, 8];
    [&start[..], &height.to_be_bytes(), &width.to_be_bytes(), &vec![1; filling], &[0xFF, 0xD9]]
        .concat()
}

#[test]
fn a_name_comes_back_as_it_was_typed_and_is_never_a_path() {
    let root = tempfile::tempdir().unwrap();
    let (saves, slot) =
        (SaveFolder::new(root.path().join("saves")), SaveSlot::first(SlotKind::Named));
    saves.store(slot, &Save::of(&Scene::system(1, 1), 7), &CONTENT).unwrap();
    for name in ["Układ:01?", "../x", "[b]x", "", "\"\\", &"ż".repeat(SaveName::MAX_LETTERS)] {
        saves.rename(slot, name.to_owned().try_into().unwrap()).unwrap();
        let save = Save::read(&saves.path(slot)).unwrap();
        assert_eq!((save.name.as_str(), save.saved_at), (name, 7));
    }
    assert_eq!(names_in(root.path()), ["saves"]);
    assert_eq!(names_in(&root.path().join("saves")), ["order.json", "slot-1.json"]);
}

#[test]
fn a_name_that_is_too_long_or_not_one_line_is_refused() {
    assert_eq!(SaveName::try_from("x".repeat(300)), Err(NameError::TooLong));
    assert_eq!(SaveName::try_from("a\nb".to_owned()), Err(NameError::NotOneLine));
    assert_refused(&edited("/name", json!("x".repeat(300))), &["name", "60 letters"]);
}

#[test]
fn a_thumbnail_is_a_whole_jpeg_within_the_limits() {
    let good = jpeg(320, 180, 100);
    let text = serde_json::to_value(Thumbnail::from_jpeg(&good)).unwrap();
    assert_eq!(
        Save::parse("", &edited("/thumbnail", text)).unwrap().thumbnail.jpeg(),
        Some(good.clone())
    );
    for bad in [
        jpeg(60_000, 180, 100),
        jpeg(320, 181, 100),
        jpeg(8, 8, Thumbnail::MAX_BYTES),
        good[..50].to_vec(),
    ] {
        assert_eq!(Thumbnail::from_jpeg(&bad).jpeg(), None);
    }
}

#[test]
fn a_bad_thumbnail_costs_nothing_but_itself() {
    // The first is the header of a JPEG of 65,535 pixels each way.
    let huge = json!("/9j/wAARCP////8BAQEBAQH/2Q==");
    for bad in [huge, json!("not base64!"), json!("A".repeat(1 << 20)), json!(7), json!({"a": [1]})]
    {
        let save = Save::parse("", &edited("/thumbnail", bad)).unwrap();
        assert_eq!(save.open(CONTENT.clone(), "").unwrap().thumbnail.jpeg(), None);
    }
}
