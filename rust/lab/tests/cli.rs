//! The command line as a designer uses it: its JSON keys, its exit codes and its messages.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use suns_game::Content;
use tempfile::TempDir;

/// A scratch folder to run in, with a copy of the shipped content in `content/`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/content");
        let copy = desk.0.path().join("content");
        fs::create_dir(&copy).unwrap();
        for file in Content::file_names() {
            fs::copy(shipped.join(file), copy.join(file)).unwrap();
        }
        desk
    }

    /// Replaces the value at a JSON pointer.
    fn edit(&self, file: &str, pointer: &str, value: Value) {
        let path = self.0.path().join(file);
        let mut whole: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        *whole.pointer_mut(pointer).unwrap() = value;
        fs::write(path, whole.to_string()).unwrap();
    }

    fn run(&self, line: &str) -> Output {
        let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
        lab.current_dir(&self.0).args(line.split_whitespace()).output().unwrap()
    }

    /// What a command that must succeed prints.
    #[track_caller]
    fn text(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn rows(&self, line: &str) -> Vec<Value> {
        json_lines(&self.text(&format!("{line} --json")))
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn loot_prints_items_of_the_level_and_rank() {
    let rows = Desk::new().rows("loot --level 50 --rank boss --count 300 --seed 2");
    assert_eq!(rows.len(), 300);
    for (category, kind, range) in [
        ("weapon", "plasma", 240.0..=360.0),
        ("shield", "shield", 500.0..=750.0),
        ("hull", "hull", 400.0..=600.0),
        ("generator", "generator", 250.0..=400.0),
        ("extension", "overclock", 24.9..=25.1),
    ] {
        let row = rows.iter().find(|row| row["kind"] == kind).unwrap();
        assert!(row["category"] == category && range.contains(&number(&row["main"])), "{row}");
    }
    for addons in rows.iter().map(|row| row["addons"].as_array().unwrap()) {
        assert!((3..=5).contains(&addons.len()));
        for addon in addons {
            let range = match addon["stat"].as_str().unwrap() {
                "hull_pct" | "damage_pct" | "shield_pct" | "energy_regen" => 5.0..=10.0,
                "speed_pct" => 3.0..=6.0,
                "exp_pct" | "credits_pct" => 8.0..=15.0,
                "shield_regen" => 10.0..=20.0,
                other => panic!("unknown stat {other}"),
            };
            assert!(range.contains(&number(&addon["value"])), "{addon}");
        }
    }
}

#[test]
fn the_seed_alone_decides_what_is_printed() {
    let desk = Desk::new();
    for command in ["loot --level 9", "system --level 9", "autoplay --to 1"] {
        let [first, again, other] =
            [1, 1, 2].map(|seed| desk.rows(&format!("{command} --seed {seed}")));
        assert!(first == again && first != other, "{command}");
    }
}

#[test]
fn system_prints_each_level_of_a_range_with_its_enemies() {
    let rows = Desk::new().rows("system --level 98..100");
    assert_eq!(column(&rows, "level"), json!([98, 99, 100]));
    let (start, enemies) = (&rows[2]["start"], rows[2]["enemies"].as_array().unwrap());
    let of_rank = |rank| enemies.iter().filter(|enemy| enemy["rank"] == rank).count();
    assert_eq!(["normal", "elite", "boss"].map(of_rank), [16, 6, 1]);
    for enemy in enemies {
        let [x, y] = [0, 1].map(|axis| number(&enemy["position"][axis]) - number(&start[axis]));
        assert!(
            enemy["kind"].is_string() && number(&enemy["cluster"]) < 7.0 && x.hypot(y) >= 900.0,
            "{enemy}"
        );
    }
}

#[test]
fn system_prints_the_route_that_is_asked_for_and_the_first_is_where_a_game_begins() {
    let desk = Desk::new();
    let [unnamed, first, second] =
        ["", "--route 1", "--route 2"].map(|flag| desk.rows(&format!("system --level 47 {flag}")));
    assert_eq!(unnamed, first);
    assert!(first[0]["goal"] != second[0]["goal"] && first[0]["route"] != second[0]["route"]);
    assert!(first[0]["faction"].is_string() && number(&first[0]["routes"]) >= 2.0);
    assert_eq!(desk.rows("autoplay --from 47 --to 47")[0]["goal"], first[0]["goal"]);

    let levels = column(&desk.rows("system --level 14..16 --route 2"), "level");
    assert_eq!(levels, json!([14, 16]), "a guardian's level has one wormhole");
    let refused = desk.run("system --level 15 --route 2");
    assert!(!refused.status.success());
    assert!(String::from_utf8_lossy(&refused.stderr).contains("--route 2: "));
}

#[test]
fn attacks_counts_what_gets_through_and_more_does_against_a_novice() {
    let desk = Desk::new();
    let [novice, expert] = ["novice", "expert"].map(|skill| {
        let rows = desk.rows(&format!("attacks --enemy warden --count 4 --skill {skill}"));
        assert!(rows.iter().all(|row| number(&row["landed"]) <= number(&row["uses"])), "{rows:?}");
        let sum = |key| rows.iter().map(|row| number(&row[key])).sum::<f64>();
        (sum("landed") / sum("uses"), sum("damage"))
    });
    assert!(novice.0 > expert.0 && novice.1 > expert.1, "{novice:?}, {expert:?}");
}

#[test]
fn stalls_fails_on_a_system_that_cannot_be_finished_and_names_what_is_left() {
    let desk = Desk::new();
    let rows = desk.rows("stalls --count 1");
    assert!(rows[0]["stall"].is_null() && rows[0]["goal"].is_string(), "{rows:?}");

    for rank in ["normal", "boss"] {
        desk.edit("content/threat.json", &format!("/ranks/{rank}/health"), json!(20_000));
    }
    let output = desk.run("stalls --count 1 --content content");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).contains("% hull at "), "{output:?}");
}

