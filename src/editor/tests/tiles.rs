//! Tiles of the user's own, markers on terrain, and pieces that cross between puzzles.

use super::*;
use crate::kinds::water;
use crate::puzzle::{Terrain, Tone};
use crate::testing::puzzle;

/// The ground, in a file's symbols, and then the markers.
fn layers(editor: &Editor) -> [String; 2] {
    let Puzzle { tiles, board, .. } = editor.tab().puzzle();
    let symbol = |letter| tiles.tile(letter).unwrap().symbol;
    let ground = board.map(|cell| symbol(tiles.ground(cell)));
    [ground, board.map(|cell| tiles.marker(cell).unwrap_or(b'.'))].map(|layer| format!("{layer:?}"))
}

fn stroke(editor: &mut Editor, cells: &[(i32, i32)]) {
    let mut cells = cells.iter().map(|&(row, col)| Pos::new(row, col));
    editor.run(TabCommand::Press(cells.next().unwrap(), Press::default()));
    cells.for_each(|to| editor.run(TabCommand::Drag { to, constrain: false }));
    editor.run(TabCommand::Release);
    editor.begin_frame();
}

fn open(editor: &mut Editor, puzzle: Puzzle) {
    editor.run(FileCommand::OpenUnsaved(puzzle, None));
}

fn copy_all(editor: &mut Editor) -> String {
    editor.run(Command::Copy);
    editor.begin_frame();
    let text = |request| if let Request::CopyText(text) = request { Some(text) } else { None };
    editor.take_requests().into_iter().find_map(text).unwrap()
}

fn paste(editor: &mut Editor, text: &str) {
    editor.run(ClipboardCommand::Paste(text.to_owned()));
    editor.begin_frame();
    editor.run(Command::PlacePiece);
}

#[test]
fn a_dragged_marker_leaves_no_hole_and_terrain_slides_under_it() {
    let mut editor = editing(puzzle(&maze::KIND, "S99.X", "").with_preferred_solver());
    stroke(&mut editor, &[(0, 0), (0, 1)]);
    stroke(&mut editor, &[(0, 1), (0, 2)]);
    assert_eq!(layers(&editor), [".99..", "..S.X"]);
    editor.run(TabCommand::SetTiles(Terrain::usual()[3..].to_vec(), Vec::new()));
    stroke(&mut editor, &[(0, 0), (0, 4)]);
    assert_eq!(layers(&editor), ["~~~~~", "..S.X"]);
}

#[test]
fn a_wide_brush_spares_markers_and_places_one_at_a_time() {
    let mut editor = editing(puzzle(&maze::KIND, "S..../...../.....", "").with_preferred_solver());
    editor.run(Preference::BrushWidth(3));
    stroke(&mut editor, &[(1, 1)]);
    editor.run(TabCommand::ChooseTile(b'X'));
    stroke(&mut editor, &[(1, 3)]);
    assert_eq!(layers(&editor), [".##../###../###..", "S..../...X./....."]);
}

#[test]
fn a_tile_that_is_undone_cannot_be_painted() {
    let mut editor = editing(puzzle(&maze::KIND, "S..X", "").with_preferred_solver());
    editor.run(TabCommand::SetTiles(Terrain::usual().to_vec(), Vec::new()));
    editor.run(Command::Undo);
    stroke(&mut editor, &[(0, 1)]);
    assert_eq!(layers(&editor)[0], ".#..");
}

#[test]
fn tiles_travel_with_a_piece_and_walls_cross_between_kinds() {
    let mut editor = editing(puzzle(&maze::KIND, "S.#X", "").with_preferred_solver());
    let [road, _, mud, _] = Terrain::usual();
    editor.run(TabCommand::SetTiles(vec![road.clone(), mud.clone()], Vec::new()));
    stroke(&mut editor, &[(0, 1), (0, 0)]);
    let text = copy_all(&mut editor);
    assert_eq!(text, "S%#X\n");

    open(&mut editor, puzzle(&maze::KIND, "....", ""));
    editor.run(TabCommand::SetTiles(vec![Terrain { symbol: b'%', ..road }], Vec::new()));
    paste(&mut editor, &text);
    assert_eq!(layers(&editor), ["aa#.", "S..X"]);
    assert_eq!(
        editor.tab().puzzle().tiles.terrains().last(),
        Some(Terrain { symbol: b'a', ..mud })
    );

    open(&mut editor, puzzle(&water::KIND, "W...", ""));
    paste(&mut editor, &text.replace('\n', "\r\n"));
    assert_eq!(layers(&editor), ["..*.", "M..E"]);
}

