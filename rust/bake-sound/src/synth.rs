//! Turns one layer into mono samples, with fundsp's band-limited oscillators and filters.

use fundsp::math::{rnd1, sin_hz};
use fundsp::prelude32 as dsp;
use fundsp::prelude32::AudioUnit;

use crate::clip::{SAMPLE_RATE, frame_count};
use crate::layer::{Band, Layer, Source};

/// `seed` sets the layer's noise and phase, so that stacked layers do not move as one.
pub fn render(layer: &Layer, seed: u64) -> Vec<f32> {
    let seconds = layer.envelope.seconds();
    let mut source = Oscillator::new(layer.source, seed);
    let mut filter = layer.filter.map(|(band, cutoff)| (filter(band), cutoff));
    let sample_at = |frame: usize| {
        let time = frame as f32 / SAMPLE_RATE as f32;
        let level = layer.envelope.level(time);
        let vibrato = 1.0 + layer.vibrato.depth * sin_hz(layer.vibrato.rate, time);
        let hz = layer.pitch.at(time / layer.glide_seconds) * vibrato;

        let mut sample = source.next(hz, level);
        if let Some((unit, cutoff)) = &mut filter {
            let input = [sample, cutoff.at(time / seconds), layer.resonance];
            unit.tick(&input, std::slice::from_mut(&mut sample));
        }
        if layer.drive > 0.0 {
            sample = (sample * layer.drive).tanh();
        }
        let dip = layer.tremolo.depth * (0.5 - 0.5 * sin_hz(layer.tremolo.rate, time));
        sample * level * (1.0 - dip) * layer.gain
    };
    (0..frame_count(seconds)).map(sample_at).collect()
}

fn filter(band: Band) -> Box<dyn AudioUnit> {
    match band {
        Band::Low => Box::new(dsp::lowpass()),
        Band::Middle => Box::new(dsp::bandpass()),
        Band::High => Box::new(dsp::highpass()),
    }
}

struct Oscillator {
    source: Source,
    wave: Box<dyn AudioUnit>,
    modulator: Box<dyn AudioUnit>,
}

impl Oscillator {
    fn new(source: Source, seed: u64) -> Self {
        let phase = rnd1(seed) as f32;
        let mut wave: Box<dyn AudioUnit> = match source {
            Source::Sine | Source::Fm { .. } => Box::new(dsp::sine().phase(0.0)),
            Source::Triangle => Box::new(dsp::triangle().phase(phase)),
            Source::Saw => Box::new(dsp::saw().phase(phase)),
            Source::Square => Box::new(dsp::square().phase(phase)),
            Source::Noise | Source::Crackle => Box::new(dsp::noise().seed(seed)),
        };
        wave.reset();
        Self {
            source,
            wave,
            // A quarter turn ahead, so that bending the frequency leaves no offset in the wave.
            modulator: Box::new(dsp::sine().phase(0.25)),
        }
    }

    fn next(&mut self, hz: f32, level: f32) -> f32 {
        /// A click is one sample long, so it must be tall to be heard through a filter.
        const CLICK_HEIGHT: f32 = 6.0;
        match self.source {
            Source::Noise => self.wave.get_mono(),
            Source::Crackle => {
                let clicks = self.wave.get_mono().abs() < hz / SAMPLE_RATE as f32;
                let height = self.wave.get_mono() * CLICK_HEIGHT;
                if clicks { height } else { 0.0 }
            }
            Source::Fm { ratio, depth } => {
                let bend = self.modulator.filter_mono(hz * ratio) * ratio * depth * level;
                self.wave.filter_mono(hz * (1.0 + bend))
            }
            _ => self.wave.filter_mono(hz),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layer::{noise, sine};

    fn energy(layer: Layer) -> f32 {
        render(&layer, 0).iter().map(|sample| sample * sample).sum()
    }

    #[test]
    fn a_tone_has_the_pitch_that_was_asked_for() {
        let samples = render(&sine(440.0).sustain(0.05, 0.151, 0.05), 0);
        let rises = samples.windows(2).filter(|s| s[0] < 0.0 && s[1] >= 0.0);
        assert_eq!(rises.count(), 110);
    }

    #[test]
    fn a_lowpass_keeps_low_tones_and_removes_high_ones() {
        let kept = |hz| energy(sine(hz).lowpass(800.0, 800.0)) / energy(sine(hz));
        assert!((kept(100.0) - 1.0).abs() < 0.1);
        assert!(kept(8000.0) < 0.001);
    }

    #[test]
    fn the_seed_alone_decides_the_noise() {
        assert_eq!(render(&noise(), 1), render(&noise(), 1));
        assert_ne!(render(&noise(), 1), render(&noise(), 2));
    }
}
