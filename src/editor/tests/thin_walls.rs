//! Drawing on a board with thin walls.

use super::*;
use crate::grid::Size;

const EMPTY: &str = "#######/#X....#/#.#.#.#/#.....#/#.#.#.#/#....S#/#######";

fn rooms(is_walled: bool) -> Editor {
    editing(Puzzle::fresh_rooms(&maze::KIND, Size::new(3, 3), is_walled))
}

#[test]
fn a_click_on_a_line_builds_a_wall_and_another_removes_it() {
    let mut editor = rooms(false);
    editor.stroke(&[(3, 2)]);
    assert_eq!(editor.picture(), "#######/#X....#/#.#.#.#/#.#...#/#.#.#.#/#....S#/#######");
    editor.stroke(&[(3, 2)]);
    editor.stroke(&[(3, 3)]);
    assert_eq!(editor.picture(), EMPTY);
}

#[test]
fn an_unsteady_drag_keeps_to_its_line_and_leaves_the_posts() {
    let mut editor = rooms(false);
    // It sets out from the outer wall, a little off the post.
    editor.stroke(&[(1, 0), (2, 1), (3, 2), (1, 3), (2, 4), (4, 4)]);
    assert_eq!(editor.picture(), "#######/#X....#/#####.#/#...#.#/#.#.#.#/#....S#/#######");
    editor.stroke(&[(2, 1), (2, 4), (3, 4)]);
    assert_eq!(editor.picture(), EMPTY);
}

#[test]
fn a_drag_through_rooms_carves_but_not_through_the_outer_wall() {
    let mut editor = rooms(true);
    editor.stroke(&[(1, 3), (2, 3), (3, 4), (3, 9), (5, 5)]);
    assert_eq!(editor.picture(), "#######/#X#.#.#/###.###/#.#...#/#####.#/#.#.#S#/#######");
    editor.run(Command::Undo);
    assert_eq!(editor.tab().puzzle().board.count(b'.'), 7);
}

#[test]
fn a_drag_from_a_marker_carves_while_its_room_is_shut_and_then_moves_it() {
    let mut editor = rooms(true);
    editor.stroke(&[(5, 5), (5, 1), (1, 1)]);
    assert_eq!(editor.picture(), "#######/#X#.#.#/#.#####/#.#.#.#/#.#####/#....S#/#######");
    editor.stroke(&[(5, 5), (3, 5)]);
    assert_eq!(editor.picture(), "#######/#X#.#.#/#.#####/#.#.#S#/#.#####/#.....#/#######");
}

#[test]
fn a_box_follows_the_lines_round_the_rooms_that_it_is_dragged_over() {
    let mut editor = rooms(false);
    editor.run(Command::Tool(Tool::Box));
    editor.stroke(&[(3, 5), (1, 3)]);
    assert_eq!(editor.picture(), "#######/#X#...#/#.#.#.#/#.#...#/#.#####/#....S#/#######");
}

#[test]
fn tiles_and_markers_leave_the_walls_standing() {
    let mut editor = rooms(true);
    editor.run(TabCommand::ChooseTile(b'4'));
    editor.stroke(&[(5, 5), (5, 4), (4, 4), (3, 3), (3, 2)]);
    editor.stroke(&[(1, 3), (1, 5)]);
    assert_eq!(editor.picture(), "#######/#X#4#4#/#######/#.#S#.#/#######/#.#.#.#/#######");
    editor.stroke(&[(3, 3), (3, 6)]);
    assert_eq!(editor.tab().puzzle().board.find(b'S'), Some(Pos::new(3, 6)));
}

#[test]
fn a_selection_takes_whole_rooms_and_deleting_it_keeps_their_posts() {
    let mut editor = rooms(true);
    editor.run(Command::Tool(Tool::Select));
    editor.stroke(&[(1, 3), (3, 5)]);
    editor.run(Command::Delete);
    assert_eq!(editor.picture(), "#######/#X....#/###.#.#/#.....#/###.#.#/#.#.#S#/#######");
}

#[test]
fn turning_them_on_changes_no_cell_of_a_drawing_and_is_saved() {
    let mut editor = editing_maze("#####/#X#S#/#.#.#/#...#/#####");
    let (before, picture) = (editor.bytes(), editor.picture());
    assert!(editor.tab().offers_thin_walls());
    editor.run(Command::ThinWalls);
    assert_eq!(editor.picture(), picture);
    let read =
        formats::read_bytes(editor.bytes().as_bytes(), None, kinds::ALL, &Default::default());
    assert_eq!(read.unwrap().cases.first().unwrap().rooms(), Some(Size::new(2, 2)));
    editor.run(Command::ThinWalls);
    assert_eq!(editor.bytes(), before);
}
