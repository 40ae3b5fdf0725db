//! One damaged file. Its seed and its number decide all of it, so that it can be made again.

use serde_json::Value;
use strum::Display;
use suns_base::dice::{Dice, Stream};

use super::corpus::Corpus;
use super::mutate::{self, one_of};
use super::{packs, runs};

/// Damage to the bytes is nearly always refused by the parser, so most goes to the structure.
const BYTES_SHARE: f32 = 0.12;
const ZIP_SHARE: f32 = 0.15;
/// Of content: sound files, with so many numbers as far out as the checks allow.
const LIMITS_SHARE: f32 = 0.4;
const PUSHES: [usize; 4] = [1, 2, 4, 12];
const ANOTHER_CHANGE: f32 = 0.35;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Save,
    Replay,
    Content,
    Pack,
    Run,
    Profile,
    Code,
}

impl Kind {
    pub fn of(number: u32) -> Self {
        let often =
            [Self::Save, Self::Content, Self::Replay, Self::Save, Self::Content, Self::Pack];
        let turns = [&often[..], &often, &[Self::Run, Self::Profile, Self::Code]].concat();
        turns[number as usize % turns.len()]
    }
}

pub struct Case {
    pub number: u32,
    pub file: String,
    pub bytes: Vec<u8>,
    /// What was done to the file, for people.
    pub changes: Vec<String>,
    /// Goes on to decide how the case is played.
    pub dice: Dice,
}

impl Case {
    pub fn new(corpus: &Corpus, seed: u64, number: u32) -> Self {
        let mut dice = Dice::new(seed, Stream::Autopilot, number);
        let samples = match Kind::of(number) {
            Kind::Save => &corpus.saves,
            Kind::Replay => &corpus.replays,
            Kind::Content => &corpus.content_files,
            Kind::Pack if dice.chance(ZIP_SHARE) => {
                let mut bytes = corpus.packs.zip.clone();
                let changes = vec![mutate::bytes(&mut bytes, &mut dice)];
                return Self { number, file: packs::ZIP.to_owned(), bytes, changes, dice };
            }
            Kind::Pack => &corpus.packs.samples,
            Kind::Run => &corpus.runs.samples,
            Kind::Profile => &corpus.runs.profile,
            Kind::Code => {
                let (bytes, change) = corpus.runs.damaged_code(&mut dice);
                return Self {
                    number,
                    file: runs::CODE.to_owned(),
                    bytes,
                    changes: vec![change],
                    dice,
                };
            }
        };
        // A large file gets more cases, though not in proportion.
        let weighted = samples.iter().map(|sample| (sample, (sample.fields() as f32).sqrt()));
        let sample = dice.weighted(weighted).unwrap_or_else(|| one_of(&mut dice, samples));

        let (mut value, mut changes) = (sample.value.clone(), Vec::new());
        if Kind::of(number) == Kind::Content && dice.chance(LIMITS_SHARE) {
            let accepts = |value: &Value| {
                corpus.content_with(&sample.name, value.to_string().as_bytes()).is_some()
            };
            for _ in 0..*one_of(&mut dice, &PUSHES) {
                changes.extend(mutate::to_limit(sample, &mut value, &accepts, &mut dice));
            }
            return Self {
                number,
                file: sample.name.clone(),
                bytes: value.to_string().into_bytes(),
                changes,
                dice,
            };
        }
        let by_bytes = dice.chance(BYTES_SHARE);
        while (changes.is_empty() && !by_bytes) || dice.chance(ANOTHER_CHANGE) {
            changes.extend(mutate::structure(sample, &mut value, &corpus.words, &mut dice));
        }
        let mut bytes = value.to_string().into_bytes();
        if by_bytes {
            changes.push(mutate::bytes(&mut bytes, &mut dice));
        }
        Self { number, file: sample.name.clone(), bytes, changes, dice }
    }
}
