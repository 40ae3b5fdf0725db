//! Plays the cues through Web Audio: each is panned, given a little of a hall's echo, and limited.

mod cues;
mod synth;

use strum::{EnumCount, IntoEnumIterator};
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, GainNode};

pub use self::cues::Cue;

/// A cue is not played again within so many seconds, so a cascade cannot pile up voices.
const LEAST_GAP: f64 = 0.04;
const ECHO: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Note {
    pub cue: Cue,
    /// From -1 on the left to 1 on the right.
    pub pan: f64,
    pub semitones: f64,
}

impl From<Cue> for Note {
    fn from(cue: Cue) -> Self {
        Self { cue, pan: 0.0, semitones: 0.0 }
    }
}

pub struct Sound {
    context: AudioContext,
    volume: GainNode,
    buffers: [Option<AudioBuffer>; Cue::COUNT],
    last_played: [f64; Cue::COUNT],
}

impl Sound {
    /// A browser allows this only after a gesture.
    pub fn open() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let (volume, limiter) = (context.create_gain()?, context.create_dynamics_compressor()?);
        volume
            .connect_with_audio_node(&limiter)?
            .connect_with_audio_node(&context.destination())?;

        let (hall, echo) = (context.create_convolver()?, context.create_gain()?);
        let rate = context.sample_rate();
        let sides = [synth::echo(rate, 1), synth::echo(rate, 2)];
        hall.set_buffer(Some(&buffer(&context, &sides, rate)?));
        echo.gain().set_value(ECHO);
        volume.connect_with_audio_node(&hall)?.connect_with_audio_node(&echo)?;
        echo.connect_with_audio_node(&limiter)?;
        Ok(Self { context, volume, buffers: Default::default(), last_played: [f64::MIN; _] })
    }

    /// A phone suspends sound when it rings or sleeps, and it takes a gesture to bring it back.
    pub fn resume(&self) {
        if self.context.state() != AudioContextState::Running {
            drop(self.context.resume());
        }
    }

    /// Makes one more cue ahead of its first use.
    pub fn prepare(&mut self) -> Result<(), JsValue> {
        let missing = Cue::iter().find(|cue| self.buffers[*cue as usize].is_none());
        missing.map_or(Ok(()), |cue| self.buffer_of(cue).map(drop))
    }

    /// `now` is in seconds, and `volume` from 0 to 1.
    pub fn play(&mut self, note: Note, now: f64, volume: f32) -> Result<(), JsValue> {
        let last = &mut self.last_played[note.cue as usize];
        if now - *last < LEAST_GAP && note.cue != Cue::Click {
            return Ok(());
        }
        *last = now;
        // The square makes the slider's steps sound even.
        self.volume.gain().set_value(volume * volume);
        let (voice, panner) =
            (self.context.create_buffer_source()?, self.context.create_stereo_panner()?);
        voice.set_buffer(Some(&self.buffer_of(note.cue)?));
        voice.playback_rate().set_value((note.semitones / 12.0).exp2() as f32);
        panner.pan().set_value(note.pan as f32);
        voice.connect_with_audio_node(&panner)?.connect_with_audio_node(&self.volume)?;
        voice.start()
    }

    fn buffer_of(&mut self, cue: Cue) -> Result<AudioBuffer, JsValue> {
        let place = &mut self.buffers[cue as usize];
        match place {
            Some(buffer) => Ok(buffer.clone()),
            None => Ok(place.insert(buffer(&self.context, &[cue.samples()], synth::RATE)?).clone()),
        }
    }
}

fn buffer(context: &AudioContext, sides: &[Vec<f32>], rate: f32) -> Result<AudioBuffer, JsValue> {
    let buffer = context.create_buffer(sides.len() as u32, sides[0].len() as u32, rate)?;
    sides.iter().zip(0..).try_for_each(|(samples, side)| buffer.copy_to_channel(samples, side))?;
    Ok(buffer)
}
