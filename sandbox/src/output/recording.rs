use std::fs::File;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::mem;

use super::palette::{self, Palette, UNCHANGED};
use crate::Picture;
use crate::session::Session;
use crate::ui::layout::RECORDED_PAGE;

const DEFAULT_SIZE: [usize; 2] = [960, 448];
/// Every third frame is 20 a second, and exactly 5 of the hundredths that GIF counts in.
const DEFAULT_INTERVAL: u32 = 3;
/// The palette follows the signature and the screen descriptor.
const PALETTE_OFFSET: u64 = 13;

/// An animated GIF in which each image holds only the pixels that changed.
pub(super) struct Recording {
    pub(super) interval: u32,
    pub(super) frames_to_skip: u32,
    encoder: gif::Encoder<BufWriter<File>>,
    palette: Palette,
    picture: Picture,
    /// The picture before, to skip the rows that are the same.
    previous: Vec<u32>,
    /// The palette index that a viewer now shows at each pixel.
    shown: Vec<u8>,
    /// An image waits here until the next change says how long it lasts, with its first frame.
    pending: Option<(gif::Frame<'static>, u64)>,
    frame: u64,
}

impl Recording {
    pub(super) fn new(mut file: File, size: Option<[usize; 2]>) -> io::Result<Self> {
        // The palette is written last, so a pipe had better be refused now.
        file.rewind()?;
        let [width, height] = size.unwrap_or(DEFAULT_SIZE);
        let blank = [0; 3 * palette::SIZE];
        let mut encoder =
            gif::Encoder::new(BufWriter::new(file), width as u16, height as u16, &blank)
                .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self {
            interval: DEFAULT_INTERVAL,
            frames_to_skip: 0,
            encoder,
            palette: Palette::new(),
            picture: Picture::new(width, height),
            previous: vec![u32::MAX; width * height],
            shown: vec![UNCHANGED; width * height],
            pending: None,
            frame: 0,
        })
    }

    pub(super) fn observe(&mut self, session: &Session) -> io::Result<()> {
        if self.frames_to_skip > 0 {
            self.frames_to_skip -= 1;
            return Ok(());
        }
        let overdue = self.pending.as_ref().is_some_and(|(_, since)| self.frame - since > 3600);
        if self.frame.is_multiple_of(self.interval.into()) {
            session.draw(&mut self.picture, RECORDED_PAGE, true);
            // An image can last only so long, so a still scene gets an empty one every minute.
            if let Some(image) = self.changes().or_else(|| overdue.then(empty_image)) {
                self.flush()?;
                self.pending = Some((image, self.frame));
            }
        }
        self.frame += 1;
        Ok(())
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.frame = self.frame.next_multiple_of(self.interval.into());
        self.flush()?;
        let mut file = self.encoder.into_inner().map_err(io::Error::other)?;
        file.seek(SeekFrom::Start(PALETTE_OFFSET))?;
        file.write_all(self.palette.bytes())?;
        file.flush()
    }

    fn flush(&mut self) -> io::Result<()> {
        let Some((mut image, since)) = self.pending.take() else { return Ok(()) };
        let hundredths = |frame: u64| frame * 100 / 60;
        image.delay = (hundredths(self.frame) - hundredths(since)).max(2) as u16;
        self.encoder.write_frame(&image).map_err(io::Error::other)
    }

    /// The smallest image that turns what is shown into the picture, if they differ.
    fn changes(&mut self) -> Option<gif::Frame<'static>> {
        let width = self.picture.width;
        let mut patch = vec![UNCHANGED; self.shown.len()];
        let (mut left, mut right, mut top, mut bottom) = (width, 0, usize::MAX, 0);
        let rows = self.picture.pixels.chunks(width).zip(self.previous.chunks(width));
        for (y, (row, before)) in rows.enumerate().filter(|(_, (row, before))| row != before) {
            for x in (0..width).filter(|&x| row[x] != before[x]) {
                let below = self.picture.pixels.get((y + 1) * width + x);
                let flat = row.get(x + 1) == Some(&row[x]) && below == Some(&row[x]);
                let index = self.palette.index(row[x], flat);
                if mem::replace(&mut self.shown[y * width + x], index) != index {
                    patch[y * width + x] = index;
                    (left, right, top, bottom) = (left.min(x), right.max(x + 1), top.min(y), y + 1);
                }
            }
        }
        mem::swap(&mut self.previous, &mut self.picture.pixels);
        let rows = patch.chunks(width).take(bottom).skip(top).map(|row| &row[left..right]);
        (left < right).then(|| gif::Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            buffer: rows.collect::<Vec<_>>().concat().into(),
            ..empty_image()
        })
    }
}

fn empty_image() -> gif::Frame<'static> {
    gif::Frame {
        width: 1,
        height: 1,
        buffer: vec![UNCHANGED].into(),
        transparent: Some(UNCHANGED),
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs, process};

    use super::*;
    use crate::draw::channels;
    use crate::prelude::*;

    /// Moves for a second, and then stands still.
    #[derive(Clone)]
    struct Ball(Vec2);

    impl Demo for Ball {
        fn new(_: &Setup) -> Self {
            Self(vec2(100.0, 100.0))
        }

        fn step(&mut self, _: f32) {
            self.0 = (self.0 + 2.0).min(Vec2::splat(220.0));
        }

        fn draw(&self, canvas: &mut Canvas) {
            canvas.disc(self.0, 60.0, Color::hsl(self.0.x, 0.8, 0.6));
        }
    }

    #[test]
    fn a_recording_plays_back_as_what_was_drawn_and_for_as_long() {
        let path = env::temp_dir().join(format!("carom-recording-{}.gif", process::id()));
        let mut session = Session::new(About::default(), Box::new(Ball::new(&Setup::default())));
        let mut recording = Recording::new(File::create(&path).unwrap(), Some([300, 140])).unwrap();
        for _ in 0..120 {
            recording.observe(&session).unwrap();
            session.frame(&[], 1);
        }
        recording.finish().unwrap();
        let file = fs::read(&path).unwrap();
        fs::remove_file(path).unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let (mut screen, mut delays) = (vec![[0; 4]; 300 * 140], Vec::new());
        for image in options.read_info(&file[..]).unwrap().into_iter().map(Result::unwrap) {
            let [left, top, width] = [image.left, image.top, image.width].map(usize::from);
            for (index, &pixel) in image.buffer.as_chunks::<4>().0.iter().enumerate() {
                if pixel[3] > 0 {
                    screen[(top + index / width) * 300 + left + index % width] = pixel;
                }
            }
            delays.push(image.delay);
        }
        assert_eq!(delays, [vec![5; 20], vec![100]].concat());

        let mut drawn = Picture::new(300, 140);
        session.draw(&mut drawn, RECORDED_PAGE, true);
        let errors = screen.iter().zip(drawn.pixels).map(|(shown, drawn)| {
            shown.iter().zip(channels(drawn)).map(|(a, b)| a.abs_diff(b)).max().unwrap()
        });
        let errors: Vec<u8> = errors.filter(|&error| error > 0).collect();
        assert!(errors.len() < 300 && errors.iter().all(|&error| error <= 32), "{errors:?}");
    }
}
