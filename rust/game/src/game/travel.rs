//! The way through a system and out of it: docking, the wormhole, convoys, retry and retreat.

use glam::Vec2;
use strum::{EnumIter, IntoStaticStr};
use suns_base::{Level, MAX_LEVEL};
use suns_combat::ship::StatusRule;
use suns_loot::content::{add, scaled};

use suns_systems::generator::{Recipe, assemble};
use suns_systems::layout::{Layout, Plan};

use super::Game;
use crate::command::{Passage, Refusal, Route, need};
use crate::event::Event;
use crate::narrative::plans_with;
use crate::state::{GoalReport, Mode};

/// What the player should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Objective {
    Clear,
    Dock,
    Jump,
    /// An expedition's event has yet to be read, answered or fought out.
    Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convoy {
    pub destination: Level,
    pub price: u64,
    /// For the systems that it skips.
    pub exp: u64,
}

impl Game {
    pub fn objective(&self) -> Objective {
        let is_open = self.state.system.wormhole_open || self.expedition().is_some();
        match (self.state.system.cleared, is_open) {
            (false, _) => Objective::Clear,
            _ if self.has_open_event() => Objective::Event,
            (true, false) => Objective::Dock,
            (true, true) => Objective::Jump,
        }
    }

    pub fn goal_report(&self) -> Option<GoalReport> {
        self.state.system.goal_report(&self.content)
    }

    /// Whether the ship can dock in this system, once it is clear.
    pub fn has_natives(&self) -> bool {
        self.expedition().is_none_or(|run| run.kind(&self.content).has_natives())
    }

    pub(crate) fn check_dock(&self) -> Result<(), Refusal> {
        self.check_flying()?;
        let system = &self.state.system;
        need(self.has_natives(), Refusal::NoNatives)?;
        need(system.layout.haven.contains(self.state.player().body.position), Refusal::TooFar)?;
        need(system.cleared && system.arena().is_none(), Refusal::NotCleared)
    }

    pub(crate) fn dock(&mut self) {
        self.collect_pay();
        let player = self.state.player_mut();
        (player.docked, player.body.velocity) = (true, Vec2::ZERO);
        player.statuses.remove_if(|status| matches!(status.rule, Some(StatusRule::Dash(_))));
        self.events.push(Event::Docked);
        if self.expedition().is_none()
            && !std::mem::replace(&mut self.state.system.wormhole_open, true)
        {
            self.events.push(Event::WormholeOpened);
        }
    }

    /// The convoy on sale here, once the system is clear.
    pub fn convoy(&self) -> Option<Convoy> {
        let (content, system, level) = (&*self.content, &self.state.system, self.level());
        let destination = content
            .campaign
            .convoy_destination(level)
            .filter(|_| system.cleared && self.mode() == Mode::Campaign)?;
        let skipped = self.state.progress.furthest.max(level) + 1..destination;
        let exp = skipped.map(|level| content.system_exp(level)).fold(0, add);
        let price = scaled(self.income(), content.economy.convoy_price);
        Some(Convoy { destination, price, exp: scaled(exp, content.campaign.convoy_exp) })
    }

    pub fn next_level(&self) -> Level {
        let column = self.expedition().and_then(|run| run.chart.columns.get(run.path.len()));
        column.map_or((self.level() + 1).min(MAX_LEVEL), |column| column.level)
    }

    /// The wormholes to where `passage` leads. There are none for a convoy that is not on sale.
    pub fn routes(&self, passage: Passage) -> Vec<Plan> {
        if let Some(run) = self.expedition().filter(|_| passage == Passage::Step) {
            return run.onward().map(|stop| stop.plan).collect();
        }
        let level = match passage {
            Passage::Step => Some(self.next_level()),
            Passage::Convoy => self.convoy().map(|convoy| convoy.destination),
        };
        level.map(|level| self.plans_for(level)).unwrap_or_default()
    }

