//! Gridstep: an editor for grid puzzles.

#[cfg(test)]
mod architecture;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod grid;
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
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod words;
