//! The physics of a pool table. Its middle is the origin, so that its halves round alike.

use carom_lessons::prelude::*;

/// From the middle to the nose of the cushions.
pub(crate) const HALF: Vec2 = vec2(300.0, 150.0);
pub(crate) const RADIUS: f32 = 10.0;
pub(crate) const POCKET_RADIUS: f32 = 19.0;
pub(crate) const CUE: u64 = 0;
pub(crate) const BLACK: u64 = 8;
pub(crate) const HEAD_SPOT: Vec2 = vec2(-150.0, 0.0);
pub(crate) const FOOT_SPOT: Vec2 = vec2(150.0, 0.0);

const BALLS: Layers = Layers::only(1);
const POCKETS: Layers = Layers::only(2);
/// What the cloth takes from a rolling ball's speed, in px/s².
const ROLLING_RESISTANCE: f32 = 45.0;
/// It takes this share of the speed each second as well, so that a hard shot ends in good time.
const DAMPING: f32 = 0.7;

#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) world: World,
}

/// The line that one ball's centre follows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Path {
    pub(crate) number: u64,
    pub(crate) points: Vec<Vec2>,
    pub(crate) is_potted: bool,
}

/// What a shot will do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forecast {
    /// The cue ball's, and then that of the first ball that it hits.
    pub(crate) paths: Vec<Path>,
    /// Where the cue ball is at that hit.
    pub(crate) ghost: Option<Vec2>,
}

impl Table {
    // ANCHOR: empty
    pub(crate) fn empty() -> Self {
        let mut world = World::new(Vec2::ZERO);
        for cushion in cushions() {
            world.add(Body::fixed(cushion).with_restitution(0.8).with_friction(0.0));
        }
        for center in pockets() {
            // A ball touches this just as its centre passes over the edge of the hole.
            let middle = Circle::new(center, POCKET_RADIUS - RADIUS);
            world.add(Body::fixed(middle).into_sensor().on_layers(POCKETS));
        }
        Self { world }
    }

    pub(crate) fn place(&mut self, number: u64, center: Vec2) {
        let ball = Body::dynamic(Circle::new(center, RADIUS)).with_mass(1.0).with_restitution(0.96);
        let ball = ball.with_friction(0.0).without_spin().with_damping(DAMPING);
        self.world.add(ball.with_tag(number).on_layers(BALLS));
    }
    // ANCHOR_END: empty

    pub(crate) fn racked() -> Self {
        let mut table = Self::empty();
        table.place(CUE, HEAD_SPOT);
        let mut numbers = [1, 9, 2, 10, BLACK, 3, 11, 7, 14, 4, 5, 13, 15, 6, 12].into_iter();
        for row in 0..5_i8 {
            for (across, number) in (-row..=row).step_by(2).zip(&mut numbers) {
                let offset = vec2(f32::from(row) * 3.0_f32.sqrt(), f32::from(across)) * RADIUS;
                table.place(number, FOOT_SPOT + offset);
            }
        }
        table
    }

    pub(crate) fn balls(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        self.world.iter().filter(|(_, body)| body.is_dynamic())
    }

    pub(crate) fn position(&self, number: u64) -> Option<Vec2> {
        self.balls().find(|(_, ball)| ball.tag() == number).map(|(_, ball)| ball.position())
    }

    pub(crate) fn is_still(&self) -> bool {
        self.balls().all(|(_, ball)| ball.velocity() == Vec2::ZERO)
    }

    pub(crate) fn has_room_at(&self, center: Vec2) -> bool {
        let is_on_cloth = center.abs().cmple(HALF - RADIUS).all();
        let ball = Circle::new(center, RADIUS);
        is_on_cloth && self.world.overlapping(ball, Filter::ALL.with_sensors()).is_empty()
    }

    pub(crate) fn strike(&mut self, velocity: Vec2) {
        let cue_ball = self.balls().find(|(_, ball)| ball.tag() == CUE);
        if let Some((id, _)) = cue_ball {
            self.world.edit(id, |ball| ball.set_velocity(velocity));
        }
    }

    // ANCHOR: roll
    /// Takes one step, and returns the balls that dropped into a pocket.
    pub(crate) fn roll(&mut self, dt: f32) -> Vec<Body> {
        self.world.step(dt);
        let rolling = self.balls().filter(|(_, ball)| ball.velocity() != Vec2::ZERO);
        for id in rolling.map(|(id, _)| id).collect::<Vec<_>>() {
            let slower =
                self.world[id].velocity().move_towards(Vec2::ZERO, ROLLING_RESISTANCE * dt);
            self.world.edit(id, |ball| ball.set_velocity(slower));
        }
        let began = self.world.events().filter_map(Event::began);
        let drops = began.filter_map(|collision| collision.between(BALLS, POCKETS));
        drops.filter_map(|drop| self.world.remove(drop.a.id)).collect()
    }
    // ANCHOR_END: roll

    // ANCHOR: forecast
    /// Plays a shot on a copy of the table, and notes where the balls go.
    pub(crate) fn forecast(&self, velocity: Vec2) -> Forecast {
        let mut copy = self.clone();
        let mut forecast = Forecast { paths: vec![self.path_of(CUE)], ghost: None };
        copy.strike(velocity);
        while !copy.is_still() {
            copy.roll(TIME_STEP);
            for hit in copy.world.events().filter_map(Event::began) {
                self.note_hit(&mut forecast, hit);
                self.note_hit(&mut forecast, hit.flipped());
            }
            for path in &mut forecast.paths {
                path.extend_to(copy.position(path.number));
            }
        }
        forecast
    }
    // ANCHOR_END: forecast

    fn path_of(&self, number: u64) -> Path {
        Path { number, points: self.position(number).into_iter().collect(), is_potted: false }
    }

    /// A fast ball turns its corners between two steps, so they come from the events.
    fn note_hit(&self, forecast: &mut Forecast, Collision { a, b, point, normal, .. }: Collision) {
        let center = point - normal * RADIUS;
        if a.layers != BALLS {
            return;
        }
        if a.tag == CUE && b.layers == BALLS && forecast.ghost.is_none() {
            forecast.ghost = Some(center);
            forecast.paths.push(self.path_of(b.tag));
        }
        if let Some(path) = forecast.paths.iter_mut().find(|path| path.number == a.tag) {
            path.points.push(center);
        }
    }
}

impl Path {
    fn extend_to(&mut self, position: Option<Vec2>) {
        self.is_potted = position.is_none();
        self.points.extend(position.filter(|position| self.points.last() != Some(position)));
    }
}

pub(crate) fn pockets() -> [Vec2; 6] {
    let (corner, side) = (HALF + 4.0, vec2(0.0, HALF.y + 15.0));
    let other_corner = corner * vec2(1.0, -1.0);
    [corner, -corner, other_corner, -other_corner, side, -side]
}

/// Each has slanted ends, the jaws of the pockets beside it.
pub(crate) fn cushions() -> impl Iterator<Item = Polygon> {
    let (Vec2 { x, y }, depth, mouth) = (HALF, 14.0, 26.0);
    let long = [[22.0, y], [x - mouth, y], [x - mouth + depth, y + depth], [17.0, y + depth]];
    let (near, far) = (y - mouth, y - mouth + depth);
    let short = [[x, -near], [x, near], [x + depth, far], [x + depth, -far]];
    let mirrors = [[1.0, 1.0], [-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
    [long, long, long, long, short, short].into_iter().zip(mirrors).map(|(corners, mirror)| {
        let corners = corners.map(|corner| Vec2::from(corner) * Vec2::from(mirror));
        Polygon::new(&corners).expect("a trapezium is convex")
    })
}
