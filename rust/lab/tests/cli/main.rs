//! The command line as a designer uses it: its JSON keys, its exit codes and its messages.

mod autopilot;
mod balance;
mod board;
mod catalogue;
mod content;
mod desk;
mod fuzz;
mod generators;
mod manual;
mod replays;
mod saves;
mod story;
mod usage;
