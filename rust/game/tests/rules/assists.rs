//! The aids to aiming and firing.

use glam::Vec2;
use suns_assist::{Aids, Assist, Hands, Pointer};
use suns_base::TICK;
use suns_combat::content::Rank;
use suns_combat::event::FightEvent;
use suns_combat::ship::{Controls, Origin, ShipId, Spawn, Team};
use suns_game::{Command, Event};
use suns_storage::replay::{Ledger, Playback, Reach, Recorded, Replay, Verdict};
use suns_storage::settings::FireMode;

use crate::scene::{CONTENT, Log, PLAYER, Scene, ahead, item};

const LOCKED: Event = Event::Fight(FightEvent::EnergyLocked { ship: PLAYER });
const UNAIDED: Aids =
    Aids { fire_mode: FireMode::Hold, auto_aim: false, cursor_flight: false, aim_assist: 0.0 };
const AUTO_FIRE: Aids = Aids { fire_mode: FireMode::Auto, ..UNAIDED };
const ONE_HANDED: Aids = Aids { auto_aim: true, ..AUTO_FIRE };

struct Player {
    scene: Scene,
    aids: Aids,
    hands: Hands,
    assist: Assist,
}

impl Player {
    fn new(scene: Scene, aids: Aids) -> Self {
        let hands = Hands { aim: ahead(240.0), ..Hands::default() };
        Self { scene, aids, hands, assist: Assist::default() }
    }

    fn with(weapons: &[&str], aids: Aids) -> Self {
        Self::new(weapons.iter().fold(Scene::arena(), |scene, id| scene.with(item(id))), aids)
    }

    fn play(&mut self, seconds: f32) -> Log {
        let mut log = Log(Vec::new());
        for _ in 0..(seconds / TICK).round() as u32 {
            let controls = self.assist.shape(&self.scene, self.aids, &self.hands);
            self.hands.pressed = Default::default();
            self.scene.order(Command::Steer(controls));
            log.0.extend(self.scene.run(TICK).0);
        }
        log
    }

    fn controls(&mut self) -> Controls {
        self.play(TICK);
        self.scene.player().controls
    }

    fn target(&mut self) -> Option<ShipId> {
        self.play(TICK);
        self.assist.target(&self.scene).map(|(id, _)| id)
    }

    fn dummy(&mut self, position: Vec2) -> ShipId {
        let id = self.scene.dummy(position);
        self.scene.edit_enemy(id, |enemy| enemy.awake = true);
        id
    }

    fn add(&mut self, kind: &str, team: Team, origin: Origin, position: Vec2) {
        let spawn = Spawn::normal(CONTENT.enemies.find(kind).unwrap(), 0, position);
        self.scene.edit(|state| state.system.fight.add_role(&CONTENT, team, origin, spawn).id);
    }
}

#[test]
fn with_no_hand_every_weapon_hurts_what_is_behind_and_never_locks_the_energy() {
    for weapon in CONTENT.weapons.values().filter(|weapon| weapon.drop_weight > 0.0) {
        let id = weapon.id.as_str();
        let mut player = Player::with(&[id, id], ONE_HANDED);
        assert_eq!(player.play(0.5).shots_by(PLAYER), 0, "{id} fired at nothing");
        let dummy = player.dummy(ahead(-140.0));
        let log = player.play(8.0);
        assert_eq!(log.times(LOCKED), 0, "{id}");
        assert!(log.damage_to(dummy) > 0.0, "{id}");
        assert!(player.play(5.0).damage_to(dummy) > 0.0, "{id} gave up when energy ran low");
    }
}

#[test]
fn auto_fire_runs_dry_for_a_build_that_gains_by_it() {
    let scene = Scene::arena().with(item("laser")).with_talent("arc_flash");
    let mut player = Player::new(scene, ONE_HANDED);
    player.dummy(ahead(400.0));
    assert!(player.play(10.0).times(LOCKED) > 0);
}

#[test]
fn auto_fire_needs_reach_line_and_no_cover_but_the_hand_fires_anyway() {
    let shots = |place: Vec2, rock: Vec2, held: bool| {
        let scene = Scene::arena().with(item("plasma")).with_rock(rock, 40.0);
        let mut player = Player::new(scene, AUTO_FIRE);
        player.dummy(place);
        player.hands.held[0] = held;
        player.play(0.5).shots_by(PLAYER)
    };
    let (aside, near) = (Vec2::Y * 900.0, ahead(300.0));
    assert!(shots(near, aside, false) > 0);
    assert_eq!(shots(ahead(500.0), aside, false), 0);
    assert_eq!(shots(Vec2::new(250.0, 120.0), aside, false), 0);
    assert_eq!(shots(near, ahead(150.0), false), 0);
    assert!(shots(near, ahead(150.0), true) > 0);
}

#[test]
fn auto_fire_spares_a_prop_whose_blast_would_reach_the_ship_or_its_ward() {
    let shots = |weapon, tank: Vec2, ward: Vec2| {
        let mut player = Player::with(&[weapon], ONE_HANDED);
        player.dummy(ahead(140.0));
        player.add("fuel_tank", Team::Neutral, Origin::Prop, tank);
        player.add("salvager", Team::Friendly, Origin::Goal, ward);
        player.play(0.5).shots_by(PLAYER)
    };
    let far = Vec2::Y * 900.0;
    assert!(shots("laser", ahead(500.0), far) > 0);
    assert_eq!(shots("laser", ahead(240.0), far), 0);
    assert_eq!(shots("laser", ahead(500.0), Vec2::new(500.0, 200.0)), 0);
    assert!(shots("laser", ahead(-130.0), far) > 0);
    assert_eq!(shots("blades", ahead(-130.0), far), 0);
    assert_eq!(shots("mortar", Vec2::new(140.0, 120.0), far), 0);
}

