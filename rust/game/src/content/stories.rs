//! The stories of the packs in use and the game's own events, and what their words mean in the game's content.

use std::fmt::Display;
use std::sync::Arc;

use suns_base::content::{Id, Key};
use suns_base::{Fault, Faults, Message, json, message};
use suns_combat::content::{EnemyDef, Rank, Stat};
use suns_loot::content::{Category, ItemKind};
use suns_story::format::{Creature, Cue, Gift, Grade, Payment, Verb, Ware};
use suns_story::{Reason, Script};
use suns_systems::content::Reward;

use super::Content;

#[derive(Clone, Debug)]
pub struct PackStory {
    pub pack: Id,
    pub script: Arc<Script>,
    /// It runs in expeditions, and not in campaigns.
    pub is_expeditions: bool,
}

/// What a gift's name stands for.
pub enum Present<'a> {
    Item(ItemKind),
    Keepsake(&'a str),
}

impl Content {
    /// Adds a pack's `world.json`, and returns its warnings. Call it once the content is whole.
    pub fn add_story(&mut self, pack: Id, file: &str, bytes: &[u8]) -> Result<Vec<Fault>, Faults> {
        let (script, warnings) = self.read_story(file, bytes)?;
        let is_expeditions = script.has_stops();
        self.stories.push(PackStory { pack, script: Arc::new(script), is_expeditions });
        Ok(warnings)
    }

    /// The packs' stories, and after them the game's own events. Commands name one by its place here.
    pub fn all_stories(&self) -> impl Iterator<Item = &PackStory> + Clone {
        self.stories.iter().chain(&self.events.story)
    }

    pub fn event_script(&self) -> Option<&Script> {
        self.events.story.as_ref().map(|story| &*story.script)
    }

    /// Reads a `world.json` or a lone story, and warns of what it names that the content lacks.
    pub fn read_story(&self, file: &str, bytes: &[u8]) -> Result<(Script, Vec<Fault>), Faults> {
        let script = Script::read(&json::parse(file, bytes)?).map_err(|reasons| {
            Faults(reasons.iter().map(|reason| fault(file, reason)).collect())
        })?;
        let warnings = self.warnings_on(file, &script);
        Ok((script, warnings))
    }

    pub(super) fn warnings_on(&self, file: &str, script: &Script) -> Vec<Fault> {
        let warnings = script.warnings.iter().map(|reason| fault(file, reason)).collect();
        let mut lookup = Lookup { content: self, file, warnings };
        lookup.gifts(script);
        lookup.fights(script);
        lookup.world(script);
        lookup.warnings
    }

    /// By id or by name, after any catalogue: `enemies/missile_boat` or `The Warden`.
    pub fn creature(&self, called: &str) -> Option<(Key<EnemyDef>, Rank)> {
        let (catalogue, name) = called.rsplit_once('/').unwrap_or(("", called));
        let name = name.to_lowercase();
        let kind = self.enemies.find(&name.trim_start_matches("the ").replace([' ', '-'], "_"))?;
        let rank = match catalogue {
            _ if self.enemies[kind].boss => Rank::Boss,
            "elites" => Rank::Elite,
            _ => Rank::Normal,
        };
        Some((kind, rank))
    }

    /// What a carrier may be told to launch. One that launched others could fill the system.
    pub(crate) fn launchable(&self, called: &str) -> Option<Key<EnemyDef>> {
        self.creature(called).map(|(kind, _)| kind).filter(|kind| !self.enemies[*kind].launches())
    }

    /// The first of a gift's alternatives that exists. A plain name always does.
    pub fn present<'a>(&self, gift: &'a Gift) -> Option<Present<'a>> {
        gift.items.iter().find_map(|called| {
            let id = called.rsplit_once('/').map(|(_, id)| id);
            let item = self.item_kind(id.unwrap_or(called)).map(Present::Item);
            item.or_else(|| id.is_none().then_some(Present::Keepsake(called)))
        })
    }

    /// Whether some story gives items of that kind.
    pub fn is_gift(&self, kind: ItemKind) -> bool {
        self.gifts().any(|given| given == kind)
    }

    /// The items that stories give.
    pub(crate) fn gifts(&self) -> impl Iterator<Item = ItemKind> {
        self.scripts().flat_map(Script::verbs).filter_map(|verb| match verb {
            Verb::Give { gift } => match self.present(gift)? {
                Present::Item(kind) => Some(kind),
                Present::Keepsake(_) => None,
            },
            _ => None,
        })
    }

    /// The enemies that stories' fights field, or have them launch.
    pub(crate) fn story_enemies(&self) -> impl Iterator<Item = Key<EnemyDef>> {
        let fights = self.scripts().flat_map(|script| &script.story.fights);
        let creatures = fights.flat_map(|fight| {
            let variants = fight.variants.iter().flat_map(|variant| &variant.creatures);
            fight.creatures.iter().chain(variants)
        });
        let names = creatures.flat_map(|one| calls(one).chain([&one.creature]));
        names.filter_map(|name| Some(self.creature(name)?.0))
    }

    /// A module that never drops may still be given.
    pub(crate) fn item_kind(&self, id: &str) -> Option<ItemKind> {
        ItemKind::find(self, id).or_else(|| self.modules.find(id).map(ItemKind::Module))
    }
}

fn fault(file: &str, reason: &Reason) -> Fault {
    Fault::new(file, &reason.path, reason.cause.clone())
}

