//! What, besides the user, may end this process.

use std::io;

/// Calls `wind_up`, on another thread, on Ctrl+C, a hangup or `kill`. The process should then end
/// by itself. If it is stuck, the signal takes its course a little later.
#[cfg(unix)]
pub fn on_request_to_end(wind_up: impl Fn() + Send + 'static) -> io::Result<()> {
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    const GRACE: Duration = Duration::from_secs(20);
    let hangup = (!ignores_hangups()).then_some(SIGHUP);
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM].iter().chain(&hangup))?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            wind_up();
            thread::sleep(GRACE);
            drop(signal_hook::low_level::emulate_default_handler(signal));
        }
    });
    Ok(())
}

/// Whether we were started by `nohup` or its like. Safe Rust cannot ask, but a child inherits it.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    use crate::words::fixed;

    let child =
        std::process::Command::new("/bin/sh").args(["-c", fixed("kill -s HUP $$")]).output();
    child.is_ok_and(|child| child.status.success())
}

#[cfg(not(unix))]
pub fn on_request_to_end(wind_up: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(wind_up).map_err(io::Error::other)
}

/// Windows gives a console to a program that also has a command line, and ends the program when
/// that is closed. Once we leave, a console that was opened for us closes, and a shell keeps its own.
pub fn leave_console() {
    #[cfg(windows)]
    LEFT_CONSOLE.get_or_init(winsafe::FreeConsole);
}

#[cfg(windows)]
pub(super) static LEFT_CONSOLE: std::sync::OnceLock<winsafe::SysResult<()>> =
    std::sync::OnceLock::new();
