use std::any::Any;
use std::path::{Path, PathBuf};

use carom_geometry::prelude::*;
use rand::SeedableRng;

use crate::{Canvas, Input, Panel, Player};

/// The part of the world that the stage shows unless [`Demo::camera`] says otherwise.
pub const ARENA: Aabb = Aabb { min: Vec2::ZERO, max: vec2(750.0, 400.0) };

/// How long a run with no window lasts unless told otherwise: four seconds.
pub(crate) const DEFAULT_STEPS: u32 = 240;

/// A generous guess at the memory behind one traced body, with its share of contacts.
const BYTES_PER_BODY: usize = 512;

/// A random number generator that gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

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

/// What a demo starts from.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The value of `--seed`.
    pub seed: u64,
    /// The value of `--bodies`, if it was given.
    pub bodies: Option<usize>,
    /// Whether there is a window. Only then may a demo depend on the speed of the machine.
    pub windowed: bool,
    /// The [`Demo::FILE_FLAGS`] that were given, by name.
    pub files: Vec<(&'static str, PathBuf)>,
}

impl Setup {
    /// A generator at the start of the seed's sequence.
    pub fn random(&self) -> Random {
        Random::seed_from_u64(self.seed)
    }

    /// The file that was given to one of the [`Demo::FILE_FLAGS`].
    pub fn file(&self, flag: &str) -> Option<&Path> {
        self.files.iter().find(|(name, _)| *name == flag).map(|(_, path)| path.as_path())
    }
}

/// The words around the stage.
#[derive(Clone, Debug, Default)]
pub struct About {
    /// The name of the program, which also names its screenshots.
    pub name: String,
    /// The heading.
    pub title: String,
    /// A number or a word on a badge before the heading.
    pub badge: String,
    /// A few words at the right end of the heading's line.
    pub subtitle: String,
    /// The left and the right end of the last line.
    pub footer: [String; 2],
}

impl About {
    /// A name and a title, and nothing else.
    pub fn new(name: &str, title: &str) -> Self {
        Self { name: name.into(), title: title.into(), ..Self::default() }
    }
}

/// A [`Demo`] of any type, so that the rest of the sandbox is compiled only once.
pub(crate) trait AnyDemo: Any {
    fn input(&mut self, input: &Input);
    fn step(&mut self, dt: f32);
    fn panel(&mut self, panel: &mut Panel);
    fn draw(&self, canvas: &mut Canvas);
    fn camera(&self) -> Aabb;
    fn trace(&self) -> Vec<Motion>;
    fn memory(&self) -> usize;
    fn duplicate(&self) -> Box<dyn AnyDemo>;
}

impl<D: Demo> AnyDemo for D {
    fn input(&mut self, input: &Input) {
        Demo::input(self, input);
    }

    fn step(&mut self, dt: f32) {
        Demo::step(self, dt);
    }

    fn panel(&mut self, panel: &mut Panel) {
        Demo::panel(self, panel);
    }

    fn draw(&self, canvas: &mut Canvas) {
        Demo::draw(self, canvas);
    }

    fn camera(&self) -> Aabb {
        Demo::camera(self)
    }

    fn trace(&self) -> Vec<Motion> {
        Demo::trace(self)
    }

    fn memory(&self) -> usize {
        Demo::memory(self)
    }

    fn duplicate(&self) -> Box<dyn AnyDemo> {
        Box::new(self.clone())
    }
}
