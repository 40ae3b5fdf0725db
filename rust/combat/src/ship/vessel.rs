//! One ship, and what can be asked of any.

use glam::Vec2;
use suns_base::content::{Id, Key};
use suns_base::geometry::Circle;
use suns_base::saved;
use suns_base::walk::Derived;

use super::{
    Controls, Culprit, Escort, Gun, Helm, Loadout, Mounting, Origin, Owner, Pool, Role, Routine,
    ShipId, Source, Status, StatusRule, Statuses, Team, Timers, Vitals,
};
use crate::content::{
    Boosts, CombatContent, Effect, EnemyDef, Giver, Guard, Manoeuvre, Moment, Rank, Reaction,
    Stance, Stat, StatusDef, WEAPON_SLOTS,
};
use crate::space::Body;

/// Past this much cloak, nothing locks on to a ship.
const HIDDEN: f32 = 0.6;
/// The gap between a shielded ship and the ring that stops shots.
const SHIELD_GAP: f32 = 8.0;

#[saved]
#[walk(label)]
pub struct Ship {
    pub id: ShipId,
    pub team: Team,
    pub origin: Origin,
    pub body: Body,
    pub vitals: Vitals,
    #[serde(default)]
    pub statuses: Statuses,
    /// An enemy sleeps until it notices an opponent.
    pub awake: bool,
    /// From 0 (plain to see) to 1.
    #[serde(default)]
    pub cloak: f32,
    #[serde(default)]
    pub docked: bool,
    /// Its loss has been judged and announced.
    #[serde(default)]
    pub destroyed: bool,
    #[serde(default)]
    pub controls: Controls,
    #[serde(default)]
    pub guns: [Gun; WEAPON_SLOTS],
    #[serde(default)]
    pub abilities: Timers,
    #[serde(default)]
    pub reactions: Timers,
    /// What its allies give it just now.
    #[serde(default)]
    pub aura: Boosts,
    pub last_hit: Option<Source>,
    pub helm: Helm,
    #[serde(skip)]
    pub loadout: Derived<Loadout>,
}

impl Ship {
    /// A whole ship that is awake.
    pub fn new(id: ShipId, team: Team, body: Body, helm: Helm, loadout: Loadout) -> Self {
        Self {
            id,
            team,
            origin: Origin::Placed,
            body,
            vitals: Vitals::full(&loadout),
            statuses: Statuses::default(),
            awake: true,
            cloak: 0.0,
            docked: false,
            destroyed: false,
            controls: Controls::default(),
            guns: Default::default(),
            abilities: Timers::default(),
            reactions: Timers::default(),
            aura: Boosts::default(),
            last_hit: None,
            helm,
            loadout: Derived(loadout),
        }
    }

    /// A ship with no shield, whose helm says what it fights with.
    pub fn with_hull(
        content: &CombatContent,
        id: ShipId,
        team: Team,
        body: Body,
        helm: Helm,
        hull: f32,
    ) -> Self {
        let mut ship = Self::new(id, team, body, helm, Loadout::default());
        ship.vitals.hull = Pool::full(hull.max(1.0));
        ship.restore_loadout(content);
        ship
    }

    /// Works its loadout out from its helm. A ship that is flown by hand is given one instead.
    pub fn restore_loadout(&mut self, content: &CombatContent) {
        *self.loadout = match &self.helm {
            Helm::Manual(_) => return,
            Helm::Role(role) => role.loadout(content, &self.vitals),
            Helm::Escort(escort) => Loadout::of_escort(content, &escort.kit),
            Helm::Fixed => Loadout::default(),
        };
    }

    /// A planned enemy keeps its label when a retry makes it anew.
    pub fn label(&self) -> u64 {
        match self.origin {
            Origin::Layout(place) => place as u64,
            _ => 1 << 32 | u64::from(self.id.0),
        }
    }

    pub fn role(&self) -> Option<&Role> {
        if let Helm::Role(role) = &self.helm { Some(role) } else { None }
    }

    pub fn role_mut(&mut self) -> Option<&mut Role> {
        if let Helm::Role(role) = &mut self.helm { Some(role) } else { None }
    }

