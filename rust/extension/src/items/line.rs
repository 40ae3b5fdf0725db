//! One row of a tooltip or of the stat sheet.

use godot::prelude::*;

use crate::convert::view;
use crate::text::numbers::{compact, signed};
use crate::text::{fill, tr};

view! {
    /// A number with its translated label. An addon has its whole sentence in `text`, and no label.
    StatLine {
        id: StringName,
        label: GString,
        value: f32,
        text: GString,
        /// The roll's place in its range, from 0 to 1, or -1 for a number that is not rolled.
        roll: f32,
        /// Such as `12–18`; empty for a number that is not rolled.
        range_text: GString,
        /// After a comparison: the signed difference, or empty for none.
        change_text: GString,
        /// After a comparison: 1 better, -1 worse, 0 the same.
        verdict: i64,
        less_is_better: bool,
    }
}

#[derive(Clone, Copy)]
pub enum Unit {
    Plain,
    Seconds,
    PerSecond,
    /// A bonus, shown with its sign.
    Percent,
    /// A bonus that is no percentage, shown with its sign.
    Count,
}

impl Unit {
    pub fn text(self, value: f32) -> String {
        self.after(if matches!(self, Self::Percent | Self::Count) {
            signed(value)
        } else {
            compact(value)
        })
    }

    pub fn signed(self, value: f32) -> String {
        self.after(signed(value))
    }

    fn after(self, number: String) -> String {
        match self {
            Self::Plain | Self::Count => number,
            Self::Seconds => fill("unit.seconds", &[("value", number)]),
            Self::PerSecond => fill("unit.per_second", &[("value", number)]),
            Self::Percent => number + "%",
        }
    }
}

impl StatLine {
    /// `key` is the label's translation key, whose last part becomes the id.
    pub fn new(key: &str, value: f32, unit: Unit) -> Self {
        let id = key.rsplit('.').next().unwrap_or(key).into();
        Self {
            id,
            label: (&tr(key)).into(),
            value,
            text: (&unit.text(value)).into(),
            roll: -1.0,
            ..Self::default()
        }
    }

    /// Its label and its number.
    pub fn in_words(&self) -> String {
        format!("{} {}", self.label, self.text)
    }

    pub fn cost(self) -> Self {
        Self { less_is_better: true, ..self }
    }

    pub fn rolled(self, roll: f32, range: suns_base::content::Span) -> Self {
        if range.0 == range.1 {
            return self;
        }
        Self {
            roll,
            range_text: (&format!("{}–{}", compact(range.0), compact(range.1))).into(),
            ..self
        }
    }

    /// Marks the difference from the line with the same id among `others`.
    pub fn against(self, others: &[Self]) -> Self {
        let Some(other) = others.iter().find(|other| other.id == self.id) else {
            return self;
        };
        let change = self.value - other.value;
        if compact(change) == "0" {
            return self;
        }
        let verdict = if (change < 0.0) == self.less_is_better { 1 } else { -1 };
        Self { change_text: (&signed(change)).into(), verdict, ..self }
    }
}
