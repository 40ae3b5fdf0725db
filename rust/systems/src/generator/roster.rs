//! Musters a system's enemies into clusters. Counts are fixed by the level; kinds, traits and the
//! sizes of clusters are rolled. A brood is a few creatures that stand in for Normals of one cluster,
//! so that a system's counts and its pay stay as the campaign plans them.

use glam::Vec2;
use suns_base::Level;
use suns_base::content::Key;
use suns_base::dice::{Dice, Stream};
use suns_combat::content::{EnemyDef, Faction, Line, Rank};
use suns_combat::ship::Spawn;

use super::Recipe;
use super::staging::{Casting, cast};
use crate::content::SystemContent;
use crate::layout::{BroodMember, Layout, Staging};

/// The clusters, each with its leader first and its back line last, and all still at the origin.
pub(super) fn muster(
    content: &SystemContent,
    dice: &mut Dice,
    recipe: &Recipe,
) -> (Vec<Vec<Spawn>>, Staging) {
    let (plan, level) = (recipe.plan, recipe.roles_of);
    let goal = plan.goal.map(|key| &content.goals[key]);
    let mut ranks = deal_ranks(content, dice, recipe);
    let Casting { quarry, staging } = cast(goal, &mut ranks);
    let (mut guardians, mut new_roles) =
        (recipe.guardians.iter().copied(), recipe.debuts.iter().copied());
    let mut bosses = Vec::new();
    let mut clusters = Vec::new();
    for (cluster, mut ranks) in ranks.into_iter().enumerate() {
        let is_rival = staging.rivals.contains(&cluster);
        let faction = plan.rival.filter(|_| is_rival).or(plan.faction);
        let quarry = goal.and_then(|goal| goal.quarry).filter(|_| quarry == Some(cluster));
        if quarry.is_some() {
            ranks.sort();
        }
        let mut members: Vec<Spawn> = Vec::new();
        for rank in ranks {
            let named = match quarry {
                _ if rank == Rank::Boss => guardians.next(),
                Some(quarry) if members.is_empty() => Some(quarry.enemy),
                Some(quarry) => quarry.guards,

                None if members.iter().all(|other| other.rank == Rank::Boss) && !is_rival => {
                    new_roles.next()
                }
                None => None,
            };
            let avoided =
                if rank == Rank::Boss { bosses.clone() } else { unwanted(content, &members) };
            let kind = named.unwrap_or_else(|| {
                pick_kind(content, dice, level, faction, rank == Rank::Boss, &avoided)
            });
            bosses.extend((rank == Rank::Boss).then_some(kind));
            let traits = if rank == Rank::Elite { recipe.traits } else { 0 };
            let traits = dice.several(traits, content.traits.keys());
            members.push(Spawn { kind, rank, cluster, position: Vec2::ZERO, traits });
        }
        members[1..].sort_by_key(|member| content.enemies[member.kind].line);
        clusters.push(members);
    }
    (clusters, staging)
}

/// What a squad has enough of: its solitary kinds, and a back line as long as its front.
fn unwanted(content: &SystemContent, members: &[Spawn]) -> Vec<Key<EnemyDef>> {
    let is_back = |key: Key<EnemyDef>| content.enemies[key].line == Line::Back;
    let is_covered =
        2 * members.iter().filter(|member| is_back(member.kind)).count() < members.len();
    let is_alone = |key: Key<EnemyDef>| {
        content.enemies[key].solitary && members.iter().any(|member| member.kind == key)
    };
    content.enemies.keys().filter(|key| is_alone(*key) || (is_back(*key) && !is_covered)).collect()
}

