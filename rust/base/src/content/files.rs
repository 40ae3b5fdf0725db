//! Each layer of the game declares its own content files, on top of those of the layer below.

use std::io;

use serde::de::DeserializeOwned;

use crate::{Fault, Message, json};

/// Gives the bytes of a content file by its name.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

/// Declares a layer's content. The field `x` is read from `x.json`, and the fields after `derived`
/// are worked out once the keys are linked. The files of the layer below are reached as its own.
#[macro_export]
macro_rules! content_files {
    (
        $(#[$doc:meta])* $content:ident $(on $below:ident: $base:ty)? { $($name:ident: $type:ty,)* }
        $(derived { $($(#[$more_doc:meta])* $more:ident: $more_type:ty,)* })?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, serde::Serialize)]
        pub struct $content {
            $(#[serde(flatten)] pub $below: $base,)?
            $(pub $name: $type,)*
            $($($(#[$more_doc])* #[serde(skip)] pub $more: $more_type,)*)?
        }

        $(impl std::ops::Deref for $content {
            type Target = $base;

            fn deref(&self) -> &$base {
                &self.$below
            }
        }

        impl std::ops::DerefMut for $content {
            fn deref_mut(&mut self) -> &mut $base {
                &mut self.$below
            }
        })?

        impl $content {
            /// The files of a content folder, in alphabetical order.
            pub fn file_names() -> Vec<&'static str> {
                let mut names = vec![$(concat!(stringify!($name), ".json"),)*];
                $(names.extend(<$base>::file_names());)?
                names.sort_unstable();
                names
            }

            /// The JSON Schema of one of its files.
            #[cfg(feature = "schema")]
            pub fn schema_of(file: &str) -> Option<schemars::Schema> {
                match file {
                    $(concat!(stringify!($name), ".json") => {
                        Some($crate::content::schema::of::<$type>(file))
                    })*
                    _ => None$(.or_else(|| <$base>::schema_of(file)))?,
                }
            }

            /// Reads every file, so that `faults` has all that is wrong. No key is linked yet.
            pub fn parse(
                read: $crate::content::ReadFile<'_>,
                faults: &mut Vec<$crate::Fault>,
            ) -> Option<Self> {
                $(let $below = <$base>::parse(read, faults);)?
                $(let $name =
                    $crate::content::parse_file(read, concat!(stringify!($name), ".json"), faults);)*
                Some(Self {
                    $($below: $below?,)?
                    $($name: $name?,)*
                    $($($more: Default::default(),)*)?
                })
            }

            /// Lays a pack's file over its own. `None` if it has no file of that name.
            pub fn overlay(&mut self, file: &str, bytes: &[u8]) -> Option<Result<(), $crate::Fault>> {
                use $crate::content::Whole as _;
                let placed = |cause| $crate::Fault::new(file, "", cause);
                match file {
                    $(concat!(stringify!($name), ".json") => Some(
                        $crate::json::parse(file, bytes)
                            .and_then(|newer| self.$name.take_in(newer).map_err(placed)),
                    ),)*
                    _ => None$(.or_else(|| self.$below.overlay(file, bytes)))?,
                }
            }

            /// Each file's name, with what was read from it.
            pub fn files(&mut self) -> Vec<(&'static str, &mut dyn $crate::walk::Walk)> {
                let own: Vec<(_, &mut dyn $crate::walk::Walk)> =
                    vec![$((concat!(stringify!($name), ".json"), &mut self.$name),)*];
                std::iter::empty()$(.chain(self.$below.files()))?.chain(own).collect()
            }
        }
    };
}

pub fn parse_file<T: DeserializeOwned>(
    read: ReadFile<'_>,
    file: &str,
    faults: &mut Vec<Fault>,
) -> Option<T> {
    read(file)
        .map_err(|error| Fault::new(file, "", error))
        .and_then(|bytes| json::parse(file, &bytes))
        .map_err(|fault| faults.push(fault))
        .ok()
}

/// A file that a pack replaces whole. A table has a `take_in` of its own, which a call prefers.
pub trait Whole: Sized {
    fn take_in(&mut self, newer: Self) -> Result<(), Message> {
        *self = newer;
        Ok(())
    }
}

impl<T> Whole for T {}
