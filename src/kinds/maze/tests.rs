use proptest::prelude::*;

use super::*;
use crate::grid::{Board, Size};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::testing::{assert_replay_is_sound, boards, puzzle, seeded};

#[test]
fn the_judge_walks_past_an_exit_next_door() {
    let maze = puzzle(&KIND, "XS./##.", "");
    let output = maze.output(&Progress::default()).unwrap();
    assert_eq!(output.text(&KIND.judge), "YES\nX S D\n1 1 D\n");
}

#[test]
fn a_start_on_an_exit_is_stowed_as_settings() {
    for picture in ["B..", "B.X"] {
        let board = Board::from_picture(picture);
        let stowed = markers::stow(&board).unwrap();
        let mut read = Puzzle::new(&KIND, stowed.board);
        stowed.settings.iter().for_each(|(key, value)| read.set(key, value).unwrap());
        assert_eq!(*read.board, board);
    }
}

#[test]
fn a_fresh_maze_of_any_size_is_finished() {
    for pos in Size::new(5, 5).positions() {
        assert_eq!(Puzzle::fresh(&KIND, Size::new(pos.row + 1, pos.col + 1)).lacks(), None);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn replays_are_sound(mut board in boards(7, b"......###3"), exit: usize, start: usize) {
        let area = board.size().area();
        board.cells_mut()[exit % area] = tiles::EXIT;
        board.cells_mut()[start % area] = if start % area == exit % area { b'B' } else { b'S' };
        let mut maze = Puzzle::new(&KIND, board);
        for solver in KIND.solvers {
            maze.details.solver = solver;
            assert_replay_is_sound(&maze);
        }
    }
}
