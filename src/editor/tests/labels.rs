use super::*;
use crate::grid::{Point, Rect};
use crate::puzzle::Annotation;
use crate::testing::{arrow, label};

const FIELD: &str = "S...../....../....../.....X";

fn labelled(annotations: &[Annotation]) -> Editor {
    let mut puzzle = testing::puzzle(&maze::KIND, FIELD, "");
    puzzle.details.annotations = annotations.into();
    let mut editor = editing(puzzle);
    editor.run(Command::Tool(Tool::Label));
    editor
}

impl Editor {
    fn labels(&self) -> &[Annotation] {
        &self.tab().puzzle().details.annotations
    }

    fn write(&mut self, cell: (i32, i32), text: &str) {
        self.stroke(&[cell]);
        self.run(TabCommand::TypeLabel(text.to_owned()));
        self.run(TabCommand::FinishLabel);
    }

    fn choose_block(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.run(Command::Tool(Tool::Select));
        self.tab_mut().select(Rect::spanning(Pos::new(from.0, from.1), Pos::new(to.0, to.1)));
    }
}

#[test]
fn a_text_is_typed_edited_moved_and_emptied_and_each_is_one_undo() {
    let mut editor = labelled(&[]);
    editor.stroke(&[(1, 1)]);
    ["厨", " 厨房 "]
        .into_iter()
        .for_each(|text| editor.run(TabCommand::TypeLabel(text.to_owned())));
    editor.run(TabCommand::FinishLabel);
    editor.write((1, 1), "مطبخ");
    editor.stroke(&[(1, 1), (2, 2), (2, 40)]);
    assert_eq!((editor.labels(), editor.tab().typing()), (&[label(2, 5, "مطبخ")][..], None));
    editor.write((2, 5), " ");
    assert_eq!(editor.labels(), []);
    for before in [label(2, 5, "مطبخ"), label(1, 1, "مطبخ"), label(1, 1, "厨房")] {
        editor.run(Command::Undo);
        assert_eq!(editor.labels(), [before]);
    }
    editor.run(Command::Undo);
    assert!(!editor.can(Command::Undo) && !editor.tab().is_unsaved());
    assert_eq!(editor.picture(), FIELD);
}

#[test]
fn escape_takes_back_typing_and_anything_else_keeps_it() {
    let mut editor = labelled(&[label(1, 1, "Hall")]);
    for (command, left) in [(Command::Escape, "Hall"), (Command::Tool(Tool::Brush), "Hallway")] {
        editor.stroke(&[(1, 1)]);
        editor.run(TabCommand::TypeLabel("Hallway".to_owned()));
        assert!(editor.tab().is_unsaved());
        editor.run(command);
        assert_eq!((editor.labels(), editor.tab().typing()), (&[label(1, 1, left)][..], None));
    }
}

#[test]
fn an_arrow_is_drawn_bent_moved_and_deleted() {
    let mut editor = labelled(&[]);
    editor.stroke(&[(1, 0), (2, 2), (1, 4)]);
    assert_eq!(editor.labels(), [arrow((1, 0), (1, 4))]);
    editor.stroke(&[(1, 4), (1, 0), (1, 3)]);
    editor.stroke(&[(1, 2), (9, 9)]);
    assert_eq!(editor.labels(), [arrow((3, 2), (3, 5))]);
    editor.run(Command::Delete);
    assert_eq!((editor.labels(), editor.picture().as_str()), (&[][..], FIELD));
    editor.run(Command::Undo);
    editor.run(TabCommand::Press(Pos::new(3, 3), Press { erase: true, ..Press::default() }));
    editor.stroke(&[(1, 1), (1, 3), (1, 1)]);
    assert_eq!((editor.labels(), editor.tab().typing()), (&[][..], None));
}

#[test]
fn a_label_and_a_puzzle_take_no_more_than_a_file_holds() {
    let mut editor = labelled(&vec![arrow((0, 0), (0, 1)); Annotation::MOST - 1]);
    editor.write((2, 2), &"é".repeat(999));
    editor.write((2, 4), "One too many");
    assert_eq!(editor.labels().len(), Annotation::MOST);
    assert_eq!(editor.labels().last(), Some(&label(2, 2, &"é".repeat(Annotation::LONGEST_TEXT))));
}

