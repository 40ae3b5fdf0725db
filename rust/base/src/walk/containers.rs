//! The walk through the standard types.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU8;
use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;
use glam::Vec2;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{List, Place, Visitor, Walk};
use crate::json;

macro_rules! plain {
    ($($type:ty),*) => {$(
        impl Walk for $type {
            fn walk(&mut self, _: &Place<'_>, _: &mut dyn Visitor) {}
        }
    )*};
}
plain!(bool, u8, i8, u32, i32, u64, usize, f64, NonZeroU8, String, Value);

impl Walk for f32 {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor) {
        visitor.value(place, self);
    }
}

impl Walk for Vec2 {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor) {
        visitor.value(place, self);
    }
}

impl<T: Walk> Walk for Box<T> {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor) {
        T::walk(self, place, visitor);
    }
}

impl<T: Walk, const N: usize> Walk for [T; N] {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor) {
        walk_each(self, place, visitor);
    }
}

impl<T: Walk, const N: usize> Walk for ArrayVec<T, N> {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor) {
        walk_each(self, place, visitor);
    }
}

fn walk_each(entries: &mut [impl Walk], place: &Place<'_>, visitor: &mut dyn Visitor) {
    for (index, entry) in entries.iter_mut().enumerate() {
        entry.walk(&place.entry(index, None), visitor);
    }
}

impl<K: Serialize + 'static, T: Walk> Walk for BTreeMap<K, T> {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor) {
        for (key, entry) in self {
            entry.walk(&place.field(written(key).to_string().trim_matches('"')), visitor);
        }
    }
}

/// A key has no order, so a set holds none.
impl<T: Ord + 'static> Walk for BTreeSet<T> {
    fn walk(&mut self, _: &Place<'_>, _: &mut dyn Visitor) {}
}

impl<T: Walk + Serialize + DeserializeOwned> Walk for Vec<T> {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor) {
        visitor.list(place, self);
        let (mut met, mut kept) = (0, 0);
        self.retain_mut(|entry| {
            visitor.enter();
            entry.walk(&place.entry(met, entry.label()), visitor);
            let stays = visitor.keeps(place, kept, &|| written(entry));
            (met, kept) = (met + 1, kept + usize::from(stays));
            stays
        });
    }
}

impl<T: DeserializeOwned + 'static> List for Vec<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn put_back(&mut self, index: usize, entry: &Value) {
        if let Ok(entry) = json::from_value("", entry) {
            self.insert(index.min(self.len()), entry);
        }
    }
}

impl<T: Walk + Serialize + DeserializeOwned> Walk for Option<T> {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor) {
        visitor.list(place, self);
        self.take_if(|entry| {
            visitor.enter();
            entry.walk(place, visitor);
            !visitor.keeps(place, 0, &|| written(entry))
        });
    }
}

impl<T: DeserializeOwned + 'static> List for Option<T> {
    fn count(&self) -> usize {
        self.iter().len()
    }

    fn put_back(&mut self, _: usize, entry: &Value) {
        *self = self.take().or_else(|| json::from_value("", entry).ok());
    }
}

/// By way of the text that a save is written as, so that no other serializer has to be built.
fn written(entry: &impl Serialize) -> Value {
    let text = serde_json::to_vec(entry).expect("what is walked is plain data");
    serde_json::from_slice(&text).expect("it has just been written")
}

/// A part that is worked out from the rest, and so is neither stored, compared nor walked.
#[derive(Clone, Debug, Default)]
pub struct Derived<T>(pub T);

impl<T> PartialEq for Derived<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T: 'static> Walk for Derived<T> {
    fn walk(&mut self, _: &Place<'_>, _: &mut dyn Visitor) {}
}

impl<T> Deref for Derived<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Derived<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
