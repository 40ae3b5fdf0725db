//! The Swarm and its Hives. Creatures are wet and chittering, where ships are metal and fire.

use super::Family;
use super::parts::{A4, A5, A6, C5, C6, D5, D6, F5, F6, G5, chimes, later, snap, softer, thump};
use crate::layer::{Layer, crackle, fm, noise, saw, sine};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![
        creature_hit,
        creature_kill,
        creature_burst,
        bite,
        hatch,
        hive_wave,
        hive_stir,
        round_clear,
        stake_banked,
        power_up_appear,
        power_up
    ]
}

/// A resonance that drops fast, as when something soft gives way.
fn squelch(hz: f32, seconds: f32) -> Layer {
    noise().bandpass(hz, hz / 5.0).resonance(6.0).drive(2.0).strike(seconds)
}

/// Plates rubbed together.
fn chitter(hz: f32, rate: f32) -> Layer {
    fm(hz, 1.31, 3.5).vibrato(rate * 0.7, 0.09).tremolo(rate, 0.95)
}

fn creature_hit() -> Recipe {
    Recipe::quick(-28.0).with([
        snap(1900.0).gain(0.5),
        squelch(2100.0, 0.09),
        thump(150.0, 0.05).gain(0.4),
    ])
}

/// A shell pops, with a last squeak.
fn creature_kill() -> Recipe {
    Recipe::quick(-24.0).with([
        crackle(1500.0).glide(120.0, 0.15).bandpass(3600.0, 1400.0).strike(0.17).gain(0.7),
        squelch(1500.0, 0.2).gain(0.8),
        thump(105.0, 0.09).gain(0.5),
        chitter(1900.0, 60.0).glide(640.0, 0.14).strike(0.15).gain(0.2),
    ])
}

/// A large one, or many at once.
fn creature_burst() -> Recipe {
    Recipe::quick(-19.0)
        .with([
            thump(50.0, 0.35).gain(0.8),
            crackle(1300.0).glide(40.0, 0.5).bandpass(2600.0, 700.0).strike(0.55).gain(0.7),
            squelch(900.0, 0.45).gain(0.7),
            squelch(1700.0, 0.25).after(0.09).gain(0.5),
            chitter(520.0, 34.0).glide(110.0, 0.45).strike(0.5).gain(0.3),
        ])
        .in_room(0.6, 0.18)
}

/// Two jaws, one just after the other, on metal.
fn bite() -> Recipe {
    Recipe::quick(-24.0).with([
        snap(2900.0),
        snap(1700.0).after(0.035),
        crackle(2200.0).bandpass(2400.0, 900.0).drive(3.0).strike(0.13).after(0.03).gain(0.6),
        fm(290.0, 1.41, 4.0).strike(0.1).after(0.035).gain(0.3),
    ])
}

fn hatch() -> Recipe {
    Recipe::quick(-26.0)
        .with([
            crackle(500.0).glide(1800.0, 0.1).bandpass(1200.0, 3200.0).swell(0.06, 0.1).gain(0.6),
            squelch(1200.0, 0.14).after(0.05).gain(0.6),
            chitter(1250.0, 42.0).glide(2100.0, 0.22).swell(0.08, 0.2).after(0.08).gain(0.3),
        ])
        .in_room(0.5, 0.2)
}

/// A rustle that rises on both sides for as long as eggs warn.
fn hive_wave() -> Recipe {
    let side =
        |hz: f32, rate, pan| chitter(hz, rate).glide(hz * 2.2, 1.2).swell(1.1, 0.35).pan(pan);
    Recipe::long(-21.0)
        .with([
            thump(48.0, 0.4).gain(0.5),
            thump(48.0, 0.4).after(0.24).gain(0.35),
            side(410.0, 23.0, -0.8).gain(0.22),
            side(530.0, 31.0, 0.8).gain(0.22),
            crackle(60.0).glide(1400.0, 1.2).bandpass(900.0, 3400.0).swell(1.1, 0.3).gain(0.6),
        ])
        .in_room(1.2, 0.3)
}

/// The crystal rings, and something vast answers it.
fn hive_stir() -> Recipe {
    let groan = |hz: f32, pan| {
        let throat = saw(hz).glide(hz * 0.7, 1.8).bandpass(260.0, 900.0).resonance(4.0);
        throat.tremolo(19.0, 0.6).drive(3.0).swell(0.6, 1.4).after(0.25).pan(pan).gain(0.4)
    };
    Recipe::long(-17.0)
        .with(softer(0.5, chimes(&[D6, A5, 830.6], 0.11, 1.2)))
        .with([groan(73.4, -0.5), groan(103.8, 0.5), thump(38.0, 0.9).after(0.25).gain(0.6)])
        .with([noise().lowpass(200.0, 900.0).drive(5.0).swell(0.8, 1.2).gain(0.3)])
        .in_room(2.0, 0.35)
}

fn round_clear() -> Recipe {
    Recipe::long(-18.0)
        .with([thump(58.0, 0.35).gain(0.5), noise().bandpass(3600.0, 400.0).strike(0.7).gain(0.25)])
        .with(later(0.05, chimes(&[A4, D5, F5, A5], 0.09, 0.9)))
        .in_room(1.5, 0.35)
}

/// The beacon breaks, and its shards rain down.
fn stake_banked() -> Recipe {
    Recipe::long(-17.0)
        .with([
            snap(4600.0).strike(0.07),
            thump(66.0, 0.3).gain(0.6),
            crackle(1600.0).glide(30.0, 1.0).highpass(4200.0, 6000.0).strike(1.1).gain(0.35),
        ])
        .with(softer(0.7, later(0.1, chimes(&[C5, F5, A5, C6, F6, D6, A6], 0.065, 0.8))))
        .in_room(1.6, 0.35)
}

fn power_up_appear() -> Recipe {
    Recipe::quick(-26.0)
        .with([noise().bandpass(1800.0, 6500.0).swell(0.14, 0.12).gain(0.3)])
        .with(later(0.1, chimes(&[G5, D6], 0.08, 0.35)))
        .in_room(0.7, 0.3)
}

fn power_up() -> Recipe {
    let rise = saw(175.0).glide(700.0, 0.22).lowpass(900.0, 5200.0).resonance(2.5);
    Recipe::quick(-19.0)
        .with([
            snap(3200.0).gain(0.5),
            rise.swell(0.14, 0.2).gain(0.3),
            sine(87.3).strike(0.25).gain(0.3),
        ])
        .with(later(0.06, chimes(&[F5, C6, F6], 0.055, 0.45)))
        .in_room(0.7, 0.25)
}
