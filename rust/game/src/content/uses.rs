//! Walks over the whole content and its packs' stories: who uses each weapon, enemy and effect.

use suns_base::content::Key;
use suns_base::walk::each;
use suns_combat::content::{Attack, Delivery, Effect, EnemyDef, TraitEffect, WeaponDef};
use suns_loot::content::ItemKind;
use suns_story::Script;
use suns_systems::content::GoalDef;

use super::Content;

impl Content {
    /// The weapons that a player can come to own.
    pub fn player_weapons(&self) -> impl Iterator<Item = Key<WeaponDef>> {
        let kits = self.ship.starting_kit.iter().chain(&self.ship.typical_kit).copied();
        let survival = self.kits.values().flat_map(|kit| &kit.items).chain(&self.survival.kit);
        let kits = kits.chain(survival.map(|item| item.kind));
        let kits = kits.chain(self.ships.values().flat_map(|ship| ship.armed(&[])));
        ItemKind::all(self).chain(kits).chain(self.gifts()).filter_map(|kind| match kind {
            ItemKind::Weapon(key) => Some(key),
            ItemKind::Module(_) => None,
        })
    }

    /// The weapons that enemies and drones aim and fire.
    pub(super) fn carried_weapons(&self) -> impl Iterator<Item = Key<WeaponDef>> {
        let people = self.scripts().flat_map(|script| &script.world.people);
        let wingmen =
            people.filter_map(|one| self.weapons.find(one.companion.as_ref()?.weapon.as_ref()?));
        let drones = self.weapons.values().filter_map(|bay| match bay.delivery {
            Delivery::Deploy(drones) => Some(drones.weapon),
            _ => None,
        });
        let enemies = self.enemies.values().flat_map(|enemy| enemy.weapons());
        enemies.chain(drones).chain(wingmen).chain([self.narrative.wingman.weapon])
    }

    /// The weapons that effects and mines launch. These fly as bolts, even if they are beams.
    pub(super) fn launched_weapons(&self) -> impl Iterator<Item = Key<WeaponDef>> {
        let by_effects =
            self.all::<Effect>().into_iter().filter_map(|(.., effect)| effect.weapon());
        let last_volleys = self.traits.values().filter_map(|elite| match elite.effect {
            Some(TraitEffect::Volatile(barrage)) => Some(barrage.weapon),
            _ => None,
        });
        let mines = self.hazards.values().filter_map(|hazard| Some(hazard.mines?.weapon));
        by_effects.chain(last_volleys).chain(mines).chain([self.hits.fragment])
    }

    /// The enemies that a landmark, a sector, a goal, a carrier, a host or a story's fight calls for.
    pub(super) fn named_enemies(&self) -> impl Iterator<Item = Key<EnemyDef>> {
        let guardians = self.campaign.landmarks.iter().filter_map(|landmark| landmark.boss);
        let guardians =
            guardians.chain(self.sectors.values().flat_map(|sector| sector.bosses.clone()));
        let launched =
            self.enemies.values().flat_map(EnemyDef::attacks).filter_map(Attack::launches);
        let parts = self.enemies.values().flat_map(EnemyDef::parts).map(|part| part.enemy);
        let of_goals = self.goals.values().flat_map(|GoalDef { ward, quarry, .. }| {
            [
                ward.map(|ward| ward.enemy),
                quarry.map(|one| one.enemy),
                quarry.and_then(|one| one.guards),
            ]
        });
        guardians.chain(launched).chain(parts).chain(of_goals.flatten()).chain(self.story_enemies())
    }

    /// The stories of the packs in use, and the game's own events.
    pub fn scripts(&self) -> impl Iterator<Item = &Script> + Clone {
        self.all_stories().map(|story| &*story.script)
    }

    /// Every `T` in any file, each with its file and its place.
    pub fn all<T: Clone + 'static>(&self) -> Vec<(&'static str, String, T)> {
        let (mut content, mut found) = (self.clone(), Vec::new());
        for (name, file) in content.files() {
            each(file, |place, one: &mut T| found.push((name, place.to_string(), one.clone())));
        }
        found
    }
}
