//! Warnings and rewards. Warnings fall or clash; rewards rise and ring.

use super::Family;
use super::parts::{
    A4, A5, A6, C5, C6, D5, D6, F4, F5, F6, G5, brass, chimes, later, snap, softer, thump,
};
use crate::layer::{crackle, fm, noise, saw, square};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![
        energy_locked,
        ability_ready,
        manoeuvre_ready,
        low_hull,
        pickup,
        pickup_item,
        repaired,
        rare_drop,
        level_up,
        talent_pick,
        talent_capstone,
        talent_reroll,
        talent_banish,
        system_clear
    ]
}

/// Two dull buzzes and a dying capacitor.
fn energy_locked() -> Recipe {
    let buzz = |hz| square(hz).lowpass(1800.0, 700.0).tremolo(55.0, 0.5).sustain(0.005, 0.08, 0.04);
    Recipe::quick(-20.0).with([
        snap(1600.0).gain(0.5),
        buzz(233.0).gain(0.4),
        buzz(165.0).after(0.14).gain(0.45),
        fm(900.0, 1.41, 1.0).glide(110.0, 0.4).strike(0.45).gain(0.2),
        crackle(500.0).bandpass(3000.0, 1000.0).strike(0.35).gain(0.3),
    ])
}

fn ability_ready() -> Recipe {
    Recipe::quick(-23.0)
        .with([noise().bandpass(2000.0, 7000.0).swell(0.06, 0.06).gain(0.15)])
        .with(later(0.04, chimes(&[G5, D6], 0.07, 0.35)))
        .in_room(0.5, 0.2)
}

/// Lower and softer than an ability's, since it comes every few seconds.
fn manoeuvre_ready() -> Recipe {
    Recipe::quick(-27.5).with([
        noise().bandpass(900.0, 2600.0).swell(0.04, 0.05).gain(0.15),
        fm(F4, 2.0, 0.6).swell(0.01, 0.14).gain(0.3),
        fm(C5, 2.0, 0.7).swell(0.01, 0.24).after(0.05).gain(0.3),
    ])
}

/// A two-tone klaxon over a heartbeat.
fn low_hull() -> Recipe {
    let horn = |hz: f32| {
        [square(hz), saw(hz * 1.06)]
            .map(|reed| reed.lowpass(2400.0, 1400.0).sustain(0.01, 0.15, 0.06).gain(0.25))
    };
    Recipe::quick(-19.0)
        .with(horn(622.0))
        .with(later(0.26, horn(440.0)))
        .with([thump(55.0, 0.2).gain(0.6), thump(50.0, 0.25).after(0.26).gain(0.5)])
        .in_room(0.5, 0.15)
}

fn pickup() -> Recipe {
    Recipe::quick(-27.0).with([snap(6000.0).gain(0.12)]).with(chimes(&[D6, A6], 0.04, 0.16))
}

/// A latch and three notes.
fn pickup_item() -> Recipe {
    Recipe::quick(-21.0)
        .with([snap(2000.0).gain(0.6), thump(120.0, 0.09).gain(0.4)])
        .with(later(0.03, chimes(&[D5, A5, D6], 0.06, 0.4)))
        .in_room(0.6, 0.25)
}

/// A ratchet and a soft rising third.
fn repaired() -> Recipe {
    Recipe::quick(-24.0)
        .with([crackle(70.0).bandpass(2600.0, 3400.0).resonance(4.0).sustain(0.005, 0.1, 0.05)])
        .with(later(0.06, chimes(&[F4, A4, C5], 0.05, 0.3)))
}

fn rare_drop() -> Recipe {
    let glitter = crackle(90.0).bandpass(5000.0, 9000.0).resonance(14.0);
    Recipe::long(-18.0)
        .with([fm(D5 / 2.0, 2.0, 1.2).strike(1.6).gain(0.35), glitter.swell(0.3, 1.4).gain(0.08)])
        .with(chimes(&[D5, A5, C6, D6, F6, A6], 0.065, 1.1))
        .in_room(2.0, 0.5)
}

