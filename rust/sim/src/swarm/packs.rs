//! Packs: a few creatures that stand in for Normals of one cluster, so that a system's counts and
//! its pay stay as the campaign plans them.

use super::{Nest, PackMember};
use crate::Content;
use crate::dice::{Dice, Stream};
use crate::enemies::{Might, Rank, Spawn};
use crate::system::{Layout, System};

/// A landmark has no pack: its fight is the same for every player.
pub(crate) fn join_clusters(content: &Content, seed: u64, layout: &mut Layout) {
    if content.campaign.landmark(layout.level).is_some() {
        return;
    }
    let rules = &content.swarm;
    let mut dice = Dice::new(seed, Stream::Swarm, layout.level);
    let clusters = layout.enemies.chunk_by(|one, next| one.cluster == next.cluster);
    let hosts = clusters
        .map(|ships| (ships[0].cluster, places_to_spare(ships)))
        .filter(|(_, places)| *places as f32 >= rules.pack_size.0);
    let count = dice.round(rules.packs.at(layout.level));
    let odds = content.creatures.iter().map(|(key, kind)| (key, kind.pack_weight));
    for (cluster, places) in dice.several(count, hosts) {
        for _ in 0..places.min(dice.within(rules.pack_size).round() as usize) {
            let gives_way = |ship: &Spawn| ship.cluster == cluster && ship.rank == Rank::Normal;
            if let Some(index) = layout.enemies.iter().rposition(gives_way)
                && let Some(kind) = dice.weighted(odds.clone())
            {
                let position = layout.enemies.remove(index).position;
                layout.creatures.push(PackMember { kind, cluster, position });
            }
        }
    }
}

/// A cluster keeps one ship at least, and a boss all of its own.
fn places_to_spare(ships: &[Spawn]) -> usize {
    let of_rank = |rank| ships.iter().filter(|ship| ship.rank == rank).count();
    if of_rank(Rank::Boss) > 0 { 0 } else { of_rank(Rank::Normal).min(ships.len() - 1) }
}

impl System {
    pub(crate) fn settle_packs(&mut self, content: &Content) {
        for place in 0..self.layout.creatures.len() {
            let PackMember { kind, cluster, position } = self.layout.creatures[place];
            let creature = self.add_creature(content, kind, position, Might::default());
            (creature.nest, creature.awake) = (Some(Nest { place, cluster, position }), false);
        }
    }
}
