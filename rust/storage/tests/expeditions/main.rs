//! How an expedition is stored, watched again and shared.

mod codes;
mod desk;
mod files;
mod replays;
