//! Bindings, the window's modes, and settings files that cannot be read whole.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use strum::IntoEnumIterator;
use suns_storage::settings::{Action, Bindings, Input, Problem, Settings, Slot, WindowPlace};
use tempfile::TempDir;

use crate::scene::FIXTURES;

fn input(name: &str) -> Option<Input> {
    Some(Input::named(name).expect(name))
}

fn names(bindings: &Bindings, action: Action) -> Vec<&'static str> {
    Slot::iter().map(|slot| bindings.get(action, slot).map_or("", Input::name)).collect()
}

fn file_with(text: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn every_action_has_a_default_and_no_two_share_one() {
    let bindings = Bindings::default();
    for action in Action::iter() {
        let has_pad = bindings.get(action, Slot::Pad).is_some();
        assert_eq!(has_pad, !matches!(action, Action::QuickSave | Action::QuickLoad), "{action}");
        let has_key = bindings.get(action, Slot::Primary).is_some();
        assert_eq!(has_key, !action.to_string().starts_with("aim"), "{action}");
        assert_eq!(Slot::iter().flat_map(|slot| bindings.conflicts(action, slot)).next(), None);
    }
}

#[test]
fn a_shared_input_is_a_conflict_on_both_actions_until_one_lets_go() {
    let mut bindings = Bindings::default();
    bindings.set(Action::Fire1, Slot::Secondary, input("e")).unwrap();
    assert!(bindings.conflicts(Action::Fire1, Slot::Secondary).eq([Action::Interact]));
    assert!(bindings.conflicts(Action::Interact, Slot::Primary).eq([Action::Fire1]));
    bindings.set(Action::Interact, Slot::Primary, None).unwrap();
    assert_eq!(bindings.conflicts(Action::Fire1, Slot::Secondary).next(), None);
}

#[test]
fn an_input_moves_between_the_slots_of_one_action() {
    let mut bindings = Bindings::default();
    bindings.set(Action::Inventory, Slot::Primary, input("tab")).unwrap();
    assert_eq!(names(&bindings, Action::Inventory), ["tab", "", "pad_back"]);
}

#[test]
fn no_binding_takes_escape_or_start_from_the_pause() {
    let mut bindings = Bindings::default();
    for action in Action::iter() {
        for slot in Slot::iter() {
            for input in Input::all().map(Some).chain([None, input("escape"), input("pad_start")]) {
                bindings.set(action, slot, input).ok();
            }
        }
    }
    for action in Action::iter() {
        let left = if action == Action::Pause { ["escape", "", "pad_start"] } else { [""; 3] };
        assert_eq!(names(&bindings, action), left, "{action}");
    }
}

#[test]
fn every_input_survives_a_write_and_a_change_of_another_option() {
    let (_folder, path) = file_with("{}");
    let inputs: Vec<_> =
        Input::all().filter(|input| !["escape", "pad_start"].contains(&input.name())).collect();
    for batch in inputs.chunks(Action::Pause as usize) {
        let mut settings = Settings::default();
        for (action, &input) in Action::iter().zip(batch) {
            let mut slots = [Slot::Secondary, Slot::Pad].into_iter();
            assert!(slots.any(|slot| settings.bindings.set(action, slot, Some(input)).is_ok()));
        }
        let bindings = settings.bindings.clone();
        settings.set("shake", json!(0.5)).unwrap();
        settings.write(&path).unwrap();
        assert_eq!(Settings::load(&path).0.bindings, bindings);
    }
}

#[test]
fn bindings_fall_back_one_by_one() {
    let (_folder, path) = file_with(
        r#"{"bindings": {
            "fire_1": {"primary": "Space", "secondary": "spase", "pad": "w", "third": "q"},
            "fly": {}, "inventory": "i", "module_1": {"primary": 7, "secondary": "escape"},
            "pause": {"primary": null}
        }}"#,
    );
    let (settings, faults) = Settings::read(&path);
    let mut expected = Bindings::default();
    expected.set(Action::Fire1, Slot::Primary, input("space")).unwrap();
    expected.set(Action::Manoeuvre, Slot::Primary, input("q")).unwrap();
    expected.set(Action::Module1, Slot::Primary, input("7")).unwrap();
    assert_eq!(settings.bindings, expected);
    let reserved = Problem::Reserved;
    let mut lines: Vec<_> =
        faults.iter().map(|fault| format!("{}: {}", fault.place, fault.cause)).collect();
    lines.sort();
    assert_eq!(
        lines,
        [
            "bindings.fire_1.pad: w is on another device",
            "bindings.fire_1.secondary: there is no key or button \"spase\"",
            "bindings.fire_1.third: there is no such setting",
            "bindings.fly: there is no such setting",
            "bindings.inventory: expected an object, found \"i\"",
            &format!("bindings.module_1.secondary: {reserved}"),
            &format!("bindings.pause.primary: {reserved}"),
        ]
    );
}

