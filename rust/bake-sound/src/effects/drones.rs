//! Sounds that last as long as their cause: engines, motors, beams and the star.
//!
//! Every pitch and wobble makes a whole number of cycles in a lap, so the end of each layer fades
//! into its own start in step.

use super::Family;
use super::parts::{embers, roar};
use crate::layer::{Layer, crackle, fm, noise, saw, sine, square, triangle};
use crate::recipe::{Form, Recipe};

const LAP: f32 = 2.0;
const OVERLAP: f32 = 0.08;

pub fn all() -> Family {
    named![
        engine_loop,
        laser_loop,
        tether_loop,
        flame_loop,
        charge_loop,
        gatling_spin,
        enemy_beam,
        lattice_beam,
        kindled_lance,
        star_loop,
        corona_loop
    ]
}

fn engine_loop() -> Recipe {
    drone(
        -27.0,
        [
            noise().lowpass(260.0, 260.0).drive(5.0).pan(-0.5),
            noise().lowpass(300.0, 300.0).drive(5.0).pan(0.5),
            saw(55.0).lowpass(320.0, 320.0).tremolo(13.0, 0.3).gain(0.35),
            saw(82.5).lowpass(420.0, 420.0).tremolo(1.5, 0.4).gain(0.18),
            noise().bandpass(1500.0, 1500.0).tremolo(0.5, 0.3).gain(0.4),
            triangle(660.0).vibrato(1.0, 0.004).gain(0.015),
        ],
    )
}

fn laser_loop() -> Recipe {
    drone(
        -25.0,
        [
            saw(220.0).lowpass(1900.0, 1900.0).resonance(2.0).pan(-0.4).gain(0.25),
            saw(221.5).lowpass(1900.0, 1900.0).pan(0.4).gain(0.25),
            fm(880.0, 1.5, 0.9).vibrato(7.0, 0.006).tremolo(18.0, 0.5).gain(0.12),
            sine(110.0).drive(1.5).gain(0.25),
            crackle(700.0).bandpass(4500.0, 4500.0).gain(0.1),
        ],
    )
}

/// Hollower than the laser, with a pulse as it draws.
fn tether_loop() -> Recipe {
    drone(
        -25.0,
        [
            square(147.0).lowpass(1100.0, 1100.0).resonance(3.0).tremolo(6.0, 0.6).gain(0.25),
            fm(294.0, 2.0, 1.2).vibrato(6.0, 0.02).pan(-0.4).gain(0.15),
            fm(441.0, 1.0, 1.0).vibrato(4.0, 0.015).pan(0.4).gain(0.13),
            noise().bandpass(2600.0, 2600.0).resonance(5.0).tremolo(6.0, 0.9).gain(0.08),
        ],
    )
}

fn flame_loop() -> Recipe {
    drone(
        -26.0,
        [
            noise().bandpass(520.0, 520.0).drive(4.0).tremolo(11.0, 0.35).pan(-0.5).gain(0.6),
            noise().bandpass(760.0, 760.0).drive(4.0).tremolo(7.5, 0.35).pan(0.5).gain(0.5),
            noise().lowpass(200.0, 200.0).drive(7.0).gain(0.5),
            noise().highpass(4500.0, 4500.0).gain(0.05),
            crackle(110.0).bandpass(2200.0, 2200.0).gain(0.6),
        ],
    )
}

/// A full charge. The game plays it lower and slower while the charge builds.
fn charge_loop() -> Recipe {
    drone(
        -26.0,
        [
            saw(440.0).lowpass(3000.0, 3000.0).resonance(2.0).tremolo(24.0, 0.6).gain(0.25),
            fm(880.0, 2.0, 0.7).vibrato(12.0, 0.004).pan(-0.3).gain(0.13),
            triangle(1320.0).tremolo(24.0, 0.8).pan(0.3).gain(0.12),
            sine(220.0).drive(1.5).gain(0.14),
            crackle(500.0).bandpass(6000.0, 6000.0).gain(0.08),
        ],
    )
}

