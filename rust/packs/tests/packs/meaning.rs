//! What a pack's files do to the content, and what is said of their faults.

use std::fs;

use suns_packs::{Colour, MediaKind, Pack};

use crate::support::{BASE, Draft, assert_says, checkout, fixture, hit_of};

fn asset(path: &str) -> Vec<u8> {
    fs::read(checkout("godot/assets").join(path)).unwrap()
}

#[test]
fn a_pack_of_format_1_adds_and_overrides() {
    let pack = Pack::read(&fixture("pack-format-1")).unwrap();
    let content = pack.lay_over(&BASE).unwrap().content;
    assert_eq!((pack.id(), pack.manifest.author.as_str()), ("salt", "Żaneta"));
    assert_eq!(pack.translate(&pack.manifest.name, "pl"), "Słone Równiny");
    assert_eq!(pack.looks.regions.values().next().unwrap().gas, Some(Colour([200, 210, 220])));
    assert_eq!(hit_of(&content, "plasma"), Some(1.5));
    assert_eq!(hit_of(&content, "laser"), hit_of(&BASE, "laser"));
    assert_eq!(content.weapons.keys().count(), BASE.weapons.keys().count());
    assert!(content.perks.find("brine").is_some());
    let game = suns_game::Game::new(content.into(), suns_game::Start::new(1).at_level(6));
    assert_eq!(game.state().system.layout.region.id(), "salt_flats");
}

