//! Changing the game by ticks and commands, and telling the nodes of it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use godot::prelude::*;
use suns_autopilot::{Autopilot, Skill};
use suns_combat::ship::{Controls, ShipId};
use suns_game::command::Route;
use suns_game::{Command, Game};
use suns_loot::items::Slot;

use super::Simulation;
use crate::command::GameCommand;
use crate::convert::vec2;
use crate::host::{Host, HostNode};
use crate::layout::SystemLayout;
use crate::signal_queue::{SignalQueue, queue};
use crate::text;

#[godot_api(secondary)]
impl Simulation {
    /// Runs so many ticks at once, paused or not.
    #[func]
    pub(super) fn advance(&mut self, ticks: i64) {
        for _ in 0..ticks {
            if self.replay_has_ended() || self.guarded(Self::step).is_none() {
                return;
            }
            self.publish(SignalQueue::default(), true);
        }
    }

    /// Sets the thrust, in screen directions, and the aim, from the ship to the cursor. The
    /// triggers belong to the player's `Weapon` nodes.
    #[func]
    fn steer(&mut self, thrust: Vector2, aim: Vector2) {
        self.adjust_controls(&|controls| {
            (controls.thrust, controls.aim) = (vec2(thrust), vec2(aim))
        });
    }

    /// Whether `apply` would carry `command` out. It changes nothing.
    #[func]
    pub(super) fn can(&self, command: Gd<GameCommand>) -> bool {
        self.game().is_some_and(|game| game.check(command.bind().command).is_ok())
    }

    /// Why `command` would be refused, translated; "" if it would not.
    #[func]
    fn refusal(&self, command: Gd<GameCommand>) -> GString {
        let refusal = self.game().and_then(|game| game.check(command.bind().command).err());
        refusal.map(text::refusal_text).unwrap_or_default()
    }

    /// Carries `command` out at once, or emits `refused` and changes nothing.
    #[func]
    pub(super) fn apply(&mut self, command: Gd<GameCommand>) -> bool {
        let command = command.bind().command;
        self.submit(command)
    }
}

#[godot_dyn]
impl Host for Simulation {
    fn submit(&mut self, command: Command) -> bool {
        let Some(outcome) = self.guarded(|this| Some(this.open_game()?.apply(command))) else {
            return false;
        };
        let mut signals = SignalQueue::default();
        if let Err(refusal) = outcome {
            queue!(signals, self.to_gd(), refused(&text::refusal_text(refusal)));
        }
        self.publish(signals, false);
        outcome.is_ok()
    }

    fn adjust_controls(&mut self, adjust: &dyn Fn(&mut Controls)) {
        if !self.autopilot
            && let Some(game) = self.open_game()
        {
            let mut controls = game.player().controls;
            adjust(&mut controls);
            // Only a number that is not finite is refused, and then the last controls stay.
            game.apply(Command::Steer(controls)).ok();
        }
    }

    fn destination(&self, route: Route) -> Option<Gd<SystemLayout>> {
        let game = self.game()?;
        Some(SystemLayout::of(game.content(), &game.destination(route)?))
    }

    fn slot_of(&self, serial: u64) -> Option<Slot> {
        let mut items = self.game()?.state().inventory.items();
        items.find(|(_, item)| item.serial == serial).map(|(slot, _)| slot)
    }

    fn is_shown_by(&self, id: ShipId, node: InstanceId) -> bool {
        self.fleet.node(id).is_some_and(|ship| ship.instance_id() == node)
    }
}

impl Simulation {
    pub(super) fn to_host(&self) -> HostNode {
        self.to_gd().into_dyn().upcast()
    }

    /// Runs `change` if there is a game to change. A panic in it leaves the game half changed, and
    /// so halts it for good.
    fn guarded<T>(&mut self, change: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.game()?;
        catch_unwind(AssertUnwindSafe(|| change(self))).unwrap_or_else(|_logged_already| {
            self.halted = true;
            self.signals().halted().emit();
            None
        })
    }

    fn step(&mut self) -> Option<()> {
        let game = self.game.as_mut()?;
        if let Some(viewing) = &mut self.viewing {
            viewing.playback.step(game);
            return Some(());
        }
        if self.autopilot {
            let seed = game.state().seed;
            self.bot.get_or_insert_with(|| Autopilot::new(Skill::Typical, seed)).drive(game);
        }
        game.step();
        Some(())
    }

    /// The game, if scripts may change it.
    fn open_game(&mut self) -> Option<&mut Game> {
        self.game.as_mut().filter(|_| !self.halted && self.viewing.is_none())
    }

    /// Brings the nodes up to date, and then sends every signal.
    pub(super) fn publish(&mut self, mut signals: SignalQueue, stepped: bool) {
        self.announce_events(&mut signals);
        self.announce_story_lines(&mut signals);
        if let Some(game) = &self.game {
            self.fleet.update(game.content(), &game.state().system.fight, stepped, &mut signals);
        }
        self.announce_replays(&mut signals);
        let released = self.base_mut();
        signals.send();
        drop(released);
        self.announce_new_ships();
        if stepped {
            self.signals().stepped().emit();
        }
    }
}
