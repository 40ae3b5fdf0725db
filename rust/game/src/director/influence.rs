//! What the stories do to the ship and the shop for as long as it lasts: conditions, tracks, the
//! star's phase, standing, stasis and directions.

use std::collections::BTreeMap;

use suns_combat::content::Stat;
use suns_combat::ship::StatusRule;
use suns_combat::ship::Team;
use suns_story::PLAYER;
use suns_story::format::{Group, Season};

use super::ActiveStory;
use super::effects::MAX_STANDING;
use super::turns::Director;
use crate::game::Game;
use crate::narrative::{LineKind, Run};

impl Run {
    /// What a member's conditions and tracks add to their ship's stats.
    pub(super) fn burdens(
        &self,
        script: &suns_story::Script,
        member: &str,
    ) -> impl Iterator<Item = (Stat, f32)> {
        let sheet = self.progress.sheets.get(member);
        let statuses = sheet.into_iter().flat_map(move |sheet| sheet.statuses(script));
        statuses.flat_map(|(status, points)| {
            let times = points.map_or(1, |points| points.min(status.top())) as f32;
            let bonuses = status.bonuses.iter();
            bonuses
                .filter_map(move |(stat, value)| Some((stat.parse().ok()?, *value as f32 * times)))
        })
    }
}

impl ActiveStory<'_> {
    /// Whether the group keeps the shop where the ship is.
    pub fn trades_here(self, group: &Group) -> bool {
        group.trades && self.run.progress.is_within(group.place.as_ref())
    }
}

impl Game {
    /// The star's phase. Of several stories' the last counts.
    pub fn season(&self) -> Option<Season> {
        self.stories().filter_map(|story| story.run.season).last()
    }

    /// The share that a standing takes off the shop's prices. It is negative for a bad one.
    pub fn discount_for(&self, standing: i32) -> f32 {
        let standing = standing.clamp(-MAX_STANDING, MAX_STANDING);
        self.content().narrative.price_swing * standing as f32 / MAX_STANDING as f32
    }

    pub(super) fn apply_story_effects(&mut self) {
        let rules = &self.content().narrative;
        let phase = self.season().and_then(|season| rules.seasons.get(season.word()));
        let mut bonuses: BTreeMap<Stat, f32> = phase.cloned().unwrap_or_default();
        let (mut standing, mut held) = (0, false);
        for story in self.stories() {
            for (stat, value) in story.run.burdens(story.script, PLAYER) {
                *bonuses.entry(stat).or_default() += value;
            }
            let traders = story.script.world.groups.iter().filter(|group| story.trades_here(group));
            standing += traders.map(|group| story.standing(group)).sum::<i32>();
            held |= story.run.progress.held_ground(story.script).is_some();
        }
        let discount = self.discount_for(standing);

        let state = &mut self.state;
        if std::mem::replace(&mut state.in_stasis, held) && !held {
            state
                .player_mut()
                .statuses
                .remove_if(|status| status.rule == Some(StatusRule::Disable));
        }
        if (&bonuses, discount) != (&state.pilot.story_grants.bonuses, state.system.shop.discount) {
            (state.pilot.story_grants.bonuses, state.system.shop.discount) = (bonuses, discount);
            self.refit();
        }
    }
}

impl Director<'_> {
    /// A cell that is painted with a season has that one.
    pub(super) fn follow_season(&mut self) {
        let position = self.game.state.player().body.position;
        let painted = self.run.stage.arenas.iter().find_map(|arena| {
            self.script.battlefield(&arena.battlefield)?.season(arena.cell_at(position)?)
        });
        let season = painted.or_else(|| self.run.progress.season(self.script));
        let before = std::mem::replace(&mut self.run.season, season);
        if let Some(season) = season.filter(|_| before.is_some_and(|before| Some(before) != season))
        {
            self.note(LineKind::Season, season.word(), 0);
        }
    }

    /// Gives a system that has just been entered the modifiers of the directions that stand.
    pub(super) fn heed_directions(&mut self) {
        let (content, progress) = (self.content, &self.run.progress);
        let system = &mut self.game.state.system;
        let known = system.layout.modifiers.len();
        for binding in self.script.world.bindings.iter().filter(|_| !system.cleared) {
            let mut standing = progress.directions(self.script);
            let applies = standing
                .any(|direction| binding.direction.as_ref() == Some(&direction.id))
                && progress.is_within(binding.place.as_ref());
            let modifier = binding.modifier.as_ref().and_then(|id| content.modifiers.find(id));
            if let Some(key) =
                modifier.filter(|key| applies && !system.layout.modifiers.contains(key))
            {
                system.layout.modifiers.push(key);
                system.fight.factors = system.fight.factors * content.modifiers[key].enemies;
            }
        }
        if system.layout.modifiers.len() > known {
            let mut ships = std::mem::take(&mut system.fight.ships);
            system.restart(content);
            for team in Team::ALL {
                ships[team].retain(|ship| !ship.belongs_to_system());
                ships[team].append(&mut system.fight.ships[team]);
            }
            system.fight.ships = ships;
            self.game.refit();
        }
    }
}
