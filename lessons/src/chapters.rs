//! Tests that keep the chapters, and every other Markdown page, true to the source.
//!
//! A page quotes code with a line `<!-- quote: PATH#NAME -->` above a fenced block. The block must
//! equal the lines between `// ANCHOR: NAME` and `// ANCHOR_END: NAME` in the file at PATH, which
//! is relative to the page. To copy the source into the pages, run
//! `UPDATE_QUOTES=1 cargo test -p carom-lessons --lib chapters`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::COURSE;

const FENCE: &str = "```";
const LARGEST_FIGURE: u64 = 260_000;

fn lessons_folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let pages = entries.flat_map(|path| match path.file_name().unwrap().to_string_lossy() {
        name if name.starts_with('.') || name == "target" => Vec::new(),
        _ if path.is_dir() => pages_in(&path),
        name if name.ends_with(".md") => vec![path.clone()],
        _ => Vec::new(),
    });
    pages.collect()
}

/// Runs a check on every page of the project, and fails with all that it finds.
fn check_pages(check: impl Fn(&Path, &str) -> Vec<String>) {
    let mut faults = Vec::new();
    for page in pages_in(lessons_folder().parent().unwrap()) {
        let found = check(&page, &fs::read_to_string(&page).unwrap());
        faults.extend(found.iter().map(|fault| format!("{}: {fault}", page.display())));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The marked lines, without their common indent or the marks of other regions.
fn region(source: &str, name: &str) -> Option<String> {
    let lines: Vec<&str> = source.lines().collect();
    let find = |mark| lines.iter().position(|line| line.trim() == format!("// {mark}: {name}"));
    let lines = lines.get(find("ANCHOR")? + 1..find("ANCHOR_END")?)?;
    let lines = lines.iter().filter(|line| !line.trim().starts_with("// ANCHOR"));
    let indents = lines.clone().filter_map(|line| line.find(|letter| letter != ' '));
    let indent = indents.min()?;
    Some(lines.map(|line| format!("{}\n", line.get(indent..).unwrap_or(""))).collect())
}

/// The page with every quote taken afresh from the source.
fn requoted(page: &Path, text: &str) -> Result<String, String> {
    let (mut fresh, mut lines) = (String::new(), text.lines());
    while let Some(line) = lines.next() {
        fresh += &format!("{line}\n");
        let Some(quote) = line.strip_prefix("<!-- quote: ") else { continue };
        let quote = quote.trim_end_matches("-->").trim();
        let (file, name) = quote.split_once('#').ok_or(format!("{quote} names no region"))?;
        let source = fs::read_to_string(page.with_file_name(file))
            .map_err(|error| format!("cannot read {file}: {error}"))?;
        let code = region(&source, name).ok_or(format!("{file} has no region {name}"))?;
        let opening = lines.next().filter(|line| line.starts_with(FENCE));
        let opening = opening.filter(|_| lines.any(|line| line == FENCE));
        let opening = opening.ok_or(format!("no fenced block follows {quote}"))?;
        fresh += &format!("{opening}\n{code}{FENCE}\n");
    }
    Ok(fresh)
}

/// The lines that are outside fenced blocks.
fn prose(text: &str) -> impl Iterator<Item = &str> {
    let mut fenced = false;
    text.lines().filter(move |line| {
        fenced ^= line.trim_start().starts_with(FENCE);
        !fenced
    })
}

/// The name by which a link reaches a heading.
fn slug(heading: &str) -> String {
    let heading = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    heading.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, heading) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    if heading.is_empty() {
        return target.exists();
    }
    fs::read_to_string(target)
        .is_ok_and(|text| prose(&text).any(|line| line.starts_with('#') && slug(line) == heading))
}

#[test]
fn quotes_match_the_source() {
    check_pages(|page, text| match requoted(page, text) {
        Ok(fresh) if fresh.lines().eq(text.lines()) => Vec::new(),
        Ok(fresh) if env::var_os("UPDATE_QUOTES").is_some() => {
            fs::write(page, fresh).unwrap();
            Vec::new()
        }
        Ok(_) => vec!["a quote differs from the source; UPDATE_QUOTES=1 copies it".to_owned()],
        Err(fault) => vec![fault],
    });
}

#[test]
fn all_rust_in_a_chapter_is_quoted() {
    check_pages(|page, text| {
        let is_chapter = COURSE.iter().any(|lesson| page.parent().unwrap().ends_with(lesson.name));
        let pairs = text.lines().zip(text.lines().skip(1)).filter(|_| is_chapter);
        pairs
            .filter(|(above, line)| line.starts_with("```rust") && !above.starts_with("<!-- quote"))
            .map(|_| "a Rust block is not quoted from the source".to_owned())
            .collect()
    });
}

#[test]
fn links_resolve() {
    check_pages(|page, text| {
        // Every second piece between backticks is code, where `](` starts no link.
        let pieces = prose(text).flat_map(|line| line.split('`').step_by(2));
        let links = pieces.flat_map(|piece| piece.split("](").skip(1));
        links
            .filter_map(|rest| rest.split([')', ' ']).next())
            .filter(|link| !link.contains("://") && !resolves(page, link))
            .map(|link| format!("dead link to {link}"))
            .collect()
    });
}

#[test]
fn every_lesson_has_its_command_its_figure_and_links_back_and_on() {
    let mut faults = Vec::new();
    for (index, lesson) in COURSE.iter().enumerate() {
        let (name, folder) = (lesson.name, lessons_folder().join(lesson.name));
        let text = fs::read_to_string(folder.join("README.md")).unwrap_or_default();
        let neighbours = [index.wrapping_sub(1), index + 1].map(|index| COURSE.get(index));
        let links = neighbours.into_iter().flatten().map(|it| format!("../{}/README.md", it.name));
        let wanted = [format!("cargo run --bin {name}"), "(figure.gif)".to_owned()];
        if let Some(missing) = wanted.into_iter().chain(links).find(|it| !text.contains(it)) {
            faults.push(format!("{name}: the chapter lacks {missing}"));
        }
        match fs::metadata(folder.join("figure.gif")).map(|file| file.len()) {
            Ok(bytes) if bytes > LARGEST_FIGURE => faults.push(format!("{name}: {bytes} bytes")),
            Ok(_) => {}
            Err(_) => faults.push(format!("{name}: no figure")),
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_changed_quote_is_noticed() {
    let page = lessons_folder().join("README.md");
    let stale = "<!-- quote: src/six.rs#drifter -->\n```rust\nstruct Old;\n```\n";
    let fresh = requoted(&page, stale).unwrap();
    assert!(fresh.contains("pub struct Drifter {") && !fresh.contains("Old"));
    assert_eq!(requoted(&page, &fresh).unwrap(), fresh);
    assert!(requoted(&page, &stale.replace("#drifter", "#gone")).is_err());
}
