//! Items as scripts see them.

mod account;
mod assembly;
mod comparison;
mod line;
mod sheet;
mod view;

pub use account::StatAccount;
pub use line::StatLine;
pub use sheet::{ship_numbers, stat_sheet};
pub use view::ItemView;
