//! Every threshold in `World`, with its reason.
//!
//! None is a length. Lengths are shares of a body's *thickness*, half its least width, so a scene
//! behaves alike in metres and in pixels. A body's own thickness comes from `body/extent.rs`.

// Time.

/// The longest stretch, in seconds, for which contacts are found once. A longer step is cut up.
/// It is a little over 1/30, so that a game at 30 frames a second takes one stretch a frame.
pub(super) const LONGEST_STRETCH: f32 = 0.035;

/// The most time, in seconds, that one call simulates. A program that was suspended for an hour
/// should not spend minutes catching up.
pub(super) const LONGEST_STEP: f32 = 4.0;

/// The longest sub-step while anything pushes, in seconds: four to a frame, as in Box2D.
pub(super) const LONGEST_SUB_STEP: f32 = 1.0 / 240.0;

/// The shortest sub-step that gravity can ask for, which caps the cost at 16 to a frame.
pub(super) const SHORTEST_SUB_STEP: f32 = 1.0 / 960.0;

/// The most that gravity · sub-step² may be, as a share of the typical thickness. A pile sags in
/// proportion to this: at the limit, circles 40 deep overlap by 2 to 3% of their radius.
pub(super) const FALL_PER_SUB_STEP: f32 = 4.2e-4;

/// A shorter step, in seconds, is ignored: dividing by it could overflow, and it moves nothing.
pub(super) const SHORTEST_STEP: f32 = 1e-9;

// Soft contacts.

/// A contact is a spring that swings through this many radians in a sub-step. Much more, and the
/// solver cannot follow it.
pub(super) const SPRING_RADIANS: f32 = 0.92;

/// Walls are this many times stiffer, because a whole pile rests on them.
pub(super) const WALL_STIFFNESS: f32 = 2.0;

/// The spring is heavily damped, so that it only ever restores and never bounces.
pub(super) const DAMPING_RATIO: f32 = 10.0;

/// The overlap that is left alone, so that rounding cannot set touching bodies moving.
pub(super) const IGNORED_OVERLAP: f32 = 2e-4;

/// A deeper overlap than this is pushed out no faster, so that bodies that start inside each other
/// part gently: at about four thicknesses a second.
pub(super) const PUSHED_OVERLAP: f32 = 0.4;

/// A body that is deep inside more than this many others is pushed more gently by each.
pub(super) const FULL_PUSHES: f32 = 6.0;

/// An overlap this deep is no sag. The pair does not bounce, a wall stops yielding, and a one-way
/// surface takes the body to be passing through.
pub(super) const DEEP_OVERLAP: f32 = 0.25;

/// The two points at which a wall holds a body take at most this many turns. For a rod, the worst
/// case, each round leaves a quarter of the error.
pub(super) const MOST_WALL_ROUNDS: u32 = 6;

// Finding contacts.

/// A gap this small counts as touching.
pub(super) const TOUCHING_GAP: f32 = 1e-3;

/// So does a gap of this share of the largest coordinate: two roundings of an `f32`.
pub(super) const ROUNDING: f32 = 2.0 * f32::EPSILON;

/// A touch ends at this gap. It is wider than the one that begins it, so that jitter is no event.
pub(super) const PARTING_GAP: f32 = 0.02;

/// A pair this close enters the solver even if it is not closing, since a neighbour may push it.
pub(super) const CONTACT_MARGIN: f32 = 0.04;

/// A pair is measured again once its bodies have moved this far against each other. Until then the
/// old normal is as good as a new one.
pub(super) const DRIFT: f32 = 0.04;

/// Two circles may go further, as their gap is then wrong only by the square of this.
pub(super) const CIRCLE_DRIFT: f32 = 0.1;

/// A deep overlap whose normal turns by this many radians forgets its impulse.
pub(super) const UPSETTING_TURN: f32 = 0.02;

/// Bodies without any thickness, points, borrow this share of the other body's.
pub(super) const BORROWED_THICKNESS: f32 = 0.01;

/// A one-way surface is solid to contacts whose normal has this cosine with it: within 60°.
pub(super) const ONE_WAY_COSINE: f32 = 0.5;

/// A flat side that is tilted by less than this sine (3°) counts as lying on a face.
pub(super) const FLAT_SINE: f32 = 0.05;

/// One that is tilted by less than this has only sagged, and is pushed straight out of the face.
pub(super) const SAG_SINE: f32 = 2e-3;

/// A single point of contact is on a face if its normal is off by less than this sine.
pub(super) const FACE_SINE: f32 = 1e-4;

// Territories.

