//! One of the content's values, as a view for the Inspector's rows.

use godot::prelude::*;
use suns_design::{Field, Form};

use super::properties;
use crate::convert::view;

view! {
    /// One value of a content file, or one object of it that parts can be added to.
    ContentField {
        /// A float, an int, a bool or a String.
        value: Variant,
        /// What it means, in English.
        help: GString,
        /// The names that it may be set to, if they are known.
        choices: PackedStringArray,
        /// What each of the `choices` means, or an empty string.
        choice_helps: PackedStringArray,
        /// It stands for a whole object. Setting it to a choice adds that part.
        adds_parts: bool,
        /// The file could do without it.
        is_removable: bool,
    }
}

impl ContentField {
    pub fn of(field: &Field) -> Gd<Self> {
        Gd::from_object(Self {
            value: properties::variant(&field.value),
            help: (&field.help).into(),
            choices: field.choices.iter().map(|choice| GString::from(&choice.name)).collect(),
            choice_helps: field.choices.iter().map(|choice| GString::from(&choice.help)).collect(),
            adds_parts: field.form == Form::Parts,
            is_removable: field.is_removable,
        })
    }
}
