//! Items: what they are, how they are rolled, where they are kept, what they make of a ship and what
//! they are worth.
//!
//! Each module uses only those before it in this order: `content`, `items`, `roller`, `outfit`,
//! `drill`, `rating`, `appraisal`, `shop`.

pub mod appraisal;
pub mod content;
pub mod drill;
pub mod items;
pub mod outfit;
pub mod rating;
pub mod roller;
pub mod shop;
