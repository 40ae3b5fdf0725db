//! The packs that come with the game. They are read through Godot, since an export keeps `res://`
//! inside its own archive.

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use godot::classes::{DirAccess, FileAccess};
use godot::prelude::*;
use suns_base::Faults;
use suns_packs::{Files, Listed, Pack, Source};

const FOLDER: &str = "res://packs";

pub fn read_all() -> Vec<Arc<Pack>> {
    let read = |name: &GString| {
        let files = Files::read(&name.to_string(), &mut Bundled(format!("{FOLDER}/{name}")));
        let pack = files.map_err(Faults::from).and_then(Pack::of);
        pack.map_err(|faults| godot_error!("{FOLDER}/{name}: {faults}")).ok().map(Arc::new)
    };
    DirAccess::get_directories_at(FOLDER).as_slice().iter().filter_map(read).collect()
}

struct Bundled(String);

impl Source for Bundled {
    fn list(&mut self) -> io::Result<Vec<Listed>> {
        let (mut files, mut folders) = (Vec::new(), vec![String::new()]);
        while let Some(folder) = folders.pop() {
            let whole = format!("{}/{folder}", self.0);
            let listed = |file| Listed { path: format!("{folder}{file}"), is_link: false };
            files.extend(DirAccess::get_files_at(&whole).to_vec().into_iter().map(listed));
            let inner = DirAccess::get_directories_at(&whole).to_vec();
            folders.extend(inner.iter().map(|inner| format!("{folder}{inner}/")));
        }
        Ok(files)
    }

    fn open(&mut self, path: &str) -> io::Result<Box<dyn Read + '_>> {
        let bytes = FileAccess::get_file_as_bytes(&format!("{}/{path}", self.0));
        Ok(Box::new(Cursor::new(bytes.to_vec())))
    }
}
