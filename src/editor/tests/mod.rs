mod checking;
mod drawing;
mod files;
mod history;
mod recovery;
mod replay;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::*;
use crate::kinds::{self, maze};
use crate::{formats, testing};

fn start(state: Option<&Path>) -> Editor {
    Editor::new(kinds::ALL, state, Arc::new(|| {}))
}

fn editing(puzzle: Puzzle) -> Editor {
    let mut editor = start(None);
    editor.add_tab(puzzle, Origin::Untitled);
    editor
}

fn editing_maze(picture: &str) -> Editor {
    editing(testing::puzzle(&maze::KIND, picture, ""))
}

impl Editor {
    fn frame(&mut self, seconds: f64) -> Option<f64> {
        self.begin_frame(self.clock + seconds);
        self.end_frame()
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        self.frame(0.0);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "the editor never got there");
            std::thread::sleep(Duration::from_millis(1));
            self.frame(0.0);
        }
    }

    fn wait(&mut self) {
        self.wait_until(Self::is_settled);
    }

    fn stroke(&mut self, cells: &[(i32, i32)]) {
        let (toolbox, tab) = (self.toolbox, self.tab_mut());
        tab.press(Pos::new(cells[0].0, cells[0].1), Press::default(), toolbox);
        cells[1..].iter().for_each(|&(row, col)| tab.drag(Pos::new(row, col), false));
        tab.release();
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
        self.reply(reply.1.clone());
        self.wait();
    }

    fn choose_path(&mut self, path: &Path) {
        let Some(Request::ChoosePath(request)) = self.take_requests().pop() else {
            panic!("no path is being asked for");
        };
        self.paths_chosen(request, vec![path.to_owned()], false);
        self.wait();
    }
}
