//! The thresholds that shape what `World` does, each with its reason.
//!
//! Lengths are shares of a part's *thickness*, half its least width, so a scene
//! behaves alike in metres and in pixels. For a pair, the thinner part counts, but
//! never a wall.

// Time.

/// The longest stretch, in seconds, for which contacts are found once. A longer step is cut up.
/// It is a little over 1/30, so that a game at 30 frames a second takes one stretch a frame.
pub(super) const LONGEST_STRETCH: f32 = 0.035;

/// The most time, in seconds, that one call simulates. A program that was suspended for an hour
/// should not spend minutes catching up.
pub(super) const LONGEST_STEP: f32 = 4.0;

/// A shorter step, in seconds, is ignored: dividing by it could overflow, and it moves nothing.
pub(super) const SHORTEST_STEP: f32 = 1e-9;

/// The longest sub-step, in seconds: four to a frame, as in Box2D.
pub(super) const LONGEST_SUB_STEP: f32 = 1.0 / 240.0;

/// The most that gravity · sub-step² may be, as a share of an island's typical bulk, before it takes
/// more sub-steps. A pile sags in proportion to this.
pub(super) const FALL_PER_SUB_STEP: f32 = 1.8e-3;

/// An island of fewer bodies than this cannot be a deep pile, and may fall further in proportion.
pub(super) const DEEP_PILE: u32 = 16;

// Soft contacts.

/// A contact is a spring that swings through this many radians in a sub-step. Much more, and the
/// solver cannot follow it.
pub(super) const SPRING_RADIANS: f32 = 1.25;

/// The same for an island in which one body outweighs all the rest ...
pub(super) const LOADED_SPRING_RADIANS: f32 = 0.3;

/// ... this many times over.
pub(super) const HEAVY_LOAD: f32 = 4.0;

/// Walls are this many times stiffer, because a whole pile rests on them.
pub(super) const WALL_STIFFNESS: f32 = 2.0;

/// Two faces resist tilting this many times as hard as sinking, or a tall stack would buckle.
pub(super) const TILT_STIFFNESS: f32 = 4.0;

/// The spring is heavily damped, so that it only ever restores and never bounces.
pub(super) const DAMPING_RATIO: f32 = 10.0;

/// The overlap that is left alone, so that rounding cannot set touching bodies moving.
pub(super) const IGNORED_OVERLAP: f32 = 2e-4;

/// A deeper overlap than this is pushed out no faster, so that bodies that start inside each other
/// part gently: at about ten thicknesses a second.
pub(super) const PUSHED_OVERLAP: f32 = 0.75;

/// At restitution 1, this share of that.
pub(super) const ELASTIC_PUSH_SHARE: f32 = 0.32;

/// An overlap this deep is no sag. The pair is slower to bounce, a wall stops yielding, and a one-way
/// surface takes the body to be passing through.
pub(super) const DEEP_OVERLAP: f32 = 0.25;

/// At this overlap two bodies are nearly on one spot.
pub(super) const BURIED_OVERLAP: f32 = 1.5;

/// Two bodies that are each that far inside this many others ignore each other for now.
pub(super) const MOST_BURIALS: u8 = 6;

/// A body that is this far inside ...
pub(super) const HEAPED_OVERLAP: f32 = 1.2;

/// ... more than this many others is pushed more gently by each.
pub(super) const FULL_PUSHES: u8 = 3;

/// Two points whose matrix has a determinant of less than this share of its diagonal count as one.
pub(super) const SAME_POINT: f32 = 1e-4;

/// A contact keeps its impulses while its normal has this cosine with the last (30°), ...
pub(super) const SAME_NORMAL: f32 = 0.866;

/// ... or, if one body is buried in the other, this one (1°).
pub(super) const SAME_BURIED_NORMAL: f32 = 0.9998;

// Finding contacts.

/// A gap this small counts as touching.
pub(super) const TOUCHING_GAP: f32 = 1e-3;

/// So does a gap of this share of the largest coordinate: two roundings of an `f32`.
pub(super) const ROUNDING: f32 = 2.0 * f32::EPSILON;

/// A touch ends at this gap. It is wider than the one that begins it, so that jitter is no event.
pub(super) const PARTING_GAP: f32 = 0.02;

/// A touch is measured again at the end of a step in which its bodies slid this far.
pub(super) const SLIDE: f32 = 0.2;

/// A pair this close enters the solver even if it is not closing, since a neighbour may push it.
pub(super) const CONTACT_MARGIN: f32 = 0.04;

/// A body's contacts serve step after step until it is this far from its forecast. So two bodies
/// with no contact can overlap by as much, at worst.
pub(super) const DRIFT: f32 = CONTACT_MARGIN;

