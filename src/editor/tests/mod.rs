mod checking;
mod drawing;
mod files;
mod frozen;
mod habits;
mod history;
mod labels;
mod large;
mod large_runs;
mod outside;
mod recovery;
mod replay;
mod states;
mod thin_walls;
mod tiles;
mod views;
#[cfg(unix)]
mod watching;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::*;
use crate::grid::{Board, Pos};
use crate::host::{self, Dialogs, HostTask, Processes, Storage};
use crate::kinds::{self, maze};
use crate::puzzle::{Puzzle, Reshape};
use crate::{formats, testing};

/// The real machine, with a clock that moves only when it is told to.
pub struct HandClock(Arc<dyn Host>, Arc<host::Fake>);

impl HandClock {
    pub fn new() -> Arc<Self> {
        Self::over(host::native())
    }

    pub fn over(host: Arc<dyn Host>) -> Arc<Self> {
        Arc::new(Self(host, host::Fake::new()))
    }

    pub fn advance(&self, seconds: f64) {
        self.1.advance(Duration::from_secs_f64(seconds));
    }
}

impl Host for HandClock {
    fn spawn_after(&self, delay: Duration, work: HostTask) {
        let (native, language) = (self.0.clone(), crate::words::language());
        let work = Box::new(move || {
            host::speak(language);
            work();
        });
        if delay.is_zero() {
            native.spawn(work);
        } else {
            self.1.spawn_after(delay, Box::new(move || native.spawn(work)));
        }
    }

    fn now(&self) -> Duration {
        self.1.now()
    }

    fn storage(&self) -> &dyn Storage {
        self.0.storage()
    }

    fn dialogs(&self) -> Option<&dyn Dialogs> {
        self.0.dialogs()
    }

    fn processes(&self) -> Option<&dyn Processes> {
        self.0.processes()
    }
}

thread_local!(static HOST: Arc<HandClock> = HandClock::new());

fn start(state: Option<&Path>) -> Editor {
    Editor::new(kinds::ALL, state, HOST.with(Arc::clone), Arc::new(|| {}))
}

fn editing(puzzle: Puzzle) -> Editor {
    let mut editor = start(None);
    editor.run(FileCommand::New(puzzle));
    editor
}

fn editing_maze(picture: &str) -> Editor {
    editing(testing::puzzle(&maze::KIND, picture, ""))
}

impl Editor {
    fn frame(&mut self, seconds: f64) -> Option<f64> {
        HOST.with(|host| host.advance(seconds));
        self.begin_frame();
        self.end_frame()
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.wait_in_frames_of(0.001, is_done);
    }

    /// For what only a timer brings about, such as the next look at a file.
    fn skip_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.wait_in_frames_of(0.1, is_done);
    }

    fn wait_in_frames_of(&mut self, seconds: f64, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        self.frame(0.0);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "the editor never got there");
            std::thread::sleep(Duration::from_millis(1));
            self.frame(seconds);
        }
    }

    fn wait(&mut self) {
        self.wait_until(Self::is_settled);
    }

    fn press(&mut self, (row, col): (i32, i32)) {
        self.run(TabCommand::Press(Pos::new(row, col), Press::default()));
    }

    fn drag(&mut self, (row, col): (i32, i32), constrain: bool) {
        self.run(TabCommand::Drag { to: Pos::new(row, col), constrain });
    }

    fn stroke(&mut self, cells: &[(i32, i32)]) {
        self.press(cells[0]);
        cells[1..].iter().for_each(|&cell| self.drag(cell, false));
        self.run(TabCommand::Release);
    }

    fn tab_mut(&mut self) -> &mut Tab {
        self.workspace.tabs.active_mut()
    }

    fn activate(&mut self, index: usize) {
        self.run(TabCommand::Activate(self.tabs()[index].id()));
    }

    fn picture(&self) -> String {
        format!("{:?}", self.tab().puzzle().board)
    }

    fn bytes(&self) -> String {
        formats::to_ron(self.tab().puzzle())
    }

    fn question(&self) -> &Question {
        match self.prompt() {
            Some(Prompt::Question(question)) => question,
            _ => panic!("nothing is being asked"),
        }
    }

    fn answer(&mut self, label: &str) {
        let reply = self.question().replies.iter().find(|reply| reply.0 == label).unwrap();
        self.run(reply.1.clone());
        self.wait();
    }

    fn choose_path(&mut self, path: &Path) {
        let Some(Request::ChoosePath(request)) = self.take_requests().pop() else {
            panic!("no path is being asked for");
        };
        self.run(FileCommand::PathsChosen {
            request,
            paths: vec![path.to_owned()],
            confirmed: false,
        });
        self.wait();
    }
}
