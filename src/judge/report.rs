//! A ruling on an answer, and the step of the right run that explains it.

use std::borrow::Cow;

use super::compare::{Difference, Submission};
use super::mistakes::Recognised;
use super::outputs::Outputs;
use super::{JudgeError, mistakes};
use crate::grid::Pos;
use crate::progress::Progress;
use crate::puzzle::{Cases, Kind, Output, Puzzle, Solver, Variant};
use crate::words::{listed, quoted, sentences, tr};

#[derive(Clone, Copy, Debug, Default)]
pub struct CheckOptions {
    /// Accept any route that is legal and shortest.
    pub any_route: bool,
    /// `None` is the judge's.
    pub solver: Option<&'static Solver>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Accepted,
    Presentation,
    Wrong,
    /// It may well be right, for another judge.
    Foreign,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub ruling: Ruling,
    pub headline: String,
    pub detail: String,
    /// The first case that is wrong, from 0.
    pub case: usize,
    /// Those that differ, in reading order.
    pub cells: Vec<Pos>,
    /// The step that decided the first of them, or else the verdict.
    pub step: Option<u64>,
    /// What happened at that step.
    pub sentence: String,
    /// The classic mistakes that give exactly this answer.
    pub mistakes: Vec<Variant>,
    /// How many others would have taken too long to try.
    pub untried: usize,
}

impl Report {
    /// What the search for a classic mistake left out, if it found none.
    pub fn caveat(&self) -> Option<String> {
        (self.untried > 0 && self.mistakes.is_empty()).then(|| {
            tr!("{n} classic mistake would take too long to try on this board. Try a smaller one."
                | "{n} classic mistakes would take too long to try on this board. Try a smaller one."
                % self.untried)
        })
    }

    pub(super) fn new(
        ruling: Ruling,
        headline: impl Into<String>,
        detail: impl Into<String>,
    ) -> Self {
        let (case, cells, step, sentence, mistakes) = Default::default();
        let (headline, detail) = (headline.into(), detail.into());
        Self { ruling, headline, detail, case, cells, step, sentence, mistakes, untried: 0 }
    }

    pub(super) fn accepted() -> Self {
        Self::new(Ruling::Accepted, tr!("Accepted"), tr!("The output is right."))
    }

    fn wrong(case: usize, of: usize, detail: String, cells: Vec<Pos>) -> Self {
        let headline = if of > 1 {
            tr!("Wrong answer in case {case} of {of}", case = case + 1, of)
        } else {
            tr!("Wrong answer")
        };
        Self { case, cells, ..Self::new(Ruling::Wrong, headline, detail) }
    }
}

/// Cases of one kind, with what the judge prints for each.
pub(super) struct Key {
    pub kind: &'static Kind,
    pub cases: Cases,
    pub outputs: Outputs,
}

impl Key {
    pub fn new(
        cases: impl Into<Cases>,
        solver: Option<&'static Solver>,
        progress: &Progress,
    ) -> Result<Self, JudgeError> {
        let mut cases: Cases = cases.into();
        let first = cases
            .first_mut()
            .ok_or_else(|| JudgeError::Refused(tr!("the input holds no cases")))?;
        let kind = first.kind;
        first.details.solver = solver.unwrap_or(first.judge_solver());
        let outputs = cases.iter().map(|case| case.output(progress)).collect::<Result<_, _>>()?;
        Ok(Self { kind, cases, outputs })
    }

    /// All that the judge prints.
    pub fn text(&self) -> String {
        self.outputs.text(&self.kind.judge)
    }

