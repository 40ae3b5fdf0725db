//! An edit changes one value's text, or nothing.

use std::collections::BTreeSet;
use std::fs;

use suns_combat::content::Rank;
use suns_design::Setting::{Flag, Number, Whole};
use suns_design::{Field, Folder, Setting, Subject};

use crate::{copy, loot, ship, system, weapon};

const RATE: &str = "weapons/plasma/rate";

pub fn fields(folder: &Folder, subject: &Subject) -> Vec<Field> {
    subject.sections().iter().flat_map(|section| folder.fields(section)).collect()
}

pub fn field(folder: &Folder, subject: &Subject, name: &str) -> Field {
    fields(folder, subject).into_iter().find(|field| field.name == name).expect(name)
}

pub fn set(
    folder: &mut Folder,
    subject: &Subject,
    name: &str,
    value: Setting,
) -> Result<(), String> {
    let section = subject.sections().into_iter().find(|part| name.starts_with(&part.prefix()));
    folder.set(&section.unwrap(), name, &value).map_err(|faults| faults.to_string())
}

fn subjects() -> [Subject; 6] {
    let (player, boss) = (ship("player", Rank::Normal, 9), ship("bastion", Rank::Boss, 60));
    [weapon("laser", 1), weapon("mine", 1), player, boss, loot(Rank::Elite), system(100)]
}

