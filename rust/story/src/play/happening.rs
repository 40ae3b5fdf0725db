//! What a turn hands back for the game to stage.

use std::fmt;

use crate::format::{
    Cutscene, Deed, Ending, Event, Exposure, Fight, Flag, FlagValue, Gift, HeldGround, Page,
    Payment, SeasonChange, SheetChange,
};

/// Everything that is the story's own state has been changed already.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening<'s> {
    Intro(&'s str),
    /// Its actions follow.
    Fired(&'s Event),
    /// It was due once more in a loop, and has been stopped instead.
    Looped(&'s Event),
    Changed {
        flag: &'s Flag,
        from: FlagValue,
        to: FlagValue,
    },
    /// Its quest or clock has come into sight.
    Shown(&'s Flag),
    Told(&'s str),
    /// With the pages whose conditions held, or none for a scene of beats.
    Scene {
        cutscene: &'s Cutscene,
        pages: Vec<&'s Page>,
    },
    Deed(&'s Deed),
    Gift(&'s Gift),
    Paid(&'s Payment),
    Fight(&'s Fight),
    Moved(&'s str),
    Recruited(&'s str),
    Dismissed(&'s str),
    Music(Option<&'s str>),
    Season(&'s SeasonChange),
    Sheet(&'s SheetChange),
    Ended(&'s Ending),
    ExposureBegan(&'s Exposure),
    /// `total` is that of the save, if there is one.
    Exposed {
        exposure: &'s Exposure,
        member: String,
        total: Option<i32>,
        spared: bool,
    },
    GroundEntered(&'s HeldGround),
    GroundLeft(&'s HeldGround),
    Felled(String),
    Released(&'s HeldGround),
    Settled {
        member: String,
        fate: Fate,
    },
}

/// What the release of Held Ground leaves of a member of the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Lives,
    Down,
    Dies,
}

/// One line, for an author who follows a story in a terminal.
impl fmt::Display for Happening<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Intro(text) => write!(out, "intro {text:?}"),
            Self::Fired(event) => write!(out, "event {}", event.id),
            Self::Looped(event) => write!(out, "loop stopped at event {}", event.id),
            Self::Changed { flag, from, to } => write!(out, "flag {}: {from} -> {to}", flag.id),
            Self::Shown(flag) => write!(out, "show {}", flag.id),
            Self::Told(text) => write!(out, "tell {text:?}"),
            Self::Scene { cutscene, pages } => {
                write!(out, "cutscene {}:", cutscene.id)?;
                let mut texts = pages.iter().map(|page| &page.text).chain(&cutscene.beats);
                texts.try_for_each(|text| write!(out, " {text:?}"))
            }
            Self::Deed(deed) => {
                write!(out, "deed {}", deed.kind.word())?;
                deed.group.iter().try_for_each(|group| write!(out, " {group}"))
            }
            Self::Gift(gift) => {
                write!(out, "give {} x{}", gift.items.join(" or "), gift.count.unwrap_or(1))
            }
            Self::Paid(payment) => write!(out, "pay{payment}"),
            Self::Fight(fight) => write!(out, "fight {}", fight.id),
            Self::Moved(place) => write!(out, "move {place}"),
            Self::Recruited(person) => write!(out, "recruit {person}"),
            Self::Dismissed(person) => write!(out, "dismiss {person}"),
            Self::Music(track) => write!(out, "music {}", track.unwrap_or("released")),
            Self::Season(SeasonChange { place, to, .. }) => {
                let season = to.map_or("released", |season| season.word());
                write!(out, "season {season} in {}", place.as_deref().unwrap_or("every place"))
            }
            Self::Sheet(SheetChange::Condition { condition, state }) => {
                write!(out, "sheet {condition} {}", state.word())
            }
            Self::Sheet(SheetChange::Track { track, by, .. }) => {
                write!(out, "sheet {track} {by:+}")
            }
            Self::Ended(ending) => write!(out, "ending {}", ending.id),
            Self::ExposureBegan(exposure) => write!(out, "exposure {} begins", exposure.id),
            Self::Exposed { exposure, member, total, spared } => {
                let verb = if *spared { "spares" } else { "acts on" };
                write!(out, "exposure {} {verb} {member}", exposure.id)?;
                total.iter().try_for_each(|total| write!(out, ", who rolled {total}"))
            }
            Self::GroundEntered(ground) => write!(out, "held {} entered", ground.id),
            Self::GroundLeft(ground) => write!(out, "held {} left", ground.id),
            Self::Felled(member) => write!(out, "felled {member}"),
            Self::Released(ground) => write!(out, "held {} released", ground.id),
            Self::Settled { member, fate } => match fate {
                Fate::Lives => write!(out, "{member} lives"),
                Fate::Down => write!(out, "{member} is down"),
                Fate::Dies => write!(out, "{member} dies"),
            },
        }
    }
}

/// Each part that it has, after a space.
impl fmt::Display for Payment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shares = [("credits", self.credits), ("hull", self.hull), ("exp", self.exp)];
        for (name, share) in shares.into_iter().filter(|(_, share)| *share != 0.0) {
            write!(out, " {name} {share:+}")?;
        }
        let ware = self.category.map_or("item", |ware| ware.word());
        self.items.iter().try_for_each(|grade| write!(out, " {} {ware}", grade.word()))?;
        out.write_str(if self.prize { " prize" } else { "" })
    }
}
