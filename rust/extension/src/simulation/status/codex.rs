//! The pages of the codex, in the player's language.

use std::sync::Arc;

use godot::prelude::*;
use strum::IntoEnumIterator;
use suns_base::Level;
use suns_base::content::Id;
use suns_combat::content::{EnemyDef, Mount};
use suns_combat::ship::Culprit;
use suns_game::tracker::{Chapter, Codex};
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
        /// An enemy's role, or where a region or a goal begins.
        note: GString,
        text: GString,
        /// For a ship, a prop, a faction, a trait or a creature; -1 for the rest.
        kills: i64,
        /// For an item: an average one of this system's level.
        item: Option<Gd<ItemView>>,
        /// That of an enemy or a boss, or the one that holds a region.
        faction: Option<Gd<Entry>>,
        parts: Array<Gd<CodexPart>>,
    }
}

view! {
    /// One kind of part that a ship mounts.
    CodexPart {
        id: StringName,
        title: GString,
        /// In all its phases together.
        count: i64,
        /// The ship cannot be hurt while one lasts.
        shields: bool,
    }
}

view! {
    CodexChapter {
        id: StringName,
        met: i64,
        total: i64,
    }
}

/// A codex, with all that it takes to word it.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub content: &'a Arc<Content>,
    pub codex: &'a Codex,
    /// That of the items shown.
    pub level: Level,
}

impl<'a> Reading<'a> {
    fn of(game: &'a Game) -> Self {
        Self { content: game.content(), codex: &game.tracker().codex, level: game.level() }
    }

    pub fn chapters(self) -> Array<Gd<CodexChapter>> {
        array(Chapter::iter().map(|chapter| {
            let subjects = chapter.subjects(self.content);
            let met = subjects.iter().filter_map(|id| self.codex.get(chapter, *id));
            CodexChapter {
                id: <&str>::from(chapter).into(),
                met: met.count() as i64,
                total: subjects.len() as i64,
            }
        }))
    }

    pub fn pages(self, chapter: &StringName) -> Array<Gd<CodexPage>> {
        let Ok(chapter) = chapter.to_string().parse::<Chapter>() else { return Array::new() };
        let subjects = chapter.subjects(self.content);
        array(subjects.into_iter().map(|id| CodexPage::of(self, chapter, id)))
    }
}

impl CodexPage {
    fn of(Reading { content, codex, level }: Reading<'_>, chapter: Chapter, id: Id) -> Self {
        let blank = Self {
            chapter: <&str>::from(chapter).into(),
            id: id.as_str().into(),
            kills: -1,
            ..Self::default()
        };
        let Some(known) = codex.get(chapter, id) else {
            return blank;
        };
        let id = id.as_str();
        let (entry, note) = describe(content, chapter, id).unwrap_or_default();
        let is_item = matches!(chapter, Chapter::Weapons | Chapter::Modules | Chapter::Extensions);
        let is_ship = matches!(chapter, Chapter::Enemies | Chapter::Bosses | Chapter::Props);
        let is_foe =
            is_ship || matches!(chapter, Chapter::Factions | Chapter::Traits | Chapter::Swarm);
        let ship = content.enemies.find(id).filter(|_| is_ship).map(|key| &content.enemies[key]);
        let faction = match chapter {
            Chapter::Regions => {
                content.regions.find(id).and_then(|key| content.regions[key].faction)
            }
            _ => ship.and_then(|kind| kind.faction),
        };
        let item = ItemKind::find(content, id).filter(|_| is_item).map(|kind| {
            let level = content.scale.effective(level);
            Gd::from_object(ItemView::new(content, &Item::plain(kind, level), level))
        });
        Self {
            met: true,
            title: entry.title,
            note: (&note).into(),
            text: entry.text,
            kills: if is_foe { known.kills.into() } else { -1 },
            item,
            faction: faction.map(|key| Gd::from_object(Entry::explained("faction", key.id()))),
            parts: array(ship.map(parts_of).unwrap_or_default()),
            ..blank
        }
    }
}

