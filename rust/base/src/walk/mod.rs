//! One walk over every field of a value, for whatever must not miss one: linking keys, auditing a
//! save, and setting aside what needs missing content.
//!
//! [`Walk`] is derived, and a field whose type lacks it does not compile. So a new field is
//! linked, audited and set aside with no further code. Each use of the walk is a [`Visitor`].

mod containers;
mod place;

use std::any::Any;

use serde_json::Value;
pub use suns_derive::Walk;

pub use containers::Derived;
pub use place::Place;

use crate::Message;

pub trait Walk: Any {
    fn walk(&mut self, place: &Place<'_>, visitor: &mut dyn Visitor);

    /// Tells it from the other entries of a list whose order may change.
    fn label(&self) -> Option<u64> {
        None
    }
}

#[allow(unused_variables, reason = "the names say what a visitor is given")]
pub trait Visitor {
    /// A struct, an enum, a point or a fraction, before its fields.
    fn value(&mut self, place: &Place<'_>, value: &mut dyn Any) {}

    fn key(&mut self, place: &Place<'_>, key: &mut dyn AnyKey) {}

    /// A table of definitions, before its entries.
    fn table(&mut self, kind: &'static str, ids: &mut dyn Iterator<Item = &str>) {}

    /// A list or an option, before its entries.
    fn list(&mut self, place: &Place<'_>, list: &mut dyn List) {}

    /// An entry of a list is about to be walked.
    fn enter(&mut self) {}

    /// Whether an entry that has just been walked stays in the list at `place`.
    fn keeps(&mut self, place: &Place<'_>, index: usize, entry: &dyn Fn() -> Value) -> bool {
        true
    }
}

/// A key of any table.
pub trait AnyKey {
    /// Its table, as saves name it.
    fn kind(&self) -> &'static str;
    /// What to call its definition in a message.
    fn noun(&self) -> Message;
    fn id(&self) -> &str;
    /// Makes it the key of the definition with that id and that place in its table.
    fn point_at(&mut self, id: &str, index: usize);
}

/// A `Vec`, or an `Option` as a list of one entry at most.
pub trait List: Any {
    fn count(&self) -> usize;
    /// Does nothing if there is no room for `entry`, or if it is not of the list's type.
    fn put_back(&mut self, index: usize, entry: &Value);
}

/// Shows `visit` every `T` within `whole`.
pub fn each<T: Any>(whole: &mut dyn Walk, visit: impl FnMut(&Place<'_>, &mut T)) {
    struct Each<T, F>(F, std::marker::PhantomData<T>);

    impl<T: Any, F: FnMut(&Place<'_>, &mut T)> Visitor for Each<T, F> {
        fn value(&mut self, place: &Place<'_>, value: &mut dyn Any) {
            if let Some(value) = value.downcast_mut() {
                self.0(place, value);
            }
        }
    }
    whole.walk(&Place::ROOT, &mut Each(visit, std::marker::PhantomData));
}
