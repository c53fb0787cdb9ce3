use carom_geometry::prelude::*;

use crate::{Canvas, Input, Panel, Player, Setup};

/// The part of the world that the stage shows unless [`Demo::camera`] says otherwise.
pub const ARENA: Aabb = Aabb { min: Vec2::ZERO, max: vec2(750.0, 400.0) };

/// How long a run with no window lasts unless told otherwise: four seconds.
pub(crate) const DEFAULT_STEPS: u32 = 240;

/// A generous guess at the memory behind one traced body, with its share of contacts.
const BYTES_PER_BODY: usize = 512;

/// The centre and the velocity of one body.
pub type Motion = (Vec2, Vec2);

/// A simulation that the sandbox can run.
///
/// Each frame calls [`input`](Self::input), then [`step`](Self::step) as often as is due, then
/// [`panel`](Self::panel) and [`draw`](Self::draw). Rewind and reset bring back clones, so keep
/// all state in `self`, and put large parts that never change behind an `Rc`.
pub trait Demo: Clone + 'static {
    /// The most that `--bodies` may ask for. Without a limit there is no such flag.
    const MAX_BODIES: Option<usize> = None;

    /// Flags of the demo's own that each take a file, as (name, help).
    const FILE_FLAGS: &[(&str, &str)] = &[];

    /// The state at step 0.
    fn new(setup: &Setup) -> Self;

    /// Replaces [`new`](Self::new) where starting can fail, as when it reads [`Setup::file`].
    /// The error is shown to the user.
    fn load(setup: &Setup) -> Result<Self, String> {
        Ok(Self::new(setup))
    }

    /// Reacts to the pointer and the keys: once a frame, even while paused.
    fn input(&mut self, _input: &Input) {}

    /// Advances by `dt` seconds, which is always [`TIME_STEP`](crate::TIME_STEP).
    fn step(&mut self, _dt: f32) {}

    /// Lists the controls and live numbers. It may be called more than once a frame.
    fn panel(&mut self, _panel: &mut Panel) {}

    /// Draws the stage.
    fn draw(&self, canvas: &mut Canvas);

    /// The part of the world to show. Move it to follow or pan, and resize it to zoom.
    fn camera(&self) -> Aabb {
        ARENA
    }

    /// Every body, for `--trace`.
    fn trace(&self) -> Vec<Motion> {
        Vec::new()
    }

    /// About how many bytes a clone takes, which decides how many of them rewind keeps.
    /// The default guesses from the number of bodies in [`trace`](Self::trace).
    fn memory(&self) -> usize {
        size_of::<Self>() + self.trace().len() * BYTES_PER_BODY
    }

    /// Shows the demo off with scripted input, for `--tour`.
    fn tour(player: &mut Player<Self>) {
        player.wait(DEFAULT_STEPS);
    }
}
