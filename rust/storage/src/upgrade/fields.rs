//! Edits of JSON that do nothing where the JSON is not as expected.

use serde_json::Value;

pub(super) fn take(object: &mut Value, key: &str) -> Value {
    object.as_object_mut().and_then(|fields| fields.remove(key)).unwrap_or_default()
}

pub(super) fn put(object: &mut Value, key: &str, value: Value) {
    object.as_object_mut().map(|fields| fields.insert(key.to_owned(), value));
}

pub(super) fn rename(object: &mut Value, from: &str, to: &str) {
    if object.get(from).is_some() {
        let value = take(object, from);
        put(object, to, value);
    }
}

pub(super) fn carry(from: &mut Value, to: &mut Value, keys: &[&str]) {
    for key in keys {
        if from.get(key).is_some() {
            put(to, key, take(from, key));
        }
    }
}

pub(super) fn at(whole: &mut Value, pointer: &str, change: impl FnOnce(&mut Value)) {
    whole.pointer_mut(pointer).map(change);
}

pub(super) fn each(whole: &mut Value, pointer: &str, change: impl FnMut(&mut Value)) {
    whole.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten().for_each(change);
}
