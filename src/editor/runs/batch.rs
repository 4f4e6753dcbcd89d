//! The runs of one plan, and the background work on them.

use std::sync::Arc;
use std::time::Duration;

use super::live_run::LiveRun;
use super::{FollowUp, Plan, Query, Source, Status};
use crate::editor::background::guarded;
use crate::host::Host;
use crate::progress::Progress;
use crate::puzzle::{Analysis, Answer, Insight, Puzzle};
use crate::recording::{Run, RunContext};
use crate::words::tr;

/// From background work, to the batch that started it. A number says which run.
pub(super) enum News {
    /// With its answer, if that was foreseen.
    Began(usize, Box<dyn Run>, Option<Status>),
    Ended(usize, Status),
    FollowUp(FollowUp),
    Insights(Vec<Insight>),
    Analysis(Option<Analysis>),
}

/// Where a batch's work is done, and how its news gets back.
pub(super) struct Channel {
    pub host: Arc<dyn Host>,
    pub tell: Arc<dyn Fn(News) + Send + Sync>,
    /// Each piece of work holds a clone, so its count says how many have not ended.
    pub busy: Arc<()>,
}

/// Dropping a batch cancels its work.
pub(super) struct Batch {
    pub serial: u64,
    pub plan: Plan,
    pub started: Duration,
    pub runs: Vec<LiveRun>,
    pub follow_up: Option<Arc<FollowUp>>,
    pub insights: Option<Arc<Vec<Insight>>>,
    analysis: Option<Arc<Analysis>>,
    /// `None` until it is asked for.
    is_analysed: Option<bool>,
    puzzle: Puzzle,
    asked_follow_up: bool,
    asked_why: bool,
    work: Vec<Progress>,
    channel: Channel,
}

impl Batch {
    /// With `answers_first`, each source is asked for its answer before it records.
    pub fn start(
        serial: u64,
        plan: Plan,
        puzzle: &Puzzle,
        answers_first: bool,
        channel: Channel,
    ) -> Self {
        let mut puzzle = puzzle.clone();
        puzzle.details.solver = plan.solver;
        let sources = plan.sources.clone();
        let mut batch = Self {
            serial,
            plan,
            started: channel.host.now(),
            runs: Vec::new(),
            follow_up: None,
            insights: None,
            analysis: None,
            is_analysed: None,
            puzzle,
            asked_follow_up: false,
            asked_why: false,
            work: Vec::new(),
            channel,
        };
        sources.into_iter().for_each(|source| batch.add_run(source, answers_first));
        batch
    }

    fn add_run(&mut self, source: Arc<dyn Source>, answers_first: bool) {
        let (index, budget) = (self.runs.len(), RunContext::BUDGET / self.plan.sources.len());
        let (puzzle, theirs) = (self.puzzle.clone(), source.clone());
        let progress = self.spawn(move |progress, tell| {
            let status = guarded(|| {
                let mut foreseen =
                    answers_first.then(|| theirs.foresee(&puzzle, progress)).flatten();
                if let Some(unsolved) = foreseen.take_if(|status| status.answer().is_none()) {
                    return unsolved;
                }
                let publish = &mut |run| tell(News::Began(index, run, foreseen.take()));
                theirs.record(&puzzle, &mut RunContext { progress, budget, publish })
            });
            News::Ended(index, status.unwrap_or_else(Status::Failed))
        });
        self.runs.push(LiveRun::new(source, &self.puzzle, progress));
    }