/// A quick run up to a bright chord.
fn level_up() -> Recipe {
    Recipe::long(-16.0)
        .with([
            thump(70.0, 0.3).after(0.3).gain(0.5),
            noise().bandpass(800.0, 8000.0).swell(0.3, 0.5).gain(0.2),
        ])
        .with(chimes(&[F4, C5, F5, A5, C6, F6], 0.06, 0.9))
        .with(later(0.3, brass(&[F4, A4, C5, F5], 0.3)))
        .in_room(1.7, 0.4)
}

/// A part seats, and a chord lights up. It is brief, since several picks may follow each other.
fn talent_pick() -> Recipe {
    Recipe::quick(-21.0)
        .with([snap(2600.0).gain(0.6), thump(95.0, 0.14).gain(0.5)])
        .with(softer(0.6, brass(&[F4, C5], 0.06)))
        .with(later(0.02, chimes(&[C5, F5, C6], 0.04, 0.5)))
        .in_room(0.6, 0.25)
}

/// The pick's chord over a gong, answered a fourth higher.
fn talent_capstone() -> Recipe {
    let glitter = crackle(120.0).bandpass(5000.0, 9000.0).resonance(12.0);
    Recipe::long(-16.0)
        .with([snap(2600.0).gain(0.6), thump(70.0, 0.25).gain(0.6)])
        .with(brass(&[C5 / 2.0, G5 / 2.0, C5], 0.06))
        .with(later(0.2, brass(&[F4 / 2.0, F4, A4, C5, F5], 0.45)))
        .with(later(
            0.2,
            [thump(44.0, 0.7).gain(0.7), fm(F4 / 2.0, 1.41, 2.5).strike(1.8).gain(0.25)],
        ))
        .with(later(0.2, chimes(&[C5, F5, C6, F6, A6], 0.07, 1.2)))
        .with([glitter.swell(0.5, 1.3).gain(0.06)])
        .in_room(2.0, 0.4)
}

/// Cards riffle, and the last lands.
fn talent_reroll() -> Recipe {
    let card = |step: u8| {
        let hz = 1400.0 + 350.0 * f32::from(step);
        noise().bandpass(hz, hz * 1.4).resonance(2.0).strike(0.05).after(0.04 * f32::from(step))
    };
    Recipe::quick(-25.0)
        .with((0..6).map(card))
        .with(softer(0.45, later(0.24, chimes(&[G5, C6], 0.04, 0.25))))
}

/// A tear, and a note that falls away.
fn talent_banish() -> Recipe {
    Recipe::quick(-23.0)
        .with([
            crackle(2400.0).bandpass(4200.0, 900.0).strike(0.3).gain(0.8),
            fm(D5, 1.41, 1.6).glide(D5 / 4.0, 0.35).strike(0.45).gain(0.35),
            noise().bandpass(3000.0, 300.0).swell(0.03, 0.4).gain(0.35),
            thump(66.0, 0.2).after(0.16).gain(0.35),
        ])
        .in_room(0.5, 0.2)
}

/// A suspended chord that resolves.
fn system_clear() -> Recipe {
    Recipe::long(-16.0)
        .with(brass(&[C5 / 4.0, C5 / 2.0, F4, G5 / 2.0], 0.12))
        .with(later(0.42, brass(&[F4 / 4.0, F4 / 2.0, F4, A4, C5], 0.8)))
        .with([
            thump(65.0, 0.3).gain(0.4),
            thump(44.0, 0.7).after(0.42).gain(0.6),
            noise().highpass(5000.0, 7000.0).swell(0.42, 1.6).gain(0.1),
        ])
        .with(softer(0.7, later(0.42, chimes(&[F5, C6, F6, A6], 0.13, 1.3))))
        .in_room(2.3, 0.4)
}
