//! Eight blocks of one form that share no dynamic body, stored field by field.

use carom_geometry::glam::{Vec3, Vec4, vec4};
use carom_geometry::prelude::*;

use super::Linearized;
use super::axle::Law;
use super::block::{Axle, Block, Form};
use super::order::Blocks;
use crate::JointId;
use crate::world::bodies::SolverIndex;
use crate::world::joints::Joints;
use crate::world::lanes::{Lanes, each_lane};

/// The index of the row that is the axle.
pub(super) const AXLE: usize = 2;

/// A `Vec2` for each lane, in memory.
pub(super) type Stored = [Lanes; 2];

/// One speed that a block holds: that of the second body against the first along `direction`, plus
/// each one's spin times its lever. A row for the angle has no direction, and levers of 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row {
    pub(super) direction: Stored,
    pub(super) levers: [Lanes; 2],
    /// That of this sub-step.
    pub(super) impulse: Lanes,
    /// The force of the last, which is the first guess at this one's.
    pub(super) load: Lanes,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
pub(super) struct Batch {
    // As in `Block`.
    pub(super) bodies: [Lanes<SolverIndex>; 2],
    pub(super) inverse_mass: [Lanes; 2],
    pub(super) inverse_inertia: [Lanes; 2],
    pub(super) anchors: [Stored; 2],
    pub(super) yields: [Lanes; 2],
    pub(super) steadying_inertia: [Lanes; 2],
    pub(super) size: Lanes,

    // Set at the start of each step.
    pub(super) island_mass: Lanes,
    /// From the first body's origin to the second's.
    pub(super) offset: Stored,
    /// The bodies' rotations there.
    pub(super) rotations: [Stored; 2],
    /// The angle there.
    pub(super) base_angle: Lanes,

    // Set at the start of each sub-step.
    /// From each body's centre of mass to its anchor.
    pub(super) arms: [Stored; 2],
    pub(super) rows: [Row; 3],
    /// The speed that each of the first two rows aims for, ...
    pub(super) targets: [Lanes; 2],
    /// ... and by how much it falls short for each unit of impulse; infinite if it is not in use.
    pub(super) compliance: [Lanes; 2],
    /// (x, y, angular): the impulse on the second body, summed over this step.
    pub(super) delivered: [Lanes; 3],
    /// From the first anchor to the second.
    pub(super) gap: Stored,
    pub(super) law: Law,

    // Kept from a tree's pass inwards for the pass back out.
    pub(super) lower: [Lanes; 3],
    pub(super) masses: [Lanes; 3],
    pub(super) effects: [[[Lanes; 3]; 2]; 3],
    pub(super) inward_impulses: [Lanes; 3],

    pub(super) axle: Axle<Lanes>,
    pub(super) ground_offset: Stored,
    pub(super) axis: Stored,
    pub(super) reference: Stored,
    pub(super) angle: Lanes,
    pub(super) strength: Lanes,
    joints: Lanes<JointId>,
    count: usize,
    pub(super) form: Form,
    /// Whether any lane's axle is other than free.
    pub(super) has_law: bool,
}

impl Batch {
    pub(super) fn new(mut blocks: Blocks) -> Self {
        let (count, empty) = (blocks.count(), Block::default());
        let blocks = each_lane!(_lane => blocks.next().unwrap_or(&empty));
        /// One field of each block.
        macro_rules! of {
            ($($field:tt)*) => { each_lane!(lane => blocks[lane].$($field)*) };
        }
        let row = |load| Row { load, ..Row::default() };
        let has_law = blocks[..count].iter().any(|Block { axle, .. }| {
            axle.upper < f32::INFINITY
                || axle.stiffness + axle.damping + axle.motor_force + axle.friction > 0.0
        });
        Self {
            bodies: [of!(bodies[0]), of!(bodies[1])],
            inverse_mass: [of!(inverse_mass[0]), of!(inverse_mass[1])],
            inverse_inertia: [of!(inverse_inertia[0]), of!(inverse_inertia[1])],
            anchors: [
                [of!(anchors[0].x), of!(anchors[0].y)],
                [of!(anchors[1].x), of!(anchors[1].y)],
            ],
            yields: [of!(yields[0]), of!(yields[1])],
            steadying_inertia: [of!(steadying_inertia(0)), of!(steadying_inertia(1))],
            size: of!(size),
            rows: [
                row(of!(loads.x)),
                row(of!(loads.y)),
                row(if has_law { of!(loads.z) } else { [0.0; _] }),
            ],
            axle: Axle {
                lower: of!(axle.lower),
                upper: of!(axle.upper),
                stiffness: of!(axle.stiffness),
                damping: of!(axle.damping),
                rest: of!(axle.rest),
                motor_speed: of!(axle.motor_speed),
                motor_force: of!(axle.motor_force),
                servo_target: of!(axle.servo_target),
                servo_acceleration: of!(axle.servo_acceleration),
                friction: of!(axle.friction),
            },
            law: Law::owing(of!(lent)),
            ground_offset: [of!(ground_offset.x), of!(ground_offset.y)],
            axis: [of!(axis.x), of!(axis.y)],
            reference: [of!(reference.x), of!(reference.y)],
            angle: of!(angle),
            strength: of!(strength),
            joints: of!(joint),
            count,
            form: blocks[0].form,
            has_law,
            ..Self::default()
        }
    }

    /// Hands its loads, impulses and angles to the joints.
    pub(super) fn store(&mut self, joints: &mut Joints, shift: &[Vec4]) {
        let delivered = std::mem::take(&mut self.delivered);
        for lane in 0..self.count {
            let [a, b] = self.bodies.each_ref().map(|side| shift[side[lane]].z);
            self.angle[lane] = self.base_angle[lane] + (b - a);
            let entry = &mut joints[self.joints[lane]];
            let loads = self.rows.each_ref().map(|row| row.load[lane]);
            entry.loads[usize::from(self.form == Form::Spin)] = loads.into();
            entry.impulse += Vec3::from(delivered.each_ref().map(|it| it[lane]));
            if self.form != Form::Spin {
                (entry.joint.reading.angle, entry.lent) = (self.angle[lane], self.law.lent[lane]);
            }
        }
    }

    pub(super) fn linearized(&self, lane: usize) -> Linearized {
        let jacobian = |Row { direction: [x, y], levers, .. }: &Row| {
            levers.each_ref().map(|lever| vec4(x[lane], y[lane], lever[lane], 0.0))
        };
        let is_rigid = matches!(self.form, Form::Pin | Form::Rail);
        let held = |row: usize| {
            (is_rigid && self.yields[row][lane] > 0.0)
                .then(|| (jacobian(&self.rows[row]), [0.0; 2]))
        };
        let bounds = [self.law.slowest[lane], self.law.fastest[lane]];
        let is_bounded = self.has_law && bounds[1] < f32::INFINITY;
        Linearized {
            bodies: self.bodies.each_ref().map(|side| side[lane]),
            inverse_masses: [0, 1].map(|side| {
                let linear = self.inverse_mass[side][lane];
                vec4(linear, linear, self.inverse_inertia[side][lane], 0.0)
            }),
            arm: vec2(self.arms[1][0][lane], self.arms[1][1][lane]),
            rows: [held(0), held(1), is_bounded.then(|| (jacobian(&self.rows[AXLE]), bounds))],
        }
    }
}
