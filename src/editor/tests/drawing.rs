use super::*;
use crate::grid::Rect;

const EMPTY: &str = "...../...../...../.....";

fn block(from: (i32, i32), to: (i32, i32)) -> Rect {
    Rect::spanning(Pos::new(from.0, from.1), Pos::new(to.0, to.1))
}

#[test]
fn a_fast_stroke_has_no_gaps_and_is_one_undo() {
    let mut editor = editing_maze(EMPTY);
    editor.stroke(&[(0, 0), (0, 9), (3, 9), (3, 3)]);
    assert_eq!(editor.picture(), "#####/...../...../...##");
    assert_eq!(editor.label(Command::Undo), "Undo Brush");
    editor.run(Command::Undo);
    assert_eq!(editor.picture(), EMPTY);
    assert!(!editor.can(Command::Undo) && !editor.tab().is_unsaved());
}

#[test]
fn shift_straightens_the_rest_of_a_stroke() {
    let mut editor = editing_maze(EMPTY);
    editor.press((0, 0));
    editor.drag((1, 0), false);
    editor.drag((3, 1), true);
    editor.drag((2, 4), true);
    editor.run(TabCommand::Release);
    assert_eq!(editor.picture(), "#..../#####/...../.....");
}

#[test]
fn a_shape_previews_and_escape_cancels_it() {
    let mut editor = editing_maze(EMPTY);
    editor.run(Command::Tool(Tool::Box));
    editor.press((0, 0));
    editor.drag((3, 4), false);
    editor.drag((1, 2), true);
    assert_eq!(editor.picture(), "###../#.#../###../.....");
    editor.run(Command::Escape);
    assert_eq!(editor.picture(), EMPTY);
    assert!(!editor.can(Command::Undo));
}

#[test]
fn mirrors_reflect_ground_but_not_the_start() {
    let mut editor = editing_maze(EMPTY);
    editor.run(Command::MirrorLeftRight);
    editor.run(Command::MirrorTopBottom);
    editor.stroke(&[(0, 1)]);
    editor.run(Command::Tile(2));
    editor.stroke(&[(0, 1), (1, 1), (1, 0)]);
    assert_eq!(editor.picture(), ".#.#./S..../...../.#.#.");
}

#[test]
fn a_dragged_marker_leaves_no_trail() {
    let mut editor = editing_maze("S#.X");
    editor.stroke(&[(0, 0), (0, 1), (0, 2)]);
    assert_eq!(editor.picture(), ".#SX");
    editor.stroke(&[(0, 2), (0, 3)]);
    assert_eq!(editor.picture(), ".#.B");
    editor.stroke(&[(0, 3), (0, 0)]);
    assert_eq!(editor.picture(), "S#.X");
}

#[test]
fn fill_and_pick() {
    let mut editor = editing_maze("..#7/.#..");
    editor.run(TabCommand::Press(Pos::new(0, 3), Press { pick: true, ..Press::default() }));
    editor.run(Command::Tool(Tool::Fill));
    editor.stroke(&[(0, 0)]);
    assert_eq!(editor.picture(), "77#7/7#..");
    assert_eq!(editor.label(Command::Undo), "Undo Fill");
}

#[test]
fn a_piece_floats_until_it_is_placed() {
    let mut editor = editing_maze("S#.../..2../.....");
    editor.run(Command::Tool(Tool::Select));
    editor.stroke(&[(0, 0), (0, 1)]);
    editor.stroke(&[(0, 0), (1, 1)]);
    assert_eq!(editor.picture(), "...../.S#../.....");
    editor.stroke(&[(1, 1), (2, 3)]);
    editor.run(Command::Transform(Transform::FlipLeftRight));
    editor.stroke(&[(0, 0)]);
    assert_eq!(editor.picture(), "...../..2../...#S");
    assert_eq!(editor.label(Command::Undo), "Undo Move");
}

#[test]
fn pieces_travel_as_text_and_never_double_the_start() {
    let mut editor = editing_maze("S#.../.....");
    editor.tab_mut().select(block((0, 0), (0, 1)));
    editor.run(Command::Copy);
    assert!(matches!(&editor.take_requests()[..], [Request::CopyText(text)] if text == "S#\n"));
    editor.run(ScreenCommand::Hover(Some(Pos::new(1, 3))));
    editor.run(ClipboardCommand::Paste("s#S\r\n".to_owned()));
    assert_eq!(editor.picture(), ".#.../..S#.");
    editor.run(Command::OpenPiece);
    assert_eq!(editor.picture(), "S#.");
    editor.run(Command::PreviousTab);
    assert_eq!(editor.picture(), "S#.../.....");
}

#[test]
fn a_whole_puzzle_or_a_share_code_opens_in_a_tab() {
    let mut editor = editing_maze(EMPTY);
    let code = formats::to_share_code(&testing::puzzle(&maze::KIND, "S#X", ""));
    for (text, picture) in [("S.\n.X\n", "S./.X"), ("1 3\nM.E\n", "M.E"), (&code, "S#X")] {
        editor.run(ClipboardCommand::Paste(text.to_owned()));
        editor.wait();
        assert_eq!(editor.picture(), picture);
        assert!(editor.tab().is_unsaved());
    }
}

#[test]
fn border_crop_and_resize() {
    let mut editor = editing_maze("S./.X");
    editor.run(Command::AddBorder);
    assert_eq!(editor.picture(), "####/#S.#/#.X#/####");
    editor.tab_mut().select(block((1, 1), (2, 3)));
    editor.run(Command::Crop);
    assert_eq!(editor.picture(), "S.#/.X#");
    let window = Anchor { down: 2, across: 2 }.window(Size::new(2, 3), Size::new(3, 2));
    editor.run(TabCommand::Resize(Reshape::MoveEdges(window)));
    assert_eq!(editor.picture(), "../.#/X#");
}

#[test]
fn a_border_past_the_limit_is_refused() {
    let mut editor = editing(Puzzle::fresh(&maze::KIND, Size::new(1, 4096)));
    editor.run(Command::AddBorder);
    assert!(editor.question().text.contains("4096"));
    assert_eq!(editor.tab().puzzle().size(), Size::new(1, 4096));
}

#[test]
fn undoing_a_paste_that_changed_nothing_keeps_the_stroke_before_it() {
    let mut editor = editing_maze("...");
    editor.stroke(&[(0, 1)]);
    editor.run(ClipboardCommand::Paste(".#.".to_owned()));
    editor.run(Command::Undo);
    assert_eq!((editor.picture().as_str(), editor.tab().is_floating()), (".#.", false));
}
