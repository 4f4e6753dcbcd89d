//! A hunt for a failing puzzle, as either front asks for it.

use super::against::stress_against;
use super::{Judged, Pattern, Program, Reference, StressOptions, Trial, stress};
use crate::progress::Progress;
use crate::puzzle::Kind;

#[derive(Clone)]
pub struct HuntRequest {
    pub program: Program,
    pub against: Against,
    pub options: StressOptions,
    /// Cancelling this ends the shrinking, and keeps the smallest failure so far.
    pub enough: Progress,
}

/// Where the boards and the right answers come from.
#[derive(Clone)]
pub enum Against {
    Judge(&'static Kind),
    Reference(Box<Pattern>, Box<Reference>),
}

impl HuntRequest {
    /// The smallest failure that is found, if there is one.
    pub fn run(&self, progress: &Progress) -> Judged<Option<Trial>> {
        let Self { program, against, options, enough } = &self.runnable(progress)?;
        match against {
            Against::Judge(kind) => stress(kind, program, options, enough, progress),
            Against::Reference(pattern, reference) => {
                stress_against(pattern, program, reference, options, enough, progress)
            }
        }
    }

    /// With its source files compiled.
    pub fn runnable(&self, progress: &Progress) -> Judged<Self> {
        let mut runnable = Self { program: self.program.runnable(progress)?, ..self.clone() };
        if let Against::Reference(_, reference) = &mut runnable.against {
            **reference = reference.runnable(progress)?;
        }
        Ok(runnable)
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        if let Against::Reference(pattern, _) = &self.against { Some(pattern) } else { None }
    }

    /// Why the program may not be to blame for this failure.
    pub fn doubt(&self, trial: &Trial) -> Option<String> {
        let Against::Reference(pattern, reference) = &self.against else { return None };
        pattern.doubt(trial, reference.checker.is_some())
    }
}
