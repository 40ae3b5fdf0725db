//! `Ship`: the root of every ship scene.

use std::sync::Arc;

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use suns_base::Level;
use suns_combat::content::Rank;
use suns_combat::ship::{Controls, Ship as ShipState, ShipId};
use suns_design::{PLAYER_KIND, Subject};
use suns_game::{Command, Content, PLAYER_SHIP};

use super::damage_sum::DamageSum;
use super::readout::ShipReadout;
use super::skirmish::Skirmish;
use super::weapon::Weapon;
use crate::command::SlotAddress;
use crate::content::{self, LazyContent};
use crate::convert::{self, vec2, vector};
use crate::editor::{EditorState, designed};
use crate::host::HostNode;
use crate::items::ItemView;

/// Whose ship a node mirrors.
#[derive(Default)]
pub enum Link {
    /// A lone ship is made on first use.
    #[default]
    Unmade,
    /// Its kind or its content is at fault, which has been logged.
    Unusable,
    Lone(Gd<Skirmish>),
    /// A lone ship has launched it.
    Launched(Gd<Skirmish>),
    Game(HostNode),
}

/// A ship with a hull, a shield and energy: the root of every ship scene.
///
/// The lone ships under one parent share a `Skirmish`, and fight. After `Simulation.attach`, it
/// mirrors one of that game's ships, and what is done to it becomes a command.
///
/// In the editor, the Inspector lists the numbers of its `kind`. They are not stored in the scene:
/// an edit is checked and written to the content files. F6 on a ship's scene starts a duel with it.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct Ship {
    /// `player`, or the id of an enemy. Setting this, `rank`, `level` or `team` makes a lone ship anew.
    #[export]
    #[var(set = set_kind)]
    #[init(val = PLAYER_KIND.into())]
    pub(super) kind: StringName,
    /// An enemy's rank: `NORMAL`, `ELITE` or `BOSS`. A game sets it for its own ships.
    #[export(enum = (Normal, Elite, Boss))]
    #[var(set = set_rank)]
    pub(super) rank: i64,
    /// The level of the system that its strength is for. A game sets it for its own ships.
    #[export(range = (1.0, 1000.0, or_greater))]
    #[var(set = set_level)]
    #[init(val = 1)]
    pub(super) level: i64,
    /// Whom it fights for. With `BY_KIND`, the player's ship is friendly and any other is hostile.
    #[export(enum = (ByKind, Friendly, Hostile))]
    #[var(set = set_team)]
    pub(super) team: i64,
    /// Turn it off to keep a lone ship out of its siblings' fight.
    #[export]
    #[init(val = true)]
    pub(super) fights: bool,
    /// The folder of the content files that it reads, and that the Inspector edits.
    #[export(dir)]
    #[var(set = set_content_dir)]
    #[init(val = content::DEFAULT_DIR.into())]
    content_dir: GString,
    /// The phase that its preview shows, and that a duel with it begins in.
    #[export(range = (1.0, 8.0, or_greater))]
    #[init(val = 1)]
    duel_phase: i64,
    /// The id of the ship that the player flies in a duel with it. Empty for the usual one.
    #[export]
    duel_ship: GString,
    /// The ids of the player's families, talents and perks in a duel with it, between commas or
    /// spaces. Empty for a typical build.
    #[export]
    duel_build: GString,
    content: LazyContent,
    editor: EditorState,
    pub(super) link: Link,
    #[init(val = PLAYER_SHIP)]
    pub(super) id: ShipId,
    /// A wingman's, before translation.
    pub story_name: Option<String>,
    /// The ship that it is a part of.
    pub(super) host: Option<Gd<Ship>>,
    pub(super) readout: ShipReadout,
    pub(super) damage_sum: DamageSum,
    base: Base<Node2D>,
}

designed!(Ship: INode2D, CanvasItemNotification, notified);

#[godot_api]
impl Ship {
    /// The rank of an ordinary enemy.
    #[constant]
    const NORMAL: i64 = Rank::Normal as i64;
    /// The rank of a larger, stronger enemy, which in a game has traits.
    #[constant]
    const ELITE: i64 = Rank::Elite as i64;
    /// The rank of a boss.
    #[constant]
    const BOSS: i64 = Rank::Boss as i64;
    /// The team that its `kind` is usually on.
    #[constant]
    pub(super) const BY_KIND: i64 = 0;
    /// The player's team.
    #[constant]
    const FRIENDLY: i64 = 1;
    /// The enemies' team.
    #[constant]
    pub(super) const HOSTILE: i64 = 2;

