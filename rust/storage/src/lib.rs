//! The files that a player keeps: saves, replays, settings and records. All are versioned JSON,
//! written atomically.

mod crystal_records;
pub mod expedition;
pub mod file;
pub mod profile;
pub mod replay;
pub mod saves;
pub mod settings;
pub mod survival;
mod upgrade;
