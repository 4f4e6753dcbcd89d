//! The boards of a comparison, and the projector view.

use super::*;
use crate::grid::Size;

#[test]
fn each_board_of_a_comparison_has_its_own_legend_code_and_queue() {
    let mut user = User::editing_maze("S..../...../....X", "solver=greedy");
    user.click("Compare");
    let panes = user.window().panels.board.panes.clone();
    for (pane, entry) in panes.iter().zip(["In the cells: h", "In the cells: f"]) {
        let (board, entry) = (pane.place.block(Size::new(3, 5).rect()), user.find(entry).rect());
        assert!((0.0..60.0).contains(&(entry.top() - board.bottom())), "{entry} is not by {board}");
    }

    user.click("Priority queue");
    let has_sums = |user: &User| [user.sees("lowest f = g + h"), user.sees(", h = ")];
    assert_eq!(has_sums(&user), [false, false]);
    user.click("A*");
    assert_eq!(has_sums(&user), [true, true]);
}

#[test]
fn the_notes_keep_their_answer_back_until_the_run_ends() {
    let mut puzzle = testing::puzzle(&maze::KIND, "S..X", "");
    (puzzle.details.notes, puzzle.details.hide_answer) = ("How far?\nAnswer: three.".into(), true);
    let mut user = User::editing(puzzle);
    assert!(user.sees("How far?") && !user.sees("three"));
    user.keys(&[Key::End]);
    assert!(user.sees("Answer: three."));
}

#[test]
fn the_projector_view_keeps_the_title_steps_with_the_arrows_and_does_not_paint() {
    let mut puzzle = testing::puzzle(&maze::KIND, "S..../....X", "solver=bfs");
    puzzle.details.title = "Lecture 4".into();
    let mut user = User::editing(puzzle);
    user.keys(&[Key::F11, Key::Home]);
    assert!(user.sees("Lecture 4") && !user.sees("Brush"));

    user.keys(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::Enter]);
    assert_eq!(user.editor().tab().step(), 2);
    for focused in ["Timeline", "Leave projector view"] {
        let before = user.editor().tab().step();
        user.find(focused).focus();
        user.wait();
        user.keys(&[Key::ArrowRight]);
        assert_eq!(user.editor().tab().step(), before + 1, "with the focus on {focused}");
    }

    user.drag(&[(0, 2)]);
    user.drag(&[(0, 0), (1, 1)]);
    user.drag_with(PointerButton::Secondary, &[(1, 4)]);
    assert_eq!(user.picture(), "S..../....X");
    user.keys(&[Key::Escape]);
    user.drag(&[(0, 2)]);
    assert_eq!(user.picture(), "S.#../....X");
}
