//! Hits and explosions. A hull clangs, a shield sings and a rock crumbles.

use super::Family;
use super::parts::{D5, embers, explosion, later, roar, snap, softer, thump};
use crate::layer::{crackle, fm, noise, saw, sine};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![
        hit_hull,
        hit_energy,
        hit_slash,
        hit_slam,
        hit_shield,
        hit_rock,
        hit_blocked,
        hit_critical,
        arc,
        rock_shatter,
        rock_break,
        fuel_blast,
        shield_break,
        player_hit,
        blast,
        blast_small,
        kill_small,
        kill,
        kill_elite,
        kill_run,
        death,
        shield_down
    ]
}

fn hit_hull() -> Recipe {
    Recipe::quick(-27.0).with([
        snap(3200.0),
        fm(610.0, 1.41, 3.5).strike(0.13).gain(0.35),
        fm(1470.0, 2.76, 1.2).strike(0.09).gain(0.18),
        thump(130.0, 0.07).gain(0.5),
        crackle(900.0).highpass(3000.0, 3000.0).strike(0.14).gain(0.15),
    ])
}

/// Metal boils where a bolt of plasma or a beam lands.
fn hit_energy() -> Recipe {
    Recipe::quick(-27.5).with([
        saw(520.0).glide(110.0, 0.09).lowpass(3600.0, 500.0).drive(2.5).strike(0.12).gain(0.4),
        thump(115.0, 0.08).gain(0.5),
        noise().bandpass(5200.0, 2600.0).tremolo(70.0, 0.5).strike(0.2).gain(0.35),
        crackle(1500.0).highpass(3500.0, 3500.0).strike(0.16).gain(0.15),
    ])
}

/// An edge bites, and rings as it comes free.
fn hit_slash() -> Recipe {
    Recipe::quick(-26.0).with([
        noise().bandpass(2400.0, 7000.0).resonance(3.0).swell(0.012, 0.11).gain(0.5),
        saw(310.0).highpass(1200.0, 2400.0).tremolo(90.0, 0.9).drive(4.0).strike(0.12).gain(0.3),
        fm(2900.0, 1.41, 1.2).strike(0.22).after(0.03).gain(0.14),
        thump(140.0, 0.06).gain(0.45),
    ])
}

/// A slug goes in at one side and out at the other.
fn hit_slam() -> Recipe {
    Recipe::quick(-20.0).with([
        snap(4200.0).strike(0.04).drive(3.0),
        thump(56.0, 0.26),
        fm(310.0, 1.41, 5.0).glide(240.0, 0.2).strike(0.32).gain(0.45),
        snap(1700.0).strike(0.07).after(0.045).gain(0.8),
        crackle(1400.0).bandpass(4200.0, 1400.0).strike(0.35).after(0.045).gain(0.4),
    ])
}

fn hit_shield() -> Recipe {
    let ripple = fm(820.0, 2.01, 1.4).glide(1150.0, 0.12).tremolo(42.0, 0.6);
    Recipe::quick(-27.0).with([
        ripple.strike(0.22).gain(0.4),
        sine(520.0).glide(240.0, 0.1).strike(0.13).gain(0.4),
        noise().bandpass(6000.0, 2500.0).resonance(2.0).strike(0.15).gain(0.2),
    ])
}

fn hit_rock() -> Recipe {
    Recipe::quick(-28.0).with([
        noise().lowpass(2200.0, 300.0).drive(3.0).strike(0.12),
        thump(90.0, 0.08).gain(0.5),
        crackle(600.0).bandpass(1900.0, 800.0).strike(0.26).gain(0.9),
    ])
}

/// A ricochet off a guard.
fn hit_blocked() -> Recipe {
    Recipe::quick(-27.0).with([
        snap(5200.0).gain(0.7),
        fm(2600.0, 1.41, 1.5).glide(1100.0, 0.2).strike(0.24).gain(0.3),
        fm(390.0, 2.76, 2.0).strike(0.08).gain(0.4),
    ])
}

