//! The shapes as values: making them, reading them and moving them.

mod aabb;
mod capsule;
mod circle;
mod polygon;
mod segment;
mod shape;

pub use aabb::Aabb;
pub use capsule::Capsule;
pub use circle::Circle;
pub use polygon::Polygon;
pub use segment::Segment;
pub use shape::Shape;
pub(crate) use shape::each_kind;
