//! What an event does.

use serde_json::Value;

use super::event::conditions;
use super::shape::{
    CONDITION, CUTSCENE, ENDING, FIGHT, FLAG, Field, LABEL, MUSIC, NUMBER, PERSON, PLACE, PROSE,
    Read, Shape, Shaped, TRACK, UNQUOTED, filled_list, list_of, may, need, or_null, part, record,
    union, words,
};
use super::{Condition, FlagValue, Season};

/// A verb, done only if its conditions hold when the event reaches it.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub verb: Verb,
    pub conditions: Vec<Condition>,
}

union! {
    /// One thing that an event does.
    pub enum Verb by None; {
        /// Sets a flag.
        Set "set" { flag as "set": String = need(FLAG); value: FlagValue = need(part::<FlagValue>()); }
        /// Adds to a number flag.
        Add "add" { flag as "add": String = need(FLAG); amount: f64 = need(NUMBER); }
        /// Sets a number flag to a roll of a d20. All the rolls of a turn give the same number.
        Roll "roll" { flag as "roll": String = need(FLAG); }
        /// A radio line. One that begins with a person's name and a colon has their portrait.
        Tell "tell" { text as "tell": String = need(PROSE); }
        /// Plays a scene.
        Cutscene "cutscene" { cutscene: String = need(CUTSCENE); }
        /// Reveals a flag's quest or clock.
        Show "show" { flag as "show": String = need(FLAG); }
        /// Records a deed, which moves standing.
        World "world" { deed as "world": Deed = need(part::<Deed>()); }
        /// Gives an item or a keepsake.
        Give "give" { gift as "give": Gift = need(part::<Gift>()); }
        /// Pays or takes credits and hull, and pays EXP and loot. Only a script with stops can.
        Pay "pay" { payment as "pay": Payment = need(part::<Payment>()); }
        /// Starts a fight.
        Fight "fight" { fight: String = need(FIGHT); }
        /// Puts the ship in a place.
        Move "move" { place as "move": String = need(PLACE); }
        /// Ends the story.
        Ending "ending" { ending: String = need(ENDING); }
        /// Plays a track until the next cue; null gives the music back.
        Music "music" { track as "music": Option<String> = need(or_null(MUSIC)); }
        /// A companion joins the party.
        Recruit "recruit" { person as "recruit": String = need(PERSON); }
        /// A companion leaves the party.
        Dismiss "dismiss" { person as "dismiss": String = need(PERSON); }
        /// Holds a star phase, or lets it go.
        Season "season" { change as "season": SeasonChange = need(part::<SeasonChange>()); }
        /// Changes a condition or a track on every ship of the party.
        Sheet "sheet" { change as "sheet": SheetChange = need(part::<SheetChange>()); }
    }
}

union! {
    /// A change to every ship of the party.
    pub enum SheetChange by None; {
        /// Turns a condition on or off.
        Condition "condition" { condition: String = need(CONDITION); state: Switch = need(part::<Switch>()); }
        /// Moves a track, never up past `upTo`.
        Track "track" {
            track: String = need(TRACK);
            by: i32 = need(Shape::Whole(-100, 100));
            up_to as "upTo": Option<u32> = may(Shape::Whole(0, 100));
        }
    }
}

record! {
    /// Something that the party has done to a group or a place.
    pub struct Deed {
        /// What was done.
        kind as "deed": DeedKind = need(part::<DeedKind>());
        /// The id or name of the group that it was done to.
        group: Option<String> = may(UNQUOTED);
        /// The id or name of a second group that had a part in it.
        with: Option<String> = may(UNQUOTED);
        /// Where it was done. Without one, where the ship is.
        place: Option<String> = may(PLACE);
        /// Who did it.
        who: Option<String> = may(LABEL);
    }

    /// An item of the game, or a keepsake.
    pub struct Gift {
        /// `weapons/ID`, `modules/ID`, a bare id, or a keepsake's name. Of a list, the first that exists.
        items as "item": Vec<String> = need(Shape::Either(vec![LABEL, filled_list(LABEL)]));
        /// How many. Without it, one.
        count: Option<u32> = may(Shape::Whole(1, 9999));
        /// Who keeps a keepsake.
        who: Option<String> = may(LABEL);
        /// What a keepsake is.
        summary: Option<String> = may(PROSE);
    }

    /// What is gained or given up, at the level of the system.
    pub struct Payment {
        /// A share of the credits that a system's enemies pay. Below 0 it is a price.
        credits: f64 = may(Shape::Number(-100.0, 100.0));
        /// A share of the hull. Below 0 it is a price, which never destroys the ship.
        hull: f64 = may(Shape::Number(-1.0, 1.0));
        /// A share of the EXP that a system's enemies pay.
        exp: f64 = may(Shape::Number(0.0, 100.0));
        /// One item as each of these ranks drops it.
        items: Vec<Grade> = may(list_of(0, 20, part::<Grade>()));
        /// The items are all of this category.
        category: Option<Ware> = may(part::<Ware>());
        /// A choice of Legendary items, as a guardian offers.
        prize: bool = may(Shape::Bool);
    }

    /// Holds a star phase in a place and all within it.
    pub struct SeasonChange {
        /// Without one, everywhere.
        place: Option<String> = may(PLACE);
        /// Null lets the hold go.
        to: Option<Season> = need(or_null(part::<Season>()));
        /// It beats every other hold within the place.
        over: bool = may(Shape::Bool);
    }
}

words! {
    pub enum Switch { On "on", Off "off" }
    pub enum Grade { Normal "normal", Elite "elite", Boss "boss" }
    pub enum Ware {
        Weapon "weapon", Shield "shield", Hull "hull", Generator "generator", Extension "extension",
    }
    pub enum DeedKind {
        Help "help", Hinder "hinder", Ally "ally", Betray "betray", Befriend "befriend",
        SetAgainst "set_against", Improve "improve", Damage "damage", Take "take",
        Destroy "destroy", Crown "crown", Fall "fall",
    }
}

impl Read for Action {
    fn read(json: &Value) -> Self {
        Self { verb: Verb::read(json), conditions: Read::read(&json["if"]) }
    }
}

impl Shaped for Action {
    fn shape() -> Shape {
        Shape::Union(|| {
            let mut union = Verb::union();
            let about = "It is done only if all of these hold.";
            for record in &mut union.records {
                record.fields.push(Field {
                    key: "if",
                    about,
                    required: false,
                    shape: conditions(),
                });
            }
            union
        })
    }
}
