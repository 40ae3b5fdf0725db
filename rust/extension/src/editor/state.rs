//! A node's hold on the content folder that it edits. It is opened on first use, so a game never
//! pays for it, and nothing in it has to survive a hot reload.

use std::cell::{RefCell, RefMut};

use godot::classes::{Engine, ProjectSettings};
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use suns_base::Faults;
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

/// What an edit has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Value,
    /// There are other fields now.
    Shape,
}

pub struct OpenFolder {
    dir: GString,
    folder: Folder,
    subject: Subject,
    sections: Vec<(Section, Vec<Field>)>,
}

impl OpenFolder {
    fn new(dir: &GString, subject: Subject) -> Self {
        let folder = Folder::open(ProjectSettings::singleton().globalize_path(dir).to_string());
        let mut open = Self { dir: dir.clone(), folder, subject, sections: Vec::new() };
        open.list();
        open
    }

    pub fn properties(&self) -> Vec<PropertyInfo> {
        let shown = self.sections.iter().filter(|(_, fields)| !fields.is_empty());
        shown.flat_map(|(section, fields)| properties::of_section(section, fields)).collect()
    }

    pub fn kinds(&self) -> Option<Vec<String>> {
        Some(self.subject.kinds(self.folder.content().ok()?))
    }

    pub fn player_ships(&self) -> Option<Vec<String>> {
        Some(self.folder.content().ok()?.ships.keys().map(|key| key.id().to_owned()).collect())
    }

    pub fn value(&self, name: &str) -> Option<Variant> {
        self.field(name).map(|field| properties::variant(&field.value))
    }

    pub fn preview(&self) -> Gd<Preview> {
        let content = self.folder.content().ok();
        let sentence = || self.subject.sentence(content?, &self.folder.english()?);
        Preview::of(&self.subject, content, self.warnings(), &sentence().unwrap_or_default())
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields().find(|field| field.name == name)
    }

    /// Says whether another program has changed the files.
    pub fn refresh(&mut self) -> bool {
        let changed = self.folder.refresh();
        if changed {
            self.list();
        }
        changed
    }

    /// Whether `name` lies in one of its sections.
    pub fn holds(&self, name: &str) -> bool {
        self.section_of(name).is_ok()
    }

    /// A null `value` removes the field.
    pub fn edit(&mut self, name: &str, value: &Variant) -> Result<Change, String> {
        let section = self.section_of(name)?;
        if value.is_nil() {
            let lead = format!("{name} was not removed");
            return self.change(&lead, |folder| folder.remove(&section, name));
        }
        let setting = properties::setting(value);
        let setting = setting.ok_or_else(|| format!("{name} takes a number, a flag or a name."))?;
        let lead = format!("{value} was not written to {name}");
        self.change(&lead, |folder| folder.set(&section, name, &setting))
    }

    pub fn source(&self, name: &str) -> Option<String> {
        self.folder.source(&self.section_of(name).ok()?)
    }

    pub fn restore(&mut self, name: &str, from: &str, to: &str) -> Result<Change, String> {
        let section = self.section_of(name)?;
        self.change("The step was not taken back", |folder| folder.restore(&section, from, to))
    }

    pub fn copy(&mut self, id: &str, names: [&str; 2]) -> Result<Change, String> {
        let section = self.subject.sections().swap_remove(0);
        self.change("No copy was made", |folder| folder.copy(&section, id, names))
    }

    pub fn warnings(&self) -> Vec<String> {
        match self.folder.content() {
            Ok(content) => Vec::from_iter(self.subject.check(content).err()),
            Err(faults) => faults.0.iter().map(ToString::to_string).collect(),
        }
    }

    fn change(
        &mut self,
        refusal: &str,
        edit: impl FnOnce(&mut Folder) -> Result<(), Faults>,
    ) -> Result<Change, String> {
        let names = |open: &Self| Vec::from_iter(open.fields().map(|field| field.name.clone()));
        let (before, outcome) = (names(self), edit(&mut self.folder));
        self.list();
        outcome.map_err(|faults| {
            // The line and column are those of a text that was never written.
            let causes = faults.0.iter().map(|fault| fault.cause.without_line().to_string());
            format!("{refusal}: {}.", causes.collect::<Vec<_>>().join("; "))
        })?;
        Ok(if names(self) == before { Change::Value } else { Change::Shape })
    }

    fn fields(&self) -> impl Iterator<Item = &Field> {
        self.sections.iter().flat_map(|(_, fields)| fields)
    }

    fn section_of(&self, name: &str) -> Result<Section, String> {
        let mut sections = self.subject.sections().into_iter();
        let section = sections.find(|section| name.starts_with(&section.prefix()));
        section.ok_or_else(|| format!("This node has no value {name}."))
    }

    fn list(&mut self) {
        let with_fields = |section| {
            let fields = self.folder.fields(&section);
            (section, fields)
        };
        self.sections = self.subject.sections().into_iter().map(with_fields).collect();
    }
}
