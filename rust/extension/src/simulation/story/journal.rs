//! How the stories stand, as rows for the journal and the HUD.

use godot::prelude::*;
use suns_combat::content::Stat;
use suns_game::Game;
use suns_game::director::ActiveStory;
use suns_game::narrative::Readiness;
use suns_story::format::{Person, PlaceKind, Status};
use suns_story::{PLAYER, Venue};

use super::talk::{choices, topic};
use super::{StoryEntry, StorySpeaker, words};
use crate::convert::array;
use crate::simulation::Simulation;
use crate::text::{self, numbers};

#[godot_api(secondary)]
impl Simulation {
    /// The rows of one section, story by story. The sections are `here` (the system's name, its
    /// star's phase, hazards, stasis and fights), `quests`, `clocks`, `notices`, `decisions`,
    /// `conditions`, `party`, `factions`, `keepsakes` and `codex`.
    #[func]
    fn get_story_entries(&self, section: StringName) -> Array<Gd<StoryEntry>> {
        let Some(game) = self.game() else { return Array::new() };
        let section = section.to_string();
        let rows = game.stories().flat_map(|story| Journal { game, story }.section(&section));
        array(rows.chain(season(game).filter(|_| section == "here")))
    }

    /// The track that a story has cued, or "".
    #[func]
    fn get_story_music(&self) -> StringName {
        let stories = self.game().into_iter().flat_map(Game::stories);
        stories
            .filter_map(|story| story.run.progress.music.as_deref())
            .last()
            .unwrap_or_default()
            .into()
    }

    /// The star's phase, as `spring`, `summer`, `autumn` or `winter`; "" if no story has any.
    #[func]
    fn get_season(&self) -> StringName {
        self.game().and_then(Game::season).map_or("", |season| season.word()).into()
    }
}

/// A `boon` only helps, and a `bargain` helps at a cost.
fn status_kind(status: &Status) -> &'static str {
    let has = |is_good: bool| {
        status.bonuses.iter().any(|(stat, value)| {
            stat.parse::<Stat>().is_ok_and(|stat| ((*value < 0.0) == stat.is_burden()) == is_good)
        })
    };
    match (has(true), has(false)) {
        (true, false) => "boon",
        (true, true) => "bargain",
        (false, _) => "condition",
    }
}

fn season(game: &Game) -> Option<StoryEntry> {
    let (content, word) = (game.content(), game.season()?.word());
    let bonuses = content.narrative.seasons.get(word).into_iter().flatten();
    let effects: Vec<String> =
        bonuses.map(|(stat, value)| text::bonus_text(content, *stat, *value)).collect();
    Some(StoryEntry::new("season", text::name("season", word), (&effects.join(", ")).into()))
}

struct Journal<'a> {
    game: &'a Game,
    story: ActiveStory<'a>,
}

