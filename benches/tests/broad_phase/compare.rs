use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// Runs `compare` in a new, empty folder.
fn compare(folder: &str, flags: &str) -> (Output, PathBuf) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compare").join(folder);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_compare"));
    (command.args(flags.split(' ')).current_dir(&folder).output().unwrap(), folder)
}

#[test]
fn it_ranks_the_options_and_writes_a_chart_and_a_csv() {
    let (output, folder) = compare("ranks", "--counts 200,50 --only grid,BruteForce --csv out.csv");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert!(text.starts_with("50 boxes, uniform, pairs"), "{text}");
    assert_eq!(text.matches("All 2 give the same answers.").count(), 2, "{text}");

    let csv = fs::read_to_string(folder.join("out.csv")).unwrap();
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(
        rows[0],
        ["layout", "query", "boxes", "option", "seconds_per_frame", "bytes", "pairs"]
    );
    assert_eq!(rows.len(), 5);
    assert!(rows[3][4].parse::<f64>().unwrap() <= rows[4][4].parse().unwrap());
    // Brute force holds a copy of 200 boxes of 16 bytes, and next to nothing else.
    let brute_force = rows[3..].iter().find(|row| row[3] == "BruteForce").unwrap();
    assert!((3_200..3_600).contains(&brute_force[5].parse().unwrap()), "{csv}");

    let svg = fs::read_to_string(folder.join("compare.svg")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains("BruteForce") && svg.contains("<polyline"));
}

#[test]
fn it_skips_an_option_that_would_take_too_long_and_says_so() {
    let (output, _) = compare("skips", "--counts 1000000 --only bruteforce --patience 0.01");
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("Skipped BruteForce: a frame would take about"), "{text}");
}

#[test]
fn senseless_flags_are_refused_with_the_cause_and_leave_no_file() {
    let cases = [
        ("--counts 0", "from 2 to 2000000"),
        ("--counts 10,000", "commas go between counts"),
        ("--counts 99999999999999999999", "from 2 to 2000000"),
        ("--density -1", "from 0.0001 to 10000"),
        ("--density NaN", "from 0.0001 to 10000"),
        ("--size-spread 0.5", "from 1 to 10000"),
        ("--layout cluster", "clusters"),
        ("--only octree", "no option 'octree'"),
        ("--query ray --motion 1", "--motion has no effect"),
        ("--csv missing/out.csv", "cannot write missing/out.csv"),
        ("--csv compare.svg", "the same file"),
        ("--counts 200000 --density 10000 --layout points --query area", "the limit is"),
        ("--counts 100000 --density 1000", "the limit is 20,000,000"),
    ];
    for (flags, cause) in cases {
        let (output, folder) = compare("refusals", flags);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.contains(cause), "{flags}: {error}");
        assert_eq!(fs::read_dir(folder).unwrap().count(), 0, "{flags}");
    }
}
