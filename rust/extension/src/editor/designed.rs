//! What the four designed classes share: Godot's property hooks, and the methods that previews use.

use godot::classes::ResourceLoader;
use godot::prelude::*;

/// Takes over when a designed node is run as a scene of its own. An export leaves it out.
const PLAY_ALONE: &str = "res://scenes/workbench/play_alone.tscn";

/// Gives a class its Godot hooks and methods. In a game, the property hooks return at once.
///
/// The class has the fields `editor`, `content` and `content_dir`, the signal `preview_changed`,
/// and the methods `subject` and `forget_content`, which drops all that was made from the content
/// as it was. It may name a method that takes its notifications.
macro_rules! designed {
    ($class:ident: $interface:ident, $notification:ident $(, $notified:ident)?) => {
        #[godot_api]
        impl $interface for $class {
            // A designer's `_ready` or `_process` would replace ours; notifications still arrive.
            fn on_notification(&mut self, what: $notification) {
                if what == $notification::READY && !self.editor.in_editor {
                    $crate::editor::play_if_alone(self.to_gd().upcast());
                }
                if what == $notification::EXTENSION_RELOADED {
                    self.tell_editor(true);
                }
                $(self.$notified(what);)?
            }

            #[cfg(feature = "inspector")]
            fn on_get_property_list(&mut self) -> Vec<godot::register::info::PropertyInfo> {
                if self.editor.in_editor { self.folder().properties() } else { Vec::new() }
            }

            #[cfg(feature = "inspector")]
            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                let is_kind = self.editor.in_editor && property.property_name == "kind";
                if is_kind && let Some(kinds) = self.folder().kinds() {
                    property.hint_info = kinds;
                }
            }

            #[cfg(feature = "inspector")]
            fn on_get(&self, property: StringName) -> Option<Variant> {
                let name = self.editor.in_editor.then(|| property.to_string())?;
                name.contains('/').then(|| self.folder().value(&name))?
            }

            #[cfg(feature = "inspector")]
            fn on_set(&mut self, property: StringName, value: Variant) -> bool {
                self.editor.in_editor && self.edit(&property.to_string(), &value)
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                self.folder().warnings().iter().map(GString::from).collect()
            }
        }

        #[godot_api(secondary)]
        impl $class {
            /// What its numbers come to, as the editor and the workbench show it. It reads the
            /// files of a checkout, and is not for an exported game.
            #[func]
            fn preview(&self) -> Gd<$crate::editor::Preview> {
                self.folder().preview()
            }

            /// Takes up content files that have changed since the last call or preview, and says
            /// whether there were any. The editor calls it twice a second.
            #[func]
            fn refresh_content(&mut self) -> bool {
                let changed = self.folder().refresh();
                if changed {
                    self.forget_content();
                    self.tell_editor(true);
                }
                changed
            }

            /// What one of the content's values in the Inspector means; empty for any other
            /// property.
            #[func]
            fn describe_property(&self, property: GString) -> GString {
                self.folder().field(&property.to_string()).map_or("", |field| &field.help).into()
            }

            /// Why the last edit of this property was refused. The Inspector asks for it by this
            /// name, and marks the property.
            #[func]
            fn _get_property_warning(&self, property: StringName) -> GString {
                let name = Some(property.to_string()).filter(|name| name.contains('/'));
                name.and_then(|name| self.folder().refusal(&name)).unwrap_or_default()
            }
        }

        impl $class {
            pub fn content(&mut self) -> Option<std::sync::Arc<suns_game::Content>> {
                self.content.get(&self.content_dir)
            }

            fn folder(&self) -> std::cell::RefMut<'_, $crate::editor::OpenFolder> {
                self.editor.open(&self.content_dir, self.subject())
            }

            #[cfg(feature = "inspector")]
            fn edit(&mut self, name: &str, value: &Variant) -> bool {
                let edited = name.contains('/') && self.folder().set(name, value);
                if edited {
                    self.forget_content();
                }
                if edited || ["kind", "rank", "level", "seed", "content_dir"].contains(&name) {
                    self.tell_editor(["kind", "content_dir"].contains(&name));
                }
                edited
            }

            /// It is deferred, since `on_set` comes before an ordinary property is set. Listing the
            /// properties anew would end a slider's drag, so that is done only if need be.
            fn tell_editor(&mut self, new_properties: bool) {
                let changed = self.signals().preview_changed().to_untyped().name();
                let mut node = self.to_gd();
                if new_properties {
                    node.call_deferred("notify_property_list_changed", &[]);
                }
                node.call_deferred("update_configuration_warnings", &[]);
                node.call_deferred("emit_signal", vslice![changed]);
            }
        }
    };
}
pub(crate) use designed;

/// F6 on a scene whose root is the bare node would show a still picture, or nothing.
pub fn play_if_alone(mut base: Gd<Node>) {
    let is_scene = base.get_tree().get_current_scene().is_some_and(|scene| scene == base);
    if is_scene && base.get_script().is_none() && ResourceLoader::singleton().exists(PLAY_ALONE) {
        let player = load::<PackedScene>(PLAY_ALONE).instantiate();
        base.call_deferred("add_child", vslice![player]);
    }
}
