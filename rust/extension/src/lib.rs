//! The Godot classes that hold the simulation: conversions and file access, and no rule.
//!
//! A signal handler may call back into the object that emitted it. So every class first changes
//! its state, and only then sends its [`signal_queue::SignalQueue`], with its own borrow released.

mod assist;
mod batches;
mod builds;
mod command;
mod content;
mod convert;
mod crystal;
mod editor;
mod entry;
mod expedition;
mod generators;
mod glossary;
mod host;
mod items;
mod layout;
mod packs;
#[cfg(debug_assertions)]
mod probe;
mod reward;
mod ship;
mod signal_queue;
mod simulation;
mod storage;
mod text;
mod trials;
#[cfg(all(windows, feature = "unlock"))]
mod unlock;