#[test]
fn the_window_mode_and_the_fullscreen_flag_agree() {
    let mut settings = Settings::default();
    settings.set("fullscreen", json!(true)).unwrap();
    assert_eq!(settings.get("window_mode").unwrap(), "borderless");
    for (mode, fullscreen) in [("windowed", false), ("exclusive", true), ("borderless", true)] {
        settings.set("window_mode", json!(mode)).unwrap();
        assert_eq!(settings.get("window_mode").unwrap(), mode);
        assert_eq!(settings.fullscreen, fullscreen);
    }
}

#[test]
fn a_frame_cap_is_none_or_playable() {
    let mut settings = Settings::default();
    for (cap, is_taken) in [(0.0, true), (1.0, false), (75.0, true), (59.5, false), (-1.0, false)] {
        assert_eq!(settings.set("frame_cap", json!(cap)).is_ok(), is_taken, "{cap}");
    }
    assert_eq!(settings.frame_cap, 75);
}

#[test]
fn a_newer_file_gives_what_it_can_and_is_blamed_once() {
    let (_folder, path) = file_with(r#"{"hologram": true, "shake": 0.25, "version": 99}"#);
    let (settings, rejections) = Settings::load(&path);
    assert_eq!(settings.shake, 0.25);
    assert!(
        rejections
            .into_iter()
            .map(|rejection| rejection.problem)
            .eq([Problem::Newer { found: 99 }])
    );
}

#[test]
fn a_file_that_was_not_read_whole_is_kept_and_a_sound_one_is_replaced() {
    let (folder, path) = file_with("");
    let broken = ["{\"shake\": 0.5,}", "{\"version\": 99}", "{\"shak\": 0.5}", "\0\0\0"];
    for (index, text) in broken.into_iter().enumerate() {
        fs::write(&path, text).unwrap();
        Settings::default().write(&path).unwrap();
        Settings::default().write(&path).unwrap();
        let kept = folder.path().join(format!("settings.kept-{}.json", index + 1));
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), broken.len() + 1);
}

#[test]
fn a_folder_in_the_files_place_is_named_and_then_moved_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::create_dir(&path).unwrap();
    fs::write(path.join("notes.txt"), "mine").unwrap();
    let (settings, rejections) = Settings::load(&path);
    assert_eq!(rejections[0].problem, Problem::Folder);
    settings.write(&path).unwrap();
    assert_eq!(Settings::load(&path), (Settings::default(), vec![]));
    assert!(folder.path().join("settings.kept-1.json/notes.txt").is_file());
}

/// Players hold files like this one. Never edit it: when the format changes, migrate.
#[test]
fn bindings_of_format_1_open_whole() {
    let path = Path::new(FIXTURES).join("settings-format-1-bindings.json");
    let (settings, faults) = Settings::read(&path);
    assert_eq!(faults, []);
    assert_eq!(settings.get("window_mode").unwrap(), "exclusive");
    assert_eq!((settings.frame_cap, settings.dead_zone, settings.rumble), (144, 0.35, 0.25));
    assert_eq!(
        [Action::ThrustUp, Action::Fire1, Action::Talents, Action::Pause, Action::Interact]
            .map(|action| names(&settings.bindings, action)),
        [
            ["up", "kp_8", "right_stick_up"],
            ["space", "mouse_back", "pad_a"],
            ["", "", "left_trigger"],
            ["escape", "p", "pad_start"],
            ["e", "", "pad_a"],
        ]
    );
}

