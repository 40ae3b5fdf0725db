//! Descriptions of weapons, power-ups, modifiers, routes and traits.

use suns_base::content::Key;
use suns_combat::content::{
    Charge, Delivery, EnemyFactors, Grant, Path, Scope, TraitDef, TraitEffect, WeaponDef,
};
use suns_game::Content;
use suns_game::content::PowerUpDef;
use suns_systems::content::Modifier;

use crate::grammar::sentence;
use crate::{Words, lines};

impl Words {
    /// Its own text, if it brings one, and under that the sentence of its grants.
    pub fn weapon_text(&self, content: &Content, key: Key<WeaponDef>) -> String {
        let (weapon, own) = (&content.weapons[key], format!("item.{}.text", key.id()));
        let own = self.has(&own).then(|| self.fill(&own, &self.weapon_values(weapon)));
        lines(own.into_iter().chain([self.grant_of(content, &weapon.grants, 1, Scope::Weapon)]))
    }

    /// Its own text with its effects' numbers in it; without one, a sentence of those effects.
    pub fn power_up_text(&self, content: &Content, kind: &PowerUpDef) -> String {
        let key = format!("power_up.{}.text", kind.id);
        if self.has(&key) {
            return self.fill(&key, &self.values_of(&kind.effects));
        }
        sentence(&self.effects(content, &kind.effects))
    }

    /// A line for each way in which a route or a modifier changes the enemies.
    pub fn might_text(&self, might: EnemyFactors) -> String {
        let factors = [
            ("might.health", might.health),
            ("might.damage", might.damage),
            ("might.speed", might.speed),
        ];
        let changed = factors.into_iter().filter(|(_, factor)| *factor != 1.0);
        lines(changed.map(|(key, factor)| {
            self.fill(key, &[("signed", self.signed((factor - 1.0) * 100.0))])
        }))
    }

    /// A line for each change.
    pub fn modifier_text(&self, content: &Content, modifier: &Modifier) -> String {
        self.change_text(content, modifier.enemies, &modifier.grants)
    }

    pub(crate) fn change_text(
        &self,
        content: &Content,
        enemies: EnemyFactors,
        grants: &Grant,
    ) -> String {
        let changes = [self.might_text(enemies)].into_iter();
        let mut rest = grants.clone();
        let bonuses = std::mem::take(&mut rest.bonuses);
        let bonuses =
            bonuses.into_iter().map(|(stat, value)| self.bonus_text(content, stat, value));
        lines(changes.chain(bonuses).chain([self.grant_text(content, &rest, 1)]))
    }

    pub fn trait_text(&self, content: &Content, elite: &TraitDef) -> String {
        // A grant's sentence speaks to the ship that has it, so here it is quoted.
        let grants =
            Some(self.grant_text(content, &elite.grants, 1)).filter(|text| !text.is_empty());
        let grants = grants.map(|text| self.wrap("trait_effect.grants", text, &[]));
        lines(elite.effect.map(|effect| self.trait_effect(effect)).into_iter().chain(grants))
    }

    fn trait_effect(&self, effect: TraitEffect) -> String {
        let (key, value) = match effect {
            TraitEffect::Armoured(factor) => ("trait_effect.armoured", self.percent(1.0 - factor)),
            TraitEffect::Swift(factor) => ("trait_effect.swift", self.percent(factor - 1.0)),
            TraitEffect::Regenerating(share) => ("trait_effect.regenerating", self.percent(share)),
            TraitEffect::Volatile(barrage) => {
                ("trait_effect.volatile", self.compact(barrage.count))
            }
            TraitEffect::Siphoning(share) => ("trait_effect.siphoning", self.percent(share)),
            TraitEffect::Berserk { below, .. } => ("trait_effect.berserk", self.percent(below)),
            TraitEffect::Blinking { seconds, .. } => {
                ("trait_effect.blinking", self.compact(seconds))
            }
            TraitEffect::Commanding { haste, .. } => {
                ("trait_effect.commanding", self.percent(haste - 1.0))
            }
        };
        self.fill(key, &[("value", value)])
    }

    fn weapon_values(&self, weapon: &WeaponDef) -> Vec<(&'static str, String)> {
        let mut values = vec![
            ("spin_up", self.compact(weapon.spin_up)),
            ("hull_factor", self.compact(weapon.hull_factor)),
            ("hull_more", self.percent(weapon.hull_factor - 1.0)),
        ];
        values.push(("count", self.compact(weapon.spread().0)));
        if let Delivery::Deploy(drones) = weapon.delivery {
            values.extend([
                ("drones", drones.limit.to_string()),
                ("seconds", self.compact(drones.seconds)),
            ]);
        }
        if let Some(mine) = weapon.mine {
            values.push(("seconds", self.compact(mine.seconds)));
        }
        if let Path::Orbit { seconds } = weapon.path() {
            values.push(("seconds", self.compact(seconds)));
        }
        if let Some(Charge { factor, seconds, .. }) = weapon.charge {
            values.extend([
                ("charge", self.compact(factor)),
                ("charge_more", self.percent(factor - 1.0)),
                ("charge_seconds", self.compact(seconds)),
            ]);
        }
        if let Some(ramp) = weapon.ramp {
            values.extend([
                ("ramp", self.compact(ramp.factor)),
                ("ramp_more", self.percent(ramp.factor - 1.0)),
                ("ramp_seconds", self.compact(ramp.seconds)),
            ]);
        }
        if let Some(magazine) = weapon.magazine {
            values.extend([
                ("rounds", magazine.rounds.to_string()),
                ("reload", self.compact(magazine.reload)),
            ]);
        }
        if let Some(blast) = weapon.blast {
            values.extend([
                ("blast", self.compact(blast.radius)),
                ("blast_share", self.percent(blast.share)),
            ]);
        }
        values
    }
}
