//! Running other programs, with errors that say which one failed and how.

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Result, anyhow, ensure};

/// Tells the user what the next wait is for.
pub fn announce(step: impl Display) {
    eprintln!("==> {step}");
}

pub trait CommandExt {
    /// The program's name without its folder.
    fn name(&self) -> String;

    fn start(&mut self) -> Result<Child>;

    /// Runs to a successful end, with its output on the terminal.
    fn run(&mut self) -> Result<()>;

    /// Runs to a successful end and returns what it printed.
    fn read(&mut self) -> Result<String>;
}

impl CommandExt for Command {
    fn name(&self) -> String {
        let program = Path::new(self.get_program());
        let name = program.file_name().unwrap_or(program.as_os_str());
        name.display().to_string()
    }

    fn start(&mut self) -> Result<Child> {
        self.spawn().map_err(|error| {
            let program = self.get_program().display();
            match error.kind() {
                ErrorKind::NotFound => anyhow!("`{program}` was not found"),
                _ => anyhow!("cannot start `{program}`: {error}"),
            }
        })
    }

    fn run(&mut self) -> Result<()> {
        let status = self.start()?.wait()?;
        ensure!(status.success(), "`{}` failed ({status})", self.name());
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        self.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let output = self.start()?.wait_with_output()?;
        ensure!(
            output.status.success(),
            "`{}` failed ({}): {}",
            self.name(),
            output.status,
            String::from_utf8_lossy(&output.stderr).trim()
        );
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

/// A child process that is stopped when this value is dropped.
pub struct Supervised(pub Child);

impl Drop for Supervised {
    fn drop(&mut self) {
        // Both fail only for a process that has already gone.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
