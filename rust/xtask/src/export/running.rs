//! Running an exported program, and telling the game's errors from its template's.

use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use crate::project::run_isolated;
use crate::transcript::{Echo, Transcript};

/// As `run_isolated`, less the lines that a release template logs whatever it runs.
pub fn run_exported(program: Command, limit: Duration) -> Result<Transcript> {
    let mut transcript = run_isolated(program, Echo::Quiet, limit)?;
    let logged = transcript.lines.len();
    transcript.lines = without_template_faults(transcript.lines);
    if transcript.lines.len() < logged {
        eprintln!(
            "note: passing over {} log lines of the template's own fault; see docs/developers/export.md",
            logged - transcript.lines.len()
        );
    }
    Ok(transcript)
}

/// Release templates for Linux fail to undo some connections between the engine's own objects
/// (godotengine/godot#89657); a container with one label is enough. Only the engine's callables
/// have no name, so a script's failure to disconnect is still an error.
fn without_template_faults(lines: Vec<String>) -> Vec<String> {
    let mut kept = Vec::new();
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        if line.starts_with("ERROR: Attempt to disconnect a nonexistent connection from ")
            && line.ends_with(", callable: ''.")
        {
            lines.next_if(|place| place.trim_start().starts_with("at: _disconnect "));
        } else {
            kept.push(line);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_engines_own_failure_to_disconnect_is_passed_over() {
        let failure = |callable| {
            format!(
                "ERROR: Attempt to disconnect a nonexistent connection from 'L:<Label#1>'. \
                 Signal: 'visibility_changed', callable: '{callable}'."
            )
        };
        let place = || "   at: _disconnect (core/object/object.cpp:1764)".to_owned();
        let real = [failure("Node(hud.gd)::refresh"), place(), "ERROR: Out of bounds.".to_owned()];
        let log = [&[failure(""), place(), failure("")], &real[..]].concat();

        assert_eq!(without_template_faults(log), real);
    }
}
