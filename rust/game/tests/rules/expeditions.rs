//! Expeditions: the chart, the way through it, lasting damage, locks and Heat.

mod charts;
mod heat;
mod hull;
mod runs;

use suns_game::command::Route;
use suns_game::expedition::{Chart, Expedition, Setup, Stop};
use suns_game::{Command, Game};

use crate::scene::{CONTENT, Scene};

fn setup(seed: u64) -> Setup {
    Setup::new(seed, CONTENT.usual_ship())
}

impl Scene {
    pub fn embarked(setup: Setup) -> Self {
        Self(Game::embark(CONTENT.clone(), setup))
    }

    /// On arrival at the first stop of that kind, with the pay of none before it.
    pub fn at_stop(kind: &str) -> Self {
        Self::at_stop_with(kind, setup(1))
    }

    fn at_stop_with(kind: &str, setup: Setup) -> Self {
        let (seed, mut path) = way_to(|stop| stop.kind.id() == kind);
        let (mut scene, row) = (Self::embarked(Setup { seed, ..setup }), path.pop().unwrap());
        scene.edit(|state| {
            state.system.empty();
            state.system.cleared = true;
            state.expedition.as_mut().unwrap().path = path;
        });
        scene.go_to(row);
        scene
    }

    fn go_to(&mut self, row: u8) {
        let wormhole = self.voyage().stop().onward.iter().position(|own| *own == row).unwrap();
        self.order(Command::Jump(Route { wormhole: wormhole as u8, ..Route::STEP }));
    }

    fn voyage(&self) -> &Expedition {
        self.expedition().unwrap()
    }
}

/// A seed, and a path that passes no event, which would wait for an answer.
fn way_to(is_wanted: impl Fn(&Stop) -> bool) -> (u64, Vec<u8>) {
    (1..).find_map(|seed| Some((seed, path_to(&Chart::plot(&CONTENT, seed), &is_wanted)?))).unwrap()
}

fn path_to(chart: &Chart, is_wanted: &impl Fn(&Stop) -> bool) -> Option<Vec<u8>> {
    let mut columns = chart.columns.iter().enumerate();
    let (column, row) = columns
        .find_map(|(index, column)| Some((index, column.stops.iter().position(is_wanted)?)))?;
    let mut path = vec![row as u8];
    for column in chart.columns[..column].iter().rev() {
        let leads_there = |stop: &Stop| stop.onward.contains(&path[0]) && stop.kind.id() != "event";
        path.insert(0, column.stops.iter().position(leads_there)? as u8);
    }
    Some(path)
}
