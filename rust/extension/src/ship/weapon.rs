//! `Weapon`: one gun of a ship.

use std::sync::Arc;

use glam::Vec2;
use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use suns_combat::event::FightEvent;
use suns_combat::ship::{Controls, GunSpec, ShipId, Team};
use suns_design::Subject;
use suns_game::Content;
use suns_game::skirmish::Skirmish;
use suns_loot::content::ItemKind;
use suns_loot::items::{Item, Slot};

use super::Ship;
use super::clock::Clock;
use super::readout::{GunReadout, ShipReadout};
use crate::content::{self, LazyContent};
use crate::convert::{self, vec2, vector};
use crate::editor::{EditorState, designed};

/// A gun, with its cooldown, spin-up and beam.
///
/// As a child of a `Ship` it is whatever that ship has in `slot`. Alone, it is an average weapon of
/// `kind` and `level`, fed by a bare ship's energy.
///
/// In the editor, the Inspector lists the numbers of its `kind`. They are not stored in the scene:
/// an edit is checked and written to the content files. F6 on a scene with a `Weapon` as its root
/// takes it to the weapon range.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct Weapon {
    /// Which of its `Ship`'s two weapon slots it shows.
    #[export(range = (0.0, 1.0))]
    slot: i64,
    /// The id of a weapon; empty for an empty slot. On a `Ship`, a game replaces it with what is
    /// fitted.
    #[export]
    #[var(set = set_kind)]
    kind: StringName,
    /// The item level of a lone weapon, and of the preview.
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
    /// The bare ship that a lone weapon is fitted on. It is made on first use, which may fail.
    stand: Option<Option<(Skirmish, ShipId)>>,
    clock: Clock,
    pub(super) readout: GunReadout,
    base: Base<Node2D>,
}

designed!(Weapon: INode2D, CanvasItemNotification, notified);

#[godot_api]
impl Weapon {
    /// It has fired a shot, or its beam has dealt one hit. Both vectors are in world coordinates.
    #[signal]
    pub(super) fn fired(muzzle: Vector2, direction: Vector2);
    /// In the editor, a property or a content file has changed, so `preview` has too.
    #[signal]
    fn preview_changed();

    /// Sets `kind`, and makes a lone weapon anew.
    #[func]
    fn set_kind(&mut self, kind: StringName) {
        (self.kind, self.stand) = (kind, None);
    }

    /// Sets `level`, and makes a lone weapon anew.
    #[func]
    fn set_level(&mut self, level: i64) {
        (self.level, self.stand) = (level, None);
    }

    /// Sets `content_dir`, and makes a lone weapon anew.
    #[func]
    fn set_content_dir(&mut self, dir: GString) {
        (self.content_dir, self.stand) = (dir, None);
    }

    /// Holds or releases the trigger, until the next call.
    #[func]
    fn set_trigger(&mut self, held: bool) {
        let slot = self.slot();
        if let Some(mut ship) = self.ship() {
            ship.bind_mut().adjust_controls(&|controls: &mut Controls| {
                if let Some(trigger) = controls.fire.get_mut(slot) {
                    *trigger = held;
                }
            });
        } else if let Some(ship) = self.stand().and_then(|(stand, id)| stand.ship_mut(*id)) {
            ship.controls.fire[0] = held;
        }
    }

    /// Lets time pass for a weapon that is on no ship.
    #[func]
    fn advance(&mut self, seconds: f32) {
        let ticks = self.clock.ticks_in(seconds);
        self.run_alone(ticks);
    }
}

impl Weapon {
    fn content(&mut self) -> Option<Arc<Content>> {
        self.content.get(&self.content_dir)
    }

    fn subject(&self) -> Subject {
        Subject::Weapon { kind: self.kind.to_string(), level: convert::level(self.level) }
    }

    fn forget_content(&mut self) {
        (self.content, self.stand) = (LazyContent::default(), None);
    }

    pub(super) fn slot(&self) -> usize {
        convert::index(self.slot)
    }

    pub(super) fn show(&mut self, ship: &ShipReadout) {
        let readout = ship.guns.get(self.slot()).copied().unwrap_or_default();
        let weapon = |readout: &GunReadout| readout.spec.map(|spec| spec.weapon);
        if weapon(&readout) != weapon(&self.readout) {
            self.kind = weapon(&readout).map_or_else(StringName::default, |key| key.id().into());
        }
        self.readout = readout;
    }

    fn notified(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::ENTER_TREE if !self.editor.in_editor => {
                let alone = self.ship().is_none();
                // A kind that was picked for a preview must not put a gun in an empty slot.
                if !alone && self.readout.spec.is_none() {
                    self.kind = StringName::default();
                }
                self.base_mut().set_physics_process_internal(alone);
            }
            CanvasItemNotification::INTERNAL_PHYSICS_PROCESS => self.run_alone(1),
            _ => {}
        }
    }

    pub(super) fn ship(&self) -> Option<Gd<Ship>> {
        self.base().get_parent()?.try_cast().ok()
    }

    fn stand(&mut self) -> Option<&mut (Skirmish, ShipId)> {
        if self.ship().is_some() {
            return None;
        }
        if self.stand.is_none() {
            self.stand = Some(self.make_stand());
        }
        self.stand.as_mut()?.as_mut()
    }

    fn make_stand(&mut self) -> Option<(Skirmish, ShipId)> {
        let (content, level) = (self.content()?, convert::level(self.level));
        let Some(key) = content.weapons.find(&self.kind.to_string()) else {
            content::report_unknown(&self.subject(), &self.kind.to_string(), &content);
            return None;
        };
        let mut stand = Skirmish::new(content);
        let id = stand.add_manual(Team::Friendly, level);
        stand.equip(id, Item::plain(ItemKind::Weapon(key), level), Slot::Weapon(0)).ok()?;
        stand.ship_mut(id)?.loadout.handling.muzzles[0] = Vec2::ZERO;
        Some((stand, id))
    }

    pub(super) fn read(&mut self) -> &GunReadout {
        if let Some(mut ship) = self.ship() {
            self.show(ship.bind_mut().read());
        } else {
            let stand = self.stand().and_then(|(stand, id)| {
                Some(GunReadout::of(stand.content(), stand.fight().ships.get(*id)?, 0))
            });
            self.readout = stand.unwrap_or_default();
        }
        &self.readout
    }

    pub(super) fn spec(&mut self, number: impl FnOnce(GunSpec) -> f32) -> f32 {
        self.read().spec.map_or(0.0, number)
    }

    fn run_alone(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let position = vec2(self.base().get_global_position());
            let heading = Vec2::from_angle(self.base().get_global_rotation());
            let Some((stand, id)) = self.stand() else { return };
            let id = *id;
            if let Some(ship) = stand.ship_mut(id) {
                (ship.body.position, ship.body.heading) = (position, heading);
            }
            stand.step();
            let events: Vec<_> = stand.take_events().collect();
            self.read();
            for event in events {
                if let FightEvent::Fired { ship, muzzle, course, .. } = event
                    && ship == id
                {
                    self.signals().fired().emit(vector(muzzle), vector(course));
                }
            }
        }
    }
}
