//! Content fields as Inspector properties. None has the storage flag, so no scene holds a number.

use std::cell::RefMut;

use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use suns_design::{ENTRY_TABLES, Field, Section, Setting};

use super::OpenFolder;

/// A wider range than this makes a slider useless.
const WIDEST_SLIDER: f64 = 255.0;

pub fn of_section(section: &Section, fields: &[Field]) -> Vec<PropertyInfo> {
    let heading = match &section.entry {
        Some(id) => format!("{id} in {}", section.file()),
        None => section.file(),
    };
    let group = PropertyInfo::new_group(&heading, &section.prefix());
    [group].into_iter().chain(fields.iter().map(of_field)).collect()
}

fn of_field(field: &Field) -> PropertyInfo {
    PropertyInfo {
        variant_type: variant(&field.value).get_type(),
        class_name: StringName::default(),
        property_name: field.name.as_str().into(),
        hint_info: slider(field).unwrap_or_else(PropertyHintInfo::none),
        usage: PropertyUsageFlags::EDITOR,
    }
}

/// A typed value may pass the ends: clamping it would write a number that nobody asked for, where
/// the validator says what is wrong.
fn slider(field: &Field) -> Option<PropertyHintInfo> {
    let (least, most) = (field.least?, field.most.filter(|most| *most <= WIDEST_SLIDER)?);
    let step = if matches!(field.value, Setting::Whole(_)) { 1.0 } else { 0.001 };
    let range = format!("{least},{most},{step},or_less,or_greater");
    Some(PropertyHintInfo { hint: PropertyHint::RANGE, hint_string: (&range).into() })
}

/// Gives a node's own property a list to pick from, if it has one.
pub fn offer_choices<'a>(property: &mut PropertyInfo, open: impl Fn() -> RefMut<'a, OpenFolder>) {
    let (hint, ids) = match property.property_name.to_string().as_str() {
        "kind" => (PropertyHint::ENUM, open().kinds()),
        "table" => (PropertyHint::ENUM, Some(ENTRY_TABLES.map(String::from).into())),
        // Only a suggestion can be left empty.
        "duel_ship" => (PropertyHint::ENUM_SUGGESTION, open().player_ships()),
        _ => return,
    };
    if let Some(ids) = ids {
        property.hint_info = PropertyHintInfo { hint, hint_string: (&ids.join(",")).into() };
    }
}

pub fn variant(value: &Setting) -> Variant {
    match value {
        Setting::Number(number) => number.to_variant(),
        Setting::Whole(number) => number.to_variant(),
        Setting::Flag(flag) => flag.to_variant(),
        Setting::Name(name) => name.to_variant(),
    }
}

pub fn setting(value: &Variant) -> Option<Setting> {
    match value.get_type() {
        VariantType::FLOAT => Some(Setting::Number(value.to())),
        VariantType::INT => Some(Setting::Whole(value.to())),
        VariantType::BOOL => Some(Setting::Flag(value.to())),
        VariantType::STRING | VariantType::STRING_NAME => Some(Setting::Name(value.to_string())),
        _ => None,
    }
}
