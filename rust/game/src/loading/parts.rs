//! Sets aside whatever else needs missing content, wherever in the state it is.
//!
//! The nearest list or option round an unknown key gives up the entry that has it. But enemies and
//! finds are paid for by their place in a list, and a system must lie in some region, so these keys
//! get a stand-in: no fight is won, and no prize lost, by turning a pack off.

use std::any::Any;
use std::collections::BTreeMap;

use serde_json::Value;
use suns_base::Level;
use suns_base::content::{Definition, Id};
use suns_base::walk::{AnyKey, List, Place, Visitor, Walk};
use suns_combat::content::{CreatureDef, EnemyDef, Rank};
use suns_combat::fight::Shot;
use suns_combat::ship::{Beam, Culprit, Source, Spawn};
use suns_systems::content::{FindDef, Region};
use suns_systems::layout::Layout;

use crate::content::Content;
use crate::state::{Missing, PowerUp, State, StatePart, Waiting};

pub(super) fn take_out(content: &Content, state: &mut State) -> Vec<Waiting<StatePart>> {
    let ticks = state.progress.record.ticks;
    let mut sieve = Sieve {
        content,
        ticks,
        level: 1,
        rank: Rank::Normal,
        fleeting: None,
        open: Vec::new(),
        taken: Vec::new(),
    };
    walk_by_system(state, &mut sieve);
    sieve.taken
}

/// A part whose place has gone, with its ship or its system, is dropped.
pub(super) fn put_back(state: &mut State, parts: &[Waiting<StatePart>]) {
    let (now, mut by_place) = (state.progress.record.ticks, BTreeMap::<_, Vec<_>>::new());
    for part in parts.iter().rev().filter(|part| part.what.instant.is_none_or(|then| then == now)) {
        by_place.entry(part.what.place.as_str()).or_default().push(part);
    }
    if !by_place.is_empty() {
        walk_by_system(state, &mut Restorer(by_place));
    }
}

/// A system's places begin with a name that stays with it when it becomes the refuge.
fn walk_by_system(state: &mut State, visitor: &mut dyn Visitor) {
    for system in std::iter::once(&mut state.system).chain(state.refuge.as_deref_mut()) {
        let name = format!("{}/{}", system.layout.level, system.layout.look_seed);
        system.walk(&Place::ROOT.field(&name), visitor);
    }
    state.walk(&Place::ROOT, visitor);
}

struct Sieve<'a> {
    content: &'a Content,
    ticks: u64,
    /// Of the layout and of the enemy that are being walked.
    level: Level,
    rank: Rank,
    /// How many entries lie round the fleeting thing that is being walked, which gets no stand-in.
    fleeting: Option<usize>,
    /// For each entry that is being walked, the outermost first: what it lacks.
    open: Vec<Option<Missing>>,
    taken: Vec<Waiting<StatePart>>,
}

impl Visitor for Sieve<'_> {
    fn value(&mut self, _: &Place<'_>, value: &mut dyn Any) {
        self.level = value.downcast_ref().map_or(self.level, |layout: &Layout| layout.level);
        self.rank = value.downcast_ref().map_or(self.rank, |spawn: &Spawn| spawn.rank);
        if value.is::<Shot>()
            || value.is::<Beam>()
            || value.is::<Source>()
            || value.is::<Culprit>()
            || value.is::<PowerUp>()
        {
            self.fleeting = self.fleeting.or(Some(self.open.len()));
        }
    }

    fn key(&mut self, place: &Place<'_>, key: &mut dyn AnyKey) {
        let Some(needs) = Missing::of(self.content, key) else { return };
        match self.stand_in(key.kind()).filter(|_| self.fleeting.is_none()) {
            Some(id) => {
                key.point_at(id.as_str(), 0);
                let what = StatePart { place: format!("{place:#}"), entry: None, instant: None };
                self.taken.push(Waiting { needs, what });
            }
            None => {
                if let Some(lack) = self.open.last_mut() {
                    lack.get_or_insert(needs);
                }
            }
        }
    }

    fn enter(&mut self) {
        self.open.push(None);
    }

    fn keeps(&mut self, list: &Place<'_>, index: usize, entry: &dyn Fn() -> Value) -> bool {
        let instant = self.fleeting.map(|_| self.ticks);
        self.fleeting.take_if(|depth| *depth >= self.open.len());
        let Some(needs) = self.open.pop().flatten() else { return true };
        let (place, entry) = (format!("{list:#}"), Some((index, entry())));
        self.taken.push(Waiting { needs, what: StatePart { place, entry, instant } });
        false
    }
}

impl Sieve<'_> {
    fn stand_in(&self, kind: &str) -> Option<Id> {
        let content = self.content;
        match kind {
            Region::KIND => Some(content.regions[content.region_at(self.level)].id),
            FindDef::KIND => content.finds.ids().next(),
            CreatureDef::KIND => content.creatures.ids().next(),
            EnemyDef::KIND => {
                let fitting = content.enemies.values().filter(|kind| kind.is_picked());
                let unlike = |kind: &EnemyDef| kind.boss != (self.rank == Rank::Boss);
                fitting.min_by_key(|kind| (unlike(kind), kind.from_level)).map(|kind| kind.id)
            }
            _ => None,
        }
    }
}

/// The parts for each place, the last that was taken out first.
struct Restorer<'a>(BTreeMap<&'a str, Vec<&'a Waiting<StatePart>>>);

impl<'a> Restorer<'a> {
    fn parts_at(&self, place: &Place<'_>) -> impl Iterator<Item = &'a Waiting<StatePart>> {
        self.0.get(format!("{place:#}").as_str()).into_iter().flatten().copied()
    }
}

impl Visitor for Restorer<'_> {
    fn key(&mut self, place: &Place<'_>, key: &mut dyn AnyKey) {
        if let Some(part) = self.parts_at(place).find(|part| part.what.entry.is_none()) {
            key.point_at(&part.needs.id, 0);
        }
    }

    fn list(&mut self, place: &Place<'_>, list: &mut dyn List) {
        for (index, entry) in self.parts_at(place).filter_map(|part| part.what.entry.as_ref()) {
            list.put_back(*index, entry);
        }
    }
}
