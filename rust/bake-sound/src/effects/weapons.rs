//! Guns and launchers, both friendly and hostile. The player's are named after their shots' looks.

use super::Family;
use super::parts::{embers, explosion, roar, snap, throat, thump};
use crate::layer::{crackle, fm, noise, saw, sine, square};
use crate::recipe::Recipe;

pub fn all() -> Family {
    named![
        plasma,
        gatling,
        gatling_spin,
        missile,
        autocannon,
        scatter,
        arc_caster,
        mine,
        flame,
        rail,
        drone_bay,
        disc,
        shell,
        blade,
        gravity_orb,
        reload,
        reloaded,
        enemy_shot,
        enemy_heavy,
        enemy_missile,
        enemy_beam,
        enemy_harpoon,
        enemy_chain_shot,
        enemy_keg,
        enemy_slag,
        eclipse_sun,
        eclipse_flare,
        windup
    ]
}

/// A round, falling zap over a punch.
fn plasma() -> Recipe {
    let zap = saw(1100.0).glide(150.0, 0.2).lowpass(7000.0, 500.0);
    Recipe::quick(-21.0)
        .with([
            snap(3000.0).gain(0.5),
            zap.resonance(2.5).strike(0.28).gain(0.4),
            fm(720.0, 1.5, 2.2).glide(190.0, 0.16).strike(0.24).gain(0.4),
            thump(75.0, 0.16).gain(0.55),
            noise().bandpass(4500.0, 900.0).strike(0.3).gain(0.2),
        ])
        .in_room(0.4, 0.15)
}

/// Dry and very short, since rounds follow each other closely.
fn gatling() -> Recipe {
    let bark = noise().bandpass(2200.0, 500.0).drive(4.0);
    Recipe::quick(-26.0).with([
        snap(4000.0).gain(0.7),
        bark.strike(0.09).gain(0.6),
        thump(115.0, 0.07).gain(0.6),
        fm(1900.0, 1.37, 2.0).strike(0.04).after(0.02).gain(0.12),
    ])
}

/// A motor winding up under the rattle of its barrels.
fn gatling_spin() -> Recipe {
    let motor = saw(70.0).glide(290.0, 0.6).lowpass(500.0, 2400.0);
    let rattle = noise().bandpass(900.0, 2600.0).tremolo(27.0, 0.9);
    let whine = fm(420.0, 2.0, 0.8).glide(1750.0, 0.6);
    Recipe::quick(-27.0).with([
        snap(1200.0).gain(0.6),
        motor.sustain(0.15, 0.35, 0.25).gain(0.5),
        rattle.sustain(0.3, 0.2, 0.25).gain(0.5),
        whine.sustain(0.4, 0.1, 0.25).gain(0.1),
    ])
}

/// The knock of the tube, then a motor that tears away.
fn missile() -> Recipe {
    let motor = noise().bandpass(600.0, 3400.0).resonance(1.6).drive(2.0);
    Recipe::quick(-21.0).with([
        snap(1400.0),
        thump(70.0, 0.16).gain(0.6),
        motor.swell(0.07, 0.7).gain(0.7),
        crackle(500.0).lowpass(2600.0, 900.0).swell(0.05, 0.6).gain(0.5),
        saw(160.0).glide(520.0, 0.5).lowpass(900.0, 1800.0).swell(0.06, 0.5).gain(0.14),
    ])
}

/// A hard, deep report, and the bolt that slams back after it.
fn autocannon() -> Recipe {
    Recipe::quick(-21.0)
        .with([
            snap(2800.0).gain(0.8),
            thump(72.0, 0.13).gain(0.8),
            noise().bandpass(1900.0, 260.0).drive(5.0).strike(0.15).gain(0.6),
            fm(1180.0, 1.41, 2.6).strike(0.05).after(0.07).gain(0.13),
        ])
        .in_room(0.3, 0.12)
}

/// A wide, ragged blast, and the pump that follows it.
fn scatter() -> Recipe {
    let pellets = [(0.0, 3400.0), (0.009, 2100.0), (0.02, 4400.0), (0.034, 2700.0)];
    Recipe::quick(-21.0)
        .with(pellets.map(|(time, hz)| snap(hz).after(time).gain(0.7)))
        .with([
            thump(64.0, 0.17).gain(0.65),
            noise().lowpass(6500.0, 500.0).drive(4.0).strike(0.3).gain(0.7),
            fm(640.0, 1.73, 3.5).strike(0.05).after(0.24).gain(0.16),
            fm(900.0, 1.73, 3.5).strike(0.05).after(0.32).gain(0.16),
        ])
        .in_room(0.35, 0.14)
}

