//! The pages of the codex, in the player's language.

use godot::prelude::*;
use strum::IntoEnumIterator;
use suns_base::content::Id;
use suns_combat::ship::Culprit;
use suns_game::tracker::Chapter;
use suns_game::{Content, Game};
use suns_loot::content::ItemKind;
use suns_loot::items::Item;

use crate::convert::{array, index, view};
use crate::items::ItemView;
use crate::simulation::Simulation;
use crate::simulation::announce::describe_culprit;
use crate::text::{self, Entry};

view! {
    /// One thing that can be met. Until it is, only `chapter` and `id` are filled in.
    CodexPage {
        /// `tr("chapter." + chapter)` names it.
        chapter: StringName,
        id: StringName,
        met: bool,
        title: GString,
        /// An enemy's role, or where a region begins.
        note: GString,
        text: GString,
        /// For an enemy, a boss, a trait or a creature; -1 for the rest.
        kills: i64,
        /// For an item: an average one of this system's level.
        item: Option<Gd<ItemView>>,
    }
}

view! {
    CodexChapter {
        id: StringName,
        met: i64,
        total: i64,
    }
}

impl CodexPage {
    fn of(game: &Game, chapter: Chapter, id: Id) -> Self {
        let blank = Self {
            chapter: <&str>::from(chapter).into(),
            id: id.as_str().into(),
            kills: -1,
            ..Self::default()
        };
        let Some(known) = game.tracker().codex.get(chapter, id) else {
            return blank;
        };
        let (content, id) = (game.content(), id.as_str());
        let (entry, note) = describe(content, chapter, id).unwrap_or_default();
        let is_item = matches!(chapter, Chapter::Weapons | Chapter::Modules | Chapter::Extensions);
        let is_foe = matches!(
            chapter,
            Chapter::Enemies | Chapter::Bosses | Chapter::Traits | Chapter::Swarm
        );
        let item = ItemKind::find(content, id).filter(|_| is_item).map(|kind| {
            let level = content.scale.effective(game.level());
            Gd::from_object(ItemView::new(content, &Item::plain(kind, level), level))
        });
        Self {
            met: true,
            title: entry.title,
            note: (&note).into(),
            text: entry.text,
            kills: if is_foe { known.kills.into() } else { -1 },
            item,
            ..blank
        }
    }
}

/// A subject's name and explanation, and its note.
fn describe(content: &Content, chapter: Chapter, id: &str) -> Option<(Entry, String)> {
    let plain = |entry| (entry, String::new());
    Some(match chapter {
        Chapter::Enemies | Chapter::Bosses => {
            (Entry::explained("enemy", id), text::tr_or_nothing(&format!("enemy.{id}.role")))
        }
        Chapter::Weapons | Chapter::Modules | Chapter::Extensions => {
            plain(Entry::new("item", id, ""))
        }
        Chapter::Traits => plain(Entry::of_trait(content, content.traits.find(id)?)),
        Chapter::Perks => plain(Entry::of_perk(content, content.perks.find(id)?)),
        Chapter::Swarm => {
            (Entry::explained("creature", id), text::tr_or_nothing(&format!("creature.{id}.role")))
        }
        Chapter::PowerUps => plain(Entry::of_power_up(content, content.power_ups.find(id)?)),
        Chapter::Hazards => plain(Entry::explained("hazard", id)),
        Chapter::Props => plain(Entry::explained("enemy", id)),
        Chapter::Factions => plain(Entry::explained("faction", id)),
        Chapter::Goals => plain(Entry::explained("goal", id)),
        Chapter::Regions => {
            let region = &content.regions[content.regions.find(id)?];
            let name = |group, id: &str| text::name(group, id).to_string();
            let enemies: Vec<_> =
                region.favours.iter().map(|key| name("enemy", key.id())).collect();
            let parts =
                [("hazard", name("hazard", region.hazard.id())), ("enemies", enemies.join(", "))];
            let note =
                text::fill("codex.region_start", &[("level", region.from_level.to_string())]);
            (Entry::new("region", id, &text::fill("codex.region", &parts)), note)
        }
    })
}

#[godot_api(secondary)]
impl Simulation {
    /// Each chapter of the codex, with how much of it has been met.
    #[func]
    fn get_codex_chapters(&self) -> Array<Gd<CodexChapter>> {
        let Some(game) = self.game() else {
            return Array::new();
        };
        array(Chapter::iter().map(|chapter| {
            let subjects = chapter.subjects(game.content());
            let met = subjects.iter().filter_map(|id| game.tracker().codex.get(chapter, *id));
            CodexChapter {
                id: <&str>::from(chapter).into(),
                met: met.count() as i64,
                total: subjects.len() as i64,
            }
        }))
    }

    /// Every page of a chapter, met or not; none if there is no such chapter.
    #[func]
    fn get_codex_pages(&self, chapter: StringName) -> Array<Gd<CodexPage>> {
        let (Some(game), Ok(chapter)) = (self.game(), chapter.to_string().parse::<Chapter>())
        else {
            return Array::new();
        };
        let subjects = chapter.subjects(game.content());
        array(subjects.into_iter().map(|id| CodexPage::of(game, chapter, id)))
    }

    /// How many things have been met. It is cheap, to be watched for a change.
    #[func]
    fn get_discovery_count(&self) -> i64 {
        self.read(|game| game.tracker().codex.count() as i64)
    }

    /// What has been met since `get_discovery_count` was `count`.
    #[func]
    fn get_discoveries_since(&self, count: i64) -> Array<Gd<CodexPage>> {
        let Some(game) = self.game() else {
            return Array::new();
        };
        let codex = &game.tracker().codex;
        array(Chapter::iter().flat_map(|chapter| {
            let is_new = move |id: &Id| {
                codex.get(chapter, *id).is_some_and(|known| known.order >= index(count))
            };
            let subjects = chapter.subjects(game.content()).into_iter();
            subjects.filter(is_new).map(move |id| CodexPage::of(game, chapter, id))
        }))
    }

    /// What last hurt the player and how to beat it, as `player_died` words them; or null.
    #[func]
    fn get_culprit(&self) -> Option<Gd<Entry>> {
        Some(Gd::from_object(describe_culprit(self.game()?.player().last_hit?.owner.culprit?)))
    }

    /// The page of what last hurt the player, or null.
    #[func]
    fn get_culprit_page(&self) -> Option<Gd<CodexPage>> {
        let game = self.game()?;
        let content = game.content();
        let (chapter, id) = match game.player().last_hit?.owner.culprit? {
            Culprit::Enemy { kind, .. } => (
                Chapter::of_enemy(&content.enemies[kind]).unwrap_or(Chapter::Enemies),
                content.enemies[kind].id,
            ),
            Culprit::Creature(kind) => (Chapter::Swarm, content.creatures[kind].id),
            Culprit::Hazard(kind) => (Chapter::Hazards, content.hazards[kind].id),
        };
        Some(Gd::from_object(CodexPage::of(game, chapter, id)))
    }
}