#[test]
fn a_maze_becomes_a_house_and_a_house_a_maze() {
    let house = puzzle(&maze::KIND, "S9#/.#X", "").as_kind(&water::KIND);
    assert_eq!(*house.board, Board::from_picture("M.*/.*E"));
    let maze = puzzle(&water::KIND, "MW*/.*E", "").as_kind(&maze::KIND);
    assert_eq!((&*maze.board, maze.details.solver.name), (&Board::from_picture("S.#/.#X"), "bfs"));
}

#[test]
fn a_solver_that_nobody_chose_follows_the_mud_and_a_chosen_one_is_not_praised_for_wading() {
    let mut editor = editing(puzzle(&maze::KIND, "S.X/...", "").with_preferred_solver());
    let solver = |editor: &Editor| editor.tab().puzzle().details.solver;
    let bfs = solver(&editor);
    editor.run(TabCommand::ChooseTile(b'9'));
    stroke(&mut editor, &[(0, 1)]);
    assert_eq!(solver(&editor).name, "astar");
    editor.run(Command::Undo);
    editor.begin_frame();
    assert_eq!(solver(&editor).name, "bfs");
    editor.run(TabCommand::ChooseSolver(bfs));
    stroke(&mut editor, &[(0, 1)]);
    let answer = editor.tab().puzzle().answer(&Default::default()).unwrap();
    assert_eq!((solver(&editor).name, answer.verdict.tone), ("bfs", Tone::Neutral));
}

#[test]
fn a_paste_that_is_cancelled_or_undone_takes_its_tiles_along() {
    let mut editor = editing_maze("..");
    editor.run(TabCommand::SetTiles(Terrain::usual().to_vec(), Vec::new()));
    stroke(&mut editor, &[(0, 0)]);
    let text = copy_all(&mut editor);
    for way_back in [Command::Escape, Command::Undo] {
        let blank = puzzle(&maze::KIND, "S...X", "");
        open(&mut editor, blank.clone());
        editor.run(ClipboardCommand::Paste(text.clone()));
        editor.begin_frame();
        assert_eq!(editor.tab().puzzle().tiles.terrains().count(), 1);
        editor.run(way_back);
        assert_eq!(*editor.tab().puzzle(), blank);
    }
}

#[test]
fn a_piece_that_came_as_text_is_still_fitted_to_the_next_puzzle() {
    let mut editor = editing_maze("...");
    editor.run(ClipboardCommand::Paste("S9".to_owned()));
    editor.begin_frame();
    let text = copy_all(&mut editor);
    open(&mut editor, puzzle(&water::KIND, "**", ""));
    paste(&mut editor, &text);
    assert_eq!(*editor.tab().puzzle().board, Board::from_picture("M."));
}

#[test]
fn a_click_with_the_exit_turns_the_start_into_one() {
    let mut editor = editing_maze("S.X");
    stroke(&mut editor, &[(0, 0)]);
    assert_eq!(layers(&editor)[1], "S.X");
    editor.run(TabCommand::ChooseTile(b'X'));
    stroke(&mut editor, &[(0, 0)]);
    assert_eq!(layers(&editor)[1], "X.X");
}

#[test]
fn one_ways_turn_with_the_board_and_extra_tiles_cross_to_another_puzzle() {
    let mut arrows = puzzle(&maze::KIND, "S>/^a", "");
    arrows.add_used_extras();
    let mut editor = editing(arrows);
    editor.run(Command::Transform(Transform::RotateClockwise));
    assert_eq!(layers(&editor), [">./.v", ".S/a."]);
    editor.run(Command::Transform(Transform::FlipLeftRight));
    assert_eq!(layers(&editor), [".</v.", "S./.a"]);
    editor.run(Command::Undo);
    assert_eq!(layers(&editor), [">./.v", ".S/a."]);

    let copied = copy_all(&mut editor);
    open(&mut editor, puzzle(&maze::KIND, "../..", ""));
    editor.run(Command::SelectAll);
    paste(&mut editor, &copied);
    assert_eq!(layers(&editor), [">./.v", ".S/a."]);
}
