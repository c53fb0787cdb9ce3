//! One running demo with its transport and controls. It knows nothing of windows or files:
//! events go in and pictures come out.

mod events;

use std::time::{Duration, Instant};

use carom_geometry::prelude::*;

use crate::any_demo::AnyDemo;
use crate::history::History;
use crate::input::Event;
use crate::ui::layout::{PAGE, STAGE};
use crate::ui::{self, Change, Command, Control, Status, Target};
use crate::{ARENA, About, Camera, Color, Input, Panel, Picture, TIME_STEP};

/// Slow motion takes one step in this many ticks.
const SLOW_MOTION: u32 = 5;
/// A frame stops catching up once its steps have taken this long, to stay responsive.
const CATCH_UP_TIME: Duration = Duration::from_millis(8);
/// How long a notice stays: four seconds.
const NOTICE_TICKS: u32 = 240;
/// A script's pointer is put away once it has rested off the stage for half a second.
const POINTER_REST_TICKS: u32 = 30;

pub(crate) struct Session {
    pub(crate) about: About,
    pub(crate) demo: Box<dyn AnyDemo>,
    pub(crate) status: Status,
    pub(crate) panel: Panel,
    /// Set when the user asks for a screenshot; whoever takes it clears this.
    pub(crate) wants_screenshot: bool,
    pub(crate) wants_to_close: bool,
    /// Absent where nobody can rewind or reset.
    past: Option<Past>,
    input: Input,
    /// From the page to the window.
    page: Camera,
    /// On the page.
    pointer: Option<Vec2>,
    ticks_since_pointer_moved: u32,
    /// The control that the main button went down on.
    grabbed: Option<Control>,
    slow_ticks: u32,
    notice_ticks: u32,
}

struct Past {
    start: Box<dyn AnyDemo>,
    history: History,
}

impl Session {
    pub(crate) fn new(about: About, demo: Box<dyn AnyDemo>) -> Self {
        let mut session = Self {
            about,
            demo,
            status: Status::default(),
            panel: Panel::default(),
            wants_screenshot: false,
            wants_to_close: false,
            past: None,
            input: Input::default(),
            page: Camera::default(),
            pointer: None,
            ticks_since_pointer_moved: 0,
            grabbed: None,
            slow_ticks: 0,
            notice_ticks: 0,
        };
        session.apply([]);
        session
    }

    /// Starts to keep what rewind and reset need.
    pub(crate) fn keep_past(&mut self) {
        self.past = Some(Past { start: self.demo.duplicate(), history: History::default() });
    }

    /// Fits the page into a window that covers `area`.
    pub(crate) fn resize(&mut self, area: Aabb) {
        self.page = Camera::fitting(PAGE, area);
    }

    /// Handles the events of one frame, and lets `ticks` of time pass.
    pub(crate) fn frame(&mut self, events: &[Event], ticks: u32) {
        self.input.begin_frame();
        self.ticks_since_pointer_moved = self.ticks_since_pointer_moved.saturating_add(ticks);
        for &event in events {
            self.handle(event);
        }
        self.notice_ticks = self.notice_ticks.saturating_sub(ticks);
        self.status.notice.take_if(|_| self.notice_ticks == 0);

        let rewind = Target::Command(Command::Rewind);
        self.status.rewinding = self.input.held(Command::Rewind.key())
            || self.grabbed.as_ref().is_some_and(|control| control.target == rewind);
        if self.status.rewinding {
            (0..ticks).for_each(|_| self.rewind());
        } else {
            self.pass_input();
            self.run(ticks);
        }
        self.apply([]);
    }

    /// Shows a line of news in place of the hint.
    pub(crate) fn notify(&mut self, notice: String) {
        (self.status.notice, self.notice_ticks) = (Some(notice), NOTICE_TICKS);
    }

    /// Has the demo list its panel afresh, passing these changes to its controls.
    pub(crate) fn apply(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.panel = Panel::with_changes(changes.into_iter().collect());
        self.demo.panel(&mut self.panel);
    }

