//! Definitions live in tables, and everything else points at them with a [`Key`]: an id in files,
//! and a typed index once it has been linked.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::walk::{AnyKey, Place, Visitor, Walk};
use crate::{Message, message};

pub(super) const MAX_ID_LENGTH: usize = 40;
pub(super) const MAX_ENTRIES: usize = 4096;

/// The name of a definition or a look: lower-case letters, digits, `_` and `.`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(ArrayString<MAX_ID_LENGTH>);

impl Id {
    /// For an id that the code names.
    pub fn new(id: &str) -> Self {
        Self(ArrayString::from(id).expect("an id is short"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Walk for Id {
    fn walk(&mut self, _: &Place<'_>, _: &mut dyn Visitor) {}
}

impl AsRef<str> for Id {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.as_str())
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(out)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        String::deserialize(reader)?.parse().map_err(D::Error::custom)
    }
}

impl std::str::FromStr for Id {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let well_formed = text.starts_with(|first: char| first.is_ascii_lowercase())
            && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'.'));
        match ArrayString::from(text) {
            Ok(id) if well_formed => Ok(Self(id)),
            _ => Err(message!(
                "an id is a lower-case letter and then letters, digits, `_` or `.`, {most} at most",
                most = MAX_ID_LENGTH
            )),
        }
    }
}

/// An entry of a [`Table`].
pub trait Definition: 'static {
    /// Its table, as saves name it.
    const KIND: &'static str;
    /// What to call it in a message, such as "weapon".
    const NOUN: Message;

    fn id(&self) -> Id;
}

#[macro_export]
macro_rules! definition {
    ($type:ty, $kind:literal, $noun:expr) => {
        impl $crate::content::Definition for $type {
            const KIND: &'static str = $kind;
            const NOUN: $crate::Message = $noun;

            fn id(&self) -> $crate::content::Id {
                self.id
            }
        }
    };
}

#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Key<T> {
    id: Id,
    #[serde(skip, default = "unlinked")]
    index: u16,
    #[serde(skip)]
    table: PhantomData<fn() -> T>,
}

fn unlinked() -> u16 {
    u16::MAX
}

impl<T> Key<T> {
    pub fn id(&self) -> &str {
        self.id.as_str()
    }

    /// The definition's place in its table.
    pub fn index(&self) -> usize {
        usize::from(self.index)
    }
}

impl<T: Definition> Walk for Key<T> {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor) {
        visitor.value(place, self);
        visitor.key(place, self);
    }
}

impl<T: Definition> AnyKey for Key<T> {
    fn kind(&self) -> &'static str {
        T::KIND
    }

    fn noun(&self) -> Message {
        T::NOUN
    }

    fn id(&self) -> &str {
        self.id.as_str()
    }

    fn point_at(&mut self, id: &str, index: usize) {
        (self.id, self.index) = (ArrayString::from(id).map_or(self.id, Id), index as u16);
    }
}

// Derives would ask these of `T` too.
impl<T> Copy for Key<T> {}
impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Eq for Key<T> {}
impl<T> PartialEq for Key<T> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
impl<T> fmt::Debug for Key<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(out)
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Table<T>(Vec<T>);

impl<T: Definition> Table<T> {
    pub fn iter(&self) -> impl Iterator<Item = (Key<T>, &T)> + Clone {
        self.0
            .iter()
            .zip(0..)
            .map(|(entry, index)| (Key { id: entry.id(), index, table: PhantomData }, entry))
    }

    pub fn keys(&self) -> impl Iterator<Item = Key<T>> + Clone {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.iter().map(T::id)
    }

    pub fn find(&self, id: &str) -> Option<Key<T>> {
        self.keys().find(|key| key.id() == id)
    }

    pub fn entries_mut(&mut self) -> &mut [T] {
        &mut self.0
    }

    /// An entry with a known id takes that one's place, so keys that are linked stay true.
    pub fn take_in(&mut self, newer: Self) -> Result<(), Message> {
        for entry in newer.0 {
            match self.0.iter_mut().find(|old| old.id() == entry.id()) {
                Some(old) => *old = entry,
                None => self.0.push(entry),
            }
        }
        if self.0.len() > MAX_ENTRIES {
            return Err(message!(
                "with the entries before it, there are more than {most}",
                most = MAX_ENTRIES
            ));
        }
        Ok(())
    }
}

impl<T: Definition + Walk> Walk for Table<T> {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor) {
        let ids: Vec<Id> = self.ids().collect();
        visitor.table(T::KIND, &mut ids.iter().map(Id::as_str));
        for (id, entry) in ids.iter().zip(&mut self.0) {
            entry.walk(&place.field(id.as_str()), visitor);
        }
    }
}

impl<T> Index<Key<T>> for Table<T> {
    type Output = T;

    fn index(&self, key: Key<T>) -> &T {
        &self.0[key.index()]
    }
}

impl<'de, T: Definition + Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let entries = Vec::<T>::deserialize(reader)?;
        if entries.len() > MAX_ENTRIES {
            return Err(D::Error::custom(message!("more than {most} entries", most = MAX_ENTRIES)));
        }
        let mut seen = std::collections::BTreeSet::new();
        match entries.iter().find(|entry| !seen.insert(entry.id())) {
            Some(twin) => Err(D::Error::custom(message!(
                "the {noun} `{id}` is defined twice",
                noun = T::NOUN,
                id = twin.id()
            ))),
            None => Ok(Self(entries)),
        }
    }
}
