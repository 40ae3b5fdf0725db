//! `Simulation`: a whole game, stepped once a physics tick.

mod announce;
mod fleet;
mod pilot;
mod refit;
mod space;
pub mod status;

use std::collections::BTreeMap;
use std::sync::Arc;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use suns_autopilot::{Autopilot, Skill};
use suns_sim::ship::ShipId;
use suns_sim::{Command, Content, Controls, Game, Start};

use crate::command::GameCommand;
use crate::content;
use crate::convert::{self, vec2};
use crate::items::LootGenerator;
use crate::layout::SystemGenerator;
use crate::notices::Notices;
use crate::ship::Ship;
use crate::text;

/// Owns a game's state. Scripts change it only by commands, read it through small views, and hear
/// of its moments by signals. It stands still while the scene tree is paused; commands still work.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct Simulation {
    #[export(dir)]
    #[init(val = content::DEFAULT_DIR.into())]
    content_dir: GString,
    /// Gives `start` its seed, its level and the rules of layout.
    #[export]
    system_generator: Option<Gd<SystemGenerator>>,
    /// Gives the game its loot rules.
    #[export]
    loot_generator: Option<Gd<LootGenerator>>,
    /// A bot plays, and `steer` is ignored.
    #[export]
    autopilot: bool,
    /// Turn it off to step by `advance` alone.
    #[export]
    #[init(val = true)]
    running: bool,
    game: Option<Game>,
    bot: Option<Autopilot>,
    /// Each ship that has been announced, with its node once one is attached.
    ships: BTreeMap<ShipId, Option<Gd<Ship>>>,
    /// Set during a step. Still set at the next one, it shows that the step panicked.
    stepping: bool,
    halted: bool,
    shot_buffer: PackedFloat32Array,
    base: Base<Node>,
}

#[godot_api]
impl INode for Simulation {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::READY => self.base_mut().set_physics_process_internal(true),
            NodeNotification::INTERNAL_PHYSICS_PROCESS if self.running => self.advance(1),
            _ => {}
        }
    }
}

#[godot_api]
impl Simulation {
    /// After each tick, once its other signals are out.
    #[signal]
    fn stepped();
    /// A step failed inside Rust. The game stays frozen, and must not be saved.
    #[signal]
    fn halted();
    /// `reason` is translated.
    #[signal]
    fn refused(reason: GString);

    /// On a start, a load, a jump, a retry and a retreat, before the system's ships appear.
    #[signal]
    fn system_entered(level: i64);
    /// Answer it with `attach`. `kind` is `player` or an enemy's id.
    #[signal]
    pub(crate) fn ship_appeared(id: i64, kind: StringName);
    #[signal]
    fn system_cleared();
    #[signal]
    fn campaign_finished();
    #[signal]
    fn docked();
    #[signal]
    fn undocked();
    #[signal]
    fn wormhole_opened();
    /// `culprit` is a translated name and `advice` a hint against it; both may be empty.
    #[signal]
    fn player_died(culprit: GString, advice: GString);
    #[signal]
    fn level_gained(pilot_level: i64);
    /// Items, talents or the shop's goods have changed.
    #[signal]
    fn refitted();
    #[signal]
    fn traded();

    #[signal]
    fn shot_fired(look: StringName, muzzle: Vector2, direction: Vector2, hostile: bool);
    /// `direction` is the way that the damage travelled.
    #[signal]
    fn ship_hit(at: Vector2, direction: Vector2, reached_hull: bool, on_player: bool);
    /// By a guard arc if `guarded`, else by a rock.
    #[signal]
    fn shot_stopped(at: Vector2, direction: Vector2, guarded: bool);
    #[signal]
    fn blasted(at: Vector2, radius: f32, hostile: bool);
    #[signal]
    fn arced(from: Vector2, to: Vector2);
    #[signal]
    fn emp_released(at: Vector2, radius: f32);
    #[signal]
    fn repaired(at: Vector2);
    /// The player's ship too.
    #[signal]
    fn ship_destroyed(at: Vector2, radius: f32, rank: i64);
    #[signal]
    fn rock_shattered(at: Vector2, radius: f32);
    /// An enemy has begun a telegraphed attack.
    #[signal]
    fn wind_up_started(at: Vector2);
    #[signal]
    fn blinked(from: Vector2, to: Vector2);
    #[signal]
    fn summoned(at: Vector2);
    #[signal]
    fn boss_phase_changed(at: Vector2);
    #[signal]
    fn ambushed();
    #[signal]
    fn find_opened(at: Vector2);
    #[signal]
    fn ability_used(kind: StringName);
    #[signal]
    fn ability_ready(module_slot: i64);
    #[signal]
    fn item_dropped(at: Vector2, rarity: i64);
    #[signal]
    fn item_collected(kind: StringName, title: GString, rarity: i64);
    /// For any loot: credits, EXP, a repair or an item.
    #[signal]
    fn collected(at: Vector2);

