//! Who takes part in a comparison, in the window and in an export alike.

use std::sync::Arc;

use crate::puzzle::{Puzzle, Solver, Variant};
use crate::trace::Trace;

#[derive(Clone, Debug, PartialEq)]
pub enum Contender {
    Solver(Variant),
    Program(Arc<Trace>),
}

impl Contender {
    /// The user's programs, or else the puzzle's own solver, and then its rivals.
    pub fn all(own: &'static Solver, traces: &[Arc<Trace>], rivals: &[Variant]) -> Vec<Self> {
        let own = traces.is_empty().then(|| Variant::of(own));
        let solvers = own.into_iter().chain(rivals.iter().cloned()).map(Self::Solver);
        traces.iter().cloned().map(Self::Program).chain(solvers).collect()
    }

    pub fn title(&self) -> String {
        match self {
            Self::Solver(variant) => variant.title(),
            Self::Program(trace) => trace.title.clone(),
        }
    }

    /// The lines that its steps point into.
    pub fn code(&self, puzzle: &Puzzle) -> Vec<String> {
        match self {
            Self::Solver(variant) => {
                variant.solver.pseudocode_for(variant.applied_to(puzzle).as_ref().unwrap_or(puzzle))
            }
            Self::Program(trace) => trace.source.clone(),
        }
    }
}
