//! A set-up as sixteen signs that can be read aloud: one number, in Crockford's base 32.

use suns_base::content::Id;
use suns_game::expedition::{Locks, Setup};
use suns_game::{Content, RULES_VERSION, feats};

/// There is no I, L or O, which are read as digits, and no U.
pub const CODE_SIGNS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const CODE_LENGTH: usize = 16;
/// Only a seed below this has a code.
pub const CODE_SEEDS: u64 = 1 << SEED_BITS;

const SIGN_BITS: u32 = 5;
const GROUP: usize = 4;

/// The number's fields, from the highest bits down. The rules and the check keep their places for
/// ever, so that any game can tell a code of other rules from a mistyped one.
const FIELD_BITS: [u32; 6] = [RULES_BITS, SEED_BITS, 4, 5, 20, 15];
const RULES_BITS: u32 = 6;
const SEED_BITS: u32 = 30;
/// The check makes the number leave 1 when it is divided by this prime. No slip within two
/// neighbouring signs keeps that, and only one in so many other slips does.
const PRIME: u128 = 32_749;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("no code has `{0}`")]
    Sign(char),
    #[error("it is too short: {0} signs of {CODE_LENGTH}")]
    TooShort(usize),
    #[error("it is too long: {0} signs, not {CODE_LENGTH}")]
    TooLong(usize),
    #[error("it has a slip in typing")]
    Slip,
    #[error("it is from a game with other rules")]
    OtherRules,
}

/// `None` if no code can hold the set-up, as with a large seed or a pack's ship.
pub fn code_of(content: &Content, setup: &Setup) -> Option<String> {
    let lockable = feats::lockable(content);
    let mut locks = 0;
    for lock in listed(&setup.locks) {
        locks |= 1_u64.checked_shl(listed(&lockable).position(|other| other == lock)? as u32)?;
    }
    let ship = content.ships.find(setup.ship.id())?.index() as u64;
    let fields = [rules_field(setup.rules), setup.seed, ship, setup.heat.into(), locks, 0];
    let mut number = 0;
    for (field, bits) in fields.into_iter().zip(FIELD_BITS) {
        number = number << bits | u128::from(Some(field).filter(|field| field >> bits == 0)?);
    }
    number += (PRIME + 1 - number % PRIME) % PRIME;

    let mut code = String::new();
    for place in (0..CODE_LENGTH).rev() {
        let sign = (number >> (place as u32 * SIGN_BITS)) as usize % CODE_SIGNS.len();
        code.push(CODE_SIGNS.as_bytes()[sign].into());
        if place > 0 && place.is_multiple_of(GROUP) {
            code.push('-');
        }
    }
    Some(code)
}

/// Takes any case, and any spaces and dashes.
pub fn read_code(content: &Content, text: &str) -> Result<Setup, CodeError> {
    let signs = text.chars().filter(|sign| !is_spacing(*sign)).map(value_of);
    let signs = signs.collect::<Result<Vec<_>, _>>()?;
    match signs.len() {
        length @ ..CODE_LENGTH => return Err(CodeError::TooShort(length)),
        CODE_LENGTH => {}
        length => return Err(CodeError::TooLong(length)),
    }
    let number = signs.into_iter().fold(0, |number, sign| number << SIGN_BITS | sign);
    if number % PRIME != 1 {
        return Err(CodeError::Slip);
    }
    let mut below = CODE_LENGTH as u32 * SIGN_BITS;
    let [rules, seed, ship, heat, locks, _] = FIELD_BITS.map(|bits| {
        below -= bits;
        (number >> below) as u64 % (1 << bits)
    });
    setup_of(content, seed, ship, heat, locks)
        .filter(|_| rules == rules_field(RULES_VERSION))
        .ok_or(CodeError::OtherRules)
}

/// `None` if it names more than the content has.
fn setup_of(content: &Content, seed: u64, ship: u64, heat: u64, locks: u64) -> Option<Setup> {
    let mut setup = Setup::new(seed, content.ships.keys().nth(ship as usize)?);
    setup.heat = u8::try_from(heat).ok().filter(|heat| *heat <= content.most_heat())?;
    setup.locks = feats::lockable(content);
    let mut rest = locks;
    for list in [&mut setup.locks.families, &mut setup.locks.weapons] {
        list.retain(|_| {
            let is_locked = rest & 1 == 1;
            rest >>= 1;
            is_locked
        });
    }
    (rest == 0).then_some(setup)
}

fn rules_field(rules: u32) -> u64 {
    u64::from(rules) % (1 << RULES_BITS)
}

/// The families and then the weapons. The flag tells a weapon from a family of the same id.
fn listed(locks: &Locks) -> impl Iterator<Item = (bool, &Id)> {
    let families = locks.families.iter().map(|id| (false, id));
    families.chain(locks.weapons.iter().map(|id| (true, id)))
}

/// Whatever a person, a chat or a word processor puts between the signs.
fn is_spacing(sign: char) -> bool {
    let is_dash = matches!(sign, '-' | '_' | '\u{2010}'..='\u{2015}' | '\u{2212}');
    let is_unseen = matches!(sign, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    sign.is_whitespace() || is_dash || is_unseen
}

fn value_of(sign: char) -> Result<u128, CodeError> {
    let meant = match sign.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        upper => upper,
    };
    CODE_SIGNS.find(meant).map(|value| value as u128).ok_or(CodeError::Sign(sign))
}
