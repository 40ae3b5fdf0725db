//! The hash under every checksum. It is part of the file format, so it never changes. It takes a
//! word at a time, since it runs in every tick, and guards against accidents, not forgery.

use std::collections::BTreeMap;

use glam::Vec2;
use serde_json::Value;
use suns_game::Content;

/// 2^64 divided by the golden ratio: odd, so that multiplying by it loses nothing.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

pub(crate) struct Digest(u64);

impl Digest {
    pub fn new() -> Self {
        Self(SPREAD)
    }

    pub fn word(&mut self, word: impl Into<u64>) -> &mut Self {
        self.0 = (self.0.rotate_left(29) ^ word.into()).wrapping_mul(SPREAD);
        self
    }

    pub fn count(&mut self, count: usize) -> &mut Self {
        self.word(count as u64)
    }

    pub fn number(&mut self, number: f32) -> &mut Self {
        self.word(bits(number))
    }

    pub fn point(&mut self, point: Vec2) -> &mut Self {
        self.word(bits(point.x) << 32 | bits(point.y))
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        text.bytes().fold(self.count(text.len()), Self::word)
    }

    pub fn finish(&self) -> u32 {
        ((self.0 ^ self.0 >> 32).wrapping_mul(SPREAD) >> 32) as u32
    }
}

/// The sign of a zero and the bits of a NaN may differ between builds that agree on all else.
fn bits(number: f32) -> u64 {
    if number.is_nan() { u64::MAX } else { (number + 0.0).to_bits().into() }
}

/// A hash for each content file, by its name. It is taken from what was read, so spacing, line
/// endings, encoding and the order of keys make no difference.
pub(super) fn content_hashes(content: &Content) -> BTreeMap<String, u32> {
    let Ok(Value::Object(files)) = serde_json::to_value(content) else {
        unreachable!("content is a struct of what was read from JSON");
    };
    let hash = |(name, mut file): (String, Value)| {
        file.sort_all_objects();
        (format!("{name}.json"), Digest::new().text(&file.to_string()).finish())
    };
    files.into_iter().map(hash).collect()
}