#[test]
fn a_file_that_is_no_table_is_replaced_whole() {
    let campaign = fs::read_to_string(checkout("godot/content/campaign.json")).unwrap();
    let shorter = campaign.replace(r#""retreat_after_deaths": 3"#, r#""retreat_after_deaths": 1"#);
    let laid = Draft::new("a").with("content/campaign.json", shorter).laid().unwrap();
    assert_eq!(laid.content.campaign.retreat_after_deaths, 1);
}

#[test]
fn a_slip_is_named_with_its_file_place_and_cause() {
    let perk =
        |bonuses: &str| format!("[\n{{\"id\": \"a\",\n\"grants\": {{\"bonuses\": {bonuses}}}}}]");
    let manifest = |rest: &str| format!("{{\"format_version\": 1, \"id\": \"a\",\n{rest}}}");
    for (file, text, parts) in [
        ("content/perks.json", perk(r#"{"pierce": 1,}"#), ["trailing comma", "line 3"]),
        ("content/perks.json", perk(r#"{"peirce": 1}"#), ["[0].grants.bonuses", "peirce"]),
        ("content/perks.json", perk(r#"{"pierce": 1,5}"#), ["decimal comma", "line 3"]),
        (
            "world.json",
            r#"{"story": {}, "story": {}}"#.into(),
            ["`story` is given twice", "line 1"],
        ),
        ("locale/en.json", r#"{"a": "b", "a": "c"}"#.into(), ["`a` is given twice", "line 1"]),
        ("pack.json", manifest(r#""name": "A", "version": "1","#), ["trailing comma", "line 2"]),
        ("pack.json", manifest(r#""nmae": "A", "version": "1""#), ["nmae", "line 2"]),
        ("pack.json", manifest(r#""name": "A", "version": 1.0"#), ["version", "expected a text"]),
        (
            "pack.json",
            manifest(r#""name": " ", "version": "1\n2""#),
            ["name: it cannot", "one line"],
        ),
        ("pack.json", r#"{"format_version": 2, "new": 1}"#.into(), ["newer game", "format 2"]),
        ("boards/mine.txt", "0 1 2 3 4 5\n0 1 x 3 4\n".into(), ["line 2", "x"]),
        ("locale/pl.json", "{\n\"a\": \"b\",\n}".into(), ["trailing comma", "line 2"]),
        (
            "looks.json",
            r#"{"regions": {"a": {"like": "b", "gas": "red"}}}"#.into(),
            ["gas", "#1a2b3c"],
        ),
    ] {
        let refusal = Draft::new("a").with(file, text).refusal();
        assert!(refusal.starts_with(file), "{refusal}");
        assert_says(&refusal, &parts);
    }
}

#[test]
fn a_refusal_gives_all_its_reasons() {
    let region = r#"[{"id": "a", "from_level": 2, "hazard": "fog", "favours": ["whale"]}]"#;
    let draft = Draft::new("a").with("content/regions.json", region).with("pictures/a.png", "text");
    let parts = ["a.hazard: there is no hazard `fog`", "no enemy `whale`", "pictures/a.png"];
    assert_says(&draft.refusal(), &parts);
}

#[test]
fn pictures_and_sound_are_taken_whole_and_refused_torn_or_misnamed() {
    let (png, wav) = (asset("icons/items/laser.png"), asset("sound/effects/plasma.wav"));
    let ogg = asset("sound/effects/dock.ogg");
    for (path, kind, name, bytes, other) in [
        ("pictures/items/Laser.PNG", MediaKind::Picture, "items/laser", &png, &wav),
        ("sounds/plasma.wav", MediaKind::Sound, "plasma", &wav, &ogg),
        ("music/calm.ogg", MediaKind::Music, "calm", &ogg, &png),
    ] {
        let with = |bytes: &[u8]| Draft::new("a").with(path, bytes);
        let pack = with(bytes).read_as_zip().unwrap();
        assert!(pack.lay_over(&BASE).is_ok(), "{path}");
        assert_eq!(pack.media(kind).map(|media| media.name).collect::<Vec<_>>(), [name]);
        assert_says(&with(&bytes[..bytes.len() / 2]).refusal(), &["cut short"]);
        assert_says(&with(other).refusal(), &["whatever its name says"]);
    }
}

#[test]
fn pictures_too_large_to_hold_are_refused_by_their_headers() {
    let of_side = |side: u32| {
        let mut png = asset("icons/glyphs/lock.png");
        png.splice(16..24, side.to_be_bytes().repeat(2));
        png
    };
    let one = Draft::new("a").with("pictures/a.png", of_side(30_000));
    assert_says(&one.refusal(), &["it is 30000x30000"]);
    let add = |draft: Draft, number| draft.with(&format!("pictures/{number}.png"), of_side(2048));
    assert!((0..16).fold(Draft::new("a"), add).laid().is_ok());
    assert_says(&(0..17).fold(Draft::new("a"), add).refusal(), &["more than 64 megapixels"]);
}

#[test]
fn a_text_that_the_game_fills_in_is_replaced_only_with_the_same_marks() {
    let texts = r#"{
        "System %d": "Układ %s %s", "%s of %02d": "%02d z %s", "Heat %d": "Żar %d, 5%",
        "Remove %s?": "Usunąć %s?", "%d%% done": "Gotowe: %d%%", "A 5% cut": "Mniej o 5%"
    }"#;
    let pack = Draft::new("a").with("locale/pl.json", texts).with("locale/de.json", "{}").pack();
    let kept = Vec::from_iter(pack.translations["pl"].keys());
    assert_eq!(kept, ["%d%% done", "A 5% cut", "Remove %s?"]);
    let notes = suns_base::Faults(pack.lay_over(&BASE).unwrap().notes).to_string();
    assert_says(
        &notes,
        &["\"System %d\": it is left out, as", "locale/de.json: the game's languages"],
    );
}

#[test]
fn a_story_is_refused_with_its_pack_and_what_it_lacks_is_noted() {
    let with_story = |verb: &str| {
        let world =
            r#"{"music": ["dirge"], "people": [{"id": "a", "name": "Ann", "portrait": "ann"}]}"#;
        let event =
            format!(r#"{{"id": "e", "when": {{"on": "start"}}, "do": [{{"{verb}": "hi"}}]}}"#);
        let story = format!(r#"{{"storyVersion": 1, "events": [{event}]}}"#);
        let file = format!(r#"{{"world": {world}, "story": {story}}}"#);
        Draft::new("a").with("world.json", file).with("locale/pl.json", r#"{"Ann": "Anna"}"#)
    };
    assert_says(&with_story("fight").refusal(), &["world.json: story.events[0].do[0].fight"]);
    let notes = with_story("tell").laid().unwrap().notes;
    assert_eq!(
        notes.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "world.json: world.music[0]: the pack has no music/dirge.ogg",
            "world.json: world.people[0]: the pack has no pictures/portraits/ann.png",
            "locale/pl.json: \"hi\": it is not translated",
        ]
    );
}
