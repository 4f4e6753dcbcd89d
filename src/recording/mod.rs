//! What a timeline needs from a run, and the step log that provides it.
//! Knows nothing of solvers or of time.

pub mod colour;
mod keyframes;
mod log;
mod look;
mod narrator;
mod recorder;
mod replay;
mod sampler;
mod step;
mod tape;
mod writer;

pub use colour::Rgb;
pub use look::{Glyph, Look, Mark};
pub use narrator::{Narrator, Scene};
pub use recorder::{Counter, LogRecorder, Recorder, Studio};
pub use replay::{
    Bar, Event, Extent, Figure, Marks, Moment, Note, Outline, Replay, Series, Story, Waiting,
};
pub use step::Step;
pub use tape::Gauge;

#[cfg(test)]
mod tests;
