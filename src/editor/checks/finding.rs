use crate::editor::{Highlight, Tab, TabView};
use crate::judge::{Report, Trial, TrialEnd};
use crate::recording::Extent;

/// What was last found out about the user's solution.
pub enum Finding {
    Answer(Report),
    Trial(Box<Trial>),
    /// A hunt that found nothing.
    Passed(String),
    Error(String),
}

/// Where the timeline goes when a finding names a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Jump {
    Nowhere,
    InOwnRun,
    InJudgesRun,
}

impl Finding {
    pub fn report(&self) -> Option<&Report> {
        match self {
            Self::Answer(report) => Some(report),
            Self::Trial(trial) if let TrialEnd::Answered(report) = &trial.outcome => Some(report),
            _ => None,
        }
    }

    /// Points at its cells, and goes to its step.
    pub(super) fn point_out(&self, tab: &mut Tab, jump: Jump) {
        let Some(report) = self.report() else { return tab.clear_highlight() };
        let step = report.step.filter(|_| jump != Jump::Nowhere);
        let solver = step.map(|_| match jump {
            Jump::InJudgesRun => tab.puzzle().judge_solver(),
            _ => tab.puzzle().details.solver,
        });
        tab.point_at(Highlight { cells: report.cells.clone(), route: Vec::new() }, solver);
        // The length of the run that the step belongs to may not be known yet.
        tab.set_view(TabView::Replay);
        step.into_iter().for_each(|step| tab.playback_mut().go_to(step, Extent::default()));
    }
}
