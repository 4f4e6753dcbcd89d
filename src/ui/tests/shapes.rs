//! Mazes for paper, from the dialogs.

use super::*;
use crate::editor::{Command, DialogId, Tool};
use crate::grid::Size;

fn create(user: &mut User) {
    user.wait_until(|user| !user.find("Create").accesskit_node().is_disabled());
    user.click("Create");
}

#[test]
fn a_typed_name_becomes_a_maze_with_thin_walls_and_openings() {
    let mut user = User::editing_maze("SX", "");
    user.editor_mut().run(Command::Show(DialogId::Shaped));
    user.wait();
    user.choose("Shape", "A name or words");
    user.write("Al");
    user.keys(&[Key::Tab]);
    create(&mut user);
    let maze = user.editor().tab().puzzle();
    assert!(&*maze.details.title == "Al" && maze.details.thin_walls);
    assert!(maze.tiles.way_in(&maze.board, maze.board.find(b'S').unwrap()).is_some());
}

#[test]
fn a_way_that_is_carved_through_new_rooms_becomes_the_solution() {
    let mut user = User::editing_maze("SX", "");
    user.press(Modifiers::COMMAND, Key::N);
    user.click("Thin, to carve");
    create(&mut user);
    assert_eq!(user.editor().tab().puzzle().rooms(), Some(Size::new(12, 12)));
    user.drag(&[(1, 1), (1, 23), (23, 23)]);
    user.press(Modifiers::COMMAND, Key::G);
    user.choose("Shape", "The solution I drew");
    create(&mut user);
    assert_eq!(user.editor().tab().name(), "Maze no. 1");
    assert!(user.sees("22 moves between rooms"));
}

#[test]
fn a_selection_is_filled_with_a_maze_and_the_rest_is_outside() {
    let mut user = User::editing_maze("SX", "");
    user.press(Modifiers::COMMAND, Key::N);
    user.click("Thin, to draw");
    create(&mut user);
    user.editor_mut().run(Command::Tool(Tool::Select));
    user.drag(&[(5, 7), (13, 19)]);
    user.press(Modifiers::COMMAND, Key::G);
    user.choose("Shape", "The selection");
    create(&mut user);
    let maze = user.editor().tab().puzzle();
    let inside = maze.size().area() - maze.board.count(maze.tiles.outside().unwrap());
    assert_eq!(inside, crate::puzzle::cells_for(Size::new(5, 7)).area());
    assert!(user.sees("moves between rooms"));
}
