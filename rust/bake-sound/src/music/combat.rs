//! For a fight: a driving piece in D minor.

use super::drums::{cymbal, hat, kick, riser, snare, timpani};
use super::instruments::{bass, harp, horn, lead, pad, pluck};
use super::score::Part::{Melody, Pattern};
use super::score::{Score, Section};

const TUNE: &str = "\
    D5:1 A5:2 G5:0.5 F5:0.5 | E5:0.5 F5:1 D5:1.5 r:0.5 A4:0.5 | \
    D5:1 Bb5:2 A5:0.5 F5:0.5 | G5:1.5 E5:1.5 C5:1 | \
    D5:1 A5:2 C6:1 | A5:1.5 G5:0.5 F5:1 C5:1 | \
    D5:0.5 G5:1 Bb5:1 A5:0.5 G5:1 | E5:2 C#5:1 E5:1";

const LAMENT: &str = "\
    G5:1 D6:3 | C6:1 A5:1 F5:2 | \
    F5:1 Bb5:2 D6:1 | C6:2 A5:2 | \
    Bb5:1 G5:1 D6:2 | F6:2 D6:2 | \
    E6:2 D6:2 | C#6:2 A5:2";

const TRIUMPH: &str = "\
    F5:0.5 Bb5:1 D6:1.5 C6:0.5 Bb5:0.5 | C6:1.5 G5:1.5 E5:1 | \
    F5:0.5 A5:1 D6:1.5 E6:1 | F6:1.5 E6:0.5 C6:2 | \
    D6:1.5 Bb5:1.5 G5:1 | F5:0.5 Bb5:1 D6:1.5 F6:1 | \
    E6:1.5 D6:1.5 C6:1 | C#6:1.5 A5:1.5 E5:1";

/// Three plain bars and a fill.
const BACKBEAT: &str = ".x.x|.x.x|.x.x|....x..o..x.xoxx";
const GALLOP: &str = "b.bbB.bb.bb.B.bB";

pub const SCORE: Score = Score {
    beats_a_minute: 138.0,
    loudness: -16.5,
    reverb_seconds: 2.0,
    sections: &[ALERT, ATTACK, REGROUP, BREAKTHROUGH],
};

/// The riff, with no tune yet.
const ALERT: Section = Section {
    chords: "Dm Dm Bb C Dm Dm Gm A",
    parts: &[
        Pattern(bass, 1.0, GALLOP),
        Pattern(pluck, 1.0, "3.13.14.3.13.542"),
        Pattern(pad, 0.8, "c"),
        Pattern(kick, 1.0, "xxxx"),
        Pattern(snare, 0.8, ".|.|.|......ox|.x.x|.x.x|.x.x|....x...x.o.xoxx"),
        Pattern(hat, 1.0, ".x.x.x.x"),
        Pattern(cymbal, 1.0, "x|.|.|."),
        Pattern(riser, 1.0, ".|.|.|.|.|.|.|x"),
    ],
};

/// The title tune at speed.
const ATTACK: Section = Section {
    chords: "Dm Dm Bb C Dm F Gm A",
    parts: &[
        Melody(lead, 1.0, TUNE),
        Pattern(bass, 1.0, GALLOP),
        Pattern(pluck, 0.6, "0123012301230132"),
        Pattern(pad, 0.8, "c"),
        Pattern(kick, 1.0, "xxxx"),
        Pattern(snare, 1.0, BACKBEAT),
        Pattern(hat, 1.0, "ooxoooxoooxoooxo"),
        Pattern(cymbal, 1.0, "x|.|.|."),
    ],
};

/// Half time, with horns.
const REGROUP: Section = Section {
    chords: "Gm Dm Bb F Gm Bb Asus A",
    parts: &[
        Melody(horn, 1.1, LAMENT),
        Pattern(bass, 0.9, "b--b--b-"),
        Pattern(harp, 1.1, "01234321"),
        Pattern(pad, 1.1, "c"),
        Pattern(kick, 0.9, "x....x.."),
        Pattern(snare, 0.9, "..x.|..x.|..x.|..x.|..x.|..x.|o.o.x.o.|ooooooooxoxoxxxx"),
        Pattern(timpani, 0.7, "x|......oo"),
        Pattern(hat, 0.8, "xoxoxoxo"),
        Pattern(riser, 1.2, ".|.|.|.|.|.|.|x"),
    ],
};

/// Everything at once.
const BREAKTHROUGH: Section = Section {
    chords: "Bb C Dm F Gm Bb C A",
    parts: &[
        Melody(lead, 0.85, TRIUMPH),
        Melody(horn, 0.6, TRIUMPH),
        Pattern(bass, 1.0, "bbBbbbBbbbBbbBbB"),
        Pattern(pluck, 0.6, "0234023402340432"),
        Pattern(pad, 0.9, "c"),
        Pattern(kick, 1.0, "xxxx"),
        Pattern(snare, 1.0, BACKBEAT),
        Pattern(hat, 1.1, "ooxoooxoooxoooxo"),
        Pattern(cymbal, 1.0, "x|."),
    ],
};
