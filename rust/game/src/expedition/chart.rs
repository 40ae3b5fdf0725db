//! The stops of a run and the ways between them. It is stored, so that a run keeps it whatever
//! becomes of the content.

use suns_base::content::Key;
use suns_base::{Level, MAX_LEVEL, saved};
use suns_combat::content::EnemyDef;
use suns_systems::content::Modifier;
use suns_systems::layout::Plan;

use crate::content::{ExpeditionRules, Sector, StopDef};

#[saved]
pub struct Chart {
    pub columns: Vec<Column>,
}

/// A run visits one stop of each.
#[saved]
pub struct Column {
    pub sector: Key<Sector>,
    pub level: Level,
    pub stops: Vec<Stop>,
}

#[saved]
pub struct Stop {
    pub kind: Key<StopDef>,
    #[serde(default, skip_serializing_if = "Plan::is_empty")]
    pub plan: Plan,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boss: Option<Key<EnemyDef>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<Key<Modifier>>,
    /// The rows of the next column that it leads to, from the top.
    pub onward: Vec<u8>,
}

impl Chart {
    /// The columns of each sector.
    pub fn sectors(&self) -> impl Iterator<Item = &[Column]> {
        self.columns.chunk_by(|one, next| one.sector == next.sector)
    }

    /// For each column from `column` on, the rows that some way from its `row` leads to.
    pub fn within_reach(&self, column: usize, row: u8) -> Vec<Vec<u8>> {
        let mut rows = vec![row];
        let step = |column: &Column| {
            let ways = rows.iter().flat_map(|row| &column.stops[usize::from(*row)].onward);
            let mut next: Vec<u8> = ways.copied().collect();
            next.sort_unstable();
            next.dedup();
            std::mem::replace(&mut rows, next)
        };
        self.columns[column..].iter().map(step).collect()
    }

    /// Whether every way leads to a stop, and every stop but the last ones has a way on.
    pub(super) fn is_sound(&self) -> bool {
        let is_sound = |(index, column): (usize, &Column)| {
            let next = self.columns.get(index + 1).map_or(0, |next| next.stops.len());
            let leads_on = |Stop { onward, .. }: &Stop| {
                onward.is_empty() == (next == 0)
                    && onward.iter().all(|row| usize::from(*row) < next)
            };
            (1..=ExpeditionRules::MOST_ROWS).contains(&column.stops.len())
                && (1..=MAX_LEVEL).contains(&column.level)
                && column.stops.iter().all(leads_on)
        };
        self.columns.len() <= ExpeditionRules::MOST_COLUMNS
            && self.columns.iter().enumerate().all(is_sound)
    }
}
