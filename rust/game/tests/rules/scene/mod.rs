//! Stages a situation through the public API.

mod extended;
mod play;
mod swarm;

use std::ops::Deref;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use glam::Vec2;
use suns_base::Level;
use suns_base::geometry::Circle;
use suns_combat::content::Rank;
use suns_combat::ship::{Culprit, Origin, Pool, Role, Shield, Ship, ShipId, Spawn, Status, Vitals};
use suns_combat::space::Body;
use suns_game::state::{Loot, Pickup, Pilot, State, System};
use suns_game::{Content, Game, PLAYER_SHIP, Start};
use suns_loot::content::{ItemKind, MAX_AMOUNT};
use suns_loot::items::{Inventory, Item, Slot};

pub use extended::{carrier_of, content_plus};
pub use play::Log;
pub use swarm::{BANK, RISK, WAKE, creature_kind};

pub const CONTENT_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot/content");
pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
pub const PLAYER: ShipId = PLAYER_SHIP;
/// More damage than any ship survives.
pub const FATAL: f32 = 1e12;

pub static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::from_dir(Path::new(CONTENT_FOLDER)).unwrap()));

/// Asserts that two numbers agree, to a thousandth of their size unless a tolerance is given.
macro_rules! assert_near {
    ($found:expr, $expected:expr) => {{
        let expected: f32 = $expected;
        assert_near!($found, expected, expected.abs() * 1e-3 + 1e-4)
    }};
    ($found:expr, $expected:expr, $tolerance:expr) => {{
        let (found, expected): (f32, f32) = ($found, $expected);
        assert!((found - expected).abs() <= $tolerance, "found {found}, expected {expected}");
    }};
}

/// The point at this distance in front of an arena's ship.
pub fn ahead(distance: f32) -> Vec2 {
    Vec2::X * distance
}

pub fn item(id: &str) -> Item {
    item_at(id, 1)
}

pub fn item_at(id: &str, level: Level) -> Item {
    Item::plain(ItemKind::find(&CONTENT, id).expect(id), level)
}

pub fn role(enemy: &Ship) -> &Role {
    enemy.role().expect("the ship is an enemy")
}

#[derive(Clone)]
pub struct Scene(pub Game);

impl Deref for Scene {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}

impl Scene {
    /// A generated system, as a game that starts at `level` finds it.
    pub fn system(seed: u64, level: Level) -> Self {
        Self(Game::new(CONTENT.clone(), Start::new(seed).at_level(level)))
    }

    pub fn arena() -> Self {
        Self::arena_at(1)
    }

    /// Empty space with a bare ship at the origin, facing +X. One enemy sleeps far away, so that
    /// the system is never cleared.
    pub fn arena_at(level: Level) -> Self {
        let mut scene = Self::system(1, level);
        scene.edit(|state| {
            state.system.empty();
            let layout = &mut state.system.layout;
            (layout.radius, layout.start) = (50_000.0, Vec2::splat(-30_000.0));
            state.progress.items_dropped.insert(level, CONTENT.loot.least_drops_a_system.into());
            state.player_mut().body = Body::at_rest(Vec2::ZERO, Vec2::X, CONTENT.ship.radius);
            state.inventory = Inventory::default();
            state.pilot = Pilot::arriving_at(&CONTENT, level);
        });
        scene.spawn("strafer", Rank::Normal, Vec2::splat(30_000.0));
        scene.refilled()
    }

    /// With its far enemy awake and held, so that the ship does not cruise.
    pub fn embattled(mut self) -> Self {
        self.edit(|state| {
            let far = &mut state.system.fight.ships.hostile[0];
            far.awake = true;
            far.statuses.add(Status::stun(1e4));
        });
        self
    }

    /// With a top-level pilot, whose energy and shield outlast anything of level 1.
    pub fn veteran(mut self) -> Self {
        self.edit(|state| state.pilot.exp = MAX_AMOUNT);
        self.refilled()
    }

    /// With `item` in the first free slot that it fits.
    pub fn with(mut self, item: Item) -> Self {
        self.edit(|state| {
            let (item, inventory) = (state.progress.serials.register(item), &mut state.inventory);
            let slot = Slot::all().find(|slot| {
                inventory.get(*slot).is_none()
                    && inventory.check_fit(&CONTENT, &item, None, *slot).is_ok()
            });
            inventory.fit(&CONTENT, item, slot.unwrap()).unwrap();
        });
        self.refilled()
    }

    pub fn with_perk(self, id: &str) -> Self {
        let perk = Some(self.content().perks.find(id).expect(id));
        self.with(Item { perk, ..item("hull") })
    }

    pub fn flying(mut self, id: &str) -> Self {
        let ship = self.content().ships.find(id).expect(id);
        self.edit(|state| state.pilot.ship = ship);
        self.refilled()
    }

