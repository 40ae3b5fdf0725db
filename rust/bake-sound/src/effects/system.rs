//! What a system does to its visitor: hazards, ambushes, finds and the wormhole.

use super::Family;
use super::parts::{
    A4, A5, C5, C6, D5, D6, F5, G5, chimes, embers, explosion, glass, later, roar, snap, softer,
    throat, thump,
};
use crate::layer::{crackle, fm, noise, saw, sine, square};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![
        hazard_warning,
        solar_flare,
        meteor_fall,
        pulsar_beam,
        rift,
        ion_storm,
        razor_shoal,
        fire_lily,
        loom_thread,
        stalking_shadow,
        ambush,
        summon,
        find_opened,
        wormhole_open,
        undock
    ]
}

/// Three sonar pings that close in.
fn hazard_warning() -> Recipe {
    let ping = |time: f32| {
        [fm(740.0, 1.41, 1.2).gain(0.4), square(370.0).lowpass(1800.0, 500.0).gain(0.2)]
            .map(|layer| layer.strike(0.22).after(time))
    };
    Recipe::quick(-21.0)
        .with([0.0, 0.26, 0.44].into_iter().flat_map(ping))
        .with([noise().lowpass(150.0, 700.0).drive(4.0).swell(0.55, 0.2).gain(0.4)])
        .in_room(0.6, 0.25)
}

/// A furnace door thrown open.
fn solar_flare() -> Recipe {
    let roar = noise().lowpass(3800.0, 300.0).drive(4.0).tremolo(17.0, 0.3).swell(0.1, 1.9);
    Recipe::long(-17.0).with([
        thump(44.0, 0.6).gain(0.7),
        roar.pan(-0.6).gain(0.5),
        roar.pan(0.6).gain(0.5),
        crackle(900.0).glide(60.0, 1.6).bandpass(2600.0, 1200.0).swell(0.1, 1.8).gain(0.7),
    ])
}

/// The end of a falling whistle, the ground shock, and gravel.
fn meteor_fall() -> Recipe {
    Recipe::long(-17.0)
        .with([
            noise().bandpass(4200.0, 500.0).resonance(7.0).strike(0.3).gain(0.35),
            crackle(260.0).glide(20.0, 1.2).bandpass(1300.0, 500.0).swell(0.15, 1.3),
        ])
        .with(explosion(38.0, 1.0))
        .in_room(1.2, 0.2)
}

/// A searing buzz that beats like the star.
fn pulsar_beam() -> Recipe {
    let buzz = |hz: f32| saw(hz).bandpass(3400.0, 700.0).drive(3.0).tremolo(14.0, 0.8);
    Recipe::long(-18.0)
        .with([
            snap(5200.0).strike(0.05),
            thump(62.0, 0.3).gain(0.6),
            buzz(196.0).sustain(0.02, 0.5, 0.7).pan(-0.5).gain(0.4),
            buzz(277.0).sustain(0.02, 0.5, 0.7).pan(0.5).gain(0.3),
            fm(2349.0, 1.41, 1.0).tremolo(14.0, 0.8).strike(1.2).gain(0.1),
        ])
        .in_room(1.0, 0.2)
}

/// Cloth torn, over a groan.
fn rift() -> Recipe {
    Recipe::long(-17.0)
        .with([
            crackle(300.0).glide(2600.0, 0.3).bandpass(900.0, 4200.0).swell(0.12, 0.5),
            thump(36.0, 0.9).after(0.06).gain(0.8),
            fm(139.0, 1.41, 6.0).glide(52.0, 1.2).swell(0.08, 1.5).pan(-0.4).gain(0.4),
            fm(196.0, 0.71, 4.0).glide(69.0, 1.2).swell(0.08, 1.5).pan(0.4).gain(0.3),
        ])
        .in_room(1.8, 0.35)
}

/// A crack of lightning and its thunder.
fn ion_storm() -> Recipe {
    let thunder = noise().lowpass(900.0, 90.0).drive(7.0).tremolo(7.0, 0.5).swell(0.12, 1.7);
    Recipe::long(-19.0)
        .with([
            snap(4200.0).strike(0.09),
            crackle(2400.0).glide(80.0, 0.6).highpass(2200.0, 3500.0).strike(0.7).gain(0.3),
            thunder.pan(-0.6).gain(0.5),
            thunder.after(0.08).pan(0.6).gain(0.5),
        ])
        .in_room(1.4, 0.3)
}

/// A wind full of broken glass, which circles. Each play fades into the next.
fn razor_shoal() -> Recipe {
    let sliver = |step: u8| {
        // The golden ratio never repeats, so the tinkling has no tune.
        let scatter = (f32::from(step) * 0.618).fract();
        let time = 0.1 + 0.085 * f32::from(step) + 0.07 * scatter;
        glass(1300.0 + 1900.0 * scatter, 0.25)
            .map(|layer| layer.after(time).pan(0.7 * (time * 4.0).sin()))
    };
    let wind =
        |from: f32, to: f32| noise().bandpass(from, to).resonance(4.0).sustain(0.6, 0.9, 0.9);
    Recipe::long(-22.5)
        .with(softer(0.6, (0..24).flat_map(sliver)))
        .with([wind(900.0, 2600.0).pan(-0.6).gain(0.1), wind(2200.0, 700.0).pan(0.6).gain(0.1)])
        .in_room(1.0, 0.3)
}

