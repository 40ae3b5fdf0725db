//! The profile's runs and ships, in the player's language.

use std::cmp::Reverse;

use godot::prelude::*;
use suns_base::content::{Id, Key};
use suns_game::Content;
use suns_game::content::{ShipDef, Unlock};
use suns_game::expedition::{Outcome, Setup};
use suns_game::{RULES_VERSION, feats};
use suns_storage::profile::{self, Profile};

use super::feats::FeatView;
use crate::convert::{array, view};
use crate::expedition::ExpeditionSetup;
use crate::simulation::describe_culprit;
use crate::text::{self, Entry};

view! {
    /// A ship, and how the profile stands with it.
    ShipStanding {
        id: StringName,
        title: GString,
        /// The id of the scene that shows it.
        look: StringName,
        /// It may be chosen for an expedition.
        open: bool,
        /// The feat that unlocks it, or null.
        feat: Option<Gd<FeatView>>,
        /// The highest Heat that it may choose.
        most_heat: i64,
        /// The highest at which it has won with no mark, or -1.
        best_heat: i64,
        runs: i64,
        wins: i64,
    }
}

impl ShipStanding {
    pub(super) fn new(
        content: &Content,
        profile: &Profile,
        key: Key<ShipDef>,
        all_open: bool,
    ) -> Self {
        let (ship, earned, unlock) = (&content.ships[key], profile.earned(), Unlock::Ship(key));
        let record = profile.history.ships.get(&ship.id).copied().unwrap_or_default();
        let feat = feats::keys_to(content, unlock).next();
        let open_heat = if all_open { u8::MAX } else { profile.history.open_heat };
        Self {
            id: key.id().into(),
            title: text::name("ship", key.id()),
            look: ship.look.as_str().into(),
            open: all_open || feats::is_open(content, &earned, unlock),
            feat: feat.map(|feat| {
                Gd::from_object(FeatView::new(content, feat, earned.contains(&feat.id)))
            }),
            most_heat: open_heat.min(content.most_heat()).into(),
            best_heat: record.best_heat.map_or(-1, i64::from),
            runs: record.runs.into(),
            wins: record.wins.into(),
        }
    }
}

view! {
    /// A family of a past run's build.
    PastFamily {
        id: StringName,
        title: GString,
        picks: i64,
    }
}

view! {
    /// An expedition that has ended.
    PastRun {
        /// As `ExpeditionStore.replay_of` takes it.
        run_id: GString,
        ship: StringName,
        ship_title: GString,
        heat: i64,
        /// The date whose daily it was, or "".
        daily: GString,
        /// Empty if it has none.
        code: GString,
        won: bool,
        abandoned: bool,
        assisted: bool,
        sandbox: bool,
        /// The ids of its packs. With any, it is marked as modded.
        packs: PackedStringArray,
        /// It raised its ship's best Heat.
        is_best: bool,
        /// The last stop that it came to, from 1.
        stop: i64,
        stops: i64,
        sector: i64,
        seconds: f64,
        kills: i64,
        /// Seconds since 1970.
        ended_at: f64,
        /// What destroyed the ship, or null.
        killer: Option<Gd<Entry>>,
        /// The one with most picks first.
        families: Array<Gd<PastFamily>>,
        weapons: Array<Gd<Entry>>,
        /// The same run afresh, under today's rules. Null while its ship is missing.
        setup: Option<Gd<ExpeditionSetup>>,
    }
}

impl PastRun {
    pub(super) fn new(content: &Content, run: &profile::PastRun) -> Self {
        let again = |ship| Setup {
            ship,
            rules: RULES_VERSION,
            sandbox: false,
            lessons: false,
            ..run.setup.clone()
        };
        let ship = run.setup.ship.id();
        Self {
            run_id: run.id.as_str().into(),
            ship: ship.into(),
            ship_title: text::name("ship", ship),
            heat: run.setup.heat.into(),
            daily: run.setup.daily.as_deref().unwrap_or_default().into(),
            code: (&run.code).into(),
            won: run.outcome == Some(Outcome::Won),
            abandoned: run.outcome.is_none(),
            assisted: run.assisted,
            sandbox: run.setup.sandbox,
            packs: run.packs.iter().map(|id| GString::from(id.as_str())).collect(),
            is_best: run.is_best,
            stop: run.stop.into(),
            stops: run.stops.into(),
            sector: run.sector.into(),
            seconds: run.seconds(),
            kills: run.kills.into(),
            ended_at: run.ended_at as f64,
            killer: run.killer.map(|culprit| Gd::from_object(describe_culprit(culprit))),
            families: array(families_of(content, &run.talents)),
            weapons: array(run.weapons.iter().map(|id| Entry::new("item", id.as_str(), ""))),
            setup: content.ships.find(ship).map(|ship| ExpeditionSetup::of(&again(ship))),
        }
    }
}

fn families_of(content: &Content, talents: &[Id]) -> Vec<PastFamily> {
    let known: Vec<_> = talents.iter().filter_map(|id| content.talents.find(id.as_str())).collect();
    let picks_in = |family| {
        known.iter().filter(|key| content.talents[**key].families.contains(&family)).count()
    };
    let open =
        content.families.keys().map(|key| (key, picks_in(key))).filter(|(_, picks)| *picks > 0);
    let view = |(key, picks): (Key<_>, usize)| PastFamily {
        id: key.id().into(),
        title: text::name("family", key.id()),
        picks: picks as i64,
    };
    let mut families: Vec<_> = open.map(view).collect();
    families.sort_by_key(|family| Reverse(family.picks));
    families
}

view! {
    /// What an expedition has brought the profile.
    RunNews {
        /// Empty if nothing was stored.
        run_id: GString,
        code: GString,
        /// Those earned on its way and at its end.
        feats: Array<Gd<FeatView>>,
        /// The Heat that its win opened, or -1.
        heat_opened: i64,
        /// It raised its ship's best Heat.
        is_best: bool,
    }
}

impl RunNews {
    pub fn new(content: &Content, news: &profile::RunNews) -> Self {
        Self {
            run_id: news.run.id.as_str().into(),
            code: (&news.run.code).into(),
            feats: FeatView::all_earned(content, &news.feats),
            heat_opened: news.run.heat_opened.map_or(-1, i64::from),
            is_best: news.run.is_best,
        }
    }
}
