//! The steps of Heat, and the names of what has dealt damage.

use suns_combat::content::{Delivery, WeaponDef};
use suns_combat::fight::DamageSource;
use suns_game::Content;
use suns_game::content::HeatStep;

use crate::{Words, lines};

impl Words {
    /// A line for each thing that it changes.
    pub fn heat_text(&self, content: &Content, step: &HeatStep) -> String {
        let percent = |factor: f32| (factor - 1.0) * 100.0;
        let changes = [
            ("crowd", percent(step.crowd)),
            ("elites", step.elites.into()),
            ("escorts", step.escorts.into()),
            ("last_bosses", step.last_bosses.into()),
            ("broods", step.broods.into()),
            ("traits", step.traits.into()),
            ("hazards", percent(step.hazards)),
            ("repairs", percent(step.repairs)),
            ("prices", percent(step.prices)),
            ("wear", -100.0 * step.wear),
            ("fewer_choices", -f32::from(step.fewer_choices)),
        ];
        let line =
            |rule: &str, name, value| self.fill(&format!("heat_rule.{rule}"), &[(name, value)]);
        let changes = changes.into_iter().filter(|(_, change)| *change != 0.0);
        let changes = changes.map(|(rule, change)| line(rule, "signed", self.signed(change)));
        let traits = [("elite_trait", step.elite_trait), ("boss_trait", step.boss_trait)];
        let traits = traits
            .into_iter()
            .filter_map(|(rule, key)| Some(line(rule, "name", self.name("trait", key?.id()))));
        let sight = step.sight.map(|columns| line("sight", "count", columns.to_string()));
        lines(changes.chain(traits).chain(sight).chain([self.change_text(
            content,
            step.enemies,
            &step.grants,
        )]))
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
