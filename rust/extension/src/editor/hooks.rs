//! The bodies of the hooks and methods that `designed!` gives a class. In a game, the property
//! hooks return at their first line.

use std::cell::RefMut;

use godot::classes::ResourceLoader;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::desk::Papers;
use super::{Designed, Preview, properties};

/// Takes over when a designed node is run as a scene of its own. An export leaves it out.
const PLAY_ALONE: &str = "res://scenes/workbench/play_alone.tscn";

fn papers(node: &impl Designed) -> RefMut<'_, Papers> {
    node.desk().open(node.content_dir(), node.subject())
}

pub fn list(node: &impl Designed) -> Vec<PropertyInfo> {
    if !node.desk().in_editor {
        return Vec::new();
    }
    let papers = papers(node);
    let shown = papers.sections.iter().filter(|(_, fields)| !fields.is_empty());
    shown.flat_map(|(section, fields)| properties::of_section(section, fields)).collect()
}

pub fn validate(node: &impl Designed, property: &mut PropertyInfo) {
    if node.desk().in_editor && property.property_name == "kind" {
        let papers = papers(node);
        if let Ok(content) = papers.folder.content() {
            property.hint_info = properties::choices(&papers.subject.kinds(content));
        }
    }
}

pub fn get(node: &impl Designed, property: &StringName) -> Option<Variant> {
    let name = node.desk().in_editor.then(|| property.to_string())?;
    let papers = name.contains('/').then(|| papers(node))?;
    papers.field(&name).map(|field| properties::variant(&field.value))
}

/// Godot calls it before it sets an ordinary property too, so what follows one is deferred.
pub fn set(
    node: &mut impl Designed,
    preview_changed: &Signal,
    name: &str,
    value: &Variant,
) -> bool {
    let edited = name.contains('/') && papers(node).set(name, properties::setting(value));
    if edited {
        node.forget_content();
    }
    if edited || ["kind", "rank", "level", "seed", "content_dir"].contains(&name) {
        announce(preview_changed, ["kind", "content_dir"].contains(&name));
    }
    edited
}

pub fn refresh(node: &mut impl Designed, preview_changed: &Signal) -> bool {
    let changed = papers(node).refresh();
    if changed {
        node.forget_content();
        announce(preview_changed, true);
    }
    changed
}

/// Listing the properties anew would end a slider's drag, so it is done only if need be.
pub fn announce(preview_changed: &Signal, new_properties: bool) {
    let Some(mut base) = preview_changed.object() else { return };
    if new_properties {
        base.call_deferred("notify_property_list_changed", &[]);
    }
    base.call_deferred("update_configuration_warnings", &[]);
    base.call_deferred("emit_signal", vslice![preview_changed.name()]);
}

pub fn warnings(node: &impl Designed) -> PackedStringArray {
    papers(node).warnings().iter().map(GString::from).collect()
}

pub fn refusal(node: &impl Designed, name: &str) -> GString {
    let refusal = name.contains('/').then(|| papers(node).refusal.clone()).flatten();
    refusal.filter(|(field, _)| field == name).map(|(_, why)| (&why).into()).unwrap_or_default()
}

pub fn help(node: &impl Designed, name: &str) -> GString {
    papers(node).field(name).map(|field| (&field.help).into()).unwrap_or_default()
}

pub fn preview(node: &impl Designed) -> Gd<Preview> {
    let papers = papers(node);
    Preview::of(&papers.subject, papers.folder.content().ok(), &papers.warnings())
}

/// F6 on a scene whose root is the bare node would show a still picture, or nothing.
pub fn play_if_alone(mut base: Gd<Node>) {
    let is_scene = base.get_tree().get_current_scene().is_some_and(|scene| scene == base);
    if is_scene && base.get_script().is_none() && ResourceLoader::singleton().exists(PLAY_ALONE) {
        let player = load::<PackedScene>(PLAY_ALONE).instantiate();
        base.call_deferred("add_child", vslice![player]);
    }
}
