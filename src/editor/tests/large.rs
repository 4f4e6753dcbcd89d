//! Work that grows with the board stays off the window's thread. The host here has no threads, so
//! whatever is done before the test lets it work was done by the window's.

use super::*;
use crate::grid::Rect;
use crate::host::Fake;

const SIDE: i32 = 600;
const FAR: (i32, i32) = (SIDE - 1, SIDE - 1);

pub(super) fn on_fake_host(puzzle: Puzzle) -> (Arc<Fake>, Editor) {
    let host = Fake::new();
    let mut editor = Editor::new(kinds::ALL, None, host.clone(), Arc::new(|| {}));
    editor.run(FileCommand::New(puzzle));
    (host, editor)
}

/// Does every task. No frame ends, so nothing is solved.
pub(super) fn work(host: &Fake, editor: &mut Editor) {
    while editor.tasks().next().is_some() {
        host.run_pending();
        editor.begin_frame();
    }
}

fn large() -> (Arc<Fake>, Editor) {
    let mut board = Board::filled(Size::new(SIDE, SIDE), b'.');
    (board[Pos::new(1, 2)], board[Pos::new(5, 9)]) = (b'S', b'#');
    on_fake_host(Puzzle::new(&maze::KIND, board))
}

fn board(editor: &Editor) -> Board {
    Board::clone(&editor.tab().puzzle().board)
}

#[test]
fn no_large_edit_nor_its_undo_is_made_by_the_window() {
    fn with(tool: Tool, editor: &mut Editor, cells: &[(i32, i32)]) {
        editor.run(Command::Tool(tool));
        editor.run(Command::ToggleFilled);
        editor.stroke(cells);
    }
    let edits: [fn(&mut Editor); 9] = [
        |editor| with(Tool::Fill, editor, &[(0, 0)]),
        |editor| with(Tool::Box, editor, &[(5, 9), FAR]),
        |editor| editor.run(Command::Transform(Transform::FlipTopBottom)),
        |editor| editor.run(Command::Transform(Transform::RotateClockwise)),
        |editor| editor.run(Command::Transform(Transform::Invert)),
        |editor| editor.run(Command::AddBorder),
        |editor| editor.run(TabCommand::Resize(Reshape::Stretch(Size::new(SIDE, 2 * SIDE)))),
        |editor| [Command::SelectAll, Command::Delete].into_iter().for_each(|it| editor.run(it)),
        |editor| {
            editor.run(Command::SelectAll);
            editor.stroke(&[(0, 0), (3, 3)]);
            editor.run(Command::PlacePiece);
        },
    ];
    for (index, edit) in edits.into_iter().enumerate() {
        let (host, mut editor) = large();
        let before = board(&editor);
        edit(&mut editor);
        assert!(editor.tab().is_busy() && board(&editor) == before, "edit {index}");
        work(&host, &mut editor);
        let after = board(&editor);
        assert!(after != before, "edit {index}");

        for (command, from, to) in
            [(Command::Undo, &after, &before), (Command::Redo, &before, &after)]
        {
            editor.run(command);
            // A resize is undone by swapping two boards, and these two changed few cells.
            let is_quick = before.size() != after.size() || index >= 7;
            assert!(is_quick || board(&editor) == *from, "{command:?} of edit {index}");
            work(&host, &mut editor);
            assert!(board(&editor) == *to, "{command:?} of edit {index}");
        }
    }
}

#[test]
fn commands_behind_a_large_edit_keep_their_order() {
    let script = |editor: &mut Editor, after_each: &dyn Fn(&mut Editor)| {
        let steps: [fn(&mut Editor); 8] = [
            |editor| editor.run(Command::Transform(Transform::RotateClockwise)),
            |editor| editor.stroke(&[(20, 20), (20, 90), (70, 90), (70, 20), (20, 20)]),
            |editor| editor.run(Command::Tool(Tool::Fill)),
            |editor| editor.stroke(&[(0, 0)]),
            |editor| editor.run(Command::Transform(Transform::Invert)),
            |editor| editor.run(Command::Undo),
            |editor| editor.run(Command::Tool(Tool::Line)),
            |editor| editor.stroke(&[(30, 30), (60, 30), (30, 60), (30, 80)]),
        ];
        for step in steps {
            step(editor);
            after_each(editor);
        }
    };
    let ((host, mut hasty), (patient_host, mut patient)) = (large(), large());
    script(&mut hasty, &|_| {});
    work(&host, &mut hasty);
    script(&mut patient, &|editor| work(&patient_host, editor));
    assert!(board(&hasty) == board(&patient));
    assert_eq!(board(&hasty).count(b'.'), 49 * 69 - 51);
}

#[test]
fn a_stroke_never_copies_the_board_on_the_windows_thread() {
    let (host, mut editor) = large();
    let cells = |editor: &Editor| editor.tab().puzzle().board.cells().as_ptr();
    let (held_by_a_run, first) = (editor.tab().puzzle().clone(), cells(&editor));
    editor.stroke(&[(9, 9), (9, 30)]);
    assert_eq!((cells(&editor), board(&editor).count(b'#')), (first, 1));
    work(&host, &mut editor);
    assert_eq!((held_by_a_run.board.count(b'#'), board(&editor).count(b'#')), (1, 23));

    // With a board of its own, it shows at once. So do a dragged marker and their undoing.
    let own = cells(&editor);
    editor.stroke(&[(19, 9), (19, 30)]);
    editor.stroke(&[(1, 2), (4, 4)]);
    assert_eq!((board(&editor).count(b'#'), board(&editor).find(b'S')), (45, Some(Pos::new(4, 4))));
    editor.run(Command::Undo);
    assert_eq!((cells(&editor), board(&editor).find(b'S')), (own, Some(Pos::new(1, 2))));
}

#[test]
fn a_large_piece_is_cut_and_pasted_in_the_background() {
    let (host, mut editor) = large();
    let before = board(&editor);
    editor.tab_mut().select(Rect::spanning(Pos::default(), Pos::new(FAR.0, FAR.1)));
    editor.run(Command::Cut);
    assert!(editor.take_requests().is_empty());
    work(&host, &mut editor);
    let Some(Request::CopyText(text)) = editor.take_requests().pop() else { panic!("no copy") };
    assert_eq!(board(&editor).find(b'S'), None);
    editor.run(ClipboardCommand::Paste(text));
    assert!(!editor.tab().is_floating());
    work(&host, &mut editor);
    assert!(editor.tab().is_floating() && board(&editor) == before);
}

#[test]
fn ending_unasked_keeps_an_edit_under_way_and_the_stroke_behind_it() {
    let (_host, mut editor) = large();
    editor.run(Command::Transform(Transform::Invert));
    editor.run(Command::Tool(Tool::Erase));
    editor.press((0, 0));
    editor.shut_down();
    assert_eq!(board(&editor).count(b'.'), 2);
    assert_eq!(editor.label(Command::Undo), "Undo Erase");
}
