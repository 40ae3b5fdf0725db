//! What every command shares: its seed, its table, its help and its answer to bad input.

use crate::desk::Desk;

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
fn without_json_there_is_a_table_for_people() {
    let table = Desk::new().text("system --level 1..3");
    assert!(table.starts_with("level  region") && table.lines().count() == 4, "{table}");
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
