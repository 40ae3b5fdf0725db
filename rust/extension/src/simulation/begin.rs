//! Putting a game into a `Simulation`.

use std::sync::Arc;

use godot::classes::Time;
use godot::prelude::*;
use suns_game::{Content, Game, Start};
use suns_storage::replay::{Reach, Recorded};
use suns_storage::saves::{CampaignId, Save};

use super::Simulation;
use super::replay::Viewing;
use crate::expedition::ExpeditionSetup;
use crate::signal_queue::{SignalQueue, queue};
use crate::{content, convert, text};

#[godot_api(secondary)]
impl Simulation {
    /// Begins a new game. An empty `difficulty` is the usual one. Returns what is wrong, or "".
    #[func]
    fn start(&mut self, difficulty: StringName) -> GString {
        convert::error_text(self.new_game(&difficulty).map(|game| self.play(game)))
    }

    /// Begins an expedition, with the packs of `pack_ids`. Returns what is wrong, or "".
    #[func]
    fn start_expedition(&mut self, setup: Gd<ExpeditionSetup>) -> GString {
        let game = self.content_to_start().and_then(|content| {
            let mut setup = setup.bind().resolve(&content)?;
            setup.sandbox |= self.autopilot;
            Ok(Game::embark(content, setup))
        });
        convert::error_text(game.map(|game| self.play(game)))
    }

    /// The id that every save of this game shares, and no other game has.
    #[func]
    fn get_campaign(&self) -> GString {
        self.campaign.as_str().into()
    }
}

impl Simulation {
    /// The content of `content_dir`, with the rules of the two generators and no pack.
    pub fn load_content(&mut self) -> Result<Arc<Content>, String> {
        self.forget_freed_generators();
        let own =
            content::load(&self.content_dir.to_string()).map_err(|faults| text::faults(&faults))?;
        // Content that stays shared keeps the packs that have been laid over it.
        let is_other = |theirs: &Arc<Content>| !Arc::ptr_eq(theirs, &own);
        let mut content = Arc::clone(&own);
        let loot = self.loot_generator.as_mut().and_then(|node| node.bind_mut().content());
        if let Some(theirs) = loot.filter(is_other) {
            Arc::make_mut(&mut content).loot = theirs.loot.clone();
        }
        let systems = self.system_generator.as_mut().and_then(|node| node.bind_mut().content());
        if let Some(theirs) = systems.filter(is_other) {
            Arc::make_mut(&mut content).layout = theirs.layout.clone();
        }
        Ok(content)
    }

    /// A script may free either node at any time.
    pub(super) fn forget_freed_generators(&mut self) {
        self.system_generator.take_if(|node| !node.is_instance_valid());
        self.loot_generator.take_if(|node| !node.is_instance_valid());
    }

    fn new_game(&mut self, difficulty: &StringName) -> Result<Game, String> {
        let content = self.content_to_start()?;
        let start = match self.system_generator.as_ref().map(Gd::bind) {
            Some(generator) => Start::new(text::parse_seed(&generator.seed)?)
                .at_level(convert::level(generator.level))
                .seasoned(),
            None => Start::new(1),
        };
        let chosen = text::parse_id(&content.difficulties, difficulty, "error.difficulty")?;
        let ship = text::parse_id(&content.ships, &self.ship_id, "error.ship")?;
        let drops = self.loot_generator.as_ref().map(|node| node.bind().drop_settings(start.level));
        let drops = drops.transpose()?.unwrap_or_default();
        if let Some(id) = drops.only.filter(|_| drops.only_kind(&content).is_none()) {
            return Err(text::fill("error.item_kind", &[("id", id.to_string())]));
        }
        Ok(Game::new(content, start.on(chosen).flying(ship).with_drops(drops)))
    }

    pub fn campaign(&self) -> &CampaignId {
        &self.campaign
    }

    /// The game as it stands, unless there is none or it has halted.
    pub fn to_save(&self) -> Option<Save> {
        let mut save = Save::of(self.game()?, Time::singleton().get_unix_time_from_system() as u64);
        save.campaign = self.campaign.clone();
        Some(save)
    }

    /// Replaces the running game with a new one.
    pub fn play(&mut self, game: Game) {
        self.resume(
            game,
            CampaignId::new(getrandom::u64().expect("the system has random numbers")),
        );
    }

    /// Replaces the running game with one that has been saved.
    pub fn resume(&mut self, mut game: Game, campaign: CampaignId) {
        self.campaign = campaign;
        if self.records {
            game.record(Reach::System);
        }
        self.replace_game(game, None);
    }

    pub(super) fn replace_game(&mut self, mut game: Game, viewing: Option<Viewing>) {
        let mut signals = SignalQueue::default();
        if let Some(recording) = self.get_recording() {
            queue!(signals, self.to_gd(), recorded(&recording));
        }
        self.present_packs(&game);
        self.link_features();
        // A load that revives the ship leaves an arrival behind, and this one is announced anyway.
        game.take_events().for_each(drop);
        self.story_lines_told = game.transcript().map_or(0, |record| record.written);
        (self.game, self.bot, self.viewing, self.halted) = (Some(game), None, viewing, false);
        self.enter_system(&mut signals);
        queue!(signals, self.inventory.clone(), refitted());
        self.publish(signals, false);
    }
}
