//! Events, with their triggers and conditions.

use super::shape::{
    COUNT, FIGHT, FLAG, LABEL, PERSON, PLACE, PROSE, Shape, list, list_of, may, need, part, record,
    union, words,
};
use super::{Action, DeedKind, FlagValue};

record! {
    /// When its trigger fires and its conditions hold, it does its actions.
    pub struct Event {
        /// Its name in bindings and saves.
        id: String = need(Shape::Id);
        /// What sets it off.
        when: Trigger = need(part::<Trigger>());
        /// All of these must hold.
        conditions as "if": Vec<Condition> = may(conditions());
        /// Done in order.
        actions as "do": Vec<Action> = need(list(part::<Action>()));
        /// It may fire again. `start`, `turn` and `day` ignore this.
        repeat: bool = may(Shape::Bool);
        /// Of the `rest`, `travel` and `idle` events due in a turn, only the highest fires.
        priority: i32 = may(Shape::Whole(-100, 100));
        /// A choice or a binding may fire it.
        gm: bool = may(Shape::Bool);
        /// Its label as a choice.
        note: Option<String> = may(PROSE);
    }

    /// A test of how many fight in the party, the player included.
    pub struct Headcount {
        /// How the size must compare.
        is: Comparison = need(part::<Comparison>());
        /// What it is compared with.
        value: u32 = need(Shape::Whole(1, 32));
    }
}

union! {
    /// What sets an event off.
    pub enum Trigger by Some("on"); {
        /// In the first turn.
        Start "start"
        /// From this turn on.
        Turn "turn" { turn: u32 = need(COUNT); }
        /// From this day on.
        Day "day" { day: u32 = need(COUNT); }
        /// While the ship is in the place; if it repeats, once a visit.
        Arrive "arrive" { place: String = need(PLACE); }
        /// On leaving the place and all within it.
        Leave "leave" { place: String = need(PLACE); }
        /// On a jump or a change of site.
        Travel "travel" { from: Option<String> = may(PLACE); to: Option<String> = may(PLACE); }
        /// On entering this cell of the place's battlefield, counted from 0 at the top left.
        Step "step" {
            place: String = need(PLACE);
            x: u32 = need(Shape::Whole(0, 1_000_000));
            y: u32 = need(Shape::Whole(0, 1_000_000));
        }
        /// On hailing the person, or in the turn after they speak or are named.
        Meet "meet" { person: String = need(PERSON); }
        /// When such a deed is recorded.
        Deed "deed" { deed: DeedKind = need(part::<DeedKind>()); place: Option<String> = may(PLACE); }
        /// When this fight, or any, ends so.
        Fight "fight" { outcome: Outcome = need(part::<Outcome>()); fight: Option<String> = may(FIGHT); }
        /// When a prop of this name breaks.
        Broke "broke" { prop: String = need(LABEL); }
        /// After a `short` rest (the shield refills) or a `long` one (docking).
        Rest "rest" { rest: Option<String> = may(LABEL); }
        /// After so many turns with no event, travel or fight.
        Idle "idle" { turns: u32 = need(COUNT); }
        /// When its conditions hold; if it repeats, each time that they come to.
        Flags "flags"
        /// Only as a choice, or by a binding.
        Gm "gm"
    }
}

union! {
    /// A test of the story's state.
    pub enum Condition by None; {
        /// Compares a flag with a value.
        Flag "flag" {
            flag: String = need(FLAG);
            is: Comparison = need(part::<Comparison>());
            value: FlagValue = need(part::<FlagValue>());
        }
        /// Whether a person is in the party.
        Party "party" { person as "party": String = need(PERSON); is: Presence = need(part::<Presence>()); }
        /// Compares the size of the party.
        PartySize "partySize" { size as "partySize": Headcount = need(part::<Headcount>()); }
        /// Holds if one of these does.
        Any "any" { any: Vec<Condition> = need(list_of(2, 8, part::<Condition>())); }
    }
}

words! {
    pub enum Comparison { Equal "=", Unequal "!=", Above ">", AtLeast ">=", Below "<", AtMost "<=" }
    pub enum Presence { In "in", Out "out" }
    pub enum Outcome { Victory "victory", Defeat "defeat", Flee "flee" }
    pub enum Rest { Short "short", Long "long" }
}

pub(super) fn conditions() -> Shape {
    list(part::<Condition>())
}

impl Comparison {
    pub fn holds(self, left: f64, right: f64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Above => left > right,
            Self::AtLeast => left >= right,
            Self::Below => left < right,
            Self::AtMost => left <= right,
        }
    }
}

impl Event {
    pub fn repeats(&self) -> bool {
        self.repeat
            && !matches!(self.when, Trigger::Start | Trigger::Turn { .. } | Trigger::Day { .. })
    }

    /// Only one such event fires in a turn, so that small talk never piles up.
    pub fn is_small_talk(&self) -> bool {
        matches!(self.when, Trigger::Rest { .. } | Trigger::Travel { .. } | Trigger::Idle { .. })
    }
}
