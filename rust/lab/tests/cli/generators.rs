//! `lab loot` and `lab system`, and the catalogue of what the seeds make.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::desk::{Desk, column, number};

#[test]
fn loot_prints_items_of_the_level_and_rank() {
    let rows = Desk::new().rows("loot --level 50 --rank boss --count 300 --seed 2");
    assert_eq!(rows.len(), 300);
    for (category, kind, range) in [
        ("weapon", "plasma", 240.0..=360.0),
        ("shield", "shield", 500.0..=750.0),
        ("hull", "hull", 400.0..=600.0),
        ("generator", "generator", 250.0..=400.0),
        ("extension", "overclock", 24.9..=25.1),
    ] {
        let row = rows.iter().find(|row| row["kind"] == kind).unwrap();
        assert!(row["category"] == category && range.contains(&number(&row["main"])), "{row}");
    }
    for addons in rows.iter().map(|row| row["addons"].as_array().unwrap()) {
        assert!((3..=5).contains(&addons.len()));
        for addon in addons {
            let range = match addon["stat"].as_str().unwrap() {
                "hull_pct" | "damage_pct" | "shield_pct" | "energy_regen" => 5.0..=10.0,
                "speed_pct" => 3.0..=6.0,
                "exp_pct" | "credits_pct" => 8.0..=15.0,
                "shield_regen" => 10.0..=20.0,
                other => panic!("unknown stat {other}"),
            };
            assert!(range.contains(&number(&addon["value"])), "{addon}");
        }
    }
}

#[test]
fn system_prints_each_level_of_a_range_with_its_enemies() {
    let rows = Desk::new().rows("system --level 98..100");
    assert_eq!(column(&rows, "level"), json!([98, 99, 100]));
    let (start, enemies) = (&rows[2]["start"], rows[2]["enemies"].as_array().unwrap());
    let of_rank = |rank| enemies.iter().filter(|enemy| enemy["rank"] == rank).count();
    assert_eq!(["normal", "elite", "boss"].map(of_rank), [16, 6, 1]);
    for enemy in enemies {
        let [x, y] = [0, 1].map(|axis| number(&enemy["position"][axis]) - number(&start[axis]));
        assert!(
            enemy["kind"].is_string() && number(&enemy["cluster"]) < 7.0 && x.hypot(y) >= 900.0,
            "{enemy}"
        );
    }
}

#[test]
fn system_prints_the_route_that_is_asked_for_and_the_first_is_where_a_game_begins() {
    let desk = Desk::new();
    let [unnamed, first, second] =
        ["", "--route 1", "--route 2"].map(|flag| desk.rows(&format!("system --level 47 {flag}")));
    assert_eq!(unnamed, first);
    assert!(first[0]["goal"] != second[0]["goal"] && first[0]["route"] != second[0]["route"]);
    assert!(first[0]["faction"].is_string() && number(&first[0]["routes"]) >= 2.0);
    assert_eq!(desk.rows("autoplay --from 47 --to 47")[0]["goal"], first[0]["goal"]);

    let levels = column(&desk.rows("system --level 14..16 --route 2"), "level");
    assert_eq!(levels, json!([14, 16]), "a guardian's level has one wormhole");
    let refused = desk.run("system --level 15 --route 2");
    assert!(!refused.status.success());
    assert!(String::from_utf8_lossy(&refused.stderr).contains("--route 2: "));
}

#[test]
fn the_seed_catalogue_is_what_the_seeds_make() {
    let desk = Desk::new();
    desk.text("golden --out made");
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("../autopilot/tests/golden");
    let [made, kept] = [desk.path().join("made"), kept]
        .map(|folder| fs::read_to_string(folder.join("seeds.txt")).unwrap());
    let first_change = made.lines().zip(kept.lines()).find(|(made, kept)| made != kept);
    assert!(made == kept, "{first_change:#?}\nif that is meant, run `cargo lab golden`");
}
