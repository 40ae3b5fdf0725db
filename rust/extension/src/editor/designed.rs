//! What the four designed classes share: Godot's property hooks, and the methods that previews use.

use godot::prelude::*;
use suns_design::Subject;

use super::Desk;

pub trait Designed {
    fn desk(&self) -> &Desk;
    fn content_dir(&self) -> &GString;
    fn subject(&self) -> Subject;
    /// Drops all that was made from the content as it was.
    fn forget_content(&mut self);
}

/// Gives a [`Designed`] class its Godot hooks and methods. The class declares the signal
/// `preview_changed`, and may name a method that takes its notifications.
macro_rules! designed {
    ($class:ident: $interface:ident, $notification:ident $(, $notified:ident)?) => {
        use $crate::editor::hooks;

        #[godot_api]
        impl $interface for $class {
            // A designer's `_ready` or `_process` would replace ours; notifications still arrive.
            fn on_notification(&mut self, what: $notification) {
                if what == $notification::READY && !self.desk().in_editor {
                    hooks::play_if_alone(self.to_gd().upcast());
                }
                if what == $notification::EXTENSION_RELOADED {
                    hooks::announce(&self.signals().preview_changed().to_untyped(), true);
                }
                $(self.$notified(what);)?
            }

            #[cfg(feature = "inspector")]
            fn on_get_property_list(&mut self) -> Vec<godot::register::info::PropertyInfo> {
                hooks::list(self)
            }

            #[cfg(feature = "inspector")]
            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                hooks::validate(self, property);
            }

            #[cfg(feature = "inspector")]
            fn on_get(&self, property: StringName) -> Option<Variant> {
                hooks::get(self, &property)
            }

            #[cfg(feature = "inspector")]
            fn on_set(&mut self, property: StringName, value: Variant) -> bool {
                self.desk().in_editor && {
                    let changed = self.signals().preview_changed().to_untyped();
                    hooks::set(self, &changed, &property.to_string(), &value)
                }
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                hooks::warnings(self)
            }
        }

        #[godot_api(secondary)]
        impl $class {
            /// What its numbers come to, as the editor and the workbench show it. It reads the
            /// files of a checkout, and is not for an exported game.
            #[func]
            fn preview(&self) -> Gd<$crate::editor::Preview> {
                hooks::preview(self)
            }

            /// Takes up content files that have changed since the last call or preview, and says
            /// whether there were any. The editor calls it twice a second.
            #[func]
            fn refresh_content(&mut self) -> bool {
                let changed = self.signals().preview_changed().to_untyped();
                hooks::refresh(self, &changed)
            }

            /// What one of the content's values in the Inspector means; empty for any other
            /// property.
            #[func]
            fn describe_property(&self, property: GString) -> GString {
                hooks::help(self, &property.to_string())
            }

            /// Why the last edit of this property was refused. The Inspector asks for it by this
            /// name, and marks the property.
            #[func]
            fn _get_property_warning(&self, property: StringName) -> GString {
                hooks::refusal(self, &property.to_string())
            }
        }
    };
}
pub(crate) use designed;
