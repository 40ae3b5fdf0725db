//! What the codex sees round the player.

use suns_combat::fight::Creature;
use suns_combat::ship::Ship;

use super::State;
use crate::content::Content;
use crate::player::PLAYER_INDEX;
use crate::tracker::Chapter;

impl State {
    /// Enters in the codex whatever is round the player now.
    pub(crate) fn survey(&mut self, content: &Content) {
        let Self { progress, system, inventory, .. } = self;
        let player = &system.fight.ships[PLAYER_INDEX];
        let (codex, ship) = (&mut progress.tracker.codex, player.body.position);
        codex.meet(Chapter::Regions, content.regions[system.layout.region].id, 0);
        if let Some(goal) = system.layout.plan.goal {
            codex.meet(Chapter::Goals, content.goals[goal].id, 0);
        }
        let sight = content.threat.instincts.wake_distance;
        let props = system
            .fight
            .ships
            .neutral
            .iter()
            .filter(|prop| prop.body.circle().gap_to(ship) <= sight);
        for enemy in
            system.enemies().filter(|enemy| enemy.awake).chain(props).filter_map(Ship::role)
        {
            codex.meet_enemy(content, &enemy.spawn, 0);
        }
        for (key, kind) in content.creatures.iter() {
            let hunts =
                |one: &Creature| one.kind.index() == key.index() && one.awake && !one.is_egg();
            if system.fight.creatures.iter().any(hunts) {
                codex.meet(Chapter::Swarm, kind.id, 0);
            }
        }
        for hazard in system.fight.hazards.iter().filter(|one| system.is_live(content, one)) {
            let gap = hazard.reach_near(content, ship).gap_to(ship);
            let showing = hazard.is_active(content) || hazard.warning(content) > 0.0;
            if showing && gap <= sight {
                codex.meet(Chapter::Hazards, content.hazards[hazard.kind].id, 0);
            }
        }
        let on_sale = system.shop.stock.iter().flatten().filter(|_| player.docked);
        let on_offer = progress.prizes.iter().flatten();
        for item in inventory.items().map(|(_, item)| item).chain(on_sale).chain(on_offer) {
            codex.meet_item(content, item);
        }
    }
}
