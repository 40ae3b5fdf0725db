//! Note names and chord symbols, as MIDI key numbers.
//!
//! Every chord is voiced within the same octave, so that its voices move by small steps from one
//! chord to the next.

use anyhow::{Context, Result, bail};

pub type Key = i32;

const OCTAVE: Key = 12;
/// G3 and A1.
const LOWEST_CHORD_KEY: Key = 55;
const LOWEST_BASS_KEY: Key = 33;

/// Reads a note such as `C4`, `F#5` or `Bb2`.
pub fn key(note: &str) -> Result<Key> {
    let (class, octave) = pitch_class(note)?;
    let octave: Key = octave.parse().with_context(|| format!("\"{note}\" has no octave"))?;
    Ok(class + (octave + 1) * OCTAVE)
}

/// Returns the semitones above C of the note that `text` starts with, and the rest of `text`.
fn pitch_class(text: &str) -> Result<(Key, &str)> {
    const NATURALS: [(char, Key); 7] =
        [('C', 0), ('D', 2), ('E', 4), ('F', 5), ('G', 7), ('A', 9), ('B', 11)];
    let (class, rest) = NATURALS
        .iter()
        .find_map(|&(letter, class)| Some((class, text.strip_prefix(letter)?)))
        .with_context(|| format!("\"{text}\" does not start with a note"))?;
    Ok(match rest.split_at_checked(1) {
        Some(("#", rest)) => (class + 1, rest),
        Some(("b", rest)) => (class - 1, rest),
        _ => (class, rest),
    })
}

#[derive(Debug, PartialEq)]
pub struct Chord {
    pub bass: Key,
    /// From the lowest up.
    pub keys: Vec<Key>,
}

impl Chord {
    /// Reads a symbol such as `Dm`, `Bbmaj7`, `Asus` or `G/F`.
    pub fn parse(symbol: &str) -> Result<Self> {
        let (upper, bass) = symbol.split_once('/').unwrap_or((symbol, symbol));
        let (root, quality) = pitch_class(upper)?;
        let intervals: &[Key] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "sus" => &[0, 5, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            _ => bail!("\"{symbol}\" is not a known kind of chord"),
        };
        let voiced = |interval: &Key| lift(root + interval, LOWEST_CHORD_KEY);
        let mut keys: Vec<Key> = intervals.iter().map(voiced).collect();
        keys.sort_unstable();
        let bass = lift(pitch_class(bass)?.0, LOWEST_BASS_KEY);
        Ok(Self { bass, keys })
    }

    /// Counts up through the chord, and on into the octaves above it.
    pub fn tone(&self, index: usize) -> Key {
        let count = self.keys.len();
        self.keys[index % count] + (index / count) as Key * OCTAVE
    }
}

/// The first key of the pitch `class` at or above `lowest`.
fn lift(class: Key, lowest: Key) -> Key {
    lowest + (class - lowest).rem_euclid(OCTAVE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_midi_numbers() {
        let keys = ["A4", "C#5", "Bb1"].map(|note| key(note).unwrap());
        assert_eq!(keys, [69, 73, 34]);
    }

    #[test]
    fn a_slash_chord_keeps_its_voicing_over_another_bass() {
        let chord = Chord::parse("G/F").unwrap();
        assert_eq!((chord.bass, chord.tone(4)), (41, 71));
        assert_eq!(chord.keys, [55, 59, 62]);
    }

    #[test]
    fn an_unknown_chord_is_refused() {
        let error = Chord::parse("Dx").unwrap_err();
        assert_eq!(error.to_string(), "\"Dx\" is not a known kind of chord");
    }
}
