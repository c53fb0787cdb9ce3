//! The checker behind `cargo run --bin exercises`.
//!
//! The learner's answers are a package of their own, in `lessons/exercises/`, and nothing here
//! depends on them. A [`Task`] says what to ask and which mistakes to recognise; the right answer
//! always comes from the libraries.

mod attempt;
mod command;
mod dice;
mod sketch;
mod task;
pub mod tasks;
#[cfg(test)]
mod tests;
mod value;

pub use command::run;
pub use task::{Exercise, Task};
pub use value::Value;
