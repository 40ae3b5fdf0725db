//! What every stored file has: a format with a version, and one way to be read and written.

mod format;
mod stored;

pub use format::{Format, FormatError, Migration, only_adds};
pub use stored::{SaveError, Stored, file_name};
