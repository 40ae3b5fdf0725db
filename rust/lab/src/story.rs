//! `lab story`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use suns_base::dice::{Dice, Stream};
use suns_base::{Fault, Faults, disk, json};
use suns_story::format::{Cue, Outcome, Rest};
use suns_story::{FightEnd, Happening, Moment, Progress, Reason, Script, Signal, Venue};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A world.json, a pack's folder, or a lone story
    file: PathBuf,
    /// A JSON list with one object a turn, such as [{"at": "tarn"}, {"choose": "help"}]. Its keys
    /// are at, hours, jump, meet, broke, rest, step, outcome, fight, choose, signal, what, round,
    /// felled and shade [default: one empty turn]
    moments: Option<PathBuf>,
    /// For the rolls of saves
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A moment as an author writes it.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Written {
    at: Option<String>,
    hours: f64,
    jump: bool,
    meet: Option<String>,
    broke: Option<String>,
    rest: Option<String>,
    step: Option<[u32; 2]>,
    outcome: Option<String>,
    fight: Option<String>,
    choose: Option<String>,
    signal: Option<String>,
    what: Option<String>,
    round: u32,
    felled: Option<String>,
    shade: bool,
}

pub fn run(args: &Args, output: Output) -> Result<()> {
    let file = if args.file.is_dir() { args.file.join("world.json") } else { args.file.clone() };
    let name = file.display().to_string();
    let script = Script::read(&read(&file)?).map_err(|reasons| Faults(faults(&name, &reasons)))?;
    let moments: Vec<Written> =
        args.moments.as_deref().map_or(Ok(vec![Written::default()]), read)?;

    let (mut progress, mut dice) = (Progress::default(), Dice::new(args.seed, Stream::Story, 0));
    for (index, written) in moments.into_iter().enumerate() {
        let moment =
            written.check(&script, &progress).with_context(|| format!("moment [{index}]"))?;
        let happenings = progress.turn(&script, &moment, &mut || dice.d20());
        report(&script, &progress, &happenings, output)?;
    }
    Ok(())
}

fn faults(file: &str, reasons: &[Reason]) -> Vec<Fault> {
    reasons.iter().map(|reason| Fault::new(file, &reason.path, reason.cause.clone())).collect()
}

fn read<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T> {
    let name = path.display().to_string();
    Ok(json::parse(&name, &disk::read_bytes(path).with_context(|| name.clone())?)?)
}

fn report(
    script: &Script,
    progress: &Progress,
    happenings: &[Happening],
    output: Output,
) -> Result<()> {
    let fired = happenings.iter().filter_map(|happening| match happening {
        Happening::Fired(event) => Some(event.id.as_str()),
        _ => None,
    });
    let scenes = progress.undecided.iter().map(|scene| Venue::Scene(scene));
    let near = script.world.people.iter().filter(|person| progress.can_hail(script, person));
    let venues = scenes.chain(near.map(|person| Venue::Hail(&person.id))).chain([Venue::Journal]);
    let choices = venues.flat_map(|venue| progress.choices(script, venue));
    let choices: Vec<&str> = choices.map(|index| script.story.events[index].id.as_str()).collect();
    let flags =
        script.story.flags.iter().map(|flag| (flag.id.clone(), json!(progress.value(flag))));
    let row = json!({
        "turn": progress.turns,
        "day": progress.day(),
        "fired": fired.collect::<Value>(),
        "happened": happenings.iter().map(ToString::to_string).collect::<Value>(),
        "choices": choices,
        "flags": flags.collect::<Value>(),
        "party": progress.party,
        "ending": progress.ending,
    });
    output.row(&row, || {
        let mut text = format!("turn {}, day {}", progress.turns, progress.day());
        for happening in happenings {
            let indent = if matches!(happening, Happening::Fired(_)) { "  " } else { "    " };
            text += &format!("\n{indent}{happening}");
        }
        if !choices.is_empty() {
            text += &format!("\n  choices: {}", choices.join(", "));
        }
        text
    })
}

impl Written {
    /// Refuses what the script does not know, as a slip here would look like a fault there.
    fn check(self, script: &Script, progress: &Progress) -> Result<Moment> {
        ensure!((0.0..=1e6).contains(&self.hours), "`hours` runs from 0 to 1000000");
        let places = match self.at {
            Some(place) if place.is_empty() => Vec::new(),
            Some(place) => {
                ensure!(
                    !script.has_world() || script.place(&place).is_some(),
                    "there is no place `{place}`"
                );
                vec![place]
            }
            None => progress.places.clone(),
        };
        if let Some(person) = self.meet.as_ref().filter(|_| script.has_world()) {
            ensure!(script.person(person).is_some(), "there is no person `{person}`");
        }
        if let Some(fight) = &self.fight {
            ensure!(script.fight(fight).is_some(), "there is no fight `{fight}`");
            ensure!(self.outcome.is_some(), "`fight` needs an `outcome`");
        }
        if let Some(id) = &self.choose {
            let event = script.event(id).filter(|event| event.gm);
            let event = event.with_context(|| format!("there is no `gm` event `{id}`"))?;
            ensure!(
                progress.allows(script, event),
                "`{id}` has fired, or its conditions do not hold"
            );
        }
        let step = match (self.step, places.first()) {
            (Some(_), None) => bail!("`step` needs the ship to be `at` a place"),
            (cell, place) => place.cloned().zip(cell),
        };
        let outcome = word("outcome", self.outcome, Outcome::ALL, Outcome::word)?;
        let cue = word("signal", self.signal, Cue::ALL, Cue::word)?;
        Ok(Moment {
            places,
            hours: self.hours,
            jumped: self.jump,
            fights_ended: Vec::from_iter(
                outcome.map(|outcome| FightEnd { outcome, fight: self.fight }),
            ),
            rest: word("rest", self.rest, Rest::ALL, Rest::word)?,
            hailed: self.meet,
            broken: Vec::from_iter(self.broke),
            step,
            chosen: self.choose,
            signals: Vec::from_iter(cue.map(|cue| Signal {
                cue,
                what: self.what,
                round: self.round,
            })),
            disabled: Vec::from_iter(self.felled.clone()),
            felled: Vec::from_iter(self.felled),
            shaded: self.shade,
            ..Moment::default()
        })
    }
}

fn word<T: Copy>(
    key: &str,
    text: Option<String>,
    all: &[T],
    spell: fn(T) -> &'static str,
) -> Result<Option<T>> {
    let known = |text: String| {
        all.iter().copied().find(|one| spell(*one) == text).with_context(|| {
            let words: Vec<&str> = all.iter().copied().map(spell).collect();
            format!("`{key}` is one of {}; found `{text}`", words.join(", "))
        })
    };
    text.map(known).transpose()
}