    /// Its numbers have moved on by a tick or a command.
    #[signal]
    pub fn updated();
    /// It has lost so much shield and so much hull. `at` is in world coordinates.
    #[signal]
    pub fn damaged(to_shield: f32, to_hull: f32, at: Vector2);
    /// The sum of `damaged` since this was last emitted, and where the last hit landed. It comes
    /// with the first hit, and in a game then at most every fourth tick, which is enough for a look.
    #[signal]
    pub fn battered(to_shield: f32, to_hull: f32, at: Vector2);
    /// A hit has emptied its shield.
    #[signal]
    pub fn shield_broken();
    /// The last part that shielded it is gone.
    #[signal]
    pub fn exposed();
    /// Its energy has run dry, and its weapons wait until some has come back.
    #[signal]
    pub fn energy_locked();
    /// Its hull has run out.
    #[signal]
    pub fn destroyed();
    /// Its fight no longer has this ship, so the node can go.
    #[signal]
    pub fn departed();
    /// In the editor, a property or a content file has changed, so `preview` has too.
    #[signal]
    fn preview_changed();

    /// Sets `kind`, and makes a lone ship anew.
    #[func]
    fn set_kind(&mut self, kind: StringName) {
        self.remake(|ship| ship.kind = kind);
    }

    /// Sets `rank`, and makes a lone ship anew.
    #[func]
    fn set_rank(&mut self, rank: i64) {
        self.remake(|ship| ship.rank = rank);
    }

    /// Sets `level`, and makes a lone ship anew.
    #[func]
    fn set_level(&mut self, level: i64) {
        self.remake(|ship| ship.level = level);
    }

    /// Sets `team`, and makes a lone ship anew.
    #[func]
    fn set_team(&mut self, team: i64) {
        self.remake(|ship| ship.team = team);
    }

    /// Sets `content_dir`, and makes a lone ship anew.
    #[func]
    fn set_content_dir(&mut self, dir: GString) {
        self.remake(|ship| ship.content_dir = dir);
    }

    /// Fits `item` on the player's ship, and says whether it could. It raises capacities, but not
    /// the charge. In a `Simulation` the item must already be on board.
    #[func]
    fn equip(&mut self, item: Option<Gd<ItemView>>, address: Option<Gd<SlotAddress>>) -> bool {
        let (Some(item), Some(address)) = (item, address) else {
            return false;
        };
        let (item, to) = (item.bind().item.clone(), address.bind().slot());
        if let Some(host) = self.live_host() {
            let from = host.dyn_bind().slot_of(item.serial).filter(|_| self.id == PLAYER_SHIP);
            return from.is_some_and(|from| self.command(Command::Move { from, to }));
        }
        self.in_skirmish(|fight, id| fight.change(|state| state.equip(id, item, to).is_ok()))
            .unwrap_or(false)
    }

    /// Harms it; the shield takes the damage first. An amount that is negative or not finite does
    /// nothing.
    #[func]
    fn take_damage(&mut self, damage: f32) {
        if !damage.is_finite() || damage < 0.0 {
            return;
        }
        self.command(Command::Harm { ship: self.id, damage });
        self.in_skirmish(|fight, id| fight.change(|state| state.harm(id, damage)));
    }

    /// Lets time pass for a lone ship, and for all that is in its `Skirmish`.
    #[func]
    fn advance(&mut self, seconds: f32) {
        self.call_siblings();
        self.in_skirmish(|fight, _| fight.advance(seconds));
    }

    /// Fills a lone ship's hull, shield and energy, even a wreck's.
    #[func]
    fn refill(&mut self) {
        if !matches!(self.link, Link::Launched(_)) {
            self.in_skirmish(|fight, id| fight.change(|state| state.refill(id)));
        }
    }

    /// Sets the player's thrust and aim, both in world directions, until the next call. With no
    /// aim, it keeps its rotation.
    #[func]
    fn steer(&mut self, thrust: Vector2, aim: Vector2) {
        if thrust.is_finite() && aim.is_finite() {
            let steered = (vec2(thrust).clamp_length_max(1.0), vec2(aim));
            self.adjust_controls(&|controls| (controls.thrust, controls.aim) = steered);
        }
    }

    /// The fight that it shares with its siblings; null in a `Simulation`.
    #[func]
    fn get_skirmish(&mut self) -> Option<Gd<Skirmish>> {
        self.call_siblings();
        self.lone()
    }