#[test]
fn a_charge_is_let_go_as_soon_as_it_is_full() {
    for fire_mode in [FireMode::Toggle, FireMode::Auto] {
        let mut player = Player::with(&["rail"], Aids { fire_mode, ..UNAIDED });
        let (dummy, spec) = (player.dummy(ahead(300.0)), player.scene.loadout().guns[0].unwrap());
        let charge = spec.charge.unwrap();
        player.hands.pressed[0] = fire_mode == FireMode::Toggle;
        let hits = player.play(charge.seconds + charge.hold / 2.0).hits_on(dummy);
        assert!(hits.len() == 1 && hits[0] > spec.damage * charge.factor * 0.99, "{hits:?}");
    }
}

#[test]
fn a_toggled_gun_fires_from_one_press_to_the_next() {
    let aids = Aids { fire_mode: FireMode::Toggle, ..UNAIDED };
    let mut player = Player::with(&["plasma", "laser"], aids);
    for expected in [true, false] {
        player.hands.pressed[1] = true;
        player.play(0.5);
        assert_eq!(player.controls().fire, [false, expected]);
    }
}

#[test]
fn auto_aim_prefers_what_is_awake_keeps_to_it_and_yields_to_the_hand() {
    let mut player = Player::with(&["plasma"], Aids { auto_aim: true, ..UNAIDED });
    player.hands.thrust = Vec2::Y * 0.01;
    assert_near!(player.controls().aim.normalize().y, 1.0);
    player.scene.dummy(ahead(-550.0));
    let first = player.dummy(ahead(600.0));
    assert_eq!(player.target(), Some(first));
    player.dummy(Vec2::Y * 520.0);
    assert_eq!(player.target(), Some(first));
    let near = player.dummy(Vec2::Y * -300.0);
    assert_eq!(player.target(), Some(near));

    (player.hands.aim, player.hands.is_aiming) = (Vec2::new(200.0, 20.0), true);
    assert_eq!((player.controls().aim, player.target()), (player.hands.aim, None));
    player.hands.is_aiming = false;
    player.play(CONTENT.assists.auto_aim.hand_seconds);
    assert_eq!(player.target(), Some(first), "the one that was pointed out");
}

#[test]
fn auto_aim_leads_a_bolt_and_not_a_beam() {
    for (weapon, lead) in [("plasma", 60.0..75.0), ("laser", -1.0..1.0)] {
        let mut player = Player::with(&[weapon], ONE_HANDED);
        let dummy = player.dummy(ahead(300.0));
        player.scene.edit_enemy(dummy, |enemy| enemy.body.velocity = Vec2::Y * 200.0);
        let Controls { aim, fire, .. } = player.controls();
        assert!(lead.contains(&aim.y) && fire[0], "{weapon}: {aim}");
    }
}

#[test]
fn a_stick_is_bent_towards_a_near_target_and_gets_its_range() {
    let aim = |pointer, aim_assist, degrees: f32| {
        let mut player = Player::with(&["mortar"], Aids { aim_assist, ..UNAIDED });
        player.dummy(ahead(500.0));
        let aim = Vec2::from_angle(degrees.to_radians()) * 240.0;
        player.hands = Hands { pointer, aim, is_aiming: true, ..player.hands };
        let aim = player.controls().aim;
        (aim.to_angle().to_degrees().round(), aim.length().round())
    };
    let gentle = Aids::default().aim_assist;
    assert_eq!(aim(Pointer::Stick, gentle, 6.0), (3.0, 500.0));
    assert_eq!(aim(Pointer::Stick, 1.0, 6.0), (1.0, 500.0));
    assert_eq!(aim(Pointer::Stick, gentle, 15.0), (15.0, 240.0));
    assert_eq!(aim(Pointer::Stick, 0.0, 6.0), (6.0, 240.0));
    assert_eq!(aim(Pointer::Cursor, 1.0, 6.0), (6.0, 240.0));
}

#[test]
fn a_cursor_that_flies_the_ship_does_not_aim() {
    let mut player = Player::with(&["plasma"], Aids { cursor_flight: true, ..UNAIDED });
    let dummy = player.dummy(ahead(-300.0));
    player.hands.is_aiming = true;
    assert_eq!((player.controls().thrust, player.target()), (Vec2::X, Some(dummy)));
    player.hands.aim = ahead(20.0);
    assert_eq!(player.controls().thrust, Vec2::ZERO);
    player.hands.thrust = Vec2::Y;
    assert_eq!(player.controls().thrust, Vec2::Y);
}

#[test]
fn an_assisted_fight_replays_without_the_aids() {
    let mut scene = Scene::system(1, 15);
    let enemy = scene.space().enemies().find(|enemy| enemy.rank() == Rank::Normal).unwrap();
    let (place, kills) = (enemy.body.position, scene.state().progress.record.kills);
    scene.place(place + ahead(300.0));
    scene.0.record(Reach::System);
    let mut player = Player::new(scene, ONE_HANDED);
    for second in 0..15 {
        player.hands.thrust = Vec2::from_angle(second as f32 * 1.5);
        player.play(1.0);
    }
    assert!(player.scene.state().progress.record.kills > kills);
    let replay = Replay::parse("r.json", &player.scene.replay().unwrap().to_bytes()).unwrap();
    let (mut game, mut playback) = Playback::begin(replay, CONTENT.clone(), "r.json").unwrap();
    assert_eq!(Ledger::audit(&mut playback, &mut game).unwrap(), Verdict::Matched);
    assert!(game.state() == player.scene.state());
}
