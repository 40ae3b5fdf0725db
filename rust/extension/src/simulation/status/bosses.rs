//! Bosses, for their bars.

use godot::prelude::*;
use suns_combat::content::Rank;
use suns_combat::ship::Ship;
use suns_game::Game;

use crate::convert::{array, vector, view};
use crate::simulation::Simulation;
use crate::simulation::story::{given_name, words_if};
use crate::text;

view! {
    BossView {
        id: i64,
        kind: StringName,
        /// The name that a story has given it, translated, or "".
        story_name: GString,
        /// That name, or else its kind's.
        title: GString,
        /// What its entrance says beneath the name. It may be empty.
        epithet: GString,
        position: Vector2,
        hull: f32,
        max_hull: f32,
        shield: f32,
        max_shield: f32,
        /// Counted from 0.
        phase: i64,
        phases: i64,
        /// The shares of its hull at which the phases still to come begin.
        marks: PackedFloat32Array,
        /// It cannot be hurt, because it is `entering` or `changing` phase, or has `shielding_parts`.
        shielded: bool,
        entering: bool,
        changing: bool,
        /// The share of its health that each living part has. Those that shield it come first.
        parts: PackedFloat32Array,
        shielding_parts: i64,
        /// The name of the first of those.
        shielding_title: GString,
    }
}

impl BossView {
    fn of(game: &Game, boss: &Ship) -> Option<Self> {
        let role = boss.role()?;
        let (kind, phases) =
            (role.spawn.kind.id(), &game.content().enemies[role.spawn.kind].phases);
        let is_its_part = |ship: &&Ship| ship.mount().is_some_and(|mount| mount.host == boss.id);
        let (shielding, others): (Vec<_>, Vec<_>) = (game.state().system.enemies())
            .filter(is_its_part)
            .partition(|part| part.mount().is_some_and(|mount| mount.shields));
        let shielding_kind = shielding.first().and_then(|part| part.role());
        let story_name = words_if(given_name(boss));
        Some(Self {
            id: boss.id.0.into(),
            kind: kind.into(),
            title: if story_name.is_empty() {
                text::name("enemy", kind)
            } else {
                story_name.clone()
            },
            story_name,
            epithet: (&text::tr_or_nothing(&format!("enemy.{kind}.title"))).into(),
            position: vector(boss.body.position),
            hull: boss.vitals.hull.current,
            max_hull: boss.vitals.hull.capacity,
            shield: boss.vitals.shield.charge.current,
            max_shield: boss.vitals.shield.charge.capacity,
            phase: role.phase as i64,
            phases: phases.len() as i64,
            marks: phases.iter().skip(role.phase + 1).map(|phase| phase.from_hull).collect(),
            shielded: boss.is_shielded(),
            entering: role.entrance_due || (role.interlude > 0.0 && role.phase == 0),
            changing: role.interlude > 0.0 && role.phase > 0,
            parts: shielding.iter().chain(&others).map(|part| health(part)).collect(),
            shielding_parts: shielding.len() as i64,
            shielding_title: shielding_kind
                .map(|part| text::name("enemy", part.spawn.kind.id()))
                .unwrap_or_default(),
        })
    }
}

fn health(ship: &Ship) -> f32 {
    let (hull, shield) = (ship.vitals.hull, ship.vitals.shield.charge);
    (hull.current + shield.current) / (hull.capacity + shield.capacity)
}

#[godot_api(secondary)]
impl Simulation {
    /// The nearest to the player comes first.
    #[func]
    fn get_awake_bosses(&self) -> Array<Gd<BossView>> {
        let Some(game) = self.game() else {
            return Array::new();
        };
        let (enemies, player) = (game.state().system.enemies(), game.player().body);
        let mut bosses: Vec<_> =
            enemies.filter(|enemy| enemy.awake && enemy.rank() == Rank::Boss).collect();
        bosses.sort_by_key(|boss| boss.body.position.distance(player.position) as u32);
        array(bosses.into_iter().filter_map(|boss| BossView::of(game, boss)))
    }
}
