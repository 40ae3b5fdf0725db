//! A system's layout and what it holds.

use suns_sim::enemies::Rank;
use suns_sim::geometry::Circle;
use suns_sim::system::{Placement, generate};
use suns_sim::{Content, Level};

use super::Preview;

pub(crate) fn of(content: &Content, seed: u64, level: Level) -> Preview {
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
    preview.add_figure("exp", "EXP", content.economy.system_exp(content, level) as f32);
    preview.add_figure("credits", "Credits", content.economy.income(content, level) as f32);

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
