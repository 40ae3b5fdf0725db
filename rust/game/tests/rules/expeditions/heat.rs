use suns_game::expedition::Setup;

use super::setup;
use crate::scene::{CONTENT, Scene};

/// All that a step of Heat could change, but the number itself.
fn traces(heat: u8) -> impl PartialEq {
    let scene = Scene::embarked(Setup { heat, ..setup(5) });
    let (run, last) = (scene.voyage(), scene.voyage().chart.columns.len() - 1);
    let layouts = [1, last / 2, last - 3, last].map(|column| run.layout_of(&CONTENT, column, 0));
    let ship = (
        format!("{:?}", scene.loadout()),
        scene.hull(),
        scene.talent_offer().len(),
        scene.repair_left_of(1.0),
    );
    (
        layouts,
        ship,
        scene.space().fight.factors,
        scene.repair_cost(),
        run.kind_in_sight(&CONTENT, 3, 0),
    )
}

#[test]
fn each_of_twenty_steps_changes_the_run() {
    assert_eq!(CONTENT.most_heat(), 20);
    let all: Vec<_> = (0..=20).map(traces).collect();
    for (pair, step) in all.windows(2).zip(CONTENT.heat.ids()) {
        assert!(pair[0] != pair[1], "{step}");
    }
}

#[test]
fn heat_leaves_the_chart_as_it_is_and_a_veil_never_hides_a_boss() {
    let (cold, hot) =
        (Scene::embarked(setup(5)), Scene::embarked(Setup { heat: u8::MAX, ..setup(5) }));
    let (run, last) = (hot.voyage(), hot.voyage().chart.columns.len() - 1);
    assert_eq!((&run.chart, run.setup.heat), (&cold.voyage().chart, 20));
    let seen = [1, 2, last].map(|column| run.kind_in_sight(&CONTENT, column, 0).is_some());
    assert_eq!(seen, [true, false, true]);
}
