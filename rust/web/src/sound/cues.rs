//! The recipe of each sound. The notes are of one pentatonic scale, so any two sound well together.

use strum::{EnumCount, EnumIter};
use suns_crystal::Power;

use super::synth::Wave::{Buzz, Glass, Hiss, Sine};
use super::synth::{Tone, Wave, mix};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter)]
pub enum Cue {
    Click,
    Shot,
    Bounce,
    Stick,
    Shatter,
    Points,
    Combo,
    Cascade,
    Refusal,
    Power,
    Sink,
    Bomb,
    Rainbow,
    Laser,
    Lightning,
    Freeze,
    Win,
    Loss,
}

impl Cue {
    pub fn of(power: Power) -> Self {
        match power {
            Power::Bomb => Self::Bomb,
            Power::Rainbow => Self::Rainbow,
            Power::Laser => Self::Laser,
            Power::Lightning => Self::Lightning,
            Power::Freeze => Self::Freeze,
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let boom = || vec![slide(Sine, 0.7, [140., 38.], 1.0), slide(Hiss, 0.8, [1800., 90.], 0.8)];
        let (peak, layers) = match self {
            Self::Click => (0.25, [chimes(0.0, 0.09, &[1320.]), air(0.03, [4000., 3000.])]),
            Self::Shot => (0.45, [tone(Sine, 0.2, [880., 220.]), air(0.16, [900., 4200.])]),
            Self::Bounce => (0.35, [chimes(0.0, 0.14, &[990.]), tone(Sine, 0.07, [420., 260.])]),
            Self::Stick => (0.45, [tone(Glass, 0.11, [660., 620.]), tone(Sine, 0.1, [240., 130.])]),
            Self::Shatter => {
                (0.45, [chimes(0.012, 0.28, &[880., 1760., 2640.]), air(0.12, [5000., 3200.])])
            }
            Self::Points => {
                (0.25, [chimes(0.04, 0.16, &[1760., 2640.]), air(0.05, [5000., 4000.])])
            }
            Self::Combo => {
                (0.5, [chimes(0.06, 0.4, &[660., 880., 1320.]), tone(Sine, 0.4, [330., 330.])])
            }
            Self::Cascade => (0.8, [boom(), chimes(0.07, 0.4, &[2640., 2217., 1760., 1320.])]),
            Self::Refusal => (0.3, [tone(Buzz, 0.16, [185., 165.]), tone(Sine, 0.1, [110., 110.])]),
            Self::Power => {
                (0.45, [tone(Buzz, 0.35, [220., 880.]), chimes(0.09, 0.3, &[1320., 1760.])])
            }
            Self::Sink => (0.55, [tone(Buzz, 0.45, [110., 55.]), air(0.4, [500., 160.])]),
            Self::Bomb => (0.95, [boom(), tone(Buzz, 1.0, [82., 30.])]),
            Self::Rainbow => {
                let scale = [880., 990., 1109., 1320., 1480., 1760., 2217.];
                (0.55, [chimes(0.045, 0.4, &scale), air(0.5, [1500., 5000.])])
            }
            Self::Laser => (0.6, [tone(Buzz, 0.5, [2200., 165.]), tone(Buzz, 0.55, [1120., 110.])]),
            Self::Lightning => {
                let crack = |start| Tone { start, ..slide(Hiss, 0.12, [5000., 1400.], 1.0) };
                (0.8, [[0.0, 0.05, 0.13, 0.18, 0.3].map(crack).into(), tone(Buzz, 0.6, [96., 60.])])
            }
            Self::Freeze => {
                (0.5, [chimes(0.1, 0.6, &[3520., 2960., 2640., 1980.]), air(1.0, [5000., 900.])])
            }
            Self::Win => {
                let fanfare = [440., 554., 660., 880., 1109., 1320.];
                (0.7, [chimes(0.1, 0.8, &fanfare), tone(Sine, 1.3, [220., 220.])])
            }
            Self::Loss => {
                (0.6, [chimes(0.19, 0.7, &[440., 370., 330., 220.]), tone(Buzz, 1.2, [110., 55.])])
            }
        };
        mix(&layers.concat(), peak)
    }
}

fn slide(wave: Wave, seconds: f32, hertz: [f32; 2], gain: f32) -> Tone {
    Tone { wave, start: 0.0, seconds, hertz, gain }
}

/// A layer of one tone.
fn tone(wave: Wave, seconds: f32, hertz: [f32; 2]) -> Vec<Tone> {
    vec![slide(wave, seconds, hertz, 0.7)]
}

fn air(seconds: f32, hertz: [f32; 2]) -> Vec<Tone> {
    vec![slide(Hiss, seconds, hertz, 0.4)]
}

/// Glass notes, one every `gap` seconds.
fn chimes(gap: f32, seconds: f32, notes: &[f32]) -> Vec<Tone> {
    let chime = |(index, hertz): (usize, &f32)| Tone {
        start: index as f32 * gap,
        ..slide(Glass, seconds, [*hertz; 2], 0.45)
    };
    notes.iter().enumerate().map(chime).collect()
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::super::synth::RATE;
    use super::*;

    #[test]
    fn each_cue_is_short_audible_unclipped_free_of_clicks_and_its_own() {
        let sounds: Vec<_> = Cue::iter().map(Cue::samples).collect();
        for (index, (cue, samples)) in Cue::iter().zip(&sounds).enumerate() {
            let power = samples.iter().map(|one| one * one).sum::<f32>() / samples.len() as f32;
            assert_eq!(cue as usize, index);
            assert!(samples.len() < (1.5 * RATE) as usize && power.sqrt() > 0.03, "{cue:?}");
            assert!(samples.iter().all(|sample| sample.abs() < 1.0), "{cue:?}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001, "{cue:?}");
            assert!(!sounds[..index].contains(samples), "{cue:?}");
        }
    }
}