/// If more than one body in this many has, it is quicker to find all the contacts afresh.
pub(super) const BODIES_PER_STALE: usize = 6;

/// That is done after this many steps in any case, which keeps shifts small and lists short.
pub(super) const CACHE_STEPS: u32 = 100;

/// A margin that every gap is within, and whose square is still finite. This one is a length.
pub(super) const ANY_GAP: f32 = 1e18;

/// Two corners are nearer than a face only if the way between them is off its normal by this sine.
pub(super) const CORNER_SINE: f32 = 1e-3;

/// Two corners that pass each other within this do not catch, as if they were cut off. Crates in a
/// row sag by different amounts, and what slides over them, or onto a platform, would trip.
pub(super) const GRAZE: f32 = 0.03;

/// Parts without any thickness, points, borrow this share of the other's.
pub(super) const BORROWED_THICKNESS: f32 = 0.01;

/// A line or a point keeps this far from a wall, and a whole thickness from another line. That is
/// more than a wall gives, so it cannot sink into a floor and slide under the next wall.
pub(super) const LINE_SKIN: f32 = 0.3;

/// A one-way surface is solid to contacts whose normal has this cosine with it: within 60°.
pub(super) const ONE_WAY_COSINE: f32 = 0.5;

/// A pair that is further apart than this ...
pub(super) const APART_GAP: f32 = 0.01;

/// ... and moves further than this in a step is measured again where it seems to meet, ...
pub(super) const PLANE_TRAVEL: f32 = 0.04;

/// ... or this, for two circles, whose plane is wrong only by the square of the travel, ...
pub(super) const CIRCLE_PLANE_TRAVEL: f32 = 0.25;

/// ... up to this many times.
pub(super) const SECOND_LOOKS: u32 = 4;

// The broad phase.

/// Where hundreds of parts are heaped on one spot, each meets about this many others in a step.
pub(super) const MOST_NEIGHBOURS: usize = 64;

/// A body looks ahead for this many times its size, ...
pub(super) const STRIDE: f32 = 32.0;

/// ... but never for less than one in this many parts of a step.
pub(super) const FEWEST_STRIDES: f32 = 16.0;

/// A part may stick out of its box by this share of the typical box. Queries look that much wider.
pub(super) const SLACK: f32 = 0.25;

/// To a crowd, a body that reaches this many times the side of the typical box is like a wall.
pub(super) const BARRIER: f32 = 2.0;

// Impacts.

/// Bodies bounce only if they would part faster than gravity could stop them in this many seconds.
/// Otherwise a resting body would bounce for ever.
pub(super) const BOUNCE_TIME: f32 = 1.0 / 30.0;

/// At restitution 1, the time is this share of that.
pub(super) const ELASTIC_BOUNCE_SHARE: f32 = 0.25;

/// Bodies that overlap deeply bounce only above this many thicknesses a second, which is more than
/// pushing them out can give them.
pub(super) const DEEP_BOUNCE: f32 = 16.0;

/// Without gravity any speed bounces, down to this many thicknesses a second, which is noise.
pub(super) const SLOWEST_BOUNCE: f32 = 1e-3;

/// A pair that is apart and moves this far in a step meets in an impact: a third body may well be
/// in the way, which the solver would learn of too late.
pub(super) const FAST_TRAVEL: f32 = 4.0;

/// So does a contact that closes by this much in one sub-step, for a soft one would let it in deep.
pub(super) const TUNNEL_TRAVEL: f32 = 2.0;

/// The solver follows a turning outline along straight lines. The true path is searched as well if
/// that is wrong by this much against a wall, ...
pub(super) const WALL_BEND: f32 = 0.1;

/// ... or by this much against a body that can give way.
pub(super) const BODY_BEND: f32 = 1.0;

/// However slowly a searched pair closes, it is an impact if it would sink deeper than this.
pub(super) const MOST_SINKING: f32 = 0.5;

/// A body that is heading this far from its forecast has its neighbours found again.
pub(super) const STRAYING: f32 = 0.5;

/// The solver lets go of a bounce this many sub-steps ahead: further than it looks itself, or it
/// would brake a body just before it bounced.
pub(super) const IMPACT_LOOKAHEAD: f32 = 1.1;

/// Impacts within this share of a tick are simultaneous, so rounding cannot spoil symmetry.
pub(super) const SAME_MOMENT: f32 = 0.005;

/// After this many impacts in one tick, a body waits where it is for the next. That bounds the
/// work, and loses neither momentum nor energy.
pub(super) const MOST_IMPACTS: u32 = 64;

/// In a step, an island can follow this many bodies after they change course, which is enough for
/// a long cradle or a break at billiards, ...
pub(super) const IMPACTS_PER_ISLAND: u32 = 128;

