use proptest::prelude::*;

use super::*;
use crate::grid::Point;
use crate::kinds::{maze, rps, water};
use crate::puzzle::{Scale, Underlay};
use crate::testing::{self, arrow, label, puzzle};

fn picture(puzzle: &Puzzle) -> String {
    format!("{:?}", puzzle.board)
}

fn edges(row: i32, col: i32, rows: i32, cols: i32) -> Reshape {
    Reshape::MoveEdges(Rect { origin: Pos::new(row, col), size: Size::new(rows, cols) })
}

#[test]
fn the_outer_wall_goes_with_the_edge_and_takes_its_exit_and_label() {
    let mut room = puzzle(&maze::KIND, "#####/#S..X/#.#.#/#####", "");
    room.details.annotations = [label(1, 4, "Out"), label(2, 1, "Hall")].into();
    let grown = room.reshaped(edges(0, 0, 5, 7));
    assert_eq!(picture(&grown), "#######/#S....X/#.#...#/#.....#/#######");
    assert_eq!(*grown.details.annotations, [label(1, 6, "Out"), label(2, 1, "Hall")]);
    assert_eq!(grown.reshaped(edges(0, 0, 4, 5)), room);
    assert_eq!(picture(&room.reshaped(edges(-1, -1, 4, 6))), "######/#....#/#.S..X/######");
}

#[test]
fn what_is_no_outer_wall_stays_where_it_is() {
    let open = puzzle(&maze::KIND, "###/#S./#X.", "");
    assert_eq!(picture(&open.reshaped(edges(0, 0, 3, 4))), "###./#S../#X..");
    let rocks = puzzle(&rps::KIND, "RRR/RSR/RRR", "");
    assert_eq!(picture(&rocks.reshaped(edges(0, 0, 3, 4))), "RRRP/RSRP/RRRP");
    let room = puzzle(&maze::KIND, "###/#S#/###", "");
    assert_eq!(picture(&room.reshaped(edges(0, 0, 2, 2))), "##/#S");
}

#[test]
fn a_crop_drops_texts_and_shortens_arrows() {
    let mut field = Puzzle::fresh(&rps::KIND, Size::new(6, 6));
    field.details.annotations =
        [label(0, 0, "a"), label(2, 3, "b"), arrow((2, 0), (2, 5)), arrow((0, 1), (1, 1))].into();
    let cropped = field.reshaped(edges(1, 1, 3, 3));
    assert_eq!(*cropped.details.annotations, [label(1, 2, "b"), arrow((1, 0), (1, 2))]);
}

#[test]
fn a_stretch_takes_everything_along() {
    let mut map = puzzle(&maze::KIND, "S#/3X", "");
    let corners = [(0.0, 0.5), (0.0, 2.0), (2.0, 0.5)].map(|(row, col)| Point { x: col, y: row });
    map.details.underlay = Some(Underlay { corners, ..testing::underlay() });
    map.details.annotations = [label(1, 0, "Mud"), arrow((0, 0), (1, 1))].into();
    map.details.scale = Scale::new(1.5).ok();
    let large = map.reshaped(Reshape::Stretch(Size::new(6, 6)));
    assert_eq!(picture(&large), "...###/.S.###/...###/333.../333.X./333...");
    assert_eq!(*large.details.annotations, [label(4, 1, "Mud"), arrow((1, 1), (4, 4))]);
    assert_eq!(large.details.scale, Scale::new(0.5).ok());
    assert_eq!(large.details.underlay.as_ref().unwrap().corners[2], Point { x: 1.5, y: 6.0 });
    assert_eq!(large.reshaped(Reshape::Stretch(map.size())), map);
}

#[test]
fn shrinking_keeps_thin_walls_and_their_doors() {
    let plan = puzzle(&maze::KIND, "S.#.../..#.../..#.../....../..#.../..#..X", "");
    assert_eq!(picture(&plan.reshaped(Reshape::Stretch(Size::new(3, 3)))), "S#./.../.#X");
}

proptest! {
    #![proptest_config(testing::seeded(200))]

    #[test]
    fn any_stretch_has_each_marker_once(old in (2..14, 2..14), new in (2..30, 2..30)) {
        let mut house = Puzzle::new(&water::KIND, crate::grid::Board::filled(Size::new(old.0, old.1), b'.'));
        house.board_mut().row_mut(0)[..2].copy_from_slice(b"MW");
        house.board_mut()[Pos::new(1, 1)] = b'E';
        house.details.annotations = [label(0, 0, "He"), arrow((0, 0), (0, 1))].into();
        let stretched = house.reshaped(Reshape::Stretch(Size::new(new.0, new.1)));
        prop_assert_eq!([b'M', b'W', b'E'].map(|marker| stretched.board.count(marker)), [1; 3]);
        let labels = &stretched.details.annotations;
        prop_assert_eq!(Some(labels[0].ends()[0]), stretched.board.find(b'M'));
        prop_assert!(labels.iter().all(|it| it.check(stretched.size()).is_ok()));
    }
}
