//! What a script chooses before an expedition begins.

use godot::prelude::*;
use suns_base::content::Id;
use suns_game::expedition::{Locks, Setup};
use suns_game::{Content, RULES_VERSION};

use crate::content;
use crate::convert::array;
use crate::text::{self, Entry};

/// All that decides a run, for `Simulation.start_expedition`.
#[derive(GodotClass, Clone)]
#[class(init, base = RefCounted)]
pub struct ExpeditionSetup {
    #[var]
    pub seed: GString,
    /// Empty for the usual one.
    #[var]
    pub ship: StringName,
    #[var]
    pub heat: i64,
    /// The ids of the families that are never offered.
    #[var]
    pub locked_families: PackedStringArray,
    /// The ids of the weapons that never drop.
    #[var]
    pub locked_weapons: PackedStringArray,
    /// The UTC date whose daily it is, or "".
    #[var]
    pub daily: GString,
    /// A flag, a script or the autopilot has a hand in it.
    #[var]
    pub sandbox: bool,
    /// Its pilot is shown the lessons.
    #[var]
    pub lessons: bool,
    /// The version of the rules that it was begun under. A new run always has today's.
    #[var(no_set)]
    #[init(val = RULES_VERSION.into())]
    pub rules: i64,
}

#[godot_api]
impl ExpeditionSetup {
    /// With nothing locked.
    #[func]
    pub fn make(seed: GString, ship: StringName, heat: i64) -> Gd<Self> {
        let mut setup = Self::new_gd();
        {
            let mut own = setup.bind_mut();
            (own.seed, own.ship, own.heat) = (seed, ship, heat);
        }
        setup
    }

    /// The game's own steps of Heat, in order. Heat N has the first N.
    #[func]
    fn get_heat_steps() -> Array<Gd<Entry>> {
        content::load(content::DEFAULT_DIR)
            .map(|content| heat_steps(&content, u8::MAX))
            .unwrap_or_default()
    }
}

impl ExpeditionSetup {
    pub fn of(setup: &Setup) -> Gd<Self> {
        let mut own =
            Self::make((&setup.seed.to_string()).into(), setup.ship.id().into(), setup.heat.into());
        {
            let mut own = own.bind_mut();
            own.lock(&setup.locks);
            own.daily = setup.daily.as_deref().unwrap_or_default().into();
            (own.sandbox, own.lessons, own.rules) =
                (setup.sandbox, setup.lessons, setup.rules.into());
        }
        own
    }

    pub fn lock(&mut self, locks: &Locks) {
        let ids = |ids: &[Id]| ids.iter().map(|id| GString::from(id.as_str())).collect();
        (self.locked_families, self.locked_weapons) = (ids(&locks.families), ids(&locks.weapons));
    }

    /// The error is for the player.
    pub fn resolve(&self, content: &Content) -> Result<Setup, String> {
        let ship = text::parse_id(&content.ships, &self.ship, "error.ship")?
            .unwrap_or(content.usual_ship());
        let most = content.most_heat();
        let heat = u8::try_from(self.heat).ok().filter(|heat| *heat <= most);
        let ids = |ids: &PackedStringArray| {
            ids.as_slice().iter().filter_map(|id| id.to_string().parse().ok()).collect()
        };
        Ok(Setup {
            heat: heat.ok_or_else(|| text::fill("error.heat", &[("most", most.to_string())]))?,
            locks: Locks {
                families: ids(&self.locked_families),
                weapons: ids(&self.locked_weapons),
            },
            daily: Some(self.daily.to_string()).filter(|date| !date.is_empty()),
            sandbox: self.sandbox,
            lessons: self.lessons,
            ..Setup::new(text::parse_seed(&self.seed)?, ship)
        })
    }
}

/// Those that are in force at `heat`.
pub fn heat_steps(content: &Content, heat: u8) -> Array<Gd<Entry>> {
    let words = text::words();
    array(
        content
            .heat_steps(heat)
            .map(|step| Entry::new("heat", step.id.as_str(), &words.heat_text(content, step))),
    )
}
