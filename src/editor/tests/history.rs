use proptest::prelude::*;

use super::*;
use crate::grid::Rect;
use crate::puzzle::{Form, Role};

#[derive(Clone, Debug)]
enum Action {
    Run(Command),
    Stroke(Vec<(i32, i32)>, bool),
    PasteOwnCorner(i32, i32),
    Reframe(Pos, Size),
    NextChoice(usize),
    Solver(usize),
    Retitle,
    MarkSaved,
}

fn action() -> impl Strategy<Value = Action> {
    let stays_in_tab = |command: &Command| {
        command.edits()
            || matches!(
                command,
                Command::Undo | Command::Escape | Command::Tool(_) | Command::Tile(_)
            )
            || matches!(
                command,
                Command::WiderBrush | Command::ToggleFilled | Command::MirrorLeftRight
            )
    };
    let commands: Vec<Command> =
        commands::specs().map(|spec| spec.command).filter(stays_in_tab).collect();
    let cell = || (-2..9, -2..9);
    prop_oneof![
        8 => prop::sample::select(commands).prop_map(Action::Run),
        2 => Just(Action::Run(Command::Undo)),
        1 => Just(Action::Run(Command::Tool(Tool::Label))),
        6 => (prop::collection::vec(cell(), 1..4), any::<bool>()).prop_map(|(cells, erase)| Action::Stroke(cells, erase)),
        1 => cell().prop_map(|(row, col)| Action::PasteOwnCorner(row, col)),
        1 => (cell(), 1..9, 1..9).prop_map(|(at, rows, cols)| Action::Reframe(Pos::new(at.0, at.1), Size::new(rows, cols))),
        1 => (0..9_usize).prop_map(Action::NextChoice),
        1 => (0..9_usize).prop_map(Action::Solver),
        1 => Just(Action::Retitle),
        1 => Just(Action::MarkSaved),
    ]
}

fn perform(editor: &mut Editor, action: Action) {
    let puzzle = editor.tab().puzzle();
    let kind = puzzle.kind;
    match action {
        Action::Run(command) => editor.run(command),
        Action::Stroke(cells, erase) => {
            let first = Pos::new(cells[0].0, cells[0].1);
            editor.run(TabCommand::Press(first, Press { erase, ..Press::default() }));
            cells.iter().for_each(|&cell| editor.drag(cell, cell.0 % 3 == 0));
            editor.run(TabCommand::Release);
            editor.run(TabCommand::TypeLabel("字".repeat(cells[0].1.rem_euclid(3) as usize)));
        }
        Action::PasteOwnCorner(row, col) => {
            let piece = puzzle.board.window(Size::new(3, 4).rect(), puzzle.tiles.solid);
            editor.run(TabCommand::Paste(
                tabs::Piece::new(piece, &editor.tab().puzzle().tiles),
                Pos::new(row, col),
            ));
        }
        Action::Reframe(origin, size) => editor.run(TabCommand::Resize(match origin.row % 2 {
            0 => Reshape::MoveEdges(Rect { origin, size }),
            _ => Reshape::Stretch(size),
        })),
        Action::NextChoice(n) => {
            let Some(setting) = kind.settings.first() else { return };
            let value = match setting.form {
                Form::Choice(choices) => choices[n % choices.len()].0.to_owned(),
                Form::Count { .. } => n.to_string(),
                _ => return,
            };
            editor.run(TabCommand::SetSetting(setting.key, value));
        }
        Action::Solver(n) => {
            editor.run(TabCommand::ChooseSolver(kind.solvers[n % kind.solvers.len()]))
        }
        Action::Retitle => {
            editor.tab_mut().change_details(EditName::Details, |details| {
                details.title = format!("{}字", details.title).into()
            });
        }
        Action::MarkSaved => {
            let tab = editor.tab_mut();
            tab.settle();
            let revision = tab.document().revision();
            tab.file_mut().agree("nowhere.ron".into(), None, revision);
        }
    }
}

