//! For the ending: the title's tune at last in D major, the only piece that comes to rest.

use super::drums::{cymbal, riser, timpani};
use super::instruments::{air, bell, choir, deep, flute, harp, horn, organ, pad};
use super::score::Part::{Melody, Pattern};
use super::score::{Score, Section};

const TUNE: &str = "\
    D5:1 A5:3 | G5:1 F#5:1 D5:2 | \
    D5:1 F#5:1 B5:1.5 A5:0.5 | A5:2 E5:2 | \
    D5:1 B5:3 | A5:1 F#5:1 D5:1 E5:1 | \
    G5:1.5 A5:0.5 B5:1 G5:1 | E5:4";

const HOMECOMING: &str = "\
    G5:1 D6:3 | C#6:1.5 B5:0.5 A5:2 | \
    F#5:1 A5:1 C#6:2 | D6:1.5 C#6:0.5 B5:2 | \
    F5:1 Bb5:1 D6:2 | G5:1 C6:1 E6:2 | \
    F#6:3 E6:1 | D6:4";

pub const SCORE: Score = Score {
    beats_a_minute: 80.0,
    loudness: -16.5,
    reverb_seconds: 4.0,
    sections: &[FIRST_LIGHT, THOUSAND_SUNS, AFTERGLOW],
};

/// The tune begins at once, since nobody stays long on a last screen.
const FIRST_LIGHT: Section = Section {
    chords: "D Gmaj7 Bm7 A G D/F# Em7 Asus",
    parts: &[
        Melody(flute, 0.9, TUNE),
        Melody(bell, 0.6, TUNE),
        Pattern(pad, 1.0, "c"),
        Pattern(deep, 0.9, "b"),
        Pattern(harp, 0.9, "01234321"),
        Pattern(choir, 0.35, ".|.|.|.|c|c|c|c"),
        Pattern(timpani, 0.6, "x|.|.|.|x|.|.|......ooooxx"),
        Pattern(riser, 0.6, ".|.|.|.|.|.|.|x"),
    ],
};

/// The Eclipse's own choir and organ join in, and two chords of the old minor key lift it home.
const THOUSAND_SUNS: Section = Section {
    chords: "G A F#m7 Bm Bb C D D",
    parts: &[
        Melody(horn, 1.0, HOMECOMING),
        Melody(bell, 0.45, HOMECOMING),
        Pattern(choir, 0.55, "c"),
        Pattern(organ, 0.5, "c"),
        Pattern(air, 1.0, "c"),
        Pattern(deep, 1.0, "b--bb---"),
        Pattern(harp, 0.7, "012345432123"),
        Pattern(timpani, 0.7, "x.....o.|x..o..oo|x.....o.|x..o..oo|x.x.|x..x..ooxoxx|x|."),
        Pattern(cymbal, 0.6, "x|.|.|.|x|.|x|."),
    ],
};

/// Bells remember the motif.
const AFTERGLOW: Section = Section {
    chords: "G/D D Gm/D Asus",
    parts: &[
        Melody(bell, 0.6, "G5:1 D6:3 | D5:1 A5:3 | G5:1 D6:1 Bb5:2 | A5:4"),
        Pattern(pad, 0.9, "c"),
        Pattern(air, 1.0, "c"),
        Pattern(deep, 0.8, "b"),
        Pattern(harp, 0.7, "0.2.4.2."),
    ],
};
