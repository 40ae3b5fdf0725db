//! For open space: an unhurried piece in F Lydian that leaves room for the engines.

use super::drums::{hat, kick, riser};
use super::instruments::{air, bell, deep, flute, harp, pad};
use super::score::Part::{Melody, Pattern};
use super::score::{Score, Section};

const QUESTION: &str = "\
    r:1 F5:1 C6:2 | B5:1 A5:1 G5:2 | \
    r:1 E5:1 B5:1.5 G5:0.5 | A5:4 | \
    r:1 D5:1 A5:1 F5:1 | G5:1.5 E5:0.5 D5:2 | \
    C5:1 E5:1 A5:1 G5:1 | G5:4";

const REPLY: &str = "\
    E5:2 G5:1 A5:1 | C6:3 A5:1 | \
    B5:1.5 G5:0.5 E5:2 | D5:3 r:1 | \
    F5:1 A5:1 D6:2 | C6:1 A5:1 G5:1 E5:1 | \
    F5:1.5 E5:0.5 D5:1 A5:1 | B5:2 G5:2";

pub const SCORE: Score = Score {
    beats_a_minute: 72.0,
    loudness: -19.5,
    reverb_seconds: 5.0,
    sections: &[DRIFT, STARLIGHT, VOYAGE],
};

/// Two chords rock over one bass note.
const DRIFT: Section = Section {
    chords: "Fmaj7 G/F Fmaj7 G/F",
    parts: &[
        Pattern(pad, 0.9, "c"),
        Pattern(air, 1.2, "c"),
        Pattern(deep, 0.9, "b"),
        Pattern(harp, 1.1, "0.2.3..4|..3.2.1."),
    ],
};

/// Bells ask a question.
const STARLIGHT: Section = Section {
    chords: "Fmaj7 G/F Em7 Am7 Dm7 Em7 Fmaj7 Gsus",
    parts: &[
        Melody(bell, 0.75, QUESTION),
        Pattern(pad, 0.85, "c"),
        Pattern(deep, 0.9, "b"),
        Pattern(harp, 0.75, "0.12.3.1"),
        Pattern(riser, 0.25, ".|.|.|.|.|.|.|x"),
    ],
};

/// A flute replies over a soft pulse, by way of a borrowed B flat.
const VOYAGE: Section = Section {
    chords: "Am7 Fmaj7 Cmaj7 G Bbmaj7 Am7 Dm7 G",
    parts: &[
        Melody(flute, 0.85, REPLY),
        Pattern(pad, 0.8, "c"),
        Pattern(air, 0.9, "c"),
        Pattern(deep, 0.9, "b----b--"),
        Pattern(harp, 0.75, "01324231"),
        Pattern(kick, 0.3, "x....o.."),
        Pattern(hat, 0.4, "..o...x...o..ox."),
    ],
};