proptest! {
    #![proptest_config(testing::seeded(150))]

    #[test]
    fn any_commands_can_be_undone_and_redone(kind in 0..4_usize, actions in prop::collection::vec(action(), 1..40)) {
        let kind = kinds::ALL.0[kind];
        let mut puzzle = Puzzle::fresh(kind, Size::new(6, 7));
        puzzle.details.annotations = [testing::label(1, 2, "Hall"), testing::arrow((2, 2), (4, 5))].into();
        (puzzle.details.underlay, puzzle.details.scale) = (Some(testing::underlay()), "0.3".parse().ok());
        let mut editor = editing(puzzle);
        let (first, mut saved) = (editor.bytes(), editor.bytes());
        let mut saved_revision = editor.tab().document().revision();
        let mut copy = editor.tab().puzzle().clone();
        for action in actions {
            let saves = matches!(action, Action::MarkSaved);
            perform(&mut editor, action);
            if saves {
                (saved, saved_revision) = (editor.bytes(), editor.tab().document().revision());
            }
            prop_assert!(editor.tab().is_unsaved() || editor.bytes() == saved);
            for tile in kind.tiles.iter().filter(|tile| tile.role == Role::Unique) {
                let holds = |&&letter: &&u8| kind.tiles.tile(letter).unwrap().unique() == Some(tile.letter);
                prop_assert!(editor.tab().puzzle().board.cells().iter().filter(holds).count() <= 1);
            }
            let puzzle = editor.tab().puzzle();
            prop_assert!(puzzle.details.annotations.iter().all(|it| it.check(puzzle.size()).is_ok()));
            match editor.tab_mut().take_update(false) {
                Some(document::Update::Cells(mut patch)) => patch.swap_in_order(copy.board_mut()),
                Some(document::Update::Whole(puzzle)) => copy = puzzle,
                None => {}
            }
            prop_assert_eq!(&copy, editor.tab().puzzle(), "the worker's copy");
        }

        editor.tab_mut().settle();
        let (last, mut undone) = (editor.bytes(), 0);
        while editor.can(Command::Undo) {
            editor.run(Command::Undo);
            undone += 1;
            let tab = editor.tab();
            prop_assert_eq!(tab.is_unsaved(), tab.document().revision() != saved_revision);
            prop_assert!(tab.is_unsaved() || editor.bytes() == saved);
        }
        prop_assert_eq!(editor.bytes(), first);
        (0..undone).for_each(|_| editor.run(Command::Redo));
        prop_assert_eq!(editor.bytes(), last);
    }
}

#[test]
fn a_new_edit_after_an_undo_is_not_the_saved_state() {
    let mut editor = editing_maze("....");
    editor.stroke(&[(0, 0)]);
    perform(&mut editor, Action::MarkSaved);
    editor.run(Command::Undo);
    editor.stroke(&[(0, 1)]);
    assert!(editor.tab().is_unsaved());
}

#[test]
fn a_stroke_that_changes_nothing_is_not_an_edit() {
    let mut editor = editing_maze("##S.");
    editor.stroke(&[(0, 0), (0, 1)]);
    editor.stroke(&[(0, 2), (0, 3), (0, 2)]);
    assert!(!editor.can(Command::Undo) && !editor.tab().is_unsaved());
}

#[test]
fn history_holds_changes_rather_than_boards() {
    let mut editor = editing(Puzzle::new(&maze::KIND, Board::filled(Size::new(512, 512), b'.')));
    let cells = editor.tab().puzzle().board.cells().as_ptr();
    for row in 0..100 {
        editor.stroke(&[(4 * row, 10), (4 * row + 2, 40)]);
        editor.run(TabCommand::ChooseSolver(maze::KIND.solvers[row as usize % 2]));
    }
    let board = &editor.tab().puzzle().board;
    assert_eq!(
        (board.cells().as_ptr(), Arc::strong_count(board)),
        (cells, 1),
        "it was never copied"
    );
}
