//! The push that parts two shapes of which at least one is a compound.
//!
//! The shortest way out of one part often leads through a seam into the next. So several directions
//! race each other, each going on through part after part, and the first to come clear wins.

use core::ops::ControlFlow;

use glam::Vec2;

use super::pairs::pairs_near;
use crate::hull::{self, Hull};
use crate::tolerance::SAME_DIRECTION;
use crate::view::{Convex, View};
use crate::{Aabb, Contact, convex, tolerance};

/// How many of the deepest contacts suggest directions.
const CONTACTS: usize = 4;
/// How many faces of each of the two deepest parts do.
const FACES: usize = 8;
/// Those, the pairs of contacts, the axes, and a few found on the way.
const RUNNERS: usize = CONTACTS + 2 * FACES + CONTACTS * (CONTACTS - 1) / 2 + 4 + 4;

pub(crate) fn contact(a: View<'_>, b: View<'_>) -> Option<Contact> {
    let mut deepest = Deepest::default();
    let _ = pairs_near(a, b, Vec2::ZERO, 0.0, |part_a, part_b| {
        if let Some(contact) = convex::contact(part_a, part_b) {
            deepest.offer(contact, [part_a, part_b]);
        }
        ControlFlow::Continue(())
    });
    let (first, parts) = (deepest.contacts[0]?, deepest.parts?);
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
    race.enter_all(Aabb::NORMALS);
    let (normal, depth) = race.run();
    Some(Contact { normal, depth, point: first.point })
}

/// The deepest contacts with different normals, deepest first, and the parts behind the first.
#[derive(Default)]
struct Deepest<'a> {
    contacts: [Option<Contact>; CONTACTS],
    parts: Option<[Convex<'a>; 2]>,
}

impl<'a> Deepest<'a> {
    fn offer(&mut self, contact: Contact, parts: [Convex<'a>; 2]) {
        let is_beaten = |slot: &Option<Contact>| slot.is_none_or(|old| old.depth < contact.depth);
        let is_alike =
            |slot: &Option<Contact>| slot.is_some_and(|old| same(old.normal, contact.normal));
        let dropped = self.contacts.iter().position(is_alike).unwrap_or(CONTACTS - 1);
        if let Some(place) = self.contacts[..=dropped].iter().position(is_beaten) {
            self.contacts[place..=dropped].rotate_right(1);
            self.contacts[place] = Some(contact);
            if place == 0 {
                self.parts = Some(parts);
            }
        }
    }

    /// Each normal, and for each two the push that undoes both at once, as in the corner of a room.
    fn directions(&self) -> impl Iterator<Item = Vec2> {
        let contacts = self.contacts.iter().flatten();
        let joint = contacts.clone().enumerate().flat_map(|(index, a)| {
            self.contacts[..index].iter().flatten().filter_map(move |b| {
                let push = a.normal.perp() * b.depth - b.normal.perp() * a.depth;
                (push / a.normal.perp_dot(b.normal)).try_normalize()
            })
        });
        contacts.map(|contact| contact.normal).chain(joint)
    }
}

fn same(a: Vec2, b: Vec2) -> bool {
    a.abs_diff_eq(b, SAME_DIRECTION)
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
        let thickness = if is_thin(a) || is_thin(b) { 2.0 } else { 0.0 };
        let padding = thickness * tolerance(&a.bounds(), &b.bounds());
        Self { a, b, runners: [Runner::default(); RUNNERS], count: 0, head_start, padding }
    }

    fn runner(&self, direction: Vec2, distance: f32) -> Runner {
        Runner { direction, distance: distance + self.padding, surface: direction }
    }

    fn enter(&mut self, direction: Vec2) -> bool {
        let is_new = !self.runners[..self.count].iter().any(|old| same(old.direction, direction));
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
        self.advance(self.runner(contact.normal, contact.depth)).is_none()
    }

    /// Always moves the runner that has come least far, so the first one clear has the least push.
    fn run(&mut self) -> (Vec2, f32) {
        loop {
            let distance = |&index: &usize| self.runners[index].distance;
            let last = (0..self.count).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let index = last.unwrap_or(0);
            let runner = self.runners[index];
            match self.advance(runner) {
                Some(further) => self.runners[index] = further,
                // Straight out through the surface that it left may be shorter still.
                None if self.enter(runner.surface) => {}
                None => return (runner.direction, (runner.distance - self.padding).max(0.0)),
            }
        }
    }

    /// The runner beyond every pair of parts that overlaps where it stands, if any does.
    fn advance(&self, runner: Runner) -> Option<Runner> {
        let Runner { direction, distance, .. } = runner;
        let mut further: Option<Runner> = None;
        let _ = pairs_near(self.a, self.b, direction * distance, self.padding, |a, b| {
            let skin = tolerance(&a.bounds(), &b.bounds()).max(distance * f32::EPSILON);
            let span = convex::on_hulls(a, b, |a, b| {
                let padded = Hull { radius: b.radius + self.padding, ..*b };
                hull::overlap_span(&padded, direction, a, skin)
            });
            if let Some((span, normal)) = span
                && span.min < distance - skin
                && span.max > further.map_or(distance + skin, |further| further.distance)
            {
                further = Some(Runner { direction, distance: span.max, surface: -normal });
            }
            ControlFlow::Continue(())
        });
        further
    }
}
