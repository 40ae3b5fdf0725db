//! What the stories have put in space.

use godot::prelude::*;
use suns_base::geometry::Circle;
use suns_game::Game;
use suns_game::director::ActiveStory;
use suns_game::narrative::{Arena, CELL, Readiness, Site};

use super::{given_name, words, words_if};
use crate::convert::{array, vector, view};
use crate::ship::Ship;
use crate::simulation::Simulation;
use crate::text;

view! {
    /// Something that stands still in space.
    StoryMark {
        /// A kind of site (`station`, `planet`, `belt`, `wreck` or `nebula`), a fight's `beacon`, an
        /// `arena`, a `prop`, or a `cell` that has a season of its own.
        kind: StringName,
        title: GString,
        /// Its middle.
        position: Vector2,
        radius: f32,
        /// For an arena, a cell, and a site that is an arena: its width and height. Else zero.
        size: Vector2,
        /// For a site: `hazard`, `stasis` or "". For a prop, its look. For a cell, its season.
        look: StringName,
        /// The share of a prop's hull that is left.
        hull: f32,
        /// The story waits for the ship there.
        beckons: bool,
    }
}

view! {
    /// A companion's ship.
    WingmanView {
        title: GString,
        /// Its node, unless it is away.
        ship: Option<Gd<Ship>>,
        /// The name of its weapon, and that weapon's damage a second, unless it is away.
        weapon: GString,
        damage_a_second: f32,
        /// Until it is back, or 0.
        away_seconds: f32,
    }
}

view! {
    /// An enemy that a story has named.
    NamedShip {
        title: GString,
        ship: Option<Gd<Ship>>,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// The sites, beacons, arenas and props of the current system.
    #[func]
    fn get_story_marks(&self) -> Array<Gd<StoryMark>> {
        self.read(|game| array(game.stories().flat_map(|story| marks(game, story))))
    }

    /// The wingmen of all the stories, in the order of their joining.
    #[func]
    fn get_wingmen(&self) -> Array<Gd<WingmanView>> {
        let Some(game) = self.game() else { return Array::new() };
        array(game.stories().flat_map(|story| {
            story.run.wingmen.iter().map(move |wingman| {
                let (person, ship) = (story.script.person(&wingman.person), game.ship_of(wingman));
                let gun = ship.and_then(|ship| ship.loadout.guns[0]);
                WingmanView {
                    title: words_if(person.map(|person| &person.name)),
                    ship: ship.and_then(|ship| self.fleet.node(ship.id)),
                    weapon: gun.map(|gun| text::name("item", gun.weapon.id())).unwrap_or_default(),
                    damage_a_second: gun.map_or(0.0, |gun| gun.damage_a_second()),
                    away_seconds: wingman.away_for,
                }
            })
        }))
    }

    /// The first living enemy of each name that a story has given.
    #[func]
    fn get_named_ships(&self) -> Array<Gd<NamedShip>> {
        let mut names = std::collections::BTreeSet::new();
        let enemies = self.game().into_iter().flat_map(|game| game.state().system.enemies());
        array(enemies.filter_map(|enemy| {
            let name = given_name(enemy).filter(|name| names.insert(*name))?;
            Some(NamedShip { title: words(name), ship: Some(self.fleet.node(enemy.id)?) })
        }))
    }

    /// Whether the player's ship lies disabled in a stasis field.
    #[func]
    fn is_player_disabled(&self) -> bool {
        self.game().is_some_and(|game| game.player().is_disabled())
    }
}

fn marks(game: &Game, story: ActiveStory) -> Vec<StoryMark> {
    let (script, run) = (story.script, story.run);
    let mut marks: Vec<StoryMark> =
        run.stage.sites.iter().filter_map(|site| site_mark(story, site)).collect();
    for arena in &run.stage.arenas {
        arena_marks(story, arena, &mut marks);
    }
    for encounter in &run.fights {
        if let (Readiness::Beacon(at), Some(fight)) =
            (encounter.readiness, script.fight(&encounter.fight))
        {
            let area = Circle::new(at, game.content().narrative.beacon_radius);
            marks.push(StoryMark { beckons: true, ..StoryMark::new("beacon", &fight.name, area) });
        }
    }
    marks
}

fn site_mark(story: ActiveStory, site: &Site) -> Option<StoryMark> {
    let (script, progress) = (story.script, &story.run.progress);
    let place = script.place(&site.place)?;
    let stands = |conditions| progress.ending.is_none() && progress.all_hold(script, conditions);
    let (mut exposures, mut grounds) =
        (script.story.exposures.iter(), script.story.held_ground.iter());
    let look =
        if exposures.any(|exposure| exposure.place == place.id && stands(&exposure.conditions)) {
            "hazard"
        } else if grounds
            .any(|ground| ground.place.as_ref() == Some(&place.id) && stands(&ground.conditions))
        {
            "stasis"
        } else {
            ""
        };
    Some(StoryMark {
        size: story.run.stage.arena_of(site).map_or(Vector2::ZERO, |arena| vector(arena.extent())),
        look: look.into(),
        beckons: story.beckons(site),
        ..StoryMark::new(place.kind.word(), &place.name, site.area)
    })
}

fn arena_marks(story: ActiveStory, arena: &Arena, marks: &mut Vec<StoryMark>) {
    let field = story.script.battlefield(&arena.battlefield);
    let name = field.and_then(|field| field.name.as_deref()).unwrap_or_default();
    marks.push(StoryMark {
        size: vector(arena.extent()),
        ..StoryMark::new("arena", name, arena.bounds())
    });
    for cell in (0..arena.size[1]).flat_map(|y| (0..arena.size[0]).map(move |x| [x, y])) {
        marks.extend(field.and_then(|field| field.season(cell)).map(|season| StoryMark {
            size: Vector2::splat(CELL),
            look: season.word().into(),
            ..StoryMark::new("cell", "", Circle::new(arena.middle_of(cell), CELL / 2.0))
        }));
    }
    marks.extend(arena.props.iter().map(|prop| StoryMark {
        look: prop.look.as_deref().unwrap_or_default().into(),
        hull: prop.hull.share(),
        ..StoryMark::new("prop", &prop.name, prop.outline())
    }));
}

impl StoryMark {
    fn new(kind: &str, name: &str, area: Circle) -> Self {
        Self {
            kind: kind.into(),
            title: words(name),
            position: vector(area.centre),
            radius: area.radius,
            ..Self::default()
        }
    }
}