/// The coil's deep buzz. Each leap adds the crackle of `arc` above it.
fn arc_caster() -> Recipe {
    let coil = saw(190.0).glide(95.0, 0.2).bandpass(2200.0, 600.0).vibrato(63.0, 0.25);
    Recipe::quick(-23.0).with([
        snap(3400.0).gain(0.8),
        coil.drive(5.0).strike(0.3).gain(0.55),
        fm(1500.0, 0.37, 5.0).glide(420.0, 0.1).strike(0.14).gain(0.25),
        thump(95.0, 0.1).gain(0.4),
    ])
}

/// A hollow pop from the rack, and two pips as the mine arms.
fn mine() -> Recipe {
    let pip = |hz: f32| fm(hz, 2.0, 0.7).sustain(0.003, 0.02, 0.03).gain(0.1);
    Recipe::quick(-24.0).with([
        snap(1200.0).gain(0.7),
        thump(120.0, 0.1).gain(0.5),
        noise().bandpass(380.0, 760.0).resonance(6.0).strike(0.16).gain(0.8),
        pip(1175.0).after(0.16),
        pip(1568.0).after(0.24),
    ])
}

/// One gout, with no edge to it, so that a stream of them blurs into `flame_loop`.
fn flame() -> Recipe {
    Recipe::quick(-27.0).with([
        noise().bandpass(1500.0, 450.0).drive(3.0).swell(0.03, 0.24).gain(0.6),
        noise().lowpass(420.0, 180.0).drive(5.0).swell(0.02, 0.2).gain(0.6),
        crackle(260.0).bandpass(3000.0, 1800.0).swell(0.02, 0.22).gain(0.5),
    ])
}

/// A whip's crack, a dive from the very top, and rails left ringing.
fn rail() -> Recipe {
    Recipe::quick(-19.0)
        .with([
            snap(5200.0).strike(0.05),
            saw(4800.0).glide(140.0, 0.12).lowpass(9000.0, 900.0).drive(2.0).strike(0.26).gain(0.5),
            thump(58.0, 0.26).gain(0.7),
            fm(1760.0, 1.41, 1.3).tremolo(31.0, 0.4).strike(0.65).gain(0.16),
            noise().bandpass(7500.0, 1800.0).strike(0.5).gain(0.3),
        ])
        .in_room(0.6, 0.2)
}

/// A catapult throws a fighter, whose motor catches.
fn drone_bay() -> Recipe {
    let motor = saw(260.0).glide(780.0, 0.25).bandpass(900.0, 2400.0).tremolo(38.0, 0.6);
    Recipe::quick(-24.0).with([
        snap(1600.0).gain(0.7),
        fm(300.0, 1.41, 3.0).strike(0.08).gain(0.4),
        noise().bandpass(900.0, 4200.0).swell(0.08, 0.14).gain(0.4),
        motor.swell(0.1, 0.35).after(0.04).gain(0.6),
    ])
}

/// A ring of steel that whirrs away.
fn disc() -> Recipe {
    let whirr = noise().bandpass(2800.0, 900.0).resonance(3.0).tremolo(22.0, 0.95);
    Recipe::quick(-23.0).with([
        snap(3000.0).gain(0.6),
        thump(120.0, 0.07).gain(0.35),
        whirr.swell(0.02, 0.6).gain(0.6),
        fm(930.0, 2.76, 0.9).glide(660.0, 0.5).tremolo(22.0, 0.8).strike(0.6).gain(0.3),
    ])
}

/// The mortar's tube coughs, and the shell whistles up.
fn shell() -> Recipe {
    Recipe::quick(-21.0)
        .with([
            snap(900.0),
            thump(60.0, 0.24).gain(0.5),
            noise().bandpass(330.0, 620.0).resonance(7.0).drive(3.0).strike(0.3).gain(0.8),
            noise().lowpass(3000.0, 400.0).drive(3.0).strike(0.2).gain(0.5),
            sine(1100.0).glide(2000.0, 0.5).vibrato(9.0, 0.01).swell(0.14, 0.45).gain(0.06),
        ])
        .in_room(0.45, 0.14)
}

