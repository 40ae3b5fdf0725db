//! The Lattice's weapons: struck glass, in exact time. Pitches hold still and stand a tritone
//! apart, so that none is taken for the player's own bright guns or for a reward.

use super::Family;
use super::parts::{glass, later, snap, softer, splinters, thump};
use crate::layer::{Layer, fm, noise, saw, square};
use crate::recipe::Recipe;

const TRITONE: f32 = std::f32::consts::SQRT_2;
/// E flat, the note that clashes most with the music's D.
const ROOT: f32 = 311.13;

pub fn all() -> Family {
    named![
        lattice_dart,
        lattice_tile,
        lattice_knot,
        lattice_needle,
        lattice_beam,
        lattice_cell,
        lattice_net,
        lattice_seed
    ]
}

/// The hard, level note of the machine under the glass.
fn pulse(hz: f32, seconds: f32) -> Layer {
    square(hz).lowpass(hz * 9.0, hz * 4.0).sustain(0.002, seconds, 0.015).gain(0.16)
}

/// One tap.
fn lattice_dart() -> Recipe {
    Recipe::quick(-26.0).with([snap(4200.0).gain(0.5), pulse(ROOT, 0.035)]).with(glass(880.0, 0.18))
}

/// A thick bar, struck once for a whole wall.
fn lattice_tile() -> Recipe {
    Recipe::quick(-24.0)
        .with([snap(2400.0).gain(0.6), pulse(ROOT / 2.0, 0.05), thump(104.0, 0.08).gain(0.3)])
        .with(glass(ROOT * TRITONE, 0.32))
        .with(softer(0.5, glass(ROOT * 2.0, 0.2)))
}

/// A wire, plucked. It comes several times a second.
fn lattice_knot() -> Recipe {
    let wire = |hz: f32| saw(hz).lowpass(7000.0, 700.0).resonance(2.0).strike(0.2).gain(0.3);
    Recipe::quick(-28.5)
        .with([snap(5600.0).gain(0.3), wire(ROOT * 2.0), wire(ROOT * 2.0 * TRITONE).gain(0.5)])
        .with(softer(0.3, glass(ROOT * 4.0, 0.12)))
}

/// A great rod cracks, and its note comes back three times.
fn lattice_needle() -> Recipe {
    let repeat = |step: u8| {
        let ring = later(0.09 * f32::from(step), glass(ROOT * 4.0, 0.3));
        softer(0.6_f32.powi(step.into()), ring)
    };
    Recipe::quick(-21.0)
        .with([
            snap(5000.0).strike(0.06),
            splinters(0.4).gain(0.15),
            thump(58.0, 0.3).gain(0.7),
            pulse(ROOT / 4.0, 0.12).gain(1.6),
            noise().bandpass(7000.0, 1500.0).resonance(3.0).strike(0.35).gain(0.2),
        ])
        .with(glass(ROOT * TRITONE, 0.7))
        .with((0..4).flat_map(repeat))
        .in_room(0.7, 0.2)
}

/// A wet finger on the rim of a glass, far too loud.
fn lattice_beam() -> Recipe {
    let rim = |hz: f32| fm(hz, 2.0, 1.2).tremolo(32.0, 0.5).sustain(0.015, 0.3, 0.35);
    Recipe::quick(-22.0)
        .with([
            snap(4800.0).strike(0.04),
            rim(ROOT * 2.0).gain(0.2),
            rim(ROOT * 2.0 * TRITONE).gain(0.17),
            rim(ROOT * 8.0).gain(0.04),
            saw(ROOT / 2.0).bandpass(2400.0, 1200.0).drive(3.0).sustain(0.01, 0.3, 0.3).gain(0.2),
        ])
        .in_room(0.5, 0.15)
}

/// A bowl, struck softly, that beats against itself.
fn lattice_cell() -> Recipe {
    Recipe::quick(-26.0)
        .with([snap(1800.0).gain(0.3), thump(110.0, 0.1).gain(0.3)])
        .with(glass(ROOT, 0.55))
        .with(softer(0.8, glass(ROOT * TRITONE, 0.45)))
        .with(softer(0.5, glass(ROOT * TRITONE + 12.0, 0.45)))
}

/// Four steps down into a hum that holds.
fn lattice_net() -> Recipe {
    let stair = |step: u8| {
        later(0.06 * f32::from(step), glass(ROOT * 4.0 / TRITONE.powi(step.into()), 0.2))
    };
    let hum = |hz: f32| fm(hz, 3.0, 1.5).tremolo(16.0, 0.8).sustain(0.2, 0.2, 0.35);
    Recipe::quick(-23.0)
        .with(softer(0.8, (0..4).flat_map(stair)))
        .with([hum(ROOT / 2.0).gain(0.22), hum(ROOT / TRITONE).gain(0.18)])
        .in_room(0.5, 0.2)
}

/// A piece clicks into its place, and answers twice.
fn lattice_seed() -> Recipe {
    Recipe::quick(-25.0)
        .with([snap(2400.0), fm(ROOT, 2.76, 2.5).strike(0.07).gain(0.5)])
        .with([pulse(ROOT * 2.0, 0.03).after(0.09), pulse(ROOT * 2.0 * TRITONE, 0.03).after(0.18)])
        .with(softer(0.6, later(0.18, glass(ROOT * 4.0, 0.22))))
}
