//! A figure of eleven capsules, 1.7 m tall and seen from the front, so that only the limbs that
//! share a hinge start in each other.

use carom_geometry::prelude::*;

use super::{Form, Piece, Pin, Role};

/// The number of bodies in a ragdoll.
pub(super) const BONES: usize = SKELETON.len();

/// In newton metres: about a fifth of what it takes to hold an arm out level.
const JOINT_FRICTION: f32 = 0.03;

/// The ends of a capsule's core, its radius, and the bone that its first end is hinged to, with the
/// limits of that hinge.
type Bone = ([[f32; 2]; 2], f32, Option<(usize, [f32; 2])>);

/// The origin is on the ground between the feet.
const SKELETON: [Bone; 11] = [
    ([[0.0, 0.95], [0.0, 1.05]], 0.12, None), // Hips
    ([[0.0, 1.15], [0.0, 1.33]], 0.12, Some((0, [-0.5, 0.5]))), // Chest
    ([[0.0, 1.52], [0.0, 1.6]], 0.1, Some((1, [-0.6, 0.6]))), // Head
    ([[0.17, 1.38], [0.28, 1.12]], 0.045, Some((1, [-0.3, 2.2]))), // Upper arm
    ([[0.28, 1.12], [0.35, 0.86]], 0.04, Some((3, [-0.2, 2.0]))), // Forearm
    ([[0.09, 0.88], [0.11, 0.48]], 0.07, Some((0, [-0.3, 1.2]))), // Thigh
    ([[0.11, 0.48], [0.12, 0.05]], 0.05, Some((5, [-1.8, 0.1]))), // Shin
    // The same four, mirrored.
    ([[-0.17, 1.38], [-0.28, 1.12]], 0.045, Some((1, [-2.2, 0.3]))),
    ([[-0.28, 1.12], [-0.35, 0.86]], 0.04, Some((7, [-2.0, 0.2]))),
    ([[-0.09, 0.88], [-0.11, 0.48]], 0.07, Some((0, [-1.2, 0.3]))),
    ([[-0.11, 0.48], [-0.12, 0.05]], 0.05, Some((9, [-0.1, 1.8]))),
];

/// The bodies of a ragdoll that stands at `pose`.
pub(super) fn pieces(pose: Pose) -> [Piece; BONES] {
    SKELETON.map(|(ends, radius, _)| {
        let [from, to] = ends.map(|end| pose.apply(end));
        let form = Form::Capsule { core: from.distance(to), radius };
        Piece {
            angle: (to - from).to_angle(),
            ..Piece::new(Role::Dynamic, form, from.midpoint(to))
        }
    })
}

/// Its ten hinges, if its bodies are numbered from `first`.
pub(super) fn hinges(pose: Pose, first: usize) -> impl Iterator<Item = Pin> {
    SKELETON.into_iter().enumerate().filter_map(move |(bone, ([from, _], _, joint))| {
        let (parent, limits) = joint?;
        let pin = Pin::new(first + parent, first + bone, pose.apply(from));
        Some(Pin { limits: Some(limits), friction: JOINT_FRICTION, ..pin })
    })
}
