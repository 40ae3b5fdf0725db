//! One tick of the game, as a list of phases. The first is the whole fight, which has its own list.

use super::Game;
use crate::event::Event;
use crate::expedition::Outcome;
use crate::phases::{
    count_kills, hold_in_stasis, judge_clear, judge_round, lay_eggs, offer_power_up,
    pay_for_wrecks, rout_stragglers, run_goal, run_round, send_waves, take_power_up, use_power_up,
    work_finds,
};
use crate::player::PLAYER_INDEX;
use crate::state::{GoalStage, PowerUp, State, System};

impl Game {
    pub(crate) fn run_phases(&mut self) {
        let pilot_level = self.state.pilot.level(&self.content);
        let (ticks, hunt) =
            (self.state.progress.record.ticks, self.state.system.hunt(&self.content));
        suns_combat::phases::tick(&mut self.combat(), ticks, hunt);
        self.run_hive();
        self.settle_wrecks();
        if self.state.in_stasis {
            hold_in_stasis(&self.content.narrative, self.state.player_mut(), &mut self.events);
        }
        self.hold_hull();
        if let Some(run) = &mut self.state.expedition {
            run.assisted |= self.state.damage_assist < 1.0;
        }
        self.judge();
        if !self.player().destroyed {
            self.gather_pickups();
        }
        self.state.progress.record.ticks = ticks.saturating_add(1);
        self.promote_from(pilot_level);
    }

    fn run_hive(&mut self) {
        let (content, events) = (&*self.content, &mut self.events);
        let (rounds, is_assisted) =
            (self.state.mode.rounds(content), self.state.damage_assist < 1.0);
        let System { hive: Some(hive), fight, layout, .. } = &mut self.state.system else { return };
        run_round(rounds, hive, &mut fight.creatures, is_assisted, events);
        lay_eggs(content, rounds, hive, fight, &layout.rocks, &mut self.grid);
        let player = &fight.ships[PLAYER_INDEX];
        offer_power_up(content, rounds, hive, player.body.position, &layout.rocks, events);
        if let Some(PowerUp { kind, position, .. }) = take_power_up(content, hive, player, events) {
            let content = self.content.clone();
            use_power_up(&mut self.combat(), &content.power_ups[kind], position);
        }
    }

    fn settle_wrecks(&mut self) {
        let mut wrecks = std::mem::take(&mut self.wrecks);
        self.combat().clear_wrecks(&mut wrecks);
        if let Some(hive) = &mut self.state.system.hive {
            count_kills(hive, &wrecks);
        }
        let (mut dropper, layout, fight, finds) = self.dropper();
        pay_for_wrecks(&mut dropper, &wrecks, layout, fight);
        work_finds(&mut dropper, finds, fight, layout);
        let (content, State { system, dice, .. }) = (&*self.content, &mut self.state);
        run_goal(content, system, &wrecks, &mut self.events);
        rout_stragglers(content, system, &wrecks, &mut dice.combat, &mut self.events);
        send_waves(content, system, &mut dice.combat, &mut self.events);
        wrecks.clear();
        self.wrecks = wrecks;
    }

    /// Decides the clear before the death, so that a pilot who falls with the last enemy has won.
    fn judge(&mut self) {
        let State { system, progress, .. } = &mut self.state;
        if judge_clear(&self.content.campaign, system, progress, &mut self.events) {
            self.state.update_damage_taken(&self.content);
            self.pay_rewards();
            self.finish_stop();
        }
        let State { system, mode, .. } = &mut self.state;
        if let Some(hive) = &mut system.hive {
            judge_round(*mode, hive, &mut system.fight, &mut self.events);
        }
        if self.player().is_dead() {
            self.die();
        } else if self.is_resting() && !self.player().docked {
            self.begin_intermission();
        }
    }

    fn pay_rewards(&mut self) {
        let content = self.content.clone();
        let System { goal, layout, .. } = &self.state.system;
        let won = goal.filter(|goal| goal.stage == GoalStage::Won);
        let rewards = [
            won.map(|goal| &content.goals[goal.kind].bonus),
            layout.plan.route.map(|key| &content.routes[key].reward),
        ];
        let mut rewards = rewards
            .into_iter()
            .flatten()
            .filter(|reward| **reward != Default::default())
            .peekable();
        self.events.extend(rewards.peek().map(|_| Event::RewardPaid));
        rewards.for_each(|reward| self.pay_reward(reward));
    }

    pub(crate) fn die(&mut self) {
        let (system, record) = (&mut self.state.system, &mut self.state.progress.record);
        record.deaths = record.deaths.saturating_add(1);
        system.deaths = system.deaths.saturating_add(u32::from(!system.cleared));
        self.state.update_damage_taken(&self.content);
        self.combat().destroy(PLAYER_INDEX);
        let culprit = self.player().last_hit.and_then(|source| source.owner.culprit);
        self.events.push(Event::PlayerDied { culprit });
        self.end_run(Outcome::Lost);
    }
}
