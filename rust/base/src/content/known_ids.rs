//! The ids of every table, which is all that linking a key takes.

use std::collections::BTreeMap;

use super::Audit;
use crate::walk::{AnyKey, Place, Visitor, Walk};
use crate::{message, names};

/// Each takes a slow search, and a file may name a great many unknown ids.
const MOST_SUGGESTIONS: usize = 100;

/// By the kind of definition and its id: the place in its table. Walking content fills it.
#[derive(Clone, Debug, Default)]
pub struct KnownIds(BTreeMap<&'static str, BTreeMap<String, usize>>);

impl Visitor for KnownIds {
    fn table(&mut self, kind: &'static str, ids: &mut dyn Iterator<Item = &str>) {
        self.0.insert(kind, ids.map(str::to_owned).zip(0..).collect());
    }
}

impl KnownIds {
    pub fn index_of(&self, kind: &str, id: &str) -> Option<usize> {
        self.0.get(kind)?.get(id).copied()
    }

    /// The ids of one table, in alphabetical order.
    pub fn of_kind(&self, kind: &str) -> impl Iterator<Item = &str> + Clone + use<'_> {
        self.0.get(kind).into_iter().flat_map(BTreeMap::keys).map(String::as_str)
    }

    /// Points every key within `whole` at its definition, and refuses each that has none.
    pub fn link(&self, whole: &mut dyn Walk, audit: &mut Audit) {
        whole.walk(&Place::ROOT, &mut Linker { known: self, audit });
    }
}

struct Linker<'a> {
    known: &'a KnownIds,
    audit: &'a mut Audit,
}

impl Visitor for Linker<'_> {
    fn key(&mut self, place: &Place<'_>, key: &mut dyn AnyKey) {
        let (noun, id) = (key.noun(), key.id().to_owned());
        if let Some(index) = self.known.index_of(key.kind(), &id) {
            return key.point_at(&id, index);
        }
        let table = self.known.0.get(key.kind()).filter(|_| self.audit.count() < MOST_SUGGESTIONS);
        let cause = message!("there is no {noun} `{id}`", noun, id);
        let known = table.into_iter().flat_map(BTreeMap::keys);
        self.audit.refuse(place, names::with_nearest(cause, &id, known));
    }
}
