//! One SVG source and the pictures that it yields.
//!
//! A plain drawing yields one picture. A layered drawing has a group with the id `hull`, and
//! yields its colour, its normal map, and a picture each for the groups `glow` and `trim`. Layers
//! are separated by parsing the source again under a style sheet that hides the others.
//! One of the class `with-plan` yields them all again as `x_plan.png`, large and nose up.
//!
//! A portrait yields a picture for each face: shapes of the class `as-happy` show only in
//! `x_happy.png`, and those of `as-neutral` only in `x.png`.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Point, Transform};
use resvg::usvg::{Options, Rect, Tree};

use crate::relief::Relief;
use crate::shape;
use crate::surface::Surface;

const HULL: &str = "hull";
const USUAL_FACE: &str = "neutral";
const OVERLAYS: [&str; 2] = ["glow", "trim"];
const WITH_PLAN: &str = r#" class="with-plan""#;
/// In pixels.
const PLAN_SIDE: u32 = 476;
/// A plan's side is its hull's length or width times this, which leaves room for halos.
const PLAN_ROOM: f32 = 1.12;

/// Returns each picture with the suffix of its file name.
pub fn bake(svg: &str) -> Result<Vec<(String, Pixmap)>> {
    let whole = parse(svg, String::new())?;
    if whole.node_by_id(HULL).is_none() {
        return faces(svg);
    }

    let mut colour = render(&parse(svg, show_only(HULL))?)?;
    let mut surface = Surface::new(colour.width(), colour.height());
    let marked = parse(svg, show_only(HULL) + &Relief::style_sheet())?;
    for shape in shape::in_paint_order(marked.root()) {
        surface.lay(&shape);
    }
    surface.weather(&mut colour, &grime(&whole)?);

    let mut pictures = vec![(String::new(), colour), ("_normal".to_owned(), surface.normal_map()?)];
    for layer in OVERLAYS {
        if whole.node_by_id(layer).is_some() {
            pictures.push((format!("_{layer}"), render(&parse(svg, show_only(layer))?)?));
        }
    }
    if svg.contains(WITH_PLAN) {
        let hull = painted_area(&pictures[0].1).context("the hull is empty")?;
        let large = bake(&plan(&svg.replace(WITH_PLAN, ""), hull))?;
        pictures.extend(large.into_iter().map(|(layer, it)| (format!("_plan{layer}"), it)));
    }
    Ok(pictures)
}

/// The parser's own bounds are wrong for a mirrored `use`.
fn painted_area(picture: &Pixmap) -> Option<Rect> {
    let width = picture.width();
    let painted = (0..).zip(picture.pixels()).filter(|(_, pixel)| pixel.alpha() > 0);
    let centres =
        painted.map(|(at, _)| Point::from_xy((at % width) as f32 + 0.5, (at / width) as f32 + 0.5));
    Rect::from_points(&centres.collect::<Vec<_>>())
}

/// A source that shows `svg` nose up, with its `hull` filling a square.
fn plan(svg: &str, hull: Rect) -> String {
    let side = hull.width().max(hull.height()) * PLAN_ROOM;
    let (x, y) = (hull.x() + hull.width() / 2.0, hull.y() + hull.height() / 2.0);
    let (left, top) = (x - side / 2.0, y - side / 2.0);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{PLAN_SIDE}" height="{PLAN_SIDE}"
            viewBox="{left} {top} {side} {side}"><g transform="rotate(-90 {x} {y})">{svg}</g></svg>"#
    )
}

