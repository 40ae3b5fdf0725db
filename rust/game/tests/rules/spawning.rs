//! The spawn rules, at every level of the campaign.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use glam::Vec2;
use suns_base::geometry::Circle;
use suns_combat::content::Rank;
use suns_combat::ship::Spawn;
use suns_systems::content::Task;
use suns_systems::generator::generate;
use suns_systems::layout::Layout;

use crate::scene::*;

const SEEDS: [u64; 3] = [1, 2, u64::MAX];

static CAMPAIGNS: LazyLock<[Vec<Layout>; 3]> = LazyLock::new(|| {
    SEEDS.map(|seed| (1..=1000).map(|level| generate(&CONTENT, seed, level)).collect())
});

/// Asserts that `rule` holds in every system, and names those where it does not.
#[track_caller]
fn assert_everywhere(rule: impl Fn(&Layout) -> bool) {
    let systems = SEEDS
        .iter()
        .zip(&*CAMPAIGNS)
        .flat_map(|(seed, layouts)| layouts.iter().map(move |layout| (seed, layout)));
    let broken: Vec<_> = systems
        .filter(|(_, layout)| !rule(layout))
        .map(|(seed, layout)| (seed, layout.level))
        .collect();
    let first = &broken[..broken.len().min(8)];
    assert!(
        broken.is_empty(),
        "broken in {} systems, first by seed and level: {first:?}",
        broken.len()
    );
}

fn clusters(layout: &Layout) -> impl Iterator<Item = &[Spawn]> {
    layout.enemies.chunk_by(|one, next| one.cluster == next.cluster)
}

fn pack_of(layout: &Layout, cluster: &[Spawn]) -> usize {
    layout.creatures.iter().filter(|creature| creature.cluster == cluster[0].cluster).count()
}

/// Of every ship and creature.
fn outlines(layout: &Layout) -> impl Iterator<Item = Circle> {
    let creatures = layout.creatures.iter();
    let creatures =
        creatures.map(|one| Circle::new(one.position, CONTENT.creatures[one.kind].radius));
    layout.enemies.iter().map(outline).chain(creatures)
}

fn count(ships: &[Spawn], rank: Rank) -> usize {
    ships.iter().filter(|ship| ship.rank == rank).count()
}

fn outline(ship: &Spawn) -> Circle {
    Circle::new(
        ship.position,
        CONTENT.enemies[ship.kind].radius * CONTENT.threat.ranks.of(ship.rank).size,
    )
}

#[test]
fn the_count_of_enemies_rises_from_five_to_forty_and_never_falls() {
    for layouts in &*CAMPAIGNS {
        let counts: Vec<usize> = layouts.iter().map(Layout::enemy_count).collect();
        assert!(counts.is_sorted());
        assert_eq!((counts[0], counts[999]), (5, 40));
    }
    assert_everywhere(|layout| {
        let planned = CONTENT.campaign.enemy_counts(layout.level);
        Rank::ALL.into_iter().all(|rank| {
            let creatures = if rank == Rank::Normal { layout.creatures.len() } else { 0 };
            count(&layout.enemies, rank) + creatures == *planned.of(rank)
        })
    });
}

#[test]
fn the_first_ten_systems_hold_only_normals() {
    assert_everywhere(|layout| {
        layout.level > 10 || count(&layout.enemies, Rank::Normal) == layout.enemies.len()
    });
}

#[test]
fn there_is_a_cluster_of_two_to_five_for_each_three_and_a_half_ships() {
    // The final boss has a cluster to itself.
    let is_last = |layout: &Layout| layout.level == 1000;
    assert_everywhere(|layout| {
        let mut squads = clusters(layout).skip(is_last(layout).into());
        squads.all(|ships| (2..=5).contains(&(ships.len() + pack_of(layout, ships))))
    });
    assert_everywhere(|layout| {
        clusters(layout).count()
            == (2 * layout.enemy_count()).div_ceil(7) + usize::from(is_last(layout))
    });
}

#[test]
fn no_enemy_starts_within_900_px_of_the_player() {
    assert_everywhere(|layout| outlines(layout).all(|enemy| enemy.gap_to(layout.start) >= 900.0));
}

#[test]
fn a_player_who_waits_at_the_start_is_left_in_peace() {
    for level in (1..=1000).step_by(23) {
        let mut scene = Scene::system(level.into(), level);
        let log = scene.watch(20.0, |scene| {
            for enemy in scene.space().enemies() {
                assert!(
                    !enemy.awake && enemy.body.position.distance(scene.position()) >= 900.0,
                    "level {level}: {:?} in {:?}",
                    enemy.kind(),
                    scene.space().layout.plan
                );
            }
        });
        assert_eq!(log.damage_to(PLAYER), 0.0, "level {level}");
        assert_eq!(scene.position(), scene.space().layout.start);
    }
}

#[test]
fn no_ward_has_the_star_between_it_and_the_station() {
    let lane = |layout: &Layout| {
        let travels =
            layout.plan.goal.is_some_and(|goal| CONTENT.goals[goal].task == Task::Arrival);
        layout.staging.site.filter(|_| travels).map(|site| (site, layout.station - site))
    };
    assert!(CAMPAIGNS.iter().flatten().filter_map(lane).count() > 100);
    assert_everywhere(|layout| {
        lane(layout).is_none_or(|(site, way)| layout.star.grown(100.0).entry(site, way).is_none())
    });
}

#[test]
fn no_minefield_reaches_the_start() {
    assert_everywhere(|layout| {
        layout.hazards.iter().all(|hazard| {
            let kind = &CONTENT.hazards[hazard.kind];
            kind.mines.is_none() || hazard.position.distance(layout.start) >= kind.radius + 450.0
        })
    });
}