/// In the order in which a fight shows them.
fn parts_of(kind: &EnemyDef) -> Vec<CodexPart> {
    let is_first = |(index, mount): &(usize, &Mount)| {
        kind.parts().take(*index).all(|earlier| earlier.enemy != mount.enemy)
    };
    let describe = |(_, first): (usize, &Mount)| {
        let alike = || kind.parts().filter(|mount| mount.enemy == first.enemy);
        CodexPart {
            id: first.enemy.id().into(),
            title: text::name("enemy", first.enemy.id()),
            count: alike().count() as i64,
            shields: alike().any(|mount| mount.shields),
        }
    };
    kind.parts().enumerate().filter(is_first).map(describe).collect()
}

/// What last hurt the player. A ship answers for its parts.
fn culprit_of(game: &Game) -> Option<Culprit> {
    let mut culprit = game.player().last_hit?.owner.culprit?;
    if let Culprit::Enemy { kind, .. } = &mut culprit {
        let mut hosts = game.content().enemies.iter();
        let host = hosts.find(|(_, host)| host.parts().any(|mount| mount.enemy == *kind));
        *kind = host.map_or(*kind, |(key, _)| key);
    }
    Some(culprit)
}

/// A subject's name and explanation, and its note.
fn describe(content: &Content, chapter: Chapter, id: &str) -> Option<(Entry, String)> {
    let plain = |entry| (entry, String::new());
    let from = |level: Level| text::fill("codex.region_start", &[("level", level.to_string())]);
    Some(match chapter {
        Chapter::Enemies | Chapter::Bosses | Chapter::Props => {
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
        Chapter::Factions => plain(Entry::explained("faction", id)),
        Chapter::Goals => {
            let goal = &content.goals[content.goals.find(id)?];
            let note = (goal.weight > 0.0).then(|| from(goal.from_level));
            (Entry::explained("goal", id), note.unwrap_or_default())
        }
        Chapter::Regions => {
            let region = &content.regions[content.regions.find(id)?];
            let name = |group, id: &str| text::name(group, id).to_string();
            let enemies: Vec<_> =
                region.favours.iter().map(|key| name("enemy", key.id())).collect();
            let parts =
                [("hazard", name("hazard", region.hazard.id())), ("enemies", enemies.join(", "))];
            (Entry::new("region", id, &text::fill("codex.region", &parts)), from(region.from_level))
        }
    })
}

#[godot_api(secondary)]
impl Simulation {
    /// Each chapter of this game's own codex, with how much of it has been met.
    #[func]
    fn get_codex_chapters(&self) -> Array<Gd<CodexChapter>> {
        self.read(|game| Reading::of(game).chapters())
    }

    /// Every page of a chapter, met or not; none if there is no such chapter.
    #[func]
    fn get_codex_pages(&self, chapter: StringName) -> Array<Gd<CodexPage>> {
        self.read(|game| Reading::of(game).pages(&chapter))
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
            subjects.filter(is_new).map(move |id| CodexPage::of(Reading::of(game), chapter, id))
        }))
    }

    /// What last hurt the player and how to beat it, or null.
    #[func]
    fn get_culprit(&self) -> Option<Gd<Entry>> {
        Some(Gd::from_object(describe_culprit(culprit_of(self.game()?)?)))
    }

    /// The page of what last hurt the player, or null.
    #[func]
    fn get_culprit_page(&self) -> Option<Gd<CodexPage>> {
        let game = self.game()?;
        let content = game.content();
        let (chapter, id) = match culprit_of(game)? {
            Culprit::Enemy { kind, .. } => {
                let kind = &content.enemies[kind];
                (Chapter::of_enemy(kind)?, kind.id)
            }
            Culprit::Creature(kind) => (Chapter::Swarm, content.creatures[kind].id),
            Culprit::Hazard(kind) => (Chapter::Hazards, content.hazards[kind].id),
        };
        Some(Gd::from_object(CodexPage::of(Reading::of(game), chapter, id)))
    }
}
