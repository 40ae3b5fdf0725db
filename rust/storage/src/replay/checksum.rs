//! What a replay compares. These are chosen facts and not the saved text, so that old replays go on
//! matching when the state gains a field. Changing the choice needs a new version of the format,
//! but a fact that older games lack may be added where it counts only when it is there.

use serde::Serialize;
use strum::{Display, VariantArray};
use suns_combat::space::Body;
use suns_crystal::Power;
use suns_game::PLAYER_SHIP;
use suns_game::state::{Loot, State, Tuning};
use suns_loot::items::{Item, Slot};
use suns_systems::layout::FindState;

use super::digest::Digest;

/// A part of the state that has a checksum of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Part {
    Ship,
    Enemies,
    Shots,
    Pickups,
    Items,
    Progress,
    System,
    Dice,
}

/// In the order of [`Part::VARIANTS`].
pub(super) type Checksums = [u32; Part::VARIANTS.len()];

pub(super) fn checksums(state: &State) -> Checksums {
    std::array::from_fn(|index| Facts::new(usize::MAX).of(Part::VARIANTS[index], state).finish())
}

pub(super) fn differing(one: Checksums, other: Checksums) -> Vec<Part> {
    let pairs = Part::VARIANTS.iter().zip(one.into_iter().zip(other));
    pairs.filter(|(_, (one, other))| one != other).map(|pair| *pair.0).collect()
}

/// The small checksum of every tick. Of a list that can be long it takes only the length and the
/// newest entry, so its cost does not grow with the number of shots.
pub(super) fn pulse(state: &State) -> u16 {
    let mut facts = Facts::new(1);
    for &part in Part::VARIANTS {
        facts.of(part, state);
    }
    facts.digest.finish() as u16
}

struct Facts {
    digest: Digest,
    /// How many entries to take from the end of a long list.
    depth: usize,
}

impl Facts {
    fn new(depth: usize) -> Self {
        Self { digest: Digest::new(), depth }
    }

    fn of(&mut self, part: Part, state: &State) -> &Digest {
        match part {
            Part::Ship => self.ship(state),
            Part::Enemies => self.enemies(state),
            Part::Shots => self.shots(state),
            Part::Pickups => self.pickups(state),
            Part::Items => self.items(state),
            Part::Progress => {
                self.progress(state);
                self.stories(state);
                self.expedition(state);
            }
            Part::System => self.system(state),
            Part::Dice => self.dice(state),
        }
        &self.digest
    }

    fn ship(&mut self, state: &State) {
        let player = state.player();
        self.body(&player.body);
        let (digest, vitals) = (&mut self.digest, &player.vitals);
        digest.point(player.controls.thrust).point(player.controls.aim);
        for pool in [vitals.hull, vitals.shield.charge, vitals.energy.charge] {
            digest.number(pool.current);
        }
        for (gun, trigger) in player.guns.iter().zip(player.controls.fire) {
            digest.word(trigger).number(gun.cooldown).number(gun.spin).number(gun.heat);
            if gun.spent > 0 {
                digest.word(gun.spent).number(gun.reload_in);
            }
        }
        digest.word(player.docked).word(player.destroyed).number(state.damage_assist);
    }

    fn enemies(&mut self, state: &State) {
        for enemy in state.system.fight.ships.iter().filter(|ship| ship.id != PLAYER_SHIP) {
            self.body(&enemy.body);
            self.digest
                .word(enemy.id.0)
                .word(enemy.awake)
                .count(enemy.role().map_or(0, |role| role.phase));
            self.digest
                .number(enemy.vitals.hull.current)
                .number(enemy.vitals.shield.charge.current);
        }
        if !state.system.fight.creatures.is_empty() {
            for creature in self.newest(&state.system.fight.creatures) {
                self.body(&creature.body);
                self.digest.word(creature.id.0).number(creature.health.current);
            }
        }
    }

    fn shots(&mut self, state: &State) {
        for shot in self.newest(&state.system.fight.shots) {
            self.digest.point(shot.position).point(shot.velocity).number(shot.damage);
        }
    }

