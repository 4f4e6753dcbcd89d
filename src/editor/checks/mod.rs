//! Checking the user's own answer, and testing their program.

mod finding;
mod hunt;
mod watching;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

pub use finding::Finding;
use finding::Jump;
use hunt::Hunted;
pub use watching::{Watch, WatchCommand};

use super::background::{Tasks, Watcher};
use super::{Edition, Purpose, Tab, TabId, Task, Workspace};
use crate::formats;
use crate::judge::{self, Builds, CheckOptions, Program, StressOptions, Wishes};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::trace::Trace;
use crate::words::tr;

/// The choices of the page for one's own solution.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CheckSettings {
    pub any_route: bool,
    /// Compare with the puzzle's solver rather than the judge's.
    pub own_solver: bool,
    pub stress: StressOptions,
    /// The tab whose edits run the program again. It is never on at the start.
    pub rerun: Option<TabId>,
}

pub enum CheckCommand {
    Answer(String),
    AnswerIn(PathBuf),
    /// The command line of the user's solution.
    SetProgram(String),
    SetReference(String),
    SetChecker(String),
    SetSettings(CheckSettings),
    /// What the boards of a hunt from the visible tab are to be like.
    SetWishes(Wishes),
    /// Opens the smallest failure that the hunt has found so far.
    StopShrinking,
    Watch(WatchCommand),
}

#[derive(Default)]
pub struct Checks {
    settings: CheckSettings,
    last_run: Option<(TabId, Edition)>,
    /// Each holds only for the edition that it was found on.
    findings: HashMap<TabId, (Edition, Arc<Finding>)>,
    wishes: HashMap<TabId, Wishes>,
    /// For a tab that shows a failure, the sample that the hunt began from.
    samples: HashMap<TabId, Puzzle>,
    watches: HashMap<TabId, Watch>,
    tracing: Option<watching::Running>,
    /// Of the files of the visible tab's program.
    watcher: Option<Watcher>,
    /// Forgotten whenever the user asks for a run, since a header or a module may have changed.
    builds: Builds,
    /// Cancelled to end the shrinking of the hunt under way.
    enough: Progress,
    tasks: Tasks<Done>,
}

enum Done {
    Found(TabId, Edition, Finding, Jump),
    Hunted(Box<Hunted>),
    Traced { tab: TabId, traces: Result<Vec<Arc<Trace>>, String>, is_asked: bool },
}

/// An answer to every case of the tab's input is cut down to the tab's own.
fn part_for(case: Option<(usize, usize)>, answer: String) -> String {
    let Some((index, count)) = case else { return answer };
    let (mut own, mut parts, mut was_blank) = (String::new(), 0, true);
    for line in answer.lines() {
        let is_blank = line.trim().is_empty();
        parts += usize::from(was_blank && !is_blank);
        if !is_blank && parts == index + 1 {
            own.extend([line, "\n"]);
        }
        was_blank = is_blank;
    }
    if parts == count { own } else { answer }
}

impl Checks {
    pub fn settings(&self) -> CheckSettings {
        self.settings
    }

    /// The task that is running the user's program.
    pub fn program(&self) -> Option<&Task> {
        self.tasks().find(|task| task.purpose == Purpose::Program)
    }

