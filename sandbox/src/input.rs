use carom_geometry::prelude::*;

use crate::Camera;

/// A key or a mouse button.
///
/// The sandbox itself acts on `P`, `M`, `R`, `H`, comma, full stop, Tab, Escape and F12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "keys are named by what is printed on them")]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Shift,
    Delete,
    Backspace,
    Tab,
    Escape,
    F12,
    /// A lower-case letter, a digit, or one of `,` `.` `-` `=`.
    Char(char),
    /// The main mouse button.
    Mouse,
    RightMouse,
    MiddleMouse,
}

impl Key {
    pub(crate) fn is_mouse(self) -> bool {
        matches!(self, Self::Mouse | Self::RightMouse | Self::MiddleMouse)
    }
}

/// One thing that the user did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// The pointer moved to this window pixel.
    Pointer(Vec2),
    Down(Key),
    Up(Key),
    /// The wheel turned one notch: 1 away from the user, −1 towards.
    Scroll(f32),
}

/// The pointer and the keys in this frame. Clicks that were meant for a control are left out.
#[derive(Clone, Debug, Default)]
pub struct Input {
    pub(crate) camera: Camera,
    /// In window pixels, as are the next two.
    pub(crate) pointer: Option<Vec2>,
    pub(crate) click: Option<Vec2>,
    pub(crate) motion: Vec2,
    pub(crate) scroll: f32,
    held: Vec<Key>,
    pressed: Vec<Key>,
    released: Vec<Key>,
}

impl Input {
    /// Where the pointer is in the world, if it is over the stage. During a drag that began on
    /// the stage it is always somewhere, and stops at the stage's edge.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer.map(|pixel| self.camera.to_world(pixel))
    }

    /// Where the main button went down on the stage, if it did in this frame.
    pub fn clicked(&self) -> Option<Vec2> {
        self.click.map(|pixel| self.camera.to_world(pixel))
    }

    /// Where the pointer is, for as long as the main button is down after a click on the stage.
    pub fn dragging(&self) -> Option<Vec2> {
        self.pointer().filter(|_| self.held(Key::Mouse))
    }

    /// How far the pointer moved in this frame, in world units, whatever the camera did: for panning.
    pub fn pointer_motion(&self) -> Vec2 {
        self.motion / self.camera.scale
    }

    /// Notches that the wheel turned over the stage in this frame, positive away from the user.
    pub fn scroll(&self) -> f32 {
        self.scroll
    }

    /// Whether a key is down. A tap shorter than a frame counts for one frame.
    pub fn held(&self, key: Key) -> bool {
        self.held.contains(&key) || self.pressed(key)
    }

    /// Whether a key went down in this frame. A frame need not have a step, so a game should
    /// remember the press until a step uses it.
    pub fn pressed(&self, key: Key) -> bool {
        self.pressed.contains(&key)
    }

    /// Whether a key came up in this frame.
    pub fn released(&self, key: Key) -> bool {
        self.released.contains(&key)
    }

    /// −1, 0 or 1, from a pair of opposite keys.
    pub fn axis(&self, negative: Key, positive: Key) -> f32 {
        f32::from(self.held(positive)) - f32::from(self.held(negative))
    }

    /// How the world maps to the pixels of the window.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// Forgets what lasts only one frame.
    pub(crate) fn begin_frame(&mut self) {
        self.pressed.clear();
        self.released.clear();
        (self.click, self.motion, self.scroll) = (None, Vec2::ZERO, 0.0);
    }

    /// Notes that a key is down, and tells whether that is news: a held key repeats.
    pub(crate) fn press(&mut self, key: Key) -> bool {
        let fresh = !self.held.contains(&key);
        if fresh {
            self.held.push(key);
            self.pressed.push(key);
        }
        fresh
    }

    pub(crate) fn release(&mut self, key: Key) {
        if let Some(index) = self.held.iter().position(|&held| held == key) {
            self.released.push(self.held.remove(index));
        }
    }

    /// Whether a mouse button that went down on the stage was still down in this frame.
    pub(crate) fn has_mouse(&self) -> bool {
        self.held.iter().chain(&self.released).any(|key| key.is_mouse())
    }
}
