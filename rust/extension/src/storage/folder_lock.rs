//! `FolderLock`: this copy of the game's hold on the player's files.

use godot::prelude::*;
use suns_base::disk::{Lock, LockError};

use crate::convert::system_path;
use crate::text::files::io_cause;

/// It holds until it is freed or the process ends.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct FolderLock {
    outcome: Option<Result<Lock, LockError>>,
}

#[godot_api]
impl FolderLock {
    /// Tries to take `folder`.
    #[func]
    fn on(folder: GString) -> Gd<Self> {
        Gd::from_object(Self { outcome: Some(Lock::take(&system_path(&folder))) })
    }

    /// Whether another copy of the game has the folder, so that this one must not touch it.
    #[func]
    fn is_refused(&self) -> bool {
        matches!(self.outcome, Some(Err(LockError::Taken)))
    }

    /// Why nothing can be written in the folder, translated; or "".
    #[func]
    fn get_fault(&self) -> GString {
        match &self.outcome {
            Some(Err(LockError::Unwritable(error))) => io_cause(error.kind()).as_str().into(),
            _ => GString::new(),
        }
    }
}
