//! The steps of Heat, and the names of what has dealt damage.

use suns_combat::content::{Delivery, WeaponDef};
use suns_combat::fight::DamageSource;
use suns_game::Content;
use suns_game::content::HeatStep;

use crate::{Words, lines};

impl Words {
    /// A line for each thing that it changes.
    pub fn heat_text(&self, content: &Content, step: &HeatStep) -> String {
        let factors = [
            ("crowd", step.crowd),
            ("hazards", step.hazards),
            ("repairs", step.repairs),
            ("prices", step.prices),
            ("wear", 1.0 - step.wear),
        ];
        let factors =
            factors.into_iter().filter(|(_, factor)| *factor != 1.0).map(|(rule, factor)| {
                let way = if factor < 1.0 { "less" } else { "more" };
                let share = self.percent((factor - 1.0).abs());
                self.fill(&format!("heat_rule.{rule}.{way}"), &[("share", share)])
            });
        let counts = [
            ("elites", step.elites),
            ("escorts", step.escorts),
            ("last_bosses", step.last_bosses),
            ("broods", step.broods),
            ("traits", step.traits),
            ("fewer_choices", step.fewer_choices),
        ];
        let counts = counts.into_iter().filter(|(_, count)| *count > 0);
        let counts = counts.chain(step.sight.map(|columns| ("sight", columns)));
        let counts =
            counts.map(|(rule, count)| self.count(&format!("heat_rule.{rule}"), count.into()));
        let traits = [("elite_trait", step.elite_trait), ("boss_trait", step.boss_trait)];
        let traits = traits.into_iter().filter_map(|(rule, key)| {
            let name = self.name("trait", key?.id());
            Some(self.fill(&format!("heat_rule.{rule}"), &[("name", name)]))
        });
        let changes = self.change_text(content, step.enemies, &step.grants);
        lines(factors.chain(counts).chain(traits).chain([changes]))
    }

    /// Several sources may share a name, as all drones' guns do.
    pub fn damage_name(&self, content: &Content, source: DamageSource) -> String {
        match source {
            DamageSource::Weapon(id) => {
                let launches_it = |bay: &WeaponDef| matches!(bay.delivery, Delivery::Deploy(drones) if drones.weapon.id() == id.as_str());
                let own =
                    self.find(&format!("item.{id}")).or_else(|| self.find(&format!("damage.{id}")));
                let is_drones = || content.weapons.values().any(launches_it);
                own.unwrap_or_else(|| {
                    self.tr(if is_drones() { "damage.drones" } else { "damage.bolt" })
                })
            }
            DamageSource::Kind(kind) => self.name("damage", <&str>::from(kind)),
            DamageSource::Enemy(id) => self.name("enemy", id),
            DamageSource::Hazard(id) => self.name("hazard", id),
            DamageSource::Creature(id) => self.name("creature", id),
        }
    }
}
