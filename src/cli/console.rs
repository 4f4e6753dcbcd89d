//! Standard output, standard error and the progress bar.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::host;
use crate::progress::Progress;
use crate::words::{grouped, in_english, tr};

/// How a command ended, or the message for bad input.
pub(super) type Outcome = Result<ExitKind, String>;

pub(super) enum ExitKind {
    Done,
    /// A comparison found a difference.
    Differs,
}

/// Writes to standard output in large blocks, and in English. A reader that has left is no error.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let mut out = BufWriter::with_capacity(1 << 18, io::stdout().lock());
    match in_english(|| write(&mut out)).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(tr!("cannot write to standard output: {error}", error))
        }
        _ => Ok(()),
    }
}

pub(super) fn note(message: &str) {
    complain(&tr!("note: {message}", message));
}

pub(super) fn notes(messages: impl IntoIterator<Item: AsRef<str>>) {
    messages.into_iter().for_each(|message| note(message.as_ref()));
}

/// A line on standard error.
pub(super) fn complain(line: &str) {
    // With standard error closed, there is nowhere left to report to.
    let _ = writeln!(io::stderr(), "{line}");
}

/// Does `work`, with a bar if it takes long and standard error is a terminal.
pub(super) fn with_progress<T>(label: impl Into<String>, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    let (working, ended) = mpsc::channel();
    let (shown, cleared) = mpsc::channel::<()>();
    let (label, watched) = (label.into(), progress.clone());
    host::native().spawn(Box::new(move || {
        show_bar(label, &watched, &ended);
        drop(shown);
    }));
    let result = work(progress);
    drop(working);
    // Nothing else may be printed until the bar has gone.
    let _ = cleared.recv();
    result
}

/// The same for work that runs someone's program. That is in a process group of its own, which the
/// terminal's Ctrl+C misses, so Ctrl+C cancels the work instead.
pub(super) fn with_program<T, E: ToString>(
    label: impl Into<String>,
    work: impl FnOnce(&Progress) -> Result<T, E>,
) -> Result<T, String> {
    with_progress(label, |progress| {
        let interrupted = progress.clone();
        host::on_request_to_end(move || interrupted.cancel()).map_err(|error| error.to_string())?;
        work(progress).map_err(|error| error.to_string())
    })
}

/// Runs until the sender of `ended` is dropped.
fn show_bar(label: String, progress: &Progress, ended: &Receiver<()>) {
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
            bar.set_style(style("{prefix} {wide_bar} {human_pos}/{human_len} {elapsed}"));
            bar.set_length(total);
            bar.set_position(done);
        } else {
            bar.set_style(style("{prefix} {spinner} {msg}{elapsed}"));
            bar.set_message(if done > 0 {
                tr!("step {step}, ", step = grouped(done))
            } else {
                String::new()
            });
        }
        bar.tick();
    }
    bar.finish_and_clear();
}
