//! The scenes of the broad-phase benchmarks, and `compare` run as a user runs it.

mod compare;
mod scenes;
