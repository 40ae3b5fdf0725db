//! How an expedition is stored and shared: its files, its whole replay, its code and the daily.

mod code;
mod daily;
mod files;
mod keeper;
mod shelf;

pub use code::{CODE_LENGTH, CODE_SEEDS, CODE_SIGNS, CodeError, code_of, read_code};
pub use daily::daily;
pub use files::ExpeditionFiles;
pub use keeper::Keeper;
pub use shelf::REPLAYS_KEPT;
