//! Turning a script into the events of a pointer, frame by frame.

use carom_geometry::prelude::*;

use crate::input::Event;
use crate::options::WINDOW_SIZE;
use crate::output::Outputs;
use crate::session::Session;
use crate::ui::layout::{PAGE, STAGE};
use crate::ui::{Control, Target};
use crate::{Key, Picture};

/// Frames that the pointer takes to reach a control or the start of a drag in a tour.
const TRAVEL_FRAMES: u32 = 24;
/// Frames that a click lasts in a tour, so that a recording shows it.
const CLICK_FRAMES: u32 = 4;
/// How far inside the corner of a control a script clicks, on the page.
const CORNER_MARGIN: Vec2 = vec2(9.0, 6.0);

/// The part of a player that is the same for every demo.
pub(crate) struct Pilot {
    pub(crate) session: Session,
    pub(crate) outputs: Outputs,
    /// For the next frame.
    pub(crate) events: Vec<Event>,
    /// In window pixels.
    pointer: Vec2,
    /// Whether to move at a pace that a viewer can follow.
    touring: bool,
}

impl Pilot {
    pub(crate) fn new(mut session: Session, mut outputs: Outputs, touring: bool) -> Self {
        session.resize(Aabb::new(Vec2::ZERO, WINDOW_SIZE.map(|side| side as f32)));
        outputs.observe(&session);
        let pointer = session.page_camera().to_window(STAGE.max - 40.0);
        Self { session, outputs, events: Vec::new(), pointer, touring }
    }

    pub(crate) fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.session.frame(&self.events, 1);
            self.events.clear();
            self.outputs.observe(&self.session);
        }
    }

    pub(crate) fn picture(&self, [width, height]: [usize; 2]) -> Picture {
        let mut picture = Picture::new(width, height);
        self.session.draw(&mut picture, PAGE, self.touring);
        picture
    }

    pub(crate) fn pixel_of(&self, point: Vec2) -> Vec2 {
        self.session.world_camera().to_window(point)
    }

    fn jump(&mut self, pixel: Vec2) {
        self.pointer = pixel;
        self.events.push(Event::Pointer(pixel));
    }

    /// Moves the pointer as a hand would, slowly at both ends.
    pub(crate) fn glide(&mut self, to: Vec2, frames: u32) {
        let (from, frames) = (self.pointer, frames.max(1));
        for frame in 1..=frames {
            let time = frame as f32 / frames as f32;
            self.jump(from.lerp(to, time * time * (3.0 - 2.0 * time)));
            self.wait(1);
        }
    }

    pub(crate) fn approach(&mut self, pixel: Vec2) {
        if self.touring && self.pointer.distance(pixel) > 1.0 {
            self.glide(pixel, TRAVEL_FRAMES);
        } else {
            self.jump(pixel);
        }
    }

    pub(crate) fn click(&mut self, pixel: Vec2) {
        self.approach(pixel);
        self.events.push(Event::Down(Key::Mouse));
        self.wait(if self.touring { CLICK_FRAMES } else { 1 });
        self.events.push(Event::Up(Key::Mouse));
        self.wait(1);
    }

    /// Clicks near the bottom right corner, where the pointer hides none of the name.
    #[track_caller]
    pub(crate) fn choose(&mut self, name: &str) {
        let area = self.control(name).area;
        let corner = (area.max - CORNER_MARGIN).max(area.center());
        self.click(self.session.page_camera().to_window(corner));
    }

    #[track_caller]
    pub(crate) fn slide(&mut self, label: &str, value: f32) {
        let Control { area, target: Target::Slider(slider), .. } = self.control(label) else {
            panic!("{label:?} is not a slider");
        };
        let knob = vec2(area.min.x + area.size().x * slider.fraction_of(value), area.center().y);
        self.click(self.session.page_camera().to_window(knob));
    }

    #[track_caller]
    fn control(&self, name: &str) -> Control {
        let controls = self.session.controls();
        let names: Vec<&str> = controls.iter().map(|control| control.name.as_str()).collect();
        let Some(index) = names.iter().position(|&candidate| candidate == name) else {
            panic!("there is no control named {name:?} among {names:?}");
        };
        controls[index].clone()
    }
}
