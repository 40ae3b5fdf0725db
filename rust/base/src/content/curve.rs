//! Numbers that change with the level: values at anchor levels, joined by straight lines and held
//! flat outside the first and last anchor.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de::Error};

use crate::{Level, authored, message};

/// The two ends of a range, written `[worst, best]`. The best may be the smaller, as for a cost.
#[authored(Copy)]
pub struct Span(pub f32, pub f32);

impl Span {
    pub fn at(self, share: f32) -> f32 {
        self.0.blend(self.1, share)
    }

    pub fn middle(self) -> f32 {
        self.at(0.5)
    }
}

/// A value that a [`Curve`] can interpolate.
pub trait Blend: Copy {
    #[must_use]
    fn blend(self, other: Self, share: f32) -> Self;
}

impl Blend for f32 {
    fn blend(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }
}

impl Blend for Span {
    fn blend(self, other: Self, share: f32) -> Self {
        Self(self.0.blend(other.0, share), self.1.blend(other.1, share))
    }
}

/// A value that changes with the level.
#[authored]
#[serde(bound(deserialize = "T: Deserialize<'de>"))]
pub struct Curve<T = f32> {
    /// Values at levels, joined by straight lines and held flat outside the first and last.
    #[serde(deserialize_with = "anchors")]
    #[cfg_attr(
        feature = "schema",
        schemars(extend("minProperties" = 1, "propertyNames" = { "pattern": "^[1-9]" }))
    )]
    at: BTreeMap<Level, T>,
    /// From this level on, the lines are straight in ln(level).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    log_from: Option<Level>,
}

impl<T: Blend> Curve<T> {
    pub fn flat(value: T) -> Self {
        Self { at: [(1, value)].into(), log_from: None }
    }

    pub fn at(&self, level: Level) -> T {
        self.between_levels(level as f32)
    }

    /// The value at a level that need not be whole.
    pub fn between_levels(&self, level: f32) -> T {
        let whole = level as Level;
        let below = self.at.range(..=whole).next_back();
        let above = self.at.range(whole..).find(|(anchor, _)| **anchor > whole);
        match (below, above) {
            (Some((&from, &low)), Some((&to, &high))) => {
                let logarithmic = self.log_from.is_some_and(|start| from >= start);
                let (from, to) = (from as f32, to as f32);
                let share = if logarithmic {
                    libm::logf(level / from) / libm::logf(to / from)
                } else {
                    (level - from) / (to - from)
                };
                low.blend(high, share)
            }
            (Some((_, &value)), None) | (None, Some((_, &value))) => value,
            (None, None) => unreachable!("a curve is read with at least one anchor"),
        }
    }

    pub fn anchors(&self) -> impl Iterator<Item = (Level, T)> {
        self.at.iter().map(|(level, value)| (*level, *value))
    }
}

fn anchors<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    reader: D,
) -> Result<BTreeMap<Level, T>, D::Error> {
    let anchors = BTreeMap::<Level, T>::deserialize(reader)?;
    match anchors.first_key_value() {
        None => Err(D::Error::custom(message!("a curve needs at least one level"))),
        Some((0, _)) => Err(D::Error::custom(message!("levels start at 1"))),
        Some(_) => Ok(anchors),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_is_linear_then_logarithmic_then_flat() {
        let curve: Curve =
            serde_json::from_str(r#"{"at": {"1": 0, "11": 10, "1100": 30}, "log_from": 11}"#)
                .unwrap();
        assert_eq!(curve.at(6), 5.0);
        assert!((curve.at(110) - 20.0).abs() < 1e-4);
        assert_eq!(curve.at(Level::MAX), 30.0);
    }
}
