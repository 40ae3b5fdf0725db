//! How far a run has come.

use suns_base::content::Key;
use suns_base::saved;

use super::{Chart, Column, Setup, Stop};
use crate::content::{Content, HeatStep, StopDef};

#[saved(Copy, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

#[saved]
pub struct Expedition {
    pub setup: Setup,
    pub chart: Chart,
    /// The row that it has taken in each column so far.
    pub path: Vec<u8>,
    /// The share of the hull that the ship's own mending can bring it up to.
    pub hull_limit: f32,
    /// It has been flown with less than full enemy damage or speed.
    pub assisted: bool,
    pub outcome: Option<Outcome>,
}

impl Expedition {
    pub(crate) fn new(content: &Content, setup: Setup) -> Self {
        let setup = Setup { heat: setup.heat.min(content.most_heat()), ..setup };
        // However worn, a ship must begin alive.
        let whole: f32 = content.heat_steps(setup.heat).map(|step| 1.0 - step.wear).product();
        let (chart, hull_limit) = (Chart::plot(content, setup.seed), whole.max(0.01));
        Self { setup, chart, path: vec![0], hull_limit, assisted: false, outcome: None }
    }

    /// The column and the row of the stop where the ship is.
    pub fn place(&self) -> (usize, u8) {
        let column = self.path.len() - 1;
        (column, self.path[column])
    }

    pub fn column(&self) -> &Column {
        &self.chart.columns[self.place().0]
    }

    pub fn stop(&self) -> &Stop {
        &self.column().stops[usize::from(self.place().1)]
    }

    pub fn kind<'a>(&self, content: &'a Content) -> &'a StopDef {
        &content.stops[self.stop().kind]
    }

    /// The stops so far, with the one where the ship is.
    pub fn visited(&self) -> impl Iterator<Item = &Stop> + Clone {
        self.chart
            .columns
            .iter()
            .zip(&self.path)
            .map(|(column, row)| &column.stops[usize::from(*row)])
    }

    /// The stops that it can go on to, in the order of their wormholes.
    pub fn onward(&self) -> impl Iterator<Item = &Stop> {
        let stop = |row: &u8| &self.chart.columns[self.path.len()].stops[usize::from(*row)];
        self.stop().onward.iter().map(stop)
    }

    /// The sector that the ship is in, counted from 1.
    pub fn depth(&self) -> usize {
        self.chart.columns[..self.path.len()]
            .chunk_by(|one, next| one.sector == next.sector)
            .count()
    }

    /// The kind of that stop, unless it lies further ahead than the Heat lets a pilot see. A boss
    /// is always known.
    pub fn kind_in_sight(&self, content: &Content, column: usize, row: u8) -> Option<Key<StopDef>> {
        let stop = self.chart.columns.get(column)?.stops.get(usize::from(row))?;
        let sees = |sight: u8| column <= self.place().0 + usize::from(sight);
        let is_seen = self.heat(content).filter_map(|step| step.sight).all(sees);
        (is_seen || stop.boss.is_some() || self.outcome.is_some()).then_some(stop.kind)
    }

    pub fn heat<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = &'a HeatStep> + Clone + use<'a> {
        content.heat_steps(self.setup.heat)
    }

    /// Whether its path keeps to its chart.
    pub(crate) fn is_sound(&self) -> bool {
        let Self { chart, path, .. } = self;
        let follows = |(column, rows): (&Column, &[u8])| {
            column
                .stops
                .get(usize::from(rows[0]))
                .is_some_and(|stop| stop.onward.contains(&rows[1]))
        };
        chart.is_sound()
            && (0.0..=1.0).contains(&self.hull_limit)
            && path.first() == Some(&0)
            && path.len() <= chart.columns.len()
            && chart.columns.iter().zip(path.windows(2)).all(follows)
    }
}