/// ... and one more for each so many of its bodies.
pub(super) const BODIES_PER_IMPACT: u32 = 32;

/// The search for the moment of impact looks again after the bodies turn this many radians, ...
pub(super) const SEARCH_TURN: f32 = 0.15;

/// ... and gives up after this many looks, leaving both bodies to wait for the next tick.
pub(super) const MOST_LOOKS: u32 = 48;

/// Simultaneous impacts are solved until no speed changes by this share of the fastest, ...
pub(super) const IMPACT_PRECISION: f32 = 1e-6;

/// ... or this many times over.
pub(super) const MOST_IMPACT_PASSES: u32 = 48;

/// An impact is felt through this many of the nearest joints: a whole ragdoll, but not a whole net.
pub(super) const JOINTS_PER_IMPACT: usize = 16;

/// With joints and no bounce, this many are enough. The next sub-step does the rest.
pub(super) const MOST_JOINTED_PASSES: u32 = 6;

// Joints.

/// Each sub-step aims anew at where the anchors will be this many times. Once, and a double
/// pendulum gains energy.
pub(super) const JOINT_PASSES: u32 = 2;

/// The share of its error that a joint mends in a sub-step. It is no more than a contact's, or the
/// two would set each other trembling.
pub(super) const MENDED_SHARE: f32 = 0.05;

/// The same for a joint in a loop, ...
pub(super) const LOOP_MENDED_SHARE: f32 = 0.2;

/// ... which gives up this share of its impulse at each turn. With much less, a net would tremble.
pub(super) const LOOP_SOFTNESS: f32 = 0.06;

/// An error of this many radians, or sizes of the bodies, is left alone, so that limbs which
/// lean on each other can come to rest.
pub(super) const JOINT_SLOP: f32 = 5e-4;

/// An error is mended at no more than this many radians, or sizes of the bodies, a second, ...
pub(super) const MENDING_SPEED: f32 = 8.0;

/// ... plus this many times the error.
pub(super) const FAR_MENDING_RATE: f32 = 2.0;

/// How far a joint gives, as a share of what its bodies would. A bridge that is dead straight needs
/// a little.
pub(super) const COMPLIANCE: f32 = 1e-5;

/// A joint that is open by the size of its bodies gives by this share of what its whole island would.
pub(super) const TEARING: f32 = 0.5;

/// A row whose inverse mass has cancelled down to this share is only rounding.
pub(super) const LEAST_PIVOT: f32 = 4e-6;

/// Tension makes a link swing back into line. Beyond this many radians² a sub-step, that is damped.
pub(super) const TAUT_SWING: f32 = 0.1;

/// The arc of an anchor is followed for up to this many radians in a sub-step. Further on, aiming at
/// its end would add energy, so the joint gives a little instead.
pub(super) const MOST_ARC: f32 = 0.3;

/// A spring that swings through more than this many radians in a sub-step is partly implicit.
pub(super) const EXPLICIT_RADIANS: f32 = 0.5;

/// A stiffer spring is as good as rigid, and its numbers could overflow.
pub(super) const HIGHEST_HERTZ: f32 = 1e4;

/// A servo or a grab heads for its target at this many times the distance, each second.
pub(super) const APPROACH_RATE: f32 = 20.0;

/// The rate at which a grabbed body's spin fades, per second.
pub(super) const GRAB_DAMPING: f32 = 8.0;

/// By default a grab can lift this many times its body's weight, ...
pub(super) const GRAB_WEIGHTS: f32 = 50.0;

/// ... or speed it up by this many times its size each second, if that is more.
pub(super) const GRAB_ACCELERATION: f32 = 500.0;

// Sleep.

/// An island is at rest while none of its bodies moves more than this many times its bulk a second, ...
pub(super) const RESTING_SPEED: f32 = 0.1;

/// ... and they move less than this in the mean. So a pile may sleep while a grain in it rattles,
/// but a lone body must really have stopped.
pub(super) const MEAN_RESTING_SPEED: f32 = 0.06;

/// In that mean, no body counts as larger than its pull times this, in seconds². The slow roll of a
/// boulder is as plain to see as that of a ball.
pub(super) const RESTING_BULK: f32 = 1.0 / 30.0;

/// That mean must also be steady enough to stay so low for this many seconds. A ball that rolls up
/// a gentle slope is slow for a long time, but not at rest.
pub(super) const STEADY_TIME: f32 = 2.0;

/// It may sleep after resting for this many seconds: longer than the pause at the top of a swing.
pub(super) const TIME_TO_SLEEP: f32 = 0.5;

/// Islands are checked for rest this often, in seconds.
pub(super) const SLEEP_INTERVAL: f32 = 0.09;
