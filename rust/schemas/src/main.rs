//! `cargo schemas`: writes the generated files, which are committed.

use std::process::ExitCode;
use std::{env, fs};

const USAGE: &str = "\
Writes schemas/ and the reference from the types, and the tables of documentation.txt from the content.

Usage: cargo schemas";

fn main() -> ExitCode {
    if let Some(argument) = env::args().nth(1) {
        println!("{USAGE}");
        return ExitCode::from(u8::from(argument != "--help" && argument != "-h"));
    }
    if let Err(cause) = write() {
        eprintln!("{cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn write() -> Result<(), String> {
    for (name, text) in suns_schemas::files()? {
        let path = suns_schemas::checkout().join(&name);
        if fs::read_to_string(&path).is_ok_and(|old| old == text) {
            continue;
        }
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        folder.and_then(|()| fs::write(&path, text)).map_err(|error| format!("{name}: {error}"))?;
        println!("Wrote {name}");
    }
    Ok(())
}
