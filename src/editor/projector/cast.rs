//! The runs of one programme, and the threads that work on them.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use super::lane::Lane;
use super::{Afterword, Message, Programme, Status};
use crate::editor::job::guarded;
use crate::progress::Progress;
use crate::puzzle::{Answer, Insight, Puzzle, SolveError, Variant};
use crate::recording::{Run, RunContext};
use crate::words::Phrase;

/// From a thread, to the cast that started it.
pub(super) enum News {
    Published(usize, Box<dyn Run>),
    Ended(usize, Status),
    Afterword(Afterword),
    Insights(Vec<Insight>),
}

/// Dropping a cast cancels its work.
pub(super) struct Cast {
    pub serial: u64,
    pub programme: Programme,
    pub started: Instant,
    pub lanes: Vec<Lane>,
    pub afterword: Option<Arc<Afterword>>,
    pub insights: Option<Arc<Vec<Insight>>>,
    puzzle: Puzzle,
    asked_afterword: bool,
    asked_why: bool,
    work: Vec<Progress>,
    mailbox: Sender<Message>,
    /// Each thread holds a clone, so its count says how many are alive.
    crew: Arc<()>,
}

impl Cast {
    pub fn start(
        serial: u64,
        programme: Programme,
        puzzle: &Puzzle,
        mailbox: Sender<Message>,
        crew: Arc<()>,
    ) -> Self {
        let mut puzzle = puzzle.clone();
        puzzle.details.solver = programme.solver;
        let mut cast = Self {
            serial,
            programme: programme.clone(),
            started: Instant::now(),
            lanes: Vec::new(),
            afterword: None,
            insights: None,
            puzzle: puzzle.clone(),
            asked_afterword: false,
            asked_why: false,
            work: Vec::new(),
            mailbox,
            crew,
        };
        if let Some(recipe) = programme.generator {
            let (title, pseudocode) = (recipe.generator.title, recipe.generator.pseudocode);
            cast.add_lane(title.to_string(), pseudocode, move |context| {
                recipe.record(context).map_or(Status::Stopped, |_| Status::Made)
            });
            return cast;
        }
        for variant in [Variant::of(puzzle.details.solver)].into_iter().chain(programme.rivals) {
            let variation = variant.applied_to(&puzzle);
            cast.add_lane(variant.title, variant.solver.pseudocode, move |context| {
                let puzzle = variation.map_err(SolveError::Unsuited);
                match puzzle.and_then(|puzzle| puzzle.record_live(context)) {
                    Ok(answer) => Status::Solved(Arc::new(answer)),
                    Err(SolveError::Unfinished(lack)) => Status::Unfinished(lack),
                    Err(SolveError::Unsuited(reason)) => Status::Unsuited(reason),
                    Err(SolveError::Cancelled(_)) => Status::Stopped,
                }
            });
        }
        cast
    }

    fn add_lane(
        &mut self,
        title: String,
        pseudocode: &'static [Phrase],
        run: impl FnOnce(&mut RunContext<'_>) -> Status + Send + 'static,
    ) {
        let (lane, budget) =
            (self.lanes.len(), RunContext::BUDGET / (1 + self.programme.rivals.len()));
        let progress = self.spawn(move |progress, tell| {
            let publish = &mut |replay| tell(News::Published(lane, replay));
            let status = guarded(|| run(&mut RunContext { progress, budget, publish }));
            News::Ended(lane, status.unwrap_or_else(Status::Failed))
        });
        let is_generator = self.programme.generator.is_some();
        self.lanes.push(Lane::new(title, pseudocode, Status::Working(progress), is_generator));
    }

    fn spawn(
        &mut self,
        work: impl FnOnce(&Progress, &dyn Fn(News)) -> News + Send + 'static,
    ) -> Progress {
        let progress = Progress::default();
        self.work.push(progress.clone());
        let (serial, mailbox, member) = (self.serial, self.mailbox.clone(), self.crew.clone());
        let theirs = progress.clone();
        thread::spawn(move || {
            // The projector may be gone, and then nobody wants the news.
            let tell = |news: News| drop(mailbox.send(Message::News(serial, news)));
            let last = work(&theirs, &tell);
            drop(member);
            tell(last);
        });
        progress
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Published(lane, replay) => self.lanes[lane].replay = Some(replay),
            News::Ended(lane, status) => {
                if matches!(status, Status::Failed(_)) {
                    self.lanes[lane].replay = None;
                }
                self.lanes[lane].status = status;
            }
            News::Afterword(afterword) => self.afterword = Some(Arc::new(afterword)),
            News::Insights(insights) => self.insights = Some(Arc::new(insights)),
        }
    }

    /// Starts what can only be worked out once the puzzle's own solver has ended.
    pub fn follow_up(&mut self, wants_why: bool) {
        if self.lanes[0].is_working() {
            return;
        }
        let answer = match &self.lanes[0].status {
            Status::Solved(answer) => Some(answer.clone()),
            _ => None,
        };
        if !std::mem::replace(&mut self.asked_afterword, true) {
            let (puzzle, answer) = (self.puzzle.clone(), answer.clone());
            self.spawn(move |progress, _| {
                let afterword = guarded(|| afterword(&puzzle, answer.as_deref(), progress));
                News::Afterword(afterword.unwrap_or_default())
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
        self.lanes.iter().any(Lane::is_working)
    }

    pub fn is_settled(&self) -> bool {
        !self.is_working() && self.afterword.is_some() && self.asked_why == self.insights.is_some()
    }

    pub fn cancel(&self) {
        self.work.iter().for_each(Progress::cancel);
    }

    /// Ends the runs, but not what follows from those that have ended.
    pub fn stop(&self) {
        for lane in &self.lanes {
            if let Status::Working(progress) = &lane.status {
                progress.cancel();
            }
        }
    }
}

impl Drop for Cast {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn afterword(puzzle: &Puzzle, answer: Option<&Answer>, progress: &Progress) -> Afterword {
    let judged = puzzle.as_judged();
    let differs = |answer: &Answer| {
        judged
            .output(progress)
            .is_ok_and(|expected| !expected.prints_as(&answer.output, &puzzle.kind.judge))
    };
    let is_finished = puzzle.lacks().is_none();
    let solvers = puzzle.kind.solvers.iter();
    Afterword {
        differs_from_judge: judged.details != puzzle.details && answer.is_some_and(differs),
        objections: solvers
            .map(|solver| is_finished.then(|| (solver.objects)(puzzle)).flatten())
            .collect(),
    }
}