fn gatling_spin() -> Recipe {
    drone(
        -30.0,
        [
            saw(280.0).lowpass(1800.0, 1800.0).tremolo(28.0, 0.4).gain(0.35),
            noise().bandpass(2200.0, 2200.0).tremolo(28.0, 0.95).gain(0.5),
            fm(1680.0, 2.0, 0.6).vibrato(3.0, 0.004).gain(0.06),
            square(70.0).lowpass(300.0, 300.0).gain(0.2),
        ],
    )
}

fn enemy_beam() -> Recipe {
    drone(
        -22.0,
        [
            saw(73.0).lowpass(1800.0, 1800.0).drive(4.0).pan(-0.4).gain(0.3),
            saw(104.0).lowpass(1500.0, 1500.0).drive(4.0).pan(0.4).gain(0.25),
            fm(311.0, 1.5, 2.5).vibrato(9.0, 0.02).gain(0.12),
            noise().bandpass(2400.0, 2400.0).tremolo(31.0, 0.7).gain(0.45),
            crackle(400.0).bandpass(1500.0, 1500.0).gain(0.4),
        ],
    )
}

/// Rubbed glasses, a tritone apart, over the hum of the machine.
fn lattice_beam() -> Recipe {
    drone(
        -24.0,
        [
            fm(622.0, 2.0, 0.9).tremolo(8.0, 0.4).pan(-0.5).gain(0.16),
            fm(880.0, 2.0, 0.7).tremolo(8.0, 0.4).pan(0.5).gain(0.14),
            sine(1443.0).tremolo(16.0, 0.7).gain(0.06),
            saw(155.5).lowpass(1400.0, 1400.0).drive(2.0).tremolo(32.0, 0.4).gain(0.17),
            noise().bandpass(5000.0, 5000.0).resonance(12.0).gain(0.015),
        ],
    )
}

/// A blowtorch as long as a ship.
fn kindled_lance() -> Recipe {
    drone(
        -23.0,
        [
            roar(1700.0, 1700.0).tremolo(29.0, 0.35).pan(-0.5).gain(0.35),
            roar(420.0, 420.0).tremolo(12.5, 0.4).pan(0.4).gain(0.6),
            noise().bandpass(930.0, 930.0).resonance(12.0).tremolo(3.0, 0.4).gain(0.16),
            embers(260.0).bandpass(2000.0, 2000.0).gain(0.5),
        ],
    )
}

/// The hull in the fire: a furnace, frying metal, and a heat alarm.
fn star_loop() -> Recipe {
    drone(
        -19.0,
        [
            roar(900.0, 900.0).tremolo(9.0, 0.35).pan(-0.6).gain(0.5),
            roar(1300.0, 1300.0).tremolo(6.5, 0.35).pan(0.6).gain(0.4),
            roar(160.0, 160.0).gain(1.2),
            crackle(900.0).bandpass(3800.0, 3800.0).gain(0.35),
            square(622.0).lowpass(2200.0, 2200.0).tremolo(4.0, 1.0).gain(0.09),
        ],
    )
}

/// A warm, open chord that pours in, with the fire far under it.
fn corona_loop() -> Recipe {
    drone(
        -26.0,
        [
            saw(147.0).lowpass(900.0, 900.0).tremolo(1.0, 0.3).gain(0.2),
            fm(220.0, 2.0, 0.8).tremolo(1.5, 0.5).pan(-0.5).gain(0.13),
            fm(587.0, 1.0, 0.8).tremolo(6.0, 0.7).pan(0.5).gain(0.09),
            triangle(880.0).tremolo(8.0, 0.9).pan(-0.3).gain(0.06),
            crackle(45.0).bandpass(5300.0, 5300.0).resonance(14.0).gain(0.025),
            roar(280.0, 280.0).gain(0.35),
        ],
    )
}

fn drone(loudness: f32, layers: impl IntoIterator<Item = Layer>) -> Recipe {
    let held = |layer: Layer| layer.sustain(OVERLAP, LAP - OVERLAP, OVERLAP);
    Recipe::new(Form::Loop { seconds: LAP }, loudness).with(layers.into_iter().map(held))
}
