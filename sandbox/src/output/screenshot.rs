use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use super::cannot_write;
use crate::Picture;

/// Saves under the first free number, and says how that went.
pub(crate) fn save_screenshot(picture: &Picture, name: &str) -> String {
    let mut number = 0;
    loop {
        number += 1;
        let path = format!("{name}-{number}.png");
        match File::create_new(&path).and_then(|file| picture.write_png(file)) {
            Ok(()) => return format!("Saved {path}"),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return cannot_write(Path::new(&path), &error),
        }
    }
}
