//! `Ship`: the root of every ship scene.

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use suns_design::{PLAYER_KIND, Subject};
use suns_sim::Command;
use suns_sim::enemies::Rank;
use suns_sim::ship::{ShipId, Wound};
use suns_sim::weapons::Pull;

use super::ShipReadout;
use super::damage_sum::DamageSum;
use super::solo::{Clock, Solo};
use super::weapon::Weapon;
use crate::command::SlotAddress;
use crate::content::{self, LazyContent};
use crate::convert;
use crate::editor::{EditorState, designed};
use crate::host::HostNode;
use crate::items::ItemView;
use crate::signal_queue::{SignalQueue, queue};

/// A ship with a hull, a shield and energy: the root of every ship scene.
///
/// Alone, it keeps its own state and recharges each physics tick. After `Simulation.attach`, it
/// mirrors one of that game's ships, and what is done to it becomes a command.
///
/// In the editor, the Inspector lists the numbers of its `kind`. They are not stored in the scene:
/// an edit is checked and written to the content files. F6 on a ship's scene starts a duel with it.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct Ship {
    /// `player`, or the id of an enemy. Setting this, `rank` or `level` makes a lone ship anew.
    #[export]
    #[var(set = set_kind)]
    #[init(val = PLAYER_KIND.into())]
    pub(super) kind: StringName,
    /// An enemy's rank: `NORMAL`, `ELITE` or `BOSS`. A game sets it for its own ships.
    #[export(enum = (Normal, Elite, Boss))]
    #[var(set = set_rank)]
    rank: i64,
    /// The level of the system that its strength is for. A game sets it for its own ships.
    #[export(range = (1.0, 1000.0, or_greater))]
    #[var(set = set_level)]
    #[init(val = 1)]
    level: i64,
    /// The folder of the content files that it reads, and that the Inspector edits.
    #[export(dir)]
    #[var(set = set_content_dir)]
    #[init(val = content::DEFAULT_DIR.into())]
    content_dir: GString,
    content: LazyContent,
    editor: EditorState,
    solo: Option<Solo>,
    clock: Clock,
    host: Option<(HostNode, ShipId)>,
    pub(super) readout: ShipReadout,
    damage_sum: DamageSum,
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

    /// Its numbers have moved on by a tick or a command.
    #[signal]
    pub fn updated();
    /// It has lost so much shield and so much hull. `at` is in world coordinates.
    #[signal]
    fn damaged(to_shield: f32, to_hull: f32, at: Vector2);
    /// The sum of `damaged` since this was last emitted, and where the last hit landed. It comes
    /// with the first hit, and in a game then at most every fourth tick, which is enough for a look.
    #[signal]
    fn battered(to_shield: f32, to_hull: f32, at: Vector2);
    /// A hit has emptied its shield.
    #[signal]
    pub fn shield_broken();
    /// Its energy has run dry, and its weapons wait until some has come back.
    #[signal]
    pub fn energy_locked();
    /// Its hull has run out.
    #[signal]
    pub fn destroyed();
    /// Its `Simulation` no longer has this ship, so the node can go.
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
        if let Some((host, id)) = self.live_host() {
            let from = host.dyn_bind().slot_of(item.serial).filter(|_| id == ShipId::PLAYER);
            return from.is_some_and(|from| self.command(Command::Move { from, to }));
        }
        let fitted = self.solo().and_then(Solo::rig).is_some_and(|rig| rig.equip(item, to).is_ok());
        self.publish(SignalQueue::default());
        fitted
    }

    /// Harms it; the shield takes the damage first. An amount that is negative or not finite does
    /// nothing.
    #[func]
    fn take_damage(&mut self, damage: f32) {
        if !damage.is_finite() || damage < 0.0 {
            return;
        }
        if let Some((_, ship)) = self.host {
            self.command(Command::Harm { ship, damage });
        } else if let Some(wound) = self.solo().map(|solo| solo.take_damage(damage)) {
            let (ship, mut signals) = (self.to_gd(), SignalQueue::default());
            let at = self.base().get_global_position();
            self.note_wound(wound, at, &mut signals);
            self.note_damage_sum(false, &mut signals);
            if wound.broke_shield {
                queue!(signals, ship.clone(), shield_broken());
            }
            if wound.to_hull > 0.0 && self.get_hull() <= 0.0 {
                queue!(signals, ship, destroyed());
            }
            self.publish(signals);
        }
    }

    /// Lets time pass for a lone ship: it recharges, and its held weapons fire.
    #[func]
    fn advance(&mut self, seconds: f32) {
        let ticks = self.clock.ticks_in(seconds);
        self.run_alone(ticks);
    }

    /// Fills a lone player ship's hull, shield and energy.
    #[func]
    fn refill(&mut self) {
        if let Some(rig) = self.solo().and_then(Solo::rig) {
            rig.refill();
            self.publish(SignalQueue::default());
        }
    }
}

impl Ship {
    fn subject(&self) -> Subject {
        let (rank, level) = (convert::rank(self.rank), convert::level(self.level));
        Subject::Ship { kind: self.kind.to_string(), rank, level }
    }

