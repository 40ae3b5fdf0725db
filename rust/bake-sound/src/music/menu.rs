//! The title theme: slow and wide, in D minor.

use super::drums::{cymbal, riser, timpani};
use super::instruments::{air, bell, deep, flute, harp, horn, pad, pluck};
use super::score::Part::{Melody, Pattern};
use super::score::{Score, Section};

pub const TUNE_CHORDS: &str = "Dm Bbmaj7 F C Gm7 Dm Bbmaj7 Asus";
pub const TUNE: &str = "\
    D5:1 A5:3 | G5:1 F5:1 D5:2 | \
    C5:1 F5:1 A5:1.5 G5:0.5 | G5:2 E5:2 | \
    D5:1 Bb5:3 | A5:1 F5:1 D5:1 E5:1 | \
    F5:1.5 G5:0.5 A5:1 F5:1 | E5:4";

const ANSWER: &str = "\
    F5:1 Bb5:1 D6:2 | C6:1.5 Bb5:0.5 G5:2 | \
    E5:1 A5:1 C6:2 | A5:1.5 G5:0.5 F5:2 | \
    G5:1 Bb5:1 D6:1 F6:1 | E6:2 D6:1 C6:1 | \
    D6:2 A5:1 F5:1 | E5:2 C#5:2";

pub const SCORE: Score = Score {
    beats_a_minute: 76.0,
    loudness: -17.5,
    reverb_seconds: 4.0,
    sections: &[DAWN, THEME, SUNRISE],
};

/// Strings and harp alone.
const DAWN: Section = Section {
    chords: "Dm Bbmaj7 Gm7 Asus",
    parts: &[
        Pattern(pad, 1.0, "c"),
        Pattern(air, 1.0, "c"),
        Pattern(deep, 0.9, "b"),
        Pattern(harp, 1.0, "01234321"),
        Pattern(timpani, 0.6, "x|.|.|......oo"),
    ],
};

/// The tune, on bells and flute.
const THEME: Section = Section {
    chords: TUNE_CHORDS,
    parts: &[
        Melody(bell, 0.8, TUNE),
        Melody(flute, 0.55, TUNE),
        Pattern(pad, 1.0, "c"),
        Pattern(deep, 1.0, "b"),
        Pattern(harp, 0.8, "02132312"),
        Pattern(riser, 0.5, ".|.|.|.|.|.|.|x"),
    ],
};

/// Horns answer in the relative major, and the last chord leads home.
const SUNRISE: Section = Section {
    chords: "Bb C Am7 Dm Gm7 C Bbmaj7 A",
    parts: &[
        Melody(horn, 0.95, ANSWER),
        Melody(bell, 0.4, ANSWER),
        Pattern(pad, 1.0, "c"),
        Pattern(air, 1.0, "c"),
        Pattern(deep, 1.0, "b--bb---"),
        Pattern(pluck, 0.4, "0123432101234321"),
        Pattern(timpani, 0.6, "x.....o.|x..o..oo"),
        Pattern(cymbal, 0.5, "x|.|.|."),
    ],
};
