//! The flags that every lesson takes, tried on the real programs with no display.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, thread};

use carom_lessons::COURSE;

/// An empty folder named after the running test.
fn workspace() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(thread::current().name().unwrap());
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn run(folder: &Path, lesson: &str, arguments: &str) -> Output {
    let program = Path::new(env!("CARGO_BIN_EXE_01_moving_squares"))
        .with_file_name(format!("{lesson}{}", env::consts::EXE_SUFFIX));
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(folder).env("TMPDIR", folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().expect(lesson)
}

/// Runs a lesson that should succeed, and reads a file that it wrote.
fn written(folder: &Path, lesson: &str, arguments: &str, file: &str) -> Vec<u8> {
    let output = run(folder, lesson, arguments);
    assert!(output.status.success(), "{lesson} {arguments}: {output:?}");
    fs::read(folder.join(file)).unwrap()
}

#[test]
fn every_lesson_writes_its_files_and_the_same_trace_for_the_same_seed() {
    let folder = workspace();
    for name in COURSE.iter().map(|lesson| lesson.name) {
        let everything = "--seed 7 --steps 6 --trace a.csv --screenshot a.png --record a.gif";
        let trace = written(&folder, name, everything, "a.csv");
        assert!(trace.starts_with(b"step,body,x,y,vx,vy\n0,0,"), "{name}");
        assert!(fs::read(folder.join("a.png")).unwrap().starts_with(b"\x89PNG"), "{name}");
        assert!(fs::read(folder.join("a.gif")).unwrap().starts_with(b"GIF89a"), "{name}");
        assert!(
            trace == written(&folder, name, "--seed 7 --steps 6 --trace b.csv", "b.csv"),
            "{name}"
        );
    }
}

#[test]
fn a_trace_has_every_centre_at_every_step_from_0() {
    let trace = written(&workspace(), "01_moving_squares", "--steps 60 --trace a.csv", "a.csv");
    let trace = String::from_utf8(trace).unwrap();
    let lines: Vec<&str> = trace.lines().collect();
    assert_eq!((lines.len(), lines[1]), (1 + 61 * 6, "0,0,275.0,75.0,0.0,50.0"));
    assert!(lines[366].starts_with("60,5,"));
}

#[test]
fn the_seed_decides_the_picture() {
    let folder = workspace();
    let picture = |seed| {
        written(
            &folder,
            "10_mass",
            &format!("--seed {seed} --steps 30 --screenshot a.png"),
            "a.png",
        )
    };
    assert!(picture(1) == picture(1) && picture(1) != picture(2));
}

#[test]
fn a_mistake_gets_one_line_that_names_it_and_loses_no_file() {
    let folder = workspace();
    fs::write(folder.join("kept.csv"), "precious").unwrap();
    for (lesson, arguments, cause) in [
        ("01_moving_squares", "--sed 1", "--seed"),
        ("01_moving_squares", "--seed -1", "'-1'"),
        ("01_moving_squares", "--steps 10000001", "to 10000000"),
        ("01_moving_squares", "--size 9000x10", "to 8192"),
        ("01_moving_squares", "--bodies 5", "--bodies"),
        ("02_box_overlap", "--view 3", "no view 3"),
        ("19_pile", "--bodies 0", "from 1 to"),
        ("19_pile", "--bodies 99999999999", "from 1 to"),
        ("19_pile", "--steps 10000000 --screenshot missing/a.png", "missing/a.png"),
        ("19_pile", "--screenshot new.png --record ./kept.csv", "two flags"),
    ] {
        let output = run(&folder, lesson, &format!("{arguments} --trace kept.csv"));
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success(), "{arguments}");
        assert!(message.lines().count() == 1 && message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(fs::read_to_string(folder.join("kept.csv")).unwrap(), "precious");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_a_lesson_says_why_and_records_instead() {
    let folder = workspace();
    let Output { status, stdout, stderr } = run(&folder, "04_circle_and_box", "");
    assert!(status.success());
    assert!(String::from_utf8(stderr).unwrap().contains("DISPLAY is not set"));
    let said = String::from_utf8(stdout).unwrap();
    let path = Path::new(said.trim().strip_prefix("Saved ").unwrap());
    assert!(path.starts_with(folder) && fs::read(path).unwrap().starts_with(b"GIF89a"));
}
