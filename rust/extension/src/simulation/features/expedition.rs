//! `Simulation.expedition`.

use godot::prelude::*;
use suns_game::Game;
use suns_game::expedition::{Column, Expedition, Outcome};

use super::GameLink;
use crate::convert::{array, index, view, wormhole};
use crate::expedition::{ExpeditionSetup, heat_steps};
use crate::layout::SystemLayout;
use crate::simulation::announce::describe_culprit;
use crate::text::Entry;

view! {
    /// How an expedition stands. Stops and sectors are counted from 1.
    RunView {
        heat: i64,
        /// The UTC date whose daily it is, or "".
        daily: GString,
        stop: i64,
        stops: i64,
        sector: i64,
        sectors: i64,
        /// Of the stop where the ship is.
        kind: Option<Gd<Entry>>,
        ended: bool,
        won: bool,
        assisted: bool,
        sandbox: bool,
        modded: bool,
        /// The share of the hull that the ship's own mending can bring it up to.
        hull_limit: f32,
        /// What destroyed the ship, or null.
        killer: Option<Gd<Entry>>,
    }
}

view! {
    SectorView {
        region: Option<Gd<Entry>>,
        faction: Option<Gd<Entry>>,
        boss: Option<Gd<Entry>>,
        first_column: i64,
        columns: i64,
    }
}

view! {
    /// A stop of the chart. Columns and rows are counted from 0.
    StopView {
        column: i64,
        row: i64,
        /// The stops in its column.
        rows: i64,
        level: i64,
        /// The rows of the next column that it leads to.
        onward: PackedInt32Array,
        visited: bool,
        current: bool,
        /// Some way still leads to it.
        reachable: bool,
        /// The number for `GameCommand.jump`, or -1 if no wormhole leads there from here.
        route: i64,
        /// Null while the Heat veils it.
        kind: Option<Gd<Entry>>,
        /// The share of the hull that it mends once it is clear.
        repair: f32,
    }
}

/// The chart and the state of an expedition. In another mode its queries give null or nothing.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct GameExpedition {
    pub(super) game: GameLink,
    base: Base<RefCounted>,
}

#[godot_api]
impl GameExpedition {
    /// The last stop has been cleared, or the ship has been destroyed.
    #[signal]
    pub fn ended(won: bool);

    #[func]
    fn get_setup(&self) -> Option<Gd<ExpeditionSetup>> {
        self.read(|_, run| Some(ExpeditionSetup::of(&run.setup)))
    }

    /// The steps of Heat that are in force.
    #[func]
    fn get_heat_steps(&self) -> Array<Gd<Entry>> {
        self.read(|game, run| heat_steps(game.content(), run.setup.heat))
    }

    #[func]
    fn get_run(&self) -> Option<Gd<RunView>> {
        self.read(|game, run| {
            let last_hit = game.player().last_hit.filter(|_| run.outcome == Some(Outcome::Lost));
            let culprit = last_hit.and_then(|source| source.owner.culprit);
            Some(Gd::from_object(RunView {
                heat: run.setup.heat.into(),
                daily: run.setup.daily.as_deref().unwrap_or_default().into(),
                stop: run.path.len() as i64,
                stops: run.chart.columns.len() as i64,
                sector: run.depth() as i64,
                sectors: run.chart.sectors().count() as i64,
                kind: explained("stop", run.stop().kind.id()),
                ended: run.outcome.is_some(),
                won: run.outcome == Some(Outcome::Won),
                assisted: run.assisted,
                sandbox: run.setup.sandbox,
                modded: !game.state().packs.is_empty(),
                hull_limit: run.hull_limit,
                killer: culprit.map(describe_culprit).map(Gd::from_object),
            }))
        })
    }

    #[func]
    fn get_sectors(&self) -> Array<Gd<SectorView>> {
        self.read(|game, run| {
            let mut next_column = 0;
            array(run.chart.sectors().map(|columns| {
                let sector = &game.content().sectors[columns[0].sector];
                let boss =
                    columns.iter().flat_map(|column| &column.stops).find_map(|stop| stop.boss);
                let first_column = next_column;
                next_column += columns.len() as i64;
                SectorView {
                    region: explained("region", sector.region.id()),
                    faction: explained("faction", sector.faction.id()),
                    boss: boss.and_then(|boss| explained("enemy", boss.id())),
                    first_column,
                    columns: columns.len() as i64,
                }
            }))
        })
    }

    /// Every stop, column by column.
    #[func]
    fn get_stops(&self) -> Array<Gd<StopView>> {
        self.read(|game, run| {
            let (here, row) = run.place();
            let reach = run.chart.within_reach(here, row);
            let rows = |(index, column): (usize, &Column)| {
                (0..column.stops.len() as u8).map(move |row| (index, row))
            };
            array(run.chart.columns.iter().enumerate().flat_map(rows).map(|(column, row)| {
                StopView {
                    reachable: column
                        .checked_sub(here)
                        .is_some_and(|ahead| reach[ahead].contains(&row)),
                    ..stop_view(game, run, column, row)
                }
            }))
        })
    }

    /// The system of that stop, or null while the Heat veils it.
    #[func]
    fn get_layout(&self, column: i64, row: i64) -> Option<Gd<SystemLayout>> {
        self.read(|game, run| {
            let (content, column, row) = (game.content(), index(column), wormhole(row));
            let kind = &content.stops[run.kind_in_sight(content, column, row)?];
            Some(SystemLayout::in_game(game, &run.layout_of(content, column, row), Some(kind)))
        })
    }
}

impl GameExpedition {
    fn read<T: Default>(&self, query: impl FnOnce(&Game, &Expedition) -> T) -> T {
        self.game.read(|game| game.expedition().map(|run| query(game, run)).unwrap_or_default())
    }
}

fn explained(group: &str, id: &str) -> Option<Gd<Entry>> {
    Some(Gd::from_object(Entry::explained(group, id)))
}

fn stop_view(game: &Game, run: &Expedition, column: usize, row: u8) -> StopView {
    let (content, Column { level, stops, .. }) = (game.content(), &run.chart.columns[column]);
    let route =
        run.stop().onward.iter().position(|onward| (run.path.len(), *onward) == (column, row));
    let kind = run.kind_in_sight(content, column, row);
    StopView {
        column: column as i64,
        row: row.into(),
        rows: stops.len() as i64,
        level: (*level).into(),
        onward: stops[usize::from(row)].onward.iter().copied().map(i32::from).collect(),
        visited: run.path.get(column) == Some(&row),
        current: run.place() == (column, row),
        reachable: false,
        route: route.map_or(-1, |route| route as i64),
        kind: kind.and_then(|kind| explained("stop", kind.id())),
        repair: kind.map_or(0.0, |kind| game.repair_left_of(content.stops[kind].reward.repair)),
    }
}
