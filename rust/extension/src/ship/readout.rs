//! What a `Ship` and its `Weapon`s show, copied from whoever owns the state.

use glam::Vec2;
use suns_base::content::{Id, Key};
use suns_combat::content::{Guard, Purpose, TraitDef, WEAPON_SLOTS, WeaponDef};
use suns_combat::ship::{Energy, Gun, GunSpec, Pool, Role, Ship, Statuses, Team, Vitals, Warning};
use suns_game::Content;

#[derive(Clone, Default)]
pub struct ShipReadout {
    pub vitals: Vitals,
    pub statuses: Statuses,
    pub radius: f32,
    pub top_speed: f32,
    pub velocity: Vec2,
    /// In the ship's own directions.
    pub thrust: Vec2,
    pub aim: Vec2,
    pub awake: bool,
    pub attacking: bool,
    pub escort: bool,
    pub cloak: f32,
    pub phase: usize,
    pub phases: usize,
    pub purpose: Purpose,
    pub rival: bool,
    /// How far its parts reach from its centre, be they shot off or not.
    pub span: f32,
    pub shielding: bool,
    pub shielded: bool,
    pub shielded_by_parts: bool,
    pub interlude: f32,
    pub traits: Vec<Key<TraitDef>>,
    pub guard: Option<Guard>,
    pub warning: Option<Warning>,
    pub tether: Option<Vec2>,
    pub guns: [GunReadout; WEAPON_SLOTS],
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct GunReadout {
    pub gun: Gun,
    pub spec: Option<GunSpec>,
    pub look: Option<Id>,
    pub girth: f32,
    /// What its ship holds.
    pub energy: Energy,
}

impl GunReadout {
    pub fn of(content: &Content, ship: &Ship, slot: usize) -> Self {
        let spec = ship.loadout.guns[slot];
        let weapon = spec.map(|spec| &content.weapons[spec.weapon]);
        Self {
            gun: ship.guns[slot],
            spec,
            look: weapon.map(|weapon| weapon.look),
            girth: weapon.map_or(0.0, WeaponDef::girth),
            energy: ship.vitals.energy,
        }
    }
}

impl ShipReadout {
    pub fn condition_stamp(&self) -> i64 {
        // Empty and full are steps of their own, as the least charge or scratch shows.
        let step = |share: f32| (share * 64.0).floor() as u8 + u8::from(share > 0.0);
        let level = |pool: Pool| step(pool.share().min(1.0));
        let marks = self.statuses.iter().flat_map(|it| it.name.as_str().bytes().chain([it.stacks]));
        let [marks_low, marks_high] =
            marks.fold(0u16, |sum, byte| sum.wrapping_mul(31) ^ u16::from(byte)).to_le_bytes();
        let [guard_low, guard_high] =
            self.guard.map_or(0, |guard| guard.radius as u16).to_le_bytes();
        i64::from_le_bytes([
            level(self.vitals.hull),
            level(self.vitals.shield.charge),
            step(self.cloak.min(1.0)),
            self.phase as u8,
            marks_low,
            marks_high,
            guard_low,
            guard_high,
        ])
    }

    pub fn of(content: &Content, ship: &Ship) -> Self {
        let (role, statuses, heading) = (ship.role(), &ship.statuses, ship.body.heading);
        let kind = role.map(|role| &content.enemies[role.spawn.kind]);
        let dash = statuses.dash().map(|velocity| velocity.normalize_or_zero() * 2.0);
        let haste = if statuses.has("sprint") { 1.0 } else { ship.cruise() };
        let thrust = dash.unwrap_or(ship.controls.thrust * (1.0 + haste));
        Self {
            vitals: ship.vitals,
            statuses: statuses.clone(),
            radius: ship.body.radius,
            top_speed: ship.loadout.speed,
            velocity: ship.body.velocity,
            thrust: Vec2::new(thrust.dot(heading), thrust.dot(heading.perp())),
            aim: ship.aim(),
            awake: ship.awake,
            attacking: ship.is_attacking(),
            escort: ship.escort().is_some(),
            cloak: ship.cloak,
            phase: role.map_or(0, |role| role.phase),
            phases: kind.map_or(1, |kind| kind.phases.len()),
            purpose: kind.map(|kind| kind.purpose).unwrap_or_default(),
            rival: ship.team == Team::Rival,
            span: role.map_or(0.0, |role| span(content, role)),
            shielding: ship.mount().is_some_and(|mount| mount.shields),
            shielded: ship.is_shielded(),
            shielded_by_parts: ship.is_shielded_by_parts(),
            interlude: role.map_or(0.0, |role| role.interlude),
            traits: role.map(|role| role.spawn.traits.clone()).unwrap_or_default(),
            guard: ship.guard(content),
            warning: ship.warning(content),
            tether: role.and_then(|role| role.routine.tether),
            guns: std::array::from_fn(|slot| GunReadout::of(content, ship, slot)),
        }
    }
}

fn span(content: &Content, role: &Role) -> f32 {
    let phases = content.enemies[role.spawn.kind].phases.iter().take(role.phase + 1);
    let size = content.threat.ranks.of(role.spawn.rank).size;
    let reaches = (phases.flat_map(|phase| &phase.parts))
        .map(|mount| Vec2::from(mount.at).length() * size + content.enemies[mount.enemy].radius);
    reaches.fold(0.0, f32::max)
}
