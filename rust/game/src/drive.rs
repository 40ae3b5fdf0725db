//! The only ways to change a game. Player, bot and replay all drive it the same way: [`Game::apply`]
//! for what they decide, and [`Game::step`] for the passing of time. After each, the stories and the
//! tracker hear what has happened.

use std::sync::Arc;

use suns_base::Faults;
use suns_base::content::bounded;
use suns_combat::phases::reload;
use suns_combat::ship::Controls;
use suns_loot::content::MAX_AMOUNT;
use suns_systems::layout::Layout;

use crate::command::{Command, Refusal, Route, need};
use crate::content::Content;
use crate::event::Event;
use crate::expedition::Setup;
use crate::game::Game;
use crate::loading::audit_state;
use crate::player::PLAYER_INDEX;
use crate::state::{Start, State};

/// The furthest that the aim may lie from the ship.
const MAX_AIM: f32 = 10_000.0;

impl Game {
    pub fn new(content: Arc<Content>, start: Start) -> Self {
        let state = State::new(&content, start);
        Self::begin(content, state)
    }

    pub fn embark(content: Arc<Content>, setup: Setup) -> Self {
        let state = State::embarking(&content, setup);
        Self::begin(content, state)
    }

    fn begin(content: Arc<Content>, state: State) -> Self {
        let mut game = Self::assemble(content, state);
        game.settle_in();
        game
    }

    /// Goes on from a state that came from outside, if it makes sense with `content`. `source`
    /// names it in the faults.
    pub fn from_state(
        content: Arc<Content>,
        mut state: State,
        source: &str,
    ) -> Result<Self, Faults> {
        audit_state(&content, &mut state, source)?;
        Ok(Self::assemble(content, state))
    }

    fn assemble(content: Arc<Content>, state: State) -> Self {
        let mut game = Self::holding(content, state);
        game.resume_stories();
        game
    }

    /// Advances the game by one tick. Time stands still from a death until the retry.
    pub fn step(&mut self) {
        if let Some(witness) = &mut self.witness {
            witness.before_tick();
        }
        #[cfg(debug_assertions)]
        assert!(!self.sabotaged, "the game was sabotaged");
        if !self.player().destroyed {
            let first_event = self.events.len();
            self.run_phases();
            self.tell_of_tick(first_event);
            self.note_tick(first_event);
        }
        if let Some(witness) = &mut self.witness {
            witness.after_tick(&self.state);
        }
    }

    /// The system that `route` leads to, once the wormhole is open. It is found by trying the jump
    /// on a copy of the game, so it has whatever packs and stories will add.
    pub fn destination(&self, route: Route) -> Option<Layout> {
        let mut trial = self.clone();
        trial.witness = None;
        let state = &mut trial.state;
        (state.progress.credits, state.player_mut().docked) = (MAX_AMOUNT, false);
        state.player_mut().body.position = state.system.layout.wormhole.centre;
        trial.apply(Command::Jump(route)).ok()?;
        Some(trial.state.system.layout)
    }

