//! One weapon against dummies.

use std::sync::Arc;

use glam::Vec2;
use suns_base::content::Key;
use suns_base::{Level, TICK, TICKS_PER_SECOND};
use suns_combat::content::{EnemyDef, Rank, WeaponDef};
use suns_combat::event::FightEvent;
use suns_combat::ship::{Controls, Pool, Shield, Status};
use suns_game::state::State;
use suns_game::{Command, Content, Event, Game, Start};
use suns_loot::content::ItemKind;
use suns_loot::items::{Item, Slot};

use super::stage::{add, begin, emptied, spawn, strip};
use crate::subject::find;

/// So much that no hit or tick takes anything off it, in an `f32`.
const ENDLESS: f32 = 1e30;
/// The target stands at this share of the weapon's reach, but never off a small screen.
const TARGET_SHARE: f32 = 0.75;
const FURTHEST_TARGET: f32 = 380.0;
const WARM_UP_SECONDS: u32 = 5;
const MEASURED_SECONDS: u32 = 60;
const REACH_SECONDS: u32 = 10;
/// From the target. The others stand behind it, where only a blast reaches them.
const DUMMY_PLACES: [Vec2; 3] = [Vec2::ZERO, Vec2::new(45.0, -75.0), Vec2::new(45.0, 75.0)];

#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub level: Level,
    /// The dummies take every hit on a shield, and not on the hull.
    pub shielded: bool,
    /// Otherwise the ship starts with none, and lives on its recharge.
    pub endless_energy: bool,
}

/// A bare ship with an average weapon, facing dummies that never move, fire or die. The first
/// enemy is the target, straight along +X.
pub fn range(content: &Content, weapon: &str, range: Range) -> Result<Game, String> {
    let kind = find(&content.weapons, weapon)?;
    let distance = (reach(content, kind)? * TARGET_SHARE).min(FURTHEST_TARGET);
    let (content, mut state) = armed(content, kind, range.level, range.endless_energy);
    let target = state.player().body.position + Vec2::X * distance;
    for place in DUMMY_PLACES {
        let dummy = spawn(&content, dummy_kind(&content), Rank::Normal, target + place);
        add(&content, &mut state, dummy);
    }
    for dummy in &mut state.system.fight.ships.hostile {
        dummy.vitals.hull = Pool::full(ENDLESS);
        dummy.vitals.shield = Shield::full(if range.shielded { ENDLESS } else { 0.0 });
        dummy.statuses.add(Status::stun(ENDLESS));
        dummy.body.heading = Vec2::NEG_X;
    }
    begin(content, state)
}

/// How far a weapon's bolts get in empty space, which for a mine is less than its range.
pub(crate) fn reach(content: &Content, kind: Key<WeaponDef>) -> Result<f32, String> {
    let range = content.weapons[kind].range;
    if content.weapons[kind].speed().is_none() {
        return Ok(range);
    }
    let (content, state) = armed(content, kind, 1, true);
    // Away from the star, which would stop them.
    let aim = state.player().body.position.normalize_or(Vec2::X) * range;
    let (mut game, mut furthest) = (holding_fire_at(begin(content, state)?, aim), None);
    for _ in 0..REACH_SECONDS * TICKS_PER_SECOND {
        game.step();
        let flown = game.state().system.fight.shots.iter().map(|shot| {
            // A shot is gone before its last step can be seen.
            let last_step = if shot.seconds_left <= TICK { shot.seconds_left } else { 0.0 };
            (shot.position + shot.velocity * last_step).distance(shot.origin)
        });
        furthest = flown.chain(furthest).reduce(f32::max);
    }
    Ok(furthest.map_or(range, f32::round))
}

/// A [`range`], with the trigger held on its target.
pub(crate) fn firing(game: Game) -> Game {
    let target = game.state().system.fight.ships.hostile[0].body.position;
    let aim = target - game.player().body.position;
    holding_fire_at(game, aim)
}

/// The damage a second that a [`range`]'s target takes from a held trigger, without that of fires.
pub(crate) fn damage_a_second(game: Game) -> f32 {
    let (id, mut game) = (game.state().system.fight.ships.hostile[0].id, firing(game));
    let mut run = |seconds: u32| {
        (0..seconds * TICKS_PER_SECOND).for_each(|_| game.step());
        let damage = game.take_events().map(|event| match event {
            Event::Fight(FightEvent::Hit { ship, wound, .. }) if ship == id => {
                wound.to_shield + wound.to_hull
            }
            _ => 0.0,
        });
        damage.sum::<f32>() / seconds as f32
    };
    run(WARM_UP_SECONDS);
    run(MEASURED_SECONDS)
}

/// The first role. A dummy is stunned, so it raises no guard and no cloak.
pub(crate) fn dummy_kind(content: &Content) -> Key<EnemyDef> {
    let mut kinds = content.enemies.iter().filter(|(_, kind)| !kind.boss && kind.is_picked());
    kinds.next().expect("checked content has an enemy for level 1").0
}

fn armed(
    content: &Content,
    kind: Key<WeaponDef>,
    level: Level,
    endless_energy: bool,
) -> (Arc<Content>, State) {
    let mut content = content.clone();
    if endless_energy {
        content.ship.energy_regen = TICKS_PER_SECOND as f32;
    }
    let content = Arc::new(content);
    let mut state = emptied(&content, Start::new(1).at_level(level));
    strip(&content, &mut state);
    let item = state.progress.serials.register(Item::plain(ItemKind::Weapon(kind), level));
    state.inventory.fit(&content, item, Slot::Weapon(0)).expect("a weapon fits a weapon slot");
    state.player_mut().body.heading = Vec2::X;
    state.player_mut().vitals.energy.charge.current = 0.0;
    // The start is near the edge, which would push the dummies about.
    state.system.layout.radius += 2.0 * FURTHEST_TARGET;
    (content, state)
}

fn holding_fire_at(mut game: Game, aim: Vec2) -> Game {
    let controls = Controls { thrust: Vec2::ZERO, aim, fire: [true, false] };
    game.apply(Command::Steer(controls)).expect("the aim is a number");
    game
}