/// A harder crack and a bright ring, over the plain hit.
fn hit_critical() -> Recipe {
    Recipe::quick(-25.0).with([
        snap(5600.0).strike(0.04),
        thump(150.0, 0.07).gain(0.55),
        fm(2350.0, 1.5, 1.3).strike(0.22).gain(0.28),
        fm(1175.0, 3.01, 1.6).strike(0.12).gain(0.25),
    ])
}

/// One link of chain lightning.
fn arc() -> Recipe {
    Recipe::quick(-26.0).with([
        snap(4600.0),
        crackle(2600.0).bandpass(5200.0, 2200.0).strike(0.22).gain(0.6),
        saw(118.0).highpass(900.0, 1500.0).tremolo(47.0, 0.9).drive(3.0).strike(0.2).gain(0.4),
    ])
}

/// Stone splits in two steps, and gravel pours after it.
fn rock_shatter() -> Recipe {
    let split = |hz: f32| [snap(hz).strike(0.06), thump(hz / 18.0, 0.22).gain(0.6)];
    Recipe::quick(-20.0).with(split(1300.0)).with(later(0.07, split(950.0))).with([
        noise().lowpass(1600.0, 140.0).drive(4.0).strike(0.55).gain(0.6),
        crackle(520.0).glide(30.0, 0.8).bandpass(1700.0, 600.0).swell(0.05, 0.9).gain(1.6),
    ])
}

/// A brittle rock goes off like a shot, and its shards whistle away.
fn rock_break() -> Recipe {
    let shard = |(time, hz): (f32, f32)| {
        noise().bandpass(hz, hz * 0.4).resonance(12.0).swell(0.03, 0.45).after(time).gain(0.11)
    };
    Recipe::quick(-18.5)
        .with([
            snap(2800.0).strike(0.07).drive(3.0),
            thump(66.0, 0.25).gain(0.7),
            noise().lowpass(3400.0, 250.0).drive(4.0).strike(0.3).gain(0.5),
            crackle(1100.0).glide(40.0, 0.6).bandpass(2800.0, 1000.0).resonance(2.0).strike(0.8),
        ])
        .with([(0.04, 3800.0), (0.1, 2700.0), (0.17, 3200.0)].map(shard))
}

/// A drum bursts, the vapour catches, and it burns on.
fn fuel_blast() -> Recipe {
    let fireball = roar(2600.0, 180.0).tremolo(13.0, 0.35).swell(0.14, 1.6).gain(0.5);
    Recipe::long(-14.5)
        .with([snap(3000.0), fm(262.0, 1.41, 4.0).glide(330.0, 0.1).strike(0.3).gain(0.4)])
        .with(later(0.05, explosion(40.0, 1.1)))
        .with([
            fireball.pan(-0.6),
            fireball.pan(0.6),
            embers(500.0).glide(25.0, 1.8).swell(0.3, 1.9).gain(0.7),
        ])
        .in_room(1.4, 0.2)
}

/// An enemy's shield pops: brief and bright, where the player's own sags.
fn shield_break() -> Recipe {
    Recipe::quick(-23.0).with([
        snap(5000.0),
        fm(1400.0, 1.73, 2.2).glide(2100.0, 0.1).strike(0.25).gain(0.3),
        crackle(500.0).bandpass(7000.0, 4000.0).resonance(9.0).strike(0.4).gain(0.25),
        thump(110.0, 0.1).gain(0.4),
    ])
}

/// Heavier than any hit on an enemy, so that it cuts through a fight.
fn player_hit() -> Recipe {
    let groan = saw(140.0).glide(62.0, 0.3).lowpass(1500.0, 300.0).drive(4.0);
    Recipe::quick(-16.0).with([
        snap(2400.0).strike(0.05),
        thump(58.0, 0.32).gain(0.9),
        fm(233.0, 1.41, 5.0).strike(0.4).gain(0.45),
        groan.strike(0.35).gain(0.35),
        crackle(1200.0).bandpass(3500.0, 1200.0).strike(0.35).gain(0.5),
    ])
}

