//! `SystemGenerator`: the rules of layout, as a node.

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use suns_design::Subject;
use suns_systems::generator::generate;

use crate::content::{self, LazyContent};
use crate::editor::{EditorState, designed};
use crate::layout::SystemLayout;
use crate::{convert, text};

/// Makes a system's layout from a seed and a level.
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

    /// The system of this seed and level; null, with an error in the log, if either is unusable.
    #[func]
    fn generate(&mut self) -> Option<Gd<SystemLayout>> {
        self.generate_level(self.level)
    }

    /// The system that this seed has at another level.
    #[func]
    fn generate_level(&mut self, level: i64) -> Option<Gd<SystemLayout>> {
        let content = self.content()?;
        let seed = text::parse_seed(&self.seed).map_err(|error| godot_error!("{error}")).ok()?;
        Some(SystemLayout::of(&content, &generate(&content, seed, convert::level(level))))
    }
}

impl SystemGenerator {
    fn subject(&self) -> Subject {
        Subject::System { seed: self.seed.to_string(), level: convert::level(self.level) }
    }

    fn forget_content(&mut self) {
        self.content = LazyContent::default();
    }
}
