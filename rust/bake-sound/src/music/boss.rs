//! For a boss: heavy and uneven, in D Phrygian, with the motif bent to a tritone.

use super::drums::{cymbal, hat, kick, riser, snare, timpani};
use super::instruments::{bass, bell, deep, growl, horn, lead, pad, pluck};
use super::score::Part::{Melody, Pattern};
use super::score::{Score, Section};

const THREAT: &str = "\
    D5:1 A5:3 | Bb5:1.5 G5:1.5 Eb5:1 | \
    D5:1 A5:2 Ab5:1 | G5:1.5 Eb5:1.5 C5:1 | \
    D5:1 Bb5:3 | Bb5:1 A5:1 G5:1 Eb5:1 | \
    G5:1.5 E5:1.5 C#5:1 | E5:2 A4:2";

const DREAD: &str = "\
    G5:1 D6:3 | Eb6:2 C6:2 | \
    G5:1 D6:2 Bb5:1 | C6:2 Ab5:2 | \
    F5:1 C6:3 | Bb5:2 Eb6:2 | \
    E6:2 C#6:2 | A5:2 C#6:1 E6:1";

const DEFIANCE: &str = "\
    D6:1.5 A5:1.5 F5:0.5 A5:0.5 | Bb5:1.5 D6:1.5 F6:1 | \
    D6:0.5 C6:0.5 Bb5:0.5 A5:0.5 G5:1 Bb5:1 | A5:1.5 C#6:1.5 E6:1 | \
    F6:1.5 E6:0.5 D6:1 A5:1 | G5:0.5 Bb5:1 Eb6:1.5 D6:0.5 Bb5:0.5 | \
    C#6:1.5 Bb5:1.5 G5:1 | A5:0.5 G5:0.5 F5:0.5 E5:0.5 C#5:2";

/// Three, three and two.
const LIMP: &str = "b-bb-bb-b-bb-bB-";
const STOMP: &str = "x..x..x.x..x..x.";
/// Three plain bars and a fill.
const BACKBEAT: &str = ".x.x|.x.x|.x.x|....x..xo.xoxxxx";

pub const SCORE: Score = Score {
    beats_a_minute: 152.0,
    loudness: -15.5,
    reverb_seconds: 2.2,
    sections: &[APPROACH, ONSLAUGHT, ECLIPSE, LAST_STAND],
};

/// Drums and the riff.
const APPROACH: Section = Section {
    chords: "Dm Dm Eb Dm Dm Dm Eb A",
    parts: &[
        Pattern(growl, 1.0, LIMP),
        Pattern(bass, 0.8, LIMP),
        Pattern(horn, 0.5, "c--.....|."),
        Pattern(pad, 0.8, "c"),
        Pattern(timpani, 0.8, "x..x..x.|x..x.oxo"),
        Pattern(kick, 0.9, STOMP),
        Pattern(snare, 0.9, "..x."),
        Pattern(hat, 0.8, "xoxoxoxo"),
        Pattern(cymbal, 1.0, "x|.|.|."),
        Pattern(riser, 1.0, ".|.|.|.|.|.|.|x"),
    ],
};

/// Horns state the threat.
const ONSLAUGHT: Section = Section {
    chords: "Dm Eb Dm Cm Bb Eb A7 A",
    parts: &[
        Melody(horn, 1.4, THREAT),
        Pattern(growl, 0.8, LIMP),
        Pattern(bass, 0.8, LIMP),
        Pattern(pluck, 0.7, "3435343234353454"),
        Pattern(kick, 1.0, STOMP),
        Pattern(snare, 1.0, BACKBEAT),
        Pattern(hat, 1.0, "xoxoxoxo"),
        Pattern(cymbal, 1.0, "x|.|.|."),
    ],
};

/// The floor drops away, and bells toll a fourth higher.
const ECLIPSE: Section = Section {
    chords: "Gm Ab Gm Ab Fm Eb A7 A",
    parts: &[
        Melody(bell, 1.0, DREAD),
        Melody(horn, 0.6, DREAD),
        Pattern(pad, 1.3, "c"),
        Pattern(deep, 1.1, "b"),
        Pattern(pluck, 0.7, "010201020103"),
        Pattern(timpani, 0.9, "x.....oo|x..x..x."),
        Pattern(snare, 0.8, ".|.|.|.|..x.|..x.|o.o.x.o.|ooooooooxoxoxxxx"),
        Pattern(cymbal, 0.8, "x|.|.|."),
        Pattern(riser, 1.3, ".|.|.|.|.|.|.|x"),
    ],
};

/// The lead fights back over double time.
const LAST_STAND: Section = Section {
    chords: "Dm Bb Gm A Dm Eb A7 A",
    parts: &[
        Melody(lead, 0.95, DEFIANCE),
        Melody(horn, 0.6, DEFIANCE),
        Pattern(growl, 0.8, "b-bbb-bbb-bbb-bb"),
        Pattern(bass, 0.8, "bBbBbBbB"),
        Pattern(pad, 0.9, "c"),
        Pattern(kick, 0.9, "x.oox.oox.oox.oo"),
        Pattern(snare, 1.0, BACKBEAT),
        Pattern(hat, 1.1, "oxoxoxox"),
        Pattern(cymbal, 1.0, "x|."),
    ],
};
