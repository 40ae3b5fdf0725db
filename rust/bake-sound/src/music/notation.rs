//! The two ways to write a part. In both, `|` ends a bar of four beats.
//!
//! A melody lists notes with their beats, and `r` is a rest: `D5:1 A5:2.5 r:0.5`.
//!
//! A pattern follows the chords and repeats to fill its section. Each character is an equal step
//! of its bar: a digit is that tone of the chord, `c` the whole chord, `b` its bass and `B` the
//! bass an octave up. `x` and `o` are a hard and a soft drum hit, `-` holds and `.` rests.

use anyhow::{Context, Result, bail, ensure};

use super::harmony::{self, Chord, Key};

pub const BEATS_IN_A_BAR: f32 = 4.0;
const SOFT_HIT: f32 = 0.45;
/// Notes between the beats are played this much more lightly.
const OFF_BEAT: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub key: Key,
    /// In beats from the start of the section.
    pub start: f32,
    pub beats: f32,
    pub strength: f32,
}

pub fn melody(text: &str, bar_count: usize) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    let mut start = 0.0;
    for bar in text.split('|') {
        let bar_end = start + BEATS_IN_A_BAR;
        for word in bar.split_whitespace() {
            let no_length = || format!("\"{word}\" has no length");
            let (name, beats) = word.split_once(':').with_context(no_length)?;
            let beats: f32 = beats.parse().with_context(no_length)?;
            if name != "r" {
                let key = harmony::key(name)?;
                notes.push(Note { key, start, beats, strength: accent(start) });
            }
            start += beats;
        }
        ensure!(start == bar_end, "\"{}\" is not four beats", bar.trim());
    }
    ensure!(
        start == bar_count as f32 * BEATS_IN_A_BAR,
        "a melody does not have its section's {bar_count} bars"
    );
    Ok(notes)
}

pub fn pattern(text: &str, chords: &[Chord]) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    let bars = text.split('|').map(str::trim).cycle();
    for (bar_index, (chord, bar)) in chords.iter().zip(bars).enumerate() {
        let step = BEATS_IN_A_BAR / bar.len() as f32;
        for (index, sign) in bar.char_indices() {
            let keys = keys_for(sign, chord)?;
            let start = bar_index as f32 * BEATS_IN_A_BAR + index as f32 * step;
            let held = bar[index + 1..].chars().take_while(|&c| c == '-').count();
            let beats = step * (1 + held) as f32;
            let strength = if sign == 'o' { SOFT_HIT } else { accent(start) };
            notes.extend(keys.into_iter().map(|key| Note { key, start, beats, strength }));
        }
    }
    Ok(notes)
}

fn keys_for(sign: char, chord: &Chord) -> Result<Vec<Key>> {
    Ok(match sign {
        '.' | '-' => vec![],
        'b' | 'x' | 'o' => vec![chord.bass],
        'B' => vec![chord.bass + 12],
        'c' => chord.keys.clone(),
        '0'..='9' => vec![chord.tone(sign as usize - '0' as usize)],
        _ => bail!("'{sign}' means nothing in a pattern"),
    })
}

fn accent(start: f32) -> f32 {
    if start.fract() == 0.0 { 1.0 } else { OFF_BEAT }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(notes: &[Note]) -> Vec<(Key, f32, f32)> {
        notes.iter().map(|n| (n.key, n.start, n.beats)).collect()
    }

    #[test]
    fn a_rest_moves_the_melody_on() {
        let notes = melody("A4:1 r:3 | r:0.5 C5:3.5", 2).unwrap();
        assert_eq!(outline(&notes), [(69, 0.0, 1.0), (72, 4.5, 3.5)]);
    }

    #[test]
    fn a_short_bar_is_named_in_the_error() {
        let error = melody("A4:4 | C5:3", 2).unwrap_err();
        assert_eq!(error.to_string(), "\"C5:3\" is not four beats");
    }

    #[test]
    fn a_pattern_repeats_over_each_chord() {
        let chords = ["Dm", "C"].map(|symbol| Chord::parse(symbol).unwrap());
        let notes = pattern("b-.0", &chords).unwrap();
        let expected = [(38, 0.0, 2.0), (57, 3.0, 1.0), (36, 4.0, 2.0), (55, 7.0, 1.0)];
        assert_eq!(outline(&notes), expected);
    }
}
