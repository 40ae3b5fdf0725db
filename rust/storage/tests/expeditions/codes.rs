//! Codes and the daily.

use std::collections::BTreeSet;

use suns_base::content::Id;
use suns_game::expedition::{Locks, Setup};
use suns_game::{RULES_VERSION, feats};
use suns_storage::expedition::{CODE_SEEDS, CODE_SIGNS, CodeError, code_of, daily, read_code};

use crate::desk::CONTENT;

fn setup() -> Setup {
    let mut locks = feats::lockable(&CONTENT);
    locks.families.remove(1);
    Setup { heat: 7, locks, ..Setup::new(1 << 21, CONTENT.ships.find("ox").unwrap()) }
}

fn code() -> String {
    code_of(&CONTENT, &setup()).unwrap()
}

#[test]
fn a_code_has_room_for_every_ship_heat_and_lock_of_the_game() {
    for ship in CONTENT.ships.keys() {
        for (seed, heat, locks) in [
            (0, 0, Locks::default()),
            (CODE_SEEDS - 1, CONTENT.most_heat(), feats::lockable(&CONTENT)),
        ] {
            let setup = Setup { heat, locks, ..Setup::new(seed, ship) };
            let code = code_of(&CONTENT, &setup).unwrap();
            assert!(code.split('-').map(str::len).eq([4; 4]), "{code}");
            assert_eq!(read_code(&CONTENT, &code), Ok(setup));
        }
    }
}

#[test]
fn what_a_code_cannot_hold_has_none() {
    let foreign = Locks { weapons: vec![Id::new("harpoon")], ..Locks::default() };
    for setup in [Setup { seed: CODE_SEEDS, ..setup() }, Setup { locks: foreign, ..setup() }] {
        assert_eq!(code_of(&CONTENT, &setup), None);
    }
}

#[test]
fn a_code_is_read_however_it_was_typed_or_pasted() {
    let code = code();
    assert!(code.contains('0') && code.contains('1'), "{code}");
    for typed in [
        code.to_lowercase(),
        code.replace('-', ""),
        code.replace('-', " \u{2013} "),
        code.replace('-', "\u{a0}"),
        format!("\u{feff} {}\u{200b}\r\n", code.replace('-', "\n")),
        code.replace('0', "O").replace('1', "I"),
        code.replace('0', "o").replace('1', "l"),
    ] {
        assert_eq!(read_code(&CONTENT, &typed), Ok(setup()), "{typed:?}");
    }
}

#[test]
fn a_mistyped_code_is_refused_with_the_reason() {
    let code = code();
    let older = code_of(&CONTENT, &Setup { rules: RULES_VERSION - 1, ..setup() }).unwrap();
    let hotter = code_of(&CONTENT, &Setup { heat: 31, ..setup() }).unwrap();
    for (typed, reason) in [
        ("", CodeError::TooShort(0)),
        (&code[1..], CodeError::TooShort(15)),
        (&code.repeat(9), CodeError::TooLong(144)),
        (&format!("u{}", &code[1..]), CodeError::Sign('u')),
        (&format!("{code}ż"), CodeError::Sign('ż')),
        ("0000-0000-0000-0000", CodeError::Slip),
        (&older, CodeError::OtherRules),
        (&hotter, CodeError::OtherRules),
    ] {
        assert_eq!(read_code(&CONTENT, typed), Err(reason), "{typed}");
    }
}

#[test]
fn every_slip_within_two_neighbouring_signs_is_caught() {
    let code = code().replace('-', "");
    for place in 0..code.len() - 1 {
        for (one, next) in CODE_SIGNS.chars().flat_map(|a| CODE_SIGNS.chars().map(move |b| (a, b)))
        {
            let typed = format!("{}{one}{next}{}", &code[..place], &code[place + 2..]);
            assert!(
                typed == code || read_code(&CONTENT, &typed) == Err(CodeError::Slip),
                "{typed}"
            );
        }
    }
}

#[test]
fn each_day_has_its_own_daily_with_a_code_and_the_ships_take_turns() {
    let days: Vec<_> =
        (1..=29).map(|day| daily(&CONTENT, &format!("2028-02-{day:02}")).unwrap()).collect();
    assert_eq!(days.iter().map(|day| day.seed).collect::<BTreeSet<_>>().len(), days.len());
    let ships: BTreeSet<_> = days.iter().map(|day| day.ship.id()).collect();
    assert_eq!(ships.len(), CONTENT.ships.keys().count());
    for day in &days {
        let shared = read_code(&CONTENT, &code_of(&CONTENT, day).unwrap());
        assert_eq!(shared, Ok(Setup::new(day.seed, day.ship)));
    }
    assert_eq!(days[28].daily.as_deref(), Some("2028-02-29"));
}

#[test]
fn what_is_not_a_date_has_no_daily() {
    for date in ["", "today", "2027-02-29", "2027-13-01", "2027-1-2", "02-01-2027", "-0001-01-01"] {
        let cause = daily(&CONTENT, date).unwrap_err().to_string();
        assert!(cause.starts_with(&format!("`{date}` is not a date")), "{cause}");
    }
}