    fn pickups(&mut self, state: &State) {
        for pickup in self.newest(&state.system.pickups) {
            self.digest.word(pickup.serial).point(pickup.position);
            match &pickup.loot {
                Loot::Credits(amount) | Loot::Exp(amount) => self.digest.word(*amount),
                Loot::Repair(share) => self.digest.number(*share),
                Loot::Item(item) => self.item(item),
            };
        }
    }

    fn items(&mut self, state: &State) {
        for slot in Slot::all() {
            self.place(state.inventory.get(slot));
        }
        for prize in self.newest(&state.progress.prizes) {
            prize.iter().for_each(|item| self.place(Some(item)));
        }
        for offer in self.newest(&state.system.shop.stock) {
            self.place(offer.as_ref());
        }
        for sold in self.newest(&state.system.shop.sold) {
            self.item(&sold.item).word(sold.price);
        }
    }

    fn progress(&mut self, State { pilot, progress, .. }: &State) {
        let record = progress.record;
        self.digest.word(progress.credits).word(pilot.exp).word(progress.furthest);
        self.digest.word(record.ticks).word(record.kills).word(record.deaths);
        for talent in self.newest(&pilot.talents) {
            self.digest.text(talent.id());
        }
        // Left out until it is used, so that replays from before it go on matching.
        if !progress.tuning.is_untouched() {
            self.tuning(&progress.tuning);
        }
    }

    fn tuning(&mut self, tuning: &Tuning) {
        self.digest.word(tuning.crystals).word(tuning.paid_at);
        for power in Power::ALL {
            self.digest.word(tuning.powers.of(power));
        }
        if let Some(round) = &tuning.round {
            self.digest.word(round.score()).word(round.shots()).word(round.left_to_do());
            self.digest.word(round.queue()[0].number()).count(round.board().depth());
        }
    }

    /// A game without stories adds nothing.
    fn stories(&mut self, state: &State) {
        let Some(narrative) = &state.narrative else { return };
        self.digest.word(narrative.transcript.written).count(narrative.transcript.scenes.len());
        for run in narrative.runs.values() {
            self.digest.word(run.progress.turns).count(run.progress.fired.len());
        }
    }

    /// Any other game adds nothing.
    fn expedition(&mut self, state: &State) {
        let Some(run) = &state.expedition else { return };
        for row in self.newest(&run.path) {
            self.digest.word(*row);
        }
        self.digest.number(run.hull_limit).word(run.outcome.is_some());
    }

    fn system(&mut self, State { system, seed, .. }: &State) {
        self.digest.word(*seed).word(system.layout.level);
        self.digest.word(system.cleared).word(system.wormhole_open);
        for rock in self.newest(system.layout.rocks.all()) {
            self.digest.point(rock.centre).number(rock.radius);
        }
        for hazard in self.newest(&system.fight.hazards) {
            self.digest.point(hazard.position).number(hazard.clock);
        }
        for find in self.newest(&system.finds) {
            self.digest.word(find.state == FindState::Spent);
        }
        if let Some(hive) = &system.hive {
            self.digest
                .word(hive.stage as u8)
                .word(hive.cleared)
                .word(hive.kills)
                .word(hive.queued);
            self.digest.count(hive.power_ups.len()).word(hive.dice.clone().bits());
        }
    }

    fn dice(&mut self, State { dice, .. }: &State) {
        for stream in [&dice.loot, &dice.shop, &dice.combat] {
            self.digest.word(stream.clone().bits());
        }
    }

    fn newest<'a, T>(&mut self, list: &'a [T]) -> &'a [T] {
        self.digest.count(list.len());
        &list[list.len().saturating_sub(self.depth)..]
    }

    fn body(&mut self, body: &Body) {
        self.digest.point(body.position).point(body.velocity).point(body.heading);
    }

    fn place(&mut self, item: Option<&Item>) {
        self.digest.word(item.is_some());
        item.map(|item| self.item(item));
    }

    fn item(&mut self, item: &Item) -> &mut Digest {
        for addon in self.newest(&item.addons) {
            self.digest.number(addon.roll);
        }
        if let Some(offer) = item.addon_offer {
            self.digest.count(offer.replaces).number(offer.addon.roll);
        }
        self.digest.word(item.serial).word(item.level).number(item.roll);
        self.digest.word(item.rerolls).word(item.locked)
    }
}
