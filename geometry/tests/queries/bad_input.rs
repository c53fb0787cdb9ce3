use std::panic::catch_unwind;

use carom_geometry::prelude::*;

use crate::generate::{ALL_KINDS, for_each_pair};

const NAN: f32 = f32::NAN;
const BALL: Circle = Circle { center: Vec2::ZERO, radius: 1.0 };

#[test]
fn a_bad_number_panics_and_is_named() {
    let calls: [(fn(), &str); 13] = [
        (|| _ = Circle::new([0.0, 0.0], -2.0), "radius must be finite and not negative, but is -2"),
        (|| _ = Circle::new([NAN, 0.0], 1.0), "center must be finite, but is [NaN, 0]"),
        (|| _ = Aabb::new([0.0; 2], [f32::INFINITY, 0.0]), "opposite corner must be finite"),
        (|| _ = Aabb::from_center([0.0; 2], [1.0, -3.0]), "height must be finite and not negative"),
        (|| _ = Capsule::new([0.0; 2], [NAN; 2], 1.0), "end b must be finite"),
        (|| _ = Polygon::regular([0.0; 2], 1.0, 2), "sides must be 3 to 1000000, but is 2"),
        (|| _ = BALL.translated([NAN; 2]), "offset must be finite"),
        (|| _ = BALL.rotated(NAN), "angle must be finite"),
        (|| _ = BALL.sweep([NAN; 2], &BALL), "motion must be finite"),
        (|| _ = BALL.raycast([NAN; 2], [1.0; 2]), "origin must be finite"),
        (|| _ = BALL.manifold(&BALL, -1.0), "margin must be"),
        (|| _ = Mask::from_alpha(2, 2, &[0; 16], 1), "one alpha byte a pixel, but has 16"),
        (|| _ = Mask::from_fn(usize::MAX, 2, |_, _| true), "at most 65536 pixels"),
    ];
    for (call, expected) in calls {
        let message = *catch_unwind(call).unwrap_err().downcast::<String>().unwrap();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_nan_in_any_field_intersects_nothing() {
    for_each_pair(ALL_KINDS, 10, |shape, _, _| {
        let Aabb { min, max } = shape.bounds();
        for field in 0..5 {
            let mut numbers = [min.x, min.y, max.x, max.y, max.x - min.x];
            numbers[field] = NAN;
            let (a, b, radius) =
                (Vec2::from_slice(&numbers), Vec2::from_slice(&numbers[2..]), numbers[4]);
            let mut spoilt = vec![Shape::from(Capsule { a, b, radius })];
            if field < 4 {
                spoilt.extend([Aabb { min: a, max: b }.into(), Shape::from(Segment { a, b })]);
            }
            if !(2..4).contains(&field) {
                spoilt.push(Circle { center: a, radius }.into());
            }
            if field < 2 {
                let pose = Pose { position: a, ..Pose::IDENTITY };
                spoilt.extend(
                    [5, 50].map(|sides| Polygon::regular(min, 1.0, sides).placed(pose).into()),
                );
            }
            for bad in spoilt {
                for (a, b) in [(shape, &bad), (&bad, shape)] {
                    assert!(!a.intersects(b) && a.distance(b) != 0.0, "{bad:?}");
                    assert_eq!((a.contact(b), a.manifold(b, 1.0)), (None, None), "{bad:?}");
                    assert_eq!(a.sweep([1.0, 2.0], b), None, "{bad:?}");
                }
                assert_eq!(bad.raycast(min - 1.0, max - min + 2.0), None, "{bad:?}");
            }
        }
    });
}

#[test]
fn an_endless_box_intersects_everything() {
    let everywhere = Aabb { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };
    for_each_pair(ALL_KINDS, 5, |shape, _, _| assert!(shape.intersects(&everywhere)));
}
