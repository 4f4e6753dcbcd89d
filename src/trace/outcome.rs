//! How a traced program ended, and what is worth pointing out in what it did.

use super::Trace;
use crate::grid::{Pos, Size};
use crate::puzzle::{Tone, Verdict};
use crate::words::{self, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// With its exit status.
    Exited(i32),
    /// The system ended it, in its own words: "signal: 11 (SIGSEGV)".
    Killed(String),
    TimedOut,
    /// It went past a limit, as this sentence says.
    CutOff(String),
    /// By the user.
    Stopped,
}

impl Default for End {
    fn default() -> Self {
        Self::Exited(0)
    }
}

/// What is amiss in a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    OffBoard(Pos),
    /// With the subscript, as Python spells it.
    Wraps(Box<str>),
    OutsideArray(Box<str>),
    /// With the exception.
    Raises(Box<str>),
}

impl Fault {
    /// The cell to point at: for a place off the board, the nearest on it.
    pub(super) fn cell(&self, board: Size) -> Option<Pos> {
        if let Self::OffBoard(pos) = self { Some(board.clamp(*pos)) } else { None }
    }
}

/// A sentence about a step that is worth going to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub step: u64,
    pub cell: Option<Pos>,
    pub text: String,
}

impl Trace {
    pub fn verdict(&self) -> Verdict {
        let steps = self.steps();
        let kept = tr!("Its {n} step is kept." | "Its {n} steps are kept." % steps);
        let (headline, why) = match (&self.end, self.exception()) {
            (End::Exited(_), Some((step, fault))) => {
                (tr!("Crash"), self.fault_sentence(*step, fault))
            }
            (End::Exited(0), _) => return self.verdict_of_success(),
            (End::Exited(status), _) => {
                (tr!("Crash"), tr!("The program ended with exit status {status}.", status))
            }
            (End::Killed(how), _) => (tr!("Crash"), tr!("The program ended with {how}.", how)),
            (End::TimedOut, _) => {
                (tr!("Time limit exceeded"), tr!("The program was still running, and was stopped."))
            }
            (End::CutOff(why), _) => (tr!("Cut off"), why.clone()),
            (End::Stopped, _) => return Verdict::new(Tone::Neutral, tr!("Stopped"), kept),
        };
        let kept = if steps > 0 { kept } else { String::new() };
        Verdict::new(Tone::Bad, headline, words::sentences([why, kept]))
    }

    fn verdict_of_success(&self) -> Verdict {
        let mut lines = self.output.trim().lines();
        let first = words::excerpt(lines.next().unwrap_or_default().trim_end());
        let printed = match lines.count() {
            _ if first.is_empty() => tr!("It printed nothing."),
            0 => tr!("It printed {first}", first),
            more => tr!(
                "It printed {first} and {n} more line."
                    | "It printed {first} and {n} more lines." % more,
                first
            ),
        };
        match self.steps() {
            0 if self.source.is_empty() => {
                let help = tr!("Have it print @ lines, or its whole board, on standard error.");
                Verdict::new(Tone::Neutral, tr!("No steps"), words::sentences([help, printed]))
            }
            0 => {
                let help = tr!("No variable of the board's size, or with positions, was found.");
                Verdict::new(Tone::Neutral, tr!("No steps"), words::sentences([help, printed]))
            }
            steps => {
                let headline = tr!("Ended after {n} step" | "Ended after {n} steps" % steps);
                Verdict::new(Tone::Neutral, headline, printed)
            }
        }
    }

    /// The exception that ended it, with its step.
    pub(super) fn exception(&self) -> Option<&(u32, Fault)> {
        self.faults.last().filter(|(_, fault)| matches!(fault, Fault::Raises(_)))
    }

    pub(super) fn fault_sentence(&self, step: u32, fault: &Fault) -> String {
        match fault {
            Fault::OffBoard(pos) => {
                let layer = self.layers.get(usize::from(self.steps[step as usize - 1]));
                let name = layer.map_or("", |layer| &layer.name);
                tr!("{name} gets {pos}, which is off the board.", name, pos)
            }
            Fault::Wraps(item) => {
                tr!("{item} has a negative index, and wraps round to the far side.", item)
            }
            Fault::OutsideArray(item) => tr!("Writes {item}, which is outside the array.", item),
            Fault::Raises(exception) => tr!("Raises {exception}.", exception),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.end != End::Exited(0) || self.exception().is_some()
    }

    pub fn remarks(&self) -> Vec<Remark> {
        self.wrong_cell.iter().map(|wrong| wrong.remark()).chain(self.remarks.clone()).collect()
    }

    pub(super) fn find_remarks(&self) -> Vec<Remark> {
        let mut remarks = Vec::new();
        let mut kinds: Vec<(&(u32, Fault), u64)> = Vec::new();
        for next in &self.faults {
            let kind = std::mem::discriminant::<Fault>;
            match kinds.iter_mut().find(|(first, _)| kind(&first.1) == kind(&next.1)) {
                Some((_, more)) => *more += 1,
                None => kinds.push((next, 0)),
            }
        }
        for ((step, fault), more) in kinds {
            let others = (more > 0)
                .then(|| tr!("{n} later step is like it." | "{n} later steps are like it." % more));
            let text =
                words::sentences([self.fault_sentence(*step, fault), others.unwrap_or_default()]);
            let cell = fault.cell(self.board.size());
            remarks.push(Remark { step: (*step).into(), cell, text });
        }
        let searching = self.main_queue().unwrap_or_else(|| self.main_layer());
        if let Some(layer) = self.layers.get(searching).filter(|it| it.summary.repeats > 0) {
            let (step, name) = (layer.summary.first_repeat, &layer.name);
            let text = tr!(
                "{name} gets a cell that it has had before, {n} time."
                    | "{name} gets a cell that it has had before, {n} times."
                        % layer.summary.repeats,
                name
            );
            let cell = layer.changes_of(step).last().map(|it| self.board.size().pos(it.cell()));
            remarks.push(Remark { step: step.into(), cell, text });
        }
        remarks
    }
}
