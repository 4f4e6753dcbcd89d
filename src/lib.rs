//! Gridstep is a desktop editor for grid puzzles: draw a maze or a map, pick a solver, and drag a
//! timeline through its steps.
//!
//! It is a program rather than a library, and [`run`] is its whole public API. Scripts should use
//! the command line, whose commands, flags and JSON fields are stable. Modules that do not appear
//! on this page are public only for the project's own tests and benchmarks.

#![forbid(unsafe_code)]

#[cfg(test)]
mod architecture;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod kinds;
#[doc(hidden)]
pub mod progress;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod recording;
#[doc(hidden)]
pub mod render;
mod start;
#[cfg(test)]
mod testing;
#[doc(hidden)]
pub mod trace;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod words;

/// Runs Gridstep on this process's arguments: the editor, or one of the subcommands.
///
/// The exit code is 0 for an answer, 1 for a difference found, and 2 for bad input or usage.
/// Call it from the main thread, which is where a window must be opened. Built for WebAssembly,
/// it starts the editor in the page and returns at once.
///
/// ```no_run
/// use std::process::ExitCode;
///
/// fn main() -> ExitCode {
///     gridstep::run()
/// }
/// ```
pub fn run() -> std::process::ExitCode {
    start::run(kinds::ALL)
}

#[cfg(doctest)]
#[doc = include_str!("../docs/architecture.md")]
struct ArchitecturePage;
