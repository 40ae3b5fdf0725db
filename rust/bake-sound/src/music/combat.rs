//! For a fight: a driving piece in D minor, and two layers that keep in step with it.

use super::drums::{cymbal, hat, kick, riser, snare, timpani};
use super::instruments::{bass, choir, growl, harp, horn, lead, pad, pluck};
use super::score::Part::{self, Melody, Pattern};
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

/// Takes the place of the piece while the danger is slight.
pub const LOW: Score = Score { loudness: -18.5, sections: &to_the_chords(PROWL), ..SCORE };
/// Joins the piece while the danger is great.
pub const HIGH: Score = Score { loudness: -17.0, sections: &to_the_chords(ONSLAUGHT), ..SCORE };

/// A pulse with no tune and no backbeat.
const PROWL: &[Part] = &[
    Pattern(bass, 0.8, "b..b..b."),
    Pattern(pad, 1.1, "c"),
    Pattern(harp, 0.8, "0.2.1.3.|0.2.4.32"),
    Pattern(kick, 0.55, "x..o...."),
    Pattern(hat, 0.6, "..o...o.|..o...oo"),
];

/// Great drums, a riff and voices.
const ONSLAUGHT: &[Part] = &[
    Pattern(timpani, 0.9, "x..o..x.x..o..x.|x..o..x.x.o.xoxo"),
    Pattern(growl, 0.9, "b-.b-.b-b-.b-.b."),
    Pattern(choir, 1.0, "c"),
    Pattern(hat, 1.2, "xoxoxoxoxoxoxoxo"),
    Pattern(cymbal, 0.8, "x|."),
];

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

/// The same parts over each section of the piece.
const fn to_the_chords(parts: &'static [Part]) -> [Section; 4] {
    [
        Section { parts, ..ALERT },
        Section { parts, ..ATTACK },
        Section { parts, ..REGROUP },
        Section { parts, ..BREAKTHROUGH },
    ]
}
