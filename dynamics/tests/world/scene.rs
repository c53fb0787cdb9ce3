//! Running one scene at several scales, mirrored, and far from the origin.

use super::*;

/// A world that is described, and read, in the scene's own coordinates.
pub(crate) struct Scene {
    pub(crate) world: World,
    /// Negative in x for a mirror image.
    scale: Vec2,
    offset: Vec2,
}

/// Runs `test` as it stands, ×100, ×0.01, mirrored, and moved by 1,000 bodies of `size`.
pub(crate) fn everywhere(gravity: f32, size: f32, test: impl Fn(Scene)) {
    let plain = Vec2::ONE;
    for (scale, offset) in [
        (plain, Vec2::ZERO),
        (plain * 100.0, Vec2::ZERO),
        (plain * 0.01, Vec2::ZERO),
        (vec2(-1.0, 1.0), Vec2::ZERO),
        (plain, Vec2::splat(1000.0 * size)),
    ] {
        println!("scaled by {scale} and moved by {offset}");
        test(Scene { world: World::new(vec2(0.0, -gravity) * scale), scale, offset });
    }
}

impl Scene {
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

    /// Four walls around the box from the origin to `size`.
    pub(crate) fn bin(&mut self, size: [f32; 2], thickness: f32) {
        let ([x, y], t) = (size, thickness);
        self.wall([-t, -t], [x + t, 0.0]);
        self.wall([-t, y], [x + t, y + t]);
        self.wall([-t, 0.0], [0.0, y]);
        self.wall([x, 0.0], [x + t, y]);
    }

    pub(crate) fn run(&mut self, steps: usize) {
        run(&mut self.world, steps);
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
        self.world.iter().map(|(_, body)| f64::from(body.kinetic_energy())).sum()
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
