//! What a story may name: places, people, groups, battlefields, ship statuses and bindings.

use std::collections::BTreeMap;

use super::event::conditions;
use super::shape::{
    BATTLEFIELD, COUNT, CUTSCENE, DIRECTION, EVENT, FLAG, GROUP, LABEL, NAME, NUMBER, PERSON,
    PLACE, PROSE, list, may, need, part, record, words,
};
use super::{Battlefield, Condition, FlagValue};

record! {
    /// What exists.
    pub struct World {
        /// Regions, systems, sites and docks, or an expedition's stops.
        places: Vec<Place> = may(list(part::<Place>()));
        /// Those who speak, can be hailed, or join the party.
        people: Vec<Person> = may(list(part::<Person>()));
        /// Factions.
        groups: Vec<Group> = may(list(part::<Group>()));
        /// Hand-made arenas.
        battlefields: Vec<Battlefield> = may(list(part::<Battlefield>()));
        /// States that a ship is in or not.
        conditions: Vec<Status> = may(list(part::<Status>()));
        /// Counters on a ship.
        tracks: Vec<Status> = may(list(part::<Status>()));
        /// What ties the game to `gm` events and flags, and directions to modifiers.
        bindings: Vec<Binding> = may(list(part::<Binding>()));
        /// The tracks that the story may cue.
        music: Vec<String> = may(list(Shape::Id));
        /// The modules that count as shade.
        screens: Vec<String> = may(list(LABEL));
    }

    /// Somewhere that the ship can be.
    pub struct Place {
        /// Its name in the story.
        id: String = need(Shape::Id);
        /// What sort of place it is.
        kind: PlaceKind = need(part::<PlaceKind>());
        /// What the player reads.
        name: String = need(NAME);
        /// The place that it lies within.
        within as "in": Option<String> = may(PLACE);
        /// For a region: the id of one of the game's regions.
        region: Option<String> = may(LABEL);
        /// A region's or a stop's first level. A system is the first one entered at or past it.
        level: Option<u32> = may(COUNT);
        /// A region's or a stop's last level, or the last to which a system may slide.
        until: Option<u32> = may(COUNT);
        /// For a system: the id of the goal that every wormhole to it has.
        goal: Option<String> = may(LABEL);
        /// A site's radius in pixels.
        radius: Option<f64> = may(Shape::Number(100.0, 1000.0));
        /// A site's hand-made map.
        battlefield: Option<String> = may(BATTLEFIELD);
        /// A stop is met only while all of these hold, and then before any that has none.
        conditions as "if": Vec<Condition> = may(conditions());
    }

    /// A named Native or captain.
    pub struct Person {
        /// Their name in the story.
        id: String = need(Shape::Id);
        /// What the player reads.
        name: String = need(NAME);
        /// A line under the name.
        role: Option<String> = may(NAME);
        /// A picture of the pack's `pictures/portraits`, or one of the game's.
        portrait: Option<String> = may(Shape::Id);
        /// Where they can be hailed.
        place: Option<String> = may(PLACE);
        /// They are there only while all of these hold.
        conditions as "if": Vec<Condition> = may(conditions());
        /// Their faction.
        group: Option<String> = may(GROUP);
        /// They can be recruited.
        companion: Option<Companion> = may(part::<Companion>());
    }

    /// A wingman, or a passenger.
    pub struct Companion {
        /// The enemy whose look their ship has.
        ship: Option<String> = may(LABEL);
        /// The weapon that they fire.
        weapon: Option<String> = may(LABEL);
        /// A passenger, who has no ship and does not count in the party's size.
        noncombatant: bool = may(Shape::Bool);
    }

    /// A faction.
    pub struct Group {
        /// Its name in deeds.
        id: String = need(Shape::Id);
        /// What the player reads.
        name: String = need(NAME);
        /// Who they are.
        text: Option<String> = may(PROSE);
        /// The player's standing in a new game.
        standing: i32 = may(Shape::Whole(-100, 100));
        /// Standing with it moves the shop's prices.
        trades: bool = may(Shape::Bool);
        /// Where it keeps the shops. Without one, everywhere.
        place: Option<String> = may(PLACE);
    }

    /// A condition or a track.
    pub struct Status {
        /// Its name in the story.
        id: String = need(Shape::Id);
        /// What the player reads.
        name: String = need(NAME);
        /// What it means.
        text: Option<String> = may(PROSE);
        /// Added to the ship's stats; a track's once for each point.
        bonuses: BTreeMap<String, f64> = may(Shape::Map(Box::new(Shape::Number(-1000.0, 1000.0))));
        /// What clears it. Without it, a long rest clears a condition, and nothing a track.
        until: Option<Until> = may(part::<Until>());
        /// A track's top. Without it, 10.
        max: Option<u32> = may(Shape::Whole(1, 100));
        /// Modules that let the player roll twice in a save against it.
        resisted_by as "resistedBy": Vec<String> = may(list(LABEL));
    }

    /// Ties something in the game to a `gm` event or flag, or a direction to a modifier.
    pub struct Binding {
        /// What it waits for.
        on: Cue = need(part::<Cue>());
        /// The `gm` event that it fires or offers.
        event: Option<String> = may(EVENT);
        /// The `gm` flag that it changes.
        flag: Option<String> = may(FLAG);
        /// What the flag is set to.
        value: Option<FlagValue> = may(part::<FlagValue>());
        /// What is added to the flag.
        add: Option<f64> = may(NUMBER);
        /// Only for this enemy, item, find or goal.
        what: Option<String> = may(LABEL);
        /// Only for this Hive round or a later one.
        least: Option<u32> = may(COUNT);
        /// Only while the ship is here.
        place: Option<String> = may(PLACE);
        /// For `scene`: the dialogue that offers the choice.
        cutscene: Option<String> = may(CUTSCENE);
        /// For `hail`: who offers the choice.
        person: Option<String> = may(PERSON);
        /// For `direction`: the direction that must stand.
        direction: Option<String> = may(DIRECTION);
        /// For `direction`: the modifier that systems then have.
        modifier: Option<String> = may(LABEL);
    }
}

words! {
    /// From the widest to the narrowest.
    pub enum PlaceKind {
        Region "region", System "system", Stop "stop", Station "station", Planet "planet",
        Belt "belt", Wreck "wreck", Nebula "nebula", Dock "dock",
    }
    pub enum Until { Never "never", Short "short", Long "long", Jump "jump" }
    /// What a binding waits for.
    pub enum Cue {
        Kill "kill", Elite "elite", Boss "boss", Clear "clear", Death "death", Fit "fit",
        Buy "buy", Sell "sell", Find "find", Hive "hive", Crystal "crystal", Finish "finish",
        GoalWon "goal_won", GoalFailed "goal_failed",
        Scene "scene", Hail "hail", Direction "direction",
    }
}

impl PlaceKind {
    /// Whether it is a spot within a system.
    pub fn is_site(self) -> bool {
        !matches!(self, Self::Region | Self::System | Self::Stop | Self::Dock)
    }
}

impl Place {
    /// Whether `level` lies from its `level` to its `until`.
    pub fn spans(&self, level: u32) -> bool {
        (self.level.unwrap_or(1)..=self.until.unwrap_or(u32::MAX)).contains(&level)
    }
}