/// A kind that may appear at `level`. As far as there is a choice it is not among `avoided`, and is
/// of `faction` or of none.
pub fn pick_kind(
    content: &SystemContent,
    dice: &mut Dice,
    level: Level,
    faction: Option<Key<Faction>>,
    boss: bool,
    avoided: &[Key<EnemyDef>],
) -> Key<EnemyDef> {
    let favoured = &content.regions[content.region_at(level)].favours;
    let odds =
        content.enemies.iter().filter(|(_, kind)| kind.appears(level, boss)).map(|(key, kind)| {
            (key, kind.weight * if favoured.contains(&key) { content.campaign.favour } else { 1.0 })
        });
    let wanted = odds.clone().filter(|(key, _)| !avoided.contains(key));
    let belongs =
        |key| faction.zip(content.enemies[key].faction).is_none_or(|(asked, own)| asked == own);
    dice.weighted(wanted.clone().filter(|(key, _)| belongs(*key)))
        .or_else(|| dice.weighted(wanted))
        .or_else(|| dice.weighted(odds))
        .expect("checked content has an enemy for every level")
}

fn deal_ranks(content: &SystemContent, dice: &mut Dice, recipe: &Recipe) -> Vec<Vec<Rank>> {
    let rules = &content.layout;
    let mut left = recipe.enemies;
    let total = left.normal + left.elite + left.boss;
    let count = ((total as f32 / rules.mean_cluster).ceil() as usize).max(left.boss);
    let mut clusters = vec![Vec::new(); count];

    for cluster in &mut clusters[..left.boss] {
        let escorts = recipe.escorts.min(left.elite);
        left.elite -= escorts;
        cluster.push(Rank::Boss);
        cluster.extend(std::iter::repeat_n(Rank::Elite, escorts));
    }
    // Clusters below the least size fill first; the rest go anywhere that has room.
    while let Some(rank) = dice
        .weighted([Rank::Normal, Rank::Elite].map(|rank| (rank, *left.of(rank) as f32)).into_iter())
    {
        *left.of_mut(rank) -= 1;
        let below = |size: usize| {
            (0..count).filter(|index| clusters[*index].len() < size).collect::<Vec<_>>()
        };
        let open = [below(rules.least_cluster), below(rules.largest_cluster)]
            .into_iter()
            .find(|open| !open.is_empty());
        let index = open.and_then(|open| dice.pick(open.into_iter())).unwrap_or(0);
        clusters[index].push(rank);
    }
    clusters.retain(|cluster| !cluster.is_empty());
    clusters
}

/// A war has no brood, nor has a wave.
pub(crate) fn join_clusters(content: &SystemContent, recipe: &Recipe, layout: &mut Layout) {
    if layout.plan.rival.is_some() {
        return;
    }
    let rules = &content.swarm;
    let mut dice = Dice::new(recipe.seed, Stream::Swarm, layout.level);
    let clusters = layout.enemies.chunk_by(|one, next| one.cluster == next.cluster);
    // A quarry or a role that is new must not give way.
    let is_usual = |ship: &Spawn| {
        content.enemies[ship.kind].is_picked() && !recipe.debuts.contains(&ship.kind)
    };
    let clusters = clusters.filter(|ships| ships.iter().all(is_usual));
    let hosts = clusters.map(|ships| (ships[0].cluster, places_to_spare(ships))).filter(
        |(cluster, places)| {
            *places as f32 >= rules.pack_size.0 && !layout.staging.waves.contains(cluster)
        },
    );
    let count = dice.round(recipe.broods);
    let odds = content.creatures.iter().map(|(key, kind)| (key, kind.pack_weight));
    for (cluster, places) in dice.several(count, hosts) {
        for _ in 0..places.min(dice.within(rules.pack_size).round() as usize) {
            let gives_way = |ship: &Spawn| ship.cluster == cluster && ship.rank == Rank::Normal;
            if let Some(index) = layout.enemies.iter().rposition(gives_way)
                && let Some(kind) = dice.weighted(odds.clone())
            {
                let position = layout.enemies.remove(index).position;
                layout.creatures.push(BroodMember { kind, cluster, position });
            }
        }
    }
}

/// A cluster keeps one ship at least, and a boss all of its own.
fn places_to_spare(ships: &[Spawn]) -> usize {
    let of_rank = |rank| ships.iter().filter(|ship| ship.rank == rank).count();
    if of_rank(Rank::Boss) > 0 { 0 } else { of_rank(Rank::Normal).min(ships.len() - 1) }
}