    pub(super) fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.tasks.iter()
    }

    pub(super) fn finding(&self, tab: &Tab) -> Option<&Arc<Finding>> {
        let (edition, finding) = self.findings.get(&tab.id())?;
        (*edition == tab.document().rules_edition()).then_some(finding)
    }

    pub(super) fn run(&mut self, command: CheckCommand, workspace: &mut Workspace) {
        let host = workspace.background.host().clone();
        match command {
            CheckCommand::Answer(answer) => self.check(workspace, || Ok(answer)),
            CheckCommand::AnswerIn(path) => self.check(workspace, move || {
                let bytes = formats::load_bytes(host.storage(), &path);
                Ok(formats::decode_text(&bytes.map_err(|error| error.to_string())?).into_owned())
            }),
            // Half a command line must never be run.
            CheckCommand::SetProgram(line) => {
                (workspace.session.program, self.settings.rerun) = (line, None);
            }
            CheckCommand::SetReference(line) => {
                (workspace.session.reference, self.settings.rerun) = (line, None);
            }
            CheckCommand::SetChecker(line) => {
                (workspace.session.checker, self.settings.rerun) = (line, None);
            }
            CheckCommand::SetWishes(wishes) => {
                drop(self.wishes.insert(workspace.tabs.active().id(), wishes))
            }
            CheckCommand::Watch(command) => self.change_watch(command, workspace.tabs.active()),
            CheckCommand::StopShrinking => self.enough.cancel(),
            CheckCommand::SetSettings(settings) => self.settings = settings,
        }
    }

    fn check(
        &mut self,
        workspace: &Workspace,
        answer: impl FnOnce() -> Result<String, String> + Send + 'static,
    ) {
        let (tab, CheckSettings { any_route, own_solver, .. }) =
            (workspace.tabs.active(), self.settings);
        let (puzzle, case) = (tab.puzzle().clone(), tab.file().case());
        let options = CheckOptions {
            any_route: any_route && puzzle.kind.test_plan.is_some_and(|it| it.any_route.is_some()),
            solver: own_solver.then_some(puzzle.details.solver),
        };
        let jump = if own_solver { Jump::InOwnRun } else { Jump::InJudgesRun };
        let label = tr!("Checking the answer");
        self.investigate(workspace, label, Purpose::Other, jump, move |progress| {
            let report = judge::check(&[puzzle], &part_for(case, answer()?), &options, progress);
            report.map(Finding::Answer).map_err(|error| error.to_string())
        });
    }

    /// Runs the user's program on the visible puzzle, and goes to its fault.
    pub(super) fn try_program(&mut self, workspace: &Workspace) {
        self.builds = Builds::default();
        // Or the boards would go on showing the program as it was.
        if self.watch(workspace.tabs.active()).is_some_and(|watch| watch.reference.is_some()) {
            self.start_watching(workspace);
        }
        self.run_program(workspace, Jump::InJudgesRun);
    }

    /// Runs it again if the puzzle has been edited, where the user has asked for that.
    pub(super) fn rerun(&mut self, workspace: &Workspace) {
        let tab = workspace.tabs.active();
        let is_new = self.last_run != Some((tab.id(), tab.document().rules_edition()));
        let is_free = !tab.is_gesturing() && !tab.is_busy() && self.program().is_none();
        if self.settings.rerun == Some(tab.id()) && is_new && is_free {
            self.run_program(workspace, Jump::Nowhere);
        }
        self.trace_if_due(workspace);
    }

    fn run_program(&mut self, workspace: &Workspace, jump: Jump) {
        let (tab, program) = (workspace.tabs.active(), self.own_program(workspace));
        let (puzzle, label) = (tab.puzzle().clone(), tr!("Running your program"));
        let reference = self.reference(workspace);
        self.last_run = Some((tab.id(), tab.document().rules_edition()));
        self.investigate(workspace, label, Purpose::Program, jump, move |progress| {
            let trial = match reference? {
                Some(reference) => judge::try_against(&program?, &reference, &[puzzle], progress),
                None => judge::try_program(&program?, &[puzzle], progress),
            };
            trial.map(|trial| Finding::Trial(Box::new(trial))).map_err(|error| error.to_string())
        });
    }

    fn investigate(
        &mut self,
        workspace: &Workspace,
        label: String,
        purpose: Purpose,
        jump: Jump,
        work: impl FnOnce(&Progress) -> Result<Finding, String> + Send + 'static,
    ) {
        let tab = workspace.tabs.active();
        let (id, edition) = (tab.id(), tab.document().rules_edition());
        self.tasks.start(&workspace.background, label, purpose, move |progress| {
            Done::Found(id, edition, work(progress).unwrap_or_else(Finding::Error), jump)
        });
    }

    pub(super) fn stop_program(&mut self) {
        self.watches.clear();
        self.settings.rerun = None;
        self.program().into_iter().for_each(|task| task.progress.cancel());
    }

    /// Blocks until it has ended, with all that it started.
    pub(super) fn wait_for_program(&self) {
        self.tasks.wait_for(Purpose::Program);
    }

    pub(super) fn take_results(&mut self, workspace: &mut Workspace) {
        let Workspace { tabs, outbox, .. } = workspace;
        for done in self.tasks.take_results(outbox) {
            let (tab, finding, jump) = match done {
                Done::Found(id, edition, finding, jump) => {
                    let tab =
                        tabs.get_mut(id).filter(|tab| tab.document().rules_edition() == edition);
                    (tab, finding, jump)
                }
                Done::Hunted(hunted) => {
                    let (id, finding) = self.open_failure(*hunted, tabs);
                    (tabs.get_mut(id), finding, Jump::InJudgesRun)
                }
                Done::Traced { tab, traces, is_asked } => {
                    self.take_traces(tab, traces, is_asked, tabs);
                    continue;
                }
            };
            if let Some(tab) = tab {
                finding.point_out(tab, jump);
                self.findings.insert(tab.id(), (tab.document().rules_edition(), Arc::new(finding)));
            }
        }
        self.watches.retain(|&id, _| tabs.get_mut(id).is_some());
        self.wishes.retain(|&id, _| tabs.get_mut(id).is_some());
        self.samples.retain(|&id, _| tabs.get_mut(id).is_some());
        self.findings.retain(|&id, (edition, _)| {
            tabs.get_mut(id).is_some_and(|tab| tab.document().rules_edition() == *edition)
        });
    }

    fn own_program(&self, workspace: &Workspace) -> Result<Program, String> {
        program(workspace, &self.builds, &workspace.session.program)
    }
}

fn program(workspace: &Workspace, builds: &Builds, line: &str) -> Result<Program, String> {
    Program::from_line(workspace.background.host(), line).map(|it| it.with_builds(builds))
}
