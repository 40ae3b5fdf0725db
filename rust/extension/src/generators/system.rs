//! `SystemGenerator`: the rules of layout, as a node.

use std::sync::Arc;

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use suns_design::Subject;
use suns_game::Content;
use suns_game::Game;
use suns_systems::generator::generate_route;

use crate::content::{self, LazyContent};
use crate::editor::{EditorState, designed};
use crate::host::HostNode;
use crate::layout::SystemLayout;
use crate::{convert, text};

/// Makes a system's layout from a seed, a level and a route.
///
/// A `Simulation` that names it starts from its seed, level and layout rules, and keeps it in step.
///
/// In the editor, the preview is a map of the system, and the Inspector lists the numbers that shape
/// it. They are not stored in the scene: an edit is checked and written to the content files. F6 on
/// a scene with a `SystemGenerator` as its root plays that system.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct SystemGenerator {
    /// The folder of the content files that it reads, and that the Inspector edits.
    #[export(dir)]
    #[init(val = content::DEFAULT_DIR.into())]
    content_dir: GString,
    /// A whole number from 0 to 2^64 - 1.
    #[export]
    #[init(val = "1".into())]
    pub seed: GString,
    /// The number of the system, which sets its region and its enemies.
    #[export(range = (1.0, 1000.0, or_greater))]
    #[init(val = 1)]
    pub level: i64,
    host: Option<HostNode>,
    content: LazyContent,
    editor: EditorState,
    base: Base<Node2D>,
}

designed!(SystemGenerator: INode2D, CanvasItemNotification);

#[godot_api]
impl SystemGenerator {
    /// In the editor, a property or a content file has changed, so `preview` has too.
    #[signal]
    fn preview_changed();

    /// The first route's system of this seed and level; null, with an error in the log, if either is
    /// unusable.
    #[func]
    fn generate(&mut self) -> Option<Gd<SystemLayout>> {
        self.generate_level(self.level, 0)
    }

    /// The system that this seed has at another level, at the end of the `route` that is counted
    /// from 0. Null if there are not so many routes.
    #[func]
    fn generate_level(
        &mut self,
        level: i64,
        #[opt(default = 0)] route: i64,
    ) -> Option<Gd<SystemLayout>> {
        let (content, seed) = self.content().zip(self.usable_seed())?;
        let layout =
            generate_route(&content, seed, convert::level(level), convert::wormhole(route))?;
        Some(SystemLayout::of(&content, &layout))
    }

    /// The system at the end of each route to `level`.
    #[func]
    fn generate_routes(&mut self, level: i64) -> Array<Gd<SystemLayout>> {
        (0..).map_while(|route| self.generate_level(level, route)).collect()
    }

    /// The systems that a jump from `level` can lead to: those of the next level, or those where
    /// the convoy goes. In a game they have what its packs and stories add, and there are none
    /// until the wormhole is open.
    #[func]
    fn preview_routes(&mut self, by_convoy: bool) -> Array<Gd<SystemLayout>> {
        if let Some(host) = self.host.as_ref().filter(|host| host.is_instance_valid()) {
            let host = host.dyn_bind();
            return (0..)
                .map_while(|route| host.destination(convert::route(by_convoy, route)))
                .collect();
        }
        let level = convert::level(self.level);
        let destination = if by_convoy {
            self.content().and_then(|content| content.campaign.convoy_destination(level))
        } else {
            Some(level + 1)
        };
        destination.map(|level| self.generate_routes(level.into())).unwrap_or_default()
    }
}

impl SystemGenerator {
    /// Keeps in step with the game of `host`, which has entered a system.
    pub fn follow(&mut self, host: HostNode, game: &Game) {
        self.seed = (&game.state().seed.to_string()).into();
        (self.level, self.host) = (game.level().into(), Some(host));
    }

    fn usable_seed(&self) -> Option<u64> {
        text::parse_seed(&self.seed).map_err(|error| godot_error!("{error}")).ok()
    }

    pub fn content(&mut self) -> Option<Arc<Content>> {
        self.content.get(&self.content_dir)
    }

    fn subject(&self) -> Subject {
        Subject::System { seed: self.seed.to_string(), level: convert::level(self.level) }
    }

    fn forget_content(&mut self) {
        self.content = LazyContent::default();
    }
}
