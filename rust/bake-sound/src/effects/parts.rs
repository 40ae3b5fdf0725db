//! Groups of layers that several effects share, and the notes that chimes are tuned to.

use crate::layer::{Layer, crackle, fm, noise, saw, sine};

// The notes of F major's pentatonic scale, which sits well with every piece of music.
pub const F4: f32 = 349.23;
pub const A4: f32 = 440.0;
pub const C5: f32 = 523.25;
pub const D5: f32 = 587.33;
pub const F5: f32 = 698.46;
pub const G5: f32 = 783.99;
pub const A5: f32 = 880.0;
pub const C6: f32 = 1046.5;
pub const D6: f32 = 1174.66;
pub const F6: f32 = 1396.91;
pub const A6: f32 = 1760.0;

/// The crack at the very start of a shot or a hit.
pub fn snap(hz: f32) -> Layer {
    noise().bandpass(hz * 1.5, hz).strike(0.025)
}

/// A punch that drops to `hz`, saturated so that small speakers carry it.
pub fn thump(hz: f32, seconds: f32) -> Layer {
    let drop = sine(hz * 3.2).glide(hz, seconds * 0.4);
    drop.drive(1.8).strike(seconds)
}

/// A crack, a punch, a roar that darkens, a rumble, and debris.
pub fn explosion(hz: f32, seconds: f32) -> [Layer; 6] {
    let roar = noise().lowpass(5200.0, 160.0).drive(3.0).strike(seconds);
    let rumble = noise().lowpass(hz * 6.0, hz * 1.5).drive(9.0);
    let debris = crackle(700.0).glide(25.0, seconds).bandpass(3200.0, 900.0);
    [
        snap(2200.0).strike(0.05),
        thump(hz, seconds * 0.55).gain(0.8),
        roar.pan(-0.4).gain(0.55),
        roar.pan(0.4).gain(0.55),
        rumble.swell(0.04, seconds * 1.3).gain(0.8),
        debris.swell(0.06, seconds * 1.3).gain(0.5),
    ]
}

/// Glass bells, struck one after another `gap` seconds apart, from left to right.
pub fn chimes(notes: &[f32], gap: f32, ring: f32) -> Vec<Layer> {
    let bell = |(index, &hz): (usize, &f32)| {
        let pan = (index as f32 + 0.5) / notes.len() as f32 - 0.5;
        [
            fm(hz, 2.0, 1.1).strike(ring).gain(0.5),
            sine(hz * 1.004).strike(ring * 1.2).gain(0.2),
            fm(hz * 3.0, 1.41, 0.6).strike(ring * 0.25).gain(0.12),
        ]
        .map(|layer| layer.after(index as f32 * gap).pan(pan))
    };
    notes.iter().enumerate().flat_map(bell).collect()
}

/// A chord on pairs of detuned saws, held for `hold` seconds.
pub fn brass(notes: &[f32], hold: f32) -> Vec<Layer> {
    let voice = |hz: f32, pan: f32| {
        let reed = saw(hz * (1.0 + pan * 0.007)).lowpass(3600.0, 700.0);
        reed.sustain(0.03, hold, 0.2 + hold).pan(pan).gain(0.14)
    };
    notes.iter().flat_map(|&hz| [voice(hz, -0.5), voice(hz, 0.5)]).collect()
}

/// A thin pane, struck once. Its overtones are out of tune with it, unlike a chime's.
pub fn glass(hz: f32, ring: f32) -> [Layer; 3] {
    [
        fm(hz, 2.32, 0.9).strike(ring).gain(0.3),
        sine(hz * 2.32).strike(ring * 0.8).gain(0.22),
        sine(hz * 4.25).strike(ring * 0.5).gain(0.14),
    ]
}

/// Broken glass, falling.
pub fn splinters(seconds: f32) -> Layer {
    crackle(500.0).glide(40.0, seconds).bandpass(7000.0, 3500.0).resonance(10.0).strike(seconds)
}

/// The body of a fire, whose brightness moves between two frequencies.
pub fn roar(from: f32, to: f32) -> Layer {
    noise().lowpass(from, to).drive(5.0)
}

/// The spitting of a fire.
pub fn embers(clicks_a_second: f32) -> Layer {
    crackle(clicks_a_second).bandpass(2600.0, 1400.0)
}

/// A voice on "ah": its chest, and the three resonances of that vowel.
pub fn throat(hz: f32) -> [Layer; 4] {
    let formant = |at: f32, gain: f32| saw(hz).bandpass(at, at).resonance(5.0).gain(gain);
    let chest = saw(hz).lowpass(500.0, 500.0).gain(0.4);
    [chest, formant(730.0, 0.4), formant(1090.0, 0.3), formant(2600.0, 0.15)]
}

pub fn later(seconds: f32, layers: impl IntoIterator<Item = Layer>) -> impl Iterator<Item = Layer> {
    layers.into_iter().map(move |layer| layer.after(seconds))
}

pub fn softer(gain: f32, layers: impl IntoIterator<Item = Layer>) -> impl Iterator<Item = Layer> {
    layers.into_iter().map(move |layer| layer.gain(gain))
}
