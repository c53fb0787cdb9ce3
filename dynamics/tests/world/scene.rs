//! Running one scene again under conditions that must not matter.

use super::*;

/// The tag of the bodies that a [`Replay::Crowd`] adds.
const CROWD: u64 = u64::MAX;

/// A world that is described, and read, in the scene's own coordinates.
pub(crate) struct Scene {
    pub(crate) world: World,
    /// Negative in x for a mirror image.
    scale: Vec2,
    offset: Vec2,
    /// That of its typical body.
    size: f32,
    replay: Replay,
    clock: Xoshiro256PlusPlus,
}

/// One change to a scene that must not change what happens in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Replay {
    Plain,
    Enlarged,
    Shrunk,
    Mirrored,
    /// By 1,000 bodies.
    Moved,
    Sleepless,
    /// Far away, a jammed heap of small elastic balls has more sub-steps and impacts than any scene.
    Crowd,
    /// [`Scene::run`] cuts each step in two, anywhere.
    UnevenTime,
    /// [`Scene::floor`] is made of boxes, ...
    Tiles,
    /// ... of lines, ...
    Segments,
    /// ... or of triangles.
    Wedges,
}

impl Replay {
    const ALL: [Self; 11] = {
        use Replay::*;
        [
            Plain, Enlarged, Shrunk, Mirrored, Moved, Sleepless, Crowd, UnevenTime, Tiles,
            Segments, Wedges,
        ]
    };
}

/// Runs `test` under every [`Replay`]. `size` is that of its typical body.
pub(crate) fn everywhere(gravity: f32, size: f32, test: impl Fn(Scene)) {
    everywhere_but(&[], gravity, size, test);
}

/// For a test that is about sleep, single steps or the whole world, which some replays do change.
pub(crate) fn everywhere_but(skipped: &[Replay], gravity: f32, size: f32, test: impl Fn(Scene)) {
    for replay in Replay::ALL.into_iter().filter(|it| !skipped.contains(it)) {
        println!("{replay:?}");
        test(Scene::new(replay, gravity, size));
    }
}

impl Scene {
    fn new(replay: Replay, gravity: f32, size: f32) -> Self {
        let scale = match replay {
            Replay::Enlarged => Vec2::splat(100.0),
            Replay::Shrunk => Vec2::splat(0.01),
            Replay::Mirrored => vec2(-1.0, 1.0),
            _ => Vec2::ONE,
        };
        let offset = Vec2::splat(if replay == Replay::Moved { 1000.0 * size } else { 0.0 });
        let mut world = World::new(vec2(0.0, -gravity) * scale);
        world.set_sleeping(replay != Replay::Sleepless);
        if replay == Replay::Crowd {
            add_crowd(&mut world, vec2(-300.0, 300.0) * size, 0.05 * size);
        }
        Self { world, scale, offset, size, replay, clock: seeded(0) }
    }

    pub(crate) fn vector(&self, vector: impl Into<Vec2>) -> Vec2 {
        vector.into() * self.scale
    }

    pub(crate) fn point(&self, point: impl Into<Vec2>) -> Vec2 {
        self.vector(point) + self.offset
    }

    pub(crate) fn circle(&self, center: impl Into<Vec2>, radius: f32) -> Circle {
        Circle::new(self.point(center), radius * self.scale.y)
    }

    pub(crate) fn aabb(&self, min: impl Into<Vec2>, max: impl Into<Vec2>) -> Aabb {
        Aabb::new(self.point(min), self.point(max))
    }

    pub(crate) fn ball(
        &self,
        center: impl Into<Vec2>,
        radius: f32,
        velocity: impl Into<Vec2>,
    ) -> Body {
        Body::dynamic(self.circle(center, radius)).with_velocity(self.vector(velocity))
    }

    /// A box that can tumble.
    pub(crate) fn crate_(&self, min: impl Into<Vec2>, max: impl Into<Vec2>) -> Body {
        Body::dynamic(Polygon::from(self.aabb(min, max)))
    }

    pub(crate) fn wall(&mut self, min: impl Into<Vec2>, max: impl Into<Vec2>) -> BodyId {
        self.world.add(Body::fixed(self.aabb(min, max)))
    }

    pub(crate) fn cuts_time(&self) -> bool {
        self.replay == Replay::UnevenTime
    }

