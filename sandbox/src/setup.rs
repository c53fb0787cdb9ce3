use std::path::{Path, PathBuf};

use rand::SeedableRng;

/// A random number generator that gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// What a demo starts from.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The value of `--seed`.
    pub seed: u64,
    /// The value of `--bodies`, if it was given.
    pub bodies: Option<usize>,
    /// Whether there is a window. Only then may a demo depend on the speed of the machine.
    pub windowed: bool,
    /// The [`FILE_FLAGS`](crate::Demo::FILE_FLAGS) that were given, by name.
    pub files: Vec<(&'static str, PathBuf)>,
}

impl Setup {
    /// A generator at the start of the seed's sequence.
    pub fn random(&self) -> Random {
        Random::seed_from_u64(self.seed)
    }

    /// The file that was given to one of the [`FILE_FLAGS`](crate::Demo::FILE_FLAGS).
    pub fn file(&self, flag: &str) -> Option<&Path> {
        self.files.iter().find(|(name, _)| *name == flag).map(|(_, path)| path.as_path())
    }
}
