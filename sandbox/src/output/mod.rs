//! The files that a run writes.

mod palette;
mod progress;
mod recording;
mod screenshot;
mod trace;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::options::Options;
use crate::session::Session;
use progress::Progress;
use recording::Recording;
pub(crate) use screenshot::save_screenshot;
use trace::Trace;

#[derive(Default)]
pub(crate) struct Outputs {
    recording: Option<(PathBuf, Recording)>,
    trace: Option<(PathBuf, Trace)>,
    progress: Option<Progress>,
    /// A script cannot stop for an error, so the first one waits here.
    error: Option<String>,
}

impl Outputs {
    pub(crate) fn paths(options: &Options) -> impl Iterator<Item = &PathBuf> {
        [&options.screenshot, &options.record, &options.trace].into_iter().flatten()
    }

    /// Makes sure that every file can be written, and leaves them all as they were.
    pub(crate) fn check_paths(options: &Options) -> Result<(), String> {
        let mut taken: Vec<_> =
            options.setup.files.iter().filter_map(|(_, path)| path.canonicalize().ok()).collect();
        for path in Self::paths(options) {
            let fail = |error| cannot_write(path, &error);
            let existed = path.exists();
            // Opening and closing a pipe would tell its reader that there is no more to come.
            if existed && !path.is_file() && !path.is_dir() {
                continue;
            }
            File::options().append(true).create(true).open(path).map_err(fail)?;
            let place = path.canonicalize().map_err(fail)?;
            if !existed {
                fs::remove_file(&place).map_err(fail)?;
            }
            if taken.contains(&place) {
                return Err(format!("{} is given to two flags", path.display()));
            }
            taken.push(place);
        }
        Ok(())
    }

    /// Opens the files for a run of so many `steps`, if that is known.
    pub(crate) fn create(options: &Options, steps: Option<u32>) -> Result<Self, String> {
        let recording = open(&options.record, |file| Recording::new(file, options.size))?;
        let trace = open(&options.trace, Trace::new)?;
        Ok(Self { recording, trace, progress: Some(Progress::new(steps)), error: None })
    }

    /// Takes in the state at the start, and after each frame.
    pub(crate) fn observe(&mut self, session: &Session) {
        if self.error.is_none() {
            self.error = attempt(&mut self.trace, |trace| trace.observe(session))
                .and_then(|()| attempt(&mut self.recording, |recording| recording.observe(session)))
                .err();
        }
        if let Some(progress) = &mut self.progress {
            progress.reach(session.status.step);
        }
    }

    pub(crate) fn set_interval(&mut self, frames: u32) {
        if let Some((_, recording)) = &mut self.recording {
            recording.interval = frames.max(2);
        }
    }

    pub(crate) fn skip(&mut self, frames: u32) {
        if let Some((_, recording)) = &mut self.recording {
            recording.frames_to_skip = frames;
        }
    }

    /// The first error so far.
    pub(crate) fn check(&self) -> Result<(), String> {
        self.error.clone().map_or(Ok(()), Err)
    }

    pub(crate) fn finish(&mut self) -> Result<(), String> {
        self.progress = None;
        self.check()?;
        attempt(&mut self.trace, Trace::finish)?;
        self.recording.take().map_or(Ok(()), |(path, recording)| {
            recording.finish().map_err(|error| cannot_write(&path, &error))
        })
    }
}

fn open<T>(
    path: &Option<PathBuf>,
    start: impl FnOnce(File) -> io::Result<T>,
) -> Result<Option<(PathBuf, T)>, String> {
    let Some(path) = path else { return Ok(None) };
    let output = File::create(path).and_then(start).map_err(|error| cannot_write(path, &error))?;
    Ok(Some((path.clone(), output)))
}

fn attempt<T>(
    output: &mut Option<(PathBuf, T)>,
    write: impl FnOnce(&mut T) -> io::Result<()>,
) -> Result<(), String> {
    let Some((path, output)) = output else { return Ok(()) };
    write(output).map_err(|error| cannot_write(path, &error))
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
