//! Checking the user's own answer, and testing their program.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Edition, Editor, Highlight, Purpose, Tab, TabId};
use crate::formats;
use crate::judge::{self, CheckOptions, Outcome, Program, Report, StressOptions, Trial};
use crate::progress::Progress;
use crate::puzzle::Variant;
use crate::recording::Extent;
use crate::words;

/// The choices of the page for one's own solution.
#[derive(Default)]
pub struct Testing {
    pub any_route: bool,
    /// Compare with the puzzle's solver rather than the judge's.
    pub own_solver: bool,
    pub stress: StressOptions,
    /// The tab whose edits run the program again. It is never on at the start.
    pub rerun: Option<TabId>,
    last_run: Option<(TabId, Edition)>,
}

/// What was last found out about the user's solution.
pub enum Finding {
    Answer(Report),
    Trial(Box<Trial>),
    /// A hunt that found nothing.
    Passed(String),
    Error(String),
}

impl Finding {
    pub fn report(&self) -> Option<&Report> {
        match self {
            Self::Answer(report) => Some(report),
            Self::Trial(trial) if let Outcome::Answered(report) = &trial.outcome => Some(report),
            _ => None,
        }
    }
}

/// Where the timeline goes when a finding names a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Jump {
    Nowhere,
    InOwnRun,
    InJudgesRun,
}

/// An answer to every case of the tab's input is cut down to the tab's own.
fn part_for(case: Option<(usize, usize)>, answer: String) -> String {
    let Some((index, count)) = case else { return answer };
    let lines: Vec<&str> = answer.lines().collect();
    let parts = lines.split(|line| line.trim().is_empty()).filter(|part| !part.is_empty());
    let parts: Vec<&[&str]> = parts.collect();
    if parts.len() == count { parts[index].join("\n") + "\n" } else { answer }
}

impl Tab {
    fn show_finding(&mut self, finding: Finding, jump: Jump) {
        self.catch_up();
        let cells = finding.report().map(|report| report.cells.clone()).unwrap_or_default();
        self.pointer = Some(Arc::new(Highlight { cells, route: Vec::new() }));
        if let Some(step) =
            finding.report().and_then(|report| report.step).filter(|_| jump != Jump::Nowhere)
        {
            self.stand_in_solver = (jump == Jump::InJudgesRun).then(|| self.kind().judge_solver());
            // The length of the run that the step belongs to may not be known yet.
            self.playback.go_to(step, Extent::default());
        }
        self.finding = Some(Arc::new(finding));
    }
}

impl Editor {
    pub(super) fn check_answer_file(&mut self, path: PathBuf) {
        self.check(move || {
            let bytes = formats::contents(&path).map_err(|error| error.to_string())?;
            Ok(formats::decode_text(&bytes).into_owned())
        });
    }

    pub fn check_answer(&mut self, answer: String) {
        self.check(|| Ok(answer));
    }

    fn check(&mut self, answer: impl FnOnce() -> Result<String, String> + Send + 'static) {
        let (puzzle, case) = (self.tab().puzzle().clone(), self.tab().case);
        let solver = self.testing.own_solver.then_some(puzzle.details.solver);
        let any_route = self.testing.any_route
            && puzzle.kind.test_plan.is_some_and(|test_plan| test_plan.any_route.is_some());
        let options = CheckOptions { any_route, solver };
        let jump = if self.testing.own_solver { Jump::InOwnRun } else { Jump::InJudgesRun };
        self.investigate("Checking the answer", Purpose::Other, jump, move |progress| {
            let report = judge::check(&[puzzle], &part_for(case, answer()?), &options, progress);
            report.map(Finding::Answer).map_err(|error| error.to_string())
        });
    }

    /// Runs the user's program on the open puzzle. With `jump`, the timeline goes to its fault.
    pub(super) fn try_program(&mut self, jump: bool) {
        let (tab, line) = (self.tab(), self.session.program.clone());
        let puzzle = tab.puzzle().clone();
        self.testing.last_run = Some((tab.id, tab.document.edition()));
        let jump = if jump { Jump::InJudgesRun } else { Jump::Nowhere };
        self.panes.testing |= jump != Jump::Nowhere;
        self.investigate("Running your program", Purpose::Program, jump, move |progress| {
            let trial = judge::try_program(&Program::parse(&line)?, &[puzzle], progress);
            trial.map(|trial| Finding::Trial(Box::new(trial))).map_err(|error| error.to_string())
        });
    }

    pub(super) fn rerun_program(&mut self) {
        let tab = self.tab();
        let is_new = self.testing.last_run != Some((tab.id, tab.document.edition()));
        let is_free = !tab.is_gesturing() && self.task(Purpose::Program).is_none();
        if self.testing.rerun == Some(tab.id) && is_new && is_free {
            self.try_program(false);
        }
    }

    fn investigate(
        &mut self,
        label: &'static str,
        purpose: Purpose,
        jump: Jump,
        work: impl FnOnce(&Progress) -> Result<Finding, String> + Send + 'static,
    ) {
        let (id, edition) = (self.tab().id, self.tab().document.edition());
        self.spawn(label, purpose, work, move |editor, finding| {
            if let Some(tab) = editor.find_tab(id).filter(|tab| tab.document.edition() == edition) {
                tab.show_finding(finding.unwrap_or_else(Finding::Error), jump);
            }
        });
    }

    /// Hunts for a puzzle that the user's program gets wrong, and opens it in a tab.
    pub(super) fn hunt(&mut self) {
        self.panes.testing = true;
        let (tab, line, options) = (self.tab(), self.session.program.clone(), self.testing.stress);
        let (id, kind, cases, seed) = (tab.id, tab.kind(), options.cases, options.seed);
        let work = move |progress: &Progress| {
            judge::stress(kind, &Program::parse(&line)?, &options, progress)
                .map_err(|error| error.to_string())
        };
        self.spawn(
            "Hunting for a failing puzzle",
            Purpose::Program,
            work,
            move |editor, result| {
                let finding = match result {
                    Ok(Some(trial)) => return editor.open_failure(trial, seed),
                    Ok(None) => Finding::Passed(format!(
                        "Passed {} from seed {seed}",
                        words::counted(cases, "case")
                    )),
                    Err(error) => Finding::Error(error),
                };
                if let Some(tab) = editor.find_tab(id) {
                    tab.finding = Some(Arc::new(finding));
                }
            },
        );
    }

    fn open_failure(&mut self, trial: Trial, seed: u64) {
        let mut puzzle = trial.cases[trial.failing_case()].clone();
        if puzzle.size().area() > 0 {
            puzzle.details.title = format!("Failing case, seed {seed}");
            if trial.cases.len() > 1 {
                let (number, all) = (trial.failing_case() + 1, trial.cases.len());
                puzzle.details.notes = format!(
                    "This is case {number} of {all}. The program fails only when it is given all of them, so it may be keeping something from one case to the next."
                );
            }
            self.add_unsaved(puzzle);
        }
        self.tab_mut().show_finding(Finding::Trial(Box::new(trial)), Jump::InJudgesRun);
    }

    /// Replays a mistake beside the right run.
    pub fn replay_mistake(&mut self, mistake: Variant) {
        let tab = self.tab_mut();
        (tab.rivals, tab.watching, tab.play) = (vec![mistake], None, None);
    }
}
