//! How the game stands, for the HUD and the dialogs.

mod bosses;
pub mod codex;
mod edge;
mod lessons;
mod readiness;
mod statistics;

use godot::prelude::*;
use suns_combat::content::Rank;
use suns_game::Game;
use suns_loot::items::Slot;

use super::Simulation;
use crate::convert::{vector, view};
use crate::text;

view! {
    GameStatus {
        seed: GString,
        difficulty_title: GString,
        /// The id of the ship that the pilot flies; `tr("ship." + ship)` names it.
        ship: StringName,
        level: i64,
        credits: i64,
        pilot_level: i64,
        /// EXP within this pilot level, and how much it spans. Both are 0 at the highest.
        exp_gained: i64,
        exp_needed: i64,
        /// The picks of talents that wait.
        talent_points: i64,
        enemies_left: i64,
        /// Of those, the reinforcements that have yet to arrive.
        enemies_to_come: i64,
        enemies_total: i64,
        /// `clear`, `dock` or `jump`; `tr("objective." + objective)` says it.
        objective: StringName,
        cleared: bool,
        wormhole_open: bool,
        docked: bool,
        destroyed: bool,
        /// How far the ship has got towards cruise speed, from 0 to 1.
        cruise: f32,
        /// The share of energy at which a lock lifts.
        unlock_share: f32,
        free_cargo: i64,
        unseen_items: i64,
        /// Items still in space, which a jump would leave behind.
        loose_items: i64,
        has_prize: bool,
        /// Where a retreat would lead, or 0 while none is on offer.
        retreat_level: i64,
        /// The share of all damage that the deaths in this system spare the ship.
        relief: f32,
        finished: bool,
        seconds: f64,
        kills: i64,
        deaths: i64,
        systems_cleared: i64,
        items_found: i64,
    }
}

impl GameStatus {
    pub fn of(game: &Game) -> Self {
        let (content, state) = (game.content(), game.state());
        let (system, record) = (&state.system, &state.progress.record);
        let (exp_gained, exp_needed) = state.pilot.progress(content).unwrap_or_default();
        Self {
            seed: (&state.seed.to_string()).into(),
            difficulty_title: text::name("difficulty", state.difficulty.id()),
            ship: state.pilot.ship.id().into(),
            level: game.level().into(),
            credits: state.progress.credits as i64,
            pilot_level: state.pilot.level(content).into(),
            exp_gained: exp_gained as i64,
            exp_needed: exp_needed as i64,
            talent_points: game.picks_waiting() as i64,
            enemies_left: system.enemies_left() as i64,
            enemies_to_come: system.fight.reserves.len() as i64,
            enemies_total: system.layout.enemy_count() as i64,
            objective: <&str>::from(game.objective()).into(),
            cleared: system.cleared,
            wormhole_open: system.wormhole_open,
            docked: state.player().docked,
            destroyed: state.player().destroyed,
            cruise: state.player().cruise(),
            unlock_share: game.loadout().unlock_share,
            free_cargo: Slot::cargo().filter(|slot| game.item(*slot).is_err()).count() as i64,
            unseen_items: state.inventory.items().filter(|(_, item)| item.unseen).count() as i64,
            loose_items: system.loose_items() as i64,
            has_prize: !state.progress.prizes.is_empty(),
            retreat_level: game.retreat_level().unwrap_or(0).into(),
            relief: state.relief(content),
            finished: state.progress.finished,
            seconds: record.seconds(),
            kills: record.kills.into(),
            deaths: record.deaths.into(),
            systems_cleared: record.systems.into(),
            items_found: record.items.into(),
        }
    }
}

view! {
    /// The living enemies, as a map or a marker needs them, with the same index in each array.
    /// They come in columns because a script reads them every frame, and each call costs.
    ContactTable {
        positions: PackedVector2Array,
        ranks: PackedByteArray,
        /// 1 or 0, as is `attacking`: winding up or striking.
        awake: PackedByteArray,
        attacking: PackedByteArray,
        /// From 0 (plain to see) to 1.
        cloaks: PackedFloat32Array,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// All zero while there is no game.
    #[func]
    fn get_status(&self) -> Gd<GameStatus> {
        Gd::from_object(self.game().map(GameStatus::of).unwrap_or_default())
    }

    /// Where every enemy ship is but for parts, and then every pack's creature, for a map.
    #[func]
    fn get_contacts(&self) -> Gd<ContactTable> {
        let enemies = self.game().into_iter().flat_map(|game| game.state().system.enemies());
        let each = || enemies.clone().filter(|enemy| enemy.mount().is_none());
        let mut table = ContactTable {
            positions: each().map(|enemy| vector(enemy.body.position)).collect(),
            ranks: each().map(|enemy| enemy.rank() as u8).collect(),
            awake: each().map(|enemy| u8::from(enemy.awake)).collect(),
            attacking: each().map(|enemy| u8::from(enemy.is_attacking())).collect(),
            cloaks: each().map(|enemy| enemy.cloak).collect(),
        };
        for creature in self.creatures().iter().filter(|creature| creature.nest.is_some()) {
            table.positions.push(vector(creature.body.position));
            table.ranks.push(Rank::Normal as u8);
            table.awake.push(u8::from(creature.awake));
            table.attacking.push(0);
            table.cloaks.push(0.0);
        }
        Gd::from_object(table)
    }

    /// The items in space, without an object for each: x, y and `ItemView.rarity`.
    #[func]
    fn get_loose_items(&self) -> PackedVector3Array {
        let items =
            self.pickups().filter_map(|pickup| Some((pickup.position, pickup.loot.item()?)));
        items.map(|(at, item)| Vector3::new(at.x, at.y, f32::from(item.rarity() as u8))).collect()
    }
}
