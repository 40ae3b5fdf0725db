//! Content fields as Inspector properties. None has the storage flag, so no scene holds a number.

use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use suns_design::{Field, Section, Setting};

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
    let usage = match field.value {
        Setting::Name(_) => PropertyUsageFlags::EDITOR | PropertyUsageFlags::READ_ONLY,
        _ => PropertyUsageFlags::EDITOR,
    };
    PropertyInfo {
        variant_type: variant(&field.value).get_type(),
        class_name: StringName::default(),
        property_name: field.name.as_str().into(),
        hint_info: slider(field).unwrap_or_else(PropertyHintInfo::none),
        usage,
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

/// A list of ids to pick from, for a `kind`.
pub fn choices(ids: &[String]) -> PropertyHintInfo {
    PropertyHintInfo { hint: PropertyHint::ENUM, hint_string: (&ids.join(",")).into() }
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
        _ => None,
    }
}
