//! The manual's `cargo lab` lines, each run beside the files that its page has shown before it.

use std::fs;
use std::path::Path;

use crate::desk::Desk;

const PAGES: [&str; 7] = [
    "designers/content.md",
    "designers/expeditions.md",
    "designers/lab.md",
    "designers/rating.md",
    "designers/story-reference.md",
    "designers/writing-packs.md",
    "developers/replays.md",
];
/// These take minutes or write into the checkout, so only their flags are tried.
const SLOW: [&str; 4] = ["balance", "expedition", "fuzz", "golden"];

fn read(page: &str) -> String {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    fs::read_to_string(docs.join(page)).unwrap().replace("\r\n", "\n")
}

fn run(desk: &Desk, line: &str) {
    if SLOW.iter().any(|command| line.starts_with(command)) {
        // The content is read only once every flag has been accepted.
        let output = desk.run(&format!("{line} --content nowhere"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains("nowhere: there is no such folder"), "{line}: {message}");
    } else {
        desk.text(&line.replace("godot/content", "content").replace("my-copy", "content"));
    }
}

#[test]
fn each_command_line_in_the_manual_works() {
    for page in PAGES {
        let (desk, text) = (Desk::new(), read(page));
        let pieces: Vec<&str> = text.split("```").collect();
        let mut commands = 0;
        for pair in pieces.chunks_exact(2) {
            let (language, block) = pair[1].split_once('\n').unwrap();
            let file = pair[0].lines().next_back().unwrap().trim_matches('`');
            // A block for `content/` is one entry of the game's file, and not the whole of it.
            if language == "json" && !file.starts_with("content/") {
                let path = desk.path().join(file);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, block).unwrap();
            }
            for line in block.lines().filter_map(|line| line.strip_prefix("cargo lab ")) {
                run(&desk, line);
                commands += 1;
            }
        }
        assert!(commands > 0, "{page} has no command");
    }
}
