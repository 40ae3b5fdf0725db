//! On Windows an antivirus or an indexer holds a fresh file for a moment, and bars its renaming.

use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

const TRIES: u32 = 50;
const PAUSE: Duration = Duration::from_millis(10);
/// Windows' codes for access denied, a sharing violation and a lock violation.
const HELD_ON_WINDOWS: [i32; 3] = [5, 32, 33];

/// Tries `action` for up to half a second, while another program holds its file.
pub(super) fn retry<T>(mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 1..TRIES {
        match action() {
            Err(error) if is_held(&error) => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    action()
}

fn is_held(error: &io::Error) -> bool {
    let has_code = error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code));
    error.kind() == ErrorKind::ResourceBusy || (cfg!(windows) && has_code)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether an action that fails so often gets through, and how often it is tried.
    fn outcome(error: ErrorKind, failures: u32) -> (bool, u32) {
        let mut tries = 0;
        let outcome = retry(|| {
            tries += 1;
            if tries <= failures { Err(error.into()) } else { Ok(()) }
        });
        (outcome.is_ok(), tries)
    }

    #[test]
    fn a_held_file_is_waited_for_but_not_for_ever_and_other_errors_are_final() {
        assert_eq!(outcome(ErrorKind::ResourceBusy, 3), (true, 4));
        assert_eq!(outcome(ErrorKind::ResourceBusy, u32::MAX), (false, TRIES));
        assert_eq!(outcome(ErrorKind::StorageFull, 3), (false, 1));
    }
}
