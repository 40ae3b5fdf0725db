//! Reads content through Godot, since an exported game keeps `res://` inside its pack.

use std::sync::Arc;

use godot::classes::{Engine, FileAccess};
use godot::prelude::*;
use suns_base::{Faults, message, names};
use suns_design::Subject;
use suns_game::Content;

pub const DEFAULT_DIR: &str = "res://content";

/// It is parsed only if no object holds the content of the same bytes.
pub fn load(folder: &str) -> Result<Arc<Content>, Faults> {
    let shared = SharedContent::of(folder)?.bind().content.clone();
    shared.map_or_else(|| parse(folder).map(Arc::new), Ok)
}

fn parse(folder: &str) -> Result<Content, Faults> {
    Content::load(|file| {
        let path = format!("{folder}/{file}");
        if FileAccess::file_exists(&path) {
            Ok(FileAccess::get_file_as_bytes(&path).to_vec())
        } else {
            Err(message!("there is no such file in {folder}", folder).into())
        }
    })
}

/// Content that is read on first use.
#[derive(Default)]
pub struct LazyContent {
    loaded: Option<(String, Arc<Content>)>,
    /// Holding it keeps it for the next object.
    shared: Option<Gd<SharedContent>>,
}

impl LazyContent {
    /// Logs the faults and gives `None` if the folder cannot be used.
    pub fn get(&mut self, folder: impl ToString) -> Option<Arc<Content>> {
        let folder = folder.to_string();
        if self.loaded.as_ref().is_none_or(|(loaded, _)| *loaded != folder) {
            let shared = SharedContent::of(&folder).map_err(|faults| godot_error!("{faults}"));
            let shared = self.shared.insert(shared.ok()?);
            self.loaded = Some((folder, shared.bind().content.clone()?));
        }
        self.loaded.as_ref().map(|(_, content)| Arc::clone(content))
    }

    /// Has the game's own folder stand for `content`.
    pub fn preset(content: Option<Arc<Content>>) -> Self {
        Self { loaded: content.map(|content| (DEFAULT_DIR.to_owned(), content)), shared: None }
    }
}

/// The content of a folder, for as long as an object uses it. Statics do not survive a hot reload,
/// so its instance id is kept in the engine's metadata.
#[derive(GodotClass)]
#[class(tool, init, internal, base = RefCounted)]
struct SharedContent {
    /// Bytes are compared, as two writes can share a timestamp.
    files: Vec<PackedByteArray>,
    content: Option<Arc<Content>>,
}

impl SharedContent {
    fn of(folder: &str) -> Result<Gd<Self>, Faults> {
        let read = |file| FileAccess::get_file_as_bytes(&format!("{folder}/{file}"));
        let files: Vec<_> = Content::file_names().into_iter().map(read).collect();
        let key = format!("_content_{}", GString::from(folder).hash_u32());
        let mut engine = Engine::singleton();
        let id = engine.get_meta_ex(&key).default(&0.to_variant()).done().try_to().ok();
        let known = id.and_then(|id| Gd::<Self>::try_from_instance_id(id).ok());
        if let Some(known) = known.filter(|known| known.bind().files == files) {
            return Ok(known);
        }
        let shared = Gd::from_object(Self { files, content: Some(Arc::new(parse(folder)?)) });
        engine.set_meta(&key, &shared.instance_id().to_variant());
        Ok(shared)
    }
}

/// Logs that `content` has no such `kind` for `subject`.
pub fn report_unknown(subject: &Subject, kind: &str, content: &Content) {
    if let Err(error) = subject.check(content) {
        match names::nearest(kind, subject.kinds(content)) {
            Some(nearest) => godot_error!("{error} The nearest known kind is `{nearest}`."),
            None => godot_error!("{error}"),
        }
    }
}
