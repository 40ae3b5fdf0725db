//! Lays props by the clusters, where they can be used on them. They take what room the finished
//! layout has left, and move nothing.

use glam::Vec2;
use suns_base::content::Span;
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::Circle;
use suns_combat::content::Purpose;
use suns_combat::ship::Spawn;

use crate::content::SystemContent;
use crate::layout::Layout;

const TRIES: usize = 12;
/// From the ship that a prop is laid by.
const DISTANCE: Span = Span(110.0, 230.0);
/// Of one kind by one cluster.
const MOST: f32 = 8.0;

pub(super) fn lay_props(content: &SystemContent, seed: u64, layout: &Layout) -> Vec<Spawn> {
    let (mut dice, rules) = (Dice::new(seed, Stream::Props, layout.level), &content.layout);
    let plenty = layout.plan.goal.map_or(1.0, |goal| content.goals[goal].props);
    let outline = |spawn: &Spawn| Circle::new(spawn.position, content.enemies[spawn.kind].radius);
    let mut taken =
        vec![layout.star, layout.wormhole, Circle::new(layout.start, rules.safe_start / 2.0)];
    taken.extend(layout.enemies.iter().map(outline).chain(layout.hive));
    taken.extend(layout.staging.site.map(|site| Circle::new(site, content.encounters.reach)));
    let (mut props, clusters) =
        (Vec::new(), layout.enemies.chunk_by(|a, b| a.cluster == b.cluster));
    for ships in clusters.filter(|ships| !layout.staging.waves.contains(&ships[0].cluster)) {
        let kinds = content.enemies.iter().filter(|(_, kind)| kind.purpose == Purpose::Prop);
        for (key, kind) in kinds.filter(|(_, kind)| kind.from_level <= layout.level) {
            for _ in 0..dice.round((kind.weight * plenty).min(MOST)) {
                let is_open = |point: &Vec2| {
                    let mut all = taken.iter().chain(layout.rocks.all());
                    all.all(|other| other.gap_to(*point) >= kind.radius + rules.rock_gap)
                };
                let beside = |_| {
                    Some(
                        dice.pick(ships.iter())?.position
                            + dice.direction() * dice.within(DISTANCE),
                    )
                };
                let Some(position) = (0..TRIES).filter_map(beside).find(is_open) else { continue };
                taken.push(Circle::new(position, kind.radius));
                props.push(Spawn::normal(key, ships[0].cluster, position));
            }
        }
    }
    props
}
