//! `ExpeditionStore`: the run under way, the replays of the latest ones, codes and the daily.

use std::path::PathBuf;
use std::sync::Arc;

use godot::classes::Time;
use godot::prelude::*;
use suns_base::TICKS_PER_SECOND;
use suns_game::expedition::Setup;
use suns_game::{Content, Game};
use suns_storage::expedition::{
    self, CODE_LENGTH, CODE_SEEDS, CODE_SIGNS, CodeError, ExpeditionFiles, Keeper,
};
use suns_storage::file::{SaveError, file_name};
use suns_storage::saves::{Save, StoredRun};

use super::profile::RunNews;
use crate::content::{DEFAULT_DIR, LazyContent};
use crate::convert::{error_text, system_path, view};
use crate::expedition::ExpeditionSetup;
use crate::simulation::Simulation;
use crate::text;
use crate::text::files::{explain, pack_name};

view! {
    /// An expedition that has been left unfinished.
    SuspendedRun {
        /// The id of its ship.
        ship: StringName,
        heat: i64,
        /// The date, if it is a daily, or else "".
        daily: GString,
        /// The stop that it is at, from 1, and how many there are.
        stop: i64,
        stops: i64,
        /// From 1.
        sector: i64,
        /// How long it has been played.
        seconds: f64,
        /// Seconds since 1970.
        saved_at: f64,
        /// It is played with packs.
        modded: bool,
        /// Its file is damaged, so it goes on from the backup, a few seconds earlier.
        from_backup: bool,
    }
}

impl SuspendedRun {
    fn of(StoredRun { save, from_backup, .. }: StoredRun) -> Option<Self> {
        let run = save.state.expedition.as_ref()?;
        Some(Self {
            ship: run.setup.ship.id().into(),
            heat: run.setup.heat.into(),
            daily: run.setup.daily.as_deref().unwrap_or_default().into(),
            stop: run.path.len() as i64,
            stops: run.chart.columns.len() as i64,
            sector: run.depth() as i64,
            seconds: save.state.progress.record.ticks as f64 / f64::from(TICKS_PER_SECOND),
            saved_at: save.saved_at as f64,
            modded: !save.state.packs.is_empty(),
            from_backup,
        })
    }
}

view! {
    /// What a typed code comes to.
    CodeReading {
        /// Null if it is refused.
        setup: Option<Gd<ExpeditionSetup>>,
        /// Why it is refused, translated; "" if it is not.
        fault: GString,
    }
}

/// An expedition's files, which lie in a folder beside the saves and touch none of them.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct ExpeditionStore {
    folder: PathBuf,
    content: LazyContent,
    keeper: Option<Keeper>,
    /// Why the last call failed, translated; "" if it did not.
    #[var(no_set)]
    fault: GString,
}

#[godot_api]
impl ExpeditionStore {
    /// The store for the saves and the profile that are in `folder`.
    #[func]
    fn at(folder: GString) -> Gd<Self> {
        let (folder, content) = (system_path(&folder), LazyContent::default());
        Gd::from_object(Self { folder, content, keeper: None, fault: GString::new() })
    }

    /// The run that can be played on, or null. One whose end was cut short is entered in the profile.
    #[func]
    fn suspended(&mut self) -> Option<Gd<SuspendedRun>> {
        SuspendedRun::of(self.attempt(|keeper| keeper.files().suspended())??).map(Gd::from_object)
    }

    /// Puts the suspended run into `simulation`. Returns why it could not, or "".
    #[func(gd_self)]
    fn resume(mut this: Gd<Self>, simulation: Gd<Simulation>) -> GString {
        // The store is not borrowed while the game is announced, since a handler may keep it.
        let found = this.bind_mut().attempt(|keeper| keeper.files().suspended());
        if let Some(run) = found {
            let run = run.ok_or_else(|| text::tr("There is no expedition to go on with."));
            let fault = error_text(run.and_then(|run| load(run, simulation)));
            this.bind_mut().fault = fault;
        }
        this.bind().fault.clone()
    }

    /// Stores the run of `simulation`, and abandons any other. One that is over stays over.
    #[func]
    fn keep(&mut self, simulation: Gd<Simulation>) {
        self.hand_over(&simulation, Keeper::keep);
    }

    /// As `keep`, without waiting for the disk. `fault` is then that of the write before.
    #[func]
    fn keep_soon(&mut self, simulation: Gd<Simulation>) {
        self.hand_over(&simulation, Keeper::keep_soon);
    }

    /// Ends the run of `simulation` and enters it in the profile, once however often it is called.
    /// One that has no outcome is abandoned. Null if it could not.
    #[func]
    fn finish(&mut self, simulation: Gd<Simulation>) -> Option<Gd<RunNews>> {
        let news = self.hand_over(&simulation, Keeper::finish)?;
        Some(Gd::from_object(RunNews::new(simulation.bind().game()?.content(), &news)))
    }

