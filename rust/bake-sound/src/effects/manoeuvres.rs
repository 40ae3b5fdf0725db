//! Each ship's manoeuvre. They come every few seconds, so they are shorter than abilities, and
//! each starts at once to answer its button.

use super::Family;
use super::parts::{A5, C6, D5, D6, F5, chimes, later, snap, softer, thump};
use crate::layer::{crackle, fm, noise, saw, sine};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![
        manoeuvre_wayfarer,
        manoeuvre_needle,
        manoeuvre_aegis,
        manoeuvre_ox,
        manoeuvre_shade,
        manoeuvre_shepherd,
        manoeuvre_salamander,
        manoeuvre_anvil
    ]
}

/// A kick, and air that rushes past.
fn manoeuvre_wayfarer() -> Recipe {
    Recipe::quick(-21.0)
        .with([
            thump(85.0, 0.12).gain(0.4),
            noise().bandpass(4200.0, 500.0).resonance(2.2).swell(0.05, 0.45).gain(0.9),
            fm(620.0, 2.0, 0.9).glide(310.0, 0.3).tremolo(34.0, 0.7).swell(0.04, 0.35).gain(0.2),
        ])
        .in_room(0.4, 0.15)
}

/// A thin zip and a glint. The jump itself also plays `blink`, which lies lower.
fn manoeuvre_needle() -> Recipe {
    Recipe::quick(-23.0)
        .with([
            snap(6000.0).gain(0.6),
            fm(1400.0, 1.5, 1.0).glide(5200.0, 0.06).strike(0.12).gain(0.4),
            noise().highpass(3000.0, 8000.0).swell(0.04, 0.08).gain(0.25),
            fm(D6 * 2.0, 1.41, 0.9).strike(0.35).after(0.06).gain(0.25),
            fm(A5 * 2.0, 2.0, 0.7).strike(0.3).after(0.06).gain(0.2),
        ])
        .in_room(0.45, 0.25)
}

/// A struck shield that goes on ringing.
fn manoeuvre_aegis() -> Recipe {
    Recipe::quick(-20.0)
        .with([
            snap(3800.0),
            thump(110.0, 0.1).gain(0.45),
            fm(D5, 2.76, 1.8).tremolo(13.0, 0.4).strike(0.7).gain(0.3),
            fm(A5, 1.41, 1.4).strike(0.55).gain(0.25),
            noise().bandpass(2500.0, 7500.0).resonance(5.0).swell(0.03, 0.4).gain(0.12),
        ])
        .in_room(0.6, 0.25)
}

/// Armour locks, and the engine bellows.
fn manoeuvre_ox() -> Recipe {
    let bellow = |hz: f32| saw(hz).glide(hz * 1.9, 0.35).lowpass(2600.0, 900.0).drive(4.0);
    Recipe::quick(-19.0).with([
        snap(1100.0),
        thump(54.0, 0.25).gain(0.5),
        bellow(73.0).tremolo(26.0, 0.5).sustain(0.03, 0.2, 0.3).gain(0.35),
        bellow(110.0).sustain(0.05, 0.15, 0.3).gain(0.2),
        noise().bandpass(500.0, 1800.0).drive(3.0).swell(0.1, 0.6).gain(0.9),
    ])
}

/// A shimmer that sinks out of hearing.
fn manoeuvre_shade() -> Recipe {
    let sink = |hz: f32| fm(hz, 1.5, 1.0).glide(hz / 5.0, 0.7).vibrato(11.0, 0.03).swell(0.03, 0.8);
    Recipe::quick(-23.0)
        .with([
            sink(1480.0).gain(0.25),
            sink(1046.0).gain(0.25),
            noise().bandpass(6000.0, 200.0).tremolo(16.0, 0.7).swell(0.03, 0.8).gain(0.6),
            sine(130.0).glide(60.0, 0.6).swell(0.15, 0.6).gain(0.2),
        ])
        .in_room(0.7, 0.35)
}

/// A whistle, and the flock that answers it.
fn manoeuvre_shepherd() -> Recipe {
    let answer = |(time, hz): (f32, f32)| {
        fm(hz, 2.0, 1.2).glide(hz * 1.5, 0.04).strike(0.12).after(time).gain(0.3)
    };
    Recipe::quick(-22.0)
        .with([
            snap(2400.0).gain(0.5),
            fm(F5, 1.0, 0.8).glide(C6, 0.07).sustain(0.01, 0.08, 0.07).gain(0.22),
            noise().bandpass(700.0, 4500.0).swell(0.16, 0.12).gain(0.35),
            thump(105.0, 0.1).after(0.17).gain(0.4),
        ])
        .with([(0.18, A5), (0.24, C6), (0.3, D6)].map(answer))
        .in_room(0.5, 0.2)
}

/// Valves blow, and the gas catches light.
fn manoeuvre_salamander() -> Recipe {
    Recipe::quick(-19.0).with([
        snap(2000.0).gain(0.7),
        noise().highpass(5500.0, 2200.0).strike(0.65).gain(0.3),
        thump(56.0, 0.3).after(0.03).gain(0.6),
        noise().lowpass(1900.0, 260.0).drive(4.0).swell(0.09, 0.7).gain(0.7),
        crackle(420.0).glide(50.0, 0.8).bandpass(2400.0, 1200.0).swell(0.1, 0.8).gain(0.7),
    ])
}

/// Two struts slam down, and the wall hums.
fn manoeuvre_anvil() -> Recipe {
    let strut = |hz: f32| {
        [snap(1700.0), thump(hz, 0.16).gain(0.6), fm(hz * 4.3, 1.41, 4.5).strike(0.22).gain(0.35)]
    };
    Recipe::quick(-19.0)
        .with(strut(78.0))
        .with(later(0.12, strut(58.0)))
        .with([saw(98.0).lowpass(1500.0, 350.0).resonance(3.0).swell(0.2, 0.6).gain(0.25)])
        .with(softer(0.2, later(0.12, chimes(&[D5], 0.0, 0.5))))
        .in_room(0.5, 0.15)
}
