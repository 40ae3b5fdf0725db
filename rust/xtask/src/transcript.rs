//! What a program printed, and how it ended. Godot exits with 0 after script errors and leaks, so
//! a run is judged by its log as well.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::process::{CommandExt, Supervised};

/// `ERROR:` also ends `SCRIPT ERROR:` and `SHADER ERROR:`.
const FAULT_MARKS: [&str; 7] = [
    // Where a script has a warning.
    "at: GDScript::reload",
    "ERROR:",
    "leaked at exit",
    "was leaked",
    "were leaked",
    "Leaked instance",
    "still in use at exit",
];
const POLL: Duration = Duration::from_millis(20);
const HEARTBEAT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq)]
pub enum Echo {
    Live,
    Quiet,
}

pub struct Transcript {
    pub lines: Vec<String>,
    /// `None` if the program ran out of time.
    status: Option<ExitStatus>,
    limit: Duration,
}

impl Transcript {
    /// Runs `command`, and stops it once `limit` has passed.
    pub fn record(command: Command, echo: Echo, limit: Duration) -> Result<Self> {
        let (mut child, output) = start_piped(command)?;
        let started = Instant::now();
        let mut last_shown = started;
        let mut lines = Vec::new();
        let mut status = None;
        while status.is_none() && started.elapsed() < limit {
            match output.recv_timeout(POLL) {
                Ok(line) => {
                    if echo == Echo::Live {
                        println!("{line}");
                        last_shown = Instant::now();
                    }
                    lines.push(line);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep(POLL);
                    status = child.0.try_wait()?;
                }
            }
            if last_shown.elapsed() > HEARTBEAT {
                eprintln!("    still running ({} s)", started.elapsed().as_secs());
                last_shown = Instant::now();
            }
        }
        Ok(Self { lines, status, limit })
    }

    pub fn show(&self) {
        eprintln!("{}", self.lines.join("\n"));
    }

    /// Fails unless the program ended in time and with success.
    pub fn check_exit(&self) -> Result<()> {
        let Some(status) = self.status else {
            bail!("it was stopped after {} s", self.limit.as_secs());
        };
        ensure!(status.success(), "it ended with {status}");
        Ok(())
    }

    /// Also fails if Godot logged an error, a leak or a failed check.
    pub fn check_clean(&self) -> Result<()> {
        match self.lines.iter().find(|line| is_fault(line)) {
            Some(fault) if self.status.is_some() => bail!("the log has `{}`", fault.trim()),
            _ => self.check_exit(),
        }
    }

    /// Also fails without the line that shows that the run reached its end.
    pub fn check_closed_by(&self, closing: &str) -> Result<()> {
        self.check_clean()?;
        let found = self.lines.iter().any(|line| line == closing);
        ensure!(found, "the log lacks the closing line `{closing}`");
        Ok(())
    }

    /// The sum of all `N passed` counts, in the forms of both Cargo and the GDScript runner.
    pub fn tests_passed(&self) -> Result<u32> {
        let counts = self.lines.iter().filter_map(|line| {
            let (count, _) = line
                .split_once(" passed; 0 failed")
                .or_else(|| line.split_once(" passed, 0 failed"))?;
            count.rsplit(' ').next()?.parse::<u32>().ok()
        });
        counts
            .reduce(|sum, count| sum + count)
            .context("the log lacks the closing line `N passed, 0 failed`")
    }
}

fn is_fault(line: &str) -> bool {
    line.starts_with("FAILED ") || FAULT_MARKS.iter().any(|mark| line.contains(mark))
}

/// One pipe takes both streams, so that errors stay beside the output that led to them.
fn start_piped(mut command: Command) -> Result<(Supervised, Receiver<String>)> {
    let (reader, writer) = io::pipe()?;
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    let child = Supervised(command.start()?);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim_end().into()))
    });
    Ok((child, receiver))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn successful(log: &str) -> Transcript {
        Transcript {
            lines: log.lines().map(String::from).collect(),
            status: Some(ExitStatus::default()),
            limit: Duration::MAX,
        }
    }

    #[test]
    fn errors_and_leaks_fail_a_run_that_exits_with_success() {
        for fault in [
            "ERROR: Failed loading resource: res://gone.png.",
            "SCRIPT ERROR: Invalid call.",
            "WARNING: ObjectDB instances leaked at exit (run with --verbose for details).",
            "WARNING: 1 RID of type \"CanvasItem\" was leaked.",
            "WARNING: 2 RIDs of type \"CanvasItem\" were leaked.",
        ] {
            let transcript = successful(&format!("{fault}\nDONE"));
            let error = transcript.check_closed_by("DONE").unwrap_err();
            assert_eq!(error.to_string(), format!("the log has `{fault}`"));
        }
    }

    #[test]
    fn a_run_needs_its_closing_line() {
        let warned = successful("WARNING: Could not set V-Sync mode\nDONE");
        assert!(warned.check_closed_by("DONE").is_ok());
        assert!(successful("NOT DONE").check_closed_by("DONE").is_err());
    }

    #[test]
    fn passed_tests_are_counted() {
        let cargo = "test result: ok. 3 passed; 0 failed\ntest result: ok. 4 passed; 0 failed";
        assert_eq!(successful(cargo).tests_passed().unwrap(), 7);
        assert_eq!(successful("12 passed, 0 failed").tests_passed().unwrap(), 12);
        assert!(successful("12 passed, 10 failed").tests_passed().is_err());
    }

    #[cfg(unix)]
    #[test]
    fn a_program_that_hangs_is_stopped() {
        let mut command = Command::new("sleep");
        command.arg("600");
        let transcript = Transcript::record(command, Echo::Quiet, Duration::from_secs(1)).unwrap();
        let error = transcript.check_exit().unwrap_err();
        assert_eq!(error.to_string(), "it was stopped after 1 s");
    }
}
