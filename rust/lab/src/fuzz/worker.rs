//! The process that runs the cases, and the watch over it. It prints a line of JSON for each.

use std::alloc::System;
use std::io::{self, BufRead, BufReader, Write};
use std::ops::Range;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cap::Cap;

use super::Args;
use super::case::Case;
use super::corpus::Corpus;
use super::trial::{self, Outcome};

#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, usize::MAX);

const READY: &str = "ready";

pub fn serve(corpus: &Corpus, args: &Args, cases: Range<u32>) -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "{READY}")?;
    let limit = MEMORY.allocated().saturating_add((args.memory as usize).saturating_mul(1 << 20));
    ensure!(MEMORY.set_limit(limit).is_ok(), "the memory cannot be limited");
    for number in cases {
        let outcome = trial::run(corpus, Case::new(corpus, args.seed, number));
        writeln!(out, "{}", serde_json::to_string(&outcome)?)?;
    }
    Ok(())
}

/// Gives `note` the number and the outcome of each case, in order.
pub fn supervise(
    args: &Args,
    content: &Path,
    cases: Range<u32>,
    mut note: impl FnMut(u32, Outcome) -> Result<()>,
) -> Result<()> {
    let (mut living, end) = (None, cases.end);
    for number in cases {
        let mut worker =
            living.take().map_or_else(|| Worker::hire(args, content, number..end), Ok)?;
        let outcome = match worker.lines.recv_timeout(Duration::from_secs(args.patience.into())) {
            Ok(line) => {
                living = Some(worker);
                serde_json::from_str(&line)?
            }
            Err(RecvTimeoutError::Timeout) => {
                Outcome::Failed(format!("it hangs for over {} s", args.patience))
            }
            Err(RecvTimeoutError::Disconnected) => Outcome::Failed(worker.last_words()?),
        };
        note(number, outcome)?;
    }
    Ok(())
}

struct Worker {
    process: Child,
    lines: Receiver<String>,
}

impl Worker {
    fn hire(args: &Args, content: &Path, cases: Range<u32>) -> Result<Self> {
        let mut process = Command::new(std::env::current_exe()?)
            .args(["fuzz", "--worker", "--content"])
            .arg(content)
            .args([format!("--seed={}", args.seed), format!("--memory={}", args.memory)])
            .args([format!("--from={}", cases.start), format!("--count={}", cases.len())])
            // A backtrace would need the memory that has just run out.
            .env("RUST_BACKTRACE", "0")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(process.stdout.take().context("the worker has no output")?);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).all(|line| sender.send(line).is_ok())
        });
        let mut worker = Self { process, lines };
        let ready = worker.lines.recv().is_ok_and(|line| line == READY);
        ensure!(ready, "the worker did not start: {}", worker.last_words()?);
        Ok(worker)
    }

    /// What it died of: a panic, a failed allocation or an overflowed stack.
    fn last_words(&mut self) -> Result<String> {
        let said = io::read_to_string(self.process.stderr.take().context("it has been heard")?)?;
        let status = self.process.wait()?;
        let lines = said.lines().filter(|line| !line.is_empty() && !line.starts_with("note: "));
        Ok(format!("{} ({status})", lines.collect::<Vec<_>>().join(" ")))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // It has often ended by itself.
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
