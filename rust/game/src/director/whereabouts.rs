//! Which of a story's places the ship is in, and the moves that a story makes it.

use suns_combat::event::FightEvent;
use suns_combat::ship::Ship;
use suns_loot::content::ItemKind;
use suns_story::format::{Place, PlaceKind, Trigger};
use suns_story::{Moment, PLAYER};

use super::news::News;
use super::turns::Director;
use crate::event::Event;
use crate::narrative::{Whereabouts, Wingman, plans_with};
use crate::player::PLAYER_INDEX;

impl Director<'_> {
    /// Says whether the ship's places or its shade have changed, and notes a step that is awaited.
    pub(super) fn look_round(&mut self, news: &mut News) -> bool {
        let now = self.whereabouts();
        let before = std::mem::replace(&mut self.run.whereabouts, now.clone());
        if now.cell != before.cell {
            self.follow_season();
            news.moment.step = now.cell.and_then(|(arena, cell)| self.awaited_step(arena, cell));
        }
        now.places != before.places
            || (now.shaded != before.shaded && !self.script.story.exposures.is_empty())
    }

    fn awaited_step(&self, arena: usize, cell: [u32; 2]) -> Option<(String, [u32; 2])> {
        let site = self.run.stage.sites.iter().find(|site| site.arena == Some(arena))?;
        let step = Trigger::Step { place: site.place.clone(), x: cell[0], y: cell[1] };
        let is_awaited = self.script.story.events.iter().any(|event| event.when == step);
        is_awaited.then(|| (site.place.clone(), cell))
    }

    fn whereabouts(&self) -> Whereabouts {
        let (world, position) = (&self.script.world, self.game.state.player().body.position);
        let places = world.places.iter().filter(|place| self.is_in(place));
        let mut arenas = self.run.stage.arenas.iter().enumerate();
        let is_screen = |id: &str| match world.screens.is_empty() {
            true => self.content.narrative.screens.iter().any(|screen| screen.as_str() == id),
            false => world.screens.iter().any(|screen| screen == id),
        };
        Whereabouts {
            places: places.map(|place| place.id.clone()).collect(),
            cell: arenas.find_map(|(index, arena)| Some((index, arena.cell_at(position)?))),
            shaded: self.fitted_modules().any(is_screen),
        }
    }

    fn fitted_modules(&self) -> impl Iterator<Item = &str> {
        let kinds = self.game.state.inventory.fitted().map(|(_, item)| &item.kind);
        kinds.filter(|kind| matches!(kind, ItemKind::Module(_))).map(ItemKind::id)
    }

    fn is_in(&self, place: &Place) -> bool {
        let (state, stage) = (&self.game.state, &self.run.stage);
        let is_in_parent = || {
            let parent = place.within.as_ref().and_then(|id| self.script.place(id));
            parent.is_none_or(|parent| self.is_in(parent))
        };
        match place.kind {
            PlaceKind::Region => {
                let layout = &state.system.layout;
                place.region.as_ref().is_none_or(|id| id == layout.region.id())
                    && place.spans(layout.level)
                    && is_in_parent()
            }
            PlaceKind::System | PlaceKind::Stop => stage.system.as_ref() == Some(&place.id),
            PlaceKind::Dock => state.player().docked && is_in_parent(),
            _ => stage.sites.iter().any(|site| {
                site.place == place.id && stage.holds(site, state.player().body.position)
            }),
        }
    }

    /// Adds how things stand to what has happened, and starts the count to the next turn.
    pub(super) fn complete(&mut self, moment: Moment) -> Moment {
        self.run.whereabouts =
            Whereabouts { cell: self.run.whereabouts.cell, ..self.whereabouts() };
        let (rules, ticks) = (&self.content.narrative, std::mem::take(&mut self.run.ticks));
        let state = &self.game.state;
        let is_disabled = |one: &&Wingman| self.game.ship_of(one).is_some_and(Ship::is_disabled);
        let disabled = self.run.wingmen.iter().filter(is_disabled).map(|one| one.person.clone());
        Moment {
            places: self.run.whereabouts.places.clone(),
            hours: f64::from(ticks) / rules.ticks_an_hour(),
            fighting: state.system.is_fighting(),
            disabled: disabled
                .chain(state.player().is_disabled().then(|| PLAYER.to_owned()))
                .collect(),
            shaded: self.run.whereabouts.shaded,
            fitted: self.fitted_modules().map(str::to_owned).collect(),
            save_bonus: (state.player().vitals.shield.charge.share() * f32::from(rules.save_bonus))
                as i32,
            ..moment
        }
    }

    pub(super) fn move_to(&mut self, id: &str) {
        let script = self.script;
        let lineage = || script.lineage(id).filter_map(|id| script.place(id));
        let wide =
            lineage().find(|place| matches!(place.kind, PlaceKind::System | PlaceKind::Region));
        let carried = wide.filter(|place| !self.is_in(place));
        carried.into_iter().for_each(|place| self.carry_to(place));

        let (stage, state) = (&self.run.stage, &mut self.game.state);
        let (layout, player) = (&state.system.layout, &mut state.system.fight.ships[PLAYER_INDEX]);
        let site = stage.sites.iter().find(|site| site.place == id);
        let kind = lineage().next().map(|place| place.kind);
        let to = match (kind, site) {
            (Some(PlaceKind::Dock | PlaceKind::Station), _) => layout.station,
            (_, Some(site)) => stage.door_of(site),
            (Some(PlaceKind::System), _) => layout.start,
            _ => return,
        };
        let from = std::mem::replace(&mut player.body.position, to);
        player.body.velocity = glam::Vec2::ZERO;
        if std::mem::take(&mut player.docked) {
            self.game.events.push(Event::Undocked);
        }
        if from != to {
            self.game.events.push(Event::Fight(FightEvent::Blinked { from, to }));
        }
        if kind == Some(PlaceKind::Dock) && self.game.check_dock().is_ok() {
            self.game.dock();
        }
        self.rally_wingmen();
    }

    /// Jumps to a system's level, or to a region's first.
    fn carry_to(&mut self, place: &Place) {
        let region = place.region.as_ref().and_then(|id| self.content.regions.find(id));
        let first = region.map(|region| self.content.regions[region].from_level).max(place.level);
        let level = self.run.systems.get(&place.id).copied().or(first).unwrap_or(1);
        if place.kind == PlaceKind::System {
            self.run.systems.retain(|_, known| *known != level);
            self.run.systems.insert(place.id.clone(), level);
        }
        let system = self.run.system_due(self.script, level);
        let plan = plans_with(self.content, self.game.state.seed, level, system)[0];
        self.game.pass_to(level, 0, plan);
        self.set_stage(false);
    }
}
