//! The Kindled's weapons: breath, fire and old bronze. Nothing starts with a click or holds a pitch.

use super::Family;
use super::parts::{embers, roar, softer, throat, thump};
use crate::layer::{fm, noise};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![
        kindled_ember,
        kindled_flame,
        kindled_shell,
        kindled_scythe,
        kindled_spark,
        kindled_trail,
        kindled_lance,
        kindled_roar
    ]
}

/// A coal, spat out.
fn kindled_ember() -> Recipe {
    Recipe::quick(-26.0).with([
        noise().bandpass(1700.0, 420.0).resonance(2.5).drive(2.0).swell(0.015, 0.22).gain(0.6),
        roar(700.0, 180.0).swell(0.02, 0.18).gain(0.5),
        embers(320.0).strike(0.26).gain(0.45),
    ])
}

/// One gust of a torch. Gusts a fifth of a second apart join into a steady flame.
fn kindled_flame() -> Recipe {
    let gust = [
        roar(1100.0, 450.0).tremolo(19.0, 0.4).gain(0.6),
        noise().bandpass(620.0, 900.0).resonance(3.0).gain(0.35),
        noise().highpass(3500.0, 2500.0).gain(0.05),
        embers(160.0).gain(0.5),
    ];
    Recipe::quick(-26.0).with(gust.map(|layer| layer.sustain(0.06, 0.12, 0.24)))
}

/// A cough in a bronze pot, and the chain that it swings on.
fn kindled_shell() -> Recipe {
    Recipe::quick(-22.0).with([
        thump(70.0, 0.22).swell(0.012, 0.22).gain(0.7),
        noise().bandpass(260.0, 1100.0).resonance(5.0).swell(0.04, 0.55).gain(0.6),
        fm(174.0, 1.19, 2.5).glide(160.0, 0.4).swell(0.01, 0.5).gain(0.22),
        embers(90.0).resonance(8.0).swell(0.1, 0.5).gain(0.3),
    ])
}

/// A hot blade that turns over and over.
fn kindled_scythe() -> Recipe {
    let turn = |step: u8| {
        let fade = 0.72_f32.powi(step.into());
        let air = noise().bandpass(2600.0 * fade, 700.0 * fade).resonance(3.5);
        [air.gain(0.5), roar(500.0, 250.0).gain(0.3)]
            .map(|layer| layer.swell(0.06, 0.13).after(0.115 * f32::from(step)).gain(fade))
    };
    Recipe::quick(-23.0)
        .with((0..4).flat_map(turn))
        .with([fm(930.0, 1.19, 1.4).glide(760.0, 0.5).swell(0.04, 0.55).gain(0.09)])
}

/// A fuse that flutters away.
fn kindled_spark() -> Recipe {
    Recipe::quick(-26.0).with([
        noise()
            .bandpass(900.0, 3400.0)
            .resonance(5.0)
            .tremolo(27.0, 0.8)
            .swell(0.05, 0.4)
            .gain(0.3),
        roar(600.0, 250.0).swell(0.015, 0.12).gain(0.4),
        embers(900.0).glide(120.0, 0.4).swell(0.03, 0.45).gain(0.5),
    ])
}

/// Something catches light. It comes many times in a row.
fn kindled_trail() -> Recipe {
    Recipe::quick(-29.0).with([
        roar(220.0, 650.0).swell(0.09, 0.35).gain(0.5),
        noise().bandpass(3200.0, 2000.0).swell(0.1, 0.4).gain(0.08),
        embers(110.0).sustain(0.04, 0.15, 0.3).gain(0.5),
    ])
}

/// A jet of fire that screams as it passes.
fn kindled_lance() -> Recipe {
    Recipe::quick(-19.5)
        .with([
            thump(52.0, 0.35).swell(0.015, 0.35).gain(0.6),
            roar(4200.0, 300.0).tremolo(29.0, 0.3).swell(0.03, 0.85).gain(0.55),
            noise().bandpass(3000.0, 750.0).resonance(9.0).swell(0.05, 0.7).gain(0.2),
            embers(700.0).glide(50.0, 0.8).swell(0.08, 0.9).gain(0.6),
        ])
        .in_room(0.7, 0.2)
}

/// A congregation's shout, out of a furnace.
fn kindled_roar() -> Recipe {
    let shout = |hz: f32| {
        throat(hz).map(|layer| layer.glide(hz * 0.78, 0.9).tremolo(26.0, 0.5).swell(0.07, 1.0))
    };
    Recipe::quick(-19.5)
        .with(softer(0.5, [98.0, 104.0, 147.0].into_iter().flat_map(shout)))
        .with([
            thump(46.0, 0.5).swell(0.03, 0.5).gain(0.5),
            roar(1900.0, 200.0).swell(0.08, 1.0).gain(0.5),
            embers(400.0).glide(40.0, 1.0).swell(0.1, 1.0).gain(0.5),
        ])
        .in_room(0.9, 0.25)
}