#[test]
fn without_json_there_is_a_table_for_people() {
    let table = Desk::new().text("system --level 1..3");
    assert!(table.starts_with("level  region") && table.lines().count() == 4, "{table}");
}

#[test]
fn autoplay_clears_the_first_ten_systems_and_writes_a_save_that_passes_the_check() {
    let desk = Desk::new();
    let rows = desk.rows("autoplay --seed 1 --to 10 --save end.json");
    assert_eq!(column(&rows, "level"), Value::from_iter(1..=10));
    assert_eq!(column(&rows, "cleared"), Value::from_iter([true; 10]));
    assert!(
        rows.iter()
            .all(|row| (10.0..600.0).contains(&number(&row["seconds"])) && row["deaths"].is_u64())
    );
    assert_eq!(desk.text("check end.json"), "end.json: no faults\n");

    desk.edit("end.json", "/state/system/layout/level", json!(0));
    let output = desk.run("check end.json");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).starts_with("end.json: system.layout.level: "));
}

#[test]
fn autoplay_names_each_first_meeting_once_and_a_loaded_game_remembers_them() {
    let desk = Desk::new();
    let met = |line: &str| -> Vec<Vec<String>> {
        serde_json::from_value(column(&desk.rows(line), "met")).unwrap()
    };
    let (early, late) =
        (met("autoplay --to 9 --save end.json"), met("autoplay --load end.json --to 15"));
    let region = desk.rows("system --level 1")[0]["region"].as_str().unwrap().to_owned();
    assert!(early[0].contains(&format!("region:{region}")), "{early:?}");
    assert!(early[0].contains(&"goal:sweep".into()), "{early:?}");
    assert!(early[0].contains(&"weapon:plasma".into()), "{early:?}");
    assert!(early[0].iter().any(|name| name.starts_with("role:")), "{early:?}");
    assert!(late.last().unwrap().contains(&"boss:warden".into()), "{late:?}");
    let all = [early.concat(), late.concat()].concat();
    assert_eq!(all.iter().collect::<std::collections::BTreeSet<_>>().len(), all.len(), "{all:?}");
}

#[test]
fn autoplay_steps_through_every_system_when_told_to() {
    let rows = Desk::new().rows("autoplay --from 20 --to 22 --skill expert --route step");
    assert_eq!(column(&rows, "level"), json!([20, 21, 22]));
}

