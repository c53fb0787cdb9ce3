#![doc = include_str!("../README.md")]

mod body;
pub mod broad_phase;
mod check;
mod four_boxes;
mod ids;
mod joint;
mod layers;
mod motion;
mod mover;
mod pairs;
mod response;
mod simd;
mod swept;
mod walls;
mod world;

pub use body::{Body, BodyKind};
pub use carom_geometry as geometry;
pub use ids::{BodyId, JointId};
pub use joint::{Grab, Hinge, Joint, JointKind, Rod, Rope, Slider, Spring, Weld, Wheel};
pub use layers::Layers;
pub use motion::{decay, heading, integrate};
pub use mover::{Mover, Touch, Touching};
pub use pairs::{for_each_listed_pair, for_each_pair};
pub use response::{
    bounce, bounce_impulse, closing_speed, pair_friction, pair_restitution, separate,
};
pub use swept::first_hit;
pub use walls::Walls;
pub use world::{BodyPart, Collision, Event, Filter, Stage, World};

/// Everything needed to make bodies and move them, with geometry's prelude.
pub mod prelude {
    pub use carom_geometry::prelude::*;

    pub use crate::{
        Body, BodyId, BodyKind, BodyPart, Collision, Event, Filter, Grab, Hinge, Joint, JointId,
        JointKind, Layers, Mover, Rod, Rope, Slider, Spring, Stage, Touch, Touching, Walls, Weld,
        Wheel, World, bounce, bounce_impulse, closing_speed, decay, first_hit,
        for_each_listed_pair, for_each_pair, heading, integrate, pair_friction, pair_restitution,
        separate,
    };
}