/// A sword leaves its sheath.
fn blade() -> Recipe {
    Recipe::quick(-25.0).with([
        noise().bandpass(2200.0, 7000.0).resonance(4.0).swell(0.06, 0.16).gain(0.4),
        noise().bandpass(500.0, 1400.0).swell(0.04, 0.14).gain(0.6),
        fm(2090.0, 1.41, 0.9).strike(0.35).after(0.05).gain(0.18),
        fm(1320.0, 2.76, 0.5).strike(0.25).after(0.05).gain(0.14),
    ])
}

/// A breath drawn in, and a weight that sinks and throbs.
fn gravity_orb() -> Recipe {
    let sink = |hz: f32| saw(hz).glide(hz / 3.0, 0.6).lowpass(2400.0, 300.0).resonance(4.0);
    Recipe::quick(-21.0)
        .with([
            noise().bandpass(500.0, 2800.0).swell(0.06, 0.05).gain(0.5),
            sink(330.0).tremolo(9.0, 0.7).swell(0.06, 0.95).gain(0.35),
            sink(349.0).swell(0.06, 0.8).gain(0.2),
            fm(150.0, 0.5, 3.0).glide(62.0, 0.4).swell(0.05, 0.8).gain(0.28),
        ])
        .in_room(0.6, 0.2)
}

/// The catch, the drum sliding out, and a ratchet that feeds the next.
fn reload() -> Recipe {
    let pawl = |step: u8| {
        let click = fm(820.0 + 70.0 * f32::from(step), 1.73, 3.0).strike(0.035);
        click.after(0.38 + 0.085 * f32::from(step)).gain(0.3)
    };
    Recipe::quick(-26.0)
        .with([
            snap(2100.0),
            fm(410.0, 1.41, 4.0).strike(0.09).gain(0.45),
            noise().bandpass(2600.0, 700.0).swell(0.07, 0.16).after(0.06).gain(0.45),
        ])
        .with((0..6).map(pawl))
}

/// The drum seats, and the bolt goes home.
fn reloaded() -> Recipe {
    Recipe::quick(-24.0).with([
        snap(1500.0).gain(0.8),
        thump(130.0, 0.06).gain(0.5),
        snap(3600.0).after(0.06),
        fm(1560.0, 1.41, 2.2).strike(0.12).after(0.06).gain(0.25),
    ])
}

fn enemy_shot() -> Recipe {
    let spit = square(520.0).glide(120.0, 0.15).lowpass(2800.0, 450.0);
    Recipe::quick(-25.0).with([
        snap(1500.0).gain(0.5),
        spit.vibrato(70.0, 0.12).drive(2.0).strike(0.2).gain(0.5),
        fm(340.0, 0.71, 3.0).glide(140.0, 0.12).strike(0.16).gain(0.35),
        noise().bandpass(1800.0, 500.0).strike(0.14).gain(0.35),
    ])
}

/// A cannon, with the ring of its rails.
fn enemy_heavy() -> Recipe {
    let slug = saw(640.0).glide(55.0, 0.3).lowpass(5000.0, 250.0).drive(3.0);
    Recipe::quick(-17.0)
        .with([
            snap(2600.0).strike(0.06),
            thump(52.0, 0.45).gain(0.8),
            slug.strike(0.5).gain(0.5),
            noise().lowpass(6000.0, 250.0).drive(3.0).strike(0.5).gain(0.5),
            fm(830.0, 1.41, 2.5).glide(610.0, 0.5).strike(0.6).gain(0.14),
        ])
        .in_room(0.7, 0.2)
}

/// Lower than the player's, with a warble that warns of it.
fn enemy_missile() -> Recipe {
    let motor = noise().bandpass(300.0, 1500.0).resonance(2.0).drive(3.0);
    let warble = square(330.0).glide(560.0, 0.5).vibrato(15.0, 0.08);
    Recipe::quick(-22.0).with([
        thump(58.0, 0.2).gain(0.6),
        motor.swell(0.06, 0.7).gain(0.7),
        warble.lowpass(1600.0, 1600.0).swell(0.1, 0.6).gain(0.2),
        crackle(300.0).lowpass(1800.0, 600.0).strike(0.6).gain(0.5),
    ])
}

/// The beam catching light and burning for a moment.
fn enemy_beam() -> Recipe {
    let burn = |hz| saw(hz).lowpass(3200.0, 700.0).drive(4.0).sustain(0.02, 0.5, 0.5);
    let sear = noise().bandpass(3400.0, 1400.0).tremolo(31.0, 0.7);
    Recipe::long(-19.0)
        .with([
            snap(2000.0),
            thump(50.0, 0.35).gain(0.8),
            burn(73.0).pan(-0.4).gain(0.3),
            burn(104.0).pan(0.4).gain(0.25),
            sear.sustain(0.02, 0.5, 0.5).gain(0.45),
        ])
        .in_room(0.8, 0.15)
}

