//! A node's hold on the content folder that it edits. It is opened on first use, so a game never
//! pays for it, and nothing in it has to survive a hot reload.

use std::cell::{RefCell, RefMut};

use godot::classes::{Engine, ProjectSettings};
use godot::prelude::*;
use godot::register::info::{PropertyHintInfo, PropertyInfo};
use suns_design::{Field, Folder, Section, Subject};

use super::{Preview, properties};

pub struct EditorState {
    pub in_editor: bool,
    /// Godot reads properties and warnings through `&self`.
    opened: RefCell<Option<Box<OpenFolder>>>,
}

impl Default for EditorState {
    fn default() -> Self {
        Self { in_editor: Engine::singleton().is_editor_hint(), opened: RefCell::default() }
    }
}

impl EditorState {
    pub fn open(&self, dir: &GString, subject: Subject) -> RefMut<'_, OpenFolder> {
        RefMut::map(self.opened.borrow_mut(), |held| {
            held.take_if(|open| open.dir != *dir);
            let open = held.get_or_insert_with(|| Box::new(OpenFolder::new(dir, subject.clone())));
            let moved = open.subject.sections() != subject.sections();
            open.subject = subject;
            if moved {
                open.list();
            }
            &mut **open
        })
    }
}

pub struct OpenFolder {
    dir: GString,
    folder: Folder,
    subject: Subject,
    sections: Vec<(Section, Vec<Field>)>,
    /// The name of the field whose last edit was refused, and why.
    refusal: Option<(String, String)>,
}

impl OpenFolder {
    fn new(dir: &GString, subject: Subject) -> Self {
        let folder = Folder::open(ProjectSettings::singleton().globalize_path(dir).to_string());
        let mut open =
            Self { dir: dir.clone(), folder, subject, sections: Vec::new(), refusal: None };
        open.list();
        open
    }

    pub fn properties(&self) -> Vec<PropertyInfo> {
        let shown = self.sections.iter().filter(|(_, fields)| !fields.is_empty());
        shown.flat_map(|(section, fields)| properties::of_section(section, fields)).collect()
    }

    pub fn kinds(&self) -> Option<PropertyHintInfo> {
        Some(properties::choices(&self.subject.kinds(self.folder.content().ok()?)))
    }

    pub fn value(&self, name: &str) -> Option<Variant> {
        self.field(name).map(|field| properties::variant(&field.value))
    }

    pub fn refusal(&self, name: &str) -> Option<GString> {
        self.refusal.as_ref().filter(|(field, _)| field == name).map(|(_, why)| why.into())
    }

    pub fn preview(&self) -> Gd<Preview> {
        Preview::of(&self.subject, self.folder.content().ok(), &self.warnings())
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.sections.iter().flat_map(|(_, fields)| fields).find(|field| field.name == name)
    }

    /// Says whether another program has changed the files.
    pub fn refresh(&mut self) -> bool {
        let changed = self.folder.refresh();
        if changed {
            self.list();
        }
        changed
    }

    /// Writes the value, or keeps the refusal. False if `name` is in none of its sections.
    pub fn set(&mut self, name: &str, value: &Variant) -> bool {
        let mut sections = self.subject.sections().into_iter();
        let Some(section) = sections.find(|section| name.starts_with(&section.prefix())) else {
            return false;
        };
        let outcome = match properties::setting(value) {
            Some(value) => self.folder.set(&section, name, &value).map_err(|faults| {
                // The line and column are those of a text that was never written.
                let causes = faults.0.iter().map(|fault| fault.cause.without_line().to_string());
                format!(
                    "{value} was not written to {name}: {}.",
                    causes.collect::<Vec<_>>().join("; ")
                )
            }),
            None => Err(format!("{name} takes a number or a flag.")),
        };
        self.list();
        self.refusal = outcome.err().map(|cause| (name.to_owned(), cause));
        true
    }

    pub fn warnings(&self) -> Vec<String> {
        let mut warnings: Vec<String> = self.refusal.iter().map(|(_, why)| why.clone()).collect();
        match self.folder.content() {
            Ok(content) => warnings.extend(self.subject.check(content).err()),
            Err(faults) => warnings.extend(faults.0.iter().map(ToString::to_string)),
        }
        warnings
    }

    fn list(&mut self) {
        let with_fields = |section| {
            let fields = self.folder.fields(&section);
            (section, fields)
        };
        self.sections = self.subject.sections().into_iter().map(with_fields).collect();
        self.refusal = None;
    }
}
