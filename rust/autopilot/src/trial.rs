//! Stages a fight in open space, for what a campaign cannot show because the bot chooses its own
//! gear and meets whatever comes.

use std::sync::Arc;

use glam::Vec2;
use suns_base::content::Key;
use suns_base::{Faults, TICKS_PER_SECOND};
use suns_combat::content::{CreatureDef, EnemyFactors, WEAPON_SLOTS, WeaponDef};
use suns_combat::fight::Nest;
use suns_combat::ship::{Origin, Spawn, Vitals};
use suns_combat::space::Body;
use suns_game::state::State;
use suns_game::{Content, Game};
use suns_loot::content::ItemKind;
use suns_loot::items::{Item, Slot};
use suns_systems::layout::BroodMember;

use crate::Autopilot;

/// Wide enough that no fight drifts to its edge.
const RADIUS: f32 = 8000.0;

#[derive(Clone)]
pub struct Trial {
    content: Arc<Content>,
    state: State,
}

impl Trial {
    /// A fight that lasts this many seconds is ended, and counts as this long.
    pub const LONGEST: u32 = 300;

    /// The pilot and gear of `game`, at the origin of an empty system of its level, facing +X.
    pub fn new(game: &Game) -> Self {
        let mut state = game.state().clone();
        let system = &mut state.system;
        system.empty();
        let (layout, fight) = (&mut system.layout, &mut system.fight);
        (layout.radius, layout.start, layout.hive) = (RADIUS, Vec2::ZERO, None);
        fight.factors = game.content().draft.enemies_at(fight.level);
        system.pickups.clear();
        (system.hive, system.cleared, system.wormhole_open) = (None, false, false);
        let ship = state.player_mut();
        (ship.body, ship.docked) = (Body::at_rest(Vec2::ZERO, Vec2::X, ship.body.radius), false);
        Self { content: game.content().clone(), state }
    }

    /// With plain ones of these weapons and no other, and with no ability: an EMP would strip
    /// shields, but only for a weapon that is used from close by.
    #[must_use]
    pub fn armed_with(mut self, weapons: &[Key<WeaponDef>]) -> Self {
        let (level, state) = (self.state.system.layout.level, &mut self.state);
        for slot in 0..WEAPON_SLOTS {
            state.inventory.take(Slot::Weapon(slot));
        }
        for (slot, weapon) in weapons.iter().take(WEAPON_SLOTS).enumerate() {
            let item = Item::plain(ItemKind::Weapon(*weapon), level);
            let item = state.progress.serials.register(Item { unseen: false, ..item });
            state.inventory.replace(Slot::Weapon(slot), Some(item));
        }
        let abilities = state.outfit(&self.content).loadout().abilities;
        for (slot, _) in abilities.iter().enumerate().filter(|(_, ability)| ability.is_some()) {
            state.inventory.take(Slot::Module(slot));
        }
        self
    }

    /// The ship takes no damage, so that a long fight is timed to its end.
    #[must_use]
    pub fn unharmed(mut self) -> Self {
        self.state.damage_assist = 0.0;
        self
    }

    /// With these enemies, awake.
    #[must_use]
    pub fn against(mut self, spawns: impl IntoIterator<Item = Spawn>) -> Self {
        let system = &mut self.state.system;
        for spawn in spawns {
            let origin = Origin::Layout(system.layout.enemies.len());
            system.fight.add_enemy(&self.content, origin, spawn.clone()).awake = true;
            system.layout.enemies.push(spawn);
        }
        self
    }

    /// With these creatures, hunting.
    #[must_use]
    pub fn swarmed_by(mut self, brood: impl IntoIterator<Item = (Key<CreatureDef>, Vec2)>) -> Self {
        let (system, factors) = (&mut self.state.system, EnemyFactors::default());
        for (kind, position) in brood {
            let nest = Nest { place: system.layout.creatures.len(), cluster: 0, position };
            system.fight.add_creature(&self.content, kind, position, Vec2::ZERO, factors).nest =
                Some(nest);
            system.layout.creatures.push(BroodMember { kind, cluster: 0, position });
        }
        self
    }

    /// For whatever else a trial needs.
    #[must_use]
    pub fn edited(mut self, change: impl FnOnce(&mut State)) -> Self {
        change(&mut self.state);
        self
    }

    /// The game at the trial's first tick, with a whole ship.
    pub fn begin(mut self) -> Result<Game, Faults> {
        let loadout = self.state.outfit(&self.content).loadout();
        self.state.player_mut().vitals = Vitals::full(&loadout);
        Game::from_state(self.content, self.state, "trial")
    }

    /// The seconds that `pilot` takes to destroy every enemy, without a lone boss's interludes.
    pub fn time(self, mut pilot: Autopilot) -> Result<f64, Faults> {
        let (mut game, mut ticks) = (self.begin()?, 0);
        for _ in 0..Self::LONGEST * TICKS_PER_SECOND {
            pilot.drive(&mut game);
            game.step();
            game.take_events().for_each(drop);
            let system = &game.state().system;
            if system.cleared {
                return Ok(f64::from(ticks) / f64::from(TICKS_PER_SECOND));
            }
            let mut enemies = system.enemies().filter(|enemy| enemy.bars_clear());
            let is_open = enemies.any(|enemy| !enemy.is_in_interlude());
            ticks += u32::from(is_open || !system.fight.creatures.is_empty());
        }
        Ok(Self::LONGEST.into())
    }
}