    /// Begins a new game. An empty `difficulty` is the usual one. Returns what is wrong, or "".
    #[func]
    fn start(&mut self, difficulty: StringName) -> GString {
        match self.new_game(&difficulty.to_string()) {
            Ok(game) => {
                self.play(game);
                GString::new()
            }
            Err(error) => (&error).into(),
        }
    }

    /// Whether it has a game that has not halted.
    #[func]
    fn is_playing(&self) -> bool {
        self.game().is_some()
    }

    /// Runs so many ticks at once, paused or not.
    #[func]
    fn advance(&mut self, ticks: i64) {
        for _ in 0..ticks {
            if self.stepping && !std::mem::replace(&mut self.halted, true) {
                self.signals().halted().emit();
            }
            let Some(game) = self.game.as_mut().filter(|_| !self.halted) else {
                return;
            };
            self.stepping = true;
            if self.autopilot {
                let seed = game.state().seed;
                self.bot.get_or_insert_with(|| Autopilot::new(Skill::Typical, seed)).drive(game);
            }
            game.step();
            self.stepping = false;
            self.publish(Notices::default(), true);
        }
    }

    /// Sets the thrust, in screen directions, and the aim, from the ship to the cursor. The
    /// triggers belong to the player's `Weapon` nodes.
    #[func]
    fn steer(&mut self, thrust: Vector2, aim: Vector2) {
        self.adjust_controls(|controls| {
            (controls.thrust, controls.aim) = (vec2(thrust), vec2(aim))
        });
    }

    #[func]
    fn can(&self, command: Gd<GameCommand>) -> bool {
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
    fn apply(&mut self, command: Gd<GameCommand>) -> bool {
        let command = command.bind().command;
        self.submit(command)
    }
}

impl Simulation {
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref().filter(|_| !self.stepping)
    }

    /// The content of `content_dir`, with the rules of the two generators.
    pub fn load_content(&mut self) -> Result<Arc<Content>, String> {
        let mut content =
            content::load(&self.content_dir.to_string()).map_err(|faults| faults.to_string())?;
        if let Some(theirs) =
            self.loot_generator.as_mut().and_then(|node| node.bind_mut().content())
        {
            content.loot = theirs.loot.clone();
        }
        if let Some(theirs) =
            self.system_generator.as_mut().and_then(|node| node.bind_mut().content())
        {
            content.layout = theirs.layout.clone();
        }
        Ok(Arc::new(content))
    }

    fn new_game(&mut self, difficulty: &str) -> Result<Game, String> {
        let content = self.load_content()?;
        let start = match self.system_generator.as_ref().map(Gd::bind) {
            Some(generator) => Start::new(convert::seed(&generator.seed)?)
                .at_level(convert::level(generator.level)),
            None => Start::new(1),
        };
        let chosen = content.difficulties.find(difficulty);
        if chosen.is_none() && !difficulty.is_empty() {
            return Err(text::fill("error.difficulty", &[("id", difficulty.to_owned())]));
        }
        Ok(Game::new(content, start.on(chosen)))
    }

    /// Replaces the running game.
    pub fn play(&mut self, mut game: Game) {
        // A load that revives the ship leaves an arrival behind, and this one is announced anyway.
        game.take_events().for_each(drop);
        (self.game, self.bot, self.stepping, self.halted) = (Some(game), None, false, false);
        let mut notices = Notices::default();
        self.enter_system(&mut notices);
        notices.add(&self.to_gd(), "refitted", &[]);
        self.publish(notices, false);
    }

    pub fn submit(&mut self, command: Command) -> bool {
        let Some(game) = self.game.as_mut().filter(|_| !self.stepping) else {
            return false;
        };
        let outcome = game.apply(command);
        let mut notices = Notices::default();
        if let Err(refusal) = outcome {
            notices.add(&self.to_gd(), "refused", vslice![text::refusal_text(refusal)]);
        }
        self.publish(notices, false);
        outcome.is_ok()
    }

    pub fn hold_trigger(&mut self, slot: usize, held: bool) {
        self.adjust_controls(|controls| {
            if let Some(trigger) = controls.fire.get_mut(slot) {
                *trigger = held;
            }
        });
    }

    fn adjust_controls(&mut self, adjust: impl FnOnce(&mut Controls)) {
        if let Some(game) = self.game.as_mut().filter(|_| !self.autopilot) {
            let mut controls = game.state().player.controls;
            adjust(&mut controls);
            // Only a number that is not finite is refused, and then the last controls stay.
            game.apply(Command::Steer(controls)).ok();
        }
    }

    /// Brings the nodes up to date, and then sends every signal.
    fn publish(&mut self, mut notices: Notices, stepped: bool) {
        self.announce_events(&mut notices);
        self.update_fleet(&mut notices);
        self.send(notices);
        self.announce_new_ships();
        if stepped {
            self.signals().stepped().emit();
        }
    }

    fn send(&mut self, notices: Notices) {
        let _released = self.base_mut();
        notices.send();
    }
}
