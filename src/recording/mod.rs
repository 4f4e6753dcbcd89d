//! What a timeline needs from a run, and the step log that provides it.
//! Knows nothing of solvers or of time.

pub mod colour;
mod keyframes;
mod layers;
mod log;
mod logged_run;
mod look;
mod narrator;
mod recorder;
mod run;
mod sampler;
mod step;
mod table;
mod writer;

pub use colour::Rgb;
pub use layers::{LayerMarks, Layers};
pub use log::Gauge;
pub use look::{Glyph, Look, Mark};
pub use narrator::{LogView, Narrator};
pub use recorder::{Counter, LogRecorder, Recorder, RunContext};
pub use run::{
    Bar, Curve, Event, Extent, Figure, LayerEntry, Marks, Moment, Note, Overlay, Run, RunOutline,
    Story, Waiting,
};
pub use step::Step;
pub use table::{Table, TableRow, TableStep};

#[cfg(test)]
mod tests;
