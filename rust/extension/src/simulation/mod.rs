//! `Simulation`: a whole game, stepped once a physics tick. This file declares the class, with
//! its signals, which a secondary block cannot hold.

mod announce;
mod begin;
mod crystal;
mod drive;
mod fleet;
mod hive;
mod layer;
mod packs;
mod pilot;
mod refit;
mod replay;
mod shots;
mod space;
pub mod status;
mod story;
mod swarm;

use std::collections::BTreeMap;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use suns_autopilot::Autopilot;
use suns_sim::Game;
use suns_sim::ship::ShipId;
use suns_sim::storage::CampaignId;

use self::replay::{Recording, Viewing};
use self::story::StoryLine;
use crate::content;
use crate::generators::{LootGenerator, SystemGenerator};
use crate::packs::PackLibrary;
use crate::ship::Ship;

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
    game: Option<Game>,
    /// It is no part of the game, which must follow from its seed alone.
    campaign: CampaignId,
    bot: Option<Autopilot>,
    /// While a replay plays, nothing else may change the game.
    viewing: Option<Viewing>,
    /// Each ship that has been announced, with its node once one is attached.
    ships: BTreeMap<ShipId, Option<Gd<Ship>>>,
    halted: bool,
    /// How much of the stories' log has gone out as `story_told`.
    story_lines_told: u32,
    shot_buffers: shots::ShotBuffers,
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
    /// Answer it with `attach`. `kind` is `player` or an enemy's id.
    #[signal]
    pub(crate) fn ship_appeared(id: i64, kind: StringName);
    /// The last enemy of the system has fallen.
    #[signal]
    fn system_cleared();
    /// The campaign's last system has been cleared for the first time.
    #[signal]
    fn campaign_finished();
    /// The player's ship has docked with the Natives.
    #[signal]
    fn docked();
    /// The player's ship has left the Natives' station.
    #[signal]
    fn undocked();
    /// The system's wormhole has opened.
    #[signal]
    fn wormhole_opened();
    /// The player's ship is lost. `culprit` is a translated name and `advice` a hint against it;
    /// both may be empty.
    #[signal]
    fn player_died(culprit: GString, advice: GString);
    /// The pilot has reached a new level.
    #[signal]
    fn level_gained(pilot_level: i64);
    /// Items, talents or the shop's goods have changed.
    #[signal]
    fn refitted();
    /// A trade with the Natives has gone through.
    #[signal]
    fn traded();
    /// The planet's crystal board has been cleared, and has paid.
    #[signal]
    fn board_won();

    /// A story has said or done something. The lines of a loaded game's log are not told again.
    #[signal]
    fn story_told(line: Gd<StoryLine>);
    /// Whatever is read of the stories may have changed.
    #[signal]
    fn story_moved();
    /// A story has built an arena, and the system's rocks have changed.
    #[signal]
    fn arena_laid();

    /// A ship has fired. `look` is the id of the scene that shows the shot.
    #[signal]
    fn shot_fired(look: StringName, muzzle: Vector2, direction: Vector2, hostile: bool);
    /// A ship has been hit. `direction` is the way that the damage travelled.
    #[signal]
    fn ship_hit(at: Vector2, direction: Vector2, reached_hull: bool, on_player: bool);
    /// A shot has been stopped: by a guard arc if `guarded`, else by a rock.
    #[signal]
    fn shot_stopped(at: Vector2, direction: Vector2, guarded: bool);
    /// A shot or a power has exploded.
    #[signal]
    fn blasted(at: Vector2, radius: f32, hostile: bool);
    /// Lightning or a glancing beam has leapt from one ship to another.
    #[signal]
    fn arced(from: Vector2, to: Vector2);
    /// An EMP wave has gone out.
    #[signal]
    fn emp_released(at: Vector2, radius: f32);
    /// A ship's hull has been mended.
    #[signal]
    fn repaired(at: Vector2);
    /// A ship has been destroyed, be it an enemy or the player's.
    #[signal]
    fn ship_destroyed(at: Vector2, radius: f32, rank: i64);
    /// A boss has flown through a rock.
    #[signal]
    fn rock_shattered(at: Vector2, radius: f32);
    /// An enemy has begun a telegraphed attack.
    #[signal]
    fn wind_up_started(at: Vector2);
    /// An enemy has jumped aside.
    #[signal]
    fn blinked(from: Vector2, to: Vector2);
    /// A ship has been launched or called into the fight.
    #[signal]
    fn summoned(at: Vector2);
    /// A boss has passed into its next phase.
    #[signal]
    fn boss_phase_changed(at: Vector2);
    /// A find has sprung its ambush.
    #[signal]
    fn ambushed();
    /// A find has given up what it held.
    #[signal]
    fn find_opened(at: Vector2);
    /// The player has used the Extension with this id.
    #[signal]
    fn ability_used(kind: StringName);
    /// The ability in this slot has finished its cooldown.
    #[signal]
    fn ability_ready(module_slot: i64);
    /// An item has appeared in space.
    #[signal]
    fn item_dropped(at: Vector2, rarity: i64);
    /// The ship has taken an item aboard. `title` is translated.
    #[signal]
    fn item_collected(kind: StringName, title: GString, rarity: i64);
    /// The ship has picked up loot: credits, EXP, a repair or an item.
    #[signal]
    fn collected(at: Vector2);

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
}
