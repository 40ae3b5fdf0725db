//! `lab board`

use std::fs;

use serde_json::json;

use crate::desk::{Desk, column};

#[test]
fn board_lists_each_group_with_what_falls_and_names_the_line_of_a_fault() {
    let desk = Desk::new();
    let write = |text: &str| fs::write(desk.path().join("b.txt"), text).unwrap();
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
    fs::write(desk.path().join("b.txt"), (0..64).map(row).collect::<Vec<_>>().join("\n")).unwrap();
    let board = &desk.rows("board b.txt")[0];
    let groups = board["groups"].as_array().unwrap();
    assert_eq!((&board["balls"], groups.len()), (&json!(4064), 4064));
    assert!(groups.iter().all(|group| group["drops"] == 0));
}
