//! Games that are staged to try one thing in. Once staged, they run by the ordinary rules.

use std::sync::Arc;

use glam::Vec2;
use suns_base::content::Key;
use suns_base::geometry::direction;
use suns_base::{Level, TICKS_PER_SECOND};
use suns_combat::content::{EnemyDef, Purpose, Rank};
use suns_combat::event::FightEvent;
use suns_combat::ship::{Controls, Origin, Pool, Shield, Spawn, Status};
use suns_game::state::{Pilot, State};
use suns_game::{Command, Content, Event, Game, Start};
use suns_loot::content::ItemKind;
use suns_loot::items::{Inventory, Item, Slot};

use crate::subject::find;

/// So much that no hit or tick takes anything off it, in an `f32`.
const ENDLESS: f32 = 1e30;
/// The target stands at this share of the weapon's range, but never off a small screen.
const TARGET_SHARE: f32 = 0.75;
const FURTHEST_TARGET: f32 = 380.0;
const WARM_UP_SECONDS: u32 = 5;
const MEASURED_SECONDS: u32 = 60;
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
    let mut content = content.clone();
    if range.endless_energy {
        content.ship.energy_regen = TICKS_PER_SECOND as f32;
    }
    let content = Arc::new(content);
    let mut state = emptied(&content, range.level);
    (state.pilot, state.inventory) =
        (Pilot::arriving_at(&content, range.level), Inventory::default());
    let item = state.progress.serials.register(Item::plain(ItemKind::Weapon(kind), range.level));
    state.inventory.fit(&content, item, Slot::Weapon(0)).expect("a weapon fits a weapon slot");
    state.player_mut().body.heading = Vec2::X;
    state.player_mut().vitals.energy.charge.current = 0.0;
    // The start is near the edge, which would push the dummies about.
    state.system.layout.radius += 2.0 * FURTHEST_TARGET;

    let distance = (content.weapons[kind].range * TARGET_SHARE).min(FURTHEST_TARGET);
    let target = state.player().body.position + Vec2::X * distance;
    for place in DUMMY_PLACES {
        add(
            &content,
            &mut state,
            spawn(&content, dummy_kind(&content), Rank::Normal, target + place),
        );
    }
    for dummy in &mut state.system.fight.ships.hostile {
        dummy.vitals.hull = Pool::full(ENDLESS);
        dummy.vitals.shield = Shield::full(if range.shielded { ENDLESS } else { 0.0 });
        dummy.statuses.add(Status::stun(ENDLESS));
        dummy.body.heading = Vec2::NEG_X;
    }
    begin(content, state)
}

/// The damage a second that a [`range`]'s target takes from a held trigger, without that of fires.
pub(crate) fn damage_a_second(mut game: Game) -> f32 {
    let target = &game.state().system.fight.ships.hostile[0];
    let (id, aim) = (target.id, target.body.position - game.player().body.position);
    let controls = Controls { thrust: Vec2::ZERO, aim, fire: [true, false] };
    game.apply(Command::Steer(controls)).expect("the aim is a number");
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

/// The typical pilot and gear of a level against one enemy, which starts awake and in sight.
pub fn duel(content: Arc<Content>, enemy: &str, rank: Rank, level: Level) -> Result<Game, String> {
    let kind = find(&content.enemies, enemy)?;
    let mut state = emptied(&content, level);
    // Typical gear comes with talents, which a campaign's enemies are toughened to answer.
    state.system.fight.factors = content.draft.enemies_at(level);
    let start = state.player().body.position;
    let distance = content.threat.instincts.wake_distance * TARGET_SHARE;
    let position = start + direction(start, Vec2::ZERO) * distance;
    add(&content, &mut state, spawn(&content, kind, rank, position));
    begin(content, state)
}

/// A boss has no other rank, and a part, a prop or a ward is always a Normal.
pub(crate) fn spawn(content: &Content, kind: Key<EnemyDef>, rank: Rank, position: Vec2) -> Spawn {
    let rank = match content.enemies[kind] {
        EnemyDef { boss: true, .. } => Rank::Boss,
        EnemyDef { purpose: Purpose::Fighter, .. } => rank,
        _ => Rank::Normal,
    };
    Spawn { kind, rank, cluster: 0, position, traits: Vec::new() }
}

/// The first role. A dummy is stunned, so it raises no guard and no cloak.
pub(crate) fn dummy_kind(content: &Content) -> Key<EnemyDef> {
    let mut kinds = content.enemies.iter().filter(|(_, kind)| !kind.boss && kind.is_picked());
    kinds.next().expect("checked content has an enemy for level 1").0
}

/// A new game with nothing in its system that would sway a trial.
fn emptied(content: &Arc<Content>, level: Level) -> State {
    let mut state = Game::new(Arc::clone(content), Start::new(1).at_level(level)).state().clone();
    state.system.empty();
    state
}

/// In the layout too, so that a retry brings it back.
fn add(content: &Content, state: &mut State, spawn: Spawn) {
    let planned = &mut state.system.layout.enemies;
    let origin = Origin::Layout(planned.len());
    planned.push(spawn.clone());
    state.system.fight.add_enemy(content, origin, spawn);
}

fn begin(content: Arc<Content>, state: State) -> Result<Game, String> {
    Game::from_state(content, state, "the trial").map_err(|faults| faults.to_string())
}
