//! `SettingsFallback`: a part of the settings file that fell back to its default.

use godot::prelude::*;
use suns_storage::settings::{Problem, Rejection};

use crate::convert::view;

view! {
    /// A part of the settings file that fell back to its default.
    SettingsFallback {
        /// folder, unreadable, malformed, newer, unknown_name, out_of_range, wrong_value,
        /// unknown_input, wrong_device or reserved.
        kind: StringName,
        /// A key path, or "" for the file as a whole.
        place: GString,
        /// The value that was refused, if there is one.
        found: GString,
        /// The technical cause, translated.
        cause: GString,
        /// The ends of the range of a number that is outside it.
        least: GString,
        most: GString,
    }
}

impl SettingsFallback {
    pub fn of(Rejection { place, problem }: &Rejection) -> Self {
        let text = |value: &dyn ToString| GString::from(&value.to_string());
        let view = Self {
            kind: <&str>::from(problem).into(),
            place: text(place),
            cause: (&crate::text::message(&problem.into())).into(),
            ..Self::default()
        };
        match problem {
            Problem::OutOfRange { least, most, found } => {
                Self { least: text(least), most: text(most), found: text(found), ..view }
            }
            Problem::WrongValue { found, .. } | Problem::UnknownInput { found } => {
                Self { found: text(found), ..view }
            }
            Problem::WrongDevice { found } => Self { found: text(found), ..view },
            _ => view,
        }
    }
}
