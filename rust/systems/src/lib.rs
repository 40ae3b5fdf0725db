//! Star systems: the campaign's plan for each level, and the layout that a seed makes of it.
//!
//! Each module uses only those before it in this order: `content`, `layout`, `generator`.

pub mod content;
pub mod generator;
pub mod layout;
