//! The crystal game: glass, rung and broken, in the scale that the Natives' chimes are tuned to.

use super::Family;
use super::parts::{
    A4, A5, A6, C5, C6, D5, D6, F4, F5, F6, G5, chimes, explosion, later, snap, softer, thump,
};
use crate::layer::{Layer, crackle, fm, noise, saw, sine, triangle};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![
        crystal_shot,
        crystal_bounce,
        crystal_stick,
        crystal_shatter,
        crystal_cascade,
        crystal_combo,
        crystal_points,
        crystal_win,
        crystal_loss,
        crystal_power,
        crystal_sink,
        crystal_bomb,
        crystal_rainbow,
        crystal_laser,
        crystal_lightning,
        crystal_freeze
    ]
}

/// A puff of air and a rising whistle.
fn crystal_shot() -> Recipe {
    Recipe::quick(-24.0).with([
        thump(130.0, 0.08).gain(0.6),
        noise().bandpass(900.0, 5200.0).swell(0.015, 0.16).gain(0.5),
        fm(F5, 2.0, 1.2).glide(F6, 0.09).strike(0.16).gain(0.25),
    ])
}

fn crystal_bounce() -> Recipe {
    Recipe::quick(-27.0).with([snap(3800.0).gain(0.3)]).with(tap(D6, 0.14)).in_room(0.3, 0.15)
}

/// Two marbles meet, and settle.
fn crystal_stick() -> Recipe {
    Recipe::quick(-27.0)
        .with([snap(2600.0).gain(0.4), thump(210.0, 0.06).gain(0.35)])
        .with(tap(A5, 0.11))
        .with(softer(0.4, later(0.055, tap(C6, 0.08))))
}

/// It plays once for each ball, a note higher each time.
fn crystal_shatter() -> Recipe {
    Recipe::quick(-26.0)
        .with([snap(5200.0).gain(0.35), splinters(420.0, 0.3).gain(0.12)])
        .with(tap(C6, 0.3))
        .in_room(0.4, 0.2)
}

/// A whole pane comes down.
fn crystal_cascade() -> Recipe {
    Recipe::long(-18.0)
        .with([
            thump(58.0, 0.45).gain(0.7),
            noise().highpass(2500.0, 7000.0).strike(0.5).gain(0.3),
            splinters(900.0, 1.1).pan(-0.6).gain(0.2),
            splinters(700.0, 1.3).pan(0.6).gain(0.2),
        ])
        .with(softer(0.5, chimes(&[A6, F6, D6, C6, A5, F5], 0.07, 0.5)))
        .in_room(1.5, 0.35)
}

fn crystal_combo() -> Recipe {
    Recipe::quick(-22.0).with(chimes(&[F5, A5, C6], 0.055, 0.4)).in_room(0.6, 0.25)
}

/// A fallen ball is counted.
fn crystal_points() -> Recipe {
    Recipe::quick(-29.0).with([splinters(300.0, 0.12).gain(0.06)]).with(chimes(
        &[F6, A6],
        0.03,
        0.12,
    ))
}

/// A run of bells over a chord on rubbed glass.
fn crystal_win() -> Recipe {
    Recipe::long(-17.0)
        .with(chimes(&[F4, C5, F5, G5, A5, C6, F6, A6], 0.075, 1.2))
        .with(later(0.4, rubbed(&[F4, A4, C5, G5], 0.6)))
        .with([thump(52.0, 0.5).after(0.52).gain(0.4), splinters(80.0, 1.6).after(0.5).gain(0.06)])
        .in_room(2.2, 0.45)
}

/// The glass goes out of tune, and cracks.
fn crystal_loss() -> Recipe {
    let sag = |hz: f32| fm(hz, 1.41, 1.6).glide(hz * 0.7, 1.3).strike(1.5).gain(0.25);
    Recipe::long(-19.0)
        .with([sag(D5).pan(-0.4), sag(A4).after(0.16), sag(311.0).after(0.32).pan(0.4)])
        .with([thump(46.0, 0.7).after(0.32).gain(0.6), splinters(160.0, 0.7).gain(0.1)])
        .in_room(1.8, 0.4)
}

