//! The rules of the game, tested through the public API against the shipped content.
//!
//! Numbers that the design fixes are written out; those that are open to tuning are read from the
//! content.

#[macro_use]
mod scene;

mod advice;
mod assists;
mod boss_parts;
mod bosses;
mod crystal;
mod deliveries;
mod draft;
mod drops;
mod enemies;
mod expeditions;
mod extensions;
mod feats;
mod files;
mod goals;
mod grants;
mod journey;
mod junk_filter;
mod legends;
mod lessons;
mod loot;
mod manoeuvres;
mod odds;
mod parts;
mod perks;
mod places;
mod profile;
mod properties;
mod rating;
mod replays;
mod routes;
mod saves;
mod services;
mod settings;
mod ship;
mod skirmish;
mod space;
mod spawning;
mod squads;
mod stored_files;
mod stories;
mod swarm;
mod tables;
mod talents;
mod tracker;
mod trade;
mod traits;
mod weapons;
