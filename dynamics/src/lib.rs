//! 2D rigid bodies, broad phases, a physics world and a character mover.

pub mod broad_phase;
#[cfg(test)]
mod simd;
