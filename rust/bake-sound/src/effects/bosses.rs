//! The moments of a fight with a boss. All share one voice: war horns on a tritone, and a gong.

use super::Family;
use super::parts::{A4, A5, D5, D6, chimes, explosion, later, snap, softer, splinters, thump};
use crate::layer::{Layer, crackle, fm, noise, saw, sine};
use crate::recipe::Recipe;

const D2: f32 = 73.42;
/// When the last and largest explosion of the `kill_boss` picture comes.
const FINALE: f32 = 1.1;

pub fn all() -> Family {
    named![boss_entrance, boss_phase, hit_warded, part_lost, boss_exposed, kill_boss, kill_eclipse]
}

fn horns(root: f32, hold: f32) -> [Layer; 3] {
    [(1.0, 0.0, 0.35), (1.414, -0.5, 0.28), (2.01, 0.5, 0.22)].map(|(step, pan, gain)| {
        let reed = saw(root * step * 0.85).glide(root * step, 0.2).lowpass(2600.0, 350.0);
        reed.drive(3.0).sustain(0.06, hold, 0.9).pan(pan).gain(gain)
    })
}

fn gong(hz: f32, ring: f32) -> [Layer; 3] {
    [
        thump(40.0, 0.9),
        fm(hz, 1.41, 5.0).strike(ring).pan(-0.3).gain(0.3),
        fm(hz * 1.52, 2.76, 2.0).swell(0.05, ring * 0.8).pan(0.3).gain(0.12),
    ]
}

/// Air drawn in, which stops dead after `seconds`.
fn inrush(seconds: f32) -> Layer {
    noise().bandpass(400.0, 6000.0).swell(seconds - 0.02, 0.04).gain(0.5)
}

/// Two footfalls and a breath, then the horns.
fn boss_entrance() -> Recipe {
    let footfall = |time: f32| later(time, [thump(46.0, 0.4), snap(700.0).strike(0.12)]);
    let stir = saw(D2 / 2.0).glide(D2, 1.0).lowpass(200.0, 1400.0).drive(3.0).tremolo(12.0, 0.6);
    Recipe::long(-14.0)
        .with(softer(0.6, [0.0, 0.5].into_iter().flat_map(footfall)))
        .with([inrush(1.0).gain(0.7), stir.sustain(0.9, 0.05, 0.05).gain(0.2)])
        .with(later(1.0, gong(D2 * 2.0, 2.6)))
        .with(later(1.0, horns(D2, 0.8)))
        .with(softer(0.45, later(1.0, horns(D2 * 4.0, 0.6))))
        .in_room(2.4, 0.35)
}

/// Armour bursts, a machine winds up through the interlude, and the horns come back higher.
fn boss_phase() -> Recipe {
    let wind = |hz: f32| {
        let motor = saw(hz).glide(hz * 4.0, 1.2).lowpass(500.0, 3600.0).tremolo(15.0, 0.7);
        motor.sustain(1.1, 0.05, 0.05).after(0.2).gain(0.16)
    };
    Recipe::long(-14.0)
        .with(softer(0.8, explosion(48.0, 0.8)))
        .with(softer(0.7, gong(196.0, 1.6)))
        .with([wind(D2).pan(-0.5), wind(D2 * 1.414).pan(0.5), inrush(1.4).gain(0.6)])
        .with([thump(44.0, 0.6).after(1.4).gain(0.8)])
        .with(later(1.4, horns(D2 * 1.335, 0.25)))
        .in_room(2.0, 0.3)
}

/// A dead, hollow knock with no sparks in it, which says that the shot was wasted.
fn hit_warded() -> Recipe {
    Recipe::quick(-27.0).with([
        snap(900.0).gain(0.5),
        fm(233.0, 2.0, 1.6).glide(196.0, 0.1).tremolo(34.0, 0.7).strike(0.24).gain(0.45),
        fm(330.0, 1.0, 1.0).strike(0.16).gain(0.35),
        noise().bandpass(700.0, 1800.0).resonance(6.0).swell(0.02, 0.16).gain(0.12),
    ])
}

