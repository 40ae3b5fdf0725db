//! The ways in which a file might take an edit, best first. A new part begins as a copy of the
//! shortest one of its name in the content, which gives it sensible numbers and ids.

use crate::document::Document;
use crate::{Choice, Field, Form, Setting};

/// Each is tried on the whole content, which takes some milliseconds.
const MOST_MODELS: usize = 12;

/// The bytes of `document` for each way to set `field`. `content` is where models are sought.
pub(crate) fn ways_to_set(
    document: &Document,
    field: &Field,
    value: &Setting,
    content: impl Iterator<Item = Document>,
) -> Vec<Vec<u8>> {
    let chosen = |choice: &&Choice| matches!(value, Setting::Name(name) if *name == choice.name);
    let Some((choice, start)) =
        field.choices.iter().find(chosen).and_then(|choice| Some((choice, choice.start.as_ref()?)))
    else {
        let written = (field.form != Form::Parts).then(|| document.with(field, &value.to_string()));
        return written.flatten().into_iter().collect();
    };
    let key = &choice.name;
    let mut models: Vec<_> = content.flat_map(|file| file.values_of(key, choice.is_list)).collect();
    models.sort_by_key(|model| (model.len(), model.clone()));
    models.dedup();
    models.truncate(MOST_MODELS);
    // An object that needs no key begins empty, so that nothing has to be taken out of it.
    models.insert(if start == "{}" { 0 } else { models.len() }, start.clone());
    let place = |model: String| match field.form {
        Form::Parts if choice.is_list => document.with_element(&field.path, key, &model),
        Form::Parts => document.with_key(&field.path, key, &model),
        _ => document.with(field, &format!("{{ \"{key}\": {model} }}")),
    };
    models.into_iter().filter_map(place).collect()
}
