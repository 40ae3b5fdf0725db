//! `CodexBook`: the profile's codex at one moment.

use std::sync::Arc;

use godot::prelude::*;
use suns_base::Level;
use suns_game::Content;
use suns_game::tracker::Codex;

use crate::simulation::status::codex::{CodexChapter, CodexPage, Reading};

/// All that the player had met, in any mode, when `ProfileStore.get_codex` was called.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct CodexBook {
    pub(super) content: Arc<Content>,
    pub(super) codex: Codex,
    pub(super) level: Level,
}

#[godot_api]
impl CodexBook {
    /// Each chapter, with how much of it has been met.
    #[func]
    fn get_chapters(&self) -> Array<Gd<CodexChapter>> {
        self.reading().chapters()
    }

    /// Every page of a chapter, met or not; none if there is no such chapter.
    #[func]
    fn get_pages(&self, chapter: StringName) -> Array<Gd<CodexPage>> {
        self.reading().pages(&chapter)
    }

    /// Whether that page has been met.
    #[func]
    fn has_met(&self, chapter: StringName, id: StringName) -> bool {
        let page = chapter.to_string().parse().ok().zip(id.to_string().parse().ok());
        page.is_some_and(|(chapter, id)| self.codex.get(chapter, id).is_some())
    }
}

impl CodexBook {
    fn reading(&self) -> Reading<'_> {
        Reading { content: &self.content, codex: &self.codex, level: self.level }
    }
}