/// Bolts shear, a limb tears off, and it clatters away.
fn part_lost() -> Recipe {
    let clang =
        |(time, hz): (f32, f32)| fm(hz, 2.76, 2.2).strike(0.3).after(time).gain(0.2 - time / 5.0);
    let tear = saw(760.0).glide(110.0, 0.5).bandpass(2800.0, 600.0).vibrato(43.0, 0.08).drive(4.0);
    Recipe::quick(-15.5)
        .with([snap(3400.0).strike(0.05), fm(185.0, 1.41, 5.0).strike(0.9).gain(0.4)])
        .with(later(0.05, explosion(46.0, 0.8)))
        .with([tear.swell(0.04, 0.6).gain(0.4)])
        .with([(0.3, 620.0), (0.47, 830.0), (0.6, 540.0)].map(clang))
        .in_room(0.9, 0.2)
}

/// The great shield falls in, and two notes say that now is the time.
fn boss_exposed() -> Recipe {
    let sag = |hz: f32| fm(hz, 2.0, 2.0).glide(hz / 5.0, 0.7).tremolo(34.0, 0.7).strike(1.0);
    Recipe::long(-16.0)
        .with([
            snap(5000.0).strike(0.08),
            sag(932.0).pan(-0.5).gain(0.3),
            sag(1319.0).pan(0.5).gain(0.2),
            splinters(1.2).pan(-0.6).gain(0.15),
            splinters(1.0).pan(0.6).gain(0.15),
        ])
        .with(later(0.4, chimes(&[D5, A5], 0.12, 0.9)))
        .in_room(1.5, 0.35)
}

/// Five bursts and then the great one, which takes `seconds` to die away.
fn break_up(seconds: f32) -> Vec<Layer> {
    let chain = [(0.0, 66.0), (0.22, 80.0), (0.45, 58.0), (0.66, 88.0), (0.85, 70.0)];
    let chain = chain.map(|(time, hz)| later(time, explosion(hz, 0.5)));
    let dying = saw(420.0).glide(34.0, seconds - 0.2).lowpass(2600.0, 150.0).drive(3.0);
    softer(0.5, chain.into_iter().flatten())
        .chain(later(FINALE, explosion(36.0, seconds)))
        .chain([inrush(FINALE), dying.strike(seconds + 0.2).after(FINALE).gain(0.25)])
        .collect()
}

/// The horns' last call sinks under the blast.
fn kill_boss() -> Recipe {
    let sink = |horn: Layer| horn.glide(horn.pitch.from / 2.0, 1.6);
    Recipe::long(-12.0)
        .with(break_up(2.6))
        .with(softer(0.4, horns(D2 * 2.0, 0.5).map(sink)))
        .with(softer(0.5, later(FINALE, gong(D2 * 2.0, 3.2))))
        .in_room(2.6, 0.3)
}

/// As the blast clears, light comes through it in D major, the key of the ending.
fn kill_eclipse() -> Recipe {
    const F_SHARP_5: f32 = 739.99;
    let ray = |(hz, pan): (f32, f32)| {
        let string = saw(hz).lowpass(900.0, 4200.0).vibrato(hz / 90.0, 0.003);
        string.sustain(2.0, 0.8, 3.0).after(2.2).pan(pan).gain(0.05)
    };
    let chord = [(D2 * 2.0, 0.0), (A4 / 2.0, -0.7), (F_SHARP_5 / 2.0, 0.7), (A4, 0.4), (D5, -0.4)];
    let glitter = crackle(70.0).bandpass(4000.0, 9000.0).resonance(14.0);
    Recipe::long(-12.0)
        .with(break_up(4.2))
        .with(softer(0.6, later(FINALE, gong(D2, 5.0))))
        .with(chord.map(ray))
        .with([
            sine(D2).sustain(2.0, 0.8, 3.0).after(2.2).gain(0.08),
            glitter.sustain(1.5, 0.5, 2.5).after(3.0).gain(0.02),
        ])
        .with(softer(0.3, later(3.8, chimes(&[D5, A5, F_SHARP_5, D6], 0.4, 2.4))))
        .in_room(3.4, 0.35)
}
