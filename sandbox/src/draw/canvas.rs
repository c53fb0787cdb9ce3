use std::f32::consts::TAU;

use carom_geometry::prelude::*;

use super::figures::{Block, Convex, HALF, Line, Ring, Rounded};
use super::raster::Raster;
use super::{Camera, Color, Drawable};
use crate::ARENA;

/// In points.
const OUTLINE_WIDTH: f32 = 1.5;
const ARROW_WIDTH: f32 = 2.0;
const ARROW_HEAD: f32 = 10.0;
const DOT_RADIUS: f32 = 3.5;
const DASH_PERIOD: f32 = 9.0;
const FINEST_GRID: f32 = 6.0;

/// Something to draw on, in world coordinates with y down.
///
/// Positions and the sizes of shapes are in world units. Widths of lines and sizes of text are in
/// *points*, which do not change with the camera: the stage is 750 points wide, so with the default
/// camera a point is one unit.
#[derive(Debug)]
pub struct Canvas<'a> {
    pub(super) raster: Raster<'a>,
    pub(super) camera: Camera,
    /// Pixels to a point.
    pub(super) point: f32,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(raster: Raster<'a>, camera: Camera, point: f32) -> Self {
        Self { raster, camera, point }
    }

    /// The part of the world that can be seen.
    pub fn view(&self) -> Aabb {
        let clip = self.raster.clip();
        Aabb { min: self.camera.to_world(clip.min), max: self.camera.to_world(clip.max) }
    }

    /// The length of one point, in world units.
    pub fn point_size(&self) -> f32 {
        self.point / self.camera.scale
    }

    /// Covers everything in view.
    pub fn background(&mut self, color: Color) {
        self.raster.paint(&Block(self.raster.clip()), color);
    }

    /// Draws faint lines `spacing` apart, or none if they would be too close to tell apart.
    pub fn grid(&mut self, spacing: f32) {
        let (clip, gap) = (self.raster.clip(), spacing * self.camera.scale);
        if gap < (FINEST_GRID * self.point).max(2.0) {
            return;
        }
        let color = Color::STAGE.mix(Color::FAINT, 0.6);
        for axis in 0..2 {
            let mut line = clip;
            line.min[axis] += (self.camera.offset[axis] - clip.min[axis]).rem_euclid(gap);
            while line.min[axis] < clip.max[axis] {
                line.max[axis] = line.min[axis] + 1.0;
                self.raster.paint(&Block(line), color);
                line.min[axis] += gap;
            }
        }
    }

    /// Fills a shape.
    pub fn fill(&mut self, shape: &impl Drawable, color: Color) {
        shape.fill(self, color);
    }

    /// Draws a thin line around a shape.
    pub fn outline(&mut self, shape: &impl Drawable, color: Color) {
        shape.stroke(self, OUTLINE_WIDTH, color);
    }

    /// Draws a line `width` points wide around a shape.
    pub fn stroke(&mut self, shape: &impl Drawable, width: f32, color: Color) {
        shape.stroke(self, width, color);
    }

    /// Fills a circle. This is the fast way to draw a crowd.
    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        let (center, radius) = (self.camera.to_window(center), radius * self.camera.scale);
        let (reach, color) = pen(2.0 * radius, color);
        self.raster.paint(
            &Rounded { core: Aabb { min: center, max: center }, radius: reach - HALF },
            color,
        );
    }

    /// Marks a point.
    pub fn dot(&mut self, point: Vec2, color: Color) {
        self.disc(point, DOT_RADIUS * self.point_size(), color);
    }

    /// Fills a box to the nearest whole pixels, so that tiles meet with no seam.
    pub fn tile(&mut self, tile: &Aabb, color: Color) {
        self.raster.paint(&Block(self.camera.box_to_window(*tile)), color);
    }

    /// Fills a box whose corners are rounded by `radius`, to the nearest whole pixels.
    pub fn rounded(&mut self, area: &Aabb, radius: f32, color: Color) {
        let Aabb { min, max } = self.camera.box_to_window(*area);
        let area = Aabb { min: min.round(), max: max.round() };
        let radius = (radius * self.camera.scale).min(area.size().min_element() / 2.0).max(HALF);
        self.raster.paint(&Rounded { core: area.grown(-radius), radius }, color);
    }

    /// Fills the convex polygon with these corners, in either winding.
    pub fn polygon(&mut self, corners: &[Vec2], color: Color) {
        if let Some(polygon) = Convex::new(corners, |corner| self.camera.to_window(corner)) {
            self.raster.paint(&polygon, color);
        }
    }

    /// Draws a line `width` points wide.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let [from, to] = [from, to].map(|end| self.camera.to_window(end));
        let (reach, color) = pen(width * self.point, color);
        self.raster.paint(&Line::new(from, to, reach), color);
    }

    /// Draws a line `width` points wide through each of the points in turn.
    pub fn path(&mut self, points: &[Vec2], width: f32, color: Color) {
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], width, color);
        }
    }

    /// Draws a thin dashed line.
    pub fn dashed(&mut self, from: Vec2, to: Vec2, color: Color) {
        let (along, length) = (to - from).normalize_and_length();
        let period = DASH_PERIOD * self.point_size();
        // Only the dashes near the view are worth drawing, however long the line.
        let view = self.view();
        let (middle, reach) = ((view.center() - from).dot(along), view.size().length() / 2.0);
        let first = ((middle - reach) / period).floor().max(0.0);
        let count = ((middle + reach).min(length) / period - first).min(2.0 * reach / period + 1.0);
        for dash in 0..count.ceil() as u16 {
            let start = (first + f32::from(dash)) * period;
            let end = (start + period / 2.0).min(length);
            self.line(from + along * start, from + along * end, OUTLINE_WIDTH, color);
        }
    }

    /// Draws an arrow whose tip is at `to`. A short one gets a smaller head.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, color: Color) {
        let (along, length) = (to - from).normalize_and_length();
        let head = along * (ARROW_HEAD * self.point_size()).min(length * 0.7);
        let (neck, barb) = (to - head, head.perp() * 0.45);
        self.line(from, neck, ARROW_WIDTH, color);
        self.polygon(&[to, neck + barb, neck - barb], color);
    }

    /// Draws a thin arc between two angles, in radians clockwise from the x axis.
    pub fn arc(&mut self, center: Vec2, radius: f32, from: f32, to: f32, color: Color) {
        let points = arc_points(center, radius, from, to);
        self.path(&points, OUTLINE_WIDTH, color);
    }

    /// Draws a scene of its own inside `area`, clipped to it, with `view` of that scene in sight.
    pub fn viewport(&mut self, area: Aabb, view: Aabb, draw: impl FnOnce(&mut Canvas)) {
        let point = self.point;
        let mut inner = self.inset(area, Camera::fitting(view, area));
        inner.point = point;
        draw(&mut inner);
    }

    /// Draws in the coordinates of [`ARENA`] wherever the camera is: for scores and banners.
    pub fn overlay(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let clip = self.raster.clip();
        draw(&mut Canvas::new(self.raster.clipped(clip), Camera::fitting(ARENA, clip), self.point));
    }

    /// A canvas clipped to `area` that `camera` maps into this one, with a point of one unit.
    pub(crate) fn inset(&mut self, area: Aabb, camera: Camera) -> Canvas<'_> {
        let raster = self.raster.clipped(self.camera.box_to_window(area));
        let camera = self.camera.after(camera);
        Canvas::new(raster, camera, camera.scale)
    }

    /// The same canvas with a point of `size` world units.
    pub(crate) fn with_point_size(self, size: f32) -> Self {
        Self { point: size * self.camera.scale, ..self }
    }

    pub(super) fn ring(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        let center = self.camera.to_window(center);
        let (reach, color) = pen(width * self.point, color);
        self.raster.paint(&Ring { center, radius: radius * self.camera.scale, reach }, color);
    }

    /// Draws a line around a convex polygon.
    pub(super) fn rim(&mut self, corners: &[Vec2], width: f32, color: Color) {
        let Some(polygon) = Convex::new(corners, |corner| self.camera.to_window(corner)) else {
            return self.path(corners, width, color);
        };
        let (reach, color) = pen(width * self.point, color);
        self.raster.paint(&polygon.into_rim(reach), color);
    }
}

/// How far the ink of a stroke reaches from its middle, in pixels. One thinner than a pixel
/// fades instead, or it would twinkle.
fn pen(width: f32, color: Color) -> (f32, Color) {
    if width >= 1.0 { (width / 2.0 + HALF, color) } else { (1.0, color.faded(width)) }
}

/// Points along an arc, close enough together to look round.
pub(super) fn arc_points(center: Vec2, radius: f32, from: f32, to: f32) -> Vec<Vec2> {
    let turn = (to - from).clamp(-TAU, TAU);
    let pieces = (turn.abs() / TAU * 64.0).ceil().max(1.0);
    let point = |piece| center + Vec2::from_angle(from + turn * f32::from(piece) / pieces) * radius;
    (0..=pieces as u8).map(point).collect()
}