    pub fn read<'a>(&self, answer: &'a str) -> Submission<'a> {
        Submission::new(self.kind, answer)
    }

    pub fn report(&self, answer: &str, progress: &Progress) -> Result<Report, JudgeError> {
        let count = self.cases.len();
        Ok(match self.read(answer).difference(&self.outputs) {
            None => Report::accepted(),
            Some(Difference::Foreign) => {
                let start =
                    |text: &str| quoted(text.trim().lines().next().unwrap_or_default().trim_end());
                let (theirs, right) = (start(answer), start(&self.text()));
                let judge = match self.kind.judge.source {
                    "" => self.kind.name,
                    source => source,
                };
                let detail = if theirs == right {
                    tr!(
                        "It may be right for another problem. After {right}, {judge} has the board in its own symbols.",
                        right,
                        judge
                    )
                } else {
                    tr!(
                        "It may be right for another problem. Your output begins {theirs}, where {judge} has {right}.",
                        theirs,
                        judge,
                        right
                    )
                };
                Report::new(Ruling::Foreign, tr!("Not this judge's format"), detail)
            }
            Some(Difference::Layout { fault, detail }) => {
                Report::new(Ruling::Presentation, tr!("Presentation error: {fault}", fault), detail)
            }
            Some(Difference::Shape { case, detail }) => {
                Report::wrong(case, count, detail, Vec::new())
            }
            Some(Difference::Content { case, detail, cells }) => {
                let puzzle = self.cases.get(case).expect("each output has its case");
                let (step, sentence) = decision(&puzzle, cells.first(), progress)?;
                let Recognised { mistakes, untried } =
                    mistakes::recognise(self, case, cells.len(), answer, progress)?;
                let detail = sentences([detail].into_iter().chain(own_rules(&puzzle)));
                let wrong = Report::wrong(case, count, detail, cells);
                Report { step: Some(step), sentence, mistakes, untried, ..wrong }
            }
        })
    }

    /// Takes each of the answer's boards as right if its route is, and reports the first that is not.
    fn adopt_routes(&mut self, answer: &str) -> Result<Option<Report>, JudgeError> {
        let (kind, count) = (self.kind, self.cases.len());
        let routes = kind.test_plan.and_then(|test_plan| test_plan.any_route).ok_or_else(|| {
            JudgeError::Refused(tr!("{name} answers show no route to check", name = kind.name))
        })?;
        if let Some(reason) = self.cases.iter().find_map(|case| (routes.objects)(&case)) {
            return Err(JudgeError::Refused(reason));
        }
        let submission = self.read(answer);
        let mut adopted: Vec<Output> = Vec::new();
        let printed = submission.cases(&self.outputs).map_while(Result::ok);
        for (case, (printed, puzzle)) in printed.zip(self.cases.iter()).enumerate() {
            // With the wrong verdict there is no route to judge, and the verdict is what to report.
            if submission.agrees(&printed, &printed.right)
                && let Err(fault) = (routes.check)(&puzzle, &printed.board)
            {
                let cells = fault.cell.into_iter().collect();
                return Ok(Some(Report::wrong(case, count, fault.reason, cells)));
            }
            adopted.push(Output { line: printed.right.line.clone(), board: printed.board });
        }
        let unread = self.outputs.iter().skip(adopted.len()).map(Cow::into_owned);
        self.outputs = adopted.into_iter().chain(unread).collect();
        Ok(None)
    }
}

/// Compares someone's output for some cases with the right one.
pub fn check(
    cases: impl Into<Cases>,
    answer: &str,
    options: &CheckOptions,
    progress: &Progress,
) -> Result<Report, JudgeError> {
    let mut key = Key::new(cases, options.solver, progress)?;
    if !options.any_route {
        return key.report(answer, progress);
    }
    key.adopt_routes(answer)?.map_or_else(|| key.report(answer, progress), Ok)
}

/// A sentence for a puzzle whose settings make its answer another than the judge's.
fn own_rules(puzzle: &Puzzle) -> Option<String> {
    let changed = puzzle.settings_unknown_to_judge();
    let changed: Vec<String> =
        changed.map(|setting| format!("{}={}", setting.key, puzzle.setting(setting))).collect();
    (!changed.is_empty()).then(|| {
        tr!(
            "This puzzle has {changed}, which the contest problem does not.",
            changed = listed(changed)
        )
    })
}

/// The step that decided a cell, or with none the verdict, and what happened in it.
fn decision(
    puzzle: &Puzzle,
    cell: Option<&Pos>,
    progress: &Progress,
) -> Result<(u64, String), JudgeError> {
    let mut replay = puzzle.record(progress)?.replay;
    let last = replay.extent().last;
    replay.seek(last);
    let Some(&cell) = cell else { return Ok((last, replay.describe().sentence)) };
    let Some(event) = replay.story(cell).events.pop() else {
        return Ok((last, tr!("The run ends, and has never changed {cell}.", cell)));
    };
    replay.seek(event.step);
    let moment = replay.describe();
    Ok(match moment.focus {
        Some(_) => (event.step, moment.sentence),
        // A step of the whole board does not speak of any one cell.
        None => (
            event.step,
            tr!(
                "{sentence} Cell {cell} {what}.",
                cell,
                sentence = moment.sentence,
                what = event.what.to_lowercase()
            ),
        ),
    })
}
