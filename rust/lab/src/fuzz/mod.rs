//! `lab fuzz`: damages saves, replays, content, packs, an expedition's files, the profile and codes,
//! loads each, and plays on what is accepted.
//!
//! A hang or an exhausted memory cannot be caught in the process that has it. So the cases run in
//! a worker, which is watched, and replaced when it fails.

mod case;
mod corpus;
mod mutate;
mod packs;
mod runs;
mod stage;
mod trial;
mod worker;

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;

use self::case::{Case, Kind};
use self::corpus::Corpus;
use self::trial::Outcome;
use crate::output::{Output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// How many cases to try
    #[arg(long, default_value_t = 100_000)]
    count: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The number of the first case; with --count 1, the one case to try again
    #[arg(long, default_value_t = 0, value_name = "CASE")]
    from: u32,
    /// Write the file of each failed case to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The memory past which a case has run away
    #[arg(long, default_value_t = 512, value_name = "MIB")]
    memory: u32,
    /// The time past which a case hangs
    #[arg(long, default_value_t = 30, value_name = "SECONDS")]
    patience: u32,
    #[arg(long, hide = true)]
    worker: bool,
}

#[derive(Default)]
struct Statistics {
    cases: u32,
    accepted: u32,
    failed: u32,
}

pub fn run(args: &Args, content: &Path, output: Output) -> Result<()> {
    let end = args.from.checked_add(args.count).context("--from and --count are too large")?;
    if args.worker {
        return worker::serve(&Corpus::gather(content)?, args, args.from..end);
    }
    // It takes seconds to gather, and is needed here only to describe a failure.
    let corpus = LazyCell::new(|| Corpus::gather(content));
    let bar = progress(args.count.into(), "case");
    let mut tallies = BTreeMap::<Kind, Statistics>::new();
    worker::supervise(args, content, args.from..end, |number, outcome| {
        let tally = tallies.entry(Kind::of(number)).or_default();
        tally.cases += 1;
        bar.inc(1);
        match outcome {
            Outcome::Refused => {}
            Outcome::Played => tally.accepted += 1,
            Outcome::Failed(cause) => {
                tally.failed += 1;
                let corpus = corpus.as_ref().map_err(|error| anyhow!("{error:#}"))?;
                let case = Case::new(corpus, args.seed, number);
                bar.suspend(|| report(&case, &cause, args, output))?;
            }
        }
        Ok(())
    })?;
    bar.finish_and_clear();
    summarise(&tallies, output)?;
    let failed: u32 = tallies.values().map(|tally| tally.failed).sum();
    ensure!(failed == 0, "{failed} of {} cases failed", args.count);
    Ok(())
}

fn report(case: &Case, cause: &str, args: &Args, output: Output) -> Result<()> {
    let Case { number, file, changes, bytes, .. } = case;
    if let Some(folder) = &args.out {
        std::fs::create_dir_all(folder)
            .and_then(|()| std::fs::write(folder.join(format!("{number}-{file}")), bytes))
            .with_context(|| folder.display().to_string())?;
    }
    let row = json!({ "case": number, "file": file, "changes": changes, "cause": cause });
    output.row(&row, || format!("case {number}, {file}: {cause}\n  {}", changes.join("\n  ")))
}

fn summarise(tallies: &BTreeMap<Kind, Statistics>, output: Output) -> Result<()> {
    output.note(&format!("{:<8} {:>7} {:>15} {:>7}", "kind", "cases", "accepted", "failed"))?;
    for (kind, Statistics { cases, accepted, failed }) in tallies {
        let (kind, share) = (kind.to_string(), f64::from(*accepted) / f64::from(*cases) * 100.0);
        let row = json!({ "kind": kind, "cases": cases, "accepted": accepted, "failed": failed });
        output.row(&row, || {
            format!("{kind:<8} {cases:>7} {accepted:>8} ({share:>3.0}%) {failed:>7}")
        })?;
    }
    Ok(())
}
