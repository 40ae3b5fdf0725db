//! What the place does to the party: exposures wear on it, and Held Ground keeps it from death
//! until the release.

use super::turn::Turn;
use super::{Fate, Happening, Progress};
use crate::format::{Bonus, Exposure, FelledFate, HeldGround, Owing, Save};
use crate::{PLAYER, Script};

/// Hours are sums of fractions, and must not fall a hair short of a whole period.
const SLACK: f64 = 1e-6;
const MAX_PERIODS_A_TURN: usize = 100;
const DEATH_SAVE: f64 = 10.0;
/// So many successes or failures decide a fate.
const DECISIVE: u32 = 3;

impl Progress {
    /// The Held Ground that the party is on.
    pub fn held_ground<'s>(&self, script: &'s Script) -> Option<&'s HeldGround> {
        let id = self.ground.as_ref()?;
        script.story.held_ground.iter().find(|ground| ground.id == *id)
    }
}

impl<'s> Turn<'s, '_> {
    pub(super) fn run_exposures(&mut self) {
        let (script, moment) = (self.script, self.moment);
        let running = std::mem::take(&mut self.progress.exposures);
        for exposure in &script.story.exposures {
            let acts = self.progress.ending.is_none()
                && self.progress.is_at(&exposure.place)
                && self.progress.all_hold(script, &exposure.conditions)
                && !(exposure.spared_by_shade && moment.shaded);
            if !acts {
                continue;
            }
            let before = running.get(&exposure.id);
            let hours = before.map_or(0.0, |hours| hours + moment.hours);
            let periods = ((hours + SLACK) / exposure.hours).floor();
            let left_over = (hours - periods * exposure.hours).max(0.0);
            self.progress.exposures.insert(exposure.id.clone(), left_over);
            if before.is_none() {
                self.happenings.push(Happening::ExposureBegan(exposure));
            }
            for _ in 0..(periods as usize).min(MAX_PERIODS_A_TURN) {
                self.expose(exposure);
            }
            if let Some(text) = exposure.tell.as_ref().filter(|_| periods >= 1.0) {
                self.tell(text);
            }
        }
    }

    fn expose(&mut self, exposure: &'s Exposure) {
        for member in self.fighters() {
            let save = exposure.save.as_ref();
            let total = save.map(|save| self.roll_save(save, &member));
            let spared = save.zip(total).is_some_and(|(save, total)| total >= save.difficulty);
            if !spared {
                let sheet = self.progress.sheets.entry(member.clone()).or_default();
                sheet.suffer(self.script, &exposure.tracks, &exposure.applies);
            }
            self.happenings.push(Happening::Exposed { exposure, member, total, spared });
        }
    }

    fn roll_save(&mut self, save: &Save, member: &str) -> i32 {
        let roll = (self.d20)();
        if member != PLAYER {
            return roll;
        }
        let against = save.against.as_ref().map_or(&[][..], |against| &against.conditions);
        let threats =
            self.script.world.conditions.iter().filter(|status| against.contains(&status.id));
        let mut guards = threats.flat_map(|status| &status.resisted_by);
        let guarded = guards.any(|module| self.moment.fitted.contains(module));
        self.moment.save_bonus + if guarded { roll.max((self.d20)()) } else { roll }
    }

    pub(super) fn mark_the_felled(&mut self) {
        let Some(ground) = self.progress.held_ground(self.script) else { return };
        for member in &self.moment.felled {
            let sheet = self.progress.sheets.entry(member.clone()).or_default();
            sheet.suffer(self.script, &ground.marks, &ground.condition);
            self.happenings.push(Happening::Felled(member.clone()));
        }
    }

    pub(super) fn note_holding_ground(&mut self) {
        for ground in &self.script.story.held_ground {
            if self.progress.all_hold(self.script, &ground.conditions) {
                self.progress.holding.insert(ground.id.clone());
            }
        }
    }

    pub(super) fn follow_ground(&mut self) {
        let (script, progress) = (self.script, &*self.progress);
        let before = progress.held_ground(script);
        let now = script.story.held_ground.iter().find(|ground| {
            progress.ending.is_none()
                && progress.is_within(ground.place.as_ref())
                && progress.all_hold(script, &ground.conditions)
        });
        self.progress.ground = now.map(|ground| ground.id.clone());
        if before != now {
            self.happenings.extend(before.map(Happening::GroundLeft));
            self.happenings.extend(now.map(Happening::GroundEntered));
            now.and_then(|ground| ground.tell.as_ref())
                .into_iter()
                .for_each(|text| self.tell(text));
        }
    }

    pub(super) fn release_ground(&mut self) {
        let script = self.script;
        for ground in &script.story.held_ground {
            let ended = self.progress.ending.is_none()
                && !self.progress.all_hold(script, &ground.conditions)
                && self.progress.holding.remove(&ground.id);
            if ended && ground.release.is_some() {
                self.happenings.push(Happening::Released(ground));
                self.fighters().into_iter().for_each(|member| self.settle(ground, member));
            }
        }
    }

    fn settle(&mut self, ground: &HeldGround, member: String) {
        let Some(release) = &ground.release else { return };
        let on_it = self.progress.ground.as_ref() == Some(&ground.id);
        let felled =
            (on_it && self.moment.disabled.contains(&member)).then_some(match release.felled {
                FelledFate::Die => Fate::Dies,
                FelledFate::Down => Fate::Down,
            });
        let owed = release.owing.as_ref().and_then(|owing| self.pay_owing(ground, owing, &member));
        let Some(fate) = (if owed == Some(Fate::Dies) { owed } else { felled.or(owed) }) else {
            return;
        };
        if fate == Fate::Dies {
            self.progress.part_with(&member);
        }
        self.happenings.push(Happening::Settled { member, fate });
    }

    /// Spends the member's marks on death saves. With no mark there is no fate to decide.
    fn pay_owing(&mut self, ground: &HeldGround, owing: &Owing, member: &str) -> Option<Fate> {
        let track = owing.track.as_ref().or(ground.marks.first().map(|mark| &mark.track))?;
        let marks = self.progress.sheets.get_mut(member)?.tracks.remove(track)?;
        let bonus = match &owing.bonus {
            Some(Bonus::Fixed(bonus)) => *bonus,
            Some(Bonus::Flag(id)) => self.progress.value(self.script.flag(id)?).number(),
            None => 0.0,
        };
        let (mut successes, mut failures) = (0, 0);
        while successes + failures < marks && successes.max(failures) < DECISIVE {
            let saved = f64::from((self.d20)()) + bonus >= DEATH_SAVE;
            *(if saved { &mut successes } else { &mut failures }) += 1;
        }
        Some(if failures == DECISIVE { Fate::Dies } else { Fate::Lives })
    }
}
