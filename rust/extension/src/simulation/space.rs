//! What there is to draw in the current system, ships and shots aside.

use godot::prelude::*;
use suns_game::state::{Loot, Pickup};
use suns_systems::layout::FindState;

use super::Simulation;
use crate::convert::{self, array, vector, view};
use crate::host::Host;
use crate::layout::SystemLayout;

view! {
    /// Loot in space.
    PickupView {
        /// The same for as long as this loot exists.
        serial: i64,
        /// `credits`, `exp`, `repair` or `item`.
        kind: StringName,
        position: Vector2,
        /// For an item: its kind and rarity.
        item_kind: StringName,
        rarity: i64,
    }
}

view! {
    /// A disc, or a lane of `length` along `rotation` with `radius` as half its width.
    HazardView {
        kind: StringName,
        position: Vector2,
        rotation: f32,
        /// From its centre, so that it includes `core`.
        radius: f32,
        /// The radius of the star, for a hazard that lies round it; otherwise 0.
        core: f32,
        length: f32,
        /// From 0 to 1 before it strikes, and 0 otherwise.
        warning: f32,
        active: bool,
        /// It is active, and the player is in it.
        holds_player: bool,
    }
}

view! {
    /// An optional find; `tr("find." + kind)` names it, and `".text"` after that explains it.
    FindView {
        kind: StringName,
        position: Vector2,
        radius: f32,
        /// From 0 to 1 while the player stays by it.
        progress: f32,
        spent: bool,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// The current system, with its rocks as they are now.
    #[func]
    fn get_layout(&self) -> Option<Gd<SystemLayout>> {
        self.game().map(|game| {
            let stop = game.expedition().map(|run| run.kind(game.content()));
            SystemLayout::in_game(game, &game.state().system.layout, stop)
        })
    }

    /// The system that a jump would lead to; null until the wormhole is open, or with no such route.
    #[func]
    fn get_destination(
        &self,
        by_convoy: bool,
        #[opt(default = 0)] route: i64,
    ) -> Option<Gd<SystemLayout>> {
        self.destination(convert::route(by_convoy, route))
    }

    /// The loot that floats in space.
    #[func]
    fn get_pickups(&self) -> Array<Gd<PickupView>> {
        array(self.pickups().map(PickupView::of))
    }

    /// The loot that lies in `area`, in world coordinates.
    #[func]
    fn get_pickups_in(&self, area: Rect2) -> Array<Gd<PickupView>> {
        let inside = self.pickups().filter(|pickup| area.contains_point(vector(pickup.position)));
        array(inside.map(PickupView::of))
    }

    /// The system's hazards, in the same order for as long as it lasts.
    #[func]
    fn get_hazards(&self) -> Array<Gd<HazardView>> {
        let Some(game) = self.game() else {
            return Array::new();
        };
        let (content, system) = (game.content(), &game.state().system);
        let player = game.player().body.position;
        array(system.fight.hazards.iter().map(|hazard| {
            let reach = hazard.reach_near(content, player);
            let active = hazard.is_active(content) && system.is_live(content, hazard);
            HazardView {
                kind: hazard.kind.id().into(),
                position: vector(hazard.position),
                rotation: hazard.heading.to_angle(),
                radius: reach.radius,
                core: hazard.core,
                length: content.hazards[hazard.kind].length,
                warning: hazard.warning(content),
                active,
                holds_player: active && reach.contains(player),
            }
        }))
    }

    /// The system's finds, in the same order for as long as it lasts.
    #[func]
    fn get_finds(&self) -> Array<Gd<FindView>> {
        let Some(game) = self.game() else {
            return Array::new();
        };
        array(game.state().system.finds.iter().map(|find| FindView {
            kind: find.kind.id().into(),
            position: vector(find.position),
            radius: find.area(game.content()).radius,
            progress: if let FindState::Waiting { progress } = find.state { progress } else { 1.0 },
            spent: find.state == FindState::Spent,
        }))
    }
}

impl Simulation {
    pub(super) fn pickups(&self) -> impl Iterator<Item = &Pickup> {
        self.game().into_iter().flat_map(|game| &game.state().system.pickups)
    }
}

impl PickupView {
    fn of(pickup: &Pickup) -> Self {
        let item = pickup.loot.item();
        Self {
            serial: pickup.serial as i64,
            kind: StringName::from(match pickup.loot {
                Loot::Credits(_) => "credits",
                Loot::Exp(_) => "exp",
                Loot::Repair(_) => "repair",
                Loot::Item(_) => "item",
            }),
            position: vector(pickup.position),
            item_kind: item.map(|item| item.kind.id().into()).unwrap_or_default(),
            rarity: item.map_or(0, |item| item.rarity() as i64),
        }
    }
}
