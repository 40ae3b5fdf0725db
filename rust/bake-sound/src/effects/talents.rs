//! What a build adds to a fight: a signature for each family of talents, and the drones' guns.
//!
//! They lie under the player's guns and hits, and are over in a moment. Each has a register or a
//! rhythm of its own, so that several can be told apart.

use super::Family;
use super::parts::{A4, A5, A6, C6, D5, D6, F6, G5, snap, thump};
use crate::layer::{crackle, fm, noise, saw, sine, square, triangle};
use crate::recipe::Recipe;

const SIGNATURE_DB: f32 = -31.0;
/// The ear makes more of 2 to 6 kHz than a meter does.
const BRIGHT_SIGNATURE_DB: f32 = -33.0;

pub fn all() -> Family {
    named![
        family_fire,
        family_frost,
        family_lightning,
        family_corrosion,
        family_shards,
        family_blasts,
        family_precision,
        family_barrage,
        family_drones,
        family_mines,
        family_shields,
        family_ramming,
        family_energy,
        family_salvage,
        drone_bolt,
        drone_zap,
        drone_rocket
    ]
}

/// A flame catches.
fn family_fire() -> Recipe {
    Recipe::quick(SIGNATURE_DB).with([
        noise().bandpass(350.0, 1300.0).drive(3.0).swell(0.05, 0.25).gain(0.8),
        noise().lowpass(400.0, 200.0).drive(4.0).swell(0.03, 0.2).gain(0.5),
        crackle(160.0).bandpass(2600.0, 1800.0).swell(0.04, 0.28).gain(0.7),
    ])
}

/// Ice creeps over glass.
fn family_frost() -> Recipe {
    Recipe::quick(BRIGHT_SIGNATURE_DB).with([
        noise().highpass(5000.0, 8000.0).swell(0.05, 0.25).gain(0.2),
        fm(F6 * 2.0, 1.19, 0.8).tremolo(23.0, 0.5).swell(0.02, 0.3).gain(0.2),
        fm(C6 * 2.0, 2.0, 0.5).swell(0.05, 0.26).gain(0.14),
        crackle(240.0).bandpass(7000.0, 5000.0).resonance(7.0).strike(0.25).gain(0.12),
    ])
}

/// A spark jumps twice.
fn family_lightning() -> Recipe {
    let spark = |hz: f32| saw(hz).highpass(1800.0, 2600.0).vibrato(90.0, 0.3).drive(4.0);
    Recipe::quick(BRIGHT_SIGNATURE_DB).with([
        spark(170.0).sustain(0.002, 0.02, 0.02).gain(0.4),
        spark(240.0).sustain(0.002, 0.03, 0.06).after(0.06).gain(0.35),
        crackle(1800.0).bandpass(6000.0, 3500.0).strike(0.18).gain(0.35),
    ])
}

/// Acid bubbles and fizzes.
fn family_corrosion() -> Recipe {
    let bubble = |(time, hz): (f32, f32)| sine(hz).glide(hz * 2.2, 0.06).strike(0.09).after(time);
    Recipe::quick(SIGNATURE_DB)
        .with([(0.0, 310.0), (0.06, 470.0), (0.13, 370.0), (0.18, 560.0)].map(bubble))
        .with([crackle(3000.0).bandpass(4200.0, 3000.0).swell(0.04, 0.28).gain(0.4)])
}

/// Splinters tinkle downwards.
fn family_shards() -> Recipe {
    let splinter = |(time, hz)| fm(hz, 1.73, 0.9).strike(0.08).after(time).gain(0.3);
    Recipe::quick(BRIGHT_SIGNATURE_DB)
        .with([snap(5500.0).gain(0.5)])
        .with([(0.0, 3900.0), (0.025, 2950.0), (0.065, 3400.0), (0.11, 2350.0)].map(splinter))
}

/// A muffled boom.
fn family_blasts() -> Recipe {
    Recipe::quick(SIGNATURE_DB).with([
        snap(900.0).gain(0.6),
        thump(80.0, 0.2).gain(0.5),
        noise().lowpass(1800.0, 200.0).drive(4.0).strike(0.3).gain(0.8),
    ])
}

/// A sight locks on.
fn family_precision() -> Recipe {
    Recipe::quick(BRIGHT_SIGNATURE_DB).with([
        snap(6000.0).gain(0.3),
        triangle(A6).sustain(0.002, 0.015, 0.015).gain(0.3),
        fm(D6 * 2.0, 2.0, 0.6).strike(0.13).after(0.05).gain(0.3),
    ])
}

