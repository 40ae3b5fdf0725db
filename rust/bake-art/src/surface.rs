//! The surface of a hull, built up by laying its shapes one over another.
//!
//! It keeps slopes rather than heights, so a shape needs no altitude: a body replaces the slope
//! beneath it, and a plate keeps the body's curve and replaces only the fine detail. Each shape
//! also casts a contact shadow and has a worn, brighter edge.

use anyhow::{Context, Result};
use glam::{FloatExt, UVec2, Vec2};
use resvg::tiny_skia::{ColorU8, Pixmap};

use crate::relief::Relief;
use crate::shape::Shape;

/// Room round a shape for the widest contact shadow, in pixels.
const MARGIN: f32 = 13.0;
const SHADOW_STRENGTH: f32 = 0.62;
const EDGE_WEAR: f32 = 0.22;
const EDGE_WIDTH: f32 = 2.0;
const GRIME_STRENGTH: f32 = 0.3;

#[derive(Clone, Copy)]
struct Texel {
    body_slope: Vec2,
    detail_slope: Vec2,
    brightness: f32,
}

pub struct Surface {
    size: UVec2,
    texels: Vec<Texel>,
}

impl Surface {
    pub fn new(width: u32, height: u32) -> Self {
        let flat = Texel { body_slope: Vec2::ZERO, detail_slope: Vec2::ZERO, brightness: 1.0 };
        Self {
            size: UVec2::new(width, height),
            texels: vec![flat; width as usize * height as usize],
        }
    }

    pub fn lay(&mut self, shape: &Shape) {
        let (low, high) = shape.bounds();
        let low = (low - MARGIN).as_uvec2().min(self.size);
        let high = (high + MARGIN).as_uvec2().min(self.size);
        let span = high.saturating_sub(low);
        let depths: Vec<f32> = (0..span.y)
            .flat_map(|y| (0..span.x).map(move |x| low + UVec2::new(x, y)))
            .map(|pixel| shape.depth(pixel.as_vec2() + 0.5))
            .collect();
        let deepest = depths.iter().copied().fold(0.5, f32::max);
        let depth_at = |x: u32, y: u32| depths[(y * span.x + x) as usize];
        let height_at = |x, y| shape.relief.height(depth_at(x, y), deepest);

        for y in 1..span.y.saturating_sub(1) {
            for x in 1..span.x.saturating_sub(1) {
                let slope = Vec2::new(
                    height_at(x + 1, y) - height_at(x - 1, y),
                    height_at(x, y + 1) - height_at(x, y - 1),
                ) / 2.0;
                let texel = &mut self.texels[((low.y + y) * self.size.x + low.x + x) as usize];
                texel.shade(depth_at(x, y), shape.relief.shadow_reach(deepest));
                texel.cover(shape.relief, depth_at(x, y), slope);
            }
        }
    }

    /// Bakes contact shadows, worn edges and the alpha channel of `grime` into `colour`.
    pub fn weather(&self, colour: &mut Pixmap, grime: &Pixmap) {
        let layers = self.texels.iter().zip(grime.pixels());
        for (pixel, (texel, grime)) in colour.pixels_mut().iter_mut().zip(layers) {
            let dirt = f32::from(grime.alpha()) / 255.0 - 0.5;
            let gain = texel.brightness * (1.0 - dirt * GRIME_STRENGTH);
            let plain = pixel.demultiply();
            let [red, green, blue] = [plain.red(), plain.green(), plain.blue()]
                .map(|channel| (f32::from(channel) * gain).round() as u8);
            *pixel = ColorU8::from_rgba(red, green, blue, plain.alpha()).premultiply();
        }
    }

    /// An opaque normal map in Godot's convention: red is right and green is up.
    pub fn normal_map(&self) -> Result<Pixmap> {
        let mut map = Pixmap::new(self.size.x, self.size.y).context("the surface is empty")?;
        for (pixel, texel) in map.pixels_mut().iter_mut().zip(&self.texels) {
            let slope = texel.body_slope + texel.detail_slope;
            let normal = Vec2::new(-slope.x, slope.y).extend(1.0).normalize();
            let [red, green, blue] =
                normal.to_array().map(|axis| (axis * 127.0 + 128.0).round() as u8);
            *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
        }
        Ok(map)
    }
}

impl Texel {
    fn shade(&mut self, depth: f32, reach: f32) {
        if reach > 0.0 {
            let nearness = (1.0 + depth / reach).clamp(0.0, 1.0);
            self.brightness *= 1.0 - SHADOW_STRENGTH * nearness * nearness;
        }
    }

    fn cover(&mut self, relief: Relief, depth: f32, slope: Vec2) {
        let coverage = (depth + 0.5).clamp(0.0, 1.0);
        let (body_slope, detail_slope) =
            if relief.is_body() { (slope, Vec2::ZERO) } else { (self.body_slope, slope) };
        let brightness = match relief {
            Relief::Pit => self.brightness.min(1.0),
            _ => 1.0 + EDGE_WEAR * (1.0 - depth / EDGE_WIDTH).clamp(0.0, 1.0),
        };
        self.body_slope = self.body_slope.lerp(body_slope, coverage);
        self.detail_slope = self.detail_slope.lerp(detail_slope, coverage);
        self.brightness = self.brightness.lerp(brightness, coverage);
    }
}