/// The room that a body at rest claims on every side. More means more pairs to watch; less means
/// claiming again sooner.
pub(super) const TERRITORY_PADDING: f32 = 0.25;

/// A body claims its path for this many steps ahead, ...
pub(super) const TERRITORY_STEPS: f32 = 3.0;

/// ... but beyond the first step no more than this many times its reach, or bullets would claim
/// the whole level.
pub(super) const TERRITORY_REACHES: f32 = 4.0;

/// A body that would turn by more radians than this meanwhile claims the circle that it turns in.
pub(super) const ANY_ANGLE_SWING: f32 = 0.3;

/// One claim costs about as much as this many bodies' share of indexing all of them afresh.
pub(super) const BODIES_PER_CLAIM: usize = 12;

/// A body's running total of how far it has turned starts again after this many radians, while an
/// `f32` still holds it to a small share of a touching gap.
pub(super) const MOST_SWING: f32 = 256.0;

// Impacts.

/// Bodies bounce only if they would part faster than gravity could stop them in this many steps.
/// Otherwise a resting body would bounce for ever.
pub(super) const BOUNCE_STEPS: f32 = 2.0;

/// Without gravity any speed bounces, down to this many thicknesses a second, which is noise.
pub(super) const SLOWEST_BOUNCE: f32 = 1e-3;

/// The solver treats a contact as a flat plane, and so might stop a body that would really have
/// passed by. A pair that is further apart than this ...
pub(super) const APART_GAP: f32 = 0.01;

/// ... and moves further than this in a step has its true path followed instead.
pub(super) const PLANE_TRAVEL: f32 = 0.04;

/// The same for two circles. Their plane is wrong only by the square of the travel.
pub(super) const CIRCLE_PLANE_TRAVEL: f32 = 0.25;

/// A pair that closes by this much in one sub-step might tunnel, so it is always an impact.
/// Against a wall, the overlap that it has already counts too.
pub(super) const TUNNEL_TRAVEL: f32 = 0.5;

/// A body that is heading this far from its forecast is looked at again.
pub(super) const SURPRISE_TRAVEL: f32 = 0.5;

/// The solver follows a turning outline along straight lines. A body is looked at again within
/// a step whenever that has become wrong by this much.
pub(super) const WHIRL_ERROR: f32 = 0.1;

/// Impacts are looked for this many sub-steps ahead: further than the solver looks, or the solver
/// would brake a body just before it bounced.
pub(super) const IMPACT_LOOKAHEAD: f32 = 1.1;

/// Impacts within this share of a sub-step are simultaneous, so rounding cannot spoil symmetry.
pub(super) const SAME_MOMENT: f32 = 0.005;

/// With more bodies than this awake, the world no longer fits in the cache. It then looks ahead
/// after a span of impacts instead of after each.
pub(super) const LARGE_WORLD: usize = 16_384;

/// After this many impacts in one sub-step, a body waits where it is for the next. That bounds
/// the work, and loses neither momentum nor energy.
pub(super) const MOST_IMPACTS: f32 = 64.0;

/// A jammed heap of bouncy bodies would bounce without end. So each second earns the world this
/// many bounces between circles, ...
pub(super) const BOUNCES_PER_SECOND: f32 = 60_000.0;

/// ... and this many more for each awake body. Past that, dynamic bodies stop bouncing off each
/// other until the heap has cooled. Bounces off walls are free.
pub(super) const BOUNCES_PER_BODY: f32 = 20.0;

/// A bounce between other shapes takes about this many times the work.
pub(super) const POLYGON_BOUNCE_COST: f32 = 5.0;

/// The bounces of this many seconds can be saved up for a burst, such as a break at billiards.
pub(super) const SAVED_SECONDS: f32 = 0.05;

/// The search for the moment of impact looks again after the bodies turn this many radians, ...
pub(super) const SEARCH_TURN: f32 = 0.15;

/// ... and gives up after this many looks, leaving both bodies to wait for the next sub-step.
pub(super) const MOST_LOOKS: u32 = 48;

/// Simultaneous impacts are solved until no speed changes by this share of the fastest, ...
pub(super) const IMPACT_PRECISION: f32 = 1e-6;

/// ... or this many times over.
pub(super) const MOST_IMPACT_PASSES: u32 = 48;

// Sleep.

/// A body is resting while it moves less than this many thicknesses a second.
pub(super) const RESTING_SPEED: f32 = 0.1;

/// It may sleep after resting for this many seconds: longer than the pause at the top of a swing.
pub(super) const TIME_TO_SLEEP: f32 = 0.5;

/// Islands are looked for this often, in seconds, as the search visits every resting body.
pub(super) const SLEEP_INTERVAL: f32 = 0.25;