/// A belt rattles through its feed.
fn family_barrage() -> Recipe {
    let link = |step: u8| {
        let time = 0.035 * f32::from(step);
        let knock = fm(520.0 + 70.0 * f32::from(step), 1.41, 2.5).strike(0.04).gain(0.4);
        [snap(2200.0).after(time), knock.after(time)]
    };
    Recipe::quick(BRIGHT_SIGNATURE_DB).with((0..4).flat_map(link))
}

/// A small machine chirps.
fn family_drones() -> Recipe {
    let chirp = |from, to| square(from).glide(to, 0.04).lowpass(3000.0, 2200.0).gain(0.3);
    Recipe::quick(BRIGHT_SIGNATURE_DB).with([
        chirp(G5, D6).sustain(0.004, 0.03, 0.02),
        chirp(F6, C6).sustain(0.004, 0.025, 0.04).after(0.07),
        saw(190.0).bandpass(900.0, 1200.0).tremolo(45.0, 0.8).swell(0.03, 0.16).gain(0.3),
    ])
}

/// A latch, and a low pip of arming.
fn family_mines() -> Recipe {
    Recipe::quick(SIGNATURE_DB).with([
        snap(1300.0),
        fm(240.0, 2.76, 2.0).strike(0.07).gain(0.5),
        square(A4).lowpass(1500.0, 1500.0).sustain(0.004, 0.035, 0.03).after(0.1).gain(0.18),
    ])
}

/// A field swells on a fifth.
fn family_shields() -> Recipe {
    let field = |hz: f32| fm(hz * 0.94, 2.0, 0.7).glide(hz, 0.06).tremolo(21.0, 0.4);
    Recipe::quick(SIGNATURE_DB).with([
        field(D5 / 2.0).swell(0.05, 0.28).gain(0.3),
        field(A4).swell(0.06, 0.26).gain(0.3),
        noise().bandpass(1500.0, 3000.0).resonance(4.0).swell(0.06, 0.18).gain(0.08),
    ])
}

/// Plate meets plate, and scrapes.
fn family_ramming() -> Recipe {
    Recipe::quick(SIGNATURE_DB).with([
        thump(95.0, 0.09).gain(0.5),
        fm(165.0, 1.41, 6.0).strike(0.22).gain(0.5),
        noise().bandpass(1300.0, 700.0).resonance(4.0).tremolo(60.0, 0.8).strike(0.24).gain(0.5),
    ])
}

/// A capacitor fills.
fn family_energy() -> Recipe {
    let fill = saw(220.0).glide(A5, 0.15).lowpass(900.0, 4000.0).resonance(3.0);
    Recipe::quick(SIGNATURE_DB).with([
        fill.sustain(0.05, 0.07, 0.07).gain(0.25),
        sine(110.0).glide(A4, 0.15).sustain(0.02, 0.08, 0.07).gain(0.2),
        fm(A6, 2.0, 0.5).strike(0.1).after(0.14).gain(0.15),
    ])
}

/// A ratchet, and a nut that drops into a tin.
fn family_salvage() -> Recipe {
    Recipe::quick(BRIGHT_SIGNATURE_DB).with([
        crackle(130.0).bandpass(1800.0, 2600.0).resonance(5.0).sustain(0.004, 0.05, 0.02).gain(0.5),
        fm(C6, 2.76, 0.9).strike(0.1).after(0.06).gain(0.3),
        fm(F6, 2.76, 0.7).strike(0.17).after(0.11).gain(0.3),
    ])
}

/// The plasma gun's zap, in miniature.
fn drone_bolt() -> Recipe {
    Recipe::quick(-31.0).with([
        snap(4200.0).gain(0.4),
        square(2100.0).glide(620.0, 0.07).lowpass(5500.0, 1500.0).strike(0.11).gain(0.3),
        fm(980.0, 1.5, 1.2).glide(420.0, 0.06).strike(0.09).gain(0.35),
    ])
}

/// A wisp's small coil, under the crackle of `arc`.
fn drone_zap() -> Recipe {
    let coil = saw(420.0).glide(250.0, 0.1).bandpass(2600.0, 1100.0).vibrato(80.0, 0.2);
    Recipe::quick(-31.0).with([
        snap(4800.0).gain(0.4),
        coil.drive(3.0).strike(0.16).gain(0.5),
        sine(1300.0).glide(700.0, 0.06).strike(0.08).gain(0.2),
    ])
}

/// A pop and a fizz, like a firework's.
fn drone_rocket() -> Recipe {
    Recipe::quick(-30.0).with([
        snap(2200.0).gain(0.7),
        thump(140.0, 0.07).gain(0.4),
        noise().bandpass(1100.0, 3600.0).resonance(2.0).swell(0.04, 0.3).gain(0.5),
    ])
}
