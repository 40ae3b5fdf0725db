//! How each family and each ship fares: campaigns that favour one, and their builds against bosses.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use glam::Vec2;
use suns_autopilot::{Autopilot, Drafting, Flight, Skill, Trial, dead_powers};
use suns_base::Level;
use suns_base::content::Key;
use suns_combat::content::Rank;
use suns_combat::ship::Spawn;
use suns_game::content::ShipDef;
use suns_game::{Content, Game, Start};

use super::report::{Report, Table, highest, percent};
use super::sample::{hours, mean, median, ship_in_turn};
use crate::cores::play_each;

/// The level that builds are judged at.
pub const LEVEL: Level = 100;

/// A boss begins this far away.
const DISTANCE: f32 = 650.0;

/// One campaign, and the build that it came to.
struct Build {
    seed: u64,
    drafting: Drafting,
    ship: Key<ShipDef>,
    /// Infinite if it gave up on the way.
    hours: f64,
    deaths: u32,
    /// The mean over the bosses.
    boss_seconds: f64,
    /// The ids of its talents, perks and weapons.
    parts: BTreeSet<String>,
}

pub fn measure(content: &Arc<Content>, seeds: u64, level: Level) -> Result<Report> {
    let favouring = content.families.keys().map(Drafting::Favouring);
    let ways: Vec<_> = favouring.chain([Drafting::Synergy, Drafting::Random]).collect();
    // The ships go round, so that the same campaigns measure families and ships alike. Each has a
    // seed of its own, as one seed deals much the same offers and loot to every build.
    let turns = ways.iter().flat_map(|way| (0..seeds).map(|_| *way));
    let plans = (1..).zip(turns).map(|(seed, way)| (seed, way, ship_in_turn(content, seed)));
    let play = |&(seed, way, ship): &_| Build::play(content, seed, way, ship, level);
    let all = play_each(plans.collect(), "builds", play).into_iter().collect::<Result<Vec<_>>>()?;
    let (random, mut planned): (Vec<&Build>, Vec<&Build>) =
        all.iter().partition(|build| build.drafting == Drafting::Random);
    planned.sort_by(|a, b| a.boss_seconds.total_cmp(&b.boss_seconds));
    let best = &planned[..planned.len().div_ceil(10)];

    let by_way = |way: &Drafting| {
        (name_of(way), all.iter().filter(|build| build.drafting == *way).collect())
    };
    let by_ship = |(ship, def): (_, &ShipDef)| {
        (def.id.to_string(), planned.iter().copied().filter(|build| build.ship == ship).collect())
    };
    let by_way: Vec<Group> = ways.iter().map(by_way).collect();
    let by_ship: Vec<Group> = content.ships.iter().map(by_ship).collect();

    let mut report = Report::default();
    let (usual_hours, usual_boss) = (hours_of(&planned), boss_seconds(&planned));
    for (what, groups) in [("family", &by_way[..ways.len() - 2]), ("ship", &by_ship)] {
        let astray =
            groups.iter().filter(|(_, builds)| !builds.is_empty()).map(|(name, builds)| {
                (name.as_str(), 100.0 * (hours_of(builds) / usual_hours - 1.0).abs())
            });
        let measure = format!("Time to level {level} off the median, any {what}");
        report.add_explained(measure, 0.0..=25.0, "%", highest(astray.collect(), percent));
    }
    for (who, builds, band) in
        [("best tenth", best, 0.0..=0.5), ("random picks", &random, 1.3..=f64::INFINITY)]
    {
        let seconds = boss_seconds(builds);
        let measured = (seconds / usual_boss, format!("{seconds:.1} s against {usual_boss:.1} s"));
        let measure = format!("Boss at level {level} over the median, {who}");
        report.add_explained(measure, band, "", Some(measured));
    }
    let (in_best, in_all) = (shares(best), shares(&planned));
    let commonest = highest(in_best.clone().into_iter().collect(), percent);
    report.add_explained(
        "Any one talent, perk or weapon in the best tenth",
        0.0..=49.9,
        "%",
        commonest,
    );
    let dead: Vec<_> = dead_powers(content).iter().map(|(id, _)| id.to_string()).collect();
    let measured = Some((dead.len() as f64, dead.join(", ")));
    report.add_explained("Talents and perks that change nothing", 0.0..=0.0, "", measured);
    let failed = all.iter().filter(|build| build.hours.is_infinite()).map(Build::label);
    let failed: Vec<_> = failed.collect();
    let measured = Some((failed.len() as f64, failed.join("; ")));
    report.add_explained("Builds stuck, or with a non-finite number", 0.0..=0.0, "", measured);

    report.tables = vec![
        fares("Families", &by_way, best, level),
        fares("Ships", &by_ship, best, level),
        commonest_parts(&in_best, &in_all),
    ];
    Ok(report)
}

