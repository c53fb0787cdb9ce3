//! The push that parts two shapes of which at least one is a compound.
//!
//! The shortest way out of one part often leads through a seam into the next. So several directions
//! race each other, each going on through part after part, and the first to come clear wins.

use glam::Vec2;

use super::pairs::pairs_near;
use crate::convex::boxes::{grown_by, strip_times};
use crate::hull::{self, Hull};
use crate::tolerance::same_direction;
use crate::view::{Convex, View};
use crate::{Aabb, Contact, convex, tolerance};

/// How many of the deepest contacts suggest directions.
const CONTACTS: usize = 4;
/// How many faces of each of the two deepest parts do.
const FACES: usize = 8;
/// Those, the pairs of contacts, and a few found on the way.
const RUNNERS: usize = CONTACTS + 2 * FACES + CONTACTS * (CONTACTS - 1) / 2 + 4;

/// Two compounds that are tangled together advance by tiny, costly steps. After this many, one
/// runner goes straight to the far side.
const TANGLED_STEPS: usize = 48;

pub(crate) fn contact(a: View<'_>, b: View<'_>) -> Option<Contact> {
    let mut deepest = Deepest::default();
    pairs_near(a, b, 0.0, |part_a, part_b| {
        if let Some(contact) = convex::contact(part_a, part_b) {
            deepest.offer(contact, [part_a, part_b]);
        }
    });
    let (first, parts) = (deepest.contacts[0]?.1, deepest.parts?);
    let mut race = Race::new(a, b, first.depth);

    // No push can be shorter than that of the deepest pair, so if it clears the rest, it is best.
    if race.is_clear(first) {
        return Some(first);
    }
    race.enter_all(deepest.directions());
    for (part, sign) in parts.into_iter().zip([1.0, -1.0]) {
        let mut room = None;
        let Hull { normals, count, .. } = part.hull(&mut room);
        let faces = normals[..count].iter().step_by(count.div_ceil(FACES));
        race.enter_all(faces.map(|&normal| normal * sign));
    }

    let (normal, depth) = race.run();
    Some(Contact { normal, depth, point: first.point })
}

/// The deepest contacts with different normals, deepest first, and the parts behind the first.
#[derive(Default)]
struct Deepest<'a> {
    /// Each with its rank.
    contacts: [Option<(f32, Contact)>; CONTACTS],
    parts: Option<[Convex<'a>; 2]>,
}

impl<'a> Deepest<'a> {
    fn offer(&mut self, contact: Contact, parts: [Convex<'a>; 2]) {
        // Of two touches, that on a face wins: a corner's normal may point along the surface.
        let skin = tolerance(&parts[0].bounds(), &parts[1].bounds());
        let is_corner_touch = contact.depth <= skin
            && convex::on_hulls(parts[0], parts[1], |a, b| {
                hull::meet_at_corners(a, b, contact.normal)
            });
        let rank = if is_corner_touch { -1.0 } else { contact.depth };

        type Slot = Option<(f32, Contact)>;
        let is_beaten = |slot: &Slot| slot.is_none_or(|(old_rank, _)| old_rank < rank);
        let is_alike =
            |slot: &Slot| slot.is_some_and(|(_, old)| same_direction(old.normal, contact.normal));
        let dropped = self.contacts.iter().position(is_alike).unwrap_or(CONTACTS - 1);
        if let Some(place) = self.contacts[..=dropped].iter().position(is_beaten) {
            self.contacts[place..=dropped].rotate_right(1);
            self.contacts[place] = Some((rank, contact));
            if place == 0 {
                self.parts = Some(parts);
            }
        }
    }

    /// Each normal, and for each two the push that undoes both at once, as in the corner of a room.
    fn directions(&self) -> impl Iterator<Item = Vec2> {
        let contacts = self.contacts.iter().flatten().map(|(_, contact)| contact);
        let joint = contacts.clone().enumerate().flat_map(|(index, a)| {
            self.contacts[..index].iter().flatten().filter_map(move |(_, b)| {
                let push = a.normal.perp() * b.depth - b.normal.perp() * a.depth;
                (push / a.normal.perp_dot(b.normal)).try_normalize()
            })
        });
        contacts.map(|contact| contact.normal).chain(joint)
    }
}

/// A direction in which to push `b`, and how far it is known to have to go.
#[derive(Clone, Copy, Default)]
struct Runner {
    direction: Vec2,
    distance: f32,
    /// The normal of the last surface that it came out of.
    surface: Vec2,
}

struct Race<'a> {
    a: View<'a>,
    b: View<'a>,
    runners: [Runner; RUNNERS],
    count: usize,
    head_start: f32,
    /// Added to a point or a segment, which would otherwise fit into a seam.
    padding: f32,
}

