//! Hunting for a puzzle that the user's program gets wrong, and opening it in a tab.

use super::{Checks, Done, Finding, Watch, program};
use crate::editor::{FileState, Origin, Purpose, Tab, TabId, Tabs, Workspace};
use crate::formats;
use crate::judge::{
    Against, Builds, Culprit, HuntRequest, Pattern, Reference, Trial, TrialEnd, Wishes,
};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::words::{sentences, tr};

pub(super) struct Hunted {
    from: TabId,
    seed: u64,
    /// Its command line.
    program: String,
    finding: Finding,
    /// Where the boards were made like a sample, that and the command line of the reference.
    against: Option<(Puzzle, String)>,
}

impl Checks {
    /// There is none while the kind's own judge is to be used.
    pub(super) fn reference(&self, workspace: &Workspace) -> Result<Option<Reference>, String> {
        let command = |line: &str| {
            let line = Some(line).filter(|line| !line.trim().is_empty());
            line.map(|line| program(workspace, &self.builds, line)).transpose()
        };
        let Some(solution) = command(&workspace.session.reference)? else { return Ok(None) };
        Ok(Some(Reference { solution, checker: command(&workspace.session.checker)? }))
    }

    /// What a hunt from this tab makes its boards like. A failure is too small to serve.
    pub fn sample<'a>(&'a self, tab: &'a Tab) -> &'a Puzzle {
        self.samples.get(&tab.id()).unwrap_or(tab.puzzle())
    }

    /// Whether the tab holds a problem whose answers no judge of ours knows.
    pub fn needs_reference(&self, tab: &Tab) -> bool {
        let sample = self.sample(tab);
        sample.kind.test_plan.is_none() || formats::has_own_header(sample)
    }

    pub fn wishes(&self, tab: &Tab) -> Wishes {
        self.wishes.get(&tab.id()).cloned().unwrap_or_default()
    }

    pub(in crate::editor) fn hunt(&mut self, workspace: &Workspace) {
        self.builds = Builds::default();
        let (tab, options) = (workspace.tabs.active(), self.settings.stress);
        let (from, sample, wishes) = (tab.id(), self.sample(tab).clone(), self.wishes(tab));
        let (program, reference) = (self.own_program(workspace), self.reference(workspace));
        let line = workspace.session.program.clone();
        let has_reference = matches!(reference, Ok(Some(_)));
        let against = has_reference.then(|| (sample.clone(), workspace.session.reference.clone()));
        self.enough = Progress::default();
        let enough = self.enough.clone();
        let hunt = move |progress: &Progress| -> Result<Finding, String> {
            let program = program?;
            let against = match reference? {
                Some(reference) => {
                    let pattern = Pattern::new(&[sample], None, &wishes)?;
                    Against::Reference(pattern.into(), reference.into())
                }
                None => Against::Judge(sample.kind),
            };
            let hunt = HuntRequest { program, against, options, enough };
            Ok(match hunt.run(progress).map_err(|error| error.to_string())? {
                Some(trial) => {
                    Finding::Trial(Box::new(Trial { doubt: hunt.doubt(&trial), ..trial }))
                }
                None => passed(&hunt),
            })
        };
        let (label, seed) = (tr!("Hunting for a failing puzzle"), options.seed);
        self.tasks.start(&workspace.background, label, Purpose::Program, move |progress| {
            let finding = hunt(progress).unwrap_or_else(Finding::Error);
            Done::Hunted(Box::new(Hunted { from, program: line, seed, finding, against }))
        });
    }

    /// Gives the tab that the finding belongs to.
    pub(super) fn open_failure(&mut self, hunted: Hunted, tabs: &mut Tabs) -> (TabId, Finding) {
        let Some(puzzle) = hunted.failing_puzzle() else { return (hunted.from, hunted.finding) };
        let tab = tabs.add(puzzle, FileState::unsaved(Origin::Untitled));
        if let Some((sample, reference)) = hunted.against {
            if matches!(&hunted.finding, Finding::Trial(trial) if trial.culprit == Culprit::Program)
            {
                self.watches.insert(tab.id(), Watch::new(&hunted.program, Some(&reference), true));
            }
            self.samples.insert(tab.id(), sample);
            self.wishes
                .insert(tab.id(), self.wishes.get(&hunted.from).cloned().unwrap_or_default());
        }
        (tab.id(), hunted.finding)
    }
}

fn passed(hunt: &HuntRequest) -> Finding {
    let passed = tr!(
        "Passed {n} case from seed {seed}."
            | "Passed {n} cases from seed {seed}." % hunt.options.cases,
        seed = hunt.options.seed
    );
    let boards = hunt.pattern().map(Pattern::description);
    let advice = hunt
        .pattern()
        .filter(|it| it.has_wall)
        .map(|_| tr!("If the problem promises no such wall, turn it off under Boards to try."));
    Finding::Passed(sentences([passed].into_iter().chain(boards).chain(advice)))
}

impl Hunted {
    /// There is none for a case with no cells, or where no puzzle is to blame.
    fn failing_puzzle(&self) -> Option<Puzzle> {
        let Finding::Trial(trial) = &self.finding else { return None };
        let mut puzzle = trial.cases[trial.failing_case()].clone();
        puzzle.details.title = tr!("Failing case, seed {seed}", seed = self.seed).into();
        let several = (trial.cases.len() > 1).then(|| tr!(
            "This is case {number} of {all}. The program fails only when it is given all of them, so it may be keeping something from one case to the next.",
            number = trial.failing_case() + 1,
            all = trial.cases.len()
        ));
        puzzle.details.notes = sentences(several.into_iter().chain(trial.doubt.clone())).into();
        let is_foreign = trial.seems_foreign() && matches!(trial.outcome, TrialEnd::Answered(_));
        (puzzle.size().area() > 0 && !is_foreign).then_some(puzzle)
    }
}