/// A power is earned or armed.
fn crystal_power() -> Recipe {
    Recipe::quick(-22.0)
        .with([
            saw(D5 / 2.0).glide(D5, 0.18).lowpass(600.0, 4200.0).swell(0.16, 0.2).gain(0.25),
            noise().bandpass(1500.0, 8000.0).swell(0.16, 0.15).gain(0.2),
        ])
        .with(later(0.15, chimes(&[D6, A6], 0.04, 0.35)))
        .in_room(0.6, 0.25)
}

/// The ceiling grinds down by a row.
fn crystal_sink() -> Recipe {
    Recipe::quick(-23.0)
        .with([
            noise().lowpass(700.0, 180.0).drive(4.0).tremolo(31.0, 0.6).sustain(0.04, 0.2, 0.1),
            thump(62.0, 0.25).after(0.28).gain(0.6),
        ])
        .with(softer(0.4, later(0.29, tap(D5, 0.2))))
}

fn crystal_bomb() -> Recipe {
    Recipe::long(-16.0)
        .with(explosion(50.0, 0.8))
        .with([splinters(800.0, 0.9).after(0.04).gain(0.2)])
        .in_room(1.4, 0.3)
}

/// A harp's sweep through every colour.
fn crystal_rainbow() -> Recipe {
    Recipe::long(-19.0)
        .with(chimes(&[C5, D5, F5, G5, A5, C6, D6, F6, A6], 0.028, 0.7))
        .with([noise().bandpass(2000.0, 9000.0).tremolo(18.0, 0.6).swell(0.2, 0.5).gain(0.15)])
        .in_room(1.5, 0.45)
}

fn crystal_laser() -> Recipe {
    let ray = |hz: f32| saw(hz * 4.0).glide(hz, 0.12).lowpass(7000.0, 900.0).resonance(3.0);
    Recipe::long(-18.0)
        .with([
            snap(4200.0),
            ray(A4).pan(-0.4).sustain(0.005, 0.2, 0.3).gain(0.3),
            ray(A4 * 1.012).pan(0.4).sustain(0.005, 0.2, 0.3).gain(0.3),
            fm(110.0, 2.0, 3.0).tremolo(42.0, 0.5).sustain(0.01, 0.25, 0.2).gain(0.3),
        ])
        .in_room(1.0, 0.3)
}

/// Three cracks and their thunder.
fn crystal_lightning() -> Recipe {
    let crack = crackle(2600.0).bandpass(5200.0, 1500.0).drive(3.0).strike(0.22);
    Recipe::long(-18.0)
        .with([
            crack.gain(0.6),
            crack.after(0.09).pan(-0.7).gain(0.5),
            crack.after(0.2).pan(0.7).gain(0.4),
            saw(92.0).highpass(500.0, 1600.0).tremolo(57.0, 0.9).strike(0.45).gain(0.35),
            noise().lowpass(420.0, 70.0).drive(6.0).swell(0.12, 1.1).gain(0.7),
        ])
        .in_room(1.4, 0.3)
}

/// A cold wind, and ice that creeps.
fn crystal_freeze() -> Recipe {
    Recipe::long(-20.0)
        .with([
            noise().bandpass(7000.0, 1400.0).resonance(3.0).swell(0.12, 1.1).gain(0.35),
            crackle(40.0).glide(420.0, 0.7).bandpass(3000.0, 8000.0).swell(0.5, 0.4).gain(0.3),
        ])
        .with(rubbed(&[D6, F6, A6], 0.2))
        .in_room(2.0, 0.5)
}

/// The partials of a struck glass, which are not whole multiples of its note.
fn tap(hz: f32, ring: f32) -> [Layer; 3] {
    [
        sine(hz).strike(ring).gain(0.4),
        sine(hz * 2.32).strike(ring * 0.7).gain(0.3),
        sine(hz * 4.25).strike(ring * 0.4).gain(0.2),
    ]
}

/// Bits of glass that land ever more rarely.
fn splinters(a_second: f32, seconds: f32) -> Layer {
    let rain = crackle(a_second).glide(a_second / 10.0, seconds);
    rain.bandpass(8200.0, 4600.0).resonance(9.0).strike(seconds)
}

/// Wet fingers on the rims of glasses.
fn rubbed(notes: &[f32], hold: f32) -> Vec<Layer> {
    let voice = |hz: f32, pan: f32| {
        triangle(hz * (1.0 + pan * 0.006)).sustain(0.15, hold, 0.9).pan(pan).gain(0.09)
    };
    notes.iter().flat_map(|&hz| [voice(hz, -0.5), voice(hz, 0.5)]).collect()
}
