//! Other content and packs, and `lab check` on them.

use std::fs;

use serde_json::json;

use crate::desk::{Desk, column, json_lines};

#[test]
fn content_names_another_folder_to_read() {
    let desk = Desk::new();
    desk.edit("content/campaign.json", "/enemies/at/1", json!(9));
    let enemies = |line| desk.rows(line)[0]["enemies"].as_array().unwrap().len();
    assert_eq!(["system --level 1", "system --level 1 --content content"].map(enemies), [5, 9]);
}

#[test]
fn check_prints_every_fault_of_a_content_folder_with_its_place() {
    let desk = Desk::new();
    assert_eq!(desk.text("check content"), "content: no faults\n");
    desk.edit("content/ship.json", "/radius", json!(-1));
    desk.edit("content/weapons.json", "/0/rate", json!("fast"));
    let output = desk.run("check content --json");
    assert_eq!(output.status.code(), Some(1));
    let faults = json_lines(&String::from_utf8_lossy(&output.stdout));
    assert_eq!(column(&faults, "file"), json!(["ship.json", "weapons.json"]));
    assert_eq!(column(&faults, "place"), json!(["radius", "[0].rate"]));
}

#[test]
fn a_pack_is_checked_laid_over_the_content_and_found_again_for_its_save() {
    let desk = Desk::new();
    fs::create_dir_all(desk.path().join("mine/content")).unwrap();
    let write = |file: &str, text: &str| fs::write(desk.path().join(file), text).unwrap();
    write("mine/pack.json", r#"{"format_version": 1, "id": "mine", "name": "M", "version": "1"}"#);
    write("mine/content/regions.json", r#"[{"id": "fen", "from_level": 2, "hazard": "fog"}]"#);
    for path in ["mine", "mine/pack.json", "mine/content/regions.json"] {
        let output = desk.run(&format!("check {path} --json"));
        let rows = json_lines(&String::from_utf8_lossy(&output.stdout));
        assert_eq!(
            (output.status.code(), &rows[0]["file"]),
            (Some(1), &json!("content/regions.json"))
        );
    }

    let fen = r#"[{"id": "fen", "from_level": 2, "hazard": "rift", "favours": ["skate"]}]"#;
    write("mine/content/regions.json", fen);
    assert!(desk.text("--pack armoury check mine").contains("no faults"));
    assert_eq!(desk.rows("--pack armoury --pack mine system --level 2")[0]["region"], "fen");
    desk.text("--pack armoury --pack mine autoplay --to 1 --save game.json");
    let notes = column(&desk.rows("check game.json"), "cause");
    assert_eq!(notes[0], "there is no pack `mine`; what needs it is set aside");
    assert!(desk.rows("--pack mine check game.json").is_empty());
}

#[test]
fn any_file_of_a_pack_is_checked_with_its_pack_in_any_letter_case() {
    let desk = Desk::new();
    fs::create_dir_all(desk.path().join("mine/Content")).unwrap();
    let write = |file: &str, text: &str| fs::write(desk.path().join(file), text).unwrap();
    write("mine/Pack.JSON", r#"{"format_version": 1, "id": "mine", "name": "M", "version": "1"}"#);
    write("mine/Content/Weapons.JSON", "[]");
    write("mine/Looks.json", "{}");
    for path in ["mine", "mine/Content", "mine/Content/Weapons.JSON", "mine/Looks.json"] {
        assert_eq!(desk.text(&format!("check {path}")), format!("{path}: no faults\n"));
    }
    write("mine.7z", "7z");
    assert!(String::from_utf8_lossy(&desk.run("check mine.7z").stdout).contains("with Deflate"));
}
