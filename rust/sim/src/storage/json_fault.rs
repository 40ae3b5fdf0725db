//! Turns the parser's errors into faults that the writer of a file can act on.

use serde_json::Error;
use serde_path_to_error::{Path, Segment};

use super::{Fault, FaultKind};

/// `path` is how far into the value the reader had got, if it had not finished it.
pub(super) fn explain(file: &str, text: &str, error: &Error, path: Option<&Path>) -> Fault {
    let (line, column) = (error.line(), error.column());
    let line_start: usize =
        text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let read = &text.as_bytes()[..text.len().min(line_start + column)];
    let nests = nests_at_end_of(read);
    let (place, depth) =
        path.map_or_else(Default::default, |path| (spell(path, &nests), path.iter().len()));

    let message = error.to_string();
    // An end in the middle of a number is, to the parser, a bad number.
    let ends_early =
        error.is_eof() || (read.len() == text.len() && message.starts_with("invalid number"));
    let (kind, cause) = match (read, nests.get(depth)) {
        _ if ends_early => (FaultKind::CutShort, format!("the file is cut short ({message})")),
        _ if error.is_data() => (FaultKind::Value, message),
        _ if message.starts_with("recursion limit") => {
            (FaultKind::TooLarge, format!("nested deeper than 128 levels ({message})"))
        }
        // A list of fixed length that goes on is, to the parser, a stray comma.
        (_, Some(Nest::List { commas })) if message.starts_with("trailing characters") => {
            (FaultKind::Value, format!("expected {commas} entries, found more at line {line}"))
        }
        // It reads `0,5` as a number and a broken key.
        ([.., b'0'..=b'9', b',', b'0'..=b'9'], _) => (
            FaultKind::Syntax,
            format!(
                "a decimal comma at line {line} column {}; write a point, as in 0.5",
                column - 1
            ),
        ),
        ([.., b'/' | b'#'], _) => {
            (FaultKind::Syntax, format!("a comment at line {line}; JSON has none"))
        }
        ([.., found], _) if found.is_ascii_graphic() && message.starts_with("expected value") => (
            FaultKind::Syntax,
            format!("{message}, but no JSON value starts with `{}`", char::from(*found)),
        ),
        _ => (FaultKind::Syntax, message),
    };
    Fault::new(file, place, cause).of_kind(kind)
}

/// A bracket that is still open.
enum Nest<'a> {
    List { commas: usize },
    Map { key: Option<&'a [u8]> },
}

/// The path as text. The reader cannot name a key that is an enum, so that is taken from `nests`.
fn spell(path: &Path, nests: &[Nest]) -> String {
    let step = |(depth, segment): (usize, &Segment)| match (segment, nests.get(depth)) {
        (Segment::Seq { .. }, _) => segment.to_string(),
        (Segment::Unknown, Some(Nest::Map { key: Some(key) })) => {
            format!(".{}", String::from_utf8_lossy(key))
        }
        (Segment::Unknown, _) => String::new(),
        _ => format!(".{segment}"),
    };
    let steps: String = path.iter().enumerate().map(step).collect();
    steps.trim_start_matches('.').to_owned()
}

/// The brackets round the end of a well-formed beginning of JSON, the outermost first.
fn nests_at_end_of(json: &[u8]) -> Vec<Nest<'_>> {
    let mut nests = Vec::new();
    let mut bytes = json.iter().enumerate();
    while let Some((start, byte)) = bytes.next() {
        match (byte, nests.last_mut()) {
            (b'[', _) => nests.push(Nest::List { commas: 0 }),
            (b'{', _) => nests.push(Nest::Map { key: None }),
            // A fault in a value is found at its closing bracket, and is still about that value.
            (b']' | b'}', _) if start + 1 < json.len() => drop(nests.pop()),
            (b',', Some(Nest::List { commas })) => *commas += 1,
            (b',', Some(Nest::Map { key })) if start + 1 < json.len() => *key = None,
            (b'"', nest) => {
                let mut escaped = false;
                let end = bytes.find(|(_, byte)| {
                    let closes = **byte == b'"' && !escaped;
                    escaped = **byte == b'\\' && !escaped;
                    closes
                });
                if let (Some(Nest::Map { key: key @ None }), Some((end, _))) = (nest, end) {
                    *key = Some(&json[start + 1..end]);
                }
            }
            _ => {}
        }
    }
    nests
}
