//! Reads boards from text. A row is a line of cells with white space between them: a digit for a
//! colour, or `-` for none. Rows are W and W - 1 cells wide in turn, and a blank line ends a board.
//! Lines of `key: value` above a board describe it, and a line that begins with `#` is a comment.

use std::fmt;

use encoding_rs::UTF_8;

use crate::board::MAX_SIDE;
use crate::{Board, Cell, Colour, Goal, Puzzle};

pub const MAX_FILE_BYTES: usize = 1024 * 1024;
const MAX_BOARDS: usize = 1000;
const MAX_FAULTS: usize = 20;
const MAX_NAME_LENGTH: usize = 40;
const MAX_SHOTS: u32 = 9999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFault {
    /// From 1; 0 for the file as a whole.
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for BoardFault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => out.write_str(&self.cause),
            line => write!(out, "line {line}: {}", self.cause),
        }
    }
}

impl std::error::Error for BoardFault {}

/// Every board of a file in UTF-8, or in UTF-16 with a byte order mark; or else its first faults.
pub fn parse_boards(bytes: &[u8]) -> Result<Vec<Puzzle>, Vec<BoardFault>> {
    let whole = |cause: &str| vec![BoardFault { line: 0, cause: cause.to_owned() }];
    if bytes.len() > MAX_FILE_BYTES {
        return Err(whole("the file is larger than 1 MiB"));
    }
    let text = UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let mut reader = Reader::default();
    for (line, number) in text.split(['\n', '\r']).chain([""]).zip(1..) {
        if let Err(cause) = reader.read(line.trim(), number) {
            reader.faults.push(BoardFault { line: number, cause });
        }
        if reader.faults.len() >= MAX_FAULTS {
            return Err(reader.faults);
        }
        if reader.puzzles.len() > MAX_BOARDS {
            return Err(whole(&format!("the file has more than {MAX_BOARDS} boards")));
        }
    }
    if let Some((_, line)) = reader.draft.keys.first() {
        reader.faults.push(BoardFault { line: *line, cause: "no board follows".to_owned() });
    }
    match (reader.faults.is_empty(), reader.puzzles.is_empty()) {
        (false, _) => Err(reader.faults),
        (true, true) => Err(whole("the file has no board")),
        (true, false) => Ok(reader.puzzles),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Name,
    Goal,
    Shots,
    Par,
}

#[derive(Default)]
struct Reader {
    puzzles: Vec<Puzzle>,
    faults: Vec<BoardFault>,
    draft: Draft,
}

/// The board that is being read.
#[derive(Default)]
struct Draft {
    /// Each with its line.
    keys: Vec<(Key, usize)>,
    name: Option<String>,
    goal: Goal,
    shots: Option<u32>,
    par: Option<u32>,
    board: Option<Board>,
    first_line: usize,
    rows: usize,
    /// After one bad row the rest are passed over, as their faults would only echo it.
    spoilt: bool,
}

impl Reader {
    fn read(&mut self, line: &str, number: usize) -> Result<(), String> {
        if line.is_empty() {
            self.end_board();
            Ok(())
        } else if line.starts_with('#') || self.draft.spoilt {
            Ok(())
        } else if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            Err("this is not UTF-8 text; save the file as UTF-8".to_owned())
        } else if let Some((key, value)) = line.split_once(':') {
            self.draft.describe(key.trim(), value.trim(), number)
        } else {
            self.draft.add_row(line, number).inspect_err(|_| self.draft.spoilt = true)
        }
    }

    fn end_board(&mut self) {
        if self.draft.rows == 0 {
            return;
        }
        let Draft { keys, name, goal, shots, par, board, first_line: line, spoilt, .. } =
            std::mem::take(&mut self.draft);
        let Some(board) = board.filter(|_| !spoilt) else { return };
        let puzzle = Puzzle { name, goal, shots, stated_par: par, board, line };
        if let Goal::Colour(colour) = goal
            && !puzzle.settled().colours().contains(&colour)
        {
            let line = keys.iter().find(|(key, _)| *key == Key::Goal).map_or(line, |key| key.1);
            let cause = format!("no ball of colour {} hangs on the board", colour.number());
            self.faults.push(BoardFault { line, cause });
        }
        self.puzzles.push(puzzle);
    }
}

impl Draft {
    fn describe(&mut self, word: &str, value: &str, line: usize) -> Result<(), String> {
        let key = match word.to_lowercase().replace(['_', '-'], " ").as_str() {
            "name" => Key::Name,
            "goal" => Key::Goal,
            "shots" | "shot limit" => Key::Shots,
            "par" => Key::Par,
            _ => return Err(format!("{} is no key; use name, goal, shots or par", quote(word))),
        };
        if self.rows > 0 {
            return Err(format!("`{word}` belongs above a board; is a blank line missing?"));
        }
        if self.keys.iter().any(|(given, _)| *given == key) {
            return Err(format!("`{word}` is given twice for one board"));
        }
        self.keys.push((key, line));
        let refuse = |expected: &str| format!("{expected}, not {}", quote(value));
        let count = || {
            let count = value.parse().ok().filter(|count| (1..=MAX_SHOTS).contains(count));
            count.ok_or_else(|| refuse(&format!("`{word}` is a number from 1 to {MAX_SHOTS}")))
        };
        match key {
            Key::Name if (1..=MAX_NAME_LENGTH).contains(&value.chars().count()) => {
                self.name = Some(value.to_owned());
            }
            Key::Name => return Err(format!("a name has 1 to {MAX_NAME_LENGTH} characters")),
            Key::Goal => self.goal = value.parse().map_err(refuse)?,
            Key::Shots => self.shots = Some(count()?),
            Key::Par => self.par = Some(count()?),
        }
        Ok(())
    }

    fn add_row(&mut self, text: &str, line: usize) -> Result<(), String> {
        let row = self.rows;
        self.rows += 1;
        let cells = text.split_whitespace().map(parse_cell).collect::<Result<Vec<_>, _>>()?;
        if row >= MAX_SIDE || cells.len() > MAX_SIDE {
            return Err(format!("a board has {MAX_SIDE} rows of {MAX_SIDE} cells at most"));
        }
        if row == 0 {
            self.first_line = line;
        }
        let board = self.board.get_or_insert_with(|| Board::empty(cells.len()));
        if cells.len() != board.row_width(row) {
            return Err(format!(
                "expected {} cells, found {}: rows are {} and {} cells wide in turn",
                board.row_width(row),
                cells.len(),
                board.width(),
                board.width() - 1
            ));
        }
        for (column, colour) in cells.into_iter().enumerate() {
            board.set(Cell { row, column }, colour);
        }
        Ok(())
    }
}

fn parse_cell(word: &str) -> Result<Option<Colour>, String> {
    match word.as_bytes() {
        b"-" => Ok(None),
        [digit @ b'0'..=b'7'] => Ok(Colour::try_from(digit - b'0').ok()),
        _ => Err(format!(
            "{} is no cell; use a digit from 0 to 7 or `-`, with white space between cells",
            quote(word)
        )),
    }
}

/// The start of a designer's text, fit to print.
fn quote(text: &str) -> String {
    let start: String = text.chars().take(MAX_NAME_LENGTH).collect();
    format!("`{}`", start.escape_debug())
}
