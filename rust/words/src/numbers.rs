//! Numbers as the player reads them: three figures, a suffix for thousands, and the language's own
//! decimal mark.

use crate::Words;

/// Four figures stay whole, as `1250` is no longer than `1.25k`.
pub(crate) const SHORTENED_FROM: f64 = 9999.5;

impl Words {
    /// 12500 reads as `12.5k`, and 0.25 as `0.25`.
    pub fn compact(&self, value: impl Into<f64>) -> String {
        let value: f64 = value.into();
        if !value.is_finite() {
            return "–".to_owned();
        }
        let suffixes = self.tr("number.suffixes");
        let mut suffixes = suffixes.split(',');
        let (mut size, mut suffix) = (value.abs(), "");
        let mut limit = SHORTENED_FROM;
        while let Some(next) = suffixes.next().filter(|_| size >= limit) {
            (size, suffix, limit) = (size / 1000.0, next, 999.5);
        }
        let decimals = usize::from(size < 100.0)
            + usize::from(size < 1.0 || (size < 10.0 && !suffix.is_empty()));
        let digits = format!("{size:.decimals$}");
        let digits =
            if decimals > 0 { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits };
        let sign = if value < 0.0 && digits != "0" { "−" } else { "" };
        format!("{sign}{}{suffix}", digits.replace('.', &self.tr("number.decimal_mark")))
    }

    pub fn signed(&self, value: impl Into<f64>) -> String {
        let text = self.compact(value);
        if text.starts_with('−') { text } else { format!("+{text}") }
    }

    /// A share, such as 0.25, as `25%`.
    pub fn percent(&self, share: f32) -> String {
        format!("{}%", self.compact(share * 100.0))
    }
}