    pub fn with_talent(mut self, id: &str) -> Self {
        let talent = self.content().talents.find(id).expect(id);
        self.edit(|state| state.pilot.talents.push(talent));
        self.refilled()
    }

    pub fn with_rock(mut self, centre: Vec2, radius: f32) -> Self {
        self.edit(|state| {
            let rocks = &mut state.system.layout.rocks;
            *rocks = [rocks.all(), &[Circle::new(centre, radius)]].concat().into();
        });
        self
    }

    pub fn refilled(mut self) -> Self {
        let full = Vitals::full(self.loadout());
        self.edit(|state| state.player_mut().vitals = full);
        self
    }

    pub fn edit<T>(&mut self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state().clone();
        let result = change(&mut state);
        self.0 = Game::from_state(self.content().clone(), state, "scene").unwrap();
        result
    }

    pub fn edit_enemy(&mut self, id: ShipId, change: impl FnOnce(&mut Ship)) {
        self.edit(|state| change(state.system.fight.ships.get_mut(id).unwrap()));
    }

    pub fn edit_role(&mut self, id: ShipId, change: impl FnOnce(&mut Role)) {
        self.edit_enemy(id, |enemy| change(enemy.role_mut().unwrap()));
    }

    /// Adds a sleeping enemy in a cluster of its own.
    pub fn spawn(&mut self, kind: &str, rank: Rank, position: Vec2) -> ShipId {
        self.spawn_with(kind, rank, position, &[])
    }

    pub fn spawn_with(
        &mut self,
        kind: &str,
        rank: Rank,
        position: Vec2,
        traits: &[&str],
    ) -> ShipId {
        let (content, place) = (self.content().clone(), self.space().enemies().count());
        let spawn = Spawn {
            kind: content.enemies.find(kind).expect(kind),
            rank,
            cluster: place,
            position,
            traits: traits.iter().map(|id| content.traits.find(id).expect(id)).collect(),
        };
        self.edit(|state| state.system.fight.add_enemy(&content, Origin::Layout(place), spawn).id)
    }

    /// Adds a target that never moves, fires or dies, and has no shield.
    pub fn dummy(&mut self, position: Vec2) -> ShipId {
        let id = self.spawn("strafer", Rank::Normal, position);
        self.edit_enemy(id, |enemy| {
            (enemy.vitals.hull, enemy.vitals.shield) = (Pool::full(1e5), Shield::full(0.0));
            enemy.statuses.add(Status::stun(1e4));
        });
        id
    }

    pub fn scatter(&mut self, loot: Loot, position: Vec2) {
        self.edit(|state| {
            let loot = match loot {
                Loot::Item(item) => Loot::Item(state.progress.serials.register(item)),
                other => other,
            };
            let serial = 1_000_000 + state.system.pickups.len() as u64;
            state.system.pickups.push(Pickup::new(serial, loot, position, Vec2::ZERO));
        });
    }

    pub fn stow(&mut self, item: Item, count: usize) {
        self.edit(|state| {
            for _ in 0..count {
                let (item, slot) =
                    (state.progress.serials.register(item.clone()), state.inventory.free_cargo());
                state.inventory.fit(&CONTENT, item, slot.unwrap()).unwrap();
            }
        });
    }

    pub fn place(&mut self, position: Vec2) {
        self.edit(|state| state.player_mut().body.position = position);
    }

    pub fn space(&self) -> &System {
        &self.state().system
    }

    /// The ids of the perks of the fitted items.
    pub fn perks(&self) -> Vec<&str> {
        let perks = self.state().inventory.perks();
        perks.map(|(_, perk)| self.content().perks[perk].id.as_str()).collect()
    }

    /// What last hit the player.
    pub fn culprit(&self) -> Option<Culprit> {
        self.player().last_hit?.owner.culprit
    }

    pub fn position(&self) -> Vec2 {
        self.player().body.position
    }

    pub fn hull(&self) -> Pool {
        self.player().vitals.hull
    }

    pub fn shield(&self) -> Pool {
        self.player().vitals.shield.charge
    }

    pub fn energy(&self) -> Pool {
        self.player().vitals.energy.charge
    }

    pub fn credits(&self) -> u64 {
        self.state().progress.credits
    }

    pub fn enemy(&self, id: ShipId) -> &Ship {
        self.space().enemy(id).expect("the enemy is alive")
    }

    pub fn distance_to(&self, id: ShipId) -> f32 {
        self.enemy(id).body.position.distance(self.position())
    }

    /// The credits and the EXP that float in space.
    pub fn loose_pay(&self) -> (u64, u64) {
        self.space().pickups.iter().fold((0, 0), |(credits, exp), pickup| match pickup.loot {
            Loot::Credits(amount) => (credits + amount, exp),
            Loot::Exp(amount) => (credits, exp + amount),
            _ => (credits, exp),
        })
    }
}
