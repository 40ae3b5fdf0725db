//! For a Hive: a scuttling run of semiquavers over a heartbeat, with the motif rung on crystal.

use super::drums::{cymbal, hat, kick, riser, snare, timpani};
use super::instruments::{air, bass, bell, deep, growl, horn, lead, pad, pluck};
use super::score::Part::{Melody, Pattern};
use super::score::{Score, Section};

const CRYSTAL: &str = "\
    D5:0.5 A5:2.5 G5:0.5 F5:0.5 | E5:1.5 F5:0.5 D5:2 | \
    Eb5:0.5 Bb5:2.5 A5:0.5 G5:0.5 | A5:3 r:1 | \
    G5:0.5 D6:2.5 C6:0.5 Bb5:0.5 | A5:1.5 Bb5:0.5 G5:2 | \
    Bb5:1 G5:1 Eb5:1 G5:1 | A5:2 C#5:2";

const HOLDING_OUT: &str = "\
    F5:0.75 F5:0.75 Bb5:1.5 D6:1 | C6:0.75 G5:0.75 E5:1.5 G5:1 | \
    A5:0.75 A5:0.75 D6:1.5 F6:1 | E6:0.5 D6:0.5 C6:0.5 A5:2.5 | \
    Bb5:0.75 Bb5:0.75 D6:1.5 G6:1 | G6:1 Eb6:1 Bb5:1 G5:1 | \
    A5:0.75 C#6:0.75 E6:1.5 G6:1 | E6:1 C#6:1 A5:2";

/// Five, five and six, so that it never quite settles.
const SCUTTLE: &str = "3234332343323454";
const HEARTBEAT: &str = "xo......xo......";
const GALLOP: &str = "b.bbb.bbb.bbB.bb";

pub const SCORE: Score = Score {
    beats_a_minute: 144.0,
    loudness: -16.5,
    reverb_seconds: 2.0,
    sections: &[STIRRING, HATCHING, FEEDING, HOLDING],
};

/// Something moves in the walls.
const STIRRING: Section = Section {
    chords: "Dm Dm Eb Dm Dm Dm Eb A",
    parts: &[
        Pattern(pluck, 0.85, SCUTTLE),
        Pattern(deep, 1.1, "b"),
        Pattern(bass, 0.7, "b..b..b........."),
        Pattern(air, 1.2, "c"),
        Pattern(kick, 1.0, HEARTBEAT),
        Pattern(hat, 0.9, "oo.xoo.x.ooox.oo"),
        Pattern(riser, 1.1, ".|.|.|.|.|.|.|x"),
    ],
};

/// The beacon rings over the run.
const HATCHING: Section = Section {
    chords: "Dm Dm Eb Dm Gm Gm Eb A",
    parts: &[
        Melody(bell, 1.1, CRYSTAL),
        Pattern(pluck, 0.7, SCUTTLE),
        Pattern(bass, 0.85, GALLOP),
        Pattern(pad, 0.7, "c"),
        Pattern(kick, 0.95, "xo..x...xo..x..."),
        Pattern(snare, 0.9, "..x.|..x.|..x.|........x..oxoxx"),
        Pattern(hat, 1.0, "oxooxoxooxooxoxo"),
        Pattern(cymbal, 0.9, "x|.|.|."),
    ],
};

/// Horns take the tune, and the Swarm gallops under it.
const FEEDING: Section = Section {
    chords: "Dm Dm Eb Dm Gm Gm Eb A",
    parts: &[
        Melody(horn, 1.3, CRYSTAL),
        Pattern(growl, 0.8, GALLOP),
        Pattern(bass, 0.8, GALLOP),
        Pattern(pluck, 0.6, SCUTTLE),
        Pattern(timpani, 0.8, "xo..xo..|xo..xoxo"),
        Pattern(snare, 0.9, ".x.x"),
        Pattern(hat, 1.0, "xoxoxoxo"),
        Pattern(riser, 1.2, ".|.|.|.|.|.|.|x"),
    ],
};

/// The ship answers.
const HOLDING: Section = Section {
    chords: "Bb C Dm Dm Gm Eb A7 A",
    parts: &[
        Melody(lead, 0.9, HOLDING_OUT),
        Pattern(growl, 0.6, GALLOP),
        Pattern(bass, 0.8, "bBbBbBbB"),
        Pattern(pad, 0.9, "c"),
        Pattern(kick, 0.95, "xxxx"),
        Pattern(snare, 0.95, ".x.x|.x.x|.x.x|....x..xo.xoxxxx"),
        Pattern(hat, 1.0, "oxooxoxooxooxoxo"),
        Pattern(cymbal, 1.0, "x|."),
    ],
};