impl Journal<'_> {
    fn section(&self, name: &str) -> Vec<StoryEntry> {
        let ActiveStory { script, run, .. } = self.story;
        match name {
            "here" => self.here(),
            "quests" => self.quests(),
            "clocks" => self.clocks(),
            "notices" => {
                let notices = run.progress.directions(script);
                notices.map(|notice| StoryEntry::quoted("notice", "", Some(&notice.text))).collect()
            }
            "decisions" => self.decisions(),
            "conditions" => self.statuses(PLAYER).collect(),
            "party" => self.party(),
            "factions" => self.factions(),
            "keepsakes" => self.keepsakes(),
            "codex" => run
                .progress
                .codex(script)
                .into_iter()
                .map(|index| topic(self.story, index))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn here(&self) -> Vec<StoryEntry> {
        let ActiveStory { script, run, .. } = self.story;
        let named = |kind, name: &str| StoryEntry::quoted(kind, name, None);
        let system = run.stage.system.as_ref().and_then(|id| script.place(id));
        let mut rows = Vec::from_iter(system.map(|system| named("system", &system.name)));
        for encounter in &run.fights {
            let Some(fight) = script.fight(&encounter.fight) else { continue };
            rows.push(match encounter.readiness {
                Readiness::Running => {
                    named("fight", &fight.name).counting(encounter.ships_left() as f64, 0)
                }
                Readiness::Beacon(_) => named("beacon", &fight.name),
                Readiness::Armed { .. } => continue,
            });
        }
        let sites = run.stage.sites.iter().filter(|site| self.story.beckons(site));
        let places = sites.filter_map(|site| script.place(&site.place));
        rows.extend(
            places
                .filter(|place| place.kind != PlaceKind::Station)
                .map(|place| named("site", &place.name)),
        );
        let exposures = script
            .story
            .exposures
            .iter()
            .filter(|one| run.progress.exposures.contains_key(&one.id));
        rows.extend(exposures.map(|exposure| named("exposure", &exposure.label)));
        rows.extend(run.progress.held_ground(script).map(|ground| named("stasis", &ground.label)));
        rows
    }

    /// A story that has ended shows its ending, and drops what it left undone.
    fn quests(&self) -> Vec<StoryEntry> {
        let (script, progress) = (self.story.script, &self.story.run.progress);
        let ending =
            progress.ending.as_ref().and_then(|id| script.ending(id)).map(|ending| StoryEntry {
                done: true,
                ..StoryEntry::quoted("ending", &ending.title, ending.epilogue.as_ref())
            });
        let flags = script.story.flags.iter().filter(|flag| progress.shows_quest(flag));
        let quests = flags.filter_map(|flag| {
            let (quest, value) = (flag.quest.as_ref()?, progress.value(flag));
            let (goal, done) = (quest.goal.unwrap_or(0.0), quest.is_done_at(value));
            let row = StoryEntry::quoted("quest", &quest.title, quest.text.as_ref());
            (done || progress.ending.is_none())
                .then(|| StoryEntry { done, ..row.counting(value.number().min(goal), goal) })
        });
        ending.into_iter().chain(quests).collect()
    }

    fn clocks(&self) -> Vec<StoryEntry> {
        let progress = &self.story.run.progress;
        let flags = self.story.script.story.flags.iter();
        let shown = flags.filter(|flag| progress.shows_clock(flag) && progress.ending.is_none());
        let clocks = shown.filter_map(|flag| {
            let clock = flag.clock.as_ref()?;
            let filled = clock.filled_at(progress.value(flag));
            let row = StoryEntry::quoted("clock", &clock.title, clock.full.as_ref());
            Some(StoryEntry {
                done: filled == clock.segments,
                ..row.counting(filled, clock.segments)
            })
        });
        clocks.collect()
    }

    /// Each question that was put off, followed by its choices, and then those that no scene asks.
    fn decisions(&self) -> Vec<StoryEntry> {
        let (script, mut rows) = (self.story.script, Vec::new());
        for scene in self.game.put_off(self.story).filter_map(|id| script.cutscene(id)) {
            let answers = choices(self.game, self.story, Venue::Scene(&scene.id));
            let mut pages = scene
                .pages
                .iter()
                .filter(|page| self.story.run.progress.all_hold(script, &page.conditions));
            if let Some(page) = pages.next_back().filter(|_| !answers.is_empty()) {
                let person = page.speaker.as_ref().and_then(|id| script.person(id));
                let name = person.map_or("", |person| &person.name);
                let row = StoryEntry::quoted("question", name, Some(&page.text));
                rows.push(StoryEntry { speaker: person.map(StorySpeaker::of_person), ..row });
            }
            rows.extend(answers);
        }
        rows.extend(choices(self.game, self.story, Venue::Journal));
        rows
    }

    fn statuses(&self, member: &str) -> impl Iterator<Item = StoryEntry> {
        let sheet = self.story.run.progress.sheets.get(member);
        let statuses = sheet.into_iter().flat_map(|sheet| sheet.statuses(self.story.script));
        statuses.map(|(status, points)| {
            let row = StoryEntry::new(
                status_kind(status),
                words(&status.name),
                self.explain(status, points.unwrap_or(1)),
            );
            row.counting(points.unwrap_or(0), points.map_or(0, |_| status.top()))
        })
    }

    fn explain(&self, status: &Status, times: u32) -> GString {
        let effects = status.bonuses.iter().filter_map(|(stat, value)| {
            Some(text::bonus_text(
                self.game.content(),
                stat.parse::<Stat>().ok()?,
                *value as f32 * times as f32,
            ))
        });
        let lines: Vec<String> =
            status.text.iter().map(|text| text::tr(text)).chain(effects).collect();
        (&lines.join("\n")).into()
    }

    fn party(&self) -> Vec<StoryEntry> {
        let ActiveStory { script, run, .. } = self.story;
        let people = run.progress.party.iter().filter_map(|id| script.person(id));
        let member = |person: &Person| {
            let flies = run.wingmen.iter().any(|wingman| wingman.person == person.id);
            let kind = if flies { "wingman" } else { "passenger" };
            let mut notes = vec![text::tr(&format!("story.{kind}"))];
            notes.extend(person.role.iter().map(|role| text::tr(role)));
            notes.extend(self.statuses(&person.id).map(|status| status.title.to_string()));
            let row = StoryEntry::new(kind, words(&person.name), (&notes.join(" · ")).into());
            StoryEntry { speaker: Some(StorySpeaker::of_person(person)), ..row }
        };
        people.map(member).collect()
    }

    /// Those that the player has had dealings with, or began with a standing with.
    fn factions(&self) -> Vec<StoryEntry> {
        let groups = self.story.script.world.groups.iter();
        let known = groups
            .filter(|group| group.standing != 0 || self.story.run.standing.contains_key(&group.id));
        let rows = known.map(|group| {
            let standing = self.story.standing(group);
            let mut lines = Vec::from_iter(group.text.iter().map(|text| text::tr(text)));
            if group.trades && standing != 0 {
                let change = numbers::signed(-100.0 * self.game.discount_for(standing));
                lines.push(text::fill("story.prices", &[("change", change)]));
            }
            StoryEntry::new("faction", words(&group.name), (&lines.join("\n")).into())
                .counting(standing, 100)
        });
        rows.collect()
    }

    fn keepsakes(&self) -> Vec<StoryEntry> {
        let kept = self.story.run.keepsakes.iter().map(|keepsake| {
            let keeper = keepsake
                .keeper
                .iter()
                .map(|name| text::fill("story.kept_by", &[("name", text::tr(name))]));
            let lines: Vec<String> =
                keepsake.summary.iter().map(|text| text::tr(text)).chain(keeper).collect();
            StoryEntry::new("keepsake", words(&keepsake.name), (&lines.join("\n")).into())
                .counting(keepsake.count, 0)
        });
        let waiting = self.story.run.waiting_gifts().map(|(kind, count)| {
            StoryEntry::new("keepsake", text::name("item", kind), words("story.gift_waits"))
                .counting(count, 0)
        });
        kept.chain(waiting).collect()
    }
}