    /// Ends the suspended run where it stands, and enters it in the profile.
    #[func]
    fn abandon(&mut self) {
        self.attempt(|keeper| keeper.files().abandon());
    }

    /// What `Simulation.watch` takes to play a run that is over; "" if its replay is not kept.
    #[func]
    fn replay_of(&mut self, run_id: GString) -> GString {
        let found = self.attempt(|keeper| Ok(keeper.files().replay_of(&run_id.to_string().into())));
        found.flatten().unwrap_or_default().to_string_lossy().as_ref().into()
    }

    /// A seed that a code can hold.
    #[func]
    fn random_seed() -> GString {
        let random = getrandom::u64().expect("the system has random numbers");
        (&(random % CODE_SEEDS).to_string()).into()
    }

    /// The letters and digits that codes are made of.
    #[func]
    fn code_signs() -> GString {
        CODE_SIGNS.into()
    }

    /// "" if no code can hold `setup`.
    #[func]
    fn code_of(setup: Gd<ExpeditionSetup>) -> GString {
        let code = |content: Arc<Content>| {
            let given = setup.bind();
            let rules = given.rules.try_into().ok()?;
            expedition::code_of(&content, &Setup { rules, ..given.resolve(&content).ok()? })
        };
        (&base_content().and_then(code).unwrap_or_default()).into()
    }

    /// Takes any case, any spaces and dashes, O for 0, and I or L for 1.
    #[func]
    fn read_code(text: GString) -> Option<Gd<CodeReading>> {
        let read = expedition::read_code(&*base_content()?, &text.to_string());
        Some(Gd::from_object(CodeReading {
            setup: read.as_ref().ok().map(ExpeditionSetup::of),
            fault: error_text(read.map(drop).map_err(refusal)),
        }))
    }

    /// The daily of a date such as "2027-01-31", or of today in UTC. Null for what is not a date.
    #[func]
    fn daily(#[opt(default = "")] date: GString) -> Option<Gd<ExpeditionSetup>> {
        let today = || Time::singleton().get_date_string_from_system_ex().utc(true).done();
        let date = if date.is_empty() { today() } else { date };
        Some(ExpeditionSetup::of(&expedition::daily(&*base_content()?, &date.to_string()).ok()?))
    }
}

impl ExpeditionStore {
    fn attempt<T>(
        &mut self,
        action: impl FnOnce(&mut Keeper) -> Result<T, SaveError>,
    ) -> Option<T> {
        let content = self.content.get(DEFAULT_DIR)?;
        let new = || Keeper::new(ExpeditionFiles::new(&self.folder, content));
        let outcome = action(self.keeper.get_or_insert_with(new));
        self.fault = (&outcome.as_ref().err().map(explain).unwrap_or_default()).into();
        outcome.ok()
    }

    /// Does nothing unless `simulation` is playing an expedition.
    fn hand_over<T>(
        &mut self,
        simulation: &Gd<Simulation>,
        action: impl FnOnce(&mut Keeper, &Game, Save) -> Result<T, SaveError>,
    ) -> Option<T> {
        self.fault = GString::new();
        let simulation = simulation.bind();
        let game = simulation.game().filter(|game| game.state().expedition.is_some())?;
        let save = simulation.to_save()?;
        self.attempt(|keeper| action(keeper, game, save))
    }
}

/// A run is not resumed without its packs, which would change it for good.
fn load(run: StoredRun, mut simulation: Gd<Simulation>) -> Result<(), String> {
    let packs = &run.save.state.packs;
    let content = simulation.bind_mut().content_for(packs)?;
    let missing = packs.iter().filter(|pack| content.packs.iter().all(|had| had.id != pack.id));
    let missing: Vec<_> = missing.map(|pack| pack_name(pack).to_string()).collect();
    if !missing.is_empty() {
        let headline = text::tr("This expedition needs packs that are missing or cannot be used:");
        return Err(format!("{headline}\n{}", missing.join("\n")));
    }
    let opened = run.save.open(content, &file_name(&run.path)).map_err(|error| explain(&error))?;
    simulation.bind_mut().resume(opened.game, opened.campaign);
    Ok(())
}

fn base_content() -> Option<Arc<Content>> {
    LazyContent::default().get(DEFAULT_DIR)
}

fn refusal(error: CodeError) -> String {
    let counted = |pattern, found: usize| {
        text::fill(pattern, &[("found", found.to_string()), ("length", CODE_LENGTH.to_string())])
    };
    match error {
        CodeError::Sign(sign) => {
            text::fill("No code has “{sign}” in it.", &[("sign", sign.into())])
        }
        CodeError::TooShort(found) => {
            counted("The code is too short: it has {found} of {length} characters.", found)
        }
        CodeError::TooLong(found) => {
            counted("The code is too long: it has {found} characters instead of {length}.", found)
        }
        CodeError::Slip => text::tr("The code has a slip in it. Check each character."),
        CodeError::OtherRules => {
            text::tr("The code is from a version of the game with other rules.")
        }
    }
}
