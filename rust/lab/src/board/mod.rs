//! `lab board`

mod drops;

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;
use suns_base::{Fault, Faults, disk};
use suns_crystal::{Goal, Puzzle, parse_boards};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A text file of crystal boards
    file: PathBuf,
}

#[derive(Serialize)]
struct Row<'a> {
    /// From 1.
    board: usize,
    line: usize,
    name: Option<&'a str>,
    goal: Goal,
    shots: Option<u32>,
    width: usize,
    rows: usize,
    balls: usize,
    /// Those that hang from nothing.
    loose: usize,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    colour: u8,
    size: usize,
    drops: usize,
}

pub fn run(args: &Args, output: Output) -> Result<()> {
    let name = args.file.display();
    let bytes = disk::read_bytes(&args.file).with_context(|| name.to_string())?;
    let puzzles = parse_boards(&bytes).map_err(|faults| {
        Faults(faults.iter().map(|fault| Fault::new(&name, "", fault.message())).collect())
    })?;
    output.note("board   size  balls  groups  largest  most drops  name")?;
    for (puzzle, number) in puzzles.iter().zip(1..) {
        let row = Row::of(puzzle, number);
        output.row(&row, || row.for_people())?;
    }
    Ok(())
}

impl<'a> Row<'a> {
    fn of(puzzle: &'a Puzzle, number: usize) -> Self {
        let board = &puzzle.board;
        let groups = board.groups();
        let groups = groups.iter().zip(drops::count(board, &groups)).map(|(group, drops)| Group {
            colour: group[0].colour.number(),
            size: group.len(),
            drops,
        });
        Self {
            board: number,
            line: puzzle.line,
            name: puzzle.name.as_deref(),
            goal: puzzle.goal,
            shots: puzzle.shots,
            width: board.width(),
            rows: board.depth(),
            balls: board.balls().count(),
            loose: board.loose().len(),
            groups: groups.collect(),
        }
    }

    fn for_people(&self) -> String {
        let most = |of: fn(&Group) -> usize| self.groups.iter().map(of).max().unwrap_or(0);
        let warning = match self.loose {
            loose if loose == self.balls => "  (nothing hangs from the top row: it is not played)",
            0 => "",
            _ => "  (some balls hang from nothing, and fall before the first shot)",
        };
        format!(
            "{:>5} {:>6} {:>6} {:>7} {:>8} {:>11}  {}{warning}",
            self.board,
            format!("{}x{}", self.width, self.rows),
            self.balls,
            self.groups.len(),
            most(|group| group.size),
            most(|group| group.drops),
            self.name.unwrap_or("-")
        )
    }
}
