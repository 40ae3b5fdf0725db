//! A preview, as views for scripts.

use std::sync::Arc;

use godot::prelude::*;
use suns_base::geometry::Circle;
use suns_design::{Frame, Subject};
use suns_game::Content;

use crate::convert::{array, vector, view};
use crate::layout::SystemLayout;

view! {
    /// One number of a `Preview`.
    PreviewFigure {
        /// The name that `Preview.figure` takes.
        id: StringName,
        /// What it is, in English.
        label: GString,
        /// The number.
        value: f32,
    }
}

view! {
    /// A distance that a `Preview` draws, in its node's coordinates.
    PreviewRing {
        /// What it is, in English.
        label: GString,
        /// Its middle.
        centre: Vector2,
        /// In pixels.
        radius: f32,
        /// How much of the circle it covers, in radians, centred on +X.
        arc: f32,
    }
}

view! {
    /// A histogram of a `Preview`.
    PreviewChart {
        /// What was counted, in English.
        title: GString,
        /// One for each bar.
        labels: PackedStringArray,
        /// One for each bar.
        counts: PackedInt64Array,
    }
}

view! {
    /// One frame of a `Preview`'s film. Places are measured from where the player's ship began.
    PreviewFrame {
        /// The x, y and radius of each ship. The player's is the first.
        ships: PackedVector3Array,
        /// The x, y and radius of each shot.
        shots: PackedVector3Array,
        /// The start and the end of each beam, in turn.
        beams: PackedVector2Array,
    }
}

impl PreviewFrame {
    fn of(frame: &Frame) -> Self {
        let circles = |circles: &[Circle]| {
            let packed = |one: &Circle| Vector3::new(one.centre.x, one.centre.y, one.radius);
            circles.iter().map(packed).collect()
        };
        let beams = frame.beams.iter().flatten().copied().map(vector).collect();
        Self { ships: circles(&frame.ships), shots: circles(&frame.shots), beams }
    }
}

view! {
    /// What the numbers of a designed node come to, by the game's own rules. It is for designers,
    /// and in English.
    Preview {
        /// What it shows.
        title: GString,
        /// The sentence that the game writes for a player from its data, or an empty string.
        text: GString,
        /// The node's configuration warnings. If the content, kind or seed is unusable, there is
        /// nothing else.
        warnings: PackedStringArray,
        /// Stats and totals.
        figures: Array<Gd<PreviewFigure>>,
        /// Radii and ranges; for a system, its hazards and finds.
        rings: Array<Gd<PreviewRing>>,
        /// Only a `LootGenerator` has any.
        charts: Array<Gd<PreviewChart>>,
        /// An enemy's attacks or a weapon's shots, as a game plays them, at `FILM_RATE`.
        film: Array<Gd<PreviewFrame>>,
        /// Null for all but a `SystemGenerator`.
        layout: Option<Gd<SystemLayout>>,
    }
}

#[godot_api]
impl Preview {
    /// The frames of `film` in a second.
    #[constant]
    const FILM_RATE: i64 = suns_design::FILM_RATE as i64;

    /// The value of the figure with this id, or NAN if it has none.
    #[func]
    fn figure(&self, id: StringName) -> f32 {
        let found = self.figures.iter_shared().find(|figure| figure.bind().id == id);
        found.map_or(f32::NAN, |figure| figure.bind().value)
    }
}

impl Preview {
    pub fn of(
        subject: &Subject,
        content: Option<&Arc<Content>>,
        mut warnings: Vec<String>,
        text: &str,
    ) -> Gd<Self> {
        let preview =
            content.filter(|_| warnings.is_empty()).map(|content| subject.preview(content));
        let preview = preview.and_then(|preview| preview.map_err(|why| warnings.push(why)).ok());
        let preview = preview.unwrap_or_else(|| suns_design::Preview::new("No preview"));
        let layout = content.zip(preview.layout.as_ref());
        Gd::from_object(Self {
            title: (&preview.title).into(),
            text: text.into(),
            warnings: warnings.iter().map(GString::from).collect(),
            figures: array(preview.figures.iter().map(|figure| PreviewFigure {
                id: figure.id.into(),
                label: figure.label.into(),
                value: figure.value,
            })),
            rings: array(preview.rings.iter().map(|ring| PreviewRing {
                label: (&ring.label).into(),
                centre: vector(ring.circle.centre),
                radius: ring.circle.radius,
                arc: ring.arc_degrees.to_radians(),
            })),
            charts: array(preview.charts.iter().map(|chart| PreviewChart {
                title: chart.title.into(),
                labels: chart.bars.iter().map(|bar| GString::from(&bar.label)).collect(),
                counts: chart.bars.iter().map(|bar| bar.count as i64).collect(),
            })),
            film: array(preview.film.iter().map(PreviewFrame::of)),
            layout: layout.map(|(content, layout)| SystemLayout::of(content, layout)),
        })
    }
}
