//! Descriptions of weapons, power-ups, modifiers, routes and traits.

use suns_base::content::Key;
use suns_combat::content::{EnemyFactors, Grant, Scope, TraitDef, TraitEffect, WeaponDef};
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
}
