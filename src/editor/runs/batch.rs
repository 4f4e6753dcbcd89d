//! The runs of one plan, and the threads that work on them.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use super::live_run::LiveRun;
use super::worker::Message;
use super::{FollowUp, Plan, Status};
use crate::editor::job::guarded;
use crate::progress::Progress;
use crate::puzzle::{Answer, Insight, Puzzle, SolveError, Variant};
use crate::recording::{Run, RunContext};
use crate::words::Phrase;

/// From a thread, to the batch that started it.
pub(super) enum News {
    Published(usize, Box<dyn Run>),
    Ended(usize, Status),
    FollowUp(FollowUp),
    Insights(Vec<Insight>),
}

/// Dropping a batch cancels its work.
pub(super) struct Batch {
    pub serial: u64,
    pub plan: Plan,
    pub started: Instant,
    pub runs: Vec<LiveRun>,
    pub follow_up: Option<Arc<FollowUp>>,
    pub insights: Option<Arc<Vec<Insight>>>,
    puzzle: Puzzle,
    asked_follow_up: bool,
    asked_why: bool,
    work: Vec<Progress>,
    mailbox: Sender<Message>,
    /// Each thread holds a clone, so its count says how many are alive.
    live_threads: Arc<()>,
}

impl Batch {
    pub fn start(
        serial: u64,
        plan: Plan,
        puzzle: &Puzzle,
        mailbox: Sender<Message>,
        live_threads: Arc<()>,
    ) -> Self {
        let mut puzzle = puzzle.clone();
        puzzle.details.solver = plan.solver;
        let mut batch = Self {
            serial,
            plan: plan.clone(),
            started: Instant::now(),
            runs: Vec::new(),
            follow_up: None,
            insights: None,
            puzzle: puzzle.clone(),
            asked_follow_up: false,
            asked_why: false,
            work: Vec::new(),
            mailbox,
            live_threads,
        };
        if let Some(recipe) = plan.generator {
            let (title, pseudocode) = (recipe.generator.title, recipe.generator.pseudocode);
            batch.add_run(title.to_string(), pseudocode, move |context| {
                recipe.record(context).map_or(Status::Stopped, |_| Status::Made)
            });
            return batch;
        }
        for variant in [Variant::of(puzzle.details.solver)].into_iter().chain(plan.rivals) {
            let variation = variant.applied_to(&puzzle);
            batch.add_run(variant.title, variant.solver.pseudocode, move |context| {
                let puzzle = variation.map_err(SolveError::Unsuited);
                match puzzle.and_then(|puzzle| puzzle.record_live(context)) {
                    Ok(answer) => Status::Solved(Arc::new(answer)),
                    Err(SolveError::Unfinished(lack)) => Status::Unfinished(lack),
                    Err(SolveError::Unsuited(reason)) => Status::Unsuited(reason),
                    Err(SolveError::Cancelled(_)) => Status::Stopped,
                }
            });
        }
        batch
    }

    fn add_run(
        &mut self,
        title: String,
        pseudocode: &'static [Phrase],
        run: impl FnOnce(&mut RunContext<'_>) -> Status + Send + 'static,
    ) {
        let (index, budget) = (self.runs.len(), RunContext::BUDGET / (1 + self.plan.rivals.len()));
        let progress = self.spawn(move |progress, tell| {
            let publish = &mut |replay| tell(News::Published(index, replay));
            let status = guarded(|| run(&mut RunContext { progress, budget, publish }));
            News::Ended(index, status.unwrap_or_else(Status::Failed))
        });
        let is_generator = self.plan.generator.is_some();
        self.runs.push(LiveRun::new(title, pseudocode, Status::Working(progress), is_generator));
    }

    fn spawn(
        &mut self,
        work: impl FnOnce(&Progress, &dyn Fn(News)) -> News + Send + 'static,
    ) -> Progress {
        let progress = Progress::default();
        self.work.push(progress.clone());
        let (serial, mailbox, member) =
            (self.serial, self.mailbox.clone(), self.live_threads.clone());
        let theirs = progress.clone();
        thread::spawn(move || {
            // The worker may be gone, and then nobody wants the news.
            let tell = |news: News| drop(mailbox.send(Message::News(serial, news)));
            let last = work(&theirs, &tell);
            drop(member);
            tell(last);
        });
        progress
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Published(index, replay) => self.runs[index].replay = Some(replay),
            News::Ended(index, status) => {
                if matches!(status, Status::Failed(_)) {
                    self.runs[index].replay = None;
                }
                self.runs[index].status = status;
            }
            News::FollowUp(follow_up) => self.follow_up = Some(Arc::new(follow_up)),
            News::Insights(insights) => self.insights = Some(Arc::new(insights)),
        }
    }

    /// Starts what can only be worked out once the puzzle's own solver has ended.
    pub fn follow_up(&mut self, wants_why: bool) {
        if self.runs[0].is_working() {
            return;
        }
        let answer = match &self.runs[0].status {
            Status::Solved(answer) => Some(answer.clone()),
            _ => None,
        };
        if !std::mem::replace(&mut self.asked_follow_up, true) {
            let (puzzle, answer) = (self.puzzle.clone(), answer.clone());
            self.spawn(move |progress, _| {
                let found = guarded(|| follow_up(&puzzle, answer.as_deref(), progress));
                News::FollowUp(found.unwrap_or_default())
            });
        }
        if let (true, false, Some(why), Some(answer)) =
            (wants_why, self.asked_why, self.puzzle.kind.why, answer)
        {
            self.asked_why = true;
            let puzzle = self.puzzle.clone();
            self.spawn(move |progress, _| {
                let insights = guarded(|| why(&puzzle, &answer, progress).unwrap_or_default());
                let failure =
                    |panic: String| vec![Insight::new(format!("The explanation failed: {panic}"))];
                News::Insights(insights.unwrap_or_else(failure))
            });
        }
    }

    pub fn is_working(&self) -> bool {
        self.runs.iter().any(LiveRun::is_working)
    }

    pub fn is_settled(&self) -> bool {
        !self.is_working() && self.follow_up.is_some() && self.asked_why == self.insights.is_some()
    }

    pub fn cancel(&self) {
        self.work.iter().for_each(Progress::cancel);
    }

    /// Ends the runs, but not what follows from those that have ended.
    pub fn stop(&self) {
        for run in &self.runs {
            if let Status::Working(progress) = &run.status {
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
