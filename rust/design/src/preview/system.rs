//! A system's layout and what it holds.

use suns_base::Level;
use suns_base::geometry::Circle;
use suns_combat::content::{Placement, Rank};
use suns_game::Content;
use suns_systems::generator::generate;

use super::Preview;

pub(super) fn of(content: &Content, seed: u64, level: Level) -> Preview {
    let layout = generate(content, seed, level);
    let ships = |rank| layout.enemies.iter().filter(|spawn| spawn.rank == rank).count() as f32;
    let clusters = layout.enemies.iter().map(|spawn| spawn.cluster + 1).max().unwrap_or(0);

    let mut preview = Preview::new(format!("Seed {seed}, level {level}: {}", layout.region.id()));
    preview.add_figure("normals", "Normals", ships(Rank::Normal));
    preview.add_figure("elites", "Elites", ships(Rank::Elite));
    preview.add_figure("bosses", "Bosses", ships(Rank::Boss));
    preview.add_figure("clusters", "Clusters", clusters as f32);
    preview.add_figure("rocks", "Rocks", layout.rocks.all().len() as f32);
    preview.add_figure("radius", "Radius", layout.radius);
    preview.add_figure("exp", "EXP", content.system_exp(level) as f32);
    preview.add_figure("credits", "Credits", content.income(level) as f32);

    preview.add_ring("safe start", Circle::new(layout.start, content.layout.safe_start));
    for hazard in &layout.hazards {
        let kind = &content.hazards[hazard.kind];
        // The others sweep from the star or follow the player, and have no place on a map.
        if kind.placement == Placement::Scattered {
            preview.add_ring(hazard.kind.id(), Circle::new(hazard.position, kind.radius));
        }
    }
    for find in &layout.finds {
        preview.add_ring(find.kind.id(), find.area(content));
    }
    Preview { layout: Some(layout), ..preview }
}
