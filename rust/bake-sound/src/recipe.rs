//! A whole sound: its layers, the room that they ring in, and its place in the mix.
//!
//! Each recipe names its loudness, so the balance of the game is set here and changing a layer
//! does not upset it.

use fundsp::math::db_amp;
use fundsp::prelude32::reverb_stereo;

use crate::clip::Clip;
use crate::layer::Layer;
use crate::synth;

const ROOM_METRES: f32 = 18.0;
const ROOM_DAMPING: f32 = 0.6;
/// Bass in a reverb only muddies the mix.
const REVERB_LOW_CUT: f32 = 180.0;
const RUMBLE_CUT: f32 = 28.0;
const ECHO_FEEDBACK: f32 = 0.45;
/// After this many repeats an echo is too faint to hear.
const ECHO_REPEATS: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Short and frequent: a mono WAV, which costs nothing to start.
    Quick,
    /// Long and rare: stereo Ogg Vorbis.
    Long,
    /// Stereo Ogg Vorbis that repeats without a seam.
    Loop { seconds: f32 },
}

impl Form {
    pub fn extension(self) -> &'static str {
        if self == Self::Quick { "wav" } else { "ogg" }
    }
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub form: Form,
    /// In decibels below full scale, as measured by [`Clip::loudness`].
    pub loudness: f32,
    pub layers: Vec<Layer>,
    pub reverb_seconds: f32,
    pub echo_seconds: f32,
}

impl Recipe {
    pub fn new(form: Form, loudness: f32) -> Self {
        Self { form, loudness, layers: Vec::new(), reverb_seconds: 0.0, echo_seconds: 0.0 }
    }

    pub fn quick(loudness: f32) -> Self {
        Self::new(Form::Quick, loudness)
    }

    pub fn long(loudness: f32) -> Self {
        Self::new(Form::Long, loudness)
    }

    pub fn with(mut self, layers: impl IntoIterator<Item = Layer>) -> Self {
        self.layers.extend(layers);
        self
    }

    /// Sends `share` of every layer so far to a reverb that rings for `seconds`.
    pub fn in_room(mut self, seconds: f32, share: f32) -> Self {
        self.reverb_seconds = seconds;
        for layer in &mut self.layers {
            layer.reverb = share;
        }
        self
    }

    pub fn render(&self) -> Clip {
        let mix = self.mix().without_lows(RUMBLE_CUT);
        let cut = match self.form {
            Form::Quick | Form::Long => mix.trimmed(),
            Form::Loop { seconds } => mix.folded(seconds),
        };
        cut.levelled(db_amp(self.loudness))
    }

    fn mix(&self) -> Clip {
        /// Lets the filters settle after the last layer.
        const MARGIN: f32 = 0.1;
        let played = self.layers.iter().map(Layer::end).fold(0.0, f32::max);
        let tail = self.reverb_seconds + self.echo_seconds * ECHO_REPEATS + MARGIN;
        let [mut mix, mut to_reverb, mut to_echo] = [played + tail; 3].map(Clip::silence);
        for (seed, layer) in (0..).zip(&self.layers) {
            let samples = synth::render(layer, seed);
            mix.place(&samples, layer.start, layer.pan, 1.0);
            to_reverb.place(&samples, layer.start, layer.pan, layer.reverb);
            to_echo.place(&samples, layer.start, layer.pan, layer.echo);
        }
        if self.echo_seconds > 0.0 {
            mix.add(&to_echo.echoes(self.echo_seconds, ECHO_FEEDBACK));
        }
        if self.reverb_seconds > 0.0 {
            let room = reverb_stereo(ROOM_METRES, self.reverb_seconds, ROOM_DAMPING);
            mix.add(&to_reverb.without_lows(REVERB_LOW_CUT).through(room));
        }
        mix
    }
}

#[cfg(test)]
mod tests {
    use fundsp::math::amp_db;
    use glam::Vec2;

    use super::*;
    use crate::layer::{noise, sine};

    #[test]
    fn a_one_shot_has_its_loudness_and_starts_and_ends_in_silence() {
        let clip = Recipe::quick(-24.0).with([noise().strike(0.1)]).render();
        assert!((amp_db(clip.loudness()) + 24.0).abs() < 0.2);
        assert_eq!(clip.frames.first(), Some(&Vec2::ZERO));
        assert_eq!(clip.frames.last(), Some(&Vec2::ZERO));
    }

    #[test]
    fn a_note_held_over_the_end_of_a_loop_leaves_no_step_at_the_seam() {
        let note = sine(213.0).sustain(0.02, 0.1, 0.02).after(0.13);
        let recipe = Recipe::new(Form::Loop { seconds: 0.2 }, -20.0);
        let frames = recipe.with([note]).render().frames;
        let steps = frames.windows(2).map(|pair| pair[0].distance(pair[1]));
        let seam = frames[0].distance(frames[frames.len() - 1]);
        assert!(frames[0].length() > 0.05, "the note sounds at the seam");
        assert!(seam <= steps.fold(0.0, f32::max));
    }
}
