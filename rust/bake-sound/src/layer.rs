//! The one building block of every sound: a source, through a filter, under an envelope.
//!
//! A layer is plain data, written as a chain such as
//! `saw(900.0).glide(120.0, 0.2).lowpass(6000.0, 400.0).strike(0.25).gain(0.5)`.
//! Times are in seconds and frequencies in hertz. `synth` turns a layer into samples.

#[derive(Clone, Copy, Debug)]
pub enum Source {
    Sine,
    Triangle,
    Saw,
    Square,
    /// A sine bent by another at `ratio` times its pitch. The bend dies with the envelope.
    Fm {
        ratio: f32,
        depth: f32,
    },
    Noise,
    /// Random clicks, as many a second as the layer's pitch.
    Crackle,
}

#[derive(Clone, Copy, Debug)]
pub enum Band {
    Low,
    Middle,
    High,
}

/// A frequency that moves from one value to another and stays there.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub from: f32,
    pub to: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Envelope {
    pub attack: f32,
    pub hold: f32,
    pub release: f32,
    /// The power that both slopes are raised to; 1 leaves them straight.
    pub bend: i32,
}

/// A slow wave on the pitch or the level. `depth` is a share of either.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wobble {
    pub rate: f32,
    pub depth: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub source: Source,
    pub pitch: Sweep,
    pub glide_seconds: f32,
    /// The cutoff sweeps over the whole length of the layer.
    pub filter: Option<(Band, Sweep)>,
    pub resonance: f32,
    pub envelope: Envelope,
    pub vibrato: Wobble,
    pub tremolo: Wobble,
    pub drive: f32,
    pub gain: f32,
    pub start: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// The shares sent to the recipe's reverb and echo.
    pub reverb: f32,
    pub echo: f32,
}

pub fn sine(hz: f32) -> Layer {
    Layer::new(Source::Sine, hz)
}

pub fn triangle(hz: f32) -> Layer {
    Layer::new(Source::Triangle, hz)
}

pub fn saw(hz: f32) -> Layer {
    Layer::new(Source::Saw, hz)
}

pub fn square(hz: f32) -> Layer {
    Layer::new(Source::Square, hz)
}

/// A whole `ratio` sounds like glass or a reed; any other like struck metal.
pub fn fm(hz: f32, ratio: f32, depth: f32) -> Layer {
    Layer::new(Source::Fm { ratio, depth }, hz)
}

pub fn noise() -> Layer {
    Layer::new(Source::Noise, 1.0)
}

pub fn crackle(clicks_a_second: f32) -> Layer {
    Layer::new(Source::Crackle, clicks_a_second)
}

impl Layer {
    fn new(source: Source, hz: f32) -> Self {
        Self {
            source,
            pitch: Sweep { from: hz, to: hz },
            glide_seconds: 1.0,
            filter: None,
            resonance: 0.8,
            envelope: Envelope::new(0.002, 0.0, 0.2, 3),
            vibrato: Wobble::default(),
            tremolo: Wobble::default(),
            drive: 0.0,
            gain: 1.0,
            start: 0.0,
            pan: 0.0,
            reverb: 0.0,
            echo: 0.0,
        }
    }

    pub fn glide(mut self, to: f32, seconds: f32) -> Self {
        self.pitch.to = to;
        self.glide_seconds = seconds;
        self
    }

    pub fn lowpass(mut self, from: f32, to: f32) -> Self {
        self.filter = Some((Band::Low, Sweep { from, to }));
        self
    }

    pub fn bandpass(mut self, from: f32, to: f32) -> Self {
        self.filter = Some((Band::Middle, Sweep { from, to }));
        self
    }

    pub fn highpass(mut self, from: f32, to: f32) -> Self {
        self.filter = Some((Band::High, Sweep { from, to }));
        self
    }

    pub fn resonance(self, resonance: f32) -> Self {
        Self { resonance, ..self }
    }

    /// Starts at once and dies away.
    pub fn strike(self, release: f32) -> Self {
        self.swell(0.002, release)
    }

    /// Rushes to a peak and dies away.
    pub fn swell(self, attack: f32, release: f32) -> Self {
        let envelope = Envelope::new(attack, 0.0, release, 3);
        Self { envelope, ..self }
    }

    /// Fades in, holds and fades out, on straight slopes.
    pub fn sustain(self, attack: f32, hold: f32, release: f32) -> Self {
        let envelope = Envelope::new(attack, hold, release, 1);
        Self { envelope, ..self }
    }

    pub fn vibrato(self, rate: f32, depth: f32) -> Self {
        let vibrato = Wobble { rate, depth };
        Self { vibrato, ..self }
    }

    pub fn tremolo(self, rate: f32, depth: f32) -> Self {
        let tremolo = Wobble { rate, depth };
        Self { tremolo, ..self }
    }

    /// Saturates the layer: 1 warms it and 5 tears it.
    pub fn drive(self, drive: f32) -> Self {
        Self { drive, ..self }
    }

    /// Scales the level; repeated calls multiply.
    pub fn gain(mut self, gain: f32) -> Self {
        self.gain *= gain;
        self
    }

    /// Starts the layer later; repeated calls add up.
    pub fn after(mut self, seconds: f32) -> Self {
        self.start += seconds;
        self
    }

    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub fn reverb(self, reverb: f32) -> Self {
        Self { reverb, ..self }
    }

    pub fn echo(self, echo: f32) -> Self {
        Self { echo, ..self }
    }

    pub fn end(&self) -> f32 {
        self.start + self.envelope.seconds()
    }
}

impl Envelope {
    fn new(attack: f32, hold: f32, release: f32, bend: i32) -> Self {
        Self { attack, hold, release, bend }
    }

    pub fn seconds(&self) -> f32 {
        self.attack + self.hold + self.release
    }

    pub fn level(&self, time: f32) -> f32 {
        let rise = time / self.attack;
        let fall = (self.seconds() - time) / self.release;
        rise.min(fall).clamp(0.0, 1.0).powi(self.bend)
    }
}

impl Sweep {
    /// A rise is even in octaves. A fall is steep at first, as when something is struck.
    pub fn at(&self, progress: f32) -> f32 {
        let progress = progress.min(1.0);
        let eased = if self.to < self.from { progress * (2.0 - progress) } else { progress };
        self.from * (self.to / self.from).powf(eased)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sustained_envelope_rises_holds_and_falls() {
        let envelope = noise().sustain(1.0, 2.0, 4.0).envelope;
        let levels = [0.0, 0.5, 2.0, 6.0, 7.0].map(|time| envelope.level(time));
        assert_eq!(levels, [0.0, 0.5, 1.0, 0.25, 0.0]);
    }

    #[test]
    fn a_rising_sweep_is_even_in_octaves_and_stops_at_its_end() {
        let sweep = sine(100.0).glide(400.0, 1.0).pitch;
        assert_eq!([0.0, 0.5, 3.0].map(|at| sweep.at(at)), [100.0, 200.0, 400.0]);
    }
}
