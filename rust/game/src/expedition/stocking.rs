//! Makes the system of a stop.

use glam::Vec2;
use suns_base::geometry::direction;
use suns_combat::content::{ByRank, EnemyFactors, Rank};
use suns_systems::generator::{Recipe, assemble};
use suns_systems::layout::Layout;

use super::{Expedition, Stop};
use crate::content::{Content, HeatStep};

/// The design's limit for any system.
const MOST_ENEMIES: usize = 40;
const MOST_FINDS: f32 = 16.0;

impl Expedition {
    /// It is the same whichever way the run comes there.
    pub fn layout_of(&self, content: &Content, column: usize, row: u8) -> Layout {
        let stop = &self.chart.columns[column].stops[usize::from(row)];
        let mut layout = assemble(content, &self.recipe(content, column, row, stop));
        for spawn in &mut layout.enemies {
            let rank = spawn.rank;
            let given = self.heat(content).filter_map(|step| match rank {
                Rank::Normal => None,
                Rank::Elite => step.elite_trait,
                Rank::Boss => step.boss_trait,
            });
            for key in given {
                spawn.traits.retain(|own| *own != key);
                spawn.traits.push(key);
            }
        }
        // The ship arrives by what it has come for.
        if let Some(arena) = layout.hive.filter(|_| content.stops[stop.kind].is_peaceful()) {
            layout.start =
                arena.centre + direction(Vec2::ZERO, arena.centre) * content.hive.reach / 2.0;
        }
        layout
    }

    /// What the mode, the sector and the Heat make of the enemies of the stop where the ship is.
    pub(crate) fn enemy_factors(&self, content: &Content) -> EnemyFactors {
        let column = self.column();
        let usual =
            content.expedition.enemies_at(column.level) * content.sectors[column.sector].enemies;
        self.heat(content).fold(usual, |all, step| all * step.enemies)
    }

    fn recipe(&self, content: &Content, index: usize, row: u8, stop: &Stop) -> Recipe {
        let column = &self.chart.columns[index];
        let (sector, kind) = (&content.sectors[column.sector], &content.stops[stop.kind]);
        let usual = Recipe::new(content, self.setup.seed, column.level, row, stop.plan);
        let more = |count: fn(&HeatStep) -> u8| -> usize {
            self.heat(content).map(|step| usize::from(count(step))).sum()
        };
        let factor =
            |factor: fn(&HeatStep) -> f32| -> f32 { self.heat(content).map(factor).product() };

        let further_bosses = if stop.onward.is_empty() { more(|step| step.last_bosses) } else { 0 };
        let boss = (usize::from(kind.boss) * (1 + further_bosses)).min(MOST_ENEMIES);
        let escorts = usize::from(kind.boss) * more(|step| step.escorts);
        let share = |count: usize| {
            (count as f32 * kind.enemies * factor(|step| step.crowd)).ceil() as usize
        };
        let ships = share(usual.enemies.normal + usual.enemies.elite)
            .saturating_add(escorts)
            .min(MOST_ENEMIES - boss);
        let promoted = if kind.boss { escorts } else { more(|step| step.elites) };
        let elite = share(usual.enemies.elite)
            .saturating_add(usize::from(kind.elites) + promoted)
            .min(ships);
        // The other bosses of its sector come first.
        let spares = sector.bosses.iter().copied().filter(|other| Some(*other) != stop.boss);
        Recipe {
            region: sector.region,
            modifiers: stop.modifiers.clone(),
            enemies: ByRank { normal: ships - elite, elite, boss },
            roles_of: sector.roles_of,
            guardians: stop
                .boss
                .into_iter()
                .chain(spares)
                .chain(sector.bosses.iter().copied().cycle())
                .take(boss)
                .collect(),
            debuts: Vec::new(),
            escorts: escorts + usize::from(kind.elites),
            traits: usual.traits + more(|step| step.traits),
            has_prize: !stop.onward.is_empty(),
            broods: content.swarm.packs.at(column.level) + more(|step| step.broods) as f32,
            finds: kind.finds.min(MOST_FINDS),
            hive_chance: f32::from(kind.hive),
            hazards: factor(|step| step.hazards),
            ..usual
        }
    }
}
