use std::fs::File;
use std::io::{self, BufWriter, Write};

use crate::session::Session;

/// A CSV file with a line for every body at every step.
pub(super) struct Trace {
    file: BufWriter<File>,
    last_step: Option<u64>,
}

impl Trace {
    pub(super) fn new(file: File) -> io::Result<Self> {
        let mut file = BufWriter::with_capacity(1 << 16, file);
        writeln!(file, "step,body,x,y,vx,vy")?;
        Ok(Self { file, last_step: None })
    }

    pub(super) fn observe(&mut self, session: &Session) -> io::Result<()> {
        let step = session.status.step;
        if self.last_step.replace(step) != Some(step) {
            for (body, (center, velocity)) in session.demo.trace().into_iter().enumerate() {
                write!(self.file, "{step},{body}")?;
                for number in [center.x, center.y, velocity.x, velocity.y] {
                    self.file.write_all(b",")?;
                    // The shortest text that reads back exactly, several times as fast as `{}`.
                    self.file.write_all(zmij::Buffer::new().format(number).as_bytes())?;
                }
                self.file.write_all(b"\n")?;
            }
        }
        Ok(())
    }

    pub(super) fn finish(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
