//! The ways in which a file is damaged.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use suns_base::dice::Dice;

const WHOLE: [u64; 14] = [
    0,
    1,
    2,
    7,
    20,
    255,
    4096,
    65_535,
    1_000_000,
    i32::MAX as u64,
    u32::MAX as u64,
    (1 << 53) - 1,
    u64::MAX - 1,
    u64::MAX,
];
const REAL: [f64; 14] =
    [0.0, 1e-45, 1e-20, 1e-4, 0.5, 1.0, 360.0, 1e4, 999_999.0, 1e9, 1e19, 3.4e38, 1e39, 1e300];
/// From the furthest out, with every limit that the content has.
const UPWARDS: &[f64] = &[
    3e38,
    4_294_967_295.0,
    1e9,
    1e6,
    1e5,
    65_535.0,
    2e4,
    1e4,
    1000.0,
    255.0,
    200.0,
    100.0,
    60.0,
    20.0,
    10.0,
    1.0,
];
const DOWNWARDS: &[f64] = &[-3e38, -1e9, -1e4, -1000.0, -100.0, 0.0, 1e-6, 0.001, 0.01, 0.1, 1.0];
const FACTORS: [f64; 6] = [-1.0, 0.01, 0.5, 2.0, 10.0, 1000.0];
const SCRAPS: [&[u8]; 10] =
    [b"9", b"-", b"e9", b"e-9", b",", b"\"", b"\0", b"\xff", b"\xef\xbb\xbf", &[b'['; 200]];

/// A sound file, with the places in it.
pub struct Sample {
    pub name: String,
    pub value: Value,
    /// JSON pointers, grouped by all but their indices. A draw is of a group first, so that a field
    /// which stands once is tried as often as one that every rock has.
    places: Vec<Vec<String>>,
}

impl Sample {
    pub fn new(name: &str, value: Value) -> Self {
        let mut places = BTreeMap::new();
        list_places(&value, String::new(), String::new(), &mut places);
        Self { name: name.to_owned(), value, places: places.into_values().collect() }
    }

    pub fn fields(&self) -> usize {
        self.places.len()
    }
}

fn list_places(at: &Value, path: String, group: String, all: &mut BTreeMap<String, Vec<String>>) {
    for (index, entry) in at.as_array().into_iter().flatten().enumerate() {
        list_places(entry, format!("{path}/{index}"), format!("{group}/"), all);
    }
    for (key, field) in at.as_object().into_iter().flatten() {
        list_places(field, format!("{path}/{key}"), format!("{group}/{key}"), all);
    }
    all.entry(group).or_default().push(path);
}

fn below(dice: &mut Dice, count: usize) -> usize {
    dice.bits() as usize % count.max(1)
}

pub fn one_of<'a, T>(dice: &mut Dice, choices: &'a [T]) -> &'a T {
    &choices[below(dice, choices.len())]
}

/// Changes one place in `whole`, a copy of the sample, and says how; `None` if it came to nothing.
pub fn structure(
    sample: &Sample,
    whole: &mut Value,
    words: &BTreeMap<String, Vec<String>>,
    dice: &mut Dice,
) -> Option<String> {
    let group = one_of(dice, &sample.places);
    let (path, cousin) = (one_of(dice, group), one_of(dice, group));
    let place = whole.pointer_mut(path)?;
    let new = match &*place {
        _ if dice.chance(0.03) => {
            one_of(dice, &[json!(null), json!([]), json!({}), json!("")]).clone()
        }
        _ if path != cousin && dice.chance(0.15) => sample.value.pointer(cousin)?.clone(),
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => extreme(number.as_f64()?, number.is_f64(), dice),
        Value::String(_) => {
            let key = path.rsplit('/').find(|step| step.parse::<usize>().is_err())?;
            let any = || words.values().flatten();
            let peer = words.get(key).filter(|_| dice.chance(0.8)).map(|peers| one_of(dice, peers));
            json!(peer.or_else(|| any().nth(below(dice, any().count())))?)
        }
        Value::Array(_) | Value::Object(_) => {
            return Some(format!("{path}/: {}", entries(place, dice)?));
        }
        Value::Null => return None,
    };
    let change = format!("{path} = {:.200}", new.to_string());
    (std::mem::replace(place, new) != *place).then_some(change)
}