#[test]
fn autoplay_flies_the_ship_and_favours_the_family_that_it_is_told_to() {
    let desk = Desk::new();
    desk.text("autoplay --to 1 --ship shade --save end.json");
    let save = fs::read(desk.0.path().join("end.json")).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&save).unwrap()["state"]["pilot"]["ship"], "shade");

    let content = Content::from_dir(&desk.0.path().join("content")).unwrap();
    let picks = |way: &str| -> Vec<Value> {
        let rows = desk.rows(&format!("autoplay --to 14 --draft {way} --save end.json"));
        let picks = rows.iter().flat_map(|row| row["picks"].as_array().unwrap().clone()).collect();
        assert_eq!(desk.rows("show end.json")[0]["talents"].as_array(), Some(&picks));
        picks
    };
    let count = |picks: &[Value], family: &str| {
        let talent =
            |id: &Value| &content.talents[content.talents.find(id.as_str().unwrap()).unwrap()];
        picks.iter().filter(|id| talent(id).families.iter().any(|key| key.id() == family)).count()
    };
    let [mines, frost] = ["mines", "frost"].map(picks);
    assert!(
        count(&mines, "mines") + count(&frost, "frost")
            > count(&frost, "mines") + count(&mines, "frost")
    );
    assert_ne!(picks("synergy"), picks("random"));
}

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
fn a_recorded_run_replays_and_an_altered_one_names_its_first_differing_tick() {
    let desk = Desk::new();
    assert_eq!(desk.rows("autoplay --to 2 --record run.json"), desk.rows("autoplay --to 2"));
    let whole = &desk.rows("replay run.json")[0];
    assert!(whole["matches"] == true && whole["played"] == whole["ticks"], "{whole}");
    assert_eq!(whole["changed_content"], json!([]));
    assert_eq!(desk.rows("replay run.json --until 90 --save at.json")[0]["played"], 90);
    assert_eq!(desk.text("check at.json"), "at.json: no faults\n");

    desk.edit("run.json", "/commands/0", json!({ "after": 0, "command": { "assist": 0.5 } }));
    let output = desk.run("replay run.json");
    assert_eq!(output.status.code(), Some(1));
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(text.starts_with("run.json: the first tick that differs is 1; what differs: ship"));
}

#[test]
fn replay_says_which_content_has_changed() {
    let desk = Desk::new();
    desk.text("autoplay --to 1 --record run.json");
    desk.edit("content/ship.json", "/flight/grip", json!(1.25));
    let output = desk.run("replay run.json --content content --json");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("other content in ship.json"));
    let row = &json_lines(&String::from_utf8_lossy(&output.stdout))[0];
    assert!(number(&row["tick"]) < 60.0 && row["parts"][0] == "ship", "{row}");
}

#[test]
fn the_seed_catalogue_is_what_the_seeds_make() {
    let desk = Desk::new();
    desk.text("golden --out made");
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("../autopilot/tests/golden");
    let [made, kept] = [desk.0.path().join("made"), kept]
        .map(|folder| fs::read_to_string(folder.join("seeds.txt")).unwrap());
    let first_change = made.lines().zip(kept.lines()).find(|(made, kept)| made != kept);
    assert!(made == kept, "{first_change:#?}\nif that is meant, run `cargo lab golden`");
}

