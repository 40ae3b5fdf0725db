//! A shape of the hull layer, reduced to straight edges in pixels, and how deep a point lies in it.

use glam::Vec2;
use resvg::tiny_skia::{self, PathSegment, Point, Transform};
use resvg::usvg::{Group, Node, Path};

use crate::relief::Relief;

/// The straight edges that stand in for one curve.
const CURVE_STEPS: u8 = 10;

pub struct Shape {
    pub relief: Relief,
    edges: Vec<[Vec2; 2]>,
    /// Set when the shape is a line rather than an area.
    half_stroke: Option<f32>,
}

/// Every shape with relief below `group`, which was parsed under [`Relief::style_sheet`].
pub fn in_paint_order(group: &Group) -> Vec<Shape> {
    let mut shapes = Vec::new();
    collect(group, Transform::identity(), &mut shapes);
    shapes
}

fn collect(group: &Group, parent: Transform, shapes: &mut Vec<Shape>) {
    let transform = parent.pre_concat(group.transform());
    for node in group.children() {
        match node {
            Node::Group(inner) => collect(inner, transform, shapes),
            Node::Path(path) => shapes.extend(Shape::new(path, transform)),
            Node::Image(_) | Node::Text(_) => {}
        }
    }
}

impl Shape {
    fn new(path: &Path, transform: Transform) -> Option<Self> {
        let relief = path.fill().map_or(Relief::Plate, |fill| Relief::marked_by(fill.paint()));
        if relief == Relief::Paint {
            return None;
        }
        let scale = Vec2::new(transform.sx, transform.ky).length();
        let half_stroke = path.stroke().map(|line| line.width().get() * scale / 2.0);
        Some(Self {
            relief,
            edges: flatten(&path.data().clone().transform(transform)?),
            half_stroke,
        })
    }

    /// The top left and bottom right corners of a box round the shape.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let corners = self.edges.as_flattened().iter().copied();
        let margin = self.half_stroke.unwrap_or(0.0);
        (
            corners.clone().fold(Vec2::MAX, Vec2::min) - margin,
            corners.fold(Vec2::MIN, Vec2::max) + margin,
        )
    }

    /// The distance from `point` to the outline: positive inside, negative outside.
    pub fn depth(&self, point: Vec2) -> f32 {
        let distance = self
            .edges
            .iter()
            .map(|&edge| squared_distance(point, edge))
            .fold(f32::MAX, f32::min)
            .sqrt();
        match self.half_stroke {
            Some(half_stroke) => half_stroke - distance,
            None if self.contains(point) => distance,
            None => -distance,
        }
    }

    /// The even-odd rule.
    fn contains(&self, point: Vec2) -> bool {
        let crosses = |[from, to]: &&[Vec2; 2]| {
            (from.y > point.y) != (to.y > point.y)
                && point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
        };
        self.edges.iter().filter(crosses).count() % 2 == 1
    }
}

fn squared_distance(point: Vec2, [from, to]: [Vec2; 2]) -> f32 {
    let edge = to - from;
    let along = (point - from).dot(edge) / edge.length_squared().max(f32::EPSILON);
    point.distance_squared(from + edge * along.clamp(0.0, 1.0))
}

fn flatten(path: &tiny_skia::Path) -> Vec<[Vec2; 2]> {
    let vector = |point: Point| Vec2::new(point.x, point.y);
    let mut edges = Vec::new();
    let (mut start, mut pen) = (Vec2::ZERO, Vec2::ZERO);
    for segment in path.segments() {
        let corners = match segment {
            PathSegment::MoveTo(to) => {
                (start, pen) = (vector(to), vector(to));
                continue;
            }
            PathSegment::LineTo(to) => vec![vector(to)],
            PathSegment::QuadTo(a, to) => sample_curve(&[pen, vector(a), vector(to)]),
            PathSegment::CubicTo(a, b, to) => {
                sample_curve(&[pen, vector(a), vector(b), vector(to)])
            }
            PathSegment::Close => vec![start],
        };
        for corner in corners {
            edges.push([pen, corner]);
            pen = corner;
        }
    }
    edges
}

/// Points along a Bézier curve, by De Casteljau's algorithm, leaving out its start.
fn sample_curve(controls: &[Vec2]) -> Vec<Vec2> {
    let point_at = |step: u8| {
        let share = f32::from(step) / f32::from(CURVE_STEPS);
        let mut points = controls.to_vec();
        while points.len() > 1 {
            let between = |pair: &[Vec2]| pair[0].lerp(pair[1], share);
            points = points.windows(2).map(between).collect();
        }
        points[0]
    };
    (1..=CURVE_STEPS).map(point_at).collect()
}
