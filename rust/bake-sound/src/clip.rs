//! A stretch of stereo sound in memory, with the mixing and mastering steps that act on it.

use std::f32::consts::FRAC_PI_4;

use fundsp::prelude32::{AudioUnit, highpass_hz};
use glam::Vec2;

/// fundsp's default rate, so no unit needs to be told.
pub const SAMPLE_RATE: u32 = 44_100;
/// No sample is louder. The rest is headroom for the Vorbis encoder.
pub const CEILING: f32 = 0.8;

pub fn frame_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}

/// Each frame is the left and the right sample.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub frames: Vec<Vec2>,
}

impl Clip {
    pub fn silence(seconds: f32) -> Self {
        let frames = vec![Vec2::ZERO; frame_count(seconds)];
        Self { frames }
    }

    pub fn seconds(&self) -> f32 {
        self.frames.len() as f32 / SAMPLE_RATE as f32
    }

    /// Adds mono `samples` from `start`, with the same power wherever they are panned.
    pub fn place(&mut self, samples: &[f32], start: f32, pan: f32, gain: f32) {
        let sides = Vec2::from_angle((pan + 1.0) * FRAC_PI_4) * gain;
        let frames = self.frames.iter_mut().skip(frame_count(start));
        for (frame, &sample) in frames.zip(samples) {
            *frame += sides * sample;
        }
    }

    pub fn add(&mut self, other: &Self) {
        for (frame, &addition) in self.frames.iter_mut().zip(&other.frames) {
            *frame += addition;
        }
    }

    pub fn through(mut self, mut unit: impl AudioUnit) -> Self {
        for frame in &mut self.frames {
            *frame = unit.filter_stereo(frame.x, frame.y).into();
        }
        self
    }

    pub fn without_lows(self, cutoff: f32) -> Self {
        self.through(highpass_hz(cutoff, 0.7) | highpass_hz(cutoff, 0.7))
    }

    /// The repeats alone, each `feedback` times the last, bouncing from side to side.
    pub fn echoes(&self, seconds: f32, feedback: f32) -> Self {
        let gap = frame_count(seconds);
        let mut frames = vec![Vec2::ZERO; self.frames.len()];
        for now in gap..frames.len() {
            let (heard, repeat) = (self.frames[now - gap], frames[now - gap] * feedback);
            frames[now] = Vec2::new(heard.element_sum() / 2.0 + repeat.y, repeat.x);
        }
        Self { frames }
    }

    /// Lays whatever rings on past `seconds` over the start, as it would sound on a repeat.
    pub fn folded(&self, seconds: f32) -> Self {
        let mut folded = Self::silence(seconds);
        for lap in self.frames.chunks(folded.frames.len()) {
            let frames = lap.to_vec();
            folded.add(&Self { frames });
        }
        folded
    }

    /// Cuts the tail where it falls 54 dB under the peak, and fades out what is left of it.
    pub fn trimmed(mut self) -> Self {
        let floor = self.peak() / 500.0;
        let audible = |frame: &Vec2| frame.abs().max_element() > floor;
        let length = self.frames.iter().rposition(audible).unwrap_or(0);
        self.frames.truncate(length);
        let fade = length / 8;
        for (from_end, frame) in self.frames.iter_mut().rev().take(fade).enumerate() {
            *frame *= from_end as f32 / fade as f32;
        }
        self
    }

    /// Scales the clip to `loudness`, and rounds off any peak that nears the ceiling.
    pub fn levelled(mut self, loudness: f32) -> Self {
        const KNEE: f32 = 0.5;
        let gain = loudness / self.loudness();
        let round_off = |sample: f32| {
            let excess = (sample.abs() - KNEE).max(0.0) / (CEILING - KNEE);
            sample.clamp(-KNEE, KNEE) + (excess.tanh() * (CEILING - KNEE)).copysign(sample)
        };
        for frame in &mut self.frames {
            *frame = (*frame * gain).map(round_off);
        }
        self
    }

    pub fn peak(&self) -> f32 {
        let peaks = self.frames.iter().map(|frame| frame.abs().max_element());
        peaks.fold(0.0, f32::max)
    }

    /// The RMS level of the loudest fifth of a second, less the deep bass that ears discount.
    pub fn loudness(&self) -> f32 {
        const STEP_SECONDS: f32 = 0.02;
        const STEPS: usize = 10;
        let heard = self.clone().without_lows(70.0);
        let step = frame_count(STEP_SECONDS);
        let energy = |frames: &[Vec2]| frames.iter().map(|f| f.length_squared() / 2.0).sum();
        let mut energies: Vec<f32> = heard.frames.chunks(step).map(energy).collect();
        energies.resize(energies.len().max(STEPS), 0.0);
        let spans = energies.windows(STEPS).map(|span| span.iter().sum());
        (spans.fold(0.0, f32::max) / (step * STEPS) as f32).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone(height: f32) -> Clip {
        let frames = (0..frame_count(0.3)).map(|n| Vec2::splat((n as f32 * 0.2).sin() * height));
        let frames = frames.collect();
        Clip { frames }
    }

    #[test]
    fn levelling_reaches_the_loudness_asked_for() {
        let clip = tone(0.01).levelled(0.2);
        assert!((clip.peak() - 0.2 * 2.0_f32.sqrt()).abs() < 0.003);
    }

    #[test]
    fn levelling_never_passes_the_ceiling() {
        assert!((0.79..=CEILING).contains(&tone(1.0).levelled(5.0).peak()));
    }

    #[test]
    fn a_tail_past_the_end_of_a_loop_sounds_at_its_start() {
        let mut clip = Clip::silence(0.3);
        clip.place(&[1.0], 0.25, -1.0, 0.5);
        let folded = clip.folded(0.2);
        assert_eq!(folded.frames.len(), frame_count(0.2));
        assert_eq!(folded.frames[frame_count(0.05)], Vec2::new(0.5, 0.0));
    }

    #[test]
    fn echoes_change_sides_as_they_fade() {
        let mut clip = Clip::silence(0.3);
        clip.frames[0] = Vec2::ONE;
        let echoes = clip.echoes(0.1, 0.5);
        let repeats = [0.0, 0.1, 0.2].map(|time| echoes.frames[frame_count(time)]);
        assert_eq!(repeats, [Vec2::ZERO, Vec2::X, Vec2::Y * 0.5]);
    }
}