    /// Its `Weapon` children.
    #[func]
    fn get_weapons(&self) -> Array<Gd<Weapon>> {
        self.weapons().collect()
    }
}

impl Ship {
    pub(super) fn content(&mut self) -> Option<Arc<Content>> {
        self.content.get(&self.content_dir)
    }

    pub(super) fn subject(&self) -> Subject {
        let (rank, level) = (convert::rank(self.rank), convert::level(self.level));
        Subject::Ship {
            kind: self.kind.to_string(),
            rank,
            level,
            phase: convert::index(self.duel_phase),
        }
    }

    fn forget_content(&mut self) {
        self.remake(|ship| ship.content = LazyContent::default());
    }

    pub fn join(&mut self, link: Link, ship: &ShipState, kind: &str, level: Level) {
        self.leave();
        (self.link, self.id) = (link, ship.id);
        (self.kind, self.rank, self.level) = (kind.into(), ship.rank() as i64, level.into());
        self.team = if ship.team.is_enemy() { Self::HOSTILE } else { Self::FRIENDLY };
        self.base_mut().set_physics_process_internal(false);
    }

    pub fn mirror(&mut self, content: &Content, ship: &ShipState) {
        let (readout, in_game) =
            (ShipReadout::of(content, ship), matches!(self.link, Link::Game(_)));
        // Finding the children is most of the cost, and an enemy's guns rarely have news.
        if readout.guns != self.readout.guns || ship.is_manual() || !in_game {
            for mut weapon in self.weapons() {
                weapon.bind_mut().show(&readout);
            }
        }
        self.readout = readout;
        let (mut node, body) = (self.base_mut(), &ship.body);
        if in_game {
            let [x, y, origin] = [body.heading, body.heading.perp(), body.position].map(vector);
            return node.set_transform(Transform2D::from_cols(x, y, origin));
        }
        // Rounding would make a node creep if it were given its own place again and again.
        if node.get_global_position() != vector(body.position) {
            node.set_global_position(vector(body.position));
        }
        if Vector2::from_angle(node.get_global_rotation()) != vector(body.heading) {
            node.set_global_rotation(body.heading.to_angle());
        }
    }

    fn notified(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::READY => {
                let runs = !self.is_attached() && !self.editor.in_editor;
                self.base_mut().set_physics_process_internal(runs);
            }
            CanvasItemNotification::INTERNAL_PHYSICS_PROCESS => {
                self.in_skirmish(|fight, _| fight.physics_tick());
            }
            CanvasItemNotification::PREDELETE => self.leave(),
            _ => {}
        }
    }

    /// Only a ship that is flown by hand takes controls.
    pub(super) fn adjust_controls(&mut self, adjust: &dyn Fn(&mut Controls)) {
        if let Some(mut host) = self.live_host().filter(|_| self.id == PLAYER_SHIP) {
            host.dyn_bind_mut().adjust_controls(adjust);
        } else if let Some(mut skirmish) = self.lone()
            && let Some(ship) = skirmish.bind_mut().state.ship_mut(self.id)
            && ship.is_manual()
        {
            adjust(&mut ship.controls);
        }
    }

    /// Its `Simulation`, unless that is freed or the ship has departed.
    fn live_host(&self) -> Option<HostNode> {
        let Link::Game(host) = &self.link else { return None };
        let lives = host.is_instance_valid()
            && host.dyn_bind().is_shown_by(self.id, self.base().instance_id());
        lives.then(|| host.clone())
    }

    fn is_attached(&self) -> bool {
        matches!(self.link, Link::Game(_) | Link::Launched(_))
    }

    /// Changes what a lone ship is. For one that is attached, its fight decides that.
    fn remake(&mut self, change: impl FnOnce(&mut Self)) {
        if !self.is_attached() {
            change(self);
            self.leave();
        }
    }

    pub(super) fn weapons(&self) -> impl Iterator<Item = Gd<Weapon>> + use<> {
        let children: Vec<Gd<Node>> = self.base().get_children().iter_shared().collect();
        children.into_iter().filter_map(|child| child.try_cast().ok())
    }

    pub(super) fn read(&mut self) -> &ShipReadout {
        self.lone();
        &self.readout
    }

    fn command(&mut self, command: Command) -> bool {
        let Some(mut host) = self.live_host() else { return false };
        // The simulation updates this very node, so the borrow has to go first.
        let _released = self.base_mut();
        host.dyn_bind_mut().submit(command)
    }
}