type Group<'a> = (String, Vec<&'a Build>);

impl Build {
    fn play(
        content: &Arc<Content>,
        seed: u64,
        drafting: Drafting,
        ship: Key<ShipDef>,
        level: Level,
    ) -> Result<Self> {
        let pilot = || Autopilot::new(Skill::Typical, seed).drafting(drafting);
        let game = Game::new(content.clone(), Start::new(seed).flying(Some(ship)));
        let (mut flight, mut run) = (Flight::new(game, pilot(), level), Vec::new());
        while flight.game().level() < level
            && let Some(report) = flight.next()
        {
            run.push(report);
        }
        let mut game = flight.game().clone();
        // It takes the picks that the last convoy brought.
        pilot().drive(&mut game);

        let bosses = content.enemies.iter().filter(|(_, kind)| kind.appears(LEVEL, true));
        let duel = |(kind, _)| {
            let boss = Spawn { rank: Rank::Boss, ..Spawn::normal(kind, 0, Vec2::X * DISTANCE) };
            Trial::new(&game).unharmed().against([boss]).time(pilot())
        };
        let duels = bosses.map(duel).collect::<Result<Vec<_>, _>>()?;
        let state = game.state();
        let talents = state.pilot.talents.iter().map(|key| key.id().to_owned());
        let perks = state.inventory.perks().map(|(_, key)| key.id().to_owned());
        let weapons = game.loadout().guns.iter().flatten().map(|gun| gun.weapon.id().to_owned());
        Ok(Self {
            seed,
            drafting,
            ship,
            hours: if game.level() < level { f64::INFINITY } else { hours(&run) },
            deaths: run.iter().map(|report| report.deaths).sum(),
            boss_seconds: mean(duels),
            parts: talents.chain(perks).chain(weapons).collect(),
        })
    }

    /// The flags with which `lab autoplay` plays the same campaign.
    fn label(&self) -> String {
        let (ship, way) = (self.ship.id(), name_of(&self.drafting));
        format!("--seed {} --ship {ship} --draft {way}", self.seed)
    }
}

fn name_of(drafting: &Drafting) -> String {
    match drafting {
        Drafting::Synergy => "synergy",
        Drafting::Random => "random",
        Drafting::Favouring(family) => family.id(),
    }
    .to_owned()
}

fn hours_of(builds: &[&Build]) -> f64 {
    median(builds.iter().map(|build| build.hours)).unwrap_or(f64::NAN)
}

fn boss_seconds(builds: &[&Build]) -> f64 {
    median(builds.iter().map(|build| build.boss_seconds)).unwrap_or(f64::NAN)
}

/// The percentage of `builds` that have each part.
fn shares<'a>(builds: &[&'a Build]) -> BTreeMap<&'a str, f64> {
    let mut shares = BTreeMap::new();
    for part in builds.iter().flat_map(|build| &build.parts) {
        *shares.entry(part.as_str()).or_default() += 100.0 / builds.len() as f64;
    }
    shares
}

fn fares(title: &str, groups: &[Group], best: &[&Build], level: Level) -> Table {
    let minutes = format!("Minutes to level {level}");
    let head =
        ["", "Campaigns", &minutes, "Mean deaths", "Boss, s", "Fastest, s", "In the best tenth"];
    let mut table = Table::new(title, head);
    for (name, builds) in groups.iter().filter(|(_, builds)| !builds.is_empty()) {
        let is_best = |build: &&&Build| best.iter().any(|other| std::ptr::eq(**build, *other));
        let fastest = builds.iter().map(|build| build.boss_seconds).fold(f64::MAX, f64::min);
        table.rows.push(vec![
            name.clone(),
            builds.len().to_string(),
            format!("{:.0}", 60.0 * hours_of(builds)),
            format!("{:.1}", mean(builds.iter().map(|build| build.deaths.into()))),
            format!("{:.1}", boss_seconds(builds)),
            format!("{fastest:.1}"),
            builds.iter().filter(is_best).count().to_string(),
        ]);
    }
    table
}

fn commonest_parts(in_best: &BTreeMap<&str, f64>, in_all: &BTreeMap<&str, f64>) -> Table {
    let title = "The commonest talents, perks and weapons in the best tenth";
    let mut table = Table::new(title, ["", "Of the best tenth", "Of all builds"]);
    let mut parts: Vec<_> = in_best.iter().collect();
    parts.sort_by(|a, b| b.1.total_cmp(a.1));
    for (part, share) in parts.into_iter().take(15) {
        table.rows.push(vec![part.to_string(), percent(*share), percent(in_all[part])]);
    }
    table
}