    pub(crate) fn controls(&self) -> Vec<Control> {
        ui::controls(&self.panel, &self.status)
    }

    /// From the page to the window.
    pub(crate) fn page_camera(&self) -> Camera {
        self.page
    }

    /// From the world to the window.
    pub(crate) fn world_camera(&self) -> Camera {
        self.page.after(self.stage().1)
    }

    /// Draws `part` of the page as large as it fits. A script's pointer has to be drawn as well.
    pub(crate) fn draw(&self, picture: &mut Picture, part: Aabb, with_pointer: bool) {
        let mut page = picture.canvas(part).with_point_size(1.0);
        page.background(Color::BACKDROP);
        let mut page = page.inset(part, Camera::default());
        ui::draw_frame(&mut page, &self.about, &self.panel, &self.status, self.pointer);
        ui::draw_panel(&mut page, &self.panel, self.pointer);

        let (area, camera) = self.stage();
        let point_size = Camera::fitting(ARENA, STAGE).scale / camera.scale;
        page.tile(&area, Color::STAGE);
        self.demo.draw(&mut page.inset(area, camera).with_point_size(point_size));

        if self.status.help {
            ui::draw_help(&mut page, &self.panel);
        }
        let is_pressed = self.grabbed.is_some() || self.input.has_mouse();
        let is_in_use = is_pressed
            || self.pointer_on_stage().is_some()
            || self.ticks_since_pointer_moved < POINTER_REST_TICKS;
        if let Some(pointer) = self.pointer.filter(|_| with_pointer && is_in_use) {
            ui::draw_pointer(&mut page, pointer, is_pressed);
        }
    }

    /// Where on the page the demo's view lies, and the camera that puts it there.
    fn stage(&self) -> (Aabb, Camera) {
        let view = self.demo.camera();
        let camera = Camera::fitting(view, STAGE);
        (camera.box_to_window(view), camera)
    }

    fn run(&mut self, ticks: u32) {
        if self.status.paused || self.status.help {
            return;
        }
        let ticks_per_step = if self.status.slow { SLOW_MOTION } else { 1 };
        let banked = self.slow_ticks.min(ticks_per_step - 1) + ticks;
        self.slow_ticks = banked % ticks_per_step;
        let started = Instant::now();
        for _ in 0..banked / ticks_per_step {
            self.step();
            if started.elapsed() > CATCH_UP_TIME {
                break;
            }
        }
    }

    fn step(&mut self) {
        if let Some(past) = &mut self.past {
            past.history.remember(self.status.step, &*self.demo);
        }
        self.demo.step(TIME_STEP);
        self.status.step += 1;
    }

    fn rewind(&mut self) {
        let step = self.status.step;
        if let Some(snapshot) = self.past.as_mut().and_then(|past| past.history.rewind(step)) {
            (self.demo, self.status.step) = (snapshot.demo, snapshot.step);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Canvas, Demo, Setup};

    #[derive(Clone)]
    struct Blank;

    impl Demo for Blank {
        fn new(_: &Setup) -> Self {
            Self
        }

        fn draw(&self, _: &mut Canvas) {}
    }

    #[test]
    fn a_resting_pointer_is_drawn_only_on_the_stage() {
        let is_drawn = |place: Vec2, ticks: u32| {
            let mut session = Session::new(About::default(), Box::new(Blank));
            session.frame(&[Event::Pointer(place)], 1);
            session.frame(&[], ticks);
            let [with, without] = [true, false].map(|with_pointer| {
                let mut picture = Picture::new(300, 160);
                session.draw(&mut picture, PAGE, with_pointer);
                picture
            });
            with != without
        };
        let beside_stage = STAGE.max + 20.0;
        assert!(is_drawn(beside_stage, 1) && !is_drawn(beside_stage, POINTER_REST_TICKS));
        assert!(is_drawn(STAGE.center(), POINTER_REST_TICKS));
    }
}