fn blast() -> Recipe {
    Recipe::quick(-18.0).with(explosion(62.0, 0.65))
}

/// One of many, which would drown the fight at full size.
fn blast_small() -> Recipe {
    Recipe::quick(-25.0).with(explosion(84.0, 0.3))
}

/// A drone pops like a tin.
fn kill_small() -> Recipe {
    Recipe::quick(-21.0).with(explosion(92.0, 0.34)).with([
        fm(980.0, 1.41, 3.0).glide(320.0, 0.18).strike(0.22).gain(0.25),
        snap(3600.0).after(0.06).gain(0.6),
    ])
}

/// An explosion with the shriek of tearing metal, and a second pop.
fn kill() -> Recipe {
    Recipe::quick(-16.0)
        .with(explosion(50.0, 0.9))
        .with([
            fm(540.0, 1.41, 4.0).glide(130.0, 0.5).strike(0.55).gain(0.22),
            thump(80.0, 0.2).after(0.11).gain(0.45),
            snap(1500.0).strike(0.08).after(0.11).gain(0.7),
        ])
        .in_room(0.9, 0.15)
}

/// The hull cracks, there is a breath, and then it goes up, and its plates ring as they part.
fn kill_elite() -> Recipe {
    let plate = |(time, hz): (f32, f32)| fm(hz, 1.41, 2.5).strike(0.6).after(time).gain(0.13);
    Recipe::quick(-14.0)
        .with([snap(3800.0).strike(0.06).drive(3.0), thump(96.0, 0.09).gain(0.7)])
        .with(later(0.1, explosion(40.0, 1.3)))
        .with(softer(0.5, later(0.3, explosion(72.0, 0.45))))
        .with([saw(330.0).glide(48.0, 0.8).lowpass(2400.0, 200.0).drive(3.0).strike(1.0).gain(0.3)])
        .with([(0.16, 587.0), (0.31, 880.0), (0.44, 698.0)].map(plate))
        .in_room(1.3, 0.2)
}

/// A struck bar that follows a kill's crack. The game plays it higher for each kill in a run.
fn kill_run() -> Recipe {
    let bar = [
        fm(D5, 2.0, 1.8).strike(0.42).gain(0.5),
        sine(D5 * 3.0).strike(0.3).gain(0.22),
        fm(D5 * 4.0, 1.41, 0.8).strike(0.12).gain(0.15),
        snap(4800.0).gain(0.3),
    ];
    Recipe::quick(-23.0).with(later(0.06, bar)).in_room(0.6, 0.2)
}

/// The ship bursts and its systems run down.
fn death() -> Recipe {
    let run_down = |hz: f32| saw(hz).glide(hz / 9.0, 2.4).lowpass(3000.0, 150.0);
    Recipe::long(-13.0)
        .with(explosion(42.0, 1.8))
        .with(softer(0.6, later(0.28, explosion(60.0, 0.9))))
        .with([
            run_down(440.0).tremolo(9.0, 0.6).strike(3.0).pan(-0.4).gain(0.3),
            run_down(622.0).tremolo(7.0, 0.6).strike(3.0).pan(0.4).gain(0.2),
            fm(147.0, 1.41, 3.0).strike(3.0).after(0.5).gain(0.3),
        ])
        .in_room(2.8, 0.35)
}

/// Glass breaks and the field sags.
fn shield_down() -> Recipe {
    let sag = saw(880.0).glide(70.0, 0.6).lowpass(5000.0, 300.0).resonance(3.0);
    let shards = crackle(420.0).bandpass(6000.0, 3000.0).resonance(9.0);
    Recipe::quick(-17.0)
        .with([
            snap(4500.0).strike(0.07),
            sag.tremolo(22.0, 0.6).strike(0.8).gain(0.45),
            fm(1900.0, 1.73, 2.0).glide(1300.0, 0.3).strike(0.4).gain(0.25),
            shards.strike(0.7).gain(0.25),
            thump(66.0, 0.25).gain(0.5),
        ])
        .in_room(0.7, 0.2)
}
