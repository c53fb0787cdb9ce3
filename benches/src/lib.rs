//! Scenes and measurements that the benchmarks share.

pub mod broad_phase;
pub mod geometry;
pub mod mover;
pub mod report;
pub mod world;