    pub(crate) fn cuts_floors(&self) -> bool {
        matches!(self.replay, Replay::Tiles | Replay::Segments | Replay::Wedges)
    }

    /// Level ground, with its top at y = 0 and its bottom at `min`.
    pub(crate) fn floor(&mut self, min: impl Into<Vec2>, right: f32) {
        let min = min.into();
        let pieces =
            if self.cuts_floors() { ((right - min.x) / (0.7 * self.size)).ceil() } else { 1.0 };
        for piece in 0..pieces as usize {
            let [from, to] =
                [piece, piece + 1].map(|it| min.x + (right - min.x) * it as f32 / pieces);
            let [a, b, c, d] = self.aabb([from, min.y], [to, 0.0]).corners();
            let triangle = |corners: [Vec2; 3]| Polygon::new(&corners).unwrap().into();
            let shapes: Vec<Shape> = match self.replay {
                Replay::Segments => vec![Segment::new(d, c).into()],
                Replay::Wedges => vec![triangle([a, b, c]), triangle([a, c, d])],
                _ => vec![Aabb::new(a, c).into()],
            };
            shapes.into_iter().for_each(|shape| _ = self.world.add(Body::fixed(shape)));
        }
    }

    /// Four walls around the box from the origin to `size`.
    pub(crate) fn bin(&mut self, size: [f32; 2], thickness: f32) {
        let ([x, y], t) = (size, thickness);
        self.floor([-t, -t], x + t);
        self.wall([-t, y], [x + t, y + t]);
        self.wall([-t, 0.0], [0.0, y]);
        self.wall([x, 0.0], [x + t, y]);
    }

    pub(crate) fn run(&mut self, steps: usize) {
        self.events_of(steps);
    }

    /// Runs the scene, and returns its own events.
    pub(crate) fn events_of(&mut self, steps: usize) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..steps {
            let cut = self.clock.random_range(0.0..DT);
            let is_cut = self.cuts_time();
            for &dt in if is_cut { vec![cut, DT - cut] } else { vec![DT] }.iter() {
                self.world.step(dt);
                events.extend(self.world.events().filter(
                    |(Event::Began(it) | Event::Ended(it))| it.a.tag != CROWD && it.b.tag != CROWD,
                ));
            }
        }
        events
    }

    pub(crate) fn position(&self, id: BodyId) -> Vec2 {
        (self.world[id].position() - self.offset) / self.scale
    }

    pub(crate) fn velocity(&self, id: BodyId) -> Vec2 {
        self.world[id].velocity() / self.scale
    }

    pub(crate) fn spin(&self, id: BodyId) -> f32 {
        self.world[id].spin() * self.scale.x.signum()
    }

    pub(crate) fn energy(&self) -> f64 {
        self.bodies().map(|(_, body)| f64::from(body.kinetic_energy())).sum()
    }

    pub(crate) fn awake_count(&self) -> usize {
        let moving = self.bodies().filter(|(_, body)| body.kind() != BodyKind::Fixed);
        moving.filter(|&(id, _)| !self.world.is_sleeping(id)).count()
    }

    fn bodies(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        self.world.iter().filter(|(_, body)| body.tag() != CROWD)
    }

    /// How deep each overlapping pair of these bodies is.
    pub(crate) fn overlaps(&self, ids: &[BodyId]) -> Vec<f32> {
        let mut depths = Vec::new();
        for_each_pair(&mut ids.to_vec(), |a, b| {
            depths
                .extend(self.world[*a].contact(&self.world[*b]).map(|it| it.depth / self.scale.y));
        });
        depths
    }
}

fn add_crowd(world: &mut World, corner: Vec2, radius: f32) {
    let (mut random, pitch) = (seeded(11), 2.03 * radius);
    let corners = Aabb::from_corner(corner, [6.0 * pitch; 2]).corners();
    for side in 0..4 {
        world.add(Body::fixed(Segment::new(corners[side], corners[(side + 1) % 4])));
    }
    for cell in (0..36).map(|i| vec2((i % 6) as f32, (i / 6) as f32) + 0.5) {
        let ball = elastic(Body::dynamic(Circle::new(corner + cell * pitch, radius)));
        world.add(ball.with_tag(CROWD).with_velocity(random_vector(&mut random, 100.0 * radius)));
    }
}
