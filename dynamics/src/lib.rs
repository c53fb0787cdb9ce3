#![doc = include_str!("../README.md")]

mod body;
pub mod broad_phase;
mod check;
mod four_boxes;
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
pub use layers::Layers;
pub use motion::{decay, heading, integrate};
pub use mover::{Mover, Touch, Touching};
pub use pairs::{for_each_listed_pair, for_each_pair};
pub use response::{
    bounce, bounce_impulse, closing_speed, pair_friction, pair_restitution, separate,
};
pub use swept::first_hit;
pub use walls::Walls;
pub use world::{BodyId, BodyPart, Collision, Event, Filter, Stage, World};

/// Everything needed to make bodies and move them, with geometry's prelude.
pub mod prelude {
    pub use carom_geometry::prelude::*;

    pub use crate::{
        Body, BodyId, BodyKind, BodyPart, Collision, Event, Filter, Layers, Mover, Stage, Touch,
        Touching, Walls, World, bounce, bounce_impulse, closing_speed, decay, first_hit,
        for_each_listed_pair, for_each_pair, heading, integrate, pair_friction, pair_restitution,
        separate,
    };
}
