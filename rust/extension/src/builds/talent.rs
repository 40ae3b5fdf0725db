//! One talent, and one family.

use godot::prelude::*;
use suns_base::content::Key;
use suns_game::content::{Family, Talent};
use suns_game::draft::{Build, Pilot};
use suns_game::{Command, Content};

use crate::command::GameCommand;
use crate::convert::{array, view};
use crate::text;

view! {
    TalentView {
        id: StringName,
        title: GString,
        /// `opener`, `follower`, `capstone`, `fusion`, `bargain` or `filler`.
        tier: StringName,
        /// None, one, or two for a fusion.
        families: Array<Gd<FamilyView>>,
        /// The names of its families and its tier, in one line.
        kind_text: GString,
        /// `offence`, `defence`, `energy`, `fortune` or empty; `tr("branch." + branch)` names it.
        branch: StringName,
        rank: i64,
        max_rank: i64,
        /// The further ranks that it counts for at its last rank, and what it then gives in all.
        mastery: i64,
        mastered_text: GString,
        /// The picks that it needs first: in each of its families, or else in its branch.
        needs: i64,
        /// The picks that the build has in its branch.
        branch_points: i64,
        /// The further picks that the build needs before it can be offered.
        picks_lacking: i64,
        /// What one rank gives, and what the learnt ranks give together (empty for none).
        rank_text: GString,
        total_text: GString,
        /// What it gives at one more rank, with each number that changes as `25% → 50%`.
        next_text: GString,
        /// While it is on offer, these take it and banish it.
        learn: Option<Gd<GameCommand>>,
        banish: Option<Gd<GameCommand>>,
    }
}

view! {
    FamilyView {
        id: StringName,
        title: GString,
        /// The build's picks in it. It is open from the first.
        picks: i64,
        /// Only in a `BuildView`: its talents that are learnt or may still be offered, but no fusion.
        talents: Array<Gd<TalentView>>,
    }
}

impl TalentView {
    /// Outside a game.
    pub fn new(content: &Content, key: Key<Talent>) -> Self {
        let talent = &content.talents[key];
        let tier = <&str>::from(talent.tier);
        let families = talent.families.iter().map(|key| text::words().name("family", key.id()));
        let mut kind = vec![families.collect::<Vec<_>>().join(" + ")];
        kind.retain(|names| !names.is_empty());
        kind.push(text::words().name("tier", tier));
        Self {
            id: key.id().into(),
            title: text::name("talent", key.id()),
            tier: tier.into(),
            kind_text: (&kind.join(" · ")).into(),
            families: array(talent.families.iter().map(|key| FamilyView::new(*key, 0))),
            branch: talent.branch(content).map_or("", <&str>::from).into(),
            max_rank: talent.ranks.into(),
            mastery: talent.mastery.into(),
            mastered_text: (&text::grant_text(content, &talent.grants, talent.most_times())).into(),
            needs: talent.needs.into(),
            rank_text: (&text::grant_text(content, &talent.grants, 1)).into(),
            learn: Some(GameCommand::wrap(Command::Learn(talent.id))),
            banish: Some(GameCommand::wrap(Command::Banish(talent.id))),
            ..Self::default()
        }
    }

    /// As `pilot` has it, whose `build` this is.
    pub fn of(content: &Content, pilot: &Pilot, build: &Build<'_>, key: Key<Talent>) -> Self {
        let (talent, rank) = (&content.talents[key], pilot.rank(key));
        let family = |key: &Key<Family>| FamilyView::new(*key, pilot.picks_in(content, *key));
        let is_in_branch = |other: &Talent| other.branch(content) == talent.branch(content);
        let text_at = |rank| text::grant_text(content, &talent.grants, talent.times_at(rank));
        let total = (rank > 0).then(|| text_at(rank));
        let next = text_at(rank + 1);
        Self {
            next_text: (&total.as_ref().map_or(next.clone(), |now| with_steps(now, &next))).into(),
            families: array(talent.families.iter().map(family)),
            rank: rank as i64,
            branch_points: pilot.picks_of(content, is_in_branch) as i64,
            picks_lacking: build.picks_lacking(key) as i64,
            total_text: (&total.unwrap_or_default()).into(),
            ..Self::new(content, key)
        }
    }
}

impl FamilyView {
    pub fn new(key: Key<Family>, picks: usize) -> Self {
        let (id, title) = (key.id().into(), text::name("family", key.id()));
        Self { id, title, picks: picks as i64, talents: Array::new() }
    }
}

/// `next`, with the former number before each that differs, if the two are worded alike.
fn with_steps(now: &str, next: &str) -> String {
    let words = |text| str::split_inclusive(text, [' ', '\n']);
    if words(now).count() != words(next).count() {
        return next.to_owned();
    }
    let step = |(old, new): (&str, &str)| {
        if old == new || !old.contains(|letter: char| letter.is_ascii_digit()) {
            return new.to_owned();
        }
        let old = old.trim_end_matches([' ', '\n', ',', '.', ';', ':', ')']);
        format!("{old}\u{a0}→\u{a0}{}", new.trim_start_matches('('))
    };
    words(now).zip(words(next)).map(step).collect()
}
