//! What the designed classes share: Godot's property hooks, and the methods that the editor uses.

use godot::classes::ResourceLoader;
use godot::prelude::*;

/// Takes over when a designed node is run as a scene of its own. An export leaves it out.
const PLAY_ALONE: &str = "res://scenes/workbench/play_alone.tscn";

/// The properties that say what a node's preview is of.
pub const SUBJECT_PROPERTIES: [&str; 7] =
    ["kind", "table", "rank", "level", "seed", "duel_phase", "content_dir"];

/// Gives a class its Godot hooks and methods. In a game, the property hooks return at once.
///
/// The class has the fields `editor` and `content_dir`, the signal `preview_changed`, and the
/// methods `subject` and `forget_content`, which drops all that was made from the content as it
/// was. It may name a method that takes its notifications.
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
                if self.editor.in_editor {
                    $crate::editor::offer_choices(property, || self.folder());
                }
            }

            #[cfg(feature = "inspector")]
            fn on_get(&self, property: StringName) -> Option<Variant> {
                let name = self.editor.in_editor.then(|| property.to_string())?;
                name.contains('/').then(|| self.folder().value(&name))?
            }

            #[cfg(feature = "inspector")]
            fn on_set(&mut self, property: StringName, value: Variant) -> bool {
                self.editor.in_editor && self.take_property(&property.to_string(), &value)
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

            /// All that is known of one of the content's values; null for any other property.
            #[func]
            fn get_field(&self, property: GString) -> Option<Gd<$crate::editor::ContentField>> {
                self.folder().field(&property.to_string()).map($crate::editor::ContentField::of)
            }

            /// Writes one of the content's values to its file, or removes it if `value` is null.
            /// It returns why that was refused, or an empty string.
            #[func]
            fn edit_content(&mut self, property: GString, value: Variant) -> GString {
                let outcome = self.folder().edit(&property.to_string(), &value);
                self.after_edit(outcome)
            }

            /// The text of the entry or file that holds this property, for `restore_source`.
            #[func]
            fn get_source(&self, property: GString) -> GString {
                (&self.folder().source(&property.to_string()).unwrap_or_default()).into()
            }

            /// Undoes or redoes an edit, unless that text has been changed in another way since. It
            /// returns why that was refused, or an empty string.
            #[func]
            fn restore_source(&mut self, property: GString, from: GString, to: GString) -> GString {
                let [name, from, to] = [property, from, to].map(|text| text.to_string());
                let outcome = self.folder().restore(&name, &from, &to);
                self.after_edit(outcome)
            }

            /// Adds a copy of its `kind` to the content as `id`, with its texts under these names.
            /// It returns why that was refused, or an empty string.
            #[func]
            fn copy_entry(&mut self, id: GString, english: GString, polish: GString) -> GString {
                let [id, english, polish] = [id, english, polish].map(|text| text.to_string());
                let outcome = self.folder().copy(&id, [&english, &polish]);
                self.after_edit(outcome)
            }
        }

        impl $class {
            fn folder(&self) -> std::cell::RefMut<'_, $crate::editor::OpenFolder> {
                self.editor.open(&self.content_dir, self.subject())
            }

            /// Says whether `name` is one of the content's values.
            #[cfg(feature = "inspector")]
            fn take_property(&mut self, name: &str, value: &Variant) -> bool {
                let is_content = name.contains('/') && self.folder().holds(name);
                if is_content {
                    let refusal = self.edit_content(name.into(), value.clone());
                    if !refusal.is_empty() {
                        godot_warn!("{refusal}");
                    }
                } else if $crate::editor::SUBJECT_PROPERTIES.contains(&name) {
                    self.tell_editor(["kind", "table", "content_dir"].contains(&name));
                }
                is_content
            }

            fn after_edit(&mut self, outcome: Result<$crate::editor::Change, String>) -> GString {
                if let Ok(change) = outcome {
                    self.forget_content();
                    self.tell_editor(change == $crate::editor::Change::Shape);
                }
                $crate::convert::error_text(outcome.map(drop))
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