/// A clank, and chain running out over a drum.
fn enemy_harpoon() -> Recipe {
    let link = |step: u8| {
        let hz = [1480.0, 1130.0, 1790.0][usize::from(step % 3)];
        let time = 0.07 + 0.024 * f32::from(step).powf(1.2);
        fm(hz, 2.76, 1.6).strike(0.06).after(time).gain(0.25 * 0.9_f32.powi(step.into()))
    };
    Recipe::quick(-19.5)
        .with([
            snap(2200.0).strike(0.05),
            thump(60.0, 0.25).gain(0.7),
            fm(208.0, 1.41, 5.0).strike(0.35).gain(0.45),
            noise().bandpass(3600.0, 900.0).resonance(4.0).swell(0.03, 0.5).gain(0.2),
        ])
        .with((0..14).map(link))
}

/// Black powder, and two balls that whirl away.
fn enemy_chain_shot() -> Recipe {
    let whirl = noise().bandpass(1500.0, 600.0).resonance(5.0).tremolo(15.0, 0.95);
    Recipe::quick(-20.0).with(explosion(58.0, 0.42)).with([whirl.swell(0.12, 0.55).gain(0.45)])
}

/// A hollow barrel, kicked out with its fuse lit.
fn enemy_keg() -> Recipe {
    Recipe::quick(-23.0).with([
        snap(900.0),
        fm(165.0, 1.6, 2.5).strike(0.18).gain(0.5),
        thump(84.0, 0.14).gain(0.5),
        noise().highpass(4200.0, 5500.0).tremolo(23.0, 0.5).sustain(0.08, 0.2, 0.3).gain(0.07),
        embers(300.0).sustain(0.08, 0.2, 0.3).gain(0.25),
    ])
}

/// A thick bubble of metal bursts and sizzles.
fn enemy_slag() -> Recipe {
    Recipe::quick(-23.0).with([
        fm(82.0, 1.0, 2.0).glide(240.0, 0.14).swell(0.02, 0.2).gain(0.55),
        noise().bandpass(240.0, 950.0).resonance(7.0).swell(0.04, 0.2).gain(0.5),
        roar(900.0, 200.0).swell(0.03, 0.35).gain(0.3),
        embers(1200.0).glide(100.0, 0.5).swell(0.08, 0.5).gain(0.4),
    ])
}

/// Something far too heavy is let go.
fn eclipse_sun() -> Recipe {
    let groan = |hz: f32| fm(hz * 1.5, 1.41, 4.0).glide(hz, 0.9).tremolo(7.0, 0.4).swell(0.14, 1.3);
    Recipe::quick(-18.5)
        .with([
            noise().bandpass(3000.0, 200.0).resonance(3.0).swell(0.12, 0.8).gain(0.4),
            thump(38.0, 0.8).after(0.1).gain(0.6),
            groan(73.4).gain(0.4),
            groan(103.8).gain(0.3),
        ])
        .in_room(1.2, 0.3)
}

/// One bright syllable from the Eclipse's choir.
fn eclipse_flare() -> Recipe {
    let sung = [293.7, 440.0, 622.3].into_iter().flat_map(throat);
    Recipe::quick(-24.5)
        .with(sung.map(|layer| layer.vibrato(6.0, 0.008).swell(0.03, 0.45).gain(0.3)))
        .with([noise().bandpass(5200.0, 2400.0).swell(0.015, 0.25).gain(0.3)])
        .in_room(0.6, 0.3)
}

/// A climbing whine that says a heavy attack is coming.
fn windup() -> Recipe {
    let climb = |hz: f32| saw(hz).glide(hz * 5.0, 0.85).lowpass(700.0, 4200.0);
    let whine = fm(440.0, 1.5, 1.2).glide(1760.0, 0.85).tremolo(17.0, 0.8);
    Recipe::quick(-21.0).with([
        snap(900.0).gain(0.4),
        climb(110.0).resonance(3.0).sustain(0.6, 0.2, 0.06).gain(0.25),
        climb(156.0).sustain(0.7, 0.1, 0.06).gain(0.2),
        whine.sustain(0.3, 0.5, 0.06).gain(0.22),
        noise().bandpass(500.0, 5000.0).swell(0.8, 0.08).gain(0.5),
    ])
}