    fn spawn(
        &mut self,
        work: impl FnOnce(&Progress, &dyn Fn(News)) -> News + Send + 'static,
    ) -> Progress {
        let progress = self.channel.host.progress();
        self.work.push(progress.clone());
        let (tell, busy, theirs) =
            (self.channel.tell.clone(), self.channel.busy.clone(), progress.clone());
        self.channel.host.spawn(Box::new(move || {
            let last = work(&theirs, &*tell);
            drop(busy);
            tell(last);
        }));
        progress
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Began(index, run, foreseen) => self.runs[index].begin(run, foreseen),
            News::Ended(index, status) => self.runs[index].end(status),
            News::FollowUp(follow_up) => self.follow_up = Some(Arc::new(follow_up)),
            News::Insights(insights) => self.insights = Some(Arc::new(insights)),
            News::Analysis(found) => {
                (self.analysis, self.is_analysed) = (found.map(Arc::new), Some(true));
            }
        }
    }

    /// Takes the place of `old` on the screen. Its analysis stays until the new one is ready, so
    /// that the shading does not flicker under the brush.
    pub fn follow(&mut self, old: &mut Self) {
        self.runs.iter_mut().zip(&mut old.runs).for_each(|(new, old)| new.follow(old));
        if self.puzzle.kind == old.puzzle.kind && self.is_unfinished() == old.is_unfinished() {
            self.analysis = old.analysis.take();
        }
    }

    fn is_unfinished(&self) -> bool {
        matches!(self.runs[0].status(), Status::Unfinished(_))
    }

    /// The analysis is on show wherever no search is.
    fn shows_analysis(&self, query: &Query) -> bool {
        query.wants_analysis && (query.is_calm || self.is_unfinished())
    }

    pub fn analysis(&self, query: &Query) -> Option<Arc<Analysis>> {
        self.analysis.clone().filter(|_| self.shows_analysis(query))
    }

    /// Starts what can only be worked out once the puzzle's own solver has ended.
    pub fn start_follow_up(&mut self, query: &Query) {
        if self.runs[0].is_working() {
            return;
        }
        let answer = self.runs[0].status().answer().cloned();
        if !std::mem::replace(&mut self.asked_follow_up, true) {
            let (puzzle, answer) = (self.puzzle.clone(), answer.clone());
            self.spawn(move |progress, _| {
                let found = guarded(|| follow_up(&puzzle, answer.as_deref(), progress));
                News::FollowUp(found.unwrap_or_default())
            });
        }
        if let (true, None, Some(analyse)) =
            (self.shows_analysis(query), self.is_analysed, self.puzzle.kind.analyse)
        {
            self.is_analysed = Some(false);
            let puzzle = self.puzzle.clone();
            self.spawn(move |progress, _| {
                News::Analysis(guarded(|| analyse(&puzzle, progress).ok()).unwrap_or_default())
            });
        }
        if let (true, false, Some(why), Some(answer)) =
            (query.wants_why, self.asked_why, self.puzzle.kind.why, answer)
        {
            self.asked_why = true;
            let puzzle = self.puzzle.clone();
            self.spawn(move |progress, _| {
                let insights = guarded(|| why(&puzzle, &answer, progress).unwrap_or_default());
                let failure = |panic: String| {
                    vec![Insight::new(tr!("The explanation failed: {panic}", panic))]
                };
                News::Insights(insights.unwrap_or_else(failure))
            });
        }
    }

    pub fn is_working(&self) -> bool {
        self.runs.iter().any(LiveRun::is_working)
    }

    pub fn is_settled(&self) -> bool {
        !self.is_working()
            && self.follow_up.is_some()
            && self.asked_why == self.insights.is_some()
            && self.is_analysed != Some(false)
    }

    pub fn cancel(&self) {
        self.work.iter().for_each(Progress::cancel);
    }

    /// Ends the runs that have no answer yet, but not what follows from those that have.
    pub fn stop(&self) {
        for run in &self.runs {
            if let Status::Working(progress) = run.status() {
                progress.cancel();
            }
        }
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn follow_up(puzzle: &Puzzle, answer: Option<&Answer>, progress: &Progress) -> FollowUp {
    let judged = puzzle.as_judged();
    let differs = |answer: &Answer| {
        judged
            .output(progress)
            .is_ok_and(|expected| !expected.prints_as(&answer.output, &puzzle.kind.judge))
    };
    let is_finished = puzzle.lacks().is_none();
    let solvers = puzzle.kind.solvers.iter();
    FollowUp {
        differs_from_judge: judged.details != puzzle.details && answer.is_some_and(differs),
        objections: solvers
            .map(|solver| is_finished.then(|| (solver.objects)(puzzle)).flatten())
            .collect(),
    }
}
