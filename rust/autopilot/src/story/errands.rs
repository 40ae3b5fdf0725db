//! What a story has left to do in a cleared system.

use glam::Vec2;
use suns_base::geometry::Circle;
use suns_combat::content::WEAPON_SLOTS;
use suns_game::Game;
use suns_game::director::ActiveStory;
use suns_game::narrative::{CELL, Readiness};
use suns_story::format::{PlaceKind, Trigger};

use super::through_arenas;
use crate::arms;

/// It shoots at a prop from this near, or from nearer if its guns need it.
const POINT_BLANK: f32 = 260.0;

/// Some hold the count of events that have fired, and so come up again when the story has moved.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Task {
    Fight(usize),
    Break { arena: usize, prop: usize },
    Step { event: usize },
    Visit { site: usize, fired: usize },
    Dock { fired: usize },
}

#[derive(Clone, Copy)]
pub(crate) struct Errand {
    goal: Vec2,
    shoots: bool,
    /// Where it has to stop, if passing is not enough.
    pub berth: Option<Circle>,
}

impl Errand {
    pub fn course(self, game: &Game) -> Vec2 {
        let way = self.goal - game.player().body.position;
        if self.gunnery(game).is_some() {
            return Vec2::ZERO;
        }
        through_arenas(game, self.goal).unwrap_or((way / CELL).clamp_length_max(1.0))
    }

    /// The aim and the triggers, if there is a prop to shoot from here.
    pub fn gunnery(self, game: &Game) -> Option<(Vec2, [bool; WEAPON_SLOTS])> {
        let (ship, rocks) = (game.player().body.position, &game.state().system.layout.rocks);
        let near = POINT_BLANK.min(arms::stand_off(game, 0.0));
        let in_sight = ship.distance(self.goal) < near && rocks.is_clear(ship, self.goal);
        (self.shoots && in_sight).then_some((self.goal - ship, [true; WEAPON_SLOTS]))
    }
}

/// The most pressing first.
pub(super) fn tasks(
    game: &Game,
    ActiveStory { script, run, .. }: ActiveStory,
) -> Vec<(Task, Errand)> {
    let (progress, stage, layout) = (&run.progress, &run.stage, &game.state().system.layout);
    let (fly_to, fired) =
        (|goal| Errand { goal, shoots: false, berth: None }, progress.fired.len());
    let mut tasks = Vec::new();
    for (index, encounter) in run.fights.iter().enumerate() {
        let goal = match encounter.readiness {
            Readiness::Beacon(beacon) => beacon,
            // No fight begins in the haven's shelter.
            Readiness::Armed { .. } => layout.star.centre,
            Readiness::Running => game
                .state()
                .system
                .enemies()
                .next()
                .map_or(layout.star.centre, |enemy| enemy.body.position),
        };
        tasks.push((Task::Fight(index), fly_to(goal)));
    }
    let events = script.story.events.iter().enumerate();
    for (index, event) in events
        .filter(|(_, event)| !progress.fired.contains(&event.id) && progress.allows(script, event))
    {
        let site = |place: &String| stage.sites.iter().position(|site| site.place == *place);
        match &event.when {
            Trigger::Broke { prop: name } => {
                for (arena, laid) in stage.arenas.iter().enumerate() {
                    let props = laid.props.iter().enumerate();
                    for (prop, whole) in props.filter(|(_, prop)| prop.is_whole_and_called(name)) {
                        tasks.push((
                            Task::Break { arena, prop },
                            Errand { shoots: true, ..fly_to(whole.position) },
                        ));
                    }
                }
            }
            Trigger::Step { place, x, y } => {
                let arena = site(place).and_then(|site| stage.arena_of(&stage.sites[site]));
                tasks.extend(
                    arena.map(|arena| {
                        (Task::Step { event: index }, fly_to(arena.middle_of([*x, *y])))
                    }),
                );
            }
            Trigger::Arrive { place } => {
                tasks.extend(site(place).map(|site| {
                    (Task::Visit { site, fired }, fly_to(stage.door_of(&stage.sites[site])))
                }));
            }
            _ => {}
        }
    }
    for (site, laid) in stage.sites.iter().enumerate() {
        tasks.push((Task::Visit { site, fired: 0 }, fly_to(stage.door_of(laid))));
    }
    let has_a_dock = script.world.places.iter().any(|place| place.kind == PlaceKind::Dock);
    if stage.system.is_some() || has_a_dock {
        let errand = Errand { berth: Some(layout.haven), ..fly_to(layout.haven.centre) };
        tasks.push((Task::Dock { fired }, errand));
    }
    tasks.retain(|_| progress.ending.is_none());
    tasks
}
