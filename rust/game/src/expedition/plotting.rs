//! Plots a chart from a seed. Heat, locks and the ship have no part in it.

use suns_base::content::Key;
use suns_base::dice::{Dice, Stream};
use suns_combat::content::EnemyDef;
use suns_systems::layout::Plan;

use super::{Chart, Column, Stop};
use crate::content::{ColumnRules, Content, Sector, StopDef};

impl Chart {
    pub fn plot(content: &Content, seed: u64) -> Self {
        let (mut dice, mut columns) = (Dice::new(seed, Stream::Chart, 0), Vec::<Column>::new());
        for (depth, rules) in (1..).zip(&content.expedition.sectors) {
            let sector = pick_sector(content, &mut dice, depth, &columns);
            let boss = dice.pick(content.sectors[sector].bosses.iter().copied());
            let mut plotter = Plotter { content, dice: &mut dice, sector, boss };
            columns.extend(rules.iter().map(|rules| plotter.column(rules)));
        }
        for next in 1..columns.len() {
            let rows = columns[next].stops.len();
            link(&mut dice, content.expedition.sparseness, &mut columns[next - 1].stops, rows);
        }
        Self { columns }
    }
}

/// As far as there is a choice, its faction is one that the run has not met.
fn pick_sector(content: &Content, dice: &mut Dice, depth: u8, before: &[Column]) -> Key<Sector> {
    let open = content.sectors.keys().filter(|key| content.sectors[*key].depth == depth);
    let faction = |key: Key<Sector>| content.sectors[key].faction;
    let is_new =
        |key: &Key<Sector>| before.iter().all(|column| faction(column.sector) != faction(*key));
    let sector = dice.pick(open.clone().filter(is_new)).or_else(|| dice.pick(open));
    sector.expect("checked content has a sector of each depth")
}

/// Walks down both columns side by side, so that every stop is on some way and no two ways cross.
fn link(dice: &mut Dice, sparseness: f32, stops: &mut [Stop], next_rows: usize) {
    let (rows, mut from, mut to) = (stops.len(), 0, 0);
    loop {
        stops[from].onward.push(to as u8);
        let (has_from, has_to) = (from + 1 < rows, to + 1 < next_rows);
        // The side whose next stop lies higher on the chart goes first.
        let lag = ((2 * from + 2) * next_rows).cmp(&((2 * to + 2) * rows));
        match (has_from, has_to) {
            (false, false) => return,
            (true, true) if dice.chance(sparseness) => (from, to) = (from + 1, to + 1),
            (true, true) if lag.is_lt() || (lag.is_eq() && dice.chance(0.5)) => from += 1,
            (true, false) => from += 1,
            (_, true) => to += 1,
        }
    }
}

struct Plotter<'a> {
    content: &'a Content,
    dice: &'a mut Dice,
    sector: Key<Sector>,
    boss: Option<Key<EnemyDef>>,
}

impl Plotter<'_> {
    fn column(&mut self, rules: &ColumnRules) -> Column {
        let mut column = Column { sector: self.sector, level: rules.level, stops: Vec::new() };
        for kind in self.dice.several(rules.rows(), rules.stops.iter().copied()) {
            column.stops.push(self.stop(kind, &column));
        }
        column
    }

    fn stop(&mut self, key: Key<StopDef>, column: &Column) -> Stop {
        let (content, kind) = (self.content, &self.content.stops[key]);
        let (plan, modifiers, onward) = Default::default();
        let mut stop =
            Stop { kind: key, plan, boss: self.boss.filter(|_| kind.boss), modifiers, onward };
        if kind.is_peaceful() {
            return stop;
        }
        let sector = &content.sectors[self.sector];
        let mut plan = Plan { faction: Some(sector.faction), goal: kind.goal, ..Plan::default() };
        if kind.goal.is_none() {
            self.vary(&mut plan, column);
            stop.modifiers = content.modifiers_at(self.dice.bits().into(), column.level);
        }
        stop.plan = plan.with_goal(content, sector.roles_of, plan.goal, self.dice);
        stop
    }

    /// Gives it a goal and a route that no other stop of its column has.
    fn vary(&mut self, plan: &mut Plan, column: &Column) {
        let (content, others) = (self.content, column.stops.iter().map(|stop| stop.plan));
        let routes = content.routes.iter().filter(|(key, route)| {
            route.from_level <= column.level
                && others.clone().all(|other| other.route != Some(*key))
        });
        plan.route = self.dice.weighted(routes.map(|(key, route)| (key, route.weight)));
        let goals = content.goals.iter().filter(|(key, goal)| {
            goal.from_level <= content.sectors[self.sector].roles_of
                && others.clone().all(|other| other.goal != Some(*key))
        });
        let named = plan.route.and_then(|key| content.routes[key].goal);
        plan.goal =
            named.or_else(|| self.dice.weighted(goals.map(|(key, goal)| (key, goal.weight))));
    }
}
