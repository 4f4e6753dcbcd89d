//! A trace as one line of JSON.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use crate::grid::Grid;
use crate::trace::{End, GridMapping, Trace};

pub(super) fn write(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let (status, ending) = match trace.end {
        End::Exited(status) => (Some(status), "exited"),
        End::Killed(_) => (None, "killed"),
        End::TimedOut => (None, "timed-out"),
        End::CutOff(_) | End::Stopped => (None, "cut-off"),
    };
    let guesses = trace.guesses.iter().map(|guess| {
        let GridMapping { fields, padding } = guess.placement;
        (guess.variable.clone(), json!({ "fields": fields, "padding": [padding.row, padding.col] }))
    });
    let remarks = trace.remarks().into_iter().map(|it| json!({ "step": it.step, "text": it.text }));
    let wrong_cell = trace.wrong_cell.as_ref().map(|it| {
        let cell = [it.cell.row, it.cell.col];
        json!({ "layer": it.layer, "cell": cell, "step": it.step, "found": it.found, "expected": it.expected })
    });
    let mut serializer = serde_json::Serializer::new(&mut *out);
    let mut object = serializer.serialize_map(None)?;
    object.serialize_entry("steps", &trace.steps())?;
    object.serialize_entry("output", &trace.output)?;
    object.serialize_entry("status", &status)?;
    object.serialize_entry("ending", ending)?;
    object.serialize_entry("guesses", &guesses.collect::<serde_json::Map<_, _>>())?;
    object.serialize_entry("remarks", &remarks.collect::<Vec<_>>())?;
    object.serialize_entry("notices", &trace.notices)?;
    object.serialize_entry("wrong_cell", &wrong_cell)?;
    object.serialize_entry("layers", &FinalLayers(trace))?;
    object.end()?;
    writeln!(out)
}

struct FinalLayers<'a>(&'a Trace);
struct Rows(Grid<Value>);

impl Serialize for FinalLayers<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.final_layers().map(|(name, values)| (name, Rows(values))))
    }
}

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows())
    }
}
