//! Finding out which way each body came in the last step.
//!
//! A world knows only where its bodies are, and a velocity does not say where one was: it may have
//! bounced, stopped or just been added. So a mover notes where it saw each of them.

use carom_geometry::prelude::*;

use super::passage::Passage;
use super::tolerances::TELEPORT;
use crate::{Body, BodyId, BodyKind, World};

/// The bodies that a mover has seen awake.
#[derive(Clone, Debug, Default)]
pub(super) struct Traffic {
    /// In the order of their ids.
    sightings: Vec<Sighting>,
    /// How many of them were awake at the last move.
    awake_count: usize,
}

#[derive(Clone, Copy, Debug)]
struct Sighting {
    id: BodyId,
    pose: Pose,
    /// An upper bound on the speed of any point of the body, along either axis.
    speed: f32,
}

impl Traffic {
    /// Whether no body can have moved since the last call of [`Self::follow`].
    pub(super) fn is_still(&self, world: &World) -> bool {
        self.awake_count == 0 && world.awake_count() == 0
    }

    pub(super) fn shift_origin(&mut self, origin: Vec2) {
        self.sightings.iter_mut().for_each(|it| it.pose.position -= origin);
    }

    /// Calls `visit` with each body that has moved since the last call and may have met `area`.
    pub(super) fn follow(
        &mut self,
        world: &World,
        dt: f32,
        area: Aabb,
        mut visit: impl FnMut(BodyId, &Body, Passage),
    ) {
        let is_near = |body: &Body, from: Vec2| {
            let to = body.position();
            area.intersects(&Aabb { min: from.min(to), max: from.max(to) }.grown(body.extent.reach))
        };
        let mut strangers = world.awake_count();
        self.awake_count = strangers;
        self.sightings.retain_mut(|last| {
            let Some(body) = world.get(last.id) else { return false };
            strangers -= usize::from(is_awake(world, last.id, body));
            if body.pose() != last.pose && is_near(body, last.pose.position) {
                visit(last.id, body, last.passage(body, dt));
            }
            *last = Sighting::of(last.id, body);
            true
        });
        if strangers == 0 {
            return;
        }
        let known = self.sightings.len();
        for (id, body) in world.awake_bodies() {
            if self.sightings[..known].binary_search_by_key(&id, |it| it.id).is_err() {
                if is_near(body, body.position()) {
                    visit(id, body, Passage::guessed(body, dt));
                }
                self.sightings.push(Sighting::of(id, body));
            }
        }
        self.sightings.sort_by_key(|it| it.id);
    }
}

impl Sighting {
    fn of(id: BodyId, body: &Body) -> Self {
        Self { id, pose: body.pose(), speed: span(body, body.velocity(), body.spin()) }
    }

    /// The way from here to where the body now is.
    fn passage(&self, body: &Body, dt: f32) -> Passage {
        let passage = Passage::since(self.pose, body, dt);
        let speed = self.speed.max(Self::of(self.id, body).speed);
        let is_teleport = span(body, passage.travel, passage.turn) > TELEPORT * speed * dt;
        if is_teleport { Passage::guessed(body, dt) } else { passage }
    }
}

/// The most that a move and a turn take any point of a body along either axis.
fn span(body: &Body, travel: Vec2, turn: f32) -> f32 {
    travel.abs().max_element() + turn.abs() * body.extent.reach
}

fn is_awake(world: &World, id: BodyId, body: &Body) -> bool {
    body.kind() != BodyKind::Fixed && !world.is_sleeping(id)
}
