//! Where four lines through the origin cross the Minkowski difference of two shapes.
//!
//! The outline of the difference is made of its edges, each moved out by the radius, and of arcs
//! round its vertices. One lap tries every piece against all four lines, and keeps the first and
//! the last place at which each line meets any.

use core::hint::select_unpredictable;

use glam::{BVec4A, Vec2, Vec4};

use super::{Hull, Lanes};

/// For each line, the distances between which `b` would be in `a` if it slid along that line.
/// A line that misses enters at infinity and leaves at minus infinity.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub(crate) enter: Vec4,
    pub(crate) leave: Vec4,
}

impl Crossing {
    const MISS: Self = Self { enter: Vec4::INFINITY, leave: Vec4::NEG_INFINITY };

    /// With every line turned round.
    #[inline(always)]
    pub(crate) fn reversed(self) -> Self {
        Self { enter: -self.leave, leave: -self.enter }
    }

    #[inline(always)]
    fn only_where(self, is_met: BVec4A) -> Self {
        Self {
            enter: Vec4::select(is_met, self.enter, Self::MISS.enter),
            leave: Vec4::select(is_met, self.leave, Self::MISS.leave),
        }
    }
}

/// A point as each line sees it.
#[derive(Clone, Copy)]
struct Place {
    ahead: Vec4,
    aside: Vec4,
}

/// What the lines have met so far.
pub(crate) struct Lap {
    lines: Lanes,
    radius: f32,
    crossing: Crossing,
    least_aside: Vec4,
    most_aside: Vec4,
}

impl Lap {
    /// For lines along four unit vectors, and a difference whose core is grown by `radius`.
    #[inline(always)]
    pub(crate) fn new(lines: Lanes, radius: f32) -> Self {
        let (least_aside, most_aside) = (Vec4::INFINITY, Vec4::NEG_INFINITY);
        Self { lines, radius, crossing: Crossing::MISS, least_aside, most_aside }
    }

    /// Goes round the difference of two points.
    #[inline(always)]
    pub(crate) fn round_points(&mut self, a: Vec2, b: Vec2) {
        self.arc(self.place(a - b));
    }

    /// Goes round the difference of a hull's core and a point.
    #[inline(always)]
    pub(crate) fn round_hull_and_point(&mut self, a: &Hull<'_>, b: Vec2) {
        let mut end = self.place(a.vertices[0] - b);
        for (&vertex, &normal) in a.vertices[..a.count].iter().zip(&a.normals[..a.count]).rev() {
            let start = self.place(vertex - b);
            self.arc(start);
            self.edge(start, end, normal);
            end = start;
        }
    }

    /// Goes round the difference of two cores: the faces of both, in the order in which they turn.
    #[inline(always)]
    pub(crate) fn round_hulls(&mut self, a: &Hull<'_>, b: &Hull<'_>) {
        let (mut on_a, mut on_b) = (0, b.support(-a.normals[0]));
        let mut start = self.place(a.vertices[on_a] - b.vertices[on_b]);
        let mut done_of_a = 0;
        for done in 0..a.count + b.count {
            let (normal_a, normal_b) = (a.normals[on_a], -b.normals[on_b]);
            let must_be_a = (done == 0) | (done - done_of_a == b.count);
            let is_a = must_be_a | ((done_of_a < a.count) & (normal_a.perp_dot(normal_b) >= 0.0));
            (on_a, on_b) = select_unpredictable(is_a, (a.next(on_a), on_b), (on_a, b.next(on_b)));
            done_of_a += usize::from(is_a);

            let end = self.place(a.vertices[on_a] - b.vertices[on_b]);
            self.arc(start);
            self.edge(start, end, [normal_b, normal_a][usize::from(is_a)]);
            start = end;
        }
    }

    /// A line that goes no deeper than `skin` only grazes, which counts as a miss.
    #[inline(always)]
    pub(crate) fn finish(self, skin: f32) -> Crossing {
        let depth = self.most_aside.min(-self.least_aside) + self.radius;
        self.crossing.only_where(depth.cmpgt(Vec4::splat(skin)))
    }

    #[inline(always)]
    fn place(&self, point: Vec2) -> Place {
        Place { ahead: self.lines.dot(point.into()), aside: self.lines.perp().dot(point.into()) }
    }

    /// The whole circle will do for the arc, because the rest of it lies inside the outline.
    #[inline(always)]
    fn arc(&mut self, Place { ahead, aside }: Place) {
        self.least_aside = self.least_aside.min(aside);
        self.most_aside = self.most_aside.max(aside);
        let half_chord = ((self.radius - aside) * (self.radius + aside)).abs().sqrt();
        let chord = Crossing { enter: ahead - half_chord, leave: ahead + half_chord };
        self.include(chord.only_where(aside.abs().cmple(Vec4::splat(self.radius))));
    }

    #[inline(always)]
    fn edge(&mut self, start: Place, end: Place, normal: Vec2) {
        let lift = self.place(normal * self.radius);
        let (from, to) = (start.aside + lift.aside, end.aside + lift.aside);
        let ahead = start.ahead + lift.ahead + (end.ahead - start.ahead) * (from / (from - to));
        let changes_side = from.cmplt(Vec4::ZERO) ^ to.cmplt(Vec4::ZERO);
        self.include(Crossing { enter: ahead, leave: ahead }.only_where(changes_side));
    }

    #[inline(always)]
    fn include(&mut self, piece: Crossing) {
        self.crossing.enter = self.crossing.enter.min(piece.enter);
        self.crossing.leave = self.crossing.leave.max(piece.leave);
    }
}
