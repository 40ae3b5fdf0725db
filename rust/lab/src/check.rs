//! `lab check`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::json;
use suns_base::{Fault, Faults, Message, disk, json};
use suns_game::Content;
use suns_packs::{Pack, check_boards, pack_holding};
use suns_storage::file::{SaveError, Stored};
use suns_storage::replay::{Series, SeriesPlayback, Verdict};
use suns_storage::saves::Save;
use suns_storage::settings::Settings;
use suns_story::Script;

use crate::output::Output;
use crate::setup::Setup;

#[derive(clap::Args)]
pub struct Args {
    /// A save, replay, settings, story or board file; a pack's folder, zip or any file; a content folder or one of its files
    path: PathBuf,
}

/// Only a zip is read, but each of the others gets the advice to make one.
const ARCHIVES: [&str; 5] = ["zip", "7z", "rar", "tar", "gz"];
const REPLAY_FORMAT: &str = "thousand-suns-replay";

/// Saves and replays say what they are. Other files are known by their names.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
}

/// The notes on a file that can be used, or else its faults.
type Findings = Result<Vec<Fault>, Faults>;

pub fn run(args: &Args, setup: &Setup, output: Output) -> Result<()> {
    let name = args.path.display().to_string();
    let findings = examine(&args.path, &name, setup)?;
    let (severity, found) = match &findings {
        Ok(notes) => ("note", notes),
        Err(Faults(faults)) => ("fault", faults),
    };
    for fault in found {
        let (file, place, cause) = (&fault.file, &fault.place, fault.cause.to_string());
        let row = json!({ "file": file, "place": place, "cause": cause, "severity": severity });
        output.row(&row, || fault.to_string())?;
    }
    ensure!(findings.is_ok(), "{name} cannot be used as it is");
    output.note(&format!("{name}: no faults"))
}

fn examine(path: &Path, name: &str, setup: &Setup) -> Result<Findings> {
    if Series::part_path(path, 1).exists() {
        return Ok(play_replay(path, name, setup));
    }
    if let Some(root) = pack_at(path) {
        let below = setup.content()?;
        return Ok(Pack::read(&root).and_then(|pack| Ok(pack.lay_over(&below)?.notes)));
    }
    if path.is_dir() {
        return Ok(Content::from_dir(path).map(|content| content.notes()));
    }
    let bytes = disk::read_bytes(path).with_context(|| name.to_owned())?;
    if has_ending(path, "txt") {
        return Ok(check_boards(name, &bytes));
    }
    let file = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let format = json::parse::<Header>(name, &bytes).ok().and_then(|header| header.format);
    if format.is_none() && Content::file_names().contains(&&*file) {
        // It is judged with the files beside it, and the usual ones where it has none.
        let read = |wanted: &str| {
            if wanted == file {
                return Ok(bytes.clone());
            }
            disk::read_bytes(&path.with_file_name(wanted))
                .or_else(|_| disk::read_bytes(&setup.folder.join(wanted)))
        };
        return Ok(Content::load(read).map(|content| content.notes()));
    }
    if format.is_none() && json::parse(name, &bytes).is_ok_and(|json| Script::is_one(&json)) {
        return Ok(setup.content()?.read_story(name, &bytes).map(|(_, notes)| notes));
    }
    if format.is_none() && file.contains("settings") {
        let (_, faults) = Settings::read(path);
        return Ok(if faults.is_empty() { Ok(Vec::new()) } else { Err(Faults(faults)) });
    }
    Ok(match format.as_deref() {
        Some(REPLAY_FORMAT) => play_replay(path, name, setup),
        _ => examine_save(name, &bytes, setup).map_err(|error| error.faults()),
    })
}

/// The pack that `path` is, or is a part of. A folder with no content file is taken for one.
fn pack_at(path: &Path) -> Option<PathBuf> {
    let is_content = Content::file_names().into_iter().any(|file| path.join(file).exists());
    let is_archive = ARCHIVES.iter().any(|ending| has_ending(path, ending));
    let is_pack = if path.is_dir() { !is_content } else { is_archive };
    pack_holding(path).or_else(|| is_pack.then(|| path.to_owned()))
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

fn play_replay(path: &Path, name: &str, setup: &Setup) -> Findings {
    let replay = Series::read(path)?;
    let content = setup.content_for(replay.packs())?;
    let (mut game, mut playback) = SeriesPlayback::begin(replay, content)?;
    match playback.finish(&mut game) {
        Verdict::Matched => Ok(Vec::new()),
        Verdict::Differs(mismatch) => {
            Err(Fault::new(name, "checksums", Message::verbatim(mismatch)).into())
        }
    }
}

fn examine_save(name: &str, bytes: &[u8], setup: &Setup) -> Result<Vec<Fault>, SaveError> {
    let game = setup.open(Save::parse(name, bytes)?, name)?.game;
    let packs = game.state().packs.iter().filter(|pack| pack.absent);
    let packs = packs.map(|pack| format!("pack `{}`", pack.id));
    let content = game.state().set_aside.missing().into_iter().map(|missing| missing.to_string());
    // Only the lab gives these notes, so they need no translation.
    let cause =
        |missing| Message::verbatim(format!("there is no {missing}; what needs it is set aside"));
    Ok(packs.chain(content).map(|missing| Fault::new(name, "", cause(missing))).collect())
}
