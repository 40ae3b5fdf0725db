//! For the last boss: organ and choir over rolling triplets, in D minor. The Eclipse sings the
//! motif upside down, until the title's tune stands up to it.

use super::drums::{cymbal, hat, kick, riser, snare, timpani};
use super::instruments::{bass, bell, choir, deep, growl, horn, lead, organ, pluck};
use super::menu::{TUNE, TUNE_CHORDS};
use super::score::Part::{Melody, Pattern};
use super::score::{Score, Section};

const SHADOW: &str = "\
    A5:1 D5:3 | Eb5:1 F5:1 G5:2 | \
    A5:1 D5:3 | Db5:1 F5:1 Bb5:2 | \
    D6:1 G5:3 | Ab5:1 Bb5:1 C6:2 | \
    Bb5:2 G5:1 Eb5:1 | E5:2 C#5:2";

const CLIMB: &str = "\
    D5:2 F5:1 A5:1 | Ab5:3 F5:1 | \
    G5:2 Bb5:1 D6:1 | Db6:3 Bb5:1 | \
    C6:2 G5:1 Eb6:1 | Eb6:2 Bb5:2 | \
    D6:2 E6:2 | E6:2 C#6:1 A5:1";

const GALLOP: &str = "b-bb-bb-bbbb";
/// Three plain bars and a fill.
const MARCH: &str = ".x.x|.x.x|.x.x|...x..xooxxx";

pub const SCORE: Score = Score {
    beats_a_minute: 126.0,
    loudness: -15.0,
    reverb_seconds: 3.0,
    sections: &[FIRST_CONTACT, UMBRA, TOTALITY, DIAMOND_RING],
};

/// A bell tolls over a pedal that will not move.
const FIRST_CONTACT: Section = Section {
    chords: "Dm Eb/D Bbm/D A",
    parts: &[
        Melody(bell, 1.0, "A4:1 D4:3 | Bb4:1 Eb4:3 | F4:1 Bb3:3 | A4:2 A4:2"),
        Pattern(organ, 1.2, "c"),
        Pattern(deep, 1.2, "b"),
        Pattern(growl, 0.6, "b--.........|b--.........|b--...b--...|b-bb-bb-bbbb"),
        Pattern(timpani, 1.0, "x.o...x.o...|x.o...x.o...|x.ox.ox.ox.o|xooxooxoxxxx"),
        Pattern(cymbal, 1.0, "x|.|.|."),
        Pattern(riser, 1.2, ".|.|.|x"),
    ],
};

/// The choir sings the shadow.
const UMBRA: Section = Section {
    chords: "Dm Eb Dm Bbm Gm Ab Eb A",
    parts: &[
        Melody(choir, 1.5, SHADOW),
        Melody(horn, 0.7, SHADOW),
        Pattern(organ, 0.8, "345432345432"),
        Pattern(growl, 0.7, GALLOP),
        Pattern(bass, 0.8, GALLOP),
        Pattern(kick, 0.9, "x....ox....o"),
        Pattern(snare, 0.9, "..x.|..x.|..x.|......x..oox"),
        Pattern(timpani, 0.7, "x..."),
        Pattern(hat, 0.8, "xooxooxooxoo"),
        Pattern(cymbal, 1.0, "x|.|.|."),
    ],
};

/// Everything climbs, through chords that have no key.
const TOTALITY: Section = Section {
    chords: "Dm Fm Gm Bbm Cm Eb Asus A7",
    parts: &[
        Melody(horn, 1.2, CLIMB),
        Melody(bell, 0.5, CLIMB),
        Pattern(choir, 0.7, "c"),
        Pattern(organ, 0.8, "c-.c-.c-.ccc"),
        Pattern(pluck, 0.6, "012345654321"),
        Pattern(bass, 0.9, "bbBbbBbbBbbB"),
        Pattern(kick, 0.9, "x.ox.ox.ox.o"),
        Pattern(snare, 0.9, MARCH),
        Pattern(hat, 0.9, "xooxooxooxoo"),
        Pattern(cymbal, 0.9, "x|."),
        Pattern(riser, 1.3, ".|.|.|.|.|.|.|x"),
    ],
};

/// Light breaks round the rim: the title's tune, with everything behind it.
const DIAMOND_RING: Section = Section {
    chords: TUNE_CHORDS,
    parts: &[
        Melody(lead, 1.0, TUNE),
        Melody(horn, 0.9, TUNE),
        Pattern(choir, 0.6, "c"),
        Pattern(organ, 0.7, "345654345654"),
        Pattern(growl, 0.7, GALLOP),
        Pattern(bass, 0.8, GALLOP),
        Pattern(kick, 1.0, "x.ox.ox.ox.o"),
        Pattern(snare, 1.0, MARCH),
        Pattern(hat, 1.0, "xooxooxooxoo"),
        Pattern(cymbal, 1.0, "x|."),
    ],
};