    fn plans_for(&self, level: Level) -> Vec<Plan> {
        let systems = self.content.stories.iter().filter_map(|story| {
            self.state.narrative.as_ref()?.runs.get(&story.pack)?.system_due(&story.script, level)
        });
        plans_with(&self.content, self.state.seed, level, systems)
    }

    pub(crate) fn check_jump(&self, route: Route) -> Result<(), Refusal> {
        if let Some(run) = self.expedition() {
            return self.check_onward(run, route);
        }
        self.check_flying()?;
        let system = &self.state.system;
        let mouth = system.layout.wormhole.grown(self.content.layout.jump_reach);
        need(system.wormhole_open, Refusal::WormholeShut)?;
        need(mouth.contains(self.state.player().body.position), Refusal::TooFar)?;
        if route.passage == Passage::Convoy {
            self.check_price(self.convoy().ok_or(Refusal::NoConvoy)?.price)?;
        }
        need(usize::from(route.wormhole) < self.routes(route.passage).len(), Refusal::OutOfRange)
    }

    pub(crate) fn jump(&mut self, route: Route) {
        if self.expedition().is_some() {
            return self.go_onward(route.wormhole);
        }
        self.collect_pay();
        let pilot_level = self.state.pilot.level(&self.content);
        let convoy = self.convoy().filter(|_| route.passage == Passage::Convoy);
        let level = convoy.map_or(self.next_level(), |convoy| convoy.destination);
        if let Some(convoy) = convoy {
            self.state.progress.credits -= convoy.price;
            self.state.pilot.exp = add(self.state.pilot.exp, convoy.exp);
        }
        self.pass_to(level, route.wormhole, self.plans_for(level)[usize::from(route.wormhole)]);
        self.promote_from(pilot_level);
    }

    pub(crate) fn pass_to(&mut self, level: Level, wormhole: u8, plan: Plan) {
        let recipe = Recipe::new(&self.content, self.state.seed, level, wormhole, plan);
        self.enter(assemble(&self.content, &recipe));
    }

    /// A story may take the ship out of a system that is not clear, and so no refuge.
    pub(super) fn enter(&mut self, layout: Layout) {
        let (left, level) = (self.level(), layout.level);
        let (content, state) = (&*self.content, &mut self.state);
        let progress = &mut state.progress;
        progress.furthest = progress.furthest.max(level);
        progress.kills_paid.retain(|(paid, _)| *paid > left);
        progress.items_dropped.retain(|level, _| *level > left);
        progress.finds_opened.retain(|(opened, _)| *opened >= left);

        let mut refuge = state.replace_system(content, layout);
        refuge.pickups.clear();
        refuge.restart(content);
        if refuge.cleared && state.mode == Mode::Campaign {
            state.refuge = Some(Box::new(refuge));
        }
        self.arrive();
    }

    pub(crate) fn retry(&mut self) {
        if self.mode().is_endless() {
            self.start_over();
        } else {
            self.state.system.restart(&self.content);
        }
        self.arrive();
    }

    /// The level that a retreat would return to, if one is on offer.
    pub fn retreat_level(&self) -> Option<Level> {
        let system = &self.state.system;
        let beaten = !system.cleared && system.deaths >= self.content.campaign.retreat_after_deaths;
        self.state.refuge.as_ref().filter(|_| beaten).map(|refuge| refuge.layout.level)
    }

    /// Returns to the last cleared planet, with all the loot that was still in space.
    pub(crate) fn retreat(&mut self) {
        let Some(refuge) = self.state.refuge.take() else {
            return;
        };
        let abandoned = std::mem::replace(&mut self.state.system, *refuge);
        self.arrive();
        let station = self.state.system.layout.station;
        self.state.player_mut().body.position = station;
        for pickup in abandoned.pickups {
            self.drop_loot(station, pickup.loot);
        }
    }

    /// Puts the ship at the start of the current system.
    fn arrive(&mut self) {
        self.state.place_player(&self.content);
        self.events.push(Event::SystemEntered { level: self.level() });
    }
}
