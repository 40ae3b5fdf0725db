//! Where a system's Hive lies. It takes what room the finished layout has left, and moves nothing.

use suns_base::dice::{Dice, Stream};
use suns_base::geometry::Circle;

use super::Recipe;
use crate::content::SystemContent;
use crate::layout::Layout;

const TRIES: usize = 48;
/// For a system that is sure to have one.
const DOGGED_TRIES: usize = 1024;
/// No rock lies within this share of the arena's radius from the beacon.
const OPEN_MIDDLE: f32 = 0.35;

/// Of the places that are clear of the star, the Natives and the finds, the one with the least of
/// planets, which are hard to see creatures against, and then of rocks.
pub(crate) fn find_site(
    content: &SystemContent,
    recipe: &Recipe,
    layout: &Layout,
) -> Option<Circle> {
    let (rules, radius) = (&content.hive, content.hive.rounds.radius);
    let mut dice = Dice::new(recipe.seed, Stream::HiveSite, layout.level);
    if !dice.chance(recipe.hive_chance) || radius >= layout.radius {
        return None;
    }
    let mouth = layout.wormhole.grown(content.layout.jump_reach);
    let sights = [layout.star, layout.haven, mouth, Circle::new(layout.start, rules.reach)];
    let taken = sights.into_iter().chain(layout.finds.iter().map(|find| find.area(content)));
    let planets = layout.planets.iter().map(|planet| planet.disc);
    let rocks_within = |arena: Circle, reach: f32| {
        layout.rocks.all().iter().filter(|rock| rock.gap_to(arena.centre) < reach).count()
    };
    (0..if recipe.hive_chance < 1.0 { TRIES } else { DOGGED_TRIES })
        .map(|_| Circle::new(dice.in_disc(layout.radius - radius), radius))
        .filter(|arena| taken.clone().all(|sight| sight.gap_to(arena.centre) > radius))
        .filter(|arena| planets.clone().all(|disc| disc.gap_to(arena.centre) > rules.reach))
        .filter(|arena| rocks_within(*arena, radius * OPEN_MIDDLE) == 0)
        .min_by_key(|arena| {
            let planets = planets.clone().filter(|disc| disc.gap_to(arena.centre) < radius);
            (planets.count(), rocks_within(*arena, radius))
        })
}
