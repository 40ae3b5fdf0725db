//! The macros that declare a type together with its [`Shape`](super::shape::Shape).

macro_rules! key {
    ($field:ident) => {
        stringify!($field)
    };
    ($field:ident $key:literal) => {
        $key
    };
}

macro_rules! field {
    ($key:expr, [$($about:literal)*], $rule:expr) => {{
        let (required, shape) = $rule;
        $crate::format::shape::Field { key: $key, about: concat!($($about),*), required, shape }
    }};
}

/// Declares structs that are JSON objects. A field is `name as "key": Type = need(shape);`.
macro_rules! record {
    ($(
        $(#[doc = $about:literal])*
        $visibility:vis struct $name:ident {$(
            $(#[doc = $field_about:literal])*
            $field:ident $(as $key:literal)?: $type:ty = $rule:expr;
        )*}
    )*) => {$(
        $(#[doc = $about])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility struct $name {$(
            $(#[doc = $field_about])*
            pub $field: $type,
        )*}

        impl $crate::format::shape::Read for $name {
            fn read(json: &serde_json::Value) -> Self {
                use $crate::format::shape::{Read, key};
                Self { $($field: Read::read(&json[key!($field $($key)?)]),)* }
            }
        }

        impl $crate::format::shape::Shaped for $name {
            fn shape() -> $crate::format::shape::Shape {
                use $crate::format::shape::{Record, Shape, field, key};
                Shape::Record(|| Record {
                    name: stringify!($name),
                    about: concat!($($about),*),
                    fields: vec![$(field!(key!($field $($key)?), [$($field_about)*], $rule),)*],
                })
            }
        }
    )*};
}

/// Declares an enum of JSON objects, told apart as [`Union::tag`] says.
macro_rules! union {
    (
        $(#[doc = $about:literal])*
        pub enum $name:ident by $tag:expr; {$(
            $(#[doc = $variant_about:literal])*
            $variant:ident $word:literal $({$(
                $field:ident $(as $key:literal)?: $type:ty = $rule:expr;
            )*})?
        )*}
    ) => {
        $(#[doc = $about])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {$(
            $(#[doc = $variant_about])*
            $variant $({ $($field: $type,)* })?,
        )*}

        impl $name {
            pub(crate) fn union() -> $crate::format::shape::Union {
                use $crate::format::shape::{Record, Union, field, key};
                let records = vec![$(Record {
                    name: $word,
                    about: concat!($($variant_about),*),
                    fields: vec![$($(field!(key!($field $($key)?), [], $rule),)*)?],
                },)*];
                Union { name: stringify!($name), tag: $tag, records }
            }
        }

        impl $crate::format::shape::Shaped for $name {
            fn shape() -> $crate::format::shape::Shape {
                $crate::format::shape::Shape::Union(Self::union)
            }
        }

        impl $crate::format::shape::Read for $name {
            fn read(json: &serde_json::Value) -> Self {
                use $crate::format::shape::{Read, key, names};
                let word = [$($word),*].into_iter().find(|word| names(json, $tag, word));
                // One that names no variant reads as the first.
                $(if word.is_none_or(|word| word == $word) {
                    return Self::$variant $({
                        $($field: Read::read(&json[key!($field $($key)?)]),)*
                    })?;
                })*
                unreachable!("the word is one of the variants'")
            }
        }
    };
}

/// Declares enums that are one word in JSON. An unknown word reads as the first.
macro_rules! words {
    ($(
        $(#[doc = $about:literal])*
        pub enum $name:ident { $($variant:ident $word:literal),* $(,)? }
    )*) => {$(
        $(#[doc = $about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// As it is written in a script.
            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }

            pub fn named(word: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.word() == word)
            }
        }

        impl $crate::format::shape::Read for $name {
            fn read(json: &serde_json::Value) -> Self {
                json.as_str().and_then(Self::named).unwrap_or(Self::ALL[0])
            }
        }

        impl $crate::format::shape::Shaped for $name {
            fn shape() -> $crate::format::shape::Shape {
                $crate::format::shape::Shape::Word(&[$($word,)*])
            }
        }
    )*};
}

pub(crate) use {field, key, record, union, words};
