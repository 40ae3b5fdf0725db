//! The bindings of `GameSettings`. An input goes by its name in the file, and "" stands for none.

use godot::classes::{InputEvent, InputMap};
use godot::prelude::*;
use strum::IntoEnumIterator;
use suns_storage::settings::{Action, Bindings, Input, Slot};

use super::{GameSettings, events};

/// How far a trigger or stick goes before it counts as a press. Thrust and aim read the raw tilt.
const PRESS_TILT: f32 = 0.35;

#[godot_api(secondary)]
impl GameSettings {
    /// The actions that can be bound.
    #[func]
    fn get_actions() -> Array<StringName> {
        Action::iter().map(name_of).collect()
    }

    /// The names of the inputs that they can be bound to.
    #[func]
    fn get_inputs() -> Array<StringName> {
        Input::all().map(|input| StringName::from(input.name())).collect()
    }

    /// The name of the key, button or way of an axis in `event`; "" if it cannot be bound.
    #[func]
    fn input_of(event: Gd<InputEvent>) -> StringName {
        events::input_of(event).map(Input::name).unwrap_or_default().into()
    }

    /// An event that matches `input` on any device, or null.
    #[func]
    fn event_of(input: StringName) -> Option<Gd<InputEvent>> {
        events::event_of(Input::named(&input.to_string())?)
    }

    #[func]
    fn is_binding_fixed(action: StringName, slot: StringName) -> bool {
        place(&action, &slot).is_some_and(|(action, slot)| action.is_fixed(slot))
    }

    #[func]
    fn get_binding(&self, action: StringName, slot: StringName) -> StringName {
        let input = place(&action, &slot).and_then(|(action, slot)| self.bound().get(action, slot));
        input.map(Input::name).unwrap_or_default().into()
    }

    #[func]
    fn set_binding(&mut self, action: StringName, slot: StringName, input: StringName) -> bool {
        let known = Input::named(&input.to_string());
        (known.is_some() || input.is_empty())
            && place(&action, &slot).is_some_and(|(action, slot)| {
                self.settings.bindings.set(action, slot, known).is_ok()
            })
    }

    /// The other actions that the input in this slot does too.
    #[func]
    fn get_conflicts(&self, action: StringName, slot: StringName) -> Array<StringName> {
        let others =
            place(&action, &slot).map(|(action, slot)| self.bound().conflicts(action, slot));
        others.into_iter().flatten().map(name_of).collect()
    }

    #[func]
    fn has_default_bindings(&self) -> bool {
        *self.bound() == Bindings::default()
    }

    /// Whether `read` found a file from before the manoeuvre. Ask before `migrate`.
    #[func]
    fn predates_manoeuvre(&self) -> bool {
        self.settings.predates_manoeuvre()
    }

    #[func]
    fn is_binding_default(&self, action: StringName, slot: StringName) -> bool {
        place(&action, &slot).is_some_and(|(action, slot)| {
            self.bound().get(action, slot) == action.default_input(slot)
        })
    }

    #[func]
    fn reset_bindings(&mut self) {
        self.settings.bindings = Bindings::default();
    }

    /// Puts the actions and their bindings in the `InputMap`.
    #[func]
    fn apply_bindings(&self) {
        let mut map = InputMap::singleton();
        for action in Action::iter() {
            let name = name_of(action);
            if !map.has_action(&name) {
                map.add_action_ex(&name).deadzone(PRESS_TILT).done();
            }
            map.action_erase_events(&name);
            for event in self.bound().inputs(action).filter_map(events::event_of) {
                map.action_add_event(&name, &event);
            }
        }
    }
}

impl GameSettings {
    fn bound(&self) -> &Bindings {
        &self.settings.bindings
    }
}

fn place(action: &StringName, slot: &StringName) -> Option<(Action, Slot)> {
    Some((action.to_string().parse().ok()?, slot.to_string().parse().ok()?))
}

fn name_of(action: Action) -> StringName {
    <&str>::from(action).into()
}
