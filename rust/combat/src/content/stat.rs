//! Everything about a ship that a bonus can change.

use enum_map::{Enum, EnumMap};
use strum::{EnumIter, EnumString, IntoStaticStr};
use suns_base::authored;

/// A name ending in `Pct` is a percentage: 2.5 means +2.5%.
#[authored(Copy, Eq, PartialOrd, Ord, Enum, EnumIter, EnumString, IntoStaticStr)]
pub enum Stat {
    HullPct,
    DamagePct,
    ShieldPct,
    SpeedPct,
    ExpPct,
    CreditsPct,
    /// Points a second.
    EnergyRegen,
    /// Points a second.
    ShieldRegen,

    RangePct,
    EnergyCostPct,
    /// Also how fast a beam ramps up.
    ShotSpeedPct,
    PickupRangePct,
    ShieldDelayPct,

    FireRatePct,
    EnergyPct,
    EnergyRegenPct,
    ShieldRegenPct,
    CooldownPct,
    DropPct,
    /// The chance that a drop rolls its addon count once more and keeps the better.
    LuckPct,

    /// Further ships that a shot or beam passes through.
    Pierce,
    /// Times that a shot glances on to another ship or off a rock.
    Ricochet,
    /// Ships that lightning leaps to from a hit.
    Chain,
    /// Fragments that burst from a hit.
    Split,
    /// Fragments fired beside each shot.
    Fan,
    /// Degrees a second that bolts turn towards a target.
    Seek,
    /// Of a hit, dealt again as fire.
    BurnPct,
    /// How much a hit slows its target.
    ChillPct,
    /// Of a hit, returned to the shield.
    LeechPct,
    /// The chance of a critical hit.
    CritPct,
    /// Extra damage to a ship near death.
    ExecutePct,
    /// Extra damage up close.
    PointBlankPct,
    /// Extra damage from afar.
    LongshotPct,
    /// Extra damage while the shield is full.
    PoisePct,
    /// Damage that reaches its hull.
    HullDamagePct,
    /// Of its hull, mended each second.
    HullRegenPct,
    /// All damage that it takes, to its shield too.
    DamageTakenPct,
    /// Added to the factor on a critical hit: 50 makes a factor of 2 into 2.5.
    CritDamagePct,
    /// The radius of blasts, fields and orbits.
    AreaPct,
    /// Further copies of each shot, side by side.
    Shots,
    /// Further drones that each bay keeps out.
    Drones,
    /// With 1 or more, its drones' hits count as its own.
    DroneLink,
    ManoeuvreCooldownPct,
    /// Further families of talents that its pilot may open.
    Families,
}

impl Stat {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether less of it is the better, as for a cost or a delay.
    pub fn is_burden(self) -> bool {
        matches!(
            self,
            Self::EnergyCostPct
                | Self::ShieldDelayPct
                | Self::CooldownPct
                | Self::HullDamagePct
                | Self::DamageTakenPct
                | Self::ManoeuvreCooldownPct
        )
    }

    /// Whether it makes a ship or a shot do something that it otherwise never does.
    pub fn adds_behaviour(self) -> bool {
        use Stat::*;
        matches!(self, Pierce | Ricochet | Seek | Shots | DroneLink | HullRegenPct)
            || self.is_shorthand()
    }

    /// Whether it can differ from one of a ship's weapons to the next.
    pub fn is_per_weapon(self) -> bool {
        use Stat::*;
        let numbers = [
            DamagePct,
            CritPct,
            FireRatePct,
            RangePct,
            EnergyCostPct,
            ShotSpeedPct,
            Pierce,
            Ricochet,
            Seek,
            AreaPct,
            Shots,
            Drones,
        ];
        numbers.contains(&self) || self.is_shorthand()
    }
}

/// The total of each stat.
pub type Bonuses = EnumMap<Stat, f32>;
