//! Where a pack's files come from. A source only lists and opens; the search for the pack's root,
//! the limits and the checks of paths are here, and so are the same for all.

mod archive;
mod folder;

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;

use suns_base::{Fault, FaultKind, Message, message};

use crate::limits::{MAX_DEPTH, MAX_ENTRIES, MAX_FILE_MIB, MAX_PACK_MIB, MIB};
use crate::role::{MANIFEST, Role, is_clutter};

pub use self::folder::pack_holding;

pub struct Listed {
    /// From the source's root.
    pub path: String,
    pub is_link: bool,
}

pub trait Source {
    /// Its files. It may stop once it has found more than [`MAX_ENTRIES`].
    fn list(&mut self) -> io::Result<Vec<Listed>>;

    fn open(&mut self, path: &str) -> io::Result<Box<dyn Read + '_>>;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    /// By their paths from `pack.json`'s folder. Those are in lower case, so that a pack means the
    /// same on every system.
    pub used: BTreeMap<String, Vec<u8>>,
    /// The paths that mean nothing to the game, and may be slips.
    pub unused: Vec<String>,
}

impl Files {
    /// Takes a folder, a zip, or the `pack.json` in a folder.
    pub fn at(path: &Path) -> Result<Self, Fault> {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        let failed = |error| Fault::new(&name, "", error);
        if name.eq_ignore_ascii_case(MANIFEST) && path.is_file() {
            let folder = std::path::absolute(path).map_err(failed)?;
            Self::at(folder.parent().unwrap_or(&folder))
        } else if path.is_dir() {
            Self::read(&name, &mut folder::Folder::holding_pack(path).map_err(failed)?)
        } else {
            Self::read(&name, &mut archive::Archive::at(path).map_err(failed)?)
        }
    }

    /// `name` names the source in a fault.
    pub fn read(name: &str, source: &mut dyn Source) -> Result<Self, Fault> {
        let listed = source.list().map_err(|error| Fault::new(name, "", error))?;
        if listed.len() > MAX_ENTRIES {
            return Err(too_large(name, too_many()));
        }
        let paths: Vec<_> = listed.iter().map(plain_path).collect::<Result<_, _>>()?;
        let root = root_of(&paths).map_err(|cause| Fault::new(name, "", cause))?;

        let (mut files, mut room) = (Self::default(), MAX_PACK_MIB * MIB);
        for (entry, path) in listed.iter().zip(&paths) {
            let Some(path) = path.strip_prefix(root).filter(|path| !is_clutter(path)) else {
                continue;
            };
            if entry.is_link {
                return Err(Fault::new(
                    path,
                    "",
                    message!("it is a link, which may lead out of the pack"),
                ));
            }
            if Role::of(path).is_none() {
                files.unused.push(path.to_owned());
                continue;
            }
            let bytes = read_within_limit(source, &entry.path, path)?;
            room = room.checked_sub(bytes.len() as u64).ok_or_else(|| {
                too_large(
                    name,
                    message!("its files take more than {most} MiB", most = MAX_PACK_MIB),
                )
            })?;
            if files.used.insert(path.to_owned(), bytes).is_some() {
                return Err(Fault::new(path, "", message!("there are two files of this name")));
            }
        }
        files.unused.sort();
        files.unused.dedup();
        Ok(files)
    }

    /// A zip of the used files. The unused ones are in it too, but empty, so that their notes stay.
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let used = self.used.iter().map(|(path, bytes)| (path, bytes.as_slice()));
        archive::write(used.chain(self.unused.iter().map(|path| (path, &[][..]))))
    }
}

fn too_many() -> Message {
    message!("it holds more than {most} files and folders", most = MAX_ENTRIES)
}

fn too_large(file: &str, cause: Message) -> Fault {
    Fault::new(file, "", cause).of_kind(FaultKind::TooLarge)
}

/// In lower case, with `/` between its steps.
fn plain_path(entry: &Listed) -> Result<String, Fault> {
    // Some Windows programs write a zip's paths with backslashes.
    let path = entry.path.replace('\\', "/").to_lowercase();
    let steps: Vec<_> = path.split('/').filter(|step| *step != ".").collect();
    let has_drive = path.as_bytes().get(1) == Some(&b':');
    if path.starts_with('/') || has_drive || steps.contains(&"..") {
        Err(Fault::new(&entry.path, "", message!("this path leads out of the pack")))
    } else if steps.len() > MAX_DEPTH + 1 {
        Err(too_large(
            &entry.path,
            message!("it lies more than {most} folders deep", most = MAX_DEPTH),
        ))
    } else {
        Ok(steps.join("/"))
    }
}

/// The folder of the outermost `pack.json`, since a pack is often zipped inside its folder.
fn root_of(paths: &[String]) -> Result<&str, Message> {
    let folders = paths.iter().filter_map(|path| path.strip_suffix(MANIFEST));
    let is_root = |folder: &&str| {
        (folder.is_empty() || folder.ends_with('/')) && !folder.contains("__macosx/")
    };
    let depth = |folder: &str| folder.matches('/').count();
    let mut roots: Vec<_> = folders.filter(is_root).collect();
    roots.sort_by_key(|folder| (depth(folder), *folder));
    roots.dedup();
    match roots[..] {
        [] => Err(no_manifest()),
        [first, second, ..] if depth(first) == depth(second) => Err(several_packs(first, second)),
        [root, ..] => Ok(root),
    }
}

fn no_manifest() -> Message {
    message!("it has no pack.json, so it is not a pack")
}

fn several_packs(first: &str, second: &str) -> Message {
    message!(
        "it holds several packs, such as {first} and {second}; take one at a time",
        first,
        second
    )
}

/// Counts the bytes themselves, because a zip may state any size.
fn read_within_limit(source: &mut dyn Source, listed: &str, path: &str) -> Result<Vec<u8>, Fault> {
    let (mut bytes, most) = (Vec::new(), MAX_FILE_MIB * MIB);
    source.open(listed).and_then(|file| file.take(most + 1).read_to_end(&mut bytes)).map_err(
        |error| {
            Fault::new(
                path,
                "",
                message!("it cannot be read: {cause}", cause = Message::from(error)),
            )
        },
    )?;
    if bytes.len() as u64 > most {
        return Err(too_large(
            path,
            message!("the file is larger than {most} MiB", most = MAX_FILE_MIB),
        ));
    }
    Ok(bytes)
}
