//! Remakes the figures, by having each lesson, and the playground, record its own tour.
//!
//! ```text
//! cargo run --example figures               # all of them
//! cargo run --example figures -- 02 pile    # those whose names contain these words
//! ```

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use carom_lessons::COURSE;

const PLAYGROUND: &str = "sandbox";

fn main() -> ExitCode {
    let words: Vec<String> = env::args().skip(1).collect();
    let names = || COURSE.iter().map(|lesson| lesson.name).chain([PLAYGROUND]);
    if let Some(word) = words.iter().find(|word| !names().any(|name| name.contains(*word))) {
        eprintln!("error: no lesson has {word:?} in its name");
        return ExitCode::FAILURE;
    }
    let wanted = |name: &&str| words.is_empty() || words.iter().any(|word| name.contains(word));
    for name in names().filter(wanted) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the workspace");
        let (figure, flags): (_, &[&str]) = match name {
            // So much of it moves that it has to be smaller.
            PLAYGROUND => (folder.join("docs/sandbox.gif"), &["--size", "750x350"]),
            lesson => (folder.join("lessons").join(lesson).join("figure.gif"), &[]),
        };
        let recorded = Command::new(env!("CARGO"))
            .current_dir(folder)
            .args(["run", "--quiet", "--bin", name, "--", "--tour", "--record"])
            .arg(&figure)
            .args(flags)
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
