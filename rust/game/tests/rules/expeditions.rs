//! Expeditions: the chart, the way through it, lasting damage, locks and Heat.

mod charts;
mod heat;
mod hull;
mod runs;

use suns_game::command::Route;
use suns_game::expedition::{Chart, Expedition, Setup};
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
        let has_it = |seed| path_to(&Chart::plot(&CONTENT, seed), kind).map(|path| (seed, path));
        let (seed, mut path) = (1..).find_map(has_it).unwrap();
        let (mut scene, row) = (Self::embarked(Setup { seed, ..setup }), path.pop().unwrap());
        scene.edit(|state| {
            state.system.empty();
            state.system.cleared = true;
            state.expedition.as_mut().unwrap().path = path;
        });
        let wormhole = scene.voyage().stop().onward.iter().position(|own| *own == row).unwrap();
        scene.order(Command::Jump(Route { wormhole: wormhole as u8, ..Route::STEP }));
        scene
    }

    fn voyage(&self) -> &Expedition {
        self.expedition().unwrap()
    }
}

/// One that comes there from a stop with no event.
fn path_to(chart: &Chart, kind: &str) -> Option<Vec<u8>> {
    let (column, row) = chart.columns.iter().enumerate().find_map(|(index, column)| {
        Some((index, column.stops.iter().position(|stop| stop.kind.id() == kind)?))
    })?;
    let mut path = vec![row as u8];
    for column in chart.columns[..column].iter().rev() {
        let leads_there = |stop: &suns_game::expedition::Stop| {
            stop.onward.contains(&path[0]) && stop.kind.id() != "event"
        };
        path.insert(0, column.stops.iter().position(leads_there)? as u8);
    }
    Some(path)
}
