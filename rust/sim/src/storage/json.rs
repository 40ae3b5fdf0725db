//! The one reader and writer of JSON files. It takes UTF-8 or, with a byte order mark, UTF-16, as
//! Notepad saves them. Nesting is limited to 128 levels by the parser.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use encoding_rs::{Encoding, UTF_8};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Fault;

pub const MAX_FILE_BYTES: usize = 16 * 1024 * 1024;

/// Reads no more of a file than it takes to know that it is too large.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Parses the contents of `file`. A fault names the key path, the line and the cause.
pub fn parse<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<T, Fault> {
    let whole = |cause: &str| Fault::new(file, "", cause);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(whole("the file is larger than 16 MiB"));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
        .ok_or_else(|| whole("the file is not UTF-8 or UTF-16 text"))?;
    if text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\0').is_empty() {
        return Err(whole("the file is empty"));
    }
    let mut reader = serde_json::Deserializer::from_str(&text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let path = error.path().to_string();
        let cause = explain(error.inner(), &text);
        Fault::new(file, path.trim_end_matches(['.', '?']), cause)
    })?;
    reader.end().map_err(|error| Fault::new(file, "", error))?;
    Ok(value)
}

/// The parser reads `0,5` as a number and a broken key, which tells its writer nothing.
fn explain(error: &serde_json::Error, text: &str) -> String {
    let line = text.lines().nth(error.line().saturating_sub(1));
    match line.and_then(|line| line.as_bytes().get(..error.column())) {
        Some([.., b'0'..=b'9', b',', b'0'..=b'9']) if error.is_syntax() => format!(
            "a decimal comma at line {} column {}; write a point, as in 0.5",
            error.line(),
            error.column() - 1
        ),
        _ => error.to_string(),
    }
}

/// Replaces the file whole or not at all, and syncs it to the disk.
pub fn write(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let text = serde_json::to_vec_pretty(value)?;
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        std::fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(&text)?;
    file.write_all(b"\n")?;
    file.commit()
}
