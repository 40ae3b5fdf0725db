//! `Simulation`: a whole game, stepped once a physics tick. This file declares the class, with
//! its signals, which a secondary block cannot hold.

mod announce;
mod begin;
mod build;
mod crystal;
mod drive;
mod features;
mod fleet;
mod hive;
mod mode;
mod packs;
mod pilot;
mod refit;
mod replay;
mod shots;
mod space;
pub mod status;
mod story;
mod swarm;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use suns_autopilot::Autopilot;
use suns_game::Game;
use suns_storage::saves::CampaignId;

pub use self::announce::describe_culprit;
use self::features::{GameExpedition, GameInventory, GameJourney, GameShop};
use self::replay::{Recording, Viewing};
use self::story::StoryLine;
use crate::batches::ShotBuffers;
use crate::content;
use crate::generators::{LootGenerator, SystemGenerator};
use crate::packs::PackLibrary;
use crate::ship::{Fleet, GameFight};

/// Owns a game's state. Scripts change it only by commands, read it through small views, and hear
/// of its moments by signals. It stands still while the scene tree is paused; commands still work.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct Simulation {
    /// The folder of the content files that `start` and a load read.
    #[export(dir)]
    #[init(val = content::DEFAULT_DIR.into())]
    content_dir: GString,
    /// Gives `start` its seed, its level and the rules of layout.
    #[export]
    system_generator: Option<Gd<SystemGenerator>>,
    /// Gives the game its loot rules.
    #[export]
    loot_generator: Option<Gd<LootGenerator>>,
    /// Where its games' packs are found. With none, they are played without.
    #[var]
    packs: Option<Gd<PackLibrary>>,
    /// The packs that `start` begins a game with, in order. A save or a replay names its own.
    #[var]
    pack_ids: PackedStringArray,
    /// The id of the ship that `start` begins a game in, or empty for the usual one.
    #[export]
    ship_id: StringName,
    /// The id of the kit that `start_survival` begins with, or empty for the standard one.
    #[var]
    kit_id: StringName,
    /// A bot plays, and `steer` is ignored.
    #[export]
    autopilot: bool,
    /// Turn it off to step by `advance` alone.
    #[export]
    #[init(val = true)]
    running: bool,
    /// Each game that it begins from now on keeps a replay; see `recorded`.
    #[export]
    records: bool,
    /// The `fill_` methods round a `MultiMesh`'s visible count up to a power of two, from 16, with
    /// instances of no size. Mesa's software renderer compiles a shader anew for each count.
    #[var]
    pads_batches: bool,
    /// The moments of a fight.
    #[var(no_set)]
    fight: Gd<GameFight>,
    /// The way from system to system.
    #[var(no_set)]
    journey: Gd<GameJourney>,
    /// The chart and the state of an expedition.
    #[var(no_set)]
    expedition: Gd<GameExpedition>,
    /// What is on board.
    #[var(no_set)]
    inventory: Gd<GameInventory>,
    /// The Natives' goods and prices.
    #[var(no_set)]
    shop: Gd<GameShop>,
    game: Option<Game>,
    /// It is no part of the game, which must follow from its seed alone.
    campaign: CampaignId,
    bot: Option<Autopilot>,
    /// While a replay plays, nothing else may change the game.
    viewing: Option<Viewing>,
    fleet: Fleet,
    halted: bool,
    /// How much of the stories' log has gone out as `story_told`.
    story_lines_told: u32,
    shot_buffers: ShotBuffers,
    swarm_buffers: swarm::SwarmBuffers,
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
    /// A step or a command failed inside Rust. The game stays frozen, and must not be saved.
    #[signal]
    fn halted();
    /// A recording has been ended by a jump, a retreat, another game or its own length.
    #[signal]
    fn recorded(recording: Gd<Recording>);
    /// The replay that `watch` began has reached its end or a mismatch; see `get_playback`.
    #[signal]
    fn replay_ended();
    /// A command was not carried out. `reason` is translated.
    #[signal]
    fn refused(reason: GString);

    /// A system has begun: on a start, a load, a jump, a retry or a retreat. Its ships appear next.
    #[signal]
    fn system_entered(level: i64);
    /// Answer it with `attach`. `kind` is `player`, an enemy's id, or the look of a drone or a
    /// wingman. A wingman may have none.
    #[signal]
    pub(crate) fn ship_appeared(id: i64, kind: StringName);
    /// The planet's crystal board has been cleared, and has paid.
    #[signal]
    fn board_won();

    /// A story has said or done something. The lines of a loaded game's log are not told again.
    #[signal]
    fn story_told(line: Gd<StoryLine>);
    /// Whatever is read of the stories may have changed.
    #[signal]
    fn story_moved();

    /// The gun in this weapon slot has begun to reload.
    #[signal]
    fn reload_began(slot: i64);
    /// Its magazine is full again.
    #[signal]
    fn reloaded(slot: i64);
    /// A shot, a beam or lightning has hit a creature. Only a tick's first two are announced.
    #[signal]
    fn creature_hit(at: Vector2, direction: Vector2);
    /// So many creatures have died in this tick. `at` and `radius` are those of the largest.
    #[signal]
    fn creatures_killed(at: Vector2, radius: f32, count: i64);
    /// A creature has bitten the player's ship.
    #[signal]
    fn bitten(at: Vector2);
    /// One egg or more has hatched.
    #[signal]
    fn hatched(at: Vector2);
    /// The player has called this round of a Hive, and the lull before it has begun.
    #[signal]
    fn hive_stirred(round: i64);
    /// The lull is over.
    #[signal]
    fn hive_round_began(round: i64);
    /// A wave of eggs is being laid.
    #[signal]
    fn hive_wave_began();
    /// None of this round's creatures is alive or queued.
    #[signal]
    fn hive_round_cleared(round: i64);
    /// The player has taken the stake of so many rounds.
    #[signal]
    fn hive_banked(rounds: i64, shards: i64);
    /// The ship has been destroyed in a Hive.
    #[signal]
    fn hive_lost();
    /// A power-up has appeared in the arena.
    #[signal]
    fn power_up_appeared(at: Vector2);
    /// The ship has touched the power-up with this id.
    #[signal]
    fn power_up_taken(kind: StringName, at: Vector2);

    /// Whether it has a game that has not halted.
    #[func]
    fn is_playing(&self) -> bool {
        self.game().is_some()
    }
}

impl Simulation {
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref().filter(|_| !self.halted)
    }

    /// Null, empty or zero while there is no game.
    fn read<T: Default>(&self, query: impl FnOnce(&Game) -> T) -> T {
        self.game().map(query).unwrap_or_default()
    }
}
