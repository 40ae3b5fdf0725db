//! Words for the content. Descriptions are filled in from the content's own numbers, so that a
//! rebalance never leaves a text behind.

#[cfg(feature = "built-in")]
mod built_in;
mod numbers;
mod powers;
mod words;

pub use words::{Words, lines};
