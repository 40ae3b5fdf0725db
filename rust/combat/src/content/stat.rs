//! Everything about a ship that a bonus can change.

use enum_map::{Enum, EnumMap};
use strum::{EnumIter, EnumString, IntoStaticStr};
use suns_base::authored;

/// A name ending in `Pct` is a percentage: 2.5 means +2.5%.
#[authored(Copy, Eq, PartialOrd, Ord, Enum, EnumIter, EnumString, IntoStaticStr)]
pub enum Stat {
    /// The hull's capacity.
    HullPct,
    /// The damage that it deals.
    DamagePct,
    /// The shield's capacity.
    ShieldPct,
    /// Its top speed.
    SpeedPct,
    /// The EXP that it earns.
    ExpPct,
    /// The credits that it earns.
    CreditsPct,
    /// The energy's recharge, in points a second.
    EnergyRegen,
    /// The shield's recharge, in points a second.
    ShieldRegen,

    /// How far its weapons reach.
    RangePct,
    /// What a shot costs. A plain bonus counts for abilities too.
    EnergyCostPct,
    /// A bolt's speed, and how fast a beam ramps up.
    ShotSpeedPct,
    /// How far it reaches for loot.
    PickupRangePct,
    /// The wait before the shield recharges.
    ShieldDelayPct,

    /// Shots a second. For an enemy, it is how fast its rests pass.
    FireRatePct,
    /// The energy's capacity.
    EnergyPct,
    /// The energy's recharge.
    EnergyRegenPct,
    /// The shield's recharge.
    ShieldRegenPct,
    /// The cooldowns of its abilities.
    CooldownPct,
    /// The chance that a kill drops an item.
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
    /// The part of a hit that is dealt again as fire.
    BurnPct,
    /// How much a hit slows its target.
    ChillPct,
    /// The part of a hit that is returned to its shield.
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
    /// The damage that reaches its own hull.
    HullDamagePct,
    /// The part of its hull that it mends each second. An enemy stops after `mending_reserve`
    /// whole hulls, which `threat.json` sets.
    HullRegenPct,
    /// All damage that it takes, to its shield too.
    DamageTakenPct,
    /// Added to the factor on a critical hit: 50 makes a factor of 2 into 2.5.
    CritDamagePct,
    /// The radius of blasts, fields, shoves and orbits.
    AreaPct,
    /// Further copies of each shot or pattern, up to 7, for the energy of one. A beam has none.
    Shots,
    /// Further drones that each bay keeps out.
    Drones,
    /// With 1 or more, its drones' hits set off its own grants.
    DroneLink,
    /// The wait between manoeuvres.
    ManoeuvreCooldownPct,
    /// Further families of talents that its pilot may open.
    Families,
}

impl Stat {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_percent(self) -> bool {
        self.id().ends_with("_pct")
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
