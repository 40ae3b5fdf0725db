//! `lab attacks`

use std::sync::Arc;

use anyhow::Result;
use glam::Vec2;
use serde::Serialize;
use suns_autopilot::{Attacks, Autopilot, Toll, Trial};
use suns_base::Level;
use suns_base::content::Key;
use suns_base::geometry::fan;
use suns_combat::content::{EnemyDef, Rank};
use suns_combat::ship::Spawn;
use suns_game::{Content, Game, Start};

use crate::autoplay::SkillName;
use crate::output::{Output, progress};
use crate::setup::find;

const DISTANCE: f32 = 650.0;
/// A role comes as a squad of so many, with this factor on its health, so that it lives to attack.
const SQUAD: u8 = 2;
const ROLE_HEALTH: f32 = 8.0;

#[derive(clap::Args)]
pub struct Args {
    /// The ids of roles or bosses [default: every one that comes by itself]
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    enemy: Vec<String>,
    /// Of the enemy and of the ship's typical gear [default: the enemy's first level]
    #[arg(long, value_parser = crate::parse_level)]
    level: Option<Level>,
    #[arg(long, value_enum, default_value_t = SkillName::Expert)]
    skill: SkillName,
    /// Fights against each, on seeds 1 to N. The ships go round
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u64).range(1..=1000))]
    count: u64,
}

#[derive(Serialize)]
struct Row<'a> {
    enemy: Key<EnemyDef>,
    /// Of the mean fight.
    seconds: f64,
    attacker: &'a str,
    weapon: &'a str,
    uses: u32,
    landed: u32,
    damage: f64,
}

pub fn run(args: &Args, content: &Arc<Content>, output: Output) -> Result<()> {
    let named = args.enemy.iter().map(|id| find(&content.enemies, "enemy", id));
    let mut kinds = named.collect::<Result<Vec<_>>>()?;
    if kinds.is_empty() {
        let comes = |key: &_| content.enemies[*key].is_picked() || content.enemies[*key].boss;
        kinds.extend(content.enemies.keys().filter(comes));
    }
    output.note("enemy         seconds  attacker            weapon                uses  landed  damage a fight")?;
    let bar = progress(kinds.len() as u64, "enemies");
    for enemy in bar.wrap_iter(kinds.into_iter()) {
        let (attacks, fights) = (args.fight(content, enemy)?, args.count as f64);
        let seconds = attacks.seconds / fights;
        for ((attacker, weapon), &Toll { uses, landed, damage, .. }) in &attacks.tolls {
            let damage = damage / fights;
            let for_people = || {
                let (id, share) = (enemy.id(), 100 * landed / uses.max(1));
                format!(
                    "{id:<13} {seconds:>7.1}  {attacker:<19} {weapon:<20} {uses:>5} {share:>6}% {damage:>14.1}%"
                )
            };
            let row = Row { enemy, seconds, attacker, weapon, uses, landed, damage };
            bar.suspend(|| output.row(&row, for_people))?;
        }
    }
    bar.finish_and_clear();
    Ok(())
}

impl Args {
    fn fight(&self, content: &Arc<Content>, enemy: Key<EnemyDef>) -> Result<Attacks> {
        let kind = &content.enemies[enemy];
        let (rank, count, health) =
            if kind.boss { (Rank::Boss, 1, 1.0) } else { (Rank::Normal, SQUAD, ROLE_HEALTH) };
        let spawn = |course| Spawn { rank, ..Spawn::normal(enemy, 0, course * DISTANCE) };
        let mut attacks = Attacks::default();
        for (seed, ship) in (1..=self.count).zip(content.ships.keys().cycle()) {
            let level = self.level.unwrap_or(kind.from_level);
            let game =
                Game::new(content.clone(), Start::new(seed).at_level(level).flying(Some(ship)));
            let trial =
                Trial::new(&game).edited(|state| state.system.fight.factors.health *= health);
            let trial = trial.against(fan(Vec2::X, count, 20.0).map(spawn));
            attacks.suffer(trial, Autopilot::new(self.skill.into(), seed))?;
        }
        Ok(attacks)
    }
}
