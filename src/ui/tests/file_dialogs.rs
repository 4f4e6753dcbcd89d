//! Choosing a file, whatever the system's dialog does.

use std::sync::mpsc::{self, Receiver, Sender};

use super::*;
use crate::host::{Choice, Dialogs, FileRequest, Native, Wanted};

type Asked = (FileRequest, Box<dyn FnOnce(Choice) + Send>);

/// Leaves it to the test to answer.
struct Unattended(Sender<Asked>);

impl Dialogs for Unattended {
    fn choose(&self, request: FileRequest, answer: Box<dyn FnOnce(Choice) + Send>) {
        self.0.send((request, answer)).unwrap();
    }
}

fn saving() -> (User, Receiver<Asked>, tempfile::TempDir) {
    let (sender, asked) = mpsc::channel();
    let host = HandClock::over(Native::with_dialogs(Unattended(sender)));
    let puzzle = testing::puzzle(&maze::KIND, "S.#X", "");
    let mut user = User::on(host, kinds::ALL, puzzle, Vec2::new(900.0, 600.0), 1.0);
    user.press(Modifiers::COMMAND, Key::S);
    (user, asked, tempfile::tempdir().unwrap())
}

impl User {
    fn answer(&mut self, asked: &Receiver<Asked>, choice: Choice) -> FileRequest {
        let (request, answer) = asked.try_recv().unwrap();
        answer(choice);
        self.wait();
        request
    }

    fn has_dialog(&self) -> bool {
        self.window().dialogs.is_open(self.editor())
    }
}

#[test]
fn a_path_is_typed_while_the_systems_dialog_hangs() {
    let (mut user, _asked, folder) = saving();
    user.write(folder.path().join("typed").to_str().unwrap());
    user.keys(&[Key::Enter]);
    assert!(folder.path().join("typed.ron").exists() && !user.has_dialog());
}

#[test]
fn a_dialog_that_fails_can_be_tried_again() {
    let (mut user, asked, folder) = saving();
    let request = user.answer(&asked, Choice::Unanswered);
    assert!(matches!(request.wanted, Wanted::OneToWrite(name) if name.ends_with(".ron")));
    assert!(user.sees("gave no file"));
    user.click("Browse…");
    user.answer(&asked, Choice::Files(vec![folder.path().join("chosen.ron")]));
    assert!(folder.path().join("chosen.ron").exists() && !user.has_dialog());
}

#[test]
fn cancelling_the_systems_dialog_closes_ours() {
    let (mut user, asked, _folder) = saving();
    user.answer(&asked, Choice::Cancelled);
    assert!(!user.has_dialog());
}

#[test]
fn a_late_choice_is_saved_and_leaves_the_next_dialog_open() {
    let (mut user, asked, folder) = saving();
    user.click("Cancel");
    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
    user.answer(&asked, Choice::Files(vec![folder.path().join("late.ron")]));
    assert!(folder.path().join("late.ron").exists() && user.has_dialog());
    assert!(asked.try_recv().is_err());
}
