//! `Simulation.fight` and `Skirmish.fight`.

use godot::prelude::*;

/// The moments of a fight. An `id` is the one that `ship_appeared` gave the ship.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct GameFight {
    base: Base<RefCounted>,
}

#[godot_api]
impl GameFight {
    /// A ship has fired. `look` is the id of the scene that shows the shot.
    #[signal]
    pub fn shot_fired(
        id: i64,
        look: StringName,
        muzzle: Vector2,
        direction: Vector2,
        hostile: bool,
    );
    /// Follows `shot_fired` with the weapon's id, since several weapons may share a look.
    #[signal]
    pub fn weapon_fired(weapon: StringName, look: StringName, muzzle: Vector2, hostile: bool);
    /// The hit that `ship_hit` is about to announce comes from a weapon with this look.
    #[signal]
    pub fn weapon_hit(look: StringName);
    /// A ship has been hit. `direction` is the way that the damage travelled.
    #[signal]
    pub fn ship_hit(id: i64, at: Vector2, direction: Vector2, reached_hull: bool, on_player: bool);
    /// The hit that `ship_hit` has just announced was critical.
    #[signal]
    pub fn critical_hit(id: i64, at: Vector2);
    /// A shot has been stopped: by a guard arc if `guarded`, else by a rock.
    #[signal]
    pub fn shot_stopped(at: Vector2, direction: Vector2, guarded: bool);
    /// A shot or a power has exploded.
    #[signal]
    pub fn blasted(at: Vector2, radius: f32, hostile: bool);
    /// The blast that `blasted` is about to announce comes from this perk, talent or other giver.
    #[signal]
    pub fn blast_given(giver: StringName, at: Vector2, radius: f32);
    /// Lightning or a glancing beam has leapt from one ship to another.
    #[signal]
    pub fn arced(from: Vector2, to: Vector2);
    /// An EMP wave has gone out.
    #[signal]
    pub fn emp_released(at: Vector2, radius: f32);
    /// A ship's hull has been mended.
    #[signal]
    pub fn repaired(id: i64, at: Vector2);
    /// A ship has been destroyed, be it an enemy or the player's. A part has only its own `destroyed`.
    #[signal]
    pub fn ship_destroyed(id: i64, at: Vector2, radius: f32, rank: i64);
    /// A wingman's, a ward's or a friendly drone's hull or time has run out.
    #[signal]
    pub fn ally_lost(id: i64, at: Vector2, radius: f32);
    /// The player's ship is lost. `culprit` is a translated name and `advice` a hint against it;
    /// both may be empty.
    #[signal]
    pub fn player_died(culprit: GString, advice: GString);
    /// A boss has flown through a rock.
    #[signal]
    pub fn rock_shattered(at: Vector2, radius: f32);
    /// An enemy has begun a telegraphed attack.
    #[signal]
    pub fn wind_up_started(id: i64, at: Vector2);
    /// An enemy has jumped aside.
    #[signal]
    pub fn blinked(from: Vector2, to: Vector2);
    /// A ship has been launched or called into the fight.
    #[signal]
    pub fn summoned(at: Vector2);
    /// An enemy has pushed all within `radius` away, or has drawn it in.
    #[signal]
    pub fn shoved(at: Vector2, radius: f32, inward: bool);
    /// A fuel tank, a brittle rock or another prop of this kind has been broken.
    #[signal]
    pub fn prop_destroyed(kind: StringName, at: Vector2, radius: f32);
    /// A boss has woken, and begins its entrance.
    #[signal]
    pub fn boss_entered(id: i64, at: Vector2);
    /// The ship `id` has had the part at `at` shot off.
    #[signal]
    pub fn part_lost(id: i64, at: Vector2);
    /// A boss has passed into its next phase.
    #[signal]
    pub fn boss_phase_changed(id: i64, at: Vector2);
    /// A find has sprung its ambush.
    #[signal]
    pub fn ambushed();
    /// A perk, a talent or another giver has served a ship that is flown by hand. For a shorthand
    /// stat, the giver is the stat's id.
    #[signal]
    pub fn acted(id: i64, giver: StringName, at: Vector2);
    /// A ship has begun its manoeuvre at `at`.
    #[signal]
    pub fn manoeuvred(id: i64, at: Vector2);
    /// The player has used the Extension with this id.
    #[signal]
    pub fn ability_used(kind: StringName);
    /// The ability in this slot has finished its cooldown.
    #[signal]
    pub fn ability_ready(module_slot: i64);
}