#[test]
fn nothing_stands_inside_a_rock_or_out_of_bounds() {
    assert_everywhere(|layout| {
        let places =
            [layout.start, layout.station].map(|point| Circle::new(point, CONTENT.ship.radius));
        let finds = layout.finds.iter().map(|find| Circle::new(find.position, CONTENT.ship.radius));
        let mut things = outlines(layout).chain(places).chain(finds).chain([layout.wormhole]);
        things.all(|thing| {
            thing.centre.length() + thing.radius <= layout.radius
                && layout.rocks.all().iter().all(|rock| rock.gap_to(thing.centre) >= thing.radius)
        })
    });
}

#[test]
fn no_two_ships_start_on_top_of_each_other() {
    assert_everywhere(|layout| {
        let ships: Vec<Circle> = outlines(layout).collect();
        (0..ships.len()).all(|one| {
            ships[..one].iter().all(|other| other.gap_to(ships[one].centre) >= ships[one].radius)
        })
    });
}

#[test]
fn every_cluster_stands_within_half_a_screen_of_a_planet_a_belt_or_the_star() {
    assert_everywhere(|layout| {
        let planets = layout.planets.iter().chain([&layout.home]).map(|planet| planet.disc);
        let sights = planets.chain([layout.star]).chain(layout.rocks.all().iter().copied());
        let by_a_sight = |point: Vec2| sights.clone().any(|sight| sight.gap_to(point) <= 600.0);
        // A rival stands by the cluster that it is at war with.
        clusters(layout).filter(|ships| !layout.staging.rivals.contains(&ships[0].cluster)).all(
            |ships| {
                let pack = layout.creatures.iter().filter(|one| one.cluster == ships[0].cluster);
                ships
                    .iter()
                    .map(|ship| ship.position)
                    .chain(pack.map(|one| one.position))
                    .any(by_a_sight)
            },
        )
    });
}

#[test]
fn a_boss_has_one_elite_escort_from_100_and_two_from_250() {
    assert_everywhere(|layout| {
        let escorts = usize::from(layout.level >= 100) + usize::from(layout.level >= 250);
        clusters(layout).skip((layout.level == 1000).into()).all(|cluster| {
            count(cluster, Rank::Boss) == 0 || count(cluster, Rank::Elite) >= escorts
        })
    });
}

#[test]
fn six_different_guardians_come_before_level_100_and_the_final_boss_only_at_1000() {
    for layouts in &*CAMPAIGNS {
        let bosses = layouts.iter().flat_map(|layout| {
            let bosses = layout.enemies.iter().filter(|ship| ship.rank == Rank::Boss);
            bosses.map(|ship| (layout.level, ship.kind.id()))
        });
        let (levels, kinds): (Vec<_>, BTreeSet<_>) =
            bosses.clone().filter(|(level, _)| *level < 100).unzip();
        assert_eq!((levels, kinds.len()), (vec![15, 30, 45, 60, 75, 90], 6));
        assert_eq!(
            bosses.filter(|(_, kind)| *kind == "eclipse").collect::<Vec<_>>(),
            [(1000, "eclipse")]
        );
    }
}

#[test]
fn four_roles_appear_by_level_10_and_all_ten_by_150() {
    for layouts in &*CAMPAIGNS {
        let roles = |levels: usize| {
            let ships = layouts[..levels].iter().flat_map(|layout| &layout.enemies);
            ships
                .filter(|ship| ship.rank != Rank::Boss)
                .map(|ship| ship.kind.id())
                .collect::<BTreeSet<_>>()
                .len()
        };
        assert!(roles(10) >= 4 && roles(150) >= 10, "{} and {}", roles(10), roles(150));
    }
}

#[test]
fn elites_and_only_elites_have_traits() {
    assert_everywhere(|layout| {
        layout.enemies.iter().all(|ship| ship.traits.is_empty() != (ship.rank == Rank::Elite))
    });
}

#[test]
fn a_layout_depends_on_its_seed_and_level_alone() {
    assert!(generate(&CONTENT, 1, 77) == CAMPAIGNS[0][76]);
    assert_ne!(CAMPAIGNS[0][76].enemies, CAMPAIGNS[1][76].enemies);
    assert_ne!(CAMPAIGNS[0][76].enemies, CAMPAIGNS[0][77].enemies);
}

#[test]
fn packs_are_small_and_common_and_keep_away_from_bosses_and_landmarks() {
    assert_everywhere(|layout| {
        let allowed = layout.level >= 4 && CONTENT.campaign.landmark(layout.level).is_none();
        clusters(layout).all(|ships| match pack_of(layout, ships) {
            0 => true,
            size => allowed && (2..=4).contains(&size) && count(ships, Rank::Boss) == 0,
        })
    });
    let with_a_pack = CAMPAIGNS[0][..100].iter().filter(|layout| !layout.creatures.is_empty());
    assert!((40..95).contains(&with_a_pack.count()));
}

#[test]
fn some_systems_have_a_hive_whose_arena_is_in_bounds_and_off_the_safe_zone() {
    assert_everywhere(|layout| {
        layout.hive.is_none_or(|arena| {
            arena.centre.length() + arena.radius <= layout.radius
                && layout.haven.gap_to(arena.centre) > arena.radius
                && layout
                    .rocks
                    .all()
                    .iter()
                    .all(|rock| rock.gap_to(arena.centre) > CONTENT.hive.reach)
        })
    });
    for layouts in &*CAMPAIGNS {
        let hives = layouts.iter().filter(|layout| layout.hive.is_some()).count();
        assert!((300..450).contains(&hives), "{hives}");
    }
}
