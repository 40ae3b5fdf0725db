//! A game's packs: a new one takes those that are named, and a save or a replay its own.

use std::sync::Arc;

use godot::prelude::*;
use suns_base::Faults;
use suns_game::content::PackStamp;
use suns_game::{Content, Game};

use super::Simulation;
use crate::packs::{names, strings};
use crate::text;

impl Simulation {
    /// The content for a new game. It is an error if one of `pack_ids` cannot be had.
    pub fn content_to_start(&mut self) -> Result<Arc<Content>, String> {
        let (content, faults) = self.compose(&strings(&self.pack_ids))?;
        if faults.0.is_empty() { Ok(content) } else { Err(text::faults(&faults)) }
    }

    /// The content for a stored game, with those of its packs that can be had.
    pub fn content_for<'a>(
        &mut self,
        packs: impl IntoIterator<Item = &'a PackStamp>,
    ) -> Result<Arc<Content>, String> {
        let ids: Vec<_> = packs.into_iter().map(|pack| pack.id.to_string()).collect();
        Ok(self.compose(&ids)?.0)
    }

    pub(super) fn present_packs(&mut self, game: &Game) {
        if let Some(mut library) = self.packs.clone() {
            let ids = game.content().packs.iter().map(|pack| GString::from(pack.id.as_str()));
            // A handler of `presented` may call back.
            let _released = self.base_mut();
            library.bind_mut().present(ids.collect());
        }
    }

    fn compose(&mut self, ids: &[String]) -> Result<(Arc<Content>, Faults), String> {
        let base = self.load_content()?;
        let packs = self.packs.as_mut().filter(|_| !ids.is_empty());
        let composed =
            packs.and_then(|packs| Some(packs.bind_mut().library()?.compose(&base, names(ids))));
        let (content, faults) = composed.unwrap_or((base, Vec::new()));
        Ok((content, Faults(faults)))
    }
}
