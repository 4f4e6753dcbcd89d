//! Standard output, standard error and the progress bar.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;
use crate::words::grouped;

/// How a command ended, or the message for bad input.
pub(super) type Outcome = Result<Status, String>;

pub(super) enum Status {
    Done,
    /// A comparison found a difference.
    Differs,
}

/// Writes to standard output in large blocks. A reader that has left is no error.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let mut out = BufWriter::with_capacity(1 << 18, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write to standard output: {error}"))
        }
        _ => Ok(()),
    }
}

/// A line on standard error: "note: …".
pub(super) fn remark(label: &str, message: &str) {
    // With standard error closed, there is nowhere left to report to.
    let _ = writeln!(io::stderr(), "{label}: {message}");
}

/// Does `work`, with a bar if it takes long and standard error is a terminal.
pub(super) fn with_progress<T>(label: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    std::thread::scope(|scope| {
        let (_working, ended) = mpsc::channel();
        scope.spawn(move || show_bar(label, progress, &ended));
        work(progress)
    })
}

/// Runs until the sender of `ended` is dropped.
fn show_bar(label: &'static str, progress: &Progress, ended: &Receiver<()>) {
    let goes_on = |millis: u64| {
        ended.recv_timeout(Duration::from_millis(millis)) == Err(RecvTimeoutError::Timeout)
    };
    if !goes_on(400) {
        return;
    }
    let style = |template: &str| ProgressStyle::with_template(template).expect("a fixed template");
    let bar = ProgressBar::no_length().with_prefix(label);
    while goes_on(80) {
        let done = progress.done();
        if let Some(total) = progress.total() {
            bar.set_style(style("{prefix} {wide_bar} {percent}% {elapsed}"));
            bar.set_length(total);
            bar.set_position(done);
        } else {
            bar.set_style(style("{prefix} {spinner} {msg}{elapsed}"));
            bar.set_message(if done > 0 {
                format!("step {}, ", grouped(done))
            } else {
                String::new()
            });
        }
        bar.tick();
    }
    bar.finish_and_clear();
}
