//! The sounds of menus and the inventory: small, glassy and dry.

use super::Family;
use super::parts::{A4, A5, A6, C5, C6, D5, D6, F5, F6, G5, chimes, later, snap, thump};
use crate::layer::{crackle, fm, noise, saw, sine, square};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![ui_hover, ui_click, ui_pick, ui_drop, ui_refuse, ui_trade, hint, hint_done, saved]
}

fn ui_hover() -> Recipe {
    Recipe::quick(-37.0).with([
        snap(5000.0).gain(0.25),
        fm(A6, 2.0, 0.5).strike(0.045).gain(0.4),
        sine(A5).strike(0.06).gain(0.3),
    ])
}

fn ui_click() -> Recipe {
    Recipe::quick(-28.0).with([
        snap(3500.0).gain(0.6),
        thump(190.0, 0.04).gain(0.35),
        fm(D6, 2.0, 1.0).strike(0.09).gain(0.35),
        fm(A6, 2.0, 0.6).strike(0.08).after(0.025).gain(0.2),
    ])
}

/// An item slides out of its slot.
fn ui_pick() -> Recipe {
    Recipe::quick(-28.0).with([
        snap(2600.0).gain(0.5),
        fm(A4, 2.0, 1.0).glide(A5, 0.07).strike(0.13).gain(0.4),
        noise().bandpass(1500.0, 5500.0).swell(0.04, 0.07).gain(0.3),
    ])
}

/// An item seats and its latch closes.
fn ui_drop() -> Recipe {
    Recipe::quick(-25.0).with([
        snap(1500.0).gain(0.7),
        thump(125.0, 0.1).gain(0.6),
        fm(D5, 1.41, 2.0).strike(0.12).gain(0.25),
        snap(4200.0).after(0.055).gain(0.6),
        fm(D6, 2.0, 0.8).strike(0.09).after(0.055).gain(0.15),
    ])
}

fn ui_refuse() -> Recipe {
    let buzz = |hz: f32| {
        [square(hz), saw(hz * 1.07)]
            .map(|reed| reed.lowpass(1500.0, 600.0).sustain(0.004, 0.05, 0.04).gain(0.35))
    };
    Recipe::quick(-25.0)
        .with([snap(1200.0).gain(0.4)])
        .with(buzz(196.0))
        .with(later(0.11, buzz(156.0)))
}

/// Chips clink into a tray.
fn ui_trade() -> Recipe {
    let clink = |(time, hz)| fm(hz, 2.76, 0.7).strike(0.13).after(time).gain(0.22);
    Recipe::quick(-24.0)
        .with([snap(2400.0).gain(0.5), thump(140.0, 0.06).gain(0.3)])
        .with([(0.0, 2350.0), (0.04, 2790.0), (0.07, 2090.0)].map(clink))
        .with(later(0.1, chimes(&[C6, F6], 0.06, 0.3)))
}

/// A breath and an open fifth, which asks a question.
fn hint() -> Recipe {
    Recipe::quick(-25.0)
        .with([noise().bandpass(1200.0, 4200.0).swell(0.08, 0.1).gain(0.15)])
        .with(later(0.06, chimes(&[C5, G5], 0.11, 0.45)))
        .in_room(0.6, 0.3)
}

/// A tick, and the chord that answers `hint`.
fn hint_done() -> Recipe {
    Recipe::quick(-23.0)
        .with([snap(3600.0).gain(0.3)])
        .with(chimes(&[F5, A5, C6, F6], 0.05, 0.4))
        .in_room(0.6, 0.3)
}

/// A chatter of data, a latch and one bell.
fn saved() -> Recipe {
    Recipe::quick(-24.0)
        .with([crackle(110.0)
            .bandpass(2400.0, 4200.0)
            .resonance(8.0)
            .sustain(0.01, 0.11, 0.02)
            .gain(0.4)])
        .with(later(0.14, [snap(1900.0).gain(0.5), thump(140.0, 0.06).gain(0.4)]))
        .with(later(0.15, chimes(&[C6], 0.0, 0.35)))
        .in_room(0.4, 0.2)
}