/// A bud pops, and a jet of flame burns for as long as the lily strikes.
fn fire_lily() -> Recipe {
    let jet = [
        roar(2400.0, 900.0).tremolo(21.0, 0.35).pan(-0.5).gain(0.35),
        roar(800.0, 400.0).tremolo(13.0, 0.35).pan(0.5).gain(0.5),
        noise().bandpass(520.0, 1150.0).resonance(10.0).gain(0.16),
        embers(240.0).gain(0.5),
    ];
    Recipe::long(-19.0)
        .with([snap(1100.0), fm(120.0, 1.0, 2.0).glide(330.0, 0.08).strike(0.16).gain(0.6)])
        .with(jet.map(|layer| layer.sustain(0.1, 1.35, 0.4)))
        .in_room(0.8, 0.2)
}

/// A wire miles long, tight enough to hum. Each play fades into the next.
fn loom_thread() -> Recipe {
    let wire = |hz: f32, from: f32, to: f32| saw(hz).bandpass(from, to).resonance(6.0).gain(0.3);
    let hum = [
        wire(110.0, 500.0, 2200.0).pan(-0.5),
        wire(110.7, 1900.0, 600.0).pan(0.5),
        fm(220.0, 3.0, 1.2).tremolo(11.0, 0.5).gain(0.1),
        crackle(60.0).bandpass(4400.0, 4400.0).resonance(6.0).gain(0.05),
    ];
    Recipe::long(-22.5).with(hum.map(|layer| layer.sustain(0.6, 1.2, 0.7))).in_room(0.9, 0.25)
}

/// A lid parts, and something draws a long breath.
fn stalking_shadow() -> Recipe {
    let moan = |(hz, pan): (f32, f32)| {
        throat(hz).map(|layer| {
            layer.glide(hz * 1.3, 1.3).vibrato(4.0, 0.02).sustain(0.7, 0.4, 0.3).pan(pan).gain(0.3)
        })
    };
    Recipe::long(-18.0)
        .with([
            thump(38.0, 0.7).gain(0.7),
            crackle(700.0).bandpass(500.0, 1300.0).resonance(3.0).swell(0.05, 0.3).gain(0.7),
            noise().bandpass(250.0, 1900.0).resonance(3.0).sustain(1.1, 0.1, 0.15).gain(0.3),
        ])
        .with([(65.0, -0.5), (69.0, 0.5)].into_iter().flat_map(moan))
        .in_room(1.8, 0.35)
}

/// Three clashing stabs, and a siren behind them.
fn ambush() -> Recipe {
    let stab = |time: f32| {
        let reed = |hz: f32| saw(hz).lowpass(3600.0, 600.0).drive(2.5).sustain(0.008, 0.07, 0.1);
        later(time, [reed(146.8).pan(-0.5), reed(207.7).pan(0.5), reed(311.1), thump(55.0, 0.2)])
    };
    let siren = square(415.0).glide(880.0, 0.7).lowpass(1500.0, 2600.0);
    Recipe::long(-16.0)
        .with(softer(0.35, [0.0, 0.17, 0.34].into_iter().flat_map(stab)))
        .with([siren.sustain(0.3, 0.25, 0.5).after(0.25).gain(0.12)])
        .in_room(1.4, 0.3)
}

/// A hatch bangs open and a catapult throws something out.
fn summon() -> Recipe {
    Recipe::quick(-22.0)
        .with([
            snap(1100.0),
            fm(164.0, 1.41, 4.0).strike(0.2).gain(0.4),
            noise().bandpass(500.0, 3200.0).swell(0.16, 0.16).after(0.04).gain(0.6),
            saw(92.0).glide(280.0, 0.2).lowpass(700.0, 1600.0).swell(0.16, 0.2).gain(0.3),
        ])
        .in_room(0.5, 0.2)
}

/// A seal breaks, air escapes, and the contents glitter.
fn find_opened() -> Recipe {
    Recipe::long(-19.0)
        .with([
            snap(1700.0),
            thump(96.0, 0.14).gain(0.6),
            noise().highpass(2500.0, 6000.0).swell(0.03, 0.45).after(0.05).gain(0.2),
        ])
        .with(softer(0.8, later(0.16, chimes(&[C5, G5, A5, C6], 0.08, 0.7))))
        .in_room(1.2, 0.35)
}

/// A deep breath drawn in, which opens into a slowly turning chord.
fn wormhole_open() -> Recipe {
    let voice = |hz: f32, pan: f32| {
        saw(hz / 2.0)
            .glide(hz, 0.7)
            .lowpass(2200.0, 500.0)
            .vibrato(4.0, 0.006)
            .swell(0.7, 1.8)
            .pan(pan)
    };
    Recipe::long(-18.0)
        .with(softer(0.22, [voice(146.8, -0.6), voice(220.0, 0.6), voice(329.6, 0.0)]))
        .with([
            noise().bandpass(200.0, 3500.0).resonance(3.0).swell(0.7, 0.6).gain(0.4),
            sine(73.4).drive(1.5).swell(0.7, 1.4).gain(0.4),
        ])
        .with(softer(0.35, later(0.7, chimes(&[A4, D5, A5, D6], 0.14, 1.2))))
        .in_room(2.2, 0.4)
}

/// The lock hisses, a clamp lets go, and the station bids farewell.
fn undock() -> Recipe {
    Recipe::long(-21.0)
        .with([noise().highpass(2000.0, 4500.0).swell(0.04, 0.4).gain(0.16)])
        .with(later(0.14, [snap(1300.0), thump(80.0, 0.18), fm(216.0, 1.41, 4.0).gain(0.3)]))
        .with(softer(0.5, later(0.3, chimes(&[F5, C5], 0.14, 0.6))))
        .in_room(0.9, 0.25)
}
