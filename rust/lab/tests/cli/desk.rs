//! Runs the lab, and reads what it prints.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use suns_game::Content;
use tempfile::TempDir;

/// A scratch folder to run in, with a copy of the shipped content in `content/`.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/content");
        let copy = desk.path().join("content");
        fs::create_dir(&copy).unwrap();
        for file in Content::file_names() {
            fs::copy(shipped.join(file), copy.join(file)).unwrap();
        }
        desk
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Replaces the value at a JSON pointer.
    pub fn edit(&self, file: &str, pointer: &str, value: Value) {
        let path = self.path().join(file);
        let mut whole: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        *whole.pointer_mut(pointer).unwrap() = value;
        fs::write(path, whole.to_string()).unwrap();
    }

    pub fn run(&self, line: &str) -> Output {
        let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
        lab.current_dir(&self.0).args(line.split_whitespace()).output().unwrap()
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub fn text(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn rows(&self, line: &str) -> Vec<Value> {
        json_lines(&self.text(&format!("{line} --json")))
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}