#[test]
fn a_file_from_before_reloading_keeps_its_own_use_of_r() {
    let (_folder, path) = file_with(r#"{"bindings": {"interact": {"primary": "r"}}}"#);
    let (settings, rejections) = Settings::load(&path);
    assert!(rejections.is_empty());
    assert_eq!(names(&settings.bindings, Action::Interact)[0], "r");
    assert_eq!(names(&settings.bindings, Action::Reload), ["", "", "right_stick_press"]);
}

#[test]
fn a_file_from_before_the_map_keeps_its_own_use_of_m() {
    let bindings = format_2_with(&[("journal", "primary", "m"), ("hail", "pad", "pad_share")]);
    assert_eq!(names(&bindings, Action::Journal)[0], "m");
    assert_eq!(names(&bindings, Action::Manoeuvre)[2], "left_stick_press");
    assert_eq!(names(&bindings, Action::Map), ["n", "", ""]);
}

/// Players hold files like this one. Never edit it: when the format changes, migrate.
#[test]
fn settings_of_format_2_open_whole_and_mean_the_same_on_any_screen() {
    let (mut settings, rejections) =
        Settings::load(&Path::new(FIXTURES).join("settings-format-2.json"));
    settings.migrate(2.0);
    assert_eq!(rejections, []);
    assert_eq!([settings.interface_scale, settings.world_zoom], [1.25, 1.1]);
    assert!(!settings.confine_cursor);
    let place = WindowPlace { x: -1720, y: 64, width: 1400, height: 800, maximized: true };
    assert_eq!(settings.window, Some(place));
    assert_eq!(names(&settings.bindings, Action::Fire1)[0], "space");
}

/// Every binding as format 2 wrote it for a player who chose none, but for `changes`.
fn format_2_with(changes: &[(&str, &str, &str)]) -> Bindings {
    let text = fs::read(Path::new(FIXTURES).join("settings-format-2-bindings.json")).unwrap();
    let mut file: serde_json::Value = serde_json::from_slice(&text).unwrap();
    for (action, slot, input) in changes {
        file["bindings"][action][slot] = json!(input);
    }
    let (_folder, path) = file_with(&file.to_string());
    let (mut settings, rejections) = Settings::load(&path);
    assert_eq!((rejections, settings.predates_manoeuvre()), (vec![], true));
    settings.migrate(1.0);
    settings.write(&path).unwrap();
    assert_eq!(Settings::load(&path).0, settings, "at the second start");
    settings.bindings
}

fn module_buttons(bindings: &Bindings) -> [&'static str; 5] {
    [Action::Module1, Action::Module2, Action::Module3, Action::Module4, Action::Module5]
        .map(|action| names(bindings, action)[2])
}

#[test]
fn a_pad_that_was_never_rebound_gets_the_layout_with_the_manoeuvre() {
    assert_eq!(format_2_with(&[]), Bindings::default());
    let bindings = format_2_with(&[("fire_2", "secondary", "space")]);
    assert_eq!(names(&bindings, Action::Fire2)[1], "space");
    assert_eq!(names(&bindings, Action::Manoeuvre), ["q", "", "left_shoulder"]);
}

#[test]
fn a_pad_that_was_rebound_keeps_its_layout_and_the_manoeuvre_takes_what_is_free() {
    let former = ["left_shoulder", "right_shoulder", "pad_x", "pad_y", "pad_b"];
    let bindings = format_2_with(&[("hail", "pad", "pad_share")]);
    assert_eq!(module_buttons(&bindings), former);
    assert_eq!(names(&bindings, Action::Manoeuvre), ["space", "", "left_stick_press"]);

    let bindings = format_2_with(&[("module_1", "pad", "pad_paddle_1")]);
    assert_eq!(names(&bindings, Action::Manoeuvre)[2], "left_shoulder");

    let bindings = format_2_with(&[
        ("quick_save", "pad", "left_stick_press"),
        ("quick_load", "pad", "pad_right"),
    ]);
    assert_eq!(names(&bindings, Action::Manoeuvre)[2], "");

    let (_folder, path) = file_with(r#"{"bindings": {"hail": {"pad": "pad_right"}}}"#);
    assert_eq!(module_buttons(&Settings::load(&path).0.bindings), former, "left out of the file");
}

/// Players hold files like this one. Never edit it: when the format changes, migrate.
#[test]
fn settings_of_format_3_open_whole() {
    let (settings, faults) = Settings::read(&Path::new(FIXTURES).join("settings-format-3.json"));
    assert_eq!((faults, settings.predates_manoeuvre()), (vec![], false));
    let bindings = &settings.bindings;
    assert_eq!(names(bindings, Action::Manoeuvre), ["shift", "mouse_back", "left_shoulder"]);
    assert_eq!(
        module_buttons(bindings),
        ["right_shoulder", "pad_x", "pad_y", "pad_b", "pad_right"]
    );
}

/// Players hold files like this one. Never edit it: when the format changes, migrate.
#[test]
fn settings_of_format_4_open_whole_and_older_ones_unlock_nothing() {
    let read = |file| Settings::read(&Path::new(FIXTURES).join(file));
    let (settings, faults) = read("settings-format-4.json");
    assert_eq!((faults, settings.all_unlocked), (vec![], true));
    assert!(!read("settings-format-3.json").0.all_unlocked);
}

#[test]
fn scales_of_format_1_suit_a_dense_screen_unless_the_player_chose_them() {
    for (density, stored, expected) in [
        (1.0, [1.25, 1.1], [1.25, 1.1]),
        (2.0, [2.0, 0.8], [1.0, 0.8]),
        (2.0, [1.0, 0.8], [1.0, 0.8]),
        (3.0, [2.0, 0.8], [1.0, 0.8]),
        (2.0, [1.7, 1.5], [0.85, 0.75]),
        (1.25, [1.5, 1.0], [1.2, 0.8]),
        (2.0, [0.75, 0.5], [0.75, 0.5]),
    ] {
        let old = json!({"version": 1, "interface_scale": stored[0], "world_zoom": stored[1]});
        let (_folder, path) = file_with(&old.to_string());
        for start in ["first", "second"] {
            let (mut settings, rejections) = Settings::load(&path);
            settings.migrate(density);
            assert_eq!(rejections, []);
            let scales = [settings.interface_scale, settings.world_zoom];
            assert_eq!(scales, expected, "{stored:?} at {density}, at the {start} start");
            settings.write(&path).unwrap();
        }
    }
}
