//! What a goal and a route tell the pilot. Good news plays the music's motif, a leap up a fifth.

use super::Family;
use super::parts::{
    A4, A5, A6, C5, C6, D5, D6, F4, F5, F6, G5, brass, chimes, later, snap, softer, thump,
};
use crate::layer::{crackle, fm, noise, saw, square};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![
        goal_begin,
        goal_won,
        goal_failed,
        goal_tick,
        ward_danger,
        wave_arrive,
        routed,
        reward_paid,
        route_focus,
        route_chosen
    ]
}

/// A drum's ruff and a bugle call, left open on the fifth.
fn goal_begin() -> Recipe {
    let tap = |time: f32| noise().bandpass(3600.0, 1800.0).strike(0.1).after(time).gain(0.4);
    Recipe::long(-18.0)
        .with([0.0, 0.06, 0.12, 0.34].map(tap))
        .with(later(0.12, brass(&[D5 / 4.0, D5 / 2.0], 0.06)))
        .with(later(0.34, brass(&[D5 / 4.0, A4 / 2.0, A4], 0.3)))
        .with([thump(73.0, 0.35).after(0.34).gain(0.4)])
        .in_room(1.4, 0.3)
}

/// The call, answered up to the octave. It is in F, as `system_clear` may sound with it.
fn goal_won() -> Recipe {
    Recipe::long(-17.0)
        .with(brass(&[F4 / 2.0, F4], 0.03))
        .with(later(0.14, brass(&[C5 / 2.0, C5], 0.03)))
        .with(later(0.28, brass(&[F4, A4, C5, F5], 0.35)))
        .with([thump(87.0, 0.3).after(0.28).gain(0.4)])
        .with(softer(0.6, later(0.28, chimes(&[A5, C6, F6], 0.07, 0.9))))
        .in_room(1.6, 0.35)
}

/// The call falls back, and its last chord goes flat.
fn goal_failed() -> Recipe {
    let sour = brass(&[D5 / 4.0, 207.65, D5 / 2.0], 0.5).into_iter();
    Recipe::long(-18.0)
        .with(brass(&[A4 / 2.0, A4], 0.08))
        .with(later(0.24, brass(&[F4 / 2.0, F4], 0.08)))
        .with(later(0.5, sour.map(|reed| reed.glide(reed.pitch.from * 0.89, 1.4))))
        .with(later(0.5, [thump(44.0, 0.6).gain(0.5), fm(110.0, 1.41, 3.0).strike(1.3).gain(0.2)]))
        .in_room(1.5, 0.3)
}

/// A clock's escapement, dry so that it is heard through a fight.
fn goal_tick() -> Recipe {
    Recipe::quick(-23.0).with([
        snap(3000.0).gain(0.6),
        fm(A5, 2.0, 0.8).sustain(0.002, 0.05, 0.06).gain(0.25),
        fm(A4, 2.76, 1.5).strike(0.09).gain(0.45),
        snap(1800.0).after(0.07).gain(0.3),
    ])
}

/// A distress call over the radio: three rising whoops, where the pilot's own klaxon falls.
fn ward_danger() -> Recipe {
    let whoop = |time: f32| {
        [square(D5).glide(A5, 0.1).gain(0.25), saw(G5).glide(D6, 0.1).gain(0.15)].map(|reed| {
            reed.bandpass(1200.0, 1800.0).drive(2.5).sustain(0.01, 0.09, 0.03).after(time)
        })
    };
    Recipe::quick(-20.0)
        .with([0.05, 0.23, 0.41].into_iter().flat_map(whoop))
        .with([
            crackle(900.0).bandpass(2200.0, 2200.0).sustain(0.005, 0.55, 0.05).gain(0.08),
            noise().bandpass(2400.0, 1800.0).strike(0.12).after(0.56).gain(0.25),
        ])
        .in_room(0.4, 0.15)
}

/// Space gives way, and three ships drop out of it.
fn wave_arrive() -> Recipe {
    let ship = |(time, pan): (f32, f32)| {
        let brake = saw(900.0 + 200.0 * pan).glide(78.0, 0.3).lowpass(3800.0, 300.0).drive(3.0);
        [snap(1500.0).strike(0.06), thump(56.0, 0.25).gain(0.6), brake.strike(0.55).gain(0.35)]
            .map(|layer| layer.after(time).pan(pan))
    };
    Recipe::long(-17.0)
        .with([noise().bandpass(300.0, 3600.0).resonance(3.0).swell(0.24, 0.08).gain(0.4)])
        .with([(0.24, 0.0), (0.39, -0.6), (0.5, 0.6)].into_iter().flat_map(ship))
        .in_room(1.4, 0.3)
}

/// The enemy's sirens waver and give out. They wait for a boss's last blast to pass.
fn routed() -> Recipe {
    let siren = |(time, hz, pan): (f32, f32, f32)| {
        let wail = square(hz).glide(hz * 0.45, 1.3).lowpass(2600.0, 700.0).vibrato(hz / 90.0, 0.06);
        wail.sustain(0.08, 0.3, 0.9).after(time).pan(pan).gain(0.2)
    };
    let chatter = crackle(700.0).glide(30.0, 1.3).bandpass(2400.0, 1200.0).tremolo(9.0, 0.9);
    Recipe::long(-20.0)
        .with(later(1.8, [(0.0, 830.0, -0.6), (0.18, 622.0, 0.6), (0.4, 740.0, 0.0)].map(siren)))
        .with([chatter.sustain(0.05, 0.4, 1.0).after(1.8).gain(0.35)])
        .in_room(1.3, 0.35)
}

/// Coins pour into the hold. They wait for the chord of `system_clear`.
fn reward_paid() -> Recipe {
    let coin = |step: u8| {
        let hz = [2349.0, 3136.0, 2794.0, 3520.0][usize::from(step % 4)];
        let side = if step.is_multiple_of(2) { -0.4 } else { 0.4 };
        fm(hz, 1.41, 0.9).strike(0.16).after(0.045 * f32::from(step)).pan(side).gain(0.2)
    };
    Recipe::long(-20.0)
        .with(later(0.9, (0..9).map(coin)))
        .with(later(1.32, [snap(2000.0).gain(0.5), thump(110.0, 0.12).gain(0.4)]))
        .with(softer(0.7, later(1.32, chimes(&[F5, C6, A6], 0.05, 0.8))))
        .in_room(1.2, 0.3)
}

/// A wormhole turns towards the pilot.
fn route_focus() -> Recipe {
    Recipe::quick(-28.0).with([
        noise().bandpass(700.0, 2800.0).resonance(3.0).swell(0.04, 0.14).gain(0.2),
        fm(D5 / 2.0, 2.0, 1.0).swell(0.02, 0.22).gain(0.25),
        fm(A4, 2.0, 0.8).swell(0.03, 0.26).gain(0.25),
    ])
}

/// The course locks. It is brief, since the jump follows.
fn route_chosen() -> Recipe {
    Recipe::quick(-20.0)
        .with([
            snap(2200.0).gain(0.6),
            snap(1400.0).after(0.06),
            thump(73.0, 0.25).after(0.06).gain(0.5),
        ])
        .with(softer(0.7, later(0.06, brass(&[D5 / 2.0, A4], 0.1))))
        .with(softer(0.8, later(0.06, chimes(&[D5, A5], 0.09, 0.55))))
        .in_room(0.7, 0.25)
}
