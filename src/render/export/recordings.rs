//! The runs that an export shows.

use std::sync::Arc;

use super::{ExportError, Options};
use crate::progress::Progress;
use crate::puzzle::{Analysis, Puzzle, Recording, SolveError, Variant, Verdict};
use crate::recording::{Extent, Moment, Overlay, Run, RunContext};
use crate::render::{Contender, Subject};
use crate::words::{grouped, tr};

/// A puzzle's own run, then those of its rivals. Any number of pictures can be made from them.
pub struct Recordings {
    pub(super) runs: Vec<NamedRun>,
    /// What could not be run.
    notices: Vec<String>,
    /// The puzzle as a page carries it, which keeps the comparison.
    pub(super) carried: Puzzle,
    /// Once an export has wanted it.
    analysis: Option<Arc<Analysis>>,
}

/// One solver's run. An unfinished puzzle has one too, which shows the bare board at every step.
pub(super) struct NamedRun {
    pub title: String,
    /// The lines that its steps point into.
    pub code: Vec<String>,
    pub puzzle: Puzzle,
    recording: Option<Recording>,
    /// Where the export under way shows it.
    analysis: Option<Arc<Analysis>>,
}

impl Recordings {
    /// The traces and the rivals that the options name.
    pub fn of(
        puzzle: &Puzzle,
        options: &Options,
        progress: &Progress,
    ) -> Result<Self, ExportError> {
        let unsolved = Self::unsolved(puzzle)?;
        let Options { traces, rivals, .. } = options;
        let mut carried = puzzle.clone();
        if let (compared @ [_, ..], []) = (&puzzle.savable(rivals)[..], &traces[..]) {
            carried.details.compared = compared.to_vec();
        }
        if traces.is_empty() && puzzle.lacks().is_some() {
            return Ok(Self { carried, ..unsolved });
        }
        let budget = RunContext::BUDGET / (1 + rivals.len());
        let (mut runs, mut notices) = (Vec::new(), Vec::new());
        for contender in Contender::all(puzzle.details.solver, traces, rivals) {
            let (puzzle, recorded) = match &contender {
                Contender::Solver(variant) => {
                    let puzzle = variant.applied_to(puzzle).map_err(ExportError::Refused)?;
                    let recorded = puzzle.record_within(budget, progress);
                    (puzzle, recorded)
                }
                Contender::Program(trace) => {
                    (puzzle.clone(), Ok(trace.recording(puzzle.board.clone())))
                }
            };
            match recorded {
                Ok(recording) => runs.push(NamedRun::new(&contender, puzzle, Some(recording))),
                Err(SolveError::Cancelled(cancelled)) => return Err(cancelled.into()),
                // Only a rival can be done without.
                Err(reason) if runs.is_empty() => return Err(reason.into()),
                Err(reason) => {
                    let title = contender.title();
                    notices.push(tr!("{title} is left out: {reason}", title, reason));
                }
            }
        }
        Ok(Self { runs, notices, carried, analysis: None })
    }

    /// For pictures of the bare puzzle, which need no solving.
    pub fn unsolved(puzzle: &Puzzle) -> Result<Self, ExportError> {
        if puzzle.size().area() == 0 {
            return Err(ExportError::Refused(tr!("an export cannot show a board with no cells")));
        }
        let own = Contender::Solver(Variant::of(puzzle.details.solver));
        let runs = vec![NamedRun::new(&own, puzzle.clone(), None)];
        Ok(Self { runs, notices: Vec::new(), carried: puzzle.clone(), analysis: None })
    }

    /// Analyses the puzzle, if an export with these options shows that. Gives its first notices.
    pub(super) fn prepare(
        &mut self,
        options: &Options,
        progress: &Progress,
    ) -> Result<Vec<String>, ExportError> {
        let (puzzle, is_finished) = (&self.carried, self.runs[0].recording.is_some());
        let is_bare_print = options.print && !options.parts.route;
        let is_wanted = !options.no_analysis
            && !is_bare_print
            && if is_finished { options.calm } else { !puzzle.details.hide_answer };
        if let (true, None, Some(analyse)) = (is_wanted, &self.analysis, puzzle.kind.analyse) {
            self.analysis = match analyse(puzzle, progress) {
                Err(SolveError::Unfinished(_)) => None,
                found => Some(Arc::new(found?)),
            };
        }
        for run in &mut self.runs {
            run.choose_layer(options.layer.as_deref());
            run.analysis = self.analysis.clone().filter(|_| is_wanted);
        }
        let unfinished = self.lack().map(|lack| {
            let lack = lack.trim_end_matches('.');
            tr!("The puzzle is unfinished, so only its board is shown. {lack}.", lack)
        });
        Ok(self.notices.iter().cloned().chain(unfinished).collect())
    }