    /// Whether [`Game::apply`] would accept `command`.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let (content, state) = (&*self.content, &self.state);
        match command {
            Command::Steer(Controls { thrust, aim, .. }) => {
                need(thrust.is_finite() && aim.is_finite(), Refusal::OutOfRange)
            }
            Command::Activate(slot) => self.check_ability(slot),
            Command::Manoeuvre => self.check_manoeuvre(),
            Command::Reload => self.check_reload(),
            Command::Hive(choice) => self.check_hive(choice),
            Command::Move { from, to } => Ok(state.inventory.check_move(content, from, to)?),
            Command::Sort
            | Command::Acknowledge
            | Command::NoteSlowness
            | Command::FilterJunk(_) => Ok(()),
            Command::SettleAddon { slot, .. } => {
                need(self.item(slot)?.addon_offer.is_some(), Refusal::NotOnOffer)
            }
            Command::Lock { slot, .. } | Command::MarkSeen(slot) => self.item(slot).map(drop),
            Command::Scrap(slot) => self.check_parting(slot),
            Command::Learn(id) => self.offered(id).map(drop),
            Command::RerollOffer => self.check_reroll_offer(),
            Command::Banish(id) => self.check_banish(id),
            Command::Choose(index) => need(
                state.progress.prizes.first().is_some_and(|prize| index < prize.len()),
                Refusal::NoItem,
            ),
            Command::Dock => self.check_dock(),
            Command::Undock => self.check_docked(),
            Command::Buy { serial, to } => self.plan_purchase(serial, to).map(drop),
            Command::Sell(slot) => self.check_docked().and_then(|()| self.check_parting(slot)),
            Command::SellJunk => {
                self.check_docked().and_then(|()| need(!self.junk().is_empty(), Refusal::NoJunk))
            }
            Command::Reroll { slot, addon } | Command::OfferAddon { slot, addon } => {
                self.check_reroll(slot, addon)
            }
            Command::MovePerk { from, to } => self.check_perk_move(from, to),
            Command::Restock => {
                self.check_shop().and_then(|()| self.check_price(self.restock_cost()))
            }
            Command::Repair => self.check_repair(),
            Command::Respec => self.check_respec(),
            Command::Crystal(command) => self.check_crystal(command),
            Command::Story(command) => self.check_story(command),
            Command::Jump(route) => self.check_jump(route),
            Command::Retry | Command::Retreat if state.expedition.is_some() => {
                Err(Refusal::RunOver)
            }
            Command::Retry => need(state.player().destroyed, Refusal::NotDestroyed),
            Command::Retreat => self.retreat_level().map(drop).ok_or(Refusal::NoRetreat),
            Command::Assist(share) => need((0.0..=1.0).contains(&share), Refusal::OutOfRange),
            Command::SetDrops(settings) => {
                need((0.0..=bounded::LARGEST).contains(&settings.drop_rate), Refusal::OutOfRange)?;
                need(
                    settings.only.is_some() == settings.only_kind(content).is_some(),
                    Refusal::NoItem,
                )
            }
            Command::Harm { ship, damage } => {
                need(damage.is_finite() && damage >= 0.0, Refusal::OutOfRange)?;
                need(state.system.fight.find_target(ship).is_some(), Refusal::Destroyed)
            }
            #[cfg(debug_assertions)]
            Command::Sabotage => Ok(()),
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.check(command)?;
        if let Some(witness) = &mut self.witness {
            witness.before_command(command);
        }
        let outcome = self.carry_out(command);
        if let Some(witness) = &mut self.witness {
            witness.after_command(&self.state);
        }
        outcome
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        let (first_event, gear) = (self.events.len(), self.gear_before(command));
        match command {
            Command::Steer(Controls { thrust, aim, fire }) => {
                let (thrust, aim) = (thrust.clamp_length_max(1.0), aim.clamp_length_max(MAX_AIM));
                self.state.player_mut().controls = Controls { thrust, aim, fire };
            }
            Command::Activate(slot) => self.combat().use_ability(PLAYER_INDEX, slot),
            Command::Manoeuvre => self.combat().manoeuvre(PLAYER_INDEX),
            Command::Reload => reload(self.state.player_mut(), &mut self.events),
            Command::Hive(choice) => self.choose_at_hive(choice),
            Command::Move { from, to } => {
                self.state.inventory.move_item(&self.content, from, to)?;
                self.edit_item(to, |item| item.unseen = false);
            }

            Command::Sort => {
                self.state.inventory.sort_cargo(&self.content);
                self.refit();
            }
            Command::Lock { slot, locked } => self.edit_item(slot, |item| item.locked = locked),
            Command::MarkSeen(slot) => self.edit_item(slot, |item| item.unseen = false),
            Command::Scrap(slot) => self.scrap(slot),
            Command::FilterJunk(rarest) => {
                self.state.junk_filter = rarest;
                self.refit();
            }
            Command::SettleAddon { slot, take } => {
                self.edit_item(slot, |item| item.settle_addon(take))
            }
            Command::Learn(id) => self.learn(id)?,
            Command::RerollOffer => self.reroll_offer(),
            Command::Banish(id) => self.banish(id),
            Command::Acknowledge => self.state.pilot.refunded = 0,
            Command::Choose(index) => self.choose(index),
            Command::Dock => self.dock(),
            Command::Undock => {
                self.state.player_mut().docked = false;
                self.state.progress.tuning.round = None;
                self.events.push(Event::Undocked);
                self.end_intermission();
            }
            Command::Buy { serial, to } => self.buy(serial, to)?,
            Command::Sell(slot) => self.sell(&[slot]),
            Command::SellJunk => self.sell(&self.junk()),
            Command::Reroll { slot, addon } => self.reroll(slot, addon, true)?,
            Command::OfferAddon { slot, addon } => self.reroll(slot, addon, false)?,
            Command::MovePerk { from, to } => self.move_perk(from, to)?,
            Command::Restock => self.restock(),
            Command::Repair => self.buy_repair(),
            Command::Respec => self.respec(),
            Command::Crystal(command) => self.carry_out_crystal(command)?,
            Command::Story(command) => self.carry_out_story(command),
            Command::Jump(route) => self.jump(route),
            Command::Retry => self.retry(),
            Command::Retreat => self.retreat(),
            Command::Assist(share) => {
                self.state.damage_assist = share;
                self.state.update_damage_taken(&self.content);
            }
            Command::NoteSlowness => {
                self.state.expedition.iter_mut().for_each(|run| run.assisted = true)
            }
            Command::SetDrops(settings) => self.state.set_drops(settings),
            Command::Harm { ship, damage } => {
                if let Some(target) = self.state.system.fight.find_target(ship) {
                    self.combat().harm(target, damage, Some(PLAYER_INDEX));
                }
            }
            #[cfg(debug_assertions)]
            Command::Sabotage => self.sabotaged = true,
        }
        if let (Command::Harm { .. } | Command::SetDrops(_), Some(run)) =
            (command, &mut self.state.expedition)
        {
            run.setup.sandbox = true;
        }
        self.hold_hull();
        if let Some(gear) = gear {
            self.tell_of_command(command, &gear, first_event);
        }
        self.note_command(command, first_event);
        Ok(())
    }
}
