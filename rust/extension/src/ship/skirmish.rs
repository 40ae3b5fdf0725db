//! `Skirmish`: the fight of the lone ships under one parent.

use std::sync::Arc;

use godot::classes::node::InternalMode;
use godot::classes::{Engine, MultiMesh};
use godot::prelude::*;
use suns_combat::ship::{Origin, ShipId};
use suns_game::{Content, skirmish};

use super::clock::Clock;
use super::{Fleet, GameFight, Link, Ship, kind_of};
use crate::batches::{ShotBuffers, bolt_looks};
use crate::convert::{vec2, vector};
use crate::signal_queue::SignalQueue;

const VIEW: &str = "res://scenes/space/skirmish_view.tscn";

/// The fight that the lone `Ship` nodes under one parent share; see `Ship.get_skirmish`. It runs
/// a game's rules in empty space, in world coordinates.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct Skirmish {
    /// The moments of the fight.
    #[var(no_set)]
    fight: Gd<GameFight>,
    /// Once there is a fight to see, it gives the ships' parent a hidden child that draws it. Turn
    /// this off before then to draw it yourself.
    #[var]
    adds_view: bool,
    /// `None` for a ship that is by itself.
    pub(super) parent: Option<InstanceId>,
    pub(super) state: skirmish::Skirmish,
    pub(super) fleet: Fleet,
    clock: Clock,
    last_frame: Option<u64>,
    shot_buffers: ShotBuffers,
    base: Base<RefCounted>,
}

#[godot_api]
impl Skirmish {
    /// One of its ships has launched another. Answer it with `attach`.
    #[signal]
    fn ship_appeared(id: i64, kind: StringName);

    /// Makes `ship` mirror the ship that `ship_appeared` announced.
    #[func]
    fn attach(&mut self, mut ship: Gd<Ship>, id: i64) {
        let id = ShipId(id as u32);
        if self.state.fight().ships.get(id).is_none_or(|state| state.origin == Origin::Placed) {
            return;
        }
        // It may be a lone ship of this very skirmish.
        let released = self.base_mut();
        ship.bind_mut().leave();
        drop(released);
        let (content, fight) = (self.state.content(), self.state.fight());
        if let Some(state) = fight.ships.get(id) {
            let link = Link::Launched(self.to_gd());
            ship.bind_mut().join(link, state, kind_of(content, state), fight.level);
            ship.bind_mut().mirror(content, state);
            self.fleet.add(state, Some(ship));
        }
    }

    /// The nodes of its ships, wrecks included.
    #[func]
    fn get_ships(&self) -> Array<Gd<Ship>> {
        self.fleet.nodes().map(|(_, ship)| ship).collect()
    }

    /// Where each shot in flight is.
    #[func]
    fn get_shots(&self) -> PackedVector2Array {
        self.state.fight().shots.iter().map(|shot| vector(shot.position)).collect()
    }

    /// The look of every weapon that fires bolts, each once.
    #[func]
    fn get_shot_looks(&self) -> PackedStringArray {
        bolt_looks(self.state.content()).collect()
    }

    /// As `Simulation.fill_all_shots`, with each shot where it was `lag` seconds ago.
    #[func]
    fn fill_all_shots(&mut self, multimeshes: Array<Gd<MultiMesh>>, lag: f32) {
        self.shot_buffers.write(self.state.content(), self.state.fight(), lag);
        self.shot_buffers.upload_all(&multimeshes, false);
    }
}

impl Skirmish {
    pub(super) fn new(content: Arc<Content>, parent: Option<InstanceId>) -> Gd<Self> {
        Gd::from_init_fn(|base| Self {
            fight: GameFight::new_gd(),
            adds_view: true,
            parent,
            state: skirmish::Skirmish::new(content),
            fleet: Fleet::default(),
            clock: Clock::default(),
            last_frame: None,
            shot_buffers: ShotBuffers::default(),
            base,
        })
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        for _ in 0..self.clock.ticks_in(seconds) {
            self.change(skirmish::Skirmish::step);
        }
    }

    /// Each of its ships calls this, and it steps for the first.
    pub(super) fn physics_tick(&mut self) {
        let frame = Some(Engine::singleton().get_physics_frames());
        if std::mem::replace(&mut self.last_frame, frame) != frame {
            self.add_view();
            self.change(skirmish::Skirmish::step);
        }
    }

    /// Changes the fight, and tells the nodes. No ship may be borrowed.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut skirmish::Skirmish) -> T) -> T {
        self.follow_nodes();
        let (outcome, mut signals) = (change(&mut self.state), SignalQueue::default());
        self.shot_buffers.outdate();
        for event in self.state.take_events().collect::<Vec<_>>() {
            self.fleet.announce(self.state.content(), event, &self.fight, &mut signals);
        }
        self.fleet.update(self.state.content(), self.state.fight(), false, &mut signals);
        let released = self.base_mut();
        signals.send();
        drop(released);
        self.announce_new_ships();
        outcome
    }

    /// Takes up where scripts have put the nodes.
    fn follow_nodes(&mut self) {
        for (_, mut node) in self.fleet.nodes().collect::<Vec<_>>() {
            // A node with another parent moves to that parent's fight.
            let _released = self.base_mut();
            node.bind_mut().lone();
        }
        for (id, node) in self.fleet.nodes() {
            if let Some(ship) = self.state.ship_mut(id).filter(|it| it.origin == Origin::Placed) {
                ship.body.position = vec2(node.get_global_position());
                ship.body.heading = vec2(Vector2::from_angle(node.get_global_rotation()));
            }
        }
    }

    /// They wait for a listener, as the view may come later than they do.
    fn announce_new_ships(&mut self) {
        let signal = self.signals().ship_appeared().to_untyped().name();
        while self.base().has_connections(&signal)
            && let Some(ship) = self.fleet.add_next(self.state.fight())
        {
            let (id, kind) = (ship.id.0, StringName::from(kind_of(self.state.content(), ship)));
            self.signals().ship_appeared().emit(i64::from(id), &kind);
        }
    }

    fn add_view(&mut self) {
        let ships = &self.state.fight().ships;
        let has_both_teams = !ships.friendly.is_empty() && !ships.hostile.is_empty();
        let is_firing = ships.iter().any(|ship| ship.controls.fire.contains(&true));
        let parent = self.parent.filter(|_| self.adds_view && (has_both_teams || is_firing));
        if let Some(mut parent) = parent.and_then(|id| Gd::<Node>::try_from_instance_id(id).ok()) {
            self.adds_view = false;
            let mut view = load::<PackedScene>(VIEW).instantiate_as::<Node>();
            view.set("skirmish", &self.to_gd().to_variant());
            let _released = self.base_mut();
            parent.add_child_ex(&view).internal(InternalMode::BACK).done();
        }
    }
}