#[test]
fn a_pack_is_checked_laid_over_the_content_and_found_again_for_its_save() {
    let desk = Desk::new();
    fs::create_dir_all(desk.0.path().join("mine/content")).unwrap();
    let write = |file: &str, text: &str| fs::write(desk.0.path().join(file), text).unwrap();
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
    fs::create_dir_all(desk.0.path().join("mine/Content")).unwrap();
    let write = |file: &str, text: &str| fs::write(desk.0.path().join(file), text).unwrap();
    write("mine/Pack.JSON", r#"{"format_version": 1, "id": "mine", "name": "M", "version": "1"}"#);
    write("mine/Content/Weapons.JSON", "[]");
    write("mine/Looks.json", "{}");
    for path in ["mine", "mine/Content", "mine/Content/Weapons.JSON", "mine/Looks.json"] {
        assert_eq!(desk.text(&format!("check {path}")), format!("{path}: no faults\n"));
    }
    write("mine.7z", "7z");
    assert!(String::from_utf8_lossy(&desk.run("check mine.7z").stdout).contains("with Deflate"));
}

#[test]
fn a_few_hundred_damaged_files_do_no_harm_and_many_of_them_are_played() {
    let rows = Desk::new().rows("fuzz --count 360");
    assert_eq!(column(&rows, "kind"), json!(["save", "replay", "content", "pack"]));
    assert_eq!(column(&rows, "cases"), json!([120, 60, 120, 60]));
    assert!(rows.iter().all(|row| number(&row["accepted"]) > number(&row["cases"]) / 5.0));
}

#[test]
fn the_fuzzer_outlives_a_case_that_runs_out_of_memory_and_keeps_its_file() {
    let desk = Desk::new();
    let output = desk.run("fuzz --from 5 --count 2 --memory 0 --out found --json");
    assert_eq!(output.status.code(), Some(1));
    let rows = json_lines(&String::from_utf8_lossy(&output.stdout));
    assert_eq!(column(&rows[..2], "case"), json!([5, 6]));
    assert!(rows[0]["cause"].as_str().unwrap().contains("memory allocation"), "{}", rows[0]);
    assert_eq!(fs::read_dir(desk.0.path().join("found")).unwrap().count(), 2);
}

#[test]
fn bad_input_names_its_cause_and_fails() {
    let desk = Desk::new();
    for (line, cause) in [
        ("loot", "--level"),
        ("loot --level 0", "a level is a whole number from 1"),
        ("loot --level 1 --rank king", "normal, elite or boss"),
        ("loot --level 1 --content nowhere", "nowhere: there is no such folder"),
        ("system --level 9..3", "the first level is above the last"),
        ("system --level 1..", "a level is a whole number"),
        ("autoplay --from 5 --to 2", "--from 5 is above --to 2"),
        ("autoplay --to 1 --skill godlike", "novice, typical, expert"),
        ("autoplay --to 1 --difficulty easy", "there is no difficulty `easy`"),
        ("autoplay --to 1 --ship barge", "there is no ship `barge`; there are: wayfarer, "),
        ("autoplay --to 1 --draft luck", "`random` or a family: there is no family `luck`"),
        ("autoplay --to 1 --ship ox --load game.json", "cannot be used with"),
        ("balance --only ships", "campaign, builds, weapons"),
        ("autoplay --to 1 --save content", "content: "),
        ("autoplay --to 1 --record content", "content: "),
        ("replay missing.json", "missing.json: "),
        ("replay content/ship.json", "format"),
        ("fuzz --from 4294967295", "too large"),
        ("--pack nowhere loot --level 1", "--pack nowhere: nowhere: "),
        ("show content/ship.json", "not a Thousand Suns save\n"),
        ("autoplay --to 2 --load missing.json", "missing.json: "),
        ("check missing.json", "missing.json: "),
    ] {
        let output = desk.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && message.contains(cause),
            "{line}: {message}"
        );
    }
}

#[test]
fn each_command_has_help() {
    let desk = Desk::new();
    for command in ["loot", "system", "autoplay", "balance", "check", "replay", "golden", "fuzz"] {
        assert!(
            desk.text(&format!("{command} --help"))
                .contains(&format!("Usage: cargo lab {command}"))
        );
    }
}

#[test]
fn board_lists_each_group_with_what_falls_and_names_the_line_of_a_fault() {
    let desk = Desk::new();
    let write = |text: &str| fs::write(desk.0.path().join("b.txt"), text).unwrap();
    write("name: Hook\n0 0 - 1\n 2 - 1\n- 3 - -\n\n4 - -\n - 5\n");
    let rows = desk.rows("board b.txt");
    assert_eq!((column(&rows, "balls"), column(&rows, "loose")), (json!([6, 2]), json!([0, 1])));
    let groups = rows[0]["groups"].as_array().unwrap();
    assert_eq!(column(groups, "size"), json!([2, 2, 1, 1]));
    assert_eq!(column(groups, "drops"), json!([2, 0, 1, 0]));
    assert!(desk.text("board b.txt").contains("Hook"));

    write("0 0\n\n1 1 1\n1 x\n");
    let output = desk.run("board b.txt");
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("b.txt: line 4: `x` is no cell"));
}

#[test]
fn board_takes_the_largest_board_with_a_group_for_each_ball() {
    let desk = Desk::new();
    let row = |row: usize| {
        (0..64 - row % 2).map(|column| format!("{} ", column % 2 + row % 2 * 2)).collect::<String>()
    };
    fs::write(desk.0.path().join("b.txt"), (0..64).map(row).collect::<Vec<_>>().join("\n"))
        .unwrap();
    let board = &desk.rows("board b.txt")[0];
    let groups = board["groups"].as_array().unwrap();
    assert_eq!((&board["balls"], groups.len()), (&json!(4064), 4064));
    assert!(groups.iter().all(|group| group["drops"] == 0));
}
