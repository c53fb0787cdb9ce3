//! Panning and zooming.

use carom_sandbox::prelude::*;

use crate::stage::surroundings;

const ZOOM_PER_NOTCH: f32 = 1.15;
/// The narrowest view, in pixels of the world.
const NARROWEST: f32 = 40.0;
/// How far an arrow key pans in a frame, in points.
const KEY_PAN: f32 = 8.0;

/// The part of the world that is on the stage. It never leaves the arena's surroundings.
#[derive(Clone, Copy)]
pub(crate) struct View {
    area: Aabb,
    limits: Aabb,
}

impl View {
    pub(crate) fn of(arena: Aabb) -> Self {
        Self { area: arena, limits: surroundings(arena) }
    }

    pub(crate) fn area(&self) -> Aabb {
        self.area
    }

    /// The length of one point on the stage, in pixels of the world.
    pub(crate) fn point_size(&self) -> f32 {
        self.area.size().x / ARENA.size().x
    }

    pub(crate) fn steer(&mut self, input: &Input, is_dragged: bool) {
        let keys = vec2(input.axis(Key::Left, Key::Right), input.axis(Key::Up, Key::Down));
        let mut pan = keys * KEY_PAN * self.point_size();
        // The motion in the frame of a press is the pointer's way to the press, not a drag.
        let drags = |button| input.held(button) && !input.pressed(button);
        if (is_dragged && drags(Key::Mouse)) || drags(Key::RightMouse) || drags(Key::MiddleMouse) {
            pan -= input.pointer_motion();
        }
        let notches = input.scroll() + input.axis(Key::Char('-'), Key::Char('=')) / 4.0;
        if pan == Vec2::ZERO && notches == 0.0 {
            return;
        }

        let old_width = self.area.size().x;
        let width =
            (old_width / ZOOM_PER_NOTCH.powf(notches)).clamp(NARROWEST, self.limits.size().x);
        let size = ARENA.size() * (width / ARENA.size().x);
        // Whatever is under the pointer stays under it.
        let pivot = input.pointer().unwrap_or(self.area.center());
        let corner = pivot + (self.area.min - pivot) * (width / old_width) + pan;
        self.area =
            Aabb::from_corner(corner.min(self.limits.max - size).max(self.limits.min), size);
    }
}
