//! The percussion. A drum is an instrument that mostly ignores the pitch and length of its note.

use crate::layer::{Layer, fm, noise, sine, triangle};

pub fn kick(_hz: f32, _seconds: f32) -> Vec<Layer> {
    vec![
        sine(190.0).glide(50.0, 0.08).drive(1.6).strike(0.3).gain(0.5),
        noise().bandpass(3500.0, 1500.0).strike(0.02).gain(0.25),
    ]
}

pub fn snare(_hz: f32, _seconds: f32) -> Vec<Layer> {
    let wires = noise().bandpass(4200.0, 2200.0).resonance(0.6);
    vec![
        triangle(290.0).glide(180.0, 0.04).strike(0.15).gain(0.3),
        wires.drive(2.0).strike(0.26).gain(0.4).reverb(0.45),
    ]
}

pub fn hat(_hz: f32, _seconds: f32) -> Vec<Layer> {
    vec![
        noise().highpass(7000.0, 8000.0).strike(0.07).pan(0.3).gain(0.11),
        fm(5300.0, 1.41, 1.0).strike(0.04).pan(0.3).gain(0.02),
    ]
}

/// A great drum, tuned to the bass.
pub fn timpani(hz: f32, _seconds: f32) -> Vec<Layer> {
    [
        sine(hz * 3.0).glide(hz * 2.0, 0.06).strike(0.8).gain(0.26),
        sine(hz * 3.0).strike(0.45).pan(-0.3).gain(0.1),
        noise().lowpass(1600.0, 200.0).strike(0.2).gain(0.45),
    ]
    .map(|layer| layer.reverb(0.6))
    .to_vec()
}

pub fn cymbal(_hz: f32, _seconds: f32) -> Vec<Layer> {
    let wash = noise().bandpass(8000.0, 4500.0).strike(2.4);
    [-0.6, 0.6].map(|side| wash.pan(side).gain(0.14).reverb(0.4)).to_vec()
}

/// A rush of air that peaks as its note ends, to lead into the next section.
pub fn riser(_hz: f32, seconds: f32) -> Vec<Layer> {
    let rush = noise().bandpass(400.0, 7000.0).swell(seconds, 0.3);
    [-0.7, 0.7].map(|side| rush.pan(side).gain(0.14).reverb(0.6)).to_vec()
}
