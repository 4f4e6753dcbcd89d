//! Mazes with state: their tiles, their layers, and playing them.

use super::*;
use crate::grid::Dir;
use crate::kinds::maze::tiles::{door, key, portal};
use crate::render::{Shape, Sign};

/// `A` is the door of key `a`.
fn editing_with_state(picture: &str) -> Editor {
    let mut puzzle = testing::puzzle(&maze::KIND, picture, "solver=bfs");
    puzzle
        .board_mut()
        .cells_mut()
        .iter_mut()
        .filter(|it| **it == b'A')
        .for_each(|it| *it = door(1));
    puzzle.add_used_extras();
    let mut editor = editing(puzzle);
    editor.wait();
    editor
}

fn playing(picture: &str) -> Editor {
    let mut editor = editing_with_state(picture);
    editor.run(Command::PlayByHand);
    editor.wait();
    editor
}

fn player(editor: &Editor) -> (i32, i32) {
    let Pos { row, col } = editor.tab().play().unwrap().player().unwrap();
    (row, col)
}

fn strip(editor: &Editor) -> &LayerStrip {
    editor.snapshot().unwrap().layer_strip().unwrap()
}

fn layer_in_legend(editor: &Editor) -> String {
    let legend = &editor.snapshot().unwrap().lead().picture.scene.legend;
    let entry = legend.iter().find(|entry| entry.sign == Sign::Layers).unwrap();
    entry.name.split_once(": ").unwrap().1.to_owned()
}

#[test]
fn a_chosen_layer_outlasts_steps_and_edits() {
    let mut editor = editing_with_state("a.S.AX/....##");
    editor.run(TabCommand::ViewLayers(LayerView { room: 5, ..LayerView::default() }));
    editor.wait();
    let names: Vec<&str> = strip(&editor).boards.iter().map(|board| &*board.name).collect();
    assert_eq!(names, ["no keys", "a", "all layers"]);

    for name in ["a", "no keys"] {
        editor.run(Command::Layer(Heading::Backwards));
        editor.wait();
        assert_eq!(layer_in_legend(&editor), name);
    }
    editor.stroke(&[(1, 0)]);
    editor.wait();
    assert_eq!(layer_in_legend(&editor), "no keys");

    editor.run(TabCommand::ChooseLayer("a".to_owned()));
    editor.wait();
    editor.run(Command::First);
    editor.wait();
    assert_eq!(layer_in_legend(&editor), "a");
    editor.run(Command::FollowLayers);
    editor.wait();
    assert_eq!(layer_in_legend(&editor), "no keys");
}

#[test]
fn the_strip_holds_only_the_layers_that_fit() {
    let mut editor = editing_with_state("*.*.*/*.S.*/*.*.*");
    editor.run(TabCommand::ViewLayers(LayerView { room: 4, ..LayerView::default() }));
    editor.wait();
    assert!(strip(&editor).count > 100 && strip(&editor).boards.len() == 4);
    assert!(strip(&editor).boards.iter().any(|board| board.layer == strip(&editor).shown));
    editor.run(TabCommand::ViewLayers(LayerView { room: 4, scrolled_to: Some(9), chosen: None }));
    editor.wait();
    assert_eq!(strip(&editor).boards[0].layer, 9);
}

#[test]
fn the_inspector_lists_each_state_of_a_cell() {
    let mut editor = editing_with_state("a.S.AX");
    editor.run(TabCommand::Pin(Some(Pos::new(0, 3))));
    editor.wait();
    let entries = &editor.snapshot().unwrap().lead().cell_layers;
    assert_eq!(Vec::from_iter(entries.iter().map(|(name, _)| &**name)), ["no keys", "a"]);
}

#[test]
fn pointing_at_a_portal_joins_it_to_its_partner() {
    let mut editor = editing_with_state("S@#.../..#.@X");
    let mut dots_when_pointing_at = |pos: Pos| {
        editor.run(ScreenCommand::Hover(Some(pos)));
        editor.wait();
        let shapes = &editor.snapshot().unwrap().lead().annotations.shapes;
        shapes.iter().filter(|shape| matches!(shape, Shape::Disc { .. })).count()
    };
    assert!(dots_when_pointing_at(Pos::new(0, 1)) > 4);
    assert_eq!(dots_when_pointing_at(Pos::new(1, 0)), 0);
}

#[test]
fn added_tiles_come_to_hand_and_a_third_portal_moves_the_nearer() {
    let mut editor = editing_maze("S......X");
    editor.run(TabCommand::SetTiles(Vec::new(), vec![key(1), portal(1)]));
    assert_eq!(editor.tab().tile(), portal(1));
    assert!(editor.tab().puzzle().tiles.by_id("door:1").is_some());
    [1, 6, 4].into_iter().for_each(|col| editor.stroke(&[(0, col)]));
    assert_eq!(editor.picture(), "S@..@..X");

    editor.run(TabCommand::SetTiles(Vec::new(), vec![key(1)]));
    assert_eq!(editor.picture(), "S......X");
}

#[test]
fn one_key_makes_a_whole_slide_and_one_undo_takes_it_back() {
    let mut editor = playing("S~~~#/###X#");
    editor.run(TabCommand::MovePlayer(Dir::Right));
    assert_eq!(player(&editor), (0, 3));
    editor.run(Command::Undo);
    assert_eq!(player(&editor), (0, 0));
}

#[test]
fn a_click_walks_straight_until_a_door_stops_it() {
    let mut editor = playing("a.S.A.X");
    editor.stroke(&[(0, 5)]);
    assert_eq!(player(&editor), (0, 3));
    editor.stroke(&[(0, 0)]);
    assert!(editor.tab().play().unwrap().holdings(editor.tab().puzzle()).has_key('a'));
    editor.stroke(&[(0, 5)]);
    assert_eq!(player(&editor), (0, 5));
}

#[test]
fn hints_win_every_kind_of_game_by_a_best_route() {
    let water = testing::puzzle(&kinds::water::KIND, "M.....E/**..*../*W*..*./......*", "");
    for (mut editor, moves) in [
        (editing_with_state("a.S.AX"), 7),
        (editing_maze("S.#X/.#../...."), 7),
        (editing(water), 6),
    ] {
        editor.run(Command::PlayByHand);
        editor.wait();
        while editor.can(Command::Hint) {
            editor.run(Command::Hint);
            editor.wait();
            let dir = editor.tab().play().unwrap().hint.clone().unwrap().unwrap();
            editor.run(TabCommand::MovePlayer(dir));
        }
        assert_eq!(editor.tab().play().unwrap().moves(), moves);
    }
}
