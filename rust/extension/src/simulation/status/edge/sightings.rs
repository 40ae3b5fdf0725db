//! What deserves a marker while it is out of sight.

use glam::Vec2;
use suns_combat::content::Rank;
use suns_combat::fight::Shot;
use suns_combat::ship::Ship;
use suns_combat::space::Body;
use suns_game::Game;
use suns_game::game::Objective;
use suns_game::state::{HiveStage, System};
use suns_systems::layout::FindState;

use crate::simulation::features::Subject;

/// A hostile shot is warned of if, as both fly now, it will pass this near within this time.
const WARNING_GAP: f32 = 140.0;
const WARNING_SECONDS: f32 = 1.5;

/// The most urgent comes first. `EdgeMarkers.looks` has the same order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Warning,
    Dock,
    Jump,
    Site,
    Ward,
    Quarry,
    Boss,
    Hunter,
    Sleepers,
    EliteSleepers,
    BossSleepers,
    Item,
    Planet,
    Hive,
    PowerUp,
    Story,
    Find,
}

impl Kind {
    pub fn family(self) -> Self {
        if matches!(self, Self::EliteSleepers | Self::BossSleepers) { Self::Sleepers } else { self }
    }

    /// Whether its number is of enemies, and no distance.
    fn is_counted(self) -> bool {
        matches!(self.family(), Self::Warning | Self::Boss | Self::Hunter | Self::Sleepers)
    }
}

#[derive(Clone, Copy)]
pub struct Sighting {
    pub kind: Kind,
    pub position: Vec2,
    /// A count, or a destination's distance.
    pub number: f32,
}

impl Sighting {
    pub fn absorb(&mut self, other: Self) {
        self.kind = self.kind.max(other.kind);
        if self.kind.is_counted() {
            self.number += other.number;
        }
    }
}

/// By urgency, and then from the nearest.
pub fn gather(game: &Game) -> Vec<Sighting> {
    let (player, system) = (game.player(), &game.state().system);
    if player.destroyed || player.docked {
        return Vec::new();
    }
    let (ship, layout) = (&player.body, &system.layout);
    let one = |kind, position| Sighting { kind, position, number: 1.0 };
    let way_to =
        |kind, position| Sighting { kind, position, number: ship.position.distance(position) };

    let goal = goal_of(game).map(|(kind, place)| way_to(kind, place));
    let quarry = system.quarry().filter(|_| goal.is_some_and(|goal| goal.kind == Kind::Quarry));
    let mut sightings = Vec::from_iter(goal);
    for enemy in system.enemies().filter(|enemy| enemy.mount().is_none()) {
        let is_marked = quarry.is_some_and(|quarry| quarry.id == enemy.id);
        let kind = kind_of(enemy, system).filter(|kind| !is_marked || *kind == Kind::Warning);
        sightings.extend(kind.map(|kind| one(kind, enemy.body.position)));
    }
    let threats =
        system.fight.shots.iter().filter(|shot| shot.is_hostile() && threatens(shot, ship));
    sightings.extend(threats.map(|shot| one(Kind::Warning, shot.position)));
    let items = system.pickups.iter().filter(|pickup| pickup.loot.item().is_some() && !pickup.held);
    sightings.extend(items.map(|pickup| one(Kind::Item, pickup.position)));

    let sleepers = system.fight.creatures.iter().filter(|creature| !creature.awake);
    sightings.extend(sleepers.map(|creature| one(Kind::Sleepers, creature.body.position)));
    sightings.extend(outriders(system, ship.position).map(|at| one(Kind::Hunter, at)));
    if let Some(hive) = &system.hive {
        sightings
            .extend(hive.power_ups.iter().map(|power_up| one(Kind::PowerUp, power_up.position)));
        if hive.stage == HiveStage::Dormant && system.cleared {
            sightings.push(way_to(Kind::Hive, hive.arena.centre));
        }
    }

    let objective = game.objective();
    if system.arena().is_none() && game.has_natives() {
        let planet = if objective == Objective::Dock { Kind::Dock } else { Kind::Planet };
        sightings.push(way_to(planet, layout.haven.centre));
        if system.wormhole_open {
            sightings.push(way_to(Kind::Jump, layout.wormhole.centre));
        }
    }
    if game.expedition().is_some() && system.cleared {
        let finds = system.finds.iter().filter(|find| find.state != FindState::Spent);
        sightings.extend(finds.map(|find| way_to(Kind::Find, find.position)));
    }
    let wanted = game.stories().flat_map(|story| story.destinations());
    sightings.extend(wanted.map(|position| way_to(Kind::Story, position)));
    let distance = |sighting: &Sighting| sighting.position.distance_squared(ship.position) as u64;
    sightings.sort_unstable_by_key(|sighting| (sighting.kind.family(), distance(sighting)));
    sightings
}

/// The furthest hunter or egg in each eighth of the compass, which stands for a horde behind it.
fn outriders(system: &System, ship: Vec2) -> impl Iterator<Item = Vec2> {
    let mut furthest = [Vec2::ZERO; 8];
    for creature in system.fight.creatures.iter().filter(|creature| creature.awake) {
        let offset = creature.body.position - ship;
        let halves = [offset.x > 0.0, offset.y > 0.0, offset.x.abs() > offset.y.abs()];
        let eighth =
            &mut furthest[halves.iter().fold(0, |bits, half| 2 * bits + usize::from(*half))];
        if offset.length_squared() > eighth.length_squared() {
            *eighth = offset;
        }
    }
    furthest.into_iter().filter(|offset| *offset != Vec2::ZERO).map(move |offset| ship + offset)
}

/// Where the goal wants the player.
fn goal_of(game: &Game) -> Option<(Kind, Vec2)> {
    let goal = game.goal_report()?;
    let kind = match Subject::of(&goal, &game.state().system)? {
        Subject::Site => Kind::Site,
        Subject::Ward => Kind::Ward,
        Subject::Quarry => Kind::Quarry,
    };
    Some((kind, goal.place?))
}

/// A cloaked enemy has none until it attacks. An attack of one of its parts counts as its own.
fn kind_of(enemy: &Ship, system: &System) -> Option<Kind> {
    let is_its_part = |other: &&Ship| other.mount().is_some_and(|mount| mount.host == enemy.id);
    let part_attacks = || system.enemies().filter(is_its_part).any(Ship::is_attacking);
    match (enemy.awake, enemy.rank()) {
        (false, Rank::Normal) => Some(Kind::Sleepers),
        (false, Rank::Elite) => Some(Kind::EliteSleepers),
        (false, Rank::Boss) => Some(Kind::BossSleepers),
        _ if enemy.is_attacking() || part_attacks() => Some(Kind::Warning),
        _ if !enemy.is_visible() => None,
        (true, Rank::Boss) => Some(Kind::Boss),
        (true, _) => Some(Kind::Hunter),
    }
}

fn threatens(shot: &Shot, ship: &Body) -> bool {
    let (offset, closing) = (ship.position - shot.position, shot.velocity - ship.velocity);
    let soonest = offset.dot(closing) / closing.length_squared().max(1.0);
    let seconds = soonest.min(WARNING_SECONDS).min(shot.seconds_left);
    soonest > 0.0 && (offset - closing * seconds).length_squared() < WARNING_GAP * WARNING_GAP
}
