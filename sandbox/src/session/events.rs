//! Who gets each event: a control, the transport or the demo.

use std::mem;

use carom_geometry::prelude::*;

use super::Session;
use crate::Key;
use crate::history::History;
use crate::input::Event;
use crate::ui::{Change, Command, Control, Setting, Target};

impl Session {
    pub(super) fn pointer_on_stage(&self) -> Option<Vec2> {
        let stage = self.stage().0;
        self.pointer.filter(|&pointer| stage.intersects(&Aabb { min: pointer, max: pointer }))
    }

    pub(super) fn handle(&mut self, event: Event) {
        match event {
            Event::Pointer(pixel) => {
                let pointer = self.page.to_world(pixel);
                let before = self.pointer.replace(pointer).unwrap_or(pointer);
                self.input.motion += (pointer - before) * self.page.scale;
                self.ticks_since_pointer_moved = 0;
                self.slide();
            }
            Event::Down(button) if button.is_mouse() => self.click(button),
            Event::Down(key) => {
                let fresh = self.input.press(key);
                // Holding the step key repeats it, to inch forward.
                if fresh || key == Command::Step.key() {
                    self.shortcut(key);
                }
            }
            Event::Up(key) => {
                self.input.release(key);
                self.grabbed.take_if(|_| key == Key::Mouse);
            }
            Event::Scroll(notches) if self.pointer_on_stage().is_some() => {
                self.input.scroll += notches;
            }
            Event::Scroll(_) => {}
        }
    }

    fn click(&mut self, button: Key) {
        if let Some(pointer) = self.pointer_on_stage() {
            if !mem::take(&mut self.status.help) && self.input.press(button) && button == Key::Mouse
            {
                self.input.click = Some(self.page.to_window(pointer));
            }
        } else if let (Key::Mouse, Some(pointer)) = (button, self.pointer) {
            // The margin takes in a slider's knob where it overhangs the track.
            let reach = |control: &Control| match control.target {
                Target::Slider(_) => control.area.grown(6.0),
                _ => control.area,
            };
            self.grabbed = self.controls().into_iter().find(|it| reach(it).contains(pointer));
            match self.grabbed.as_ref().map(|control| control.target.clone()) {
                Some(Target::Command(command)) => self.obey(command),
                Some(Target::Change(change)) => self.apply([change]),
                Some(Target::Slider(_)) | None => self.slide(),
            }
        }
    }

    fn slide(&mut self) {
        if let Some(Control { area, target: Target::Slider(slider), .. }) = &self.grabbed
            && let Some(pointer) = self.pointer
        {
            let value = slider.value_at((pointer.x - area.min.x) / area.size().x);
            self.apply([Change::new(&slider.label, Setting::Number(value))]);
        }
    }

    fn shortcut(&mut self, key: Key) {
        match key {
            Key::Tab => self.apply(self.panel.next_view()),
            Key::Escape => self.wants_to_close |= !mem::take(&mut self.status.help),
            _ => Command::ALL.into_iter().filter(|it| it.key() == key).for_each(|it| self.obey(it)),
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Pause => self.status.paused ^= true,
            Command::Slow => self.status.slow ^= true,
            Command::Help => self.status.help ^= true,
            Command::Screenshot => self.wants_screenshot = true,
            // Rewinding lasts while its key or button is held, and leaves time stopped.
            Command::Rewind => {
                self.status.paused = true;
                if self.past.as_ref().is_some_and(|past| past.history.too_large) {
                    self.notify("This scene is too large to keep copies of for rewinding.".into());
                }
            }
            Command::Step => {
                self.status.paused = true;
                self.step();
            }
            Command::Reset => {
                let Some(past) = &mut self.past else { return };
                past.history = History::default();
                (self.demo, self.status.step) = (past.start.duplicate(), 0);
                self.apply(self.panel.settings());
            }
        }
    }

    pub(super) fn pass_input(&mut self) {
        let stage = self.stage().0;
        let pointer = match self.pointer {
            Some(pointer) if self.input.has_mouse() => Some(pointer.max(stage.min).min(stage.max)),
            _ => self.pointer_on_stage().filter(|_| self.grabbed.is_none() && !self.status.help),
        };
        self.input.pointer = pointer.map(|pointer| self.page.to_window(pointer));
        self.input.camera = self.world_camera();
        self.demo.input(&self.input);
    }
}
