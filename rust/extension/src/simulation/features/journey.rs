//! `Simulation.journey`.

use godot::prelude::*;
use suns_base::Level;
use suns_game::Game;
use suns_game::command::Passage;
use suns_game::tracker::Chapter;

use super::GameLink;
use super::goal::GoalView;
use crate::convert::{array, vector, view};
use crate::layout::SystemLayout;
use crate::text;

view! {
    /// Where a region begins, or where a guardian waits.
    Milestone {
        id: StringName,
        title: GString,
        level: i64,
    }
}

view! {
    ConvoyView {
        destination: i64,
        price: i64,
        /// Paid for the systems that it skips.
        exp: i64,
    }
}

/// The player's way through each system, and on to the next.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct GameJourney {
    pub(super) game: GameLink,
    base: Base<RefCounted>,
}

#[godot_api]
impl GameJourney {
    /// The last enemy of the system has fallen.
    #[signal]
    pub fn system_cleared();
    /// The campaign's last system has been cleared for the first time.
    #[signal]
    pub fn campaign_finished();
    /// The player's ship has docked with the Natives.
    #[signal]
    pub fn docked();
    /// The player's ship has left the Natives' station.
    #[signal]
    pub fn undocked();
    /// The system's wormhole has opened.
    #[signal]
    pub fn wormhole_opened();
    /// The pilot has reached a new level.
    #[signal]
    pub fn level_gained(pilot_level: i64);
    /// A find has given up what it held.
    #[signal]
    pub fn find_opened(at: Vector2);
    /// A story has built an arena, and the system's rocks have changed.
    #[signal]
    pub fn arena_laid();
    /// The system's goal has begun to run.
    #[signal]
    pub fn goal_began();
    /// The system's goal has been won, or has failed.
    #[signal]
    pub fn goal_ended(won: bool);
    /// Reinforcements have come into the system.
    #[signal]
    pub fn wave_arrived(at: Vector2);
    /// The system's last boss has died, and the other enemies are shaken.
    #[signal]
    pub fn routed();
    /// The clear has brought a goal's bonus or a route's reward.
    #[signal]
    pub fn reward_paid();

    /// How the system's goal stands, or null if it has none.
    #[func]
    fn get_goal(&self) -> Option<Gd<GoalView>> {
        self.game.read(GoalView::of).map(Gd::from_object)
    }

    /// `GoalView.place` alone, for a look that follows it on every tick.
    #[func]
    fn get_goal_place(&self) -> Vector2 {
        vector(self.game.read(|game| game.goal_report()?.place).unwrap_or_default())
    }

    /// The kind of each route to the next system. A landmark's one route has the empty id.
    #[func]
    fn get_route_kinds(&self) -> PackedStringArray {
        let plans = self.game.read(|game| game.routes(Passage::Step));
        plans.iter().map(|plan| plan.route.map(|key| key.id().into()).unwrap_or_default()).collect()
    }

    /// Where each region begins, in order.
    #[func]
    fn get_regions(&self) -> Array<Gd<Milestone>> {
        self.game.read(|game| {
            let regions = game.content().regions.values();
            milestones("region", regions.map(|it| (it.from_level, it.id.as_str())))
        })
    }

    /// The landmarks that have a boss, in order.
    #[func]
    fn get_guardians(&self) -> Array<Gd<Milestone>> {
        self.game.read(|game| {
            let (content, landmarks) = (game.content(), game.content().campaign.landmarks.iter());
            milestones(
                "enemy",
                landmarks.filter_map(|it| Some((it.level, content.enemies[it.boss?].id.as_str()))),
            )
        })
    }

    /// The level whose clear finishes the campaign.
    #[func]
    fn get_last_level(&self) -> i64 {
        self.game.read(|game| game.content().campaign.last_level.into())
    }

    /// Whether that page of the codex has yet to be met.
    #[func]
    fn is_new(&self, chapter: StringName, id: StringName) -> bool {
        let chapter = chapter.to_string().parse().ok();
        chapter.is_some_and(|chapter| self.game.read(|game| is_new(game, chapter, &id.to_string())))
    }

    /// The names of the enemies in `layout` that the codex has yet to meet.
    #[func]
    fn get_strangers(&self, layout: Gd<SystemLayout>) -> PackedStringArray {
        let mut names = PackedStringArray::new();
        for spawn in layout.bind().enemies.iter_shared() {
            let name = self.game.read(|game| stranger(game, &spawn.bind().kind.to_string()));
            names.extend(name.filter(|name| !names.contains(name)));
        }
        names
    }

    /// The convoy on sale in this system, or null.
    #[func]
    fn get_convoy(&self) -> Option<Gd<ConvoyView>> {
        let convoy = self.game.read(|game| game.convoy())?;
        let (destination, price, exp) =
            (convoy.destination.into(), convoy.price as i64, convoy.exp as i64);
        Some(Gd::from_object(ConvoyView { destination, price, exp }))
    }
}

fn milestones<'a>(
    group: &str,
    places: impl Iterator<Item = (Level, &'a str)>,
) -> Array<Gd<Milestone>> {
    let mut places: Vec<_> = places.collect();
    places.sort_unstable();
    let view = |(level, id): (Level, &str)| Milestone {
        id: id.into(),
        title: text::name(group, id),
        level: level.into(),
    };
    array(places.into_iter().map(view))
}

fn is_new(game: &Game, chapter: Chapter, id: &str) -> bool {
    id.parse().is_ok_and(|id| game.tracker().codex.get(chapter, id).is_none())
}

/// The name of a ship's or a creature's kind, unless it has been met.
fn stranger(game: &Game, kind: &str) -> Option<GString> {
    let enemies = &game.content().enemies;
    let (chapter, group) = match enemies.find(kind) {
        Some(key) => (Chapter::of_enemy(&enemies[key])?, "enemy"),
        None => (Chapter::Swarm, "creature"),
    };
    is_new(game, chapter, kind).then(|| text::name(group, kind))
}
