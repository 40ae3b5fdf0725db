//! `lab check`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::json;
use suns_sim::Content;
use suns_sim::replay::{Playback, Replay, Verdict};
use suns_sim::storage::{Fault, Faults, Save, SaveError, Settings, json};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A save, replay or settings file, a content folder, or one file of a content folder
    path: PathBuf,
}

const REPLAY_FORMAT: &str = "thousand-suns-replay";

/// Saves and replays say what they are. Other files are known by their names.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
}

#[derive(Default)]
struct Findings {
    faults: Vec<Fault>,
    /// Worth knowing, but no bar to using the file.
    notes: Vec<Fault>,
}

pub fn run(args: &Args, content_dir: &Path, output: Output) -> Result<()> {
    let name = args.path.display().to_string();
    let findings = examine(&args.path, &name, content_dir)?;
    for (severity, found) in [("note", &findings.notes), ("fault", &findings.faults)] {
        for fault in found {
            let Fault { file, place, cause, .. } = fault;
            let row = json!({ "file": file, "place": place, "cause": cause, "severity": severity });
            output.row(&row, || fault.to_string())?;
        }
    }
    if !findings.faults.is_empty() {
        bail!("{name} cannot be used as it is");
    }
    output.note(&format!("{name}: no faults"))
}

fn examine(path: &Path, name: &str, content_dir: &Path) -> Result<Findings> {
    if path.is_dir() {
        return Ok(Content::from_dir(path).into());
    }
    let bytes = json::read_bytes(path).with_context(|| name.to_owned())?;
    let file = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let format = json::parse::<Header>(name, &bytes).ok().and_then(|header| header.format);
    if format.is_none() && Content::FILES.contains(&&*file) {
        // It is judged with the files beside it, and the usual ones where it has none.
        let read = |wanted: &str| {
            if wanted == file {
                return Ok(bytes.clone());
            }
            json::read_bytes(&path.with_file_name(wanted))
                .or_else(|_| json::read_bytes(&content_dir.join(wanted)))
        };
        return Ok(Content::load(read).into());
    }
    if format.is_none() && file.contains("settings") {
        return Ok(Findings { faults: Settings::read(path).1, notes: Vec::new() });
    }
    let content = Arc::new(Content::from_dir(content_dir)?);
    Ok(match format.as_deref() {
        Some(REPLAY_FORMAT) => play_replay(name, &bytes, content).into(),
        _ => examine_save(name, &bytes, content),
    })
}

fn play_replay(name: &str, bytes: &[u8], content: Arc<Content>) -> Result<(), Faults> {
    let (mut game, mut playback) = Playback::begin(Replay::parse(name, bytes)?, content, name)?;
    match playback.finish(&mut game) {
        Verdict::Matched => Ok(()),
        Verdict::Differs(mismatch) => Err(Fault::new(name, "checksums", mismatch).into()),
    }
}

fn examine_save(name: &str, bytes: &[u8], content: Arc<Content>) -> Findings {
    let faults = match Save::parse(name, bytes).and_then(|save| save.open(content, name)) {
        Ok(save) => {
            let note = |missing| {
                Fault::new(
                    name,
                    "",
                    format_args!("there is no {missing}; what needs it is set aside"),
                )
            };
            let notes = save.game.state().set_aside.missing().into_iter().map(note).collect();
            return Findings { faults: Vec::new(), notes };
        }
        Err(SaveError::Damaged(Faults(faults))) => faults,
        Err(error) => {
            let message = error.to_string();
            vec![Fault::new(name, "version", message.trim_start_matches(&format!("{name}: ")))]
        }
    };
    Findings { faults, notes: Vec::new() }
}

impl<T> From<Result<T, Faults>> for Findings {
    fn from(outcome: Result<T, Faults>) -> Self {
        Self {
            faults: outcome.err().map_or_else(Vec::new, |Faults(faults)| faults),
            notes: Vec::new(),
        }
    }
}