/// What a payment gives. What it takes is left out.
pub fn reward_of(payment: &Payment) -> Reward {
    let rank = |grade: &Grade| match grade {
        Grade::Normal => Rank::Normal,
        Grade::Elite => Rank::Elite,
        Grade::Boss => Rank::Boss,
    };
    let category = |ware| match ware {
        Ware::Weapon => Category::Weapon,
        Ware::Shield => Category::Shield,
        Ware::Hull => Category::Hull,
        Ware::Generator => Category::Generator,
        Ware::Extension => Category::Extension,
    };
    Reward {
        credits: payment.credits.max(0.0) as f32,
        exp: payment.exp as f32,
        repair: payment.hull.max(0.0) as f32,
        items: payment.items.iter().map(rank).collect(),
        category: payment.category.map(category),
        prize: payment.prize,
    }
}

/// The names of what it launches, at any level.
fn calls(creature: &Creature) -> impl Iterator<Item = &String> {
    let calls = creature.adjust.iter().flat_map(|adjust| {
        adjust.calls.iter().chain(adjust.levels.iter().flat_map(|step| &step.calls))
    });
    calls.map(|call| &call.creature)
}

struct Lookup<'a> {
    content: &'a Content,
    file: &'a str,
    warnings: Vec<Fault>,
}

impl Lookup<'_> {
    fn expect(&mut self, found: bool, path: impl Display, noun: Message, id: &str) {
        if !found {
            let cause = message!("the game has no {noun} `{id}`, so it is left out", noun, id);
            self.warnings.push(Fault::new(self.file, path, cause));
        }
    }

    fn gifts(&mut self, script: &Script) {
        for (index, event) in script.story.events.iter().enumerate() {
            for (step, action) in event.actions.iter().enumerate() {
                if let Verb::Give { gift } = &action.verb {
                    let path =
                        format_args!("{}events[{index}].do[{step}].give.item", script.root());
                    let found = self.content.present(gift).is_some();
                    self.expect(found, path, message!("item"), &gift.items.join("`, `"));
                }
            }
        }
    }

    fn fights(&mut self, script: &Script) {
        for (index, fight) in script.story.fights.iter().enumerate() {
            let path = format!("{}fights[{index}]", script.root());
            self.creatures(&path, &fight.creatures);
            for (index, variant) in fight.variants.iter().enumerate() {
                self.creatures(&format!("{path}.variants[{index}]"), &variant.creatures);
            }
        }
    }

    fn creatures(&mut self, owner: &str, creatures: &[Creature]) {
        for (index, entry @ Creature { creature, .. }) in creatures.iter().enumerate() {
            let path = format!("{owner}.creatures[{index}]");
            let found = self.content.creature(creature).is_some();
            self.expect(found, format_args!("{path}.creature"), message!("enemy"), creature);
            for called in calls(entry) {
                let found = self.content.launchable(called).is_some();
                self.expect(
                    found,
                    format_args!("{path}.adjust"),
                    message!("launchable enemy"),
                    called,
                );
            }
        }
    }

    fn world(&mut self, Script { world, .. }: &Script) {
        let content = self.content;
        for (index, place) in world.places.iter().enumerate() {
            if let Some(id) = &place.region {
                let path = format_args!("world.places[{index}].region");
                self.expect(content.regions.find(id).is_some(), path, message!("region"), id);
            }
            if let Some(id) = &place.goal {
                let path = format_args!("world.places[{index}].goal");
                self.expect(content.goals.find(id).is_some(), path, message!("goal"), id);
            }
        }
        for (index, person) in world.people.iter().enumerate() {
            if let Some(id) = person.companion.as_ref().and_then(|role| role.weapon.as_ref()) {
                let path = format_args!("world.people[{index}].companion.weapon");
                self.expect(content.weapons.find(id).is_some(), path, message!("weapon"), id);
            }
        }
        for (list, statuses) in [("conditions", &world.conditions), ("tracks", &world.tracks)] {
            for (index, status) in statuses.iter().enumerate() {
                let path = format!("world.{list}[{index}]");
                for stat in status.bonuses.keys() {
                    self.expect(
                        stat.parse::<Stat>().is_ok(),
                        format_args!("{path}.bonuses"),
                        message!("stat"),
                        stat,
                    );
                }
                self.modules(&format!("{path}.resistedBy"), &status.resisted_by);
            }
        }
        self.modules("world.screens", &world.screens);
        for (index, binding) in world.bindings.iter().enumerate() {
            let Some(id) = binding.what.as_ref().or(binding.modifier.as_ref()) else { continue };
            let (noun, found) = match binding.on {
                Cue::Direction => (message!("modifier"), content.modifiers.find(id).is_some()),
                Cue::Find => (message!("find"), content.finds.find(id).is_some()),
                Cue::GoalWon | Cue::GoalFailed => {
                    (message!("goal"), content.goals.find(id).is_some())
                }
                Cue::Fit | Cue::Buy | Cue::Sell => {
                    (message!("item"), content.item_kind(id).is_some())
                }
                _ => (message!("enemy"), content.enemies.find(id).is_some()),
            };
            self.expect(found, format_args!("world.bindings[{index}]"), noun, id);
        }
    }

    fn modules(&mut self, path: &str, ids: &[String]) {
        for id in ids {
            self.expect(self.content.modules.find(id).is_some(), path, message!("module"), id);
        }
    }
}
