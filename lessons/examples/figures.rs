//! Remakes the chapters' figures, by having each lesson record its own tour.
//!
//! ```text
//! cargo run --example figures               # all of them
//! cargo run --example figures -- 02 pile    # those whose names contain these words
//! ```

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use carom_lessons::COURSE;

fn main() -> ExitCode {
    let words: Vec<String> = env::args().skip(1).collect();
    let names = || COURSE.iter().map(|lesson| lesson.name);
    if let Some(word) = words.iter().find(|word| !names().any(|name| name.contains(*word))) {
        eprintln!("error: no lesson has {word:?} in its name");
        return ExitCode::FAILURE;
    }
    let wanted = |name: &&str| words.is_empty() || words.iter().any(|word| name.contains(word));
    for name in names().filter(wanted) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        let figure = folder.join(name).join("figure.gif");
        let recorded = Command::new(env!("CARGO"))
            .current_dir(folder)
            .args(["run", "--quiet", "--bin", name, "--", "--tour", "--record"])
            .arg(&figure)
            .status();
        match (recorded, fs::metadata(&figure)) {
            (Ok(status), Ok(file)) if status.success() => println!("{} KB", file.len() / 1000),
            _ => {
                eprintln!("error: {name} did not record its figure");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
