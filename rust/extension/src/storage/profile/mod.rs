//! `ProfileStore`: the feats, the shared codex and the history of expeditions.

mod codex;
mod feats;
mod history;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use godot::prelude::*;
use suns_base::disk;
use suns_game::Content;
use suns_game::expedition::{Locks, Setup};
use suns_game::tracker::Chapter;
use suns_storage::file::SaveError;
use suns_storage::profile::{Intake, Profile, ProfileFiles};
use suns_storage::saves::SaveFolder;

use self::codex::CodexBook;
use self::feats::FeatView;
pub use self::history::RunNews;
use self::history::{PastRun, ShipStanding};
use crate::content::{DEFAULT_DIR, LazyContent};
use crate::convert::{array, system_path};
use crate::expedition::ExpeditionSetup;
use crate::packs::{PackLibrary, strings};
use crate::simulation::Simulation;
use crate::text::files::explain;

/// The profile, whose file lies beside the saves. Each answer follows what the file holds now.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct ProfileStore {
    /// The folder of the saves.
    #[var]
    folder: GString,
    /// The packs that are on in it add their feats, ships and pages.
    #[var]
    packs: Option<Gd<PackLibrary>>,
    /// Every ship, family, weapon and Heat is open, whatever has been earned.
    #[var]
    all_open: bool,
    /// What was wrong with the file at the last call, translated, or "". Its newest sound backup
    /// then stands in for it.
    #[var(no_set)]
    fault: GString,
    /// The ship of the latest run; empty before the first.
    #[var(get = get_last_ship, no_set)]
    last_ship: PhantomVar<StringName>,
    /// The Heat of the latest run.
    #[var(get = get_last_heat, no_set)]
    last_heat: PhantomVar<i64>,
    content: LazyContent,
    /// The last sound file and what it held. Bytes are compared, as two writes can share a timestamp.
    known: Option<(Vec<u8>, Rc<Profile>)>,
    intake: Option<(PathBuf, Intake)>,
}

#[godot_api]
impl ProfileStore {
    /// The store whose files are in `folder`.
    #[func]
    fn at(folder: GString) -> Gd<Self> {
        let (packs, all_open, fault, last_ship, last_heat, content, known, intake) =
            Default::default();
        let store =
            Self { folder, packs, all_open, fault, last_ship, last_heat, content, known, intake };
        Gd::from_object(store)
    }

    /// A set-up with the profile's locks. It has the lessons if the player has destroyed nothing yet.
    #[func]
    fn make_setup(&mut self, seed: GString, ship: StringName, heat: i64) -> Gd<ExpeditionSetup> {
        let all_open = self.all_open;
        let (locks, lessons) = self.read(|content, profile| {
            let locks = if all_open { Locks::default() } else { profile.locks(content) };
            (locks, profile.codex().kinds_destroyed(Chapter::Enemies) == 0)
        });
        let mut setup = ExpeditionSetup::make(seed, ship, heat);
        setup.bind_mut().lock(&locks);
        setup.bind_mut().lessons = lessons;
        setup
    }

    /// Every ship, open or not.
    #[func]
    fn get_ships(&mut self) -> Array<Gd<ShipStanding>> {
        let all_open = self.all_open;
        self.read(|content, profile| {
            array(
                content.ships.keys().map(|key| ShipStanding::new(content, profile, key, all_open)),
            )
        })
    }

    /// The highest Heat that there is, open or not.
    #[func]
    fn get_top_heat(&mut self) -> i64 {
        self.read(|content, _| content.most_heat().into())
    }

    /// Every feat, earned or not.
    #[func]
    fn get_feats(&mut self) -> Array<Gd<FeatView>> {
        self.read(|content, profile| {
            let (earned, career) = (profile.earned(), profile.career());
            array(content.feats.values().map(|feat| {
                FeatView::new(content, feat, earned.contains(&feat.id)).counted(feat, &career)
            }))
        })
    }

    /// The runs that have ended, the latest first.
    #[func]
    fn get_history(&mut self) -> Array<Gd<PastRun>> {
        self.read(|content, profile| {
            array(profile.history.runs.iter().map(|run| PastRun::new(content, run)))
        })
    }

    /// The best try at each daily, the latest day first.
    #[func]
    fn get_dailies(&mut self) -> Array<Gd<PastRun>> {
        self.read(|content, profile| {
            array(profile.history.dailies.values().rev().map(|run| PastRun::new(content, run)))
        })
    }

