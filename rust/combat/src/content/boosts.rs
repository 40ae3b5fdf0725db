//! The few stats that can change from moment to moment, through a status, a condition or an ally.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use suns_base::{Message, authored, message, percent};

use super::Stat;

/// Percentages for the stats that can change from moment to moment.
#[authored(Copy, Default)]
#[serde(try_from = "BTreeMap<Stat, f32>", into = "BTreeMap<Stat, f32>")]
#[cfg_attr(feature = "schema", schemars(transform = suns_base::content::schema::keyed_by::<Stat>))]
pub struct Boosts([f32; Boosts::STATS.len()]);

impl Boosts {
    /// A boost to the fire rate spends no more energy a second. One to energy costs does.
    pub const STATS: [Stat; 9] = [
        Stat::DamagePct,
        Stat::CritPct,
        Stat::FireRatePct,
        Stat::EnergyCostPct,
        Stat::SpeedPct,
        Stat::ShieldRegenPct,
        Stat::EnergyRegenPct,
        Stat::HullDamagePct,
        Stat::DamageTakenPct,
    ];

    /// From the factor on each of some stats.
    pub fn from_factors<const N: usize>(factors: [(Stat, f32); N]) -> Self {
        let mut boosts = Self::default();
        for (stat, factor) in factors {
            boosts[stat] = percent(factor);
        }
        boosts
    }

    /// Those that are not 0.
    pub fn iter(&self) -> impl Iterator<Item = (Stat, f32)> + use<> {
        Self::STATS.into_iter().zip(self.0).filter(|(_, amount)| *amount != 0.0)
    }

    #[must_use]
    pub fn times(self, count: f32) -> Self {
        Self(self.0.map(|amount| amount * count))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Why `stat` cannot be one of these, if it cannot.
    pub fn refusal(stat: Stat) -> Option<Message> {
        (!Self::STATS.contains(&stat)).then(|| {
            let known = Message::any_of(Self::STATS.map(|stat| Message::verbatim(stat.id())));
            message!(
                "`{stat}` cannot change from moment to moment, as {known} can",
                stat = stat.id(),
                known
            )
        })
    }

    #[inline]
    fn place_of(stat: Stat) -> usize {
        Self::STATS
            .iter()
            .position(|known| *known == stat)
            .expect("checked content boosts no other")
    }
}

impl Index<Stat> for Boosts {
    type Output = f32;

    #[inline]
    fn index(&self, stat: Stat) -> &f32 {
        &self.0[Self::place_of(stat)]
    }
}

impl IndexMut<Stat> for Boosts {
    fn index_mut(&mut self, stat: Stat) -> &mut f32 {
        &mut self.0[Self::place_of(stat)]
    }
}

impl TryFrom<BTreeMap<Stat, f32>> for Boosts {
    type Error = Message;

    fn try_from(amounts: BTreeMap<Stat, f32>) -> Result<Self, Message> {
        let refusal = amounts.keys().find_map(|stat| Self::refusal(*stat));
        refusal.map_or(Ok(Self(Self::STATS.map(|stat| *amounts.get(&stat).unwrap_or(&0.0)))), Err)
    }
}

impl From<Boosts> for BTreeMap<Stat, f32> {
    fn from(boosts: Boosts) -> Self {
        boosts.iter().collect()
    }
}
