//! What each measure comes to.

use suns_combat::fight::DamageSource;
use suns_loot::content::ItemKind;

use crate::content::Measure;
use crate::expedition::Outcome;
use crate::game::Game;
use crate::tracker::{Chapter, Codex};

/// What feats may ask of a profile.
pub struct Career<'a> {
    pub wins: u32,
    pub ships_won: usize,
    pub dailies: usize,
    pub codex: &'a Codex,
}

/// `None` if it is of a game and there is none, or of a part that this game lacks.
pub fn measure(measure: &Measure, game: Option<&Game>, career: &Career<'_>) -> Option<f32> {
    Some(match measure {
        Measure::Wins => career.wins as f32,
        Measure::ShipsWon => career.ships_won as f32,
        Measure::Dailies => career.dailies as f32,
        Measure::Pages => career.codex.count() as f32,
        Measure::Bosses => career.codex.kinds_destroyed(Chapter::Bosses) as f32,
        _ => of_game(measure, game?)?,
    })
}

fn of_game(measure: &Measure, game: &Game) -> Option<f32> {
    let (content, state) = (&**game.content(), game.state());
    let (pilot, progress, run) = (&state.pilot, &state.progress, state.expedition.as_deref());
    let fitted = |counts: &dyn Fn(ItemKind) -> bool| {
        state.inventory.fitted().filter(|(_, item)| counts(item.kind)).count() as f32
    };
    Some(match *measure {
        Measure::Won => {
            run.map_or(progress.finished, |run| run.outcome == Some(Outcome::Won)).into()
        }
        Measure::Ended => run?.outcome.is_some().into(),
        Measure::Daily => run?.setup.daily.is_some().into(),
        Measure::Heat => run?.setup.heat.into(),
        Measure::Sector => run?.depth() as f32,
        Measure::Stops(kind) => run?.visited().filter(|stop| stop.kind == kind).count() as f32,
        Measure::Level => progress.furthest as f32,
        Measure::Round => state.system.hive.as_ref()?.round() as f32,
        Measure::Minutes => (progress.record.seconds() / 60.0) as f32,
        Measure::Credits => progress.credits as f32,
        Measure::Ship(ship) => (pilot.ship == ship).into(),
        Measure::Talent(talent) => pilot.rank(talent) as f32,
        Measure::Picks(family) => pilot.picks_in(content, family) as f32,
        Measure::DeepestFamily => {
            content.families.keys().map(|family| pilot.picks_in(content, family)).max()? as f32
        }
        Measure::Families => pilot.open_families(content).len() as f32,
        Measure::Tier(tier) => pilot.picks_of(content, |talent| talent.tier == tier) as f32,
        Measure::Branch(branch) => {
            pilot.picks_of(content, |talent| talent.branch(content) == Some(branch)) as f32
        }
        Measure::Banished => pilot.deck.banished.len() as f32,
        Measure::Fitted(wanted) => fitted(&|kind| kind == wanted),
        Measure::Tagged(tag) => fitted(
            &|kind| matches!(kind, ItemKind::Weapon(key) if content.weapons[key].tags.contains(&tag)),
        ),
        Measure::Weapons => fitted(&|kind| matches!(kind, ItemKind::Weapon(_))),
        Measure::Modules => fitted(&|kind| matches!(kind, ItemKind::Module(_))),
        Measure::Legendaries => state.inventory.perks().count() as f32,
        Measure::Abilities => progress.tracker.statistics.abilities_used as f32,
        Measure::Shield => game.loadout().shield,
        Measure::Hull => game.player().vitals.hull.share(),
        Measure::Bonus(stat) => game.loadout().bonus(stat),
        Measure::DealtBy(ref weapons) => dealt(game, |source| {
            weapons.iter().any(|key| source == DamageSource::Weapon(content.weapons[*key].id))
        })?,
        Measure::DealtAs(kind) => dealt(game, |source| source == DamageSource::Kind(kind))?,
        Measure::DealtByGuns => dealt(game, |source| {
            let mut guns = content.player_weapons();
            guns.any(|key| source == DamageSource::Weapon(content.weapons[key].id))
        })?,
        Measure::Wins | Measure::ShipsWon | Measure::Dailies | Measure::Pages | Measure::Bosses => {
            return None;
        }
    })
}

/// The share of the damage dealt that came from the sources that `count`, once any has been.
fn dealt(game: &Game, counts: impl Fn(DamageSource) -> bool) -> Option<f32> {
    let tallies = game.tracker().statistics.dealt_by.iter();
    let total: f64 = tallies.clone().map(|tally| tally.amount).sum();
    let part: f64 = tallies.filter(|tally| counts(tally.source)).map(|tally| tally.amount).sum();
    (total > 0.0).then(|| (part / total) as f32)
}
