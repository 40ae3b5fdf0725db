//! How large a pack may be. Each limit is checked before the work that it bounds.

/// Files and folders, used or not.
pub const MAX_ENTRIES: usize = 4096;
/// Folders within folders.
pub const MAX_DEPTH: usize = 12;
pub const MAX_FILE_MIB: u64 = 16;
/// Of a zip, and of all the used files once unpacked.
pub const MAX_PACK_MIB: u64 = 64;
/// The pixels along a picture's side.
pub const MAX_PICTURE_SIDE: usize = 2048;
/// Of all pictures together, since a small file can hold a large picture.
pub const MAX_MEGAPIXELS: usize = 64;
/// The faults that are reported of one pack.
pub const MAX_FAULTS: usize = 200;

pub(crate) const MIB: u64 = 1024 * 1024;