impl<'a> Race<'a> {
    fn new(a: View<'a>, b: View<'a>, head_start: f32) -> Self {
        let is_thin = |shape: View<'_>| matches!(shape, View::Convex(shape) if shape.is_thin());
        let thickness = if is_thin(a) || is_thin(b) { 1.5 } else { 0.0 };
        let padding = thickness * tolerance(&a.bounds(), &b.bounds());
        Self { a, b, runners: [Runner::default(); RUNNERS], count: 0, head_start, padding }
    }

    fn runner(&self, direction: Vec2, distance: f32) -> Runner {
        Runner { direction, distance: distance + self.padding, surface: direction }
    }

    fn enter(&mut self, direction: Vec2) -> bool {
        let is_new =
            !self.runners[..self.count].iter().any(|old| same_direction(old.direction, direction));
        let is_entered = is_new && self.count < RUNNERS;
        if is_entered {
            self.runners[self.count] = self.runner(direction, self.head_start);
            self.count += 1;
        }
        is_entered
    }

    fn enter_all(&mut self, directions: impl IntoIterator<Item = Vec2>) {
        for direction in directions {
            self.enter(direction);
        }
    }

    fn is_clear(&self, contact: Contact) -> bool {
        let runner = self.runner(contact.normal, contact.depth);
        self.advance(runner, runner.distance).is_none()
    }

    /// Always moves the runner that has come least far, so the first one clear has the least push.
    fn run(&mut self) -> (Vec2, f32) {
        let can_tangle = matches!((self.a, self.b), (View::Compound(_), View::Compound(_)));
        for _ in 0..if can_tangle { TANGLED_STEPS } else { usize::MAX } {
            let distance = |&index: &usize| self.runners[index].distance;
            let last = (0..self.count).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let index = last.unwrap_or(0);
            let runner = self.runners[index];
            match self.advance(runner, runner.distance) {
                Some(further) => self.runners[index] = further,
                // Straight out through the surface that it left may be shorter still.
                None if self.enter(runner.surface) => {}
                None => return (runner.direction, (runner.distance - self.padding).max(0.0)),
            }
        }
        let (a, b) = (self.a.bounds(), self.b.bounds());
        let far_side = |runner: &Runner| box_stretch(&a, runner.direction, &b, 0.0).1;
        let runners = self.runners[..self.count].iter().copied();
        let runner = runners.min_by(|a, b| far_side(a).total_cmp(&far_side(b))).unwrap_or_default();
        (runner.direction, self.advance(runner, f32::MAX).unwrap_or(runner).distance)
    }

    /// The runner beyond every pair of parts that it would run into before `reach`, if any is ahead.
    fn advance(&self, runner: Runner, reach: f32) -> Option<Runner> {
        let Runner { direction, distance, .. } = runner;
        let whole_b = self.b.bounds();
        let margin = self.padding + tolerance(&self.a.bounds(), &whole_b);
        // Parts come apart no later than their boxes. The search seeks the least, hence the minus.
        let promise = |a: &Aabb, b: &Aabb| {
            let (enter, leave) = box_stretch(a, direction, b, margin);
            if enter <= reach.min(leave) { -leave } else { f32::INFINITY }
        };
        let mut best = runner;
        self.a.search(
            -distance,
            |a| promise(a, &whole_b),
            |_, a| {
                let bounds_a = a.bounds();
                self.b.search(
                    -best.distance,
                    |b| promise(&bounds_a, b),
                    |_, b| {
                        let skin = tolerance(&bounds_a, &b.bounds()).max(distance * f32::EPSILON);
                        let stretch = [reach, best.distance.max(distance + skin)];
                        let way_out = convex::on_hulls(a, b, |a, b| {
                            let padded = Hull { radius: b.radius + self.padding, ..*b };
                            hull::way_out(&padded, direction, a, stretch, skin)
                        });
                        if let Some((distance, surface)) = way_out {
                            best = Runner { direction, distance, surface };
                        }
                        -best.distance
                    },
                )
            },
        );
        (best.distance > distance).then_some(best)
    }
}

/// The distances along `direction` at which `b` would come within `margin` of `a`, and leave again.
fn box_stretch(a: &Aabb, direction: Vec2, b: &Aabb, margin: f32) -> (f32, f32) {
    let (enter, leave) = strip_times(Vec2::ZERO, direction, &grown_by(a, b).grown(margin));
    (enter.max_element(), leave.min_element())
}