#[test]
fn an_edit_changes_one_line_and_its_undoing_restores_the_bytes() {
    for (subject, name, value, text) in [
        (weapon("plasma", 1), RATE, Number(0.1 + 0.2), r#""hit": 2, "rate": 0.3, "#),
        (weapon("missile", 1), "weapons/missile/hit", Number(8.0), r#""hit": 8, "#),
        (weapon("laser", 1), "weapons/laser/beam/half_width", Number(5.5), "5.5 } },"),
        (weapon("plasma", 1), "weapons/plasma/homing", Number(90.0), r#"} }, "homing": 90"#),
        (loot(Rank::Boss), "loot/power/level_50_high", Number(200.0), "[120, 200]"),
        (loot(Rank::Boss), "loot/ranks/boss/addon_odds_1", Number(4.0), "[4, 0, 48"),
        (system(1), "layout/largest_cluster", Whole(6), r#""largest_cluster": 6,"#),
        (
            ship("strafer", Rank::Elite, 1),
            "enemies/strafer/phase_1/attack_1/fire/tracks",
            Flag(false),
            r#""lead": 0.7 }"#,
        ),
    ] {
        let (dir, mut folder) = copy();
        let path = dir.path().join(subject.sections()[0].file());
        let (before, old) = (fs::read_to_string(&path).unwrap(), field(&folder, &subject, name));

        set(&mut folder, &subject, name, value).unwrap();
        let after = fs::read_to_string(&path).unwrap();
        let changed: Vec<_> = before.lines().zip(after.lines()).filter(|(a, b)| a != b).collect();
        assert!(matches!(changed[..], [(_, line)] if line.contains(text)), "{name}: {changed:?}");

        set(&mut folder, &subject, name, old.value).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), before, "{name}");
    }
}

#[test]
fn a_bad_value_is_refused_with_its_cause_and_writes_nothing() {
    for (subject, name, value, cause) in [
        (weapon("plasma", 1), RATE, Number(0.0), "above 0"),
        (weapon("plasma", 1), RATE, Number(61.0), "up to 60"),
        (weapon("plasma", 1), RATE, Number(f64::NAN), "finite"),
        (weapon("plasma", 1), "weapons/plasma/gone", Number(1.0), "no longer has"),
        (loot(Rank::Boss), "loot/power/level_1_low", Number(10.0), "low <= high"),
        (loot(Rank::Boss), "loot/prize_choices", Whole(256), "from 0 to 255"),
        (system(1), "layout/safe_start", Number(1500.0), "twice safe_start"),
    ] {
        let (_dir, mut folder) = copy();
        let before = fields(&folder, &subject);
        let refusal = set(&mut folder, &subject, name, value).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
        assert!(!folder.refresh() && folder.content().is_ok());
        assert_eq!(fields(&folder, &subject), before);
    }
}

#[test]
fn an_edit_keeps_what_another_program_has_just_written() {
    let (dir, mut folder) = copy();
    let path = dir.path().join("weapons.json");
    let first = r#"[{ "id": "new", "look": "new", "hit": 1, "rate": 1, "range": 1, "delivery": { "beam": { "half_width": 1 } } },"#;
    fs::write(&path, fs::read_to_string(&path).unwrap().replacen('[', first, 1)).unwrap();

    set(&mut folder, &weapon("plasma", 1), RATE, Number(5.0)).unwrap();

    let reopened = Folder::open(dir.path());
    let weapons = &reopened.content().unwrap().weapons;
    assert_eq!(["new", "plasma"].map(|id| weapons[weapons.find(id).unwrap()].rate), [1.0, 5.0]);
}

#[test]
fn a_fault_made_outside_is_found_and_can_be_mended() {
    let (dir, mut folder) = copy();
    let (path, plasma) = (dir.path().join("weapons.json"), weapon("plasma", 1));
    let good = fs::read_to_string(&path).unwrap();

    fs::write(&path, &good[..100]).unwrap();
    assert!(set(&mut folder, &plasma, RATE, Number(2.0)).unwrap_err().contains("cut short"));
    assert_eq!(fs::read_to_string(&path).unwrap(), good[..100]);

    fs::write(&path, good.replacen("3.5", "-1", 1)).unwrap();
    assert!(folder.refresh() && folder.content().is_err());
    set(&mut folder, &plasma, RATE, Number(3.5)).unwrap();
    assert!(folder.content().is_ok());
}

#[test]
fn a_read_only_file_is_left_alone() {
    let (dir, mut folder) = copy();
    let path = dir.path().join("weapons.json");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let refusal = set(&mut folder, &weapon("plasma", 1), RATE, Number(2.0)).unwrap_err();
    assert_eq!(refusal, "weapons.json: it cannot be written: the file is read-only");
    assert!(!folder.refresh());
}

#[test]
fn a_file_from_notepad_keeps_its_mark_encoding_and_line_ends() {
    let forms: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for saved in forms {
        let (dir, mut folder) = copy();
        let path = dir.path().join("weapons.json");
        let text = fs::read_to_string(&path).unwrap();
        fs::write(&path, saved(&text)).unwrap();
        set(&mut folder, &weapon("plasma", 1), RATE, Number(4.25)).unwrap();
        assert!(fs::read(&path).unwrap() == saved(&text.replacen("3.5", "4.25", 1)));
    }
}

#[test]
fn every_field_has_a_name_of_its_own_and_a_description() {
    let (_dir, folder) = copy();
    for subject in subjects() {
        let fields = fields(&folder, &subject);
        let names: BTreeSet<_> = fields.iter().map(|field| &field.name).collect();
        assert!(fields.len() > 10 && names.len() == fields.len(), "{subject:?}");
        assert_eq!(fields.iter().find(|field| field.help.is_empty()), None);
    }
    let rate = field(&folder, &weapon("plasma", 1), RATE);
    assert_eq!(
        (rate.help.as_str(), rate.least, rate.most),
        ("Shots a second.", Some(0.0), Some(60.0))
    );
}

/// A slider passes through its ends, so they must be as safe as the middle.
#[test]
fn the_schemas_ranges_are_the_validators_and_what_it_takes_can_be_previewed() {
    let (_dir, folder) = copy();
    let mut seen = BTreeSet::new();
    for subject in subjects() {
        // The anchors of a curve share a description and a range, and so do a boss's attacks.
        let fields = fields(&folder, &subject).into_iter();
        for field in
            fields.filter(|field| seen.insert((field.help.clone(), field.name.ends_with("high"))))
        {
            let like = |number: f64| match field.value {
                Whole(_) => Whole(number as i64),
                _ => Number(number),
            };
            for (end, outward) in [(field.least, -1.0), (field.most, 1.0)] {
                let Some(end) = end else { continue };
                let past = like(end + outward * end.max(1.0));
                assert!(folder.trying(&field, &past).is_err(), "{} takes {past}", field.name);
                if let Ok(content) = folder.trying(&field, &like(end)) {
                    subject.preview(&content).unwrap();
                }
            }
        }
    }
}
