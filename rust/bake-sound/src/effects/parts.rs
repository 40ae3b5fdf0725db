//! Groups of layers that several effects share, and the notes that chimes are tuned to.

use crate::layer::{Layer, crackle, fm, noise, sine};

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

pub fn later(seconds: f32, layers: impl IntoIterator<Item = Layer>) -> impl Iterator<Item = Layer> {
    layers.into_iter().map(move |layer| layer.after(seconds))
}

pub fn softer(gain: f32, layers: impl IntoIterator<Item = Layer>) -> impl Iterator<Item = Layer> {
    layers.into_iter().map(move |layer| layer.gain(gain))
}
