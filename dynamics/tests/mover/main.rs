//! The mover, in levels that are also mirrored, turned upside down, scaled and moved.

mod blocks;
mod fast_bodies;
mod manual;
mod platforms;
mod random;
mod reports;
mod scene;
mod slopes;
mod tiles;
