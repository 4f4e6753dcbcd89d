//! The recordings that an export shows.

use super::ExportError;
use crate::grid::Pos;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Recording, SolveError, Variant, Verdict};
use crate::recording::{self, Extent, Moment, RunContext};
use crate::render::Frame;
use crate::words;

/// One solver's run. An unfinished puzzle has one too, which shows the bare board at every step.
pub struct Run {
    pub title: String,
    pub puzzle: Puzzle,
    recording: Option<Recording>,
}

impl Run {
    /// The puzzle's own run, then those of the rivals that can handle it.
    pub fn record_all(
        puzzle: &Puzzle,
        rivals: &[Variant],
        progress: &Progress,
        notices: &mut Vec<String>,
    ) -> Result<Vec<Self>, ExportError> {
        if puzzle.size().area() == 0 {
            return Err(ExportError::Refused("an export cannot show a board with no cells".into()));
        }
        let title = puzzle.details.solver.title.to_string();
        if let Some(lack) = puzzle.lacks() {
            let lack = lack.trim_end_matches('.');
            notices.push(format!("The puzzle is unfinished, so only its board is shown. {lack}."));
            return Ok(vec![Self { title, puzzle: puzzle.clone(), recording: None }]);
        }
        let budget = RunContext::BUDGET / (1 + rivals.len());
        let recording = Some(puzzle.record_within(budget, progress)?);
        let mut runs = vec![Self { title, puzzle: puzzle.clone(), recording }];
        for rival in rivals {
            let puzzle = rival.applied_to(puzzle).map_err(ExportError::Refused)?;
            let title = rival.title.clone();
            match puzzle.record_within(budget, progress) {
                Ok(recording) => runs.push(Self { title, puzzle, recording: Some(recording) }),
                Err(SolveError::Cancelled(cancelled)) => return Err(cancelled.into()),
                Err(objection) => notices.push(format!("{title} is left out: {objection}")),
            }
        }
        Ok(runs)
    }

    /// The run that sets the length of a shared timeline.
    pub fn longest(runs: &[Self]) -> &Self {
        let longest = runs.iter().max_by_key(|run| (run.extent().slider, run.extent().last));
        longest.expect("the puzzle's own run is always there")
    }

    pub fn replay(&self) -> Option<&dyn recording::Run> {
        self.recording.as_ref().map(|recording| &*recording.replay)
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.recording.as_ref().map(|recording| &recording.answer.verdict)
    }

    pub fn seek(&mut self, step: u64) {
        if let Some(recording) = &mut self.recording {
            recording.replay.seek(step);
        }
    }

    pub fn extent(&self) -> Extent {
        self.replay().map(recording::Run::extent).unwrap_or_default()
    }

    pub fn step(&self) -> u64 {
        self.replay().map_or(0, recording::Run::step)
    }

    pub fn is_over(&self) -> bool {
        self.step() == self.extent().last
    }

    /// "Step 12 of 40", or "Step 12" where the length of the run would give the answer away.
    pub fn position(&self) -> String {
        let step = format!("Step {}", words::grouped(self.step()));
        if self.puzzle.details.hide_answer && !self.is_over() {
            return step;
        }
        format!("{step} of {}", words::grouped(self.extent().last))
    }

    pub fn moment(&self) -> Moment {
        self.replay().map(recording::Run::describe).unwrap_or_default()
    }

    pub fn routes(&self) -> Vec<Vec<Pos>> {
        self.replay().map(recording::Run::routes).unwrap_or_default()
    }

    pub fn frame(&self) -> Frame<'_> {
        match self.replay() {
            Some(replay) => Frame::of(&self.puzzle.tiles, replay),
            None => Frame::bare(&self.puzzle.tiles, &self.puzzle.board),
        }
    }
}
