//! The pitched instruments. Each makes the layers of one note, and at a level of 1 they balance.

use crate::effects::parts::throat;
use crate::layer::{Layer, fm, noise, saw, sine, square, triangle};

/// Two copies a little out of tune, one on each side.
fn pair(hz: f32, detune: f32, width: f32, voice: impl Fn(f32) -> Layer) -> Vec<Layer> {
    let side = |sign: f32| voice(hz * (1.0 + sign * detune)).pan(sign * width);
    vec![side(-1.0), side(1.0)]
}

/// Slow strings that open as they are held.
pub fn pad(hz: f32, seconds: f32) -> Vec<Layer> {
    let swell = |layer: Layer| layer.sustain(seconds * 0.3, seconds * 0.65, seconds * 0.4);
    let mut layers = pair(hz, 0.004, 0.8, |hz| {
        let string = saw(hz).lowpass(800.0, 2200.0).vibrato(hz / 900.0, 0.002);
        swell(string).gain(0.075).reverb(0.7)
    });
    layers.push(swell(triangle(hz)).gain(0.04).reverb(0.5));
    layers
}

/// A thin shimmer two octaves up.
pub fn air(hz: f32, seconds: f32) -> Vec<Layer> {
    pair(hz * 4.0, 0.002, 0.9, |hz| {
        let tone = triangle(hz).tremolo(hz / 400.0, 0.6);
        tone.sustain(seconds * 0.6, 0.0, seconds * 0.7).gain(0.018).reverb(1.2)
    })
}

pub fn bell(hz: f32, seconds: f32) -> Vec<Layer> {
    let ring = 1.6 + seconds;
    [
        fm(hz, 2.0, 1.0).strike(ring).gain(0.2),
        sine(hz * 1.003).strike(ring).pan(0.4).gain(0.08),
        fm(hz * 4.0, 1.41, 0.4).strike(0.3).pan(-0.3).gain(0.025),
    ]
    .map(|layer| layer.reverb(0.7).echo(0.3))
    .to_vec()
}

pub fn flute(hz: f32, seconds: f32) -> Vec<Layer> {
    [
        fm(hz, 1.0, 0.8).vibrato(4.8, 0.004).gain(0.13),
        triangle(hz / 2.0).gain(0.04),
        noise().bandpass(hz * 2.0, hz * 2.0).resonance(4.0).gain(0.012),
    ]
    .map(|layer| layer.sustain(0.12, seconds * 0.6, seconds * 0.4 + 0.15))
    .map(|layer| layer.reverb(0.8).echo(0.25))
    .to_vec()
}

/// Brass, an octave below what is written.
pub fn horn(hz: f32, seconds: f32) -> Vec<Layer> {
    let blown = |layer: Layer| layer.sustain(0.05, seconds * 0.8, 0.25).reverb(0.55);
    let mut layers = pair(hz / 2.0, 0.003, 0.35, |hz| {
        let reed = saw(hz).lowpass(hz * 7.0, hz * 3.5).vibrato(5.0, 0.003);
        blown(reed.drive(1.4)).gain(0.1)
    });
    layers.push(blown(fm(hz / 2.0, 1.0, 1.6)).gain(0.07));
    layers
}

/// A bright synthesiser that carries a tune over drums.
pub fn lead(hz: f32, seconds: f32) -> Vec<Layer> {
    let played = |layer: Layer| {
        let tone = layer.lowpass(5200.0, 2200.0).vibrato(5.6, 0.005);
        tone.sustain(0.01, seconds * 0.8, 0.14).reverb(0.4).echo(0.3)
    };
    let mut layers = pair(hz, 0.004, 0.4, |hz| played(saw(hz)).gain(0.11));
    layers.push(played(square(hz / 2.0)).gain(0.06));
    layers
}

/// A soft plucked string, an octave up.
pub fn harp(hz: f32, _seconds: f32) -> Vec<Layer> {
    [
        fm(hz * 2.0, 1.0, 1.3).strike(1.3).pan(-0.35).gain(0.085),
        triangle(hz * 2.004).strike(0.8).pan(0.35).gain(0.04),
    ]
    .map(|layer| layer.reverb(0.6).echo(0.4))
    .to_vec()
}

/// A short, biting note for fast runs.
pub fn pluck(hz: f32, seconds: f32) -> Vec<Layer> {
    pair(hz, 0.005, 0.65, |hz| {
        let string = saw(hz).lowpass(6000.0, 500.0).resonance(1.8);
        string.strike(seconds + 0.2).gain(0.13).reverb(0.3).echo(0.35)
    })
}

/// A long, round bass note.
pub fn deep(hz: f32, seconds: f32) -> Vec<Layer> {
    [sine(hz).gain(0.13), saw(hz * 2.0).lowpass(420.0, 260.0).gain(0.09)]
        .map(|layer| layer.sustain(0.08, seconds * 0.75, seconds * 0.3))
        .to_vec()
}

pub fn bass(hz: f32, seconds: f32) -> Vec<Layer> {
    let bite = saw(hz).lowpass(2000.0, 240.0).resonance(1.8);
    [bite.drive(2.0).gain(0.17), sine(hz).gain(0.11)]
        .map(|layer| layer.sustain(0.004, seconds * 0.55, seconds * 0.4))
        .to_vec()
}

/// A distorted root and fifth, an octave above the bass.
pub fn growl(hz: f32, seconds: f32) -> Vec<Layer> {
    let chug = |hz| {
        let string = saw(hz).lowpass(2600.0, 600.0).resonance(1.5).drive(4.0);
        string.sustain(0.004, seconds * 0.55, seconds * 0.4).gain(0.05).reverb(0.15)
    };
    [pair(hz * 2.0, 0.006, 0.8, chug), pair(hz * 3.0, 0.004, -0.5, chug)].concat()
}

/// Voices on "ah". Melodies are sung an octave below what is written, and chords as they are.
pub fn choir(hz: f32, seconds: f32) -> Vec<Layer> {
    let hz = if hz > 500.0 { hz / 2.0 } else { hz };
    let singer = |(detune, pan): (f32, f32)| {
        throat(hz * detune).map(|layer| {
            let sung = layer.vibrato(5.0 + pan, 0.007).sustain(0.14, seconds * 0.8, 0.4);
            sung.pan(pan).gain(0.11).reverb(0.8)
        })
    };
    [(0.995, -0.7), (1.005, 0.6)].into_iter().flat_map(singer).collect()
}

/// Pipes at the note, its octave and its twelfth.
pub fn organ(hz: f32, seconds: f32) -> Vec<Layer> {
    [
        square(hz).lowpass(2400.0, 2400.0).gain(0.05),
        saw(hz * 2.002).lowpass(4200.0, 4200.0).pan(-0.5).gain(0.05),
        triangle(hz * 3.0).pan(0.5).gain(0.035),
    ]
    .map(|pipe| pipe.sustain(0.015, seconds * 0.85, 0.09).reverb(0.6))
    .to_vec()
}
