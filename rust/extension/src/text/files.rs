//! What a player is told about a save or another of their files, in their language.

use std::io::{self, ErrorKind};

use godot::prelude::*;
use suns_base::{FaultKind, Faults};
use suns_game::content::PackStamp;
use suns_game::state::Missing;
use suns_storage::file::SaveError;
use suns_storage::saves::{NameError, SaveName};

use crate::text;

/// A translated line, and under it the technical cause.
pub fn explain(error: &SaveError) -> String {
    let headline = match error {
        SaveError::Io { source, .. } => io_cause(source.kind()),
        SaveError::TooNew { .. } => text::tr("error.save_too_new"),
        SaveError::Damaged(Faults(faults)) if !faults.is_empty() => {
            text::tr(damage(faults[0].kind))
        }
        _ => text::tr("error.save_damaged"),
    };
    format!("{headline}\n{}", error.faults().0.first().map(text::fault).unwrap_or_default())
}

/// As `explain`, for any failed write; "" if there was none.
pub fn io_message(outcome: Option<io::Result<()>>) -> GString {
    let explain =
        |error: io::Error| format!("{}\n{}", io_cause(error.kind()), text::message(&error.into()));
    (&outcome.and_then(Result::err).map(explain).unwrap_or_default()).into()
}

pub fn io_cause(kind: ErrorKind) -> String {
    text::tr(match kind {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "The disk is full.",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "The system denies access to the file."
        }
        ErrorKind::ResourceBusy => "Another program is holding the file.",
        ErrorKind::NotFound => "The file is missing.",
        _ => "error.save_io",
    })
}

fn damage(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::Empty => "The file is empty.",
        FaultKind::CutShort => "The file is cut short.",
        FaultKind::NotText | FaultKind::Syntax => "The file's text is garbled.",
        FaultKind::TooLarge => "The file is too large.",
        FaultKind::Foreign => "The file is of another kind.",
        _ => "The file holds a value that no game could have.",
    }
}

pub fn parse_name(name: &GString) -> Result<SaveName, String> {
    SaveName::try_from(name.to_string()).map_err(|error| match error {
        NameError::TooLong => text::fill(
            "A name can have up to {most} characters.",
            &[("most", SaveName::MAX_LETTERS.to_string())],
        ),
        NameError::NotOneLine => text::tr("A name must be one line of text."),
    })
}

/// Each as "Railgun (weapon)", or by its id where no translation knows it.
pub fn content_names<'a>(all: impl IntoIterator<Item = &'a Missing>) -> PackedStringArray {
    let name = |Missing { kind, id }: &Missing| {
        let pattern = match kind.as_str() {
            "weapon" => "{name} (weapon)",
            "module" => "{name} (module)",
            "perk" => "{name} (perk)",
            "talent" => "{name} (talent)",
            "difficulty" => "{name} (difficulty)",
            "region" => "{name} (region)",
            "modifier" => "{name} (modifier)",
            "enemy" => "{name} (enemy)",
            "trait" => "{name} (trait)",
            "hazard" => "{name} (hazard)",
            "find" => "{name} (find)",
            "creature" => "{name} (creature)",
            "power_up" => "{name} (power-up)",
            _ => "{name}",
        };
        let is_item = matches!(kind.as_str(), "weapon" | "module");
        let group = if is_item { "item" } else { kind };
        GString::from(&text::fill(pattern, &[("name", text::name(group, id).to_string())]))
    };
    all.into_iter().map(name).collect()
}

/// As "Deep Water 1.2 (pack)".
pub fn pack_name(pack: &PackStamp) -> GString {
    let name = format!("{} {}", text::tr(&pack.name), pack.version);
    (&text::fill("{name} (pack)", &[("name", name)])).into()
}
