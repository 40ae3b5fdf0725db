//! The player's abilities, and ways of crossing space.

use super::Family;
use super::parts::{A5, A6, C5, C6, D5, D6, F5, G5, chimes, later, snap, softer, thump};
use crate::layer::{crackle, fm, noise, saw};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![
        afterburner,
        emp_blast,
        emergency_barrier,
        repair_drone,
        overclock,
        blink,
        jump,
        arrive,
        dock
    ]
}

fn afterburner() -> Recipe {
    let jet = noise().bandpass(450.0, 2400.0).drive(3.0).swell(0.08, 1.5);
    let turbine = saw(65.0).glide(190.0, 0.7).lowpass(500.0, 1600.0).drive(2.0);
    Recipe::long(-18.0).with([
        thump(52.0, 0.35).gain(0.8),
        jet.pan(-0.5).gain(0.5),
        jet.pan(0.5).gain(0.5),
        turbine.swell(0.1, 1.3).gain(0.3),
        crackle(400.0).lowpass(1500.0, 500.0).strike(1.3).gain(0.7),
    ])
}

/// A deep pulse, a falling whistle, and static left in its wake.
fn emp_blast() -> Recipe {
    let wave = saw(2600.0).glide(48.0, 0.55).lowpass(9000.0, 250.0).resonance(4.0);
    let sparks = crackle(1600.0).glide(40.0, 1.2).highpass(2500.0, 4000.0);
    Recipe::long(-15.0)
        .with([
            snap(5000.0).strike(0.06),
            thump(42.0, 0.8),
            wave.strike(0.9).gain(0.35),
            fm(120.0, 7.1, 3.0).tremolo(28.0, 0.9).strike(1.0).gain(0.22),
            sparks.strike(1.3).pan(-0.7).gain(0.15),
            sparks.strike(1.3).pan(0.7).gain(0.15),
        ])
        .in_room(1.5, 0.3)
}

/// A wall slams up and hums.
fn emergency_barrier() -> Recipe {
    let hum = |hz: f32| saw(hz / 2.0).glide(hz, 0.1).lowpass(3800.0, 600.0).resonance(2.0);
    Recipe::long(-18.0)
        .with([
            thump(70.0, 0.22).gain(0.7),
            noise().bandpass(700.0, 6000.0).swell(0.09, 0.25).gain(0.5),
            hum(147.0).swell(0.05, 1.1).pan(-0.4).gain(0.3),
            hum(220.0).swell(0.05, 1.1).pan(0.4).gain(0.3),
            fm(D5, 3.01, 1.5).tremolo(19.0, 0.5).strike(1.0).after(0.08).gain(0.25),
        ])
        .in_room(1.1, 0.3)
}

/// A servo, a welding torch and a hopeful run of notes.
fn repair_drone() -> Recipe {
    let servo = saw(240.0).glide(620.0, 0.22).bandpass(900.0, 2200.0);
    let torch = crackle(900.0).highpass(3500.0, 3500.0).tremolo(11.0, 1.0);
    Recipe::long(-21.0)
        .with([
            snap(1800.0).gain(0.5),
            servo.sustain(0.03, 0.14, 0.08).gain(0.35),
            torch.sustain(0.1, 0.4, 0.3).after(0.2).gain(0.07),
        ])
        .with(later(0.18, chimes(&[F5, A5, G5, C6], 0.1, 0.45)))
        .in_room(0.9, 0.3)
}

/// A reactor revs past its limit.
fn overclock() -> Recipe {
    let rev = |hz: f32| saw(hz).glide(hz * 4.0, 0.45).lowpass(600.0, 5000.0).drive(3.0);
    Recipe::long(-18.0)
        .with([
            thump(60.0, 0.25).gain(0.7),
            rev(73.0).tremolo(24.0, 0.6).swell(0.3, 0.8).pan(-0.4).gain(0.4),
            rev(110.0).tremolo(31.0, 0.6).swell(0.3, 0.8).pan(0.4).gain(0.3),
            crackle(200.0).glide(1500.0, 0.4).bandpass(3000.0, 5000.0).swell(0.3, 0.9).gain(0.4),
            fm(D6, 2.0, 1.5).strike(0.6).after(0.32).gain(0.2),
        ])
        .in_room(0.9, 0.2)
}

/// Air rushes in and snaps shut.
fn blink() -> Recipe {
    Recipe::quick(-22.0)
        .with([
            fm(260.0, 2.5, 2.0).glide(2400.0, 0.11).swell(0.1, 0.05).gain(0.4),
            noise().bandpass(900.0, 7000.0).swell(0.1, 0.06).gain(0.5),
            fm(1700.0, 1.5, 1.2).glide(380.0, 0.2).strike(0.28).after(0.1).gain(0.4),
            thump(100.0, 0.1).after(0.1).gain(0.4),
        ])
        .in_room(0.5, 0.3)
}

/// The drive climbs, breaks through, and leaves a shimmer.
fn jump() -> Recipe {
    let climb = |hz: f32| saw(hz).glide(hz * 8.0, 0.6).lowpass(400.0, 7000.0).swell(0.55, 0.2);
    let wash = noise().bandpass(6000.0, 220.0).resonance(1.5).swell(0.04, 2.0);
    Recipe::long(-15.0)
        .with([
            climb(73.0).pan(-0.5).gain(0.35),
            climb(110.0).pan(0.5).gain(0.35),
            noise().bandpass(300.0, 6000.0).swell(0.55, 0.08).gain(0.6),
        ])
        .with(later(0.55, [thump(40.0, 1.1), wash.pan(-0.7).gain(0.6), wash.pan(0.7).gain(0.6)]))
        .with(softer(0.4, later(0.58, chimes(&[A6, D6, A5, D5], 0.08, 1.3))))
        .in_room(2.2, 0.35)
}

/// The ship drops into a system without a jump: a new game, a load or a retry.
fn arrive() -> Recipe {
    Recipe::long(-20.0)
        .with([
            noise().bandpass(5000.0, 300.0).resonance(2.0).swell(0.08, 0.8).gain(0.6),
            saw(440.0).glide(73.0, 0.5).lowpass(3000.0, 300.0).swell(0.05, 0.7).gain(0.25),
            thump(55.0, 0.4).after(0.08).gain(0.6),
        ])
        .with(softer(0.3, later(0.12, chimes(&[D5, A5], 0.09, 0.7))))
        .in_room(1.2, 0.3)
}

/// Two clamps close, the lock hisses, and the station answers.
fn dock() -> Recipe {
    let clamp = |hz: f32| {
        [snap(1300.0), thump(hz, 0.2).gain(0.7), fm(hz * 2.7, 1.41, 4.0).strike(0.3).gain(0.3)]
    };
    Recipe::long(-19.0)
        .with(clamp(72.0))
        .with(later(0.19, clamp(58.0)))
        .with([noise().highpass(4500.0, 2000.0).swell(0.05, 0.7).after(0.3).gain(0.16)])
        .with(softer(0.6, later(0.55, chimes(&[C5, F5], 0.16, 0.9))))
        .in_room(1.2, 0.25)
}
