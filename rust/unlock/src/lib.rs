//! Windows lets nobody overwrite or delete a running program or a loaded library, but allows it to
//! be renamed. So the locked file is moved away, and a copy that nothing holds takes its name.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{process, thread};

/// The folder, beside the file, in which locked files wait for their processes to end.
const HELD: &str = "held";
const SHARING_VIOLATION: i32 = 32;
const RENAME_TRIES: u32 = 50;
const RENAME_PAUSE: Duration = Duration::from_millis(10);

/// Frees the name of a file that Cargo built, and its second name in Cargo's `deps` folder.
pub fn unlock(built: &Path) -> io::Result<()> {
    let name = built.file_name().ok_or(ErrorKind::InvalidFilename)?;
    let held = built.with_file_name(HELD);
    fs::create_dir_all(&held)?;
    for earlier in fs::read_dir(&held)?.flatten() {
        // It fails for those that are still in use, which a later run removes.
        let _ = fs::remove_file(earlier.path());
    }
    for file in [built, &built.with_file_name("deps").join(name)] {
        if File::options().write(true).open(file).is_err_and(|error| is_lock(&error)) {
            swap_for_copy(file, &held)?;
        }
    }
    Ok(())
}

fn is_lock(error: &io::Error) -> bool {
    error.kind() == ErrorKind::ExecutableFileBusy
        || (cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION))
}

/// The copy is made first, so that another process misses the name only between two renames.
fn swap_for_copy(file: &Path, held: &Path) -> io::Result<()> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let unique = format!("{}-{}", process::id(), now.as_nanos());
    let (copy, aside) = (file.with_added_extension(&unique), held.join(&unique));
    let swap = || {
        fs::copy(file, &copy)?;
        // Cargo and Godot's editor take another time for a new build.
        File::options().write(true).open(&copy)?.set_modified(file.metadata()?.modified()?)?;
        rename(file, &aside)?;
        rename(&copy, file).or_else(|error| rename(&aside, file).and(Err(error)))
    };
    swap().inspect_err(|_| drop(fs::remove_file(&copy)))
}

/// Waits for a reader, such as an antivirus or an editor that is taking its own copy.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for _ in 1..RENAME_TRIES {
        match fs::rename(from, to) {
            Err(error) if is_lock(&error) => thread::sleep(RENAME_PAUSE),
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}