/// Takes one number in `whole` as far as `accepts` allows, and says how; `None` if it came to nothing.
pub fn to_limit(
    sample: &Sample,
    whole: &mut Value,
    accepts: &dyn Fn(&Value) -> bool,
    dice: &mut Dice,
) -> Option<String> {
    let is_number =
        |group: &&Vec<String>| sample.value.pointer(&group[0]).is_some_and(Value::is_number);
    let group = dice.pick(sample.places.iter().filter(is_number))?;
    let path = one_of(dice, group);
    let old = whole.pointer(path)?.clone();
    for limit in *one_of(dice, &[UPWARDS, UPWARDS, DOWNWARDS]) {
        *whole.pointer_mut(path)? = json!(limit);
        if accepts(whole) {
            return Some(format!("{path} = {limit:e}"));
        }
    }
    *whole.pointer_mut(path)? = old;
    None
}

fn extreme(number: f64, real: bool, dice: &mut Dice) -> Value {
    // A content file writes many a real number as a whole one.
    let real = real || dice.chance(0.25);
    match (real, dice.chance(0.3)) {
        (true, true) => json!(number * one_of(dice, &FACTORS)),
        (true, false) => json!(one_of(dice, &REAL) * if dice.chance(0.25) { -1.0 } else { 1.0 }),
        (false, true) => json!((number * one_of(dice, &FACTORS)) as i64),
        (false, false) => json!(one_of(dice, &WHOLE)),
    }
}

fn entries(place: &mut Value, dice: &mut Dice) -> Option<String> {
    if let Value::Object(fields) = place {
        let key = dice.pick(fields.keys())?.clone();
        let field = fields.remove(&key)?;
        // The keys of a curve are levels.
        if key.parse::<u32>().is_ok() && dice.chance(0.7) {
            let level = one_of(dice, &WHOLE);
            fields.insert(level.to_string(), field);
            return Some(format!("{key} renamed {level}"));
        }
        return Some(format!("{key} dropped"));
    }
    let list = place.as_array_mut().filter(|list| !list.is_empty())?;
    let (index, other) = (below(dice, list.len()), below(dice, list.len()));
    Some(match below(dice, 5) {
        0 => format!("all {} dropped", std::mem::take(list).len()),
        1 => {
            list.remove(index);
            format!("[{index}] dropped")
        }
        2 if index != other => {
            list.swap(index, other);
            format!("[{index}] and [{other}] swapped")
        }
        _ => {
            let copies = *one_of(dice, &[1, 1, 1, 30, 300]);
            list.extend(std::iter::repeat_n(list[index].clone(), copies));
            format!("[{index}] copied, {copies} more")
        }
    })
}

/// Damages the text as a disk or an editor might, and says how.
pub fn bytes(bytes: &mut Vec<u8>, dice: &mut Dice) -> String {
    let from = below(dice, bytes.len());
    let span = from..bytes.len().min(from + 1 + below(dice, 64));
    let (what, with) = match below(dice, 6) {
        0 => {
            bytes.truncate(from);
            return format!("cut at byte {from}");
        }
        1 => {
            bytes[from] ^= 1 << below(dice, 8);
            return format!("a bit of byte {from} flipped");
        }
        2 => ("dropped", Vec::new()),
        3 => ("zeroed", vec![0; span.len()]),
        4 => ("doubled", bytes[span.clone()].repeat(2)),
        _ => ("preceded by a scrap", [*one_of(dice, &SCRAPS), &bytes[span.clone()]].concat()),
    };
    bytes.splice(span.clone(), with);
    format!("bytes {span:?} {what}")
}
