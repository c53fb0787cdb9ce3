use std::any::Any;
use std::fmt;
use std::marker::PhantomData;

use carom_geometry::prelude::*;

use crate::input::Event;
use crate::options::WINDOW_SIZE;
use crate::output::Outputs;
use crate::pilot::Pilot;
use crate::session::Session;
use crate::{About, Color, Demo, Key, Picture, Setup};

/// Plays a demo with scripted input and no window: for tests, and for [`Demo::tour`].
///
/// Input takes the same path as a user's. Time passes in frames, and a frame takes one step unless
/// the demo is paused. In a test the pointer jumps to where it is needed; in a tour it glides.
///
/// ```
/// # use carom_sandbox::prelude::*;
/// # #[derive(Clone)]
/// # struct Counter { clicks: u32 }
/// # impl Demo for Counter {
/// #     fn new(_: &Setup) -> Self { Self { clicks: 0 } }
/// #     fn input(&mut self, input: &Input) { self.clicks += u32::from(input.clicked().is_some()) }
/// #     fn draw(&self, _: &mut Canvas) {}
/// # }
/// let mut player = Player::<Counter>::new();
/// player.click([100.0, 100.0]).wait(60).click([200.0, 100.0]);
/// assert_eq!(player.demo().clicks, 2);
/// ```
pub struct Player<D> {
    pub(crate) pilot: Pilot,
    demo: PhantomData<D>,
}

impl<D: Demo> Default for Player<D> {
    fn default() -> Self {
        Self::new()
    }
}

impl<D: Demo> Player<D> {
    /// The demo at step 0, as it starts with no flags.
    pub fn new() -> Self {
        Self::with_setup(&Setup::default())
    }

    /// The demo at step 0 of this setup. Panics if it fails to load.
    pub fn with_setup(setup: &Setup) -> Self {
        Self::from_demo(D::load(setup).expect("the demo should load"))
    }

    /// Plays on from a state made by hand.
    pub fn from_demo(demo: D) -> Self {
        let mut session = Session::new(About::default(), Box::new(demo));
        session.keep_past();
        Self::flown_by(Pilot::new(session, Outputs::default(), false))
    }

    pub(crate) fn flown_by(pilot: Pilot) -> Self {
        Self { pilot, demo: PhantomData }
    }

    /// The demo as it is now.
    pub fn demo(&self) -> &D {
        let demo: &dyn Any = &*self.pilot.session.demo;
        demo.downcast_ref().expect("a player keeps the type of its demo")
    }

    /// How many steps the demo has taken.
    pub fn steps(&self) -> u64 {
        self.pilot.session.status.step
    }

    /// What the panel says, a row to a line, and then the hint. A value reads `label: value`.
    pub fn panel_text(&self) -> String {
        self.pilot.session.panel.transcript()
    }

    /// What a window of 1500 by 800 would show.
    pub fn picture(&self) -> Picture {
        self.pilot.picture(WINDOW_SIZE)
    }

    /// The colour drawn at a point of the world.
    pub fn color_at(&self, point: impl Into<Vec2>) -> Color {
        let pixel = self.pilot.pixel_of(point.into());
        self.picture().pixel(pixel.x as usize, pixel.y as usize)
    }

    /// Lets frames pass.
    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.pilot.wait(frames);
        self
    }

    /// Moves the pointer to a point of the world, over so many frames but at least one.
    pub fn move_to(&mut self, point: impl Into<Vec2>, frames: u32) -> &mut Self {
        self.pilot.glide(self.pilot.pixel_of(point.into()), frames);
        self
    }

    /// Clicks on a point of the world. In a test this takes two frames: down, then up.
    pub fn click(&mut self, point: impl Into<Vec2>) -> &mut Self {
        self.pilot.click(self.pilot.pixel_of(point.into()));
        self
    }

    /// Presses at one point of the world, moves to another over so many frames, and lets go.
    pub fn drag(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>, frames: u32) -> &mut Self {
        self.pilot.approach(self.pilot.pixel_of(from.into()));
        self.hold(Key::Mouse).wait(1).move_to(to, frames).release(Key::Mouse).wait(1)
    }

    /// Clicks the button, switch, option or view with this name. Panics if there is none.
    #[track_caller]
    pub fn choose(&mut self, name: &str) -> &mut Self {
        self.pilot.choose(name);
        self
    }

    /// Sets the slider with this label. Panics if there is none.
    #[track_caller]
    pub fn slide(&mut self, label: &str, value: f32) -> &mut Self {
        self.pilot.slide(label, value);
        self
    }

    /// Puts a key or button down from the next frame on. No time passes.
    pub fn hold(&mut self, key: Key) -> &mut Self {
        self.pilot.events.push(Event::Down(key));
        self
    }

    /// Lets a key or button up from the next frame on. No time passes.
    pub fn release(&mut self, key: Key) -> &mut Self {
        self.pilot.events.push(Event::Up(key));
        self
    }

    /// Holds a key for one frame.
    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.hold(key).wait(1).release(key)
    }

    /// Turns the wheel, positive away from the user, in one frame.
    pub fn scroll(&mut self, notches: f32) -> &mut Self {
        self.pilot.events.push(Event::Scroll(notches));
        self.wait(1)
    }

    /// Records only every `interval`th frame from now on, in place of every third, for a smaller file.
    pub fn record_every(&mut self, interval: u32) -> &mut Self {
        self.pilot.outputs.set_interval(interval);
        self
    }

    /// Lets frames pass unrecorded: a cut in a recording.
    pub fn skip(&mut self, frames: u32) -> &mut Self {
        self.pilot.outputs.skip(frames);
        self.wait(frames)
    }
}

impl<D: Demo> fmt::Debug for Player<D> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Player at step {}", self.steps())
    }
}