    /// What the puzzle lacks, if that leaves nothing to show but its board.
    pub(super) fn lack(&self) -> Option<String> {
        self.runs[0].verdict().is_none().then(|| self.puzzle().lacks())?
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.runs[0].puzzle
    }

    /// The run that sets the length of a shared timeline.
    pub(super) fn longest(&self) -> &NamedRun {
        let longest = self.runs.iter().max_by_key(|run| (run.extent().slider, run.extent().last));
        longest.expect("the puzzle's own run is always there")
    }

    /// The step at which the last of the runs ends.
    pub(super) fn end(&self) -> u64 {
        self.runs.iter().map(|run| run.extent().last).max().unwrap_or(0)
    }

    pub(super) fn seek(&mut self, step: u64) {
        self.runs.iter_mut().for_each(|run| run.seek(step));
    }

    pub(super) fn step(&self) -> u64 {
        self.runs.iter().map(NamedRun::step).max().unwrap_or(0)
    }

    /// The ids of what the runs can write in their cells.
    pub fn overlays(&self) -> Vec<&str> {
        let all = self.runs.iter().filter_map(NamedRun::run).flat_map(Run::overlays);
        Overlay::distinct(all).map(|overlay| &*overlay.id).collect()
    }

    /// For a name that was typed. An export itself passes over a layer that no run has.
    pub fn refuse_unknown_layer(&mut self, options: &Options) -> Result<(), ExportError> {
        let Some(name) = &options.layer else { return Ok(()) };
        self.seek(u64::MAX);
        let all: Vec<_> = self.runs.iter().filter_map(|run| run.run()?.layers()).collect();
        Err(ExportError::Refused(match all.first() {
            None => tr!("this run has no layers; leave out --layer"),
            _ if all.iter().any(|layers| layers.find(name).is_some()) => return Ok(()),
            Some(layers) => {
                let first =
                    (0..layers.count().min(12)).map(|it| format!("\"{}\"", layers.name(it)));
                let known = first.collect::<Vec<_>>().join(", ");
                tr!("the run has no layer \"{name}\"; its first are {known}", name, known)
            }
        }))
    }

    /// A hidden answer stays so until every run is over.
    pub(super) fn conceals(&self) -> bool {
        self.puzzle().details.hide_answer && self.step() < self.end()
    }
}

/// "Step 12 of 40", or "Step 12" where the length of the run would give the answer away.
pub(super) fn position(step: u64, last: u64, is_concealed: bool) -> String {
    let (step, last) = (grouped(step), grouped(last));
    if is_concealed { tr!("Step {step}", step) } else { tr!("Step {step} of {last}", step, last) }
}

impl NamedRun {
    fn new(contender: &Contender, puzzle: Puzzle, recording: Option<Recording>) -> Self {
        let (title, code) = (contender.title(), contender.code(&puzzle));
        Self { title, code, puzzle, recording, analysis: None }
    }

    pub fn run(&self) -> Option<&dyn Run> {
        self.recording.as_ref().map(|recording| &*recording.replay)
    }

    pub fn run_mut(&mut self) -> Option<&mut dyn Run> {
        Some(&mut *self.recording.as_mut()?.replay)
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        match &self.recording {
            Some(recording) => Some(&recording.answer.verdict),
            None => Some(&self.analysis.as_ref()?.worst.as_ref()?.verdict),
        }
    }

    pub fn seek(&mut self, step: u64) {
        if let Some(recording) = &mut self.recording {
            recording.replay.seek(step);
        }
    }

    fn choose_layer(&mut self, name: Option<&str>) {
        let Some(Recording { replay, .. }) = &mut self.recording else { return };
        let layer = name.and_then(|name| {
            replay.seek(u64::MAX);
            replay.layers()?.find(name)
        });
        replay.choose_layer(layer);
    }

    pub fn extent(&self) -> Extent {
        self.run().map(Run::extent).unwrap_or_default()
    }

    pub fn step(&self) -> u64 {
        self.run().map_or(0, Run::step)
    }

    pub fn is_over(&self) -> bool {
        self.step() == self.extent().last
    }

    pub fn moment(&self) -> Moment {
        self.run().map(Run::describe).unwrap_or_default()
    }

    /// The outcome without the search, once the run is over.
    fn calm_subject(&self) -> Subject<'_> {
        let bare = Subject::bare(&self.puzzle);
        if !self.is_over() {
            return bare;
        }
        let answer = self.recording.as_ref().map(|recording| &recording.answer);
        bare.answered(answer).analysed(self.analysis.as_deref())
    }

    pub fn subject(&self, options: &Options) -> Subject<'_> {
        let mut subject = match self.run() {
            Some(run) if !options.calm => Subject::of(&self.puzzle, run),
            _ => self.calm_subject(),
        };
        subject.underlay.take_if(|_| options.print || !options.parts.underlay);
        subject.routes.retain(|_| options.parts.route);
        subject
    }
}
