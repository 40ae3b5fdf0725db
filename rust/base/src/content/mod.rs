//! What content is made of: tables of definitions, keys into them, curves and bounded numbers.

mod audit;
pub mod bounded;
mod curve;
mod files;
mod known_ids;
#[cfg(feature = "schema")]
pub mod schema;
mod table;

pub use audit::Audit;
pub use curve::{Blend, Curve, Span};
pub use files::{ReadFile, Whole, parse_file};
pub use known_ids::KnownIds;
pub use table::{Definition, Id, Key, Table};