/// A drawing that names no face has only the usual one.
fn faces(svg: &str) -> Result<Vec<(String, Pixmap)>> {
    let named = svg.split(r#"class="as-"#).skip(1).filter_map(|rest| rest.split('"').next());
    let faces: BTreeSet<_> = named.chain([USUAL_FACE]).collect();
    let picture = |shown: &&str| {
        let others = faces.iter().filter(|face| *face != shown);
        let style_sheet = others.map(|face| format!(".as-{face} {{ display: none }}")).collect();
        let suffix = if *shown == USUAL_FACE { String::new() } else { format!("_{shown}") };
        Ok((suffix, render(&parse(svg, style_sheet)?)?))
    };
    faces.iter().map(picture).collect()
}

fn show_only(shown: &str) -> String {
    std::iter::once(HULL)
        .chain(OVERLAYS)
        .filter(|&layer| layer != shown)
        .map(|layer| format!("#{layer} {{ display: none }}"))
        .collect()
}

fn parse(svg: &str, style_sheet: String) -> Result<Tree> {
    let options = Options { style_sheet: Some(style_sheet), ..Options::default() };
    Ok(Tree::from_str(svg, &options)?)
}

fn render(tree: &Tree) -> Result<Pixmap> {
    let size = tree.size().to_int_size();
    let mut picture =
        Pixmap::new(size.width(), size.height()).context("the drawing is too large")?;
    resvg::render(tree, Transform::identity(), &mut picture.as_mut());
    Ok(picture)
}

/// Noise the size of `drawing`, in the alpha channel, streaked along the line of flight.
fn grime(drawing: &Tree) -> Result<Pixmap> {
    let (width, height) = (drawing.size().width(), drawing.size().height());
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
          <filter id="grime">
            <feTurbulence type="fractalNoise" baseFrequency="0.035 0.11" numOctaves="4"/>
          </filter>
          <rect width="100%" height="100%" filter="url(#grime)"/>
        </svg>"#
    );
    render(&parse(&svg, String::new())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn baked(body: &str) -> Vec<(String, Pixmap)> {
        let size = r#"width="64" height="64" viewBox="-16 -16 32 32""#;
        bake(&format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>"#)).unwrap()
    }

    fn red_and_green(picture: &Pixmap, x: u32, y: u32) -> (u8, u8) {
        let pixel = picture.pixel(x, y).unwrap();
        (pixel.red(), pixel.green())
    }

    #[test]
    fn a_plain_drawing_keeps_its_size_and_colour() {
        let pictures = baked(r##"<circle r="8" fill="#c86400"/>"##);
        assert_eq!(pictures.len(), 1);
        assert_eq!(pictures[0].1.width(), 64);
        assert_eq!(red_and_green(&pictures[0].1, 32, 32), (200, 100));
    }

    #[test]
    fn each_face_gets_a_picture_of_its_own() {
        let pictures = baked(
            r##"<circle class="as-sad" r="8" fill="#00c800"/>
            <circle class="as-neutral" r="8" fill="#c80000"/>"##,
        );
        let faces: Vec<_> = pictures
            .iter()
            .map(|(suffix, picture)| (suffix.as_str(), red_and_green(picture, 32, 32)))
            .collect();
        assert_eq!(faces, [("", (200, 0)), ("_sad", (0, 200))]);
    }

    #[test]
    fn each_layer_gets_a_picture_of_its_own() {
        let pictures =
            baked(r#"<g id="hull"><circle r="4"/></g><g id="glow"><circle cx="10" r="4"/></g>"#);
        let layers: Vec<(&str, u8)> = pictures
            .iter()
            .map(|(suffix, picture)| (suffix.as_str(), picture.pixel(52, 32).unwrap().alpha()))
            .collect();
        assert_eq!(layers, [("", 0), ("_normal", 255), ("_glow", 255)]);
    }

    #[test]
    fn a_plan_is_large_and_nose_up() {
        let pictures = bake(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="64" height="32"
              viewBox="-16 -8 32 16" class="with-plan"><g id="hull">
                <rect x="-4" y="-1" width="8" height="2" fill="#00c800"/>
                <rect x="4" y="-1" width="8" height="2" fill="#c80000"/>
            </g></svg>"##,
        )
        .unwrap();
        let suffixes: Vec<_> = pictures.iter().map(|(suffix, _)| suffix.as_str()).collect();
        assert_eq!(suffixes, ["", "_normal", "_plan", "_plan_normal"]);
        let at = |y| red_and_green(&pictures[2].1, PLAN_SIDE / 2, y);
        assert!(matches!((at(40), at(PLAN_SIDE - 40)), ((150.., 0), (0, 150..))));
    }

    #[test]
    fn a_dome_faces_outwards_with_green_up() {
        let pictures = baked(r#"<g id="hull"><circle class="dome" r="14" fill="red"/></g>"#);
        let normals = &pictures[1].1;
        assert!(red_and_green(normals, 52, 32).0 > 180);
        assert!(red_and_green(normals, 12, 32).0 < 76);
        assert!(red_and_green(normals, 32, 12).1 > 180);
    }

    #[test]
    fn a_mirrored_plate_is_flat_with_a_bevel() {
        let pictures = baked(
            r##"<g id="hull">
              <rect id="wing" x="2" y="-8" width="12" height="16"/>
              <use href="#wing" transform="scale(-1 1)"/>
            </g>"##,
        );
        let normals = &pictures[1].1;
        assert_eq!(red_and_green(normals, 16, 32), (128, 128));
        assert!(red_and_green(normals, 4, 32).0 < 76);
    }

    #[test]
    fn paint_leaves_the_surface_flat() {
        let pictures = baked(r#"<g id="hull"><g class="paint"><circle r="14"/></g></g>"#);
        assert_eq!(red_and_green(&pictures[1].1, 59, 32), (128, 128));
    }
}
