//! Which inputs do which action. Two actions may share an input, and then both happen: that is a
//! conflict to show, not a fault, or a player could never swap two keys.

use enum_map::EnumMap;
use serde::Serialize;
use serde_json::Value;
use strum::IntoEnumIterator;

use super::{Action, Device, Input, Problem, Rejection, Slot};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Bindings(EnumMap<Action, EnumMap<Slot, Option<Input>>>);

impl Default for Bindings {
    fn default() -> Self {
        Self(EnumMap::from_fn(|action: Action| EnumMap::from_fn(|slot| action.default_input(slot))))
    }
}

impl Bindings {
    pub fn get(&self, action: Action, slot: Slot) -> Option<Input> {
        self.0[action][slot]
    }

    pub fn inputs(&self, action: Action) -> impl Iterator<Item = Input> {
        self.0[action].values().flatten().copied()
    }

    /// `None` clears the slot. An input that the action has in its other slot moves to this one.
    pub fn set(&mut self, action: Action, slot: Slot, input: Option<Input>) -> Result<(), Problem> {
        Self::check(action, slot, input)?;
        let slots = &mut self.0[action];
        slots.values_mut().filter(|held| **held == input).for_each(|held| *held = None);
        slots[slot] = input;
        Ok(())
    }

    /// The other actions that the input in this slot does too.
    pub fn conflicts(&self, action: Action, slot: Slot) -> impl Iterator<Item = Action> {
        let input = self.get(action, slot);
        Action::iter().filter(move |&other| {
            other != action && self.inputs(other).any(|held| Some(held) == input)
        })
    }

    /// Takes what it can of the file's `bindings`, and lists the rest.
    ///
    /// The game writes every binding, chosen or not. So an `is_old` file whose pad is all as it
    /// then came gets today's layout, and one with any change keeps its whole layout.
    pub(super) fn merge(&mut self, stored: &Value, is_old: bool) -> Vec<Rejection> {
        let Some(actions) = stored.as_object() else {
            return vec![Rejection::new("bindings", Problem::wrong(stored, "an object"))];
        };
        let unknown_to_it = |action: &Action| !actions.contains_key(<&str>::from(action));
        let is_old = is_old && unknown_to_it(&Action::Manoeuvre);
        if is_old {
            self.lay_out_pad(Action::former_pad_input);
        }
        let mut rejections = Vec::new();
        for (name, slots) in actions {
            let place = format!("bindings.{name}");
            match (name.parse(), slots.as_object()) {
                (Err(_), _) => rejections.push(Rejection::new(place, Problem::UnknownName)),
                (_, None) => {
                    rejections.push(Rejection::new(place, Problem::wrong(slots, "an object")))
                }
                (Ok(action), Some(slots)) => {
                    rejections.extend(slots.iter().filter_map(|(slot, input)| {
                        let problem = self.merge_slot(action, slot, input).err()?;
                        Some(Rejection::new(format!("{place}.{slot}"), problem))
                    }))
                }
            }
        }
        let is_as_it_came =
            |action: Action| self.get(action, Slot::Pad) == action.former_pad_input();
        if is_old && Action::iter().all(is_as_it_came) {
            self.lay_out_pad(|action| action.default_input(Slot::Pad));
        }
        // All are cleared first, so that the earlier of two may take the later one's default.
        let added = Action::iter().filter(|action| action.is_late_addition()).filter(unknown_to_it);
        added.clone().for_each(|action| self.0[action].clear());
        added.for_each(|action| self.fit_in(action));
        rejections
    }

    fn lay_out_pad(&mut self, input_of: fn(Action) -> Option<Input>) {
        self.0.iter_mut().for_each(|(action, slots)| slots[Slot::Pad] = input_of(action));
    }

    fn is_free(&self, input: Input) -> bool {
        Action::iter().all(|action| self.inputs(action).all(|held| held != input))
    }

    /// Gives an action its defaults, or a spare for one that the player had put to another use.
    fn fit_in(&mut self, action: Action) {
        for slot in Slot::iter() {
            let mut inputs =
                action.default_input(slot).into_iter().chain(action.spare_inputs(slot));
            self.0[action][slot] = inputs.find(|input| self.is_free(*input));
        }
    }

    fn merge_slot(&mut self, action: Action, slot: &str, stored: &Value) -> Result<(), Problem> {
        let slot = slot.parse().map_err(|_| Problem::UnknownName)?;
        let unknown = || Problem::UnknownInput { found: Problem::quote(stored) };
        let input = match stored {
            Value::Null => None,
            Value::String(name) if name.is_empty() => None,
            Value::String(name) => Some(Input::named(name).ok_or_else(unknown)?),
            // A digit key is easily written without its quotes.
            other => Some(Input::named(&other.to_string()).ok_or_else(unknown)?),
        };
        self.set(action, slot, input)
    }

    fn check(action: Action, slot: Slot, input: Option<Input>) -> Result<(), Problem> {
        if input == action.default_input(slot) {
            return Ok(());
        }
        if action.is_fixed(slot) || input.is_some_and(is_reserved) {
            return Err(Problem::Reserved);
        }
        match input {
            Some(input) if (input.device() == Device::Pad) != (slot == Slot::Pad) => {
                Err(Problem::WrongDevice { found: input })
            }
            _ => Ok(()),
        }
    }
}

fn is_reserved(input: Input) -> bool {
    Action::iter().any(|action| {
        Slot::iter().any(|slot| action.is_fixed(slot) && action.default_input(slot) == Some(input))
    })
}
