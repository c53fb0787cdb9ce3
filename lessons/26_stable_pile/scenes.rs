//! The pile and the cradle. Both sides start from the same list of balls.

use carom_lessons::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum View {
    Pile,
    Cradle,
}

#[derive(Clone)]
pub(crate) struct Scene {
    pub(crate) view: View,
    /// Of the pile.
    pub(crate) restitution: f32,
    /// How many of the cradle's five balls start out moving.
    pub(crate) strikers: usize,
    /// Of the strikers, in pixels a second.
    pub(crate) speed: f32,
    random: Random,
}

impl Scene {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self {
            view: View::Pile,
            restitution: 0.3,
            strikers: 1,
            speed: 900.0,
            random: setup.random(),
        }
    }

    pub(crate) fn bin(&self) -> Aabb {
        let size = if self.view == View::Pile { vec2(310.0, 350.0) } else { vec2(690.0, 110.0) };
        Aabb::new(Vec2::ZERO, size)
    }

    /// Where on the stage the two bins are drawn.
    pub(crate) fn offsets(&self) -> [Vec2; 2] {
        match self.view {
            View::Pile => [vec2(40.0, 38.0), vec2(400.0, 38.0)],
            View::Cradle => [vec2(30.0, 65.0), vec2(30.0, 245.0)],
        }
    }

    pub(crate) fn gravity(&self) -> Vec2 {
        if self.view == View::Pile { EARTH } else { Vec2::ZERO }
    }

    pub(crate) fn balls(&self) -> Vec<Body> {
        if self.view == View::Pile { self.pile() } else { self.cradle() }
    }

    /// A ball to drop in the pile, if the pointer is over either bin.
    pub(crate) fn ball_under(&self, pointer: Vec2) -> Option<Body> {
        const RADIUS: f32 = 6.0;
        let places = self.offsets().map(|offset| pointer - offset);
        let place = places.into_iter().find(|&place| self.bin().grown(-RADIUS).contains(place))?;
        (self.view == View::Pile).then(|| ball(place, RADIUS, self.restitution))
    }

    /// Where the cradle's balls belong when they are at rest.
    pub(crate) fn cradle_places(&self) -> [Circle; 5] {
        [-100.0, -50.0, 0.0, 50.0, 100.0]
            .map(|x| Circle::new(self.bin().center() + Vec2::X * x, 25.0))
    }

    fn pile(&self) -> Vec<Body> {
        let mut random = self.random.clone();
        let balls = (0..600).map(|index| {
            let center = vec2(11.0, 30.0) + vec2((index % 24) as f32, (index / 24) as f32) * 12.5;
            let velocity = vec2(random.random_range(-30.0..30.0), 0.0);
            ball(center, random.random_range(4.5..6.0), self.restitution).with_velocity(velocity)
        });
        balls.collect()
    }

    fn cradle(&self) -> Vec<Body> {
        let balls = (0..5).map(|index| {
            let (behind, speed) =
                if index < self.strikers { (152.0, self.speed) } else { (0.0, 0.0) };
            let place = self.cradle_places()[index];
            ball(place.center - Vec2::X * behind, place.radius, 1.0).with_velocity([speed, 0.0])
        });
        balls.collect()
    }
}

/// Lesson 19's loop knows no friction or spin, so the world's balls get none either.
fn ball(center: Vec2, radius: f32, restitution: f32) -> Body {
    let ball = Body::dynamic(Circle::new(center, radius)).with_mass(1.0);
    ball.with_restitution(restitution).with_friction(0.0).without_spin()
}
