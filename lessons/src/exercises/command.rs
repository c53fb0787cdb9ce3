//! The command line, and the reports that it prints.

use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::{env, fs, io};

use super::task::{Exercise, Failure, Verdict};

/// The exit code of a check. Any other means that the answer brought the process down.
const SOLVED: u8 = 0;
const FAILED: u8 = 1;
const NOT_STARTED: u8 = 3;

/// Runs the `exercises` program. The answers are in `folder`, and pictures are saved beside them.
pub fn run(folder: &str, exercises: &[Exercise]) -> ExitCode {
    let matches = clap::Command::new("exercises")
        .about("Shows which exercises are solved, and checks the next one")
        .arg(clap::Arg::new("LESSON").help("Check only this lesson's exercise: 9, or 09_bounce"))
        .get_matches();
    let code = match matches.get_one::<String>("LESSON") {
        Some(name) => find(exercises, name).map(|exercise| check(exercise, Path::new(folder))),
        None => survey(exercises).map_err(|error| format!("cannot run the checks: {error}")),
    };
    ExitCode::from(code.unwrap_or_else(|message| {
        eprintln!("error: {message}");
        2
    }))
}

/// Finds an exercise by its lesson's number, or by a name or a path that starts with it.
pub(super) fn find<'a>(exercises: &'a [Exercise], name: &str) -> Result<&'a Exercise, String> {
    let number =
        |name: &str| Path::new(name).file_stem()?.to_str()?.split('_').next()?.parse::<u32>().ok();
    exercises.iter().find(|exercise| number(exercise.lesson) == number(name)).ok_or_else(|| {
        let numbers = exercises.iter().filter_map(|exercise| number(exercise.lesson));
        let numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
        format!("there is no exercise {name:?}. These lessons have one: {}", numbers.join(", "))
    })
}

/// Lists every exercise, and then reports on the first that is not solved.
///
/// Each check is a process of its own. Nothing less survives an answer that overflows its stack,
/// stops one that never returns, and keeps what answers print out of the list.
fn survey(exercises: &[Exercise]) -> io::Result<u8> {
    let program = env::current_exe()?;
    let quiet_check = |exercise: &Exercise| {
        let mut command = Command::new(&program);
        command.arg(exercise.lesson).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    let checks: Vec<_> = exercises.iter().map(quiet_check).collect::<io::Result<_>>()?;
    let mut unsolved = Vec::new();
    for (exercise, mut check) in exercises.iter().zip(checks) {
        let code = exit_code(check.wait()?);
        let (mark, state) = match code {
            Some(SOLVED) => ('x', "solved"),
            Some(NOT_STARTED) => (' ', "not started"),
            _ => ('!', "not right yet"),
        };
        println!("[{mark}] {:<22}{:<18}{state}", exercise.lesson, exercise.function);
        unsolved.extend((code != Some(SOLVED)).then_some((exercise, code)));
    }
    println!("\n{} of {} solved.\n", exercises.len() - unsolved.len(), exercises.len());

    // Whoever skips an exercise wants to hear about the one that they are working on.
    let started = unsolved.iter().find(|(_, code)| *code != Some(NOT_STARTED));
    let Some(&(next, _)) = started.or(unsolved.first()) else {
        println!("That is all of them: you have written the heart of a physics engine.");
        return Ok(SOLVED);
    };
    Ok(match exit_code(Command::new(&program).arg(next.lesson).status()?) {
        Some(SOLVED | NOT_STARTED) => SOLVED,
        Some(FAILED) => FAILED,
        _ => {
            let Exercise { lesson, function, .. } = next;
            println!("\n{lesson}: `{function}` crashed. Does it call itself without end?");
            FAILED
        }
    })
}

fn exit_code(status: ExitStatus) -> Option<u8> {
    status.code()?.try_into().ok()
}

fn check(exercise: &Exercise, folder: &Path) -> u8 {
    let Exercise { lesson, function, check } = exercise;
    // A path from where the user stands is shorter, and a terminal can open it just as well.
    let here = env::current_dir().unwrap_or_default();
    let source = folder.strip_prefix(here).unwrap_or(folder).join(format!("{lesson}.rs"));
    let picture = source.with_extension("png");
    // The picture of an earlier failure would mislead. Usually there is none to remove.
    fs::remove_file(&picture).ok();
    match check() {
        Verdict::Solved { cases } => {
            println!("{lesson}: solved. `{function}` is right in all {cases} cases.");
            SOLVED
        }
        Verdict::NotStarted => {
            println!("{lesson}: not started. Write `{function}` in {}", source.display());
            advise_rebuilding();
            NOT_STARTED
        }
        Verdict::Failed(failure) => {
            println!("{lesson}: `{function}` in {} is not right yet.\n", source.display());
            println!("{}", report(&failure));
            match failure.picture().save(&picture) {
                Ok(()) => println!("A picture of the case: {}", picture.display()),
                Err(error) => println!("Could not save {}: {error}", picture.display()),
            }
            advise_rebuilding();
            FAILED
        }
    }
}

/// The answers are compiled in, so a copy that cargo did not start never sees an edit.
fn advise_rebuilding() {
    if env::var_os("CARGO").is_none() {
        println!("This program checks the answers that it was built with.");
        println!("After an edit, run `cargo run --bin exercises` in the checkout.");
    }
}

pub(super) fn report(failure: &Failure) -> String {
    let Failure { about, arguments, expected, actual, mistake } = failure;
    let about = if about.is_empty() { String::new() } else { format!(" ({about})") };
    let mistake = mistake.map(|advice| format!("\nA common mistake: {advice}\n"));
    format!(
        "The simplest case that fails{about}:\n    {}\n\n    expected  {}\n    yours     {}\n{}",
        arguments.join("\n    "),
        expected.value,
        actual.value,
        mistake.unwrap_or_default(),
    )
}
