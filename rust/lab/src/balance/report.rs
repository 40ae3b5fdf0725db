//! What one part of the balance finds: bands beside their measurements, and tables.

use std::ops::RangeInclusive;

use serde::Serialize;

#[derive(Serialize)]
pub struct Band {
    pub measure: String,
    pub low: f64,
    /// Infinite, and so `null` in JSON, for a band with no upper limit.
    pub high: f64,
    pub unit: &'static str,
    pub measured: f64,
    pub holds: bool,
    /// The figures that the measure was worked out from, where they help.
    pub detail: String,
}

impl Band {
    pub fn limits(&self) -> String {
        let Self { low, high, unit, .. } = *self;
        match (low, high) {
            (0.0, _) => format!("at most {high}{unit}"),
            (_, f64::INFINITY) => format!("at least {low}{unit}"),
            _ => format!("{low}-{high}{unit}"),
        }
    }

    pub fn reading(&self) -> String {
        format!("{:.*}{}", if self.measured < 10.0 { 2 } else { 1 }, self.measured, self.unit)
    }
}

pub struct Table {
    pub title: String,
    /// The first holds the headings.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new<T: ToString>(title: impl Into<String>, head: impl IntoIterator<Item = T>) -> Self {
        let head = head.into_iter().map(|heading| heading.to_string()).collect();
        Self { title: title.into(), rows: vec![head] }
    }

    /// Its columns are aligned, so that it reads in a terminal too.
    pub fn markdown(&self) -> String {
        let width = |column: usize| self.rows.iter().map(|row| row[column].len()).max();
        let widths: Vec<usize> = (0..self.rows[0].len()).filter_map(width).collect();
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&widths).map(|(cell, width)| format!("| {cell:<width$} "));
            cells.collect::<String>() + "|\n"
        };
        let rule = widths.iter().map(|width| "-".repeat(*width)).collect();
        let rows = [&self.rows[0], &rule].into_iter().chain(&self.rows[1..]);
        format!("\n## {}\n\n{}", self.title, rows.map(line).collect::<String>())
    }
}

#[derive(Default)]
pub struct Report {
    pub bands: Vec<Band>,
    pub tables: Vec<Table>,
}

impl Report {
    /// A band that has no measurement is left out.
    pub fn add(
        &mut self,
        measure: impl Into<String>,
        band: RangeInclusive<f64>,
        unit: &'static str,
        measured: Option<f64>,
    ) {
        self.add_explained(measure, band, unit, measured.map(|value| (value, String::new())));
    }

    /// `measured` comes with its detail.
    pub fn add_explained(
        &mut self,
        measure: impl Into<String>,
        band: RangeInclusive<f64>,
        unit: &'static str,
        measured: Option<(f64, String)>,
    ) {
        if let Some((measured, detail)) = measured {
            let (low, high, holds) = (*band.start(), *band.end(), band.contains(&measured));
            let measure = measure.into();
            self.bands.push(Band { measure, low, high, unit, measured, holds, detail });
        }
    }

    pub fn markdown(&self, title: &str) -> String {
        let row = |band: &Band| {
            let Band { measure, detail, .. } = band;
            let holds = if band.holds { "yes" } else { "**no**" };
            let detail = if detail.is_empty() { String::new() } else { format!(" ({detail})") };
            format!("| {measure} | {} | {}{detail} | {holds} |\n", band.limits(), band.reading())
        };
        let head = format!(
            "# {title}\n\nWritten by `cargo lab balance`. The method is in \
             [the balance page](../balance.md).\n\n\
             | Measure | Band | Measured | Holds |\n|---|---|---|---|\n"
        );
        let rows = self.bands.iter().map(row).chain(self.tables.iter().map(Table::markdown));
        head + &rows.collect::<String>()
    }
}

/// The highest of some named figures, with the first few as its detail.
pub fn highest(
    mut figures: Vec<(&str, f64)>,
    show: impl Fn(f64) -> String,
) -> Option<(f64, String)> {
    figures.sort_by(|a, b| b.1.total_cmp(&a.1));
    leading(&figures, show)
}

/// The lowest of some named figures, with the first few as its detail.
pub fn lowest(
    mut figures: Vec<(&str, f64)>,
    show: impl Fn(f64) -> String,
) -> Option<(f64, String)> {
    figures.sort_by(|a, b| a.1.total_cmp(&b.1));
    leading(&figures, show)
}

fn leading(figures: &[(&str, f64)], show: impl Fn(f64) -> String) -> Option<(f64, String)> {
    let named = figures.iter().take(4).map(|(name, figure)| format!("{name} {}", show(*figure)));
    Some((figures.first()?.1, named.collect::<Vec<_>>().join(", ")))
}

pub fn percent(figure: f64) -> String {
    format!("{figure:.0}%")
}
