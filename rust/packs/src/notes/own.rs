//! The names of the game's own looks and sounds, which a pack may borrow or replace. They are
//! Godot's files, which this crate cannot list in an export. A test holds each list to its source.

#[derive(Clone, Copy)]
pub struct Names(&'static str);

impl Names {
    pub fn iter(self) -> impl Iterator<Item = &'static str> + Clone {
        self.0.split(' ')
    }
}

/// Scenes in `scenes/ships`.
pub const SHIPS: Names = Names(
    "aegis anvil arbiter arbiter_pan arbiter_seal arbiter_sword assembler bastion bastion_battery \
    bastion_dynamo bellows bellows_flue bellows_lung bomber brittle_rock bulwark cantor carrier \
    censer cinderling cloaker corsair corsair_harpoon corsair_magazine courier drone echo \
    eclipse eclipse_battery eclipse_censer eclipse_moon eclipse_prism fallback fighter foundry \
    foundry_hangar foundry_ladle freighter fuel_tank guardian gyre gyre_lamp gyre_vane healer \
    herald lancer lancer_burner lancer_outrider matriarch matriarch_cocoon matriarch_eye \
    meridian meridian_pole meridian_sextant mine_layer missile_boat moth native_trader needle \
    orrery orrery_plate ox pavise phoenix phoenix_pinion phoenix_urn picket player prism pylon \
    pyre reaper relay repair_drone rusher salamander salvager sentry shade shepherd \
    shield_bearer snare sniper strafer stronghold sunderer sunderer_chisel sunderer_saw tempest \
    tempest_rod tempest_vortex torch turret warden warden_lock warden_turret weaver \
    weaver_shuttle weaver_spindle wisp wraith wraith_lantern wraith_talon zealot",
);
/// Scenes in `scenes/effects/shots`.
pub const SHOTS: Names = Names(
    "acid_pool autocannon blade bomblet disc drone_bolt eclipse_flare eclipse_sun ember_pool \
    enemy_bolt enemy_chain_shot enemy_harpoon enemy_keg enemy_lance enemy_mine enemy_missile \
    enemy_orb enemy_pellet enemy_slag fallback flame frost_pool gatling gravity_orb \
    hostile_landing icicle kindled_ember kindled_feather kindled_flame kindled_roar \
    kindled_scythe kindled_shell kindled_spark kindled_sun kindled_trail landing lattice_cell \
    lattice_dart lattice_knot lattice_needle lattice_net lattice_seed lattice_tile mine missile \
    plasma rail rock_shard scatter scrap shard shell spark_ball",
);
/// Scenes in `scenes/effects/beams`.
pub const BEAMS: Names = Names("enemy_beam kindled_lance laser lattice_beam telegraph tether");
/// Skies in `scenes/scenery/regions`.
pub const REGIONS: Names = Names(
    "ash_garden azure_reach ember_wastes glass_shoals ion_veil last_light pulsar_coast rust_belt \
    shattered_march the_deep the_loom umbra",
);
/// Pictures in `assets/icons/glyphs`.
pub const GLYPHS: Names = Names(
    "arrow boss chart clock close convoy creature credits defence elite enemy energy exp find folder \
    fortune goal heat hive hull junk lock module_slot mouse_left mouse_right muted new offence pack \
    pause perk planet player quarry reroll scrap shard shield sort sound swap talent upgrade \
    warning weapon_slot wormhole",
);
/// Pictures in `assets/natives`.
pub const PORTRAITS: Names = Names("brakka ilvane maelo oruun sefa tiko");
/// Those pictures in `assets/scenery` that a prop may have.
pub const PROPS: Names = Names("beacon buoy cache wreck");
/// The pieces in `scenes/audio/audio.tscn`.
pub const MUSIC: Names = Names("boss calm combat eclipse ending menu swarm");
/// The cues in `scenes/audio/audio.tscn`.
pub const SOUNDS: Names = Names(
    "ability_ready afterburner ambush arc arc_caster arrive autocannon bite blade blast \
    blast_small blink boss_entrance boss_exposed boss_phase creature_burst creature_hit \
    creature_kill crystal_bomb crystal_bounce crystal_cascade crystal_combo crystal_freeze \
    crystal_laser crystal_lightning crystal_loss crystal_points crystal_power crystal_rainbow \
    crystal_shatter crystal_shot crystal_sink crystal_stick crystal_win death disc dock \
    drone_bay drone_bolt drone_rocket drone_zap eclipse_flare eclipse_sun emergency_barrier \
    emp_blast enemy_beam enemy_chain_shot enemy_harpoon enemy_heavy enemy_keg enemy_missile \
    enemy_shot enemy_slag energy_locked family_barrage family_blasts family_corrosion \
    family_drones family_energy family_fire family_frost family_lightning family_mines \
    family_precision family_ramming family_salvage family_shards family_shields find_opened \
    fire_lily flame fuel_blast gatling gatling_spin goal_begin goal_failed goal_tick goal_won \
    gravity_orb hatch hazard_warning hint hint_done hit_blocked hit_critical hit_energy hit_hull \
    hit_rock hit_shield hit_slam hit_slash hit_warded hive_stir hive_wave ion_storm jump kill \
    kill_boss kill_eclipse kill_elite kill_run kill_small kindled_ember kindled_flame \
    kindled_lance kindled_roar kindled_scythe kindled_shell kindled_spark kindled_trail \
    lattice_beam lattice_cell lattice_dart lattice_knot lattice_needle lattice_net lattice_seed \
    lattice_tile level_up loom_thread low_hull manoeuvre_aegis manoeuvre_anvil manoeuvre_needle \
    manoeuvre_ox manoeuvre_ready manoeuvre_salamander manoeuvre_shade manoeuvre_shepherd \
    manoeuvre_wayfarer meteor_fall mine missile overclock part_lost pickup pickup_item plasma \
    player_hit power_up power_up_appear pulsar_beam rail rare_drop razor_shoal reload reloaded \
    repair_drone repaired reward_paid rift rock_break rock_shatter round_clear route_chosen \
    route_focus routed saved scatter shell shield_break shield_down solar_flare stake_banked \
    stalking_shadow summon system_clear talent_banish talent_capstone talent_pick talent_reroll \
    ui_click ui_drop ui_hover ui_pick ui_refuse ui_trade undock ward_danger wave_arrive windup \
    wormhole_open",
);
