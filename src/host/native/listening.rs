//! Reading a pipe without ever being blocked by it.

use std::io::{self, PipeWriter, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const CHUNK: usize = 64 << 10;
/// The writer is held up once so many chunks wait.
pub(super) const MOST_WAITING: usize = 64;
/// A program that writes a line at a time would otherwise wake the reader for each.
const GATHERING: Duration = Duration::from_micros(100);

/// A pipe, and what is written to it. The channel closes when the last writer has.
pub(super) fn pipe() -> io::Result<(PipeWriter, Receiver<Vec<u8>>)> {
    let (mut reader, writer) = io::pipe()?;
    let (sender, chunks) = mpsc::sync_channel(MOST_WAITING);
    thread::spawn(move || {
        let mut buffer = vec![0; CHUNK];
        loop {
            match reader.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(length @ 1..) if sender.send(buffer[..length].to_vec()).is_ok() => {
                    if length < CHUNK / 8 {
                        thread::sleep(GATHERING);
                    }
                }
                _ => return,
            }
        }
    });
    Ok((writer, chunks))
}
