//! A system's layout and what it holds.

use suns_base::Level;
use suns_base::content::Key;
use suns_base::geometry::Circle;
use suns_combat::content::{Placement, Rank};
use suns_game::Content;
use suns_systems::generator::{generate, plans};
use suns_systems::layout::Plan;

use super::Preview;

pub(super) fn of(content: &Content, seed: u64, level: Level) -> Preview {
    let layout = generate(content, seed, level);
    let ships = |rank| layout.enemies.iter().filter(|spawn| spawn.rank == rank).count() as f32;
    let clusters = layout.enemies.iter().map(|spawn| spawn.cluster + 1).max().unwrap_or(0);

    let (Plan { goal, faction, rival, .. }, staging) = (&layout.plan, &layout.staging);
    let names = [layout.region.id()].into_iter().chain(goal.iter().map(Key::id));
    let names: Vec<&str> = names.chain(faction.iter().chain(rival).map(Key::id)).collect();

    let mut preview = Preview::new(format!("Seed {seed}, level {level}: {}", names.join(", ")));
    preview.add_figure("normals", "Normals", ships(Rank::Normal));
    preview.add_figure("elites", "Elites", ships(Rank::Elite));
    preview.add_figure("bosses", "Bosses", ships(Rank::Boss));
    preview.add_figure("clusters", "Clusters", clusters as f32);
    preview.add_figure("waves", "Waves", staging.waves.len() as f32);
    preview.add_figure("props", "Props", layout.props.len() as f32);
    preview.add_figure("routes", "Wormholes to it", plans(content, seed, level).len() as f32);
    preview.add_figure("rocks", "Rocks", layout.rocks.all().len() as f32);
    preview.add_figure("radius", "Radius", layout.radius);
    preview.add_figure("exp", "EXP", content.system_exp(level) as f32);
    preview.add_figure("credits", "Credits", content.income(level) as f32);

    preview.add_ring("safe start", Circle::new(layout.start, content.layout.safe_start));
    for hazard in &layout.hazards {
        let kind = &content.hazards[hazard.kind];
        // The others sweep from the star or follow the player, and have no place on a map.
        if matches!(kind.placement, Placement::Scattered | Placement::StarSurface) {
            preview.add_ring(hazard.kind.id(), hazard.reach_near(content, hazard.position));
        }
    }
    if let Some((goal, site)) = goal.zip(staging.site) {
        preview.add_ring(goal.id(), Circle::new(site, content.encounters.reach));
    }
    for prop in &layout.props {
        preview.add_ring("", Circle::new(prop.position, content.enemies[prop.kind].radius));
    }
    for find in &layout.finds {
        preview.add_ring(find.kind.id(), find.area(content));
    }
    Preview { layout: Some(layout), ..preview }
}
