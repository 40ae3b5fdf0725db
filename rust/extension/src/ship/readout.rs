//! What a `Ship` and its `Weapon`s show, copied from whoever owns the state.

use glam::Vec2;
use suns_sim::content::{Id, Key};
use suns_sim::enemies::{Enemy, TraitDef, Warning};
use suns_sim::items::WEAPON_SLOTS;
use suns_sim::ship::{Guard, Pool, Rig, ShipStats, Vitals};
use suns_sim::weapons::{Gun, GunSpec, WeaponDef};
use suns_sim::{Content, Game};

#[derive(Clone, Default)]
pub struct ShipReadout {
    pub vitals: Vitals,
    pub radius: f32,
    pub top_speed: f32,
    pub velocity: Vec2,
    /// In world directions.
    pub thrust: Vec2,
    pub aim: Vec2,
    pub awake: bool,
    pub attacking: bool,
    pub stunned: bool,
    pub burning: bool,
    pub chilled: bool,
    pub dashing: bool,
    pub overclocked: bool,
    pub cloak: f32,
    pub phase: usize,
    pub traits: Vec<Key<TraitDef>>,
    pub guard: Option<Guard>,
    pub warning: Option<Warning>,
    pub tether: Option<Vec2>,
    pub guns: [GunReadout; WEAPON_SLOTS],
}

#[derive(Clone, Copy, Default)]
pub struct GunReadout {
    pub gun: Gun,
    pub spec: Option<GunSpec>,
    pub look: Option<Id>,
    pub girth: f32,
    /// What its ship holds.
    pub energy: f32,
}

impl GunReadout {
    fn with_look(self, content: &Content, weapon: Option<Key<WeaponDef>>) -> Self {
        let weapon = weapon.map(|key| &content.weapons[key]);
        Self {
            look: weapon.map(|weapon| weapon.look),
            girth: weapon.map_or(0.0, WeaponDef::girth),
            ..self
        }
    }
}

impl ShipReadout {
    pub fn has_guns_to_show(&self) -> bool {
        self.guns.iter().any(|gun| gun.look.is_some())
    }

    pub fn condition_stamp(&self) -> i64 {
        // Empty and full are steps of their own, as the least charge or scratch shows.
        let step = |share: f32| (share * 64.0).floor() as u8 + u8::from(share > 0.0);
        let level = |pool: Pool| step(pool.share().min(1.0));
        let flags = [self.stunned, self.burning, self.chilled];
        let [guard_low, guard_high] =
            self.guard.map_or(0, |guard| guard.radius as u16).to_le_bytes();
        i64::from_le_bytes([
            level(self.vitals.hull),
            level(self.vitals.shield.charge),
            step(self.cloak.min(1.0)),
            self.phase as u8,
            flags.iter().fold(0, |bits, flag| 2 * bits + u8::from(*flag)),
            guard_low,
            guard_high,
            0,
        ])
    }

    pub fn of_rig(rig: &Rig) -> Self {
        Self::fitted(rig.outfit().content, rig.stats(), rig.vitals(), rig.guns())
    }

    pub fn of_player(game: &Game) -> Self {
        let player = &game.state().player;
        let boosts = &player.boosts;
        let dash = boosts.dash.map(|dash| dash.effect.normalize_or_zero() * 2.0);
        let haste = if boosts.sprint.is_some() { 1.0 } else { player.cruise };
        Self {
            velocity: player.body.velocity,
            thrust: dash.unwrap_or(player.controls.thrust * (1.0 + haste)),
            aim: player.body.heading,
            dashing: dash.is_some(),
            overclocked: boosts.overclock.is_some() || boosts.frenzy.is_some(),
            guard: boosts.barrier.map(|barrier| barrier.effect),
            ..Self::fitted(game.content(), game.stats(), &player.vitals, &player.guns)
        }
    }

    fn fitted(
        content: &Content,
        stats: &ShipStats,
        vitals: &Vitals,
        guns: &[Gun; WEAPON_SLOTS],
    ) -> Self {
        let gun = |slot: usize| {
            let (spec, energy) = (stats.guns[slot], vitals.energy.charge.current);
            GunReadout { gun: guns[slot], spec, energy, ..GunReadout::default() }
                .with_look(content, spec.map(|spec| spec.weapon))
        };
        Self {
            vitals: *vitals,
            radius: content.ship.radius,
            top_speed: stats.speed,
            awake: true,
            guns: std::array::from_fn(gun),
            ..Self::default()
        }
    }

    pub fn of_enemy(content: &Content, enemy: &Enemy) -> Self {
        let beam = enemy.routine.beam;
        let gun = GunReadout { gun: Gun { beam, ..Gun::default() }, ..GunReadout::default() };
        Self {
            vitals: Vitals { hull: enemy.hull, shield: enemy.shield, ..Vitals::default() },
            radius: enemy.body.radius,
            top_speed: enemy.speed,
            velocity: enemy.body.velocity,
            thrust: enemy.thrust,
            aim: enemy.routine.aim,
            awake: enemy.awake,
            attacking: !enemy.routine.is_resting(),
            stunned: enemy.is_stunned(),
            burning: enemy.ailments.fire > 0.0,
            chilled: enemy.ailments.chilled_for > 0.0,
            cloak: enemy.cloak,
            phase: enemy.phase,
            traits: enemy.spawn.traits.clone(),
            guard: enemy.raised_guard(content),
            warning: enemy.warning(content),
            tether: enemy.routine.tether,
            guns: [gun.with_look(content, beam.map(|beam| beam.weapon)), GunReadout::default()],
            ..Self::default()
        }
    }
}