    pub fn escort(&self) -> Option<&Escort> {
        if let Helm::Escort(escort) = &self.helm { Some(escort) } else { None }
    }

    pub fn is_manual(&self) -> bool {
        matches!(self.helm, Helm::Manual(_))
    }

    /// How far it has got towards cruise speed, from 0 to 1.
    pub fn cruise(&self) -> f32 {
        if let Helm::Manual(manual) = &self.helm { manual.cruise } else { 0.0 }
    }

    /// Its kind of enemy, if it is one.
    pub fn kind(&self) -> Option<Key<EnemyDef>> {
        self.role().map(|role| role.spawn.kind)
    }

    pub fn rank(&self) -> Rank {
        self.role().map_or(Rank::Normal, |role| role.spawn.rank)
    }

    /// How it sits on its host, if it is a part.
    pub fn mount(&self) -> Option<Mounting> {
        self.role()?.mount
    }

    /// Whether a part or an interlude keeps all harm from it.
    pub fn is_shielded(&self) -> bool {
        self.is_shielded_by_parts() || self.is_in_interlude()
    }

    pub fn is_shielded_by_parts(&self) -> bool {
        self.role().is_some_and(|role| role.shielded)
    }

    /// Whether it, or its host, is making an entrance or changing phase.
    pub fn is_in_interlude(&self) -> bool {
        self.role().is_some_and(|role| role.interlude > 0.0)
    }

    /// Its cluster, if the system counts it among the enemies left.
    pub fn cluster(&self) -> Option<usize> {
        self.role().filter(|_| self.bars_clear()).map(|role| role.spawn.cluster)
    }

    pub fn bars_clear(&self) -> bool {
        matches!(self.origin, Origin::Layout(_))
    }

    /// Whether it is an enemy, a ward or a prop, which a retry makes anew.
    pub fn belongs_to_system(&self) -> bool {
        self.team.is_enemy() || matches!(self.origin, Origin::Goal | Origin::Prop)
    }

    pub fn is_dead(&self) -> bool {
        self.vitals.hull.is_empty()
    }

    pub fn is_visible(&self) -> bool {
        self.cloak < HIDDEN
    }

    /// It can neither move nor attack.
    pub fn is_stunned(&self) -> bool {
        self.statuses.is_stunned()
    }

    /// It is stunned by a stasis field, in which nothing can hurt it.
    pub fn is_disabled(&self) -> bool {
        self.statuses.has_rule(StatusRule::Disable)
    }

    /// Whether it is winding up or striking.
    pub fn is_attacking(&self) -> bool {
        self.role().is_some_and(|role| !role.routine.is_resting())
    }

    /// Whether its opponents steer by it. They shoot past its escorts, and sometimes hit one.
    pub fn draws_fire(&self) -> bool {
        matches!(self.helm, Helm::Manual(_) | Helm::Role(_))
            && !self.destroyed
            && !self.statuses.is_hidden()
            && (self.awake || self.origin != Origin::Goal)
    }

    /// The seconds until it can make its manoeuvre again.
    pub fn manoeuvre_in(&self) -> f32 {
        self.abilities.left(Id::new(Manoeuvre::ID))
    }

    /// The way that it attacks, which may differ from its heading.
    pub fn aim(&self) -> Vec2 {
        let is_set = |role: &&Role| !role.routine.is_resting() || self.team == Team::Neutral;
        self.role().filter(is_set).map_or(self.body.heading, |role| role.routine.aim)
    }

    /// A ring while it is shielded, or its barrier, or its kind's guard while that is raised.
    pub fn guard(&self, content: &CombatContent) -> Option<Guard> {
        if self.is_shielded() {
            return Some(Guard { radius: self.body.radius + SHIELD_GAP, arc_degrees: 360.0 });
        }
        let own =
            || self.role()?.guard(content).filter(|_| !self.is_attacking() && !self.is_stunned());
        self.statuses.barrier().or_else(own)
    }

