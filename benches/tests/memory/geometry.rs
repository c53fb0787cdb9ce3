use std::hint::black_box;

use carom_geometry::prelude::*;
use carom_geometry::sweep_first;

use crate::peak_bytes;

/// Every kind of shape, each a few pixels across, with large ones past any inline storage.
fn shapes() -> Vec<Shape> {
    let tile = |i: u16| Aabb::from_corner([f32::from(i % 20), f32::from(i / 20)], [1.0, 1.0]);
    let arrow = [[0.0, 0.0], [8.0, 4.0], [0.0, 8.0], [3.0, 4.0]];
    vec![
        Circle::new([0.0, 0.0], 0.0).into(),
        Circle::new([0.0, 0.0], 4.0).into(),
        Aabb::new([-3.0, -2.0], [3.0, 2.0]).into(),
        Segment::new([-4.0, -1.0], [4.0, 1.0]).into(),
        Capsule::new([-1.0, 3.0], [1.0, -3.0], 2.0).into(),
        Polygon::regular([0.0, 0.0], 4.0, 6).into(),
        Polygon::regular([0.0, 0.0], 4.0, 200).into(),
        Compound::from_outline(&arrow).unwrap().into(),
        Compound::new((0..200).map(tile)).into(),
    ]
}

fn ask_everything(a: &Shape, b: &Shape, mask: &Mask) {
    let (origin, motion) = (a.centroid(), b.centroid() - a.centroid());
    black_box((a.intersects(b), a.distance(b), a.contact(b), a.manifold(b, 0.5)));
    black_box((a.sweep(motion, b), sweep_first(a, motion, [b, b]), b.raycast(origin, motion)));
    black_box((b.contains(origin), b.closest_point(origin)));
    black_box((b.bounds(), b.shadow(Vec2::X), b.area()));
    black_box((mask.intersects(b), mask.contains(origin)));
    if let Shape::Compound(b) = b {
        black_box(b.parts_touching(a).count());
        black_box((b.raycast_part(origin, motion), b.sweep_part(a, motion)));
    }
}

pub(crate) fn queries_allocate_nothing() {
    let shapes = shapes();
    let mask = Mask::from_fn(100, 100, |x, y| (x + y) % 7 == 0);
    // From coincident, through deep and shallow overlaps, to far apart.
    for distance in [0_i16, 1, 3, 6, 8, 15, 40] {
        let pose = Pose::new(vec2(0.8, 0.6) * f32::from(distance), 0.1 * f32::from(distance));
        for (second, shape) in shapes.iter().enumerate() {
            for b in [shape.translated(vec2(distance.into(), 0.0)), shape.placed(pose)] {
                for (first, a) in shapes.iter().enumerate() {
                    let bytes = peak_bytes(|| ask_everything(a, &b, &mask));
                    assert_eq!(bytes, 0, "shapes {first} and {second}, {distance} apart");
                }
            }
        }
        let other = mask.translated([distance.into(), 0]);
        assert_eq!(peak_bytes(|| _ = black_box(mask.overlaps(&other))), 0, "masks");
    }
}
