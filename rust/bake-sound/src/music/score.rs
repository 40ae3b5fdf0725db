//! A piece as a run of sections, each a line of chords with parts played over it.
//!
//! Arranging a score turns every note into its instrument's layers, which makes it a recipe like
//! any other sound.

use anyhow::{Context, Result};
use fundsp::math::midi_hz;

use super::harmony::Chord;
use super::notation::{self, BEATS_IN_A_BAR, Note};
use crate::layer::Layer;
use crate::recipe::{Form, Recipe};

/// A dotted eighth, which falls between the notes of a running line.
const ECHO_BEATS: f32 = 0.75;

/// The layers of one note, from its pitch in hertz and its length in seconds.
pub type Instrument = fn(f32, f32) -> Vec<Layer>;

pub struct Score {
    pub beats_a_minute: f32,
    pub loudness: f32,
    pub reverb_seconds: f32,
    pub sections: &'static [Section],
}

pub struct Section {
    /// One chord symbol for each bar.
    pub chords: &'static str,
    pub parts: &'static [Part],
}

/// An instrument, its level and what it plays, in the forms that `notation` describes.
pub enum Part {
    Melody(Instrument, f32, &'static str),
    Pattern(Instrument, f32, &'static str),
}

impl Score {
    pub fn arrange(&self) -> Result<Recipe> {
        let beat = 60.0 / self.beats_a_minute;
        let mut layers = Vec::new();
        let mut seconds = 0.0;
        for section in self.sections {
            let (played, beats) = section
                .play(beat)
                .with_context(|| format!("in the section \"{}\"", section.chords))?;
            layers.extend(played.into_iter().map(|layer| layer.after(seconds)));
            seconds += beats * beat;
        }
        Ok(Recipe {
            form: Form::Loop { seconds },
            loudness: self.loudness,
            layers,
            reverb_seconds: self.reverb_seconds,
            echo_seconds: beat * ECHO_BEATS,
        })
    }
}

impl Section {
    /// Returns the section's layers and its length in beats. `beat` is in seconds.
    fn play(&self, beat: f32) -> Result<(Vec<Layer>, f32)> {
        let chords = self.chords.split_whitespace().map(Chord::parse);
        let chords = chords.collect::<Result<Vec<_>>>()?;
        let mut layers = Vec::new();
        for part in self.parts {
            let (instrument, level, notes) = match *part {
                Part::Melody(on, level, text) => (on, level, notation::melody(text, chords.len())?),
                Part::Pattern(on, level, text) => (on, level, notation::pattern(text, &chords)?),
            };
            for Note { key, start, beats, strength } in notes {
                let place = |layer: Layer| layer.after(start * beat).gain(level * strength);
                let sound = instrument(midi_hz(key as f32), beats * beat);
                layers.extend(sound.into_iter().map(place));
            }
        }
        Ok((layers, chords.len() as f32 * BEATS_IN_A_BAR))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layer::sine;

    #[test]
    fn sections_follow_each_other_at_the_tempo() {
        const BAR: Section = Section {
            chords: "Am",
            parts: &[Part::Melody(|hz, _| vec![sine(hz)], 0.5, "r:1 A4:3")],
        };
        let score = Score {
            beats_a_minute: 120.0,
            loudness: -20.0,
            reverb_seconds: 0.0,
            sections: &[BAR, BAR],
        };
        let recipe = score.arrange().unwrap();
        let notes = recipe.layers.iter().map(|l| (l.start, l.pitch.from, l.gain));
        assert_eq!(Vec::from_iter(notes), [(0.5, 440.0, 0.5), (2.5, 440.0, 0.5)]);
        assert_eq!(recipe.form, Form::Loop { seconds: 4.0 });
    }
}