    /// Holds every place where a shot could meet it in this tick. A hit may make it blink, or
    /// raise a barrier.
    pub(crate) fn bounds(&self, content: &CombatContent) -> Circle {
        let is_ready = |giver: &Giver| self.reactions.left(giver.id) <= 0.0;
        let shifts = |(giver, reaction): &(Giver, Reaction)| match reaction.effect {
            _ if reaction.on == Moment::Manoeuvre => 0.0,
            Effect::Blink { .. } | Effect::Teleport { .. } if is_ready(giver) => f32::INFINITY,
            Effect::Barrier { radius, .. }
            | Effect::Boost(StatusDef {
                stance: Some(Stance::Reflecting { radius, .. }), ..
            }) if is_ready(giver) => radius,
            _ => 0.0,
        };
        let guards = [self.statuses.barrier(), self.role().and_then(|role| role.guard(content))];
        let radii = guards.into_iter().flatten().map(|guard| guard.radius);
        let reach = radii.chain(self.loadout.powers.reactions.iter().map(shifts));
        Circle::new(self.body.position, reach.fold(self.body.radius + SHIELD_GAP, f32::max))
    }

    /// The owner of what it fires from `slot`, or of what it does with no weapon.
    pub fn as_owner(&self, slot: Option<u8>) -> Owner {
        let culprit = match &self.helm {
            Helm::Role(Role { spawn, .. }) => {
                Some(Culprit::Enemy { kind: spawn.kind, rank: spawn.rank })
            }
            Helm::Escort(escort) => escort.drone().and_then(|drone| drone.culprit),
            Helm::Manual(_) | Helm::Fixed => None,
        };
        let link = self.escort().filter(|escort| escort.drone().is_some_and(|drone| drone.linked));
        let (ship, slot) = link.map_or((self.id, slot), |escort| (escort.leader, None));
        Owner { ship: Some(ship), slot, ..Owner::nobody(self.team, culprit) }
    }

    /// Gives it a status, less what its rank shrugs off. A stun breaks off its attack.
    pub fn take_status(&mut self, mut status: Status) {
        let felt = self.loadout.susceptibility;
        if status.bonuses[Stat::SpeedPct] < 0.0 {
            status.bonuses[Stat::SpeedPct] *= felt;
        }
        if status.rule == Some(StatusRule::Stun) {
            let overrides = self.role_mut().and_then(|role| role.overrides.as_mut());
            if let Some(overrides) = overrides.filter(|overrides| overrides.stuns_ignored > 0) {
                overrides.stuns_ignored -= 1;
                return;
            }
            status.seconds_left *= felt;
            self.break_off();
        }
        self.statuses.add(status);
    }

    /// Ends the attack that it was making.
    pub(crate) fn break_off(&mut self) {
        if let Helm::Role(role) = &mut self.helm {
            let delay = role.mount.map_or(0.0, |mount| mount.delay);
            role.routine = Routine { attack: role.routine.attack, ..Routine::after(delay) };
            self.guns[0].beam = None;
        }
    }

    /// Fits another loadout. No current value rises, a newly fitted ability starts on cooldown and
    /// a newly fitted gun unloaded, so that swapping gear mid-fight gains nothing.
    pub fn refit(&mut self, loadout: Loadout) {
        let before = std::mem::replace(&mut *self.loadout, loadout);
        self.vitals.resize(&self.loadout);
        for ability in self.loadout.abilities.iter().flatten() {
            if !before.abilities.iter().flatten().any(|fitted| fitted.id == ability.id) {
                self.abilities.start(ability.id, ability.cooldown);
            }
        }
        for (gun, (old, new)) in
            self.guns.iter_mut().zip(before.guns.iter().zip(&self.loadout.guns))
        {
            if old.map(|spec| spec.weapon) != new.map(|spec| spec.weapon) {
                *gun = Gun { cooldown: gun.cooldown, ..Gun::default() };
                if let Some(magazine) = new.and_then(|spec| spec.magazine) {
                    (gun.spent, gun.reload_in) = (magazine.rounds.get(), magazine.reload);
                }
            }
        }
    }
}
