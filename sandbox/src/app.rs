//! From the command line to a window or a headless run.

use std::env;
use std::process::{self, ExitCode};
use std::time::Instant;

use crate::any_demo::AnyDemo;
use crate::demo::DEFAULT_STEPS;
use crate::options::{ExtraFlags, Options, WINDOW_SIZE};
use crate::output::{Outputs, cannot_write};
use crate::pilot::Pilot;
use crate::session::Session;
use crate::window::Window;
use crate::{About, Demo, Player, Setup};

/// The exit code for a command line that makes no sense.
const USAGE_ERROR: u8 = 2;

/// Runs a demo as the command line asks. Return the result from `main`.
pub fn run<D: Demo>(about: About) -> ExitCode {
    let program = Program {
        about,
        flags: ExtraFlags { max_bodies: D::MAX_BODIES, files: D::FILE_FLAGS },
        load: |setup| Ok(Box::new(D::load(setup)?)),
        tour: |pilot| {
            let mut player = Player::flown_by(pilot);
            D::tour(&mut player);
            player.pilot
        },
    };
    program.main()
}

type Loaded = Result<Box<dyn AnyDemo>, String>;

struct Program {
    about: About,
    flags: ExtraFlags,
    load: fn(&Setup) -> Loaded,
    tour: fn(Pilot) -> Pilot,
}

impl Program {
    fn main(&self) -> ExitCode {
        let options = match Options::parse(&self.about, &self.flags, env::args_os()) {
            Ok(options) => options,
            Err(help) if !help.use_stderr() => help.exit(),
            Err(error) => {
                let message = error.to_string();
                let lines = message.lines().take_while(|line| !line.starts_with("Usage:"));
                let lines = lines.map(str::trim).filter(|line| !line.is_empty());
                let lines: Vec<&str> = lines.filter(|line| !line.starts_with("For more")).collect();
                eprintln!("{} (see --help)", lines.join("; "));
                return ExitCode::from(USAGE_ERROR);
            }
        };
        let outcome =
            if options.setup.windowed { self.in_window(options) } else { self.headless(&options) };
        outcome.map_or_else(
            |error| {
                eprintln!("error: {error}");
                ExitCode::FAILURE
            },
            |()| ExitCode::SUCCESS,
        )
    }

    fn start(&self, options: &Options) -> Result<Session, String> {
        let mut session = Session::new(self.about.clone(), (self.load)(&options.setup)?);
        if let Some(view) = options.view {
            let views = session.panel.view_count();
            if view > views {
                return Err(format!("there is no view {view}: the last is {views}"));
            }
            session.apply(session.panel.select_view(view - 1));
        }
        if options.setup.windowed || options.tour {
            session.keep_past();
        }
        Ok(session)
    }

    fn in_window(&self, mut options: Options) -> Result<(), String> {
        let session = self.start(&options)?;
        match Window::open(&self.about.title, options.size.unwrap_or(WINDOW_SIZE)) {
            Ok(window) => window.show(session, options.steps),
            Err(reason) => {
                drop(session);
                eprintln!("{reason}\nRecording a few seconds instead.");
                let name = format!("{}-{}.gif", self.about.name, process::id());
                options.record = Some(env::temp_dir().join(name));
                options.setup.windowed = false;
                options.tour = options.steps.is_none() && options.view.is_none();
                options.steps = options.steps.map(|steps| steps.min(DEFAULT_STEPS));
                self.headless(&options)
            }
        }
    }

    fn headless(&self, options: &Options) -> Result<(), String> {
        Outputs::check_paths(options)?;
        let session = self.start(options)?;
        let started = Instant::now();
        let steps = (!options.tour).then(|| options.steps.unwrap_or(DEFAULT_STEPS));
        let mut pilot = Pilot::new(session, Outputs::create(options, steps)?, options.tour);
        match steps {
            Some(steps) => {
                for _ in 0..steps {
                    pilot.wait(1);
                    pilot.outputs.check()?;
                }
            }
            None => pilot = (self.tour)(pilot),
        }
        pilot.outputs.finish()?;
        if let Some(path) = &options.screenshot {
            let picture = pilot.picture(options.size.unwrap_or(WINDOW_SIZE));
            picture.save(path).map_err(|error| cannot_write(path, &error))?;
        }
        let seconds = started.elapsed().as_secs_f32();
        eprintln!("Ran {} steps in {seconds:.2} s.", pilot.session.status.step);
        for path in Outputs::paths(options) {
            // A trace may be going to the terminal or a pipe, and must not get a line added.
            if path.symlink_metadata().is_ok_and(|file| file.is_file()) {
                println!("Saved {}", path.display());
            }
        }
        Ok(())
    }
}
