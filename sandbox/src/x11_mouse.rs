//! Every click and turn of the wheel, straight from the X server.
//!
//! The window library tells only whether a button is down now, so it misses a click that begins
//! and ends while a frame is being drawn, as a tap on a touchpad does.

use std::sync::mpsc::{self, Receiver};
use std::{iter, thread};

use carom_geometry::prelude::*;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::Event as Report;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, EventMask, WindowClass};

use crate::Key;
use crate::input::Event;

/// Larger than any window, which clips it, so the cover need not follow a resize.
const COVER_SIDE: u16 = i16::MAX as u16;

/// Takes the buttons and the wheel over from `window`, if it is an X11 window.
pub(crate) fn listen(window: &impl HasWindowHandle) -> Option<Receiver<Event>> {
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let (server, _) = x11rb::connect(None).ok()?;
    cover(&server, handle.window as u32)?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let reports = iter::from_fn(|| server.wait_for_event().ok());
        reports.filter_map(translate).flatten().try_for_each(|event| sender.send(event))
    });
    Some(receiver)
}

/// X gives a window's clicks to one listener only, so this lays an invisible window over it.
fn cover(server: &impl Connection, parent: u32) -> Option<()> {
    let id = server.generate_id().ok()?;
    let buttons =
        CreateWindowAux::new().event_mask(EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE);
    let (depth, x, y, border, visual) = (0, 0, 0, 0, x11rb::COPY_FROM_PARENT);
    let (side, class) = (COVER_SIDE, WindowClass::INPUT_ONLY);
    server
        .create_window(depth, id, parent, x, y, side, side, border, class, visual, &buttons)
        .ok()?;
    server.map_window(id).ok()?.check().ok()
}

/// Where it happened, and then what.
fn translate(report: Report) -> Option<[Event; 2]> {
    let (button, change): (_, fn(Key) -> Event) = match report {
        Report::ButtonPress(button) => (button, Event::Down),
        Report::ButtonRelease(button) => (button, Event::Up),
        _ => return None,
    };
    let event = match (button.detail, report) {
        (1, _) => change(Key::Mouse),
        (2, _) => change(Key::MiddleMouse),
        (3, _) => change(Key::RightMouse),
        // To X, a notch of the wheel is a click of one of two more buttons.
        (4, Report::ButtonPress(_)) => Event::Scroll(1.0),
        (5, Report::ButtonPress(_)) => Event::Scroll(-1.0),
        _ => return None,
    };
    Some([Event::Pointer(vec2(button.event_x.into(), button.event_y.into())), event])
}
