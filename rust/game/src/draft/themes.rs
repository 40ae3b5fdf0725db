//! What a weapon or a grant gives a build, and what it needs of one. Both are read from its data, so
//! a pack's talents are offered as sensibly as the game's.

use std::collections::BTreeSet;

use suns_base::content::{Id, Key};
use suns_combat::content::{
    Condition, Delivery, Effect, Giver, Grant, HitKind, Moment, Powers, Scope, Stance, Stat,
    WeaponDef,
};

use crate::content::Content;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// A status, a kind of hit or a weapon's tag.
    Word(Id),
    Crits,
    /// A blast or a field.
    Area,
    /// Hits of the ship's own, which its drones' are not.
    Hits,
    /// A gun whose shots can pierce and glance.
    Stopped,
    /// A gun that spends energy.
    Drain,
    /// An active Extension.
    Ability,
}

impl Theme {
    fn word(word: impl Into<&'static str>) -> Self {
        Self::Word(Id::new(word.into()))
    }

    /// Whether nearly every ship has it, so that it ties no two talents together.
    fn is_common(&self) -> bool {
        !matches!(self, Self::Word(_) | Self::Crits | Self::Area)
            || *self == Self::word(HitKind::Bolt)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Themes {
    pub gives: BTreeSet<Theme>,
    /// Those that it does not give itself first.
    pub needs: BTreeSet<Theme>,
    /// The weapons that have been looked into, since one may launch itself.
    weapons: BTreeSet<usize>,
}

impl Themes {
    pub fn of(content: &Content, grant: &Grant) -> Self {
        let mut themes = Self::default();
        themes.add_grant(content, grant);
        themes
    }

    /// Whether one of the two gives something particular that the other needs.
    pub fn works_with(&self, other: &Self) -> bool {
        let mut shared =
            self.gives.intersection(&other.needs).chain(other.gives.intersection(&self.needs));
        shared.any(|theme| !theme.is_common())
    }

    /// A fitted weapon.
    pub fn add_gun(&mut self, content: &Content, key: Key<WeaponDef>) {
        let weapon = &content.weapons[key];
        let is_stopped = weapon.is_beam()
            || weapon.speed().is_some() && weapon.is_stopped() && weapon.mine.is_none();
        self.gives.extend(is_stopped.then_some(Theme::Stopped));
        self.gives.extend((weapon.energy > 0.0).then_some(Theme::Drain));
        self.add_weapon(content, key);
    }

    pub fn add_grant(&mut self, content: &Content, grant: &Grant) {
        let mut powers = Powers::default();
        powers.add(Giver::named(Id::new("")), grant, 1);
        let powers = powers.spelt_out(&content.hits);
        for (stat, _) in powers
            .bonuses
            .iter()
            .filter(|(stat, amount)| **amount != 0.0 && (**amount < 0.0) == stat.is_burden())
        {
            self.add_stat(stat);
        }
        for (_, reaction) in &powers.reactions {
            self.need_for(reaction.scope, &reaction.condition);
            match reaction.on {
                Moment::Hit => self.need(Theme::Hits),
                Moment::Crit => self.need(Theme::Crits),
                Moment::Expire => self.need(Theme::word(HitKind::Bolt)),
                Moment::EnergyLock => self.need(Theme::Drain),
                Moment::Ability => self.need(Theme::Ability),
                _ => {}
            }
            self.add_effect(content, &reaction.effect);
        }
        for bonus in &powers.limited {
            self.need_for(bonus.scope, &bonus.condition);
            if bonus.scope.is_ship() {
                self.add_stat(bonus.stat);
                // A condition on damage is judged at a hit.
                if bonus.stat == Stat::DamagePct {
                    self.need(Theme::Hits);
                }
            }
        }
    }

    pub fn add_effect(&mut self, content: &Content, effect: &Effect) {
        self.gives.extend(effect.status().map(|name| Theme::Word(Id::new(name))));
        if let Some(status) = effect.status_def() {
            self.gives.extend((status.bonuses[Stat::CritPct] > 0.0).then_some(Theme::Crits));
            if let Some(Stance::Reflecting { .. }) = status.stance {
                self.add_weapon(content, content.hits.fragment);
            }
        }
        match *effect {
            Effect::Nova { .. } | Effect::Blast { .. } => self.add_hits(HitKind::Blast),
            Effect::Chain { .. } => self.add_hits(HitKind::Arc),
            Effect::Strike { kind, .. } => self.gives.extend([Theme::Hits, Theme::word(kind)]),
            Effect::Spread { status, .. } | Effect::Consume { status } => {
                self.need(Theme::Word(status))
            }
            _ => effect.weapon().into_iter().for_each(|weapon| self.add_weapon(content, weapon)),
        }
    }

    fn add_weapon(&mut self, content: &Content, key: Key<WeaponDef>) {
        if !self.weapons.insert(key.index()) {
            return;
        }
        let weapon = &content.weapons[key];
        self.gives.extend(weapon.tags.iter().chain([&weapon.id]).copied().map(Theme::Word));
        self.gives.insert(Theme::word(weapon.delivery));
        if !matches!(weapon.delivery, Delivery::Deploy(_)) {
            self.gives.insert(Theme::Hits);
            self.add_grant(content, &weapon.grants);
        }
        let areas = [weapon.blast.map(|_| HitKind::Blast), weapon.field.map(|field| field.kind)];
        areas.into_iter().flatten().for_each(|kind| self.add_hits(kind));
    }

    fn add_hits(&mut self, kind: HitKind) {
        self.gives.extend([Theme::Hits, Theme::word(kind)]);
        self.gives.extend(matches!(kind, HitKind::Blast | HitKind::Field).then_some(Theme::Area));
    }

    fn add_stat(&mut self, stat: Stat) {
        match stat {
            Stat::CritPct => {
                self.need(Theme::Hits);
                self.gives.insert(Theme::Crits);
            }
            Stat::DroneLink => {
                self.need(Theme::word("deploy"));
                self.gives.insert(Theme::Hits);
            }
            Stat::Drones => self.need(Theme::word("deploy")),
            Stat::CritDamagePct => self.need(Theme::Crits),
            Stat::AreaPct => self.need(Theme::Area),
            Stat::Pierce | Stat::Ricochet => self.need(Theme::Stopped),
            Stat::EnergyCostPct => self.need(Theme::Drain),
            _ => {}
        }
    }

    fn need_for(&mut self, scope: Scope, condition: &Condition) {
        let tag = if let Scope::Tag(tag) = scope { Some(tag) } else { None };
        let words =
            [tag, condition.has, condition.target_has].into_iter().flatten().map(Theme::Word);
        words.chain(condition.hit_is.map(Theme::word)).for_each(|theme| self.need(theme));
    }

    fn need(&mut self, theme: Theme) {
        if !self.gives.contains(&theme) {
            self.needs.insert(theme);
        }
    }
}