#[test]
fn a_piece_takes_the_labels_that_lie_wholly_in_it() {
    let outside = arrow((1, 1), (3, 0));
    let mut editor = labelled(&[label(1, 1, "A"), outside.clone(), arrow((1, 1), (2, 3))]);
    let (first, with) = (editor.bytes(), |a, b| [a, outside.clone(), b]);
    editor.choose_block((1, 1), (2, 3));
    editor.stroke(&[(1, 1), (0, 3)]);
    assert_eq!(editor.labels(), with(label(0, 3, "A"), arrow((0, 3), (1, 5))));
    editor.run(Command::Transform(Transform::FlipLeftRight));
    assert_eq!(editor.labels(), with(label(0, 5, "A"), arrow((0, 5), (1, 3))));
    editor.run(Command::Transform(Transform::RotateClockwise));
    assert_eq!(editor.labels(), with(label(2, 4, "A"), arrow((2, 4), (0, 3))));
    editor.run(Command::Escape);
    assert_eq!(editor.bytes(), first);

    editor.choose_block((1, 1), (2, 3));
    editor.stroke(&[(1, 1), (1, 2), (1, 1)]);
    editor.run(Command::PlacePiece);
    assert!(!editor.can(Command::Undo));
    editor.choose_block((1, 1), (2, 3));
    editor.run(Command::Delete);
    assert_eq!(editor.labels(), std::slice::from_ref(&outside));
    editor.run(Command::Undo);
    assert_eq!(editor.bytes(), first);
}

#[test]
fn labels_are_cut_and_pasted_also_into_another_kind_of_tab() {
    let mut editor = labelled(&[label(1, 2, "A")]);
    editor.choose_block((1, 1), (1, 2));
    editor.run(Command::Cut);
    assert_eq!(editor.labels(), []);
    editor.run(FileCommand::New(testing::puzzle(&kinds::water::KIND, "**", "")));
    editor.run(ClipboardCommand::Paste("..".to_owned()));
    assert_eq!((editor.picture().as_str(), editor.labels()), ("..", &[label(0, 1, "A")][..]));
    editor.run(Command::OpenPiece);
    assert_eq!(editor.labels(), [label(0, 1, "A")]);
}

#[test]
fn labels_and_the_underlay_stay_on_their_cells_through_any_change_of_the_board() {
    use Transform::*;
    let mut puzzle = testing::puzzle(&maze::KIND, "...../.S.../....X", "");
    puzzle.details.annotations = [arrow((1, 1), (2, 4))].into();
    let mut underlay = testing::underlay();
    underlay.corners[..2]
        .copy_from_slice(&[(1.5, 1.5), (2.5, 4.5)].map(|(row, col)| Point { x: col, y: row }));
    puzzle.details.underlay = Some(underlay);
    let mut editor = editing(puzzle.clone());
    let turns = [FlipLeftRight, RotateClockwise, FlipTopBottom, RotateAnticlockwise];
    let commands =
        turns.map(Command::Transform).into_iter().chain([Command::AddBorder, Command::Crop]);
    for command in commands {
        if command == Command::Crop {
            editor.choose_block((1, 0), (4, 5));
        }
        editor.run(command);
        let now = editor.tab().puzzle();
        let markers = [b'S', b'X'].map(|letter| now.board.find(letter).unwrap());
        assert_eq!(now.details.annotations[0].ends(), markers, "{command:?}");
        let middles = markers.map(Point::centre_of);
        assert_eq!(now.details.underlay.as_ref().unwrap().corners[..2], middles, "{command:?}");
    }
    (0..6).for_each(|_| editor.run(Command::Undo));
    assert_eq!(*editor.tab().puzzle(), puzzle);
}

#[test]
fn editing_a_label_keeps_the_run_and_the_playhead() {
    let mut editor = labelled(&[]);
    editor.wait();
    editor.run(TabCommand::GoTo(3));
    editor.wait();
    let answer = editor.snapshot().unwrap().lead().answer().unwrap().clone();
    editor.write((1, 2), "Hall");
    editor.stroke(&[(1, 2), (2, 2)]);
    editor.run(Command::Undo);
    editor.wait();
    let lead = editor.snapshot().unwrap().lead();
    assert!(Arc::ptr_eq(lead.answer().unwrap(), &answer), "it was solved again");
    assert_eq!((editor.tab().step(), lead.picture.scene.labels.plates[0].at), (3, Pos::new(1, 2)));

    editor.run(TabCommand::SetScale("0.5".parse().ok()));
    editor.wait();
    let answer = editor.snapshot().unwrap().lead().answer().unwrap();
    assert!(answer.verdict.headline.ends_with("\u{A0}m)"), "{answer:?}");
}
