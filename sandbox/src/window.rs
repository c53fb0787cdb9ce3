//! The real window. No other file knows minifb.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use carom_geometry::prelude::*;
use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use crate::clock::Clock;
use crate::input::Event;
use crate::output::save_screenshot;
use crate::session::Session;
use crate::ui::layout::PAGE;
use crate::{Key, Picture};

/// Where buttons have to be polled, asking this often between frames catches short clicks.
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// The frame rate on show is the mean over this long.
const RATE_INTERVAL: Duration = Duration::from_millis(500);
const BUTTONS: [(MouseButton, Key); 3] = [
    (MouseButton::Left, Key::Mouse),
    (MouseButton::Right, Key::RightMouse),
    (MouseButton::Middle, Key::MiddleMouse),
];

pub(crate) struct Window {
    window: minifb::Window,
    keys: Receiver<Event>,
    /// Clicks and the wheel, on a system that can queue them. Elsewhere they are polled.
    mouse: Option<Receiver<Event>>,
    /// Since the last frame.
    events: Vec<Event>,
    held: Vec<Key>,
    pointer: Option<Vec2>,
    focused: bool,
}

impl Window {
    /// The error says why no window can open, and what would fix that.
    pub(crate) fn open(title: &str, [width, height]: [usize; 2]) -> Result<Self, String> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let mut window = minifb::Window::new(title, width, height, options)
            .map_err(|error| format!("No window can open ({error}).\n{}", remedy()))?;
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(KeyQueue(sender)));
        window.set_target_fps(0);
        // This waits until the system has made the window.
        window.update();
        let mouse = cfg_select! {
            target_os = "linux" => crate::x11_mouse::listen(&window),
            _ => None,
        };
        Ok(Self {
            window,
            keys,
            mouse,
            events: Vec::new(),
            held: Vec::new(),
            pointer: None,
            focused: false,
        })
    }

    /// Runs the session until the window is closed or `last_step` is reached.
    pub(crate) fn show(
        mut self,
        mut session: Session,
        last_step: Option<u32>,
    ) -> Result<(), String> {
        let steps_left = |session: &Session| {
            last_step.map_or(u32::MAX, |last| last.saturating_sub(session.status.step as u32))
        };
        let started = Instant::now();
        let mut clock = Clock::new(started);
        let mut picture = Picture::new(1, 1);
        let (mut frames, mut rate_mark) = (0_u32, (started, 0));
        while self.window.is_open() && !session.wants_to_close && steps_left(&session) > 0 {
            let ticks = clock.ticks(Instant::now()).min(steps_left(&session));
            if ticks == 0 {
                thread::sleep(POLL_INTERVAL);
                self.window.update();
                self.collect_events();
                continue;
            }
            let (width, height) = self.window.get_size();
            if (width.max(1), height.max(1)) != (picture.width, picture.height) {
                picture = Picture::new(width, height);
            }
            session.resize(picture.area());
            session.frame(&mem::take(&mut self.events), ticks);
            session.draw(&mut picture, PAGE, false);
            self.window
                .update_with_buffer(&picture.pixels, picture.width, picture.height)
                .map_err(|error| format!("cannot draw in the window: {error}"))?;
            self.collect_events();

            if mem::take(&mut session.wants_screenshot) {
                let notice = save_screenshot(&picture, &session.about.name);
                println!("{notice}");
                session.notify(notice);
            }
            frames += 1;
            if rate_mark.0.elapsed() >= RATE_INTERVAL {
                let (then, frames_then) = mem::replace(&mut rate_mark, (Instant::now(), frames));
                let rate = (frames - frames_then) as f32 / then.elapsed().as_secs_f32();
                session.status.frame_rate = Some(rate);
            }
        }
        if last_step.is_some() {
            let (steps, seconds) = (session.status.step, started.elapsed().as_secs_f32());
            let rate = frames as f32 / seconds;
            eprintln!("Ran {steps} steps in {seconds:.2} s, at {rate:.1} frames a second.");
        }
        Ok(())
    }

    fn collect_events(&mut self) {
        let pointer = self.window.get_unscaled_mouse_pos(MouseMode::Pass).map(Vec2::from);
        let moved = pointer.filter(|_| pointer != self.pointer).map(Event::Pointer);
        let mouse = match &self.mouse {
            Some(queue) => queue.try_iter().collect(),
            None => self.poll_mouse(),
        };
        for event in moved.into_iter().chain(self.keys.try_iter()).chain(mouse) {
            self.held.retain(|&key| event != Event::Up(key) && event != Event::Down(key));
            match event {
                Event::Down(key) => self.held.push(key),
                Event::Pointer(pixel) => self.pointer = Some(pixel),
                Event::Up(_) | Event::Scroll(_) => {}
            }
            self.events.push(event);
        }

        // Another window will get the news that these keys came up.
        let focused = self.window.is_active();
        if mem::replace(&mut self.focused, focused) && !focused {
            self.events.extend(self.held.extract_if(.., |key| !key.is_mouse()).map(Event::Up));
        }
    }

    fn poll_mouse(&self) -> Vec<Event> {
        let buttons = BUTTONS.into_iter().filter_map(|(button, key)| {
            match (self.held.contains(&key), self.window.get_mouse_down(button)) {
                (false, true) => Some(Event::Down(key)),
                (true, false) => Some(Event::Up(key)),
                _ => None,
            }
        });
        // The size of a notch differs from system to system; only its sign can be trusted.
        let wheel = self.window.get_scroll_wheel().filter(|&(_, y)| y != 0.0);
        buttons.chain(wheel.map(|(_, y)| Event::Scroll(y.signum()))).collect()
    }
}

fn remedy() -> &'static str {
    if cfg!(any(windows, target_os = "macos")) {
        "Run this from a desktop session."
    } else if std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        "DISPLAY is not set: run this on a desktop with X11 or XWayland, or connect with `ssh -X`."
    } else {
        "Check that DISPLAY names a running X server, and that libX11 and libXcursor are installed."
    }
}

/// Queues keys as they come, because polling would lose a short press.
struct KeyQueue(Sender<Event>);

impl minifb::InputCallback for KeyQueue {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        if let Some(key) = translate(key) {
            // This fails only once the window is closing, when keys no longer matter.
            let _ = self.0.send(if down { Event::Down(key) } else { Event::Up(key) });
        }
    }
}

fn translate(key: minifb::Key) -> Option<Key> {
    use minifb::Key as Native;
    Some(match key {
        Native::Left => Key::Left,
        Native::Right => Key::Right,
        Native::Up => Key::Up,
        Native::Down => Key::Down,
        Native::Space => Key::Space,
        Native::Enter | Native::NumPadEnter => Key::Enter,
        Native::LeftShift | Native::RightShift => Key::Shift,
        Native::Delete => Key::Delete,
        Native::Backspace => Key::Backspace,
        Native::Tab => Key::Tab,
        Native::Escape => Key::Escape,
        Native::F1 => Key::Char('h'),
        Native::F12 => Key::F12,
        Native::Comma => Key::Char(','),
        Native::Period => Key::Char('.'),
        Native::Minus => Key::Char('-'),
        Native::Equal => Key::Char('='),
        // minifb numbers the digits and then the letters from 0, as base 36 does.
        _ if key <= Native::Z => Key::Char(char::from_digit(key as u32, 36)?),
        _ => return None,
    })
}
