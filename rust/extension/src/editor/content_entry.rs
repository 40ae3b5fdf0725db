//! `ContentEntry`: the editor's handle on content that has no node of its own.

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use suns_design::{ENTRY_TABLES, Subject};

use super::{EditorState, designed};
use crate::content;

/// A talent, a perk, a player's ship, a goal or another entry of the content, for the editor.
///
/// The Inspector lists the values of its `kind`. They are not stored in the scene: an edit is
/// checked and written to the content files. F6 on a scene with one as its root starts a duel, which
/// is flown with the entry if that is a ship, a family, a talent or a perk.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ContentEntry {
    /// The name of a content file, without `.json`.
    #[export]
    #[init(val = ENTRY_TABLES[0].into())]
    table: StringName,
    /// The id of an entry in that file.
    #[export]
    kind: StringName,
    /// The level of the duel.
    #[export(range = (1.0, 1000.0, or_greater))]
    #[init(val = 15)]
    level: i64,
    /// The ids of more families, talents and perks for the duel, between commas or spaces.
    #[export]
    duel_build: GString,
    /// The folder of the content files that the Inspector edits.
    #[export(dir)]
    #[init(val = content::DEFAULT_DIR.into())]
    content_dir: GString,
    editor: EditorState,
    base: Base<Node>,
}

designed!(ContentEntry: INode, NodeNotification);

#[godot_api]
impl ContentEntry {
    /// In the editor, a property or a content file has changed, so `preview` has too.
    #[signal]
    fn preview_changed();
}

impl ContentEntry {
    fn subject(&self) -> Subject {
        let table = ENTRY_TABLES.into_iter().find(|table| self.table == *table);
        Subject::Entry { table: table.unwrap_or(ENTRY_TABLES[0]), kind: self.kind.to_string() }
    }

    fn forget_content(&self) {}
}
