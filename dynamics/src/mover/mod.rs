//! A character that goes where it is told, as far as the level lets it.
//!
//! To read the code, start with `trip.rs`, which lists the stages of a move.

mod escape;
mod feel;
mod give_way;
mod obstacles;
mod passage;
mod ride;
mod senses;
mod settings;
mod slide;
mod stance;
mod sweep;
mod tolerances;
mod traffic;
mod travel;
mod trip;

use carom_geometry::prelude::*;

use self::obstacles::Surroundings;
use self::ride::Foothold;
use self::senses::Senses;
use self::stance::Stance;
use self::traffic::Traffic;
use self::trip::Trip;
use crate::{BodyPart, World, check};

/// A shape that moves through a [`World`] by sweeps, and slides along whatever stops it.
///
/// It is not a body: it has no mass, never bounces, and leaves the world as it is. Your game
/// decides its velocity, gravity included. Step the world first, then move each mover by the same
/// `dt`.
///
/// ```
/// use carom_dynamics::prelude::*;
///
/// let mut level = World::new(Vec2::ZERO);
/// level.add(Body::fixed(Aabb::new([-50.0, -1.0], [50.0, 0.0])));
/// let mut player = Mover::new(Aabb::new([0.0, 3.0], [1.0, 5.0]), Vec2::Y);
///
/// let dt = 1.0 / 60.0;
/// for _ in 0..60 {
///     level.step(dt);
///     player.set_velocity([4.0, player.velocity().y - 30.0 * dt]);
///     player.move_and_slide(&level, dt);
/// }
/// assert!(player.touching().floor);
/// assert_eq!(player.bounds().min.y, 0.0);
/// assert_eq!(player.velocity(), vec2(4.0, 0.0));
/// ```
///
/// # Bad input
/// Every method panics, naming the value and changing nothing, when given a number that is not
/// finite or is outside the range that it states.
#[derive(Clone, Debug)]
pub struct Mover {
    /// Around the origin, and placed whenever it is needed, so that its size never drifts.
    local_shape: Shape,
    local_bounds: Aabb,
    position: Vec2,
    velocity: Vec2,
    stance: Stance,
    step_height: f32,
    senses: Senses,
    traffic: Traffic,
    is_dropping: bool,
    foothold: Option<Foothold>,
    touching: Touching,
    touched: Vec<Touch>,
    passed: Vec<Touch>,
    pushed_out: Vec2,
    /// Kept between moves only for its memory.
    surroundings: Surroundings,
}

/// The sides on which something solid is flush with a [`Mover`], whether it pushes there or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Touching {
    /// It stands on a surface that is no steeper than its limit, or is wedged between two that are.
    pub floor: bool,
    /// Something is directly above it.
    pub ceiling: bool,
    /// A wall is on the side of −x, or of −y if up is along x.
    pub left: bool,
    /// A wall is on the side of +x, or of +y if up is along x.
    pub right: bool,
}

/// A part of a body that a [`Mover`] met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// What it met.
    pub part: BodyPart,
    /// When they first met, as a share of the move in 0..=1.
    pub t: f32,
    /// Where, in world space.
    pub point: Vec2,
    /// The outward normal of the part at that point.
    pub normal: Vec2,
}

impl Mover {
    /// Moves by `velocity · dt`, sliding along whatever is in the way.
    ///
    /// The part of the velocity that ran into something is removed.
    #[track_caller]
    pub fn move_and_slide(&mut self, world: &World, dt: f32) {
        let motion = self.motion_in(dt);
        Trip::make(self, world, dt, &[motion]);
    }

    /// Like [`Self::move_and_slide`], but sideways first and then up or down, as tile games
    /// traditionally move. A mover that is falling past a ledge is then more likely to catch it.
    #[track_caller]
    // ANCHOR: move_by_axis
    pub fn move_by_axis(&mut self, world: &World, dt: f32) {
        let motion = self.motion_in(dt);
        let sideways = motion.project_onto_normalized(self.stance.right);
        Trip::make(self, world, dt, &[sideways, motion - sideways]);
    }
    // ANCHOR_END: move_by_axis

    /// Makes the next move fall through the one-way surface that the mover stands on, if it does.
    pub fn drop_through(&mut self) {
        self.is_dropping = self.touching.floor;
    }

    /// The centroid of the shape.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// Teleports the centroid to `position`. Until its next move, the mover touches nothing.
    #[track_caller]
    pub fn set_position(&mut self, position: impl Into<Vec2>) {
        self.position = check::finite_vector("position", position);
        self.foothold = None;
        self.forget_last_move();
    }

    /// Follows [`World::shift_origin`]. Unlike a teleport, this keeps the mover on its floor.
    #[track_caller]
    pub fn shift_origin(&mut self, origin: impl Into<Vec2>) {
        let origin = check::finite_vector("origin", origin);
        self.position = check::finite_vector("position", self.position - origin);
        self.traffic.shift_origin(origin);
        if let Some(Foothold { touch, pose }) = &mut self.foothold {
            touch.point -= origin;
            pose.position -= origin;
        }
        self.touched.iter_mut().chain(&mut self.passed).for_each(|touch| touch.point -= origin);
    }

    /// In length per second, not counting the motion of a floor that carries it.
    ///
    /// On a floor it is level, and the mover rises and falls with the slope as it goes.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// Sets the velocity of the next move.
    #[track_caller]
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) {
        self.velocity = check::finite_vector("velocity", velocity);
    }

    /// The shape where it now is.
    pub fn shape(&self) -> Shape {
        self.local_shape.translated(self.position)
    }

    /// The smallest box around the mover.
    pub fn bounds(&self) -> Aabb {
        self.bounds_at(self.position)
    }

    /// Which sides touched something solid at the end of the last move.
    pub fn touching(&self) -> Touching {
        self.touching
    }

    /// What the mover stands on.
    pub fn floor(&self) -> Option<Touch> {
        self.foothold.map(|foothold| foothold.touch)
    }

    /// The solid parts that the last move ran into, was struck by or ended flush with, each once,
    /// in order.
    pub fn touched(&self) -> &[Touch] {
        &self.touched
    }

    /// The reported parts that went through the mover in the last step, and those that the last
    /// move was inside at any moment, each once, in order.
    pub fn passed(&self) -> &[Touch] {
        &self.passed
    }

    /// How far the last move had to jump to leave solid parts that it began inside.
    ///
    /// It is zero for a mover that is only carried or shoved, so a long jump means it was crushed.
    pub fn pushed_out(&self) -> Vec2 {
        self.pushed_out
    }

    fn bounds_at(&self, position: Vec2) -> Aabb {
        Aabb { min: self.local_bounds.min + position, max: self.local_bounds.max + position }
    }

    #[track_caller]
    fn motion_in(&self, dt: f32) -> Vec2 {
        let motion = self.velocity * check::not_negative("the time step", dt);
        check::finite("the length of the move", motion.length());
        motion
    }

    fn forget_last_move(&mut self) {
        (self.touching, self.pushed_out) = (Touching::default(), Vec2::ZERO);
        self.touched.clear();
        self.passed.clear();
    }
}
