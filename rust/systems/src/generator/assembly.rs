//! Makes a whole layout of a recipe.

use glam::Vec2;
use suns_base::Level;
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::Circle;
use suns_combat::content::Rank;

use super::hive_site::find_site;
use super::home::Home;
use super::props::lay_props;
use super::roster::{join_clusters, muster};
use super::site::{SETTLED, Site};
use super::{Recipe, plans};
use crate::content::{SystemContent, Task};
use crate::layout::Layout;

/// The system that the first wormhole to `level` leads to.
pub fn generate(content: &SystemContent, seed: u64, level: Level) -> Layout {
    generate_route(content, seed, level, 0).expect("every level has a wormhole")
}

/// The system that this one of the wormholes to `level` leads to, if there are so many.
pub fn generate_route(
    content: &SystemContent,
    seed: u64,
    level: Level,
    wormhole: u8,
) -> Option<Layout> {
    let plan = *plans(content, seed, level).get(usize::from(wormhole))?;
    Some(assemble(content, &Recipe::new(content, seed, level, wormhole, plan)))
}

pub fn assemble(content: &SystemContent, recipe: &Recipe) -> Layout {
    let (rules, &Recipe { seed, level, plan, region, .. }) = (&content.layout, recipe);
    let goal = plan.goal.map(|key| &content.goals[key]);
    let mut dice = Dice::new(seed, Stream::Layout, level);
    let (clusters, mut staging) = muster(content, &mut dice, recipe);
    let camps = clusters.len() - staging.waves.len() - staging.rivals.len();
    let for_hive = if recipe.hive_chance < 1.0 { 0.0 } else { content.hive.rounds.radius };
    let radius = rules.base_radius + rules.radius_a_cluster * camps as f32 + for_hive;
    let start = dice.direction() * radius * SETTLED;
    let star = Circle::new(Vec2::ZERO, dice.within(rules.star_radius));
    let mut site = Site { content, dice, radius, start, star };

    let (Home { planet: home, haven, station, wormhole }, goal_site) = site.settle(goal);
    staging.site = goal_site;
    let mut taken = vec![
        star,
        haven,
        wormhole.grown(wormhole.radius),
        Circle::new(start, rules.safe_start / 2.0),
    ];
    taken.extend(staging.site.map(|place| Circle::new(place, content.encounters.reach)));
    let planets = site.planets(&mut taken);
    let (mut rocks, belt_spots) = site.belts(&taken);

    let mut stations: Vec<Circle> =
        [home.disc, star].into_iter().chain(planets.iter().map(|planet| planet.disc)).collect();
    stations.extend(belt_spots);
    let enemies = site.garrison(clusters, &stations, &staging);

    let mut hazards = site.hazards(recipe, &[haven, wormhole], &enemies);
    hazards.extend(site.star_surface());
    let finds = site.finds(recipe, &mut taken);

    // A boss's parts may sweep over rocks, or it would clear away the belt that it stands by.
    let berths = enemies.iter().map(|spawn| {
        if spawn.rank == Rank::Boss { site.hull_berth(spawn) } else { site.berth(spawn) }
    });
    let open: Vec<Circle> = berths.chain(finds.iter().map(|find| find.area(content))).collect();
    rocks.retain(|rock| open.iter().all(|space| !space.grown(rock.radius).contains(rock.centre)));

    let mut layout = Layout {
        level,
        region,
        modifiers: recipe.modifiers.clone(),
        plan,
        staging,
        props: Vec::new(),
        look_seed: site.dice.bits(),
        radius,
        start,
        star,
        home,
        planets,
        haven,
        station,
        wormhole,
        rocks: rocks.into(),
        prize_keeper: None,
        enemies,
        creatures: Vec::new(),
        hazards,
        finds,
        hive: None,
    };
    join_clusters(content, recipe, &mut layout);
    let first_boss = layout.enemies.iter().position(|spawn| spawn.rank == Rank::Boss);
    layout.prize_keeper = first_boss.filter(|_| recipe.has_prize);
    layout.staging.quarry = goal.and_then(|goal| match goal.quarry {
        Some(quarry) => layout
            .enemies
            .iter()
            .rposition(|spawn| spawn.kind == quarry.enemy && spawn.rank == Rank::Normal),
        None => first_boss.filter(|_| goal.task == Task::Quarry),
    });
    layout.hive = find_site(content, recipe, &layout);
    layout.props = lay_props(content, seed, &layout);
    layout
}