    /// The best try at the daily of `date`, or null.
    #[func]
    fn daily_result(&mut self, date: GString) -> Option<Gd<PastRun>> {
        self.read(|content, profile| {
            let best = profile.history.dailies.get(&date.to_string())?;
            Some(Gd::from_object(PastRun::new(content, best)))
        })
    }

    /// The shared codex. With a game, it has that game's content and all that it has met so far.
    #[func]
    fn get_codex(&mut self, simulation: Option<Gd<Simulation>>) -> Option<Gd<CodexBook>> {
        let simulation = simulation.as_ref().map(Gd::bind);
        let playing = simulation.as_ref().and_then(|one| Some((one.game()?, one.campaign())));
        let profile = self.profile();
        Some(Gd::from_object(match playing {
            Some((game, id)) => CodexBook {
                content: Arc::clone(game.content()),
                codex: profile.codex_with(game, id),
                level: game.level(),
            },
            None => {
                CodexBook { content: self.content()?, codex: profile.codex().clone(), level: 1 }
            }
        }))
    }

    /// Takes in the codex of the game in `simulation`, and returns the feats that it has just earned.
    #[func]
    fn note(&mut self, simulation: Gd<Simulation>) -> Array<Gd<FeatView>> {
        let simulation = simulation.bind();
        let Some(game) = simulation.game() else { return Array::new() };
        let (content, id, known) = (game.content(), simulation.campaign(), self.profile());
        // Most moments bring nothing, and then the file is not even parsed.
        let mut noted = Profile::clone(&known);
        noted.note(game, id);
        if noted == *known {
            return Array::new();
        }
        let files = ProfileFiles::new(system_path(&self.folder), Arc::clone(content));
        let outcome = files.note(game, id);
        self.report(outcome.as_ref().err());
        FeatView::all_earned(content, &outcome.unwrap_or_default())
    }

    /// Reads one of the saves that are older than the profile. Returns whether to call it again.
    #[func]
    fn take_in_a_save(&mut self) -> bool {
        let folder = system_path(&self.folder);
        let begun = self.intake.take().filter(|(own, _)| *own == folder).map(|(_, intake)| intake);
        let intake = begun.or_else(|| Intake::of(&SaveFolder::new(&folder), &self.profile()));
        let Some(mut intake) = intake else { return false };
        if intake.read_next() {
            self.intake = Some((folder, intake));
        } else if let Some(content) = self.content.get(DEFAULT_DIR) {
            self.report(ProfileFiles::new(folder, content).take_in(&intake).err().as_ref());
        }
        self.intake.is_some()
    }

    /// The ship of the latest run; empty before the first.
    #[func]
    fn get_last_ship(&self) -> StringName {
        self.last_setup().as_ref().map_or("", |setup| setup.ship.id()).into()
    }

    /// The Heat of the latest run.
    #[func]
    fn get_last_heat(&self) -> i64 {
        self.last_setup().map_or(0, |setup| setup.heat.into())
    }
}

impl ProfileStore {
    fn read<T: Default>(&mut self, query: impl FnOnce(&Content, &Profile) -> T) -> T {
        let profile = self.profile();
        self.content().map(|content| query(&content, &profile)).unwrap_or_default()
    }

    fn content(&mut self) -> Option<Arc<Content>> {
        let Some(packs) = &mut self.packs else { return self.content.get(DEFAULT_DIR) };
        let mut packs = packs.bind_mut();
        let ids = strings(&packs.enabled_ids());
        packs.content(ids)
    }

    fn profile(&mut self) -> Rc<Profile> {
        let folder = system_path(&self.folder);
        let bytes = disk::read_bytes(&ProfileFiles::path_in(&folder)).ok();
        let (profile, error) = match self.known.take() {
            Some((known, profile)) if Some(&known) == bytes.as_ref() => (profile, None),
            _ => {
                let (profile, error) = ProfileFiles::read_in(&folder);
                (Rc::new(profile), error)
            }
        };
        self.known = bytes.filter(|_| error.is_none()).map(|bytes| (bytes, Rc::clone(&profile)));
        self.report(error.as_ref());
        profile
    }

    /// A daily's ship and Heat were not the player's choice.
    fn last_setup(&self) -> Option<Setup> {
        let runs = ProfileFiles::read_in(&system_path(&self.folder)).0.history.runs;
        runs.into_iter().map(|run| run.setup).find(|setup| setup.daily.is_none())
    }

    fn report(&mut self, error: Option<&SaveError>) {
        self.fault = (&error.map(explain).unwrap_or_default()).into();
    }
}