    fn forget_content(&mut self) {
        self.remake(|ship| ship.content = LazyContent::default());
    }

    pub fn join(&mut self, host: HostNode, id: ShipId, kind: Option<&str>, rank: Rank, level: i64) {
        (self.kind, self.rank, self.level) =
            (kind.unwrap_or(PLAYER_KIND).into(), rank as i64, level);
        (self.host, self.solo) = (Some((host, id)), None);
        self.base_mut().set_physics_process_internal(false);
    }

    pub fn show(&mut self, readout: ShipReadout) {
        // Finding the children is most of the cost, and an enemy's guns rarely have news.
        if readout.has_guns_to_show() || self.readout.has_guns_to_show() {
            for mut weapon in self.weapons() {
                weapon.bind_mut().show(&readout);
            }
        }
        self.readout = readout;
    }

    pub fn note_wound(&mut self, wound: Wound, at: Vector2, signals: &mut SignalQueue) {
        self.damage_sum.add(wound, at);
        queue!(signals, self.to_gd(), damaged(wound.to_shield, wound.to_hull, at));
    }

    pub fn note_damage_sum(&mut self, may_wait: bool, signals: &mut SignalQueue) {
        if let Some((to_shield, to_hull, at)) = self.damage_sum.report(may_wait) {
            queue!(signals, self.to_gd(), battered(to_shield, to_hull, at));
        }
    }

    pub fn note_shot(
        &self,
        slot: usize,
        muzzle: Vector2,
        course: Vector2,
        signals: &mut SignalQueue,
    ) {
        for weapon in self.weapons().filter(|weapon| weapon.bind().slot() == slot) {
            queue!(signals, weapon, fired(muzzle, course));
        }
    }

    fn notified(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::READY => {
                let runs = self.host.is_none() && !self.editor.in_editor;
                self.base_mut().set_physics_process_internal(runs);
            }
            CanvasItemNotification::INTERNAL_PHYSICS_PROCESS => self.run_alone(1),
            _ => {}
        }
    }

    pub(super) fn set_trigger(&mut self, slot: usize, held: bool) {
        if let Some((mut host, ShipId::PLAYER)) = self.live_host() {
            host.dyn_bind_mut().hold_trigger(slot, held);
        } else if let Some(trigger) =
            self.solo().and_then(Solo::rig).and_then(|rig| rig.triggers.get_mut(slot))
        {
            *trigger = held;
        }
    }

    /// Its `Simulation` and its id there, unless that is freed or the ship has departed.
    fn live_host(&self) -> Option<(HostNode, ShipId)> {
        let (host, id) = self.host.as_ref()?;
        let lives =
            host.is_instance_valid() && host.dyn_bind().is_shown_by(*id, self.base().instance_id());
        lives.then(|| (host.clone(), *id))
    }

    /// Changes what a lone ship is. In a `Simulation`, the game decides that.
    fn remake(&mut self, change: impl FnOnce(&mut Self)) {
        if self.host.is_none() {
            change(self);
            (self.solo, self.readout) = (None, ShipReadout::default());
        }
    }

    fn weapons(&self) -> impl Iterator<Item = Gd<Weapon>> + use<> {
        let children: Vec<Gd<Node>> = self.base().get_children().iter_shared().collect();
        children.into_iter().filter_map(|child| child.try_cast().ok())
    }

    /// The ship's own state, made on first use; `None` in a `Simulation`.
    fn solo(&mut self) -> Option<&mut Solo> {
        if self.host.is_none() && self.solo.is_none() {
            let content = self.content()?;
            self.solo = Solo::new(
                content,
                &self.kind.to_string(),
                convert::rank(self.rank),
                convert::level(self.level),
            );
        }
        self.solo.as_mut()
    }

    pub(super) fn read(&mut self) -> &ShipReadout {
        if let Some(readout) = self.solo().map(|solo| solo.readout()) {
            self.readout = readout;
        }
        &self.readout
    }

    fn command(&mut self, command: Command) -> bool {
        let Some((mut host, _)) = self.live_host() else {
            return false;
        };
        // The simulation updates this very node, so the borrow has to go first.
        let _released = self.base_mut();
        host.dyn_bind_mut().submit(command)
    }

    fn run_alone(&mut self, ticks: u32) {
        let (ship, mut signals) = (self.to_gd(), SignalQueue::default());
        let (muzzle, course) = (
            self.base().get_global_position(),
            Vector2::from_angle(self.base().get_global_rotation()),
        );
        for _ in 0..ticks {
            let Some(solo) = self.solo() else { return };
            for (slot, pull) in solo.tick().into_iter().enumerate() {
                match pull {
                    Pull::Fired => self.note_shot(slot, muzzle, course, &mut signals),
                    Pull::Starved => queue!(signals, ship.clone(), energy_locked()),
                    Pull::Idle | Pull::Waiting => {}
                }
            }
        }
        self.publish(signals);
    }

    /// Brings a lone ship's weapons up to date, and sends its signals.
    fn publish(&mut self, mut signals: SignalQueue) {
        let readout = self.read().clone();
        self.show(readout);
        queue!(signals, self.to_gd(), updated());
        let _released = self.base_mut();
        signals.send();
    }
}
