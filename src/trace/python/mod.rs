//! The Python tracer's end of a trace.
//!
//! The tracer, in `assets/tracer`, reports each change under the key or the indexes that the
//! program used. Those are kept as [`Records`] until the program has ended. Then each variable gets
//! a [`GridMapping`] that suits all of its keys, and becomes a layer.

mod guess;
mod layers;
mod placement;
mod records;

pub(super) use layers::place;
pub use placement::{Correction, Corrections, GridMapping, Guess};
pub(super) use records::{MARK, Records};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../assets/tracer/", $name)))),*]
    };
}

/// The tracer's files, each with its name. The first is run, with the board's rows and columns,
/// then the script and its arguments.
pub const TRACER: &[(&str, &str)] = files![
    "start.py",
    "gridstep_tracer/__init__.py",
    "gridstep_tracer/arrays.py",
    "gridstep_tracer/hooks.py",
    "gridstep_tracer/keyed.py",
    "gridstep_tracer/launch.py",
    "gridstep_tracer/mirror.py",
    "gridstep_tracer/nested.py",
    "gridstep_tracer/numbering.py",
    "gridstep_tracer/queues.py",
    "gridstep_tracer/report.py",
    "gridstep_tracer/rewrite.py",
    "gridstep_tracer/shapes.py",
    "gridstep_tracer/text.py",
    "gridstep_tracer/variables.py",
];
