//! Laying a table out in plain text, and putting it under its caption.

use std::collections::BTreeSet;

use suns_base::content::Curve;

use super::cells::number;

const CAPTION: &str = "Table: ";
const INDENT: &str = "  ";
const PAGE_WIDTH: usize = 100;

pub struct Table {
    caption: &'static str,
    text: String,
}

/// A `|` parts the cells of `head` and of each row. Only the last column wraps.
pub fn table(caption: &'static str, head: &str, rows: impl IntoIterator<Item = String>) -> Table {
    let lines: Vec<String> = [head.to_owned()].into_iter().chain(rows).collect();
    let count = head.split('|').count();
    let rows: Vec<Vec<&str>> = lines.iter().map(|line| line.splitn(count, '|').collect()).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..count - 1).filter_map(widest).collect();
    let lay = |row: &Vec<&str>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  "));
        let lead = INDENT.to_owned() + &cells.collect::<String>();
        let hanging = " ".repeat(lead.chars().count());
        let page = textwrap::Options::new(PAGE_WIDTH).break_words(false);
        let page = page.initial_indent(&lead).subsequent_indent(&hanging);
        // Wrapping nothing would lose the other cells too.
        let last = Some(row[count - 1]).filter(|cell| !cell.is_empty()).unwrap_or("-");
        textwrap::fill(last, page) + "\n"
    };
    Table { caption, text: rows.iter().map(lay).collect() }
}

/// A row for each anchor of any of the curves, so that the straight lines between rows are exact.
pub fn curves(caption: &'static str, head: &str, curves: &[&Curve]) -> Table {
    let levels = curves.iter().flat_map(|curve| curve.anchors().map(|(level, _)| level));
    let row = |level| {
        let cells = curves.iter().map(|curve| format!("|{}", number(curve.at(level))));
        format!("{level}{}", cells.collect::<String>())
    };
    table(caption, head, levels.collect::<BTreeSet<_>>().into_iter().map(row))
}

/// Replaces the indented lines under each caption. Every table must have its caption once.
pub fn put(text: &str, mut tables: Vec<Table>) -> Result<String, String> {
    let (mut page, mut lines) = (String::new(), text.lines().peekable());
    while let Some(line) = lines.next() {
        page.extend([line, "\n"]);
        if let Some(caption) = line.strip_prefix(CAPTION) {
            let place = tables.iter().position(|table| table.caption == caption);
            let place = place.ok_or(format!("\"{line}\" is doubled, or names no table"))?;
            page += &tables.remove(place).text;
            while lines.next_if(|old| old.starts_with(INDENT)).is_some() {}
        }
    }
    match tables.first() {
        Some(table) => Err(format!("the line \"{CAPTION}{}\" is missing", table.caption)),
        None => Ok(page),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ships() -> Vec<Table> {
        vec![table("Ships", "Ship|Rule", ["Ox|It rams.\nIt is slow.".into(), "Needle|".into()])]
    }

    #[test]
    fn only_the_rows_under_a_caption_are_replaced() {
        let page = put("  Before\nTable: Ships\n  Old\n  rows\n\n  After\n", ships()).unwrap();
        let rows = "  Ship    Rule\n  Ox      It rams.\n          It is slow.\n  Needle  -\n";
        assert_eq!(page, format!("  Before\nTable: Ships\n{rows}\n  After\n"));
    }

    #[test]
    fn a_caption_that_is_missing_unknown_or_doubled_is_named() {
        for (text, named) in [
            ("", "\"Table: Ships\" is missing"),
            ("Table: Boats", "\"Table: Boats\""),
            ("Table: Ships\nTable: Ships", "\"Table: Ships\" is doubled"),
        ] {
            assert!(put(text, ships()).is_err_and(|cause| cause.contains(named)), "{text}");
        }
    }
}
