//! What the hits of and on a ship that is flown by hand are put down to.

use arrayvec::ArrayVec;
use suns_base::content::Id;
use suns_base::saved;

use crate::content::HitKind;
use crate::ship::{Culprit, Source};

/// Its ids are never linked, so that it outlasts the content that it names.
#[saved(Copy, Eq)]
pub enum DamageSource {
    Weapon(Id),
    /// What no weapon dealt itself, such as a fire or a ram.
    Kind(HitKind),
    Enemy(Id),
    Hazard(Id),
    Creature(Id),
}

impl DamageSource {
    /// A reaction's blast or lightning still names the weapon that set it off, but is not its damage.
    pub(crate) fn of_dealt(source: &Source, kind: HitKind) -> Self {
        let is_own = match kind {
            HitKind::Bolt | HitKind::Beam | HitKind::Field => true,
            HitKind::Blast | HitKind::Arc => source.owner.depth == 0,
            _ => false,
        };
        source
            .weapon
            .filter(|_| is_own)
            .map_or(Self::Kind(kind), |key| Self::Weapon(Id::new(key.id())))
    }

    pub(crate) fn of_taken(source: &Source, kind: HitKind) -> Self {
        match source.owner.culprit {
            Some(Culprit::Enemy { kind, .. }) => Self::Enemy(Id::new(kind.id())),
            Some(Culprit::Hazard(kind)) => Self::Hazard(Id::new(kind.id())),
            Some(Culprit::Creature(kind)) => Self::Creature(Id::new(kind.id())),
            None => Self::Kind(kind),
        }
    }
}

#[saved(Copy)]
pub struct Tally {
    pub source: DamageSource,
    pub amount: f64,
}

/// What shields and hulls have lost since it was last drained, which a game does after each tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tallies(ArrayVec<Tally, 24>);

impl Tallies {
    pub(crate) fn add(&mut self, source: DamageSource, amount: f64) {
        match self.0.iter_mut().find(|tally| tally.source == source) {
            Some(tally) => tally.amount += amount,
            // Only a fight that nobody drains can fill it.
            None => _ = self.0.try_push(Tally { source, amount }),
        }
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Tally> {
        self.0.drain(..)
    }
}
