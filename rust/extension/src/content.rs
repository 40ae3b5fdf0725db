//! Reads content through Godot, since an exported game keeps `res://` inside its pack.

use std::sync::Arc;

use godot::classes::FileAccess;
use godot::prelude::*;
use suns_base::message;
use suns_sim::Content;
use suns_sim::storage::Faults;

pub const DEFAULT_DIR: &str = "res://content";

pub fn load(folder: &str) -> Result<Content, Faults> {
    Content::load(|file| {
        let path = format!("{folder}/{file}");
        if FileAccess::file_exists(&path) {
            Ok(FileAccess::get_file_as_bytes(&path).to_vec())
        } else {
            Err(message!("there is no such file in {folder}", folder).into())
        }
    })
}

/// Content that is read on first use. Each object has its own, as statics do not survive a reload.
#[derive(Default)]
pub struct LazyContent(Option<(String, Arc<Content>)>);

impl LazyContent {
    /// Logs the faults and gives `None` if the folder cannot be used.
    pub fn get(&mut self, folder: impl ToString) -> Option<Arc<Content>> {
        let folder = folder.to_string();
        if self.0.as_ref().is_none_or(|(loaded, _)| *loaded != folder) {
            let content = load(&folder).map_err(|faults| godot_error!("{faults}")).ok()?;
            self.0 = Some((folder, Arc::new(content)));
        }
        self.0.as_ref().map(|(_, content)| Arc::clone(content))
    }

    /// Has the game's own folder stand for `content`.
    pub fn preset(content: Option<Arc<Content>>) -> Self {
        Self(content.map(|content| (DEFAULT_DIR.to_owned(), content)))
    }
}
