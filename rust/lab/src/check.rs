//! `lab check`

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use serde_json::json;
use suns_sim::Content;
use suns_sim::storage::{Faults, Save, SaveError};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A save file, or a content folder
    path: PathBuf,
}

pub fn run(
    args: &Args,
    content: impl FnOnce() -> Result<Arc<Content>, Faults>,
    output: Output,
) -> Result<()> {
    let name = args.path.display().to_string();
    let outcome = if args.path.is_dir() {
        Content::from_dir(&args.path).map(drop).map_err(SaveError::from)
    } else {
        let content = content()?;
        Save::read(&args.path).and_then(|save| save.resume(content, &name)).map(drop)
    };
    match outcome {
        Ok(()) => output.note(&format!("{name}: no faults")),
        Err(SaveError::Damaged(Faults(faults))) => {
            for fault in &faults {
                output.row(
                    &json!({ "file": fault.file, "place": fault.place, "cause": fault.cause }),
                    || fault.to_string(),
                )?;
            }
            bail!("{name} cannot be used");
        }
        Err(error) => bail!("{error}"),
    }
}
