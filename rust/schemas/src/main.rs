//! `cargo schemas`: writes the generated files, which are committed.

use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    if let Some(argument) = env::args().nth(1) {
        println!("Writes schemas/ and the generated docs from the types.\n\nUsage: cargo schemas");
        return ExitCode::from(u8::from(argument != "--help" && argument != "-h"));
    }
    for (name, text) in suns_schemas::files() {
        let path = suns_schemas::checkout().join(&name);
        if fs::read_to_string(&path).is_ok_and(|old| old == text) {
            continue;
        }
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        if let Err(error) = folder.and_then(|()| fs::write(&path, text)) {
            eprintln!("{name}: {error}");
            return ExitCode::FAILURE;
        }
        println!("Wrote {name}");
    }
    ExitCode::SUCCESS
}
