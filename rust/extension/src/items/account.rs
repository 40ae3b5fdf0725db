//! What a line of the stat sheet means, and where its number comes from.

use godot::prelude::*;
use suns_game::Game;
use suns_loot::rating::Strength;

use super::assembly::{Part, PartKind, parts};
use super::line::Unit;
use super::sheet::{FIGURES, Figure};
use crate::convert::{array, view};
use crate::text;
use crate::text::numbers::compact;

/// Any further sources are told as one, so that the list fits the smallest window.
const MOST_SOURCES: usize = 12;
/// A module that adds less than this share of what it would add alone is said to be diminished.
const WHOLE_SHARE: f32 = 0.98;

view! {
    /// A line of the stat sheet, explained.
    StatAccount {
        /// What the stat does.
        text: GString,
        /// Their values add up to the stat's. Those of the rating multiply.
        sources: Array<Gd<StatSource>>,
        /// Why some of them add less than their cards say; empty if none does.
        note: GString,
    }
}

view! {
    /// What one part of the ship adds to a stat.
    StatSource {
        /// `ship`, `item`, `addons`, `perk`, `talent` or `other`; for the rating, `factor`.
        kind: StringName,
        /// Of the ship, the item's kind, the perk, the talent or the factor.
        id: StringName,
        label: GString,
        value: f32,
        text: GString,
        /// 1 if it makes the stat better, -1 if worse, and 0 for what the stat begins with.
        verdict: i64,
        /// For a module that is not the best of its kind, such as `60% of 300`; else empty.
        share_text: GString,
    }
}

impl StatAccount {
    /// `id` is that of a line of the sheet.
    pub fn of(game: &Game, id: &str) -> Option<Self> {
        let (rules, words) = (&game.content().ship, text::words());
        let sources = match FIGURES.iter().find(|figure| figure.id == id) {
            Some(figure) => shortened(figure, sources(figure, &parts(game))),
            None if id == "rating" => factors(Strength::of(&game.outfit())),
            None => return None,
        };
        let values = [
            ("stacking", words.percent(rules.stacking)),
            ("shield_regen", words.percent(rules.shield_regen)),
            ("energy_regen", words.percent(rules.energy_regen)),
            ("unlock", words.percent(rules.unlock_share)),
        ];
        let is_stacked = sources.iter().any(|source| !source.share_text.is_empty())
            || sources.iter().filter(|source| source.kind == "addons").count() > 1;
        let note = is_stacked.then(|| words.fill("source.stacking", &values));
        Some(Self {
            text: (&words.fill(&format!("sheet.{id}.text"), &values)).into(),
            sources: array(sources),
            note: (&note.unwrap_or_default()).into(),
        })
    }
}

impl StatSource {
    fn added(figure: &Figure, kind: PartKind, id: &str, name: &str, value: f32) -> Self {
        Self {
            kind: <&str>::from(kind).into(),
            id: id.into(),
            label: name.into(),
            value,
            text: (&figure.unit.signed(value)).into(),
            verdict: if (value < 0.0) == figure.less_is_better { 1 } else { -1 },
            share_text: GString::new(),
        }
    }
}

fn sources(figure: &Figure, parts: &[Part]) -> Vec<StatSource> {
    let (read, bare) = (figure.read, &parts[0]);
    let base = read(&bare.so_far);
    let first = StatSource {
        text: (&figure.unit.text(base)).into(),
        verdict: 0,
        ..StatSource::added(figure, bare.kind, &bare.id, &bare.name, base)
    };
    let rest = parts.iter().zip(&parts[1..]).map(|(before, part)| {
        let value = read(&part.so_far) - read(&before.so_far);
        let alone = part.alone.as_ref().map(|alone| read(alone) - base);
        let share_text =
            alone.filter(|alone| (0.0..WHOLE_SHARE).contains(&(value / alone))).map(|alone| {
                let share = text::words().percent((value / alone * 100.0).round() / 100.0);
                text::fill("source.share", &[("share", share), ("whole", figure.unit.text(alone))])
            });
        StatSource {
            share_text: (&share_text.unwrap_or_default()).into(),
            ..StatSource::added(figure, part.kind, &part.id, &part.name, value)
        }
    });
    [first].into_iter().chain(rest).filter(|source| compact(source.value) != "0").collect()
}

/// With the least of too many sources told as one.
fn shortened(figure: &Figure, sources: Vec<StatSource>) -> Vec<StatSource> {
    if sources.len() <= MOST_SOURCES {
        return sources;
    }
    let mut sizes: Vec<f32> = sources.iter().map(|source| source.value.abs()).collect();
    sizes.sort_by(|one, other| other.total_cmp(one));
    let (mut kept, rest): (Vec<_>, Vec<_>) =
        sources.into_iter().partition(|source| source.value.abs() > sizes[MOST_SOURCES - 1]);
    let name = text::words().count("source.rest", rest.len() as f32);
    let value = rest.iter().map(|source| source.value).sum();
    kept.push(StatSource::added(figure, PartKind::Other, "", &name, value));
    kept
}

fn factors(strength: Strength) -> Vec<StatSource> {
    let factor = |id: &str, value: f32, text: String| StatSource {
        kind: "factor".into(),
        id: id.into(),
        label: text::name("source", id),
        value,
        text: (&text).into(),
        ..StatSource::default()
    };
    let Strength { offence, defence, fortune } = strength;
    vec![
        factor("offence", offence, compact(offence)),
        factor("defence", defence, compact(defence)),
        factor("fortune", fortune, Unit::Percent.signed((fortune - 1.0) * 100.0)),
    ]
}
