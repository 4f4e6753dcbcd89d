mod pictures;

use proptest::prelude::*;

use super::cell::digits_width;
use super::*;
use crate::grid::shapes::{Span, thick_line};
use crate::grid::{Pos, Rect, Size};
use crate::kinds::{maze, water};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::recording::Run;
use crate::testing;

/// With costs on the route and beside it, and a diagonal move.
const MUDDY: &str = "S9.3./.29#./..9.X";

fn run_at(puzzle: &Puzzle, step: u64) -> Box<dyn Run> {
    let mut run = puzzle.record(&Progress::default()).unwrap().replay;
    run.seek(step);
    run
}

fn scene(puzzle: &Puzzle, step: u64, cell: f32, overlay: &str) -> Scene {
    let overlay = OverlayChoice::Named(overlay.to_owned());
    let framing = Framing { overlay, ..Framing::new(puzzle.size().rect(), cell) };
    Scene::new(&Subject::of(puzzle, &*run_at(puzzle, step)), &framing)
}

fn names(scene: &Scene) -> String {
    scene.legend.iter().map(|entry| &*entry.name).collect::<Vec<_>>().join("; ")
}

fn texts_at(scene: &Scene, pos: Pos) -> Vec<&str> {
    let texts = scene.shapes().filter_map(|shape| match shape {
        Shape::Text { centre, text, .. } if centre.cell() == pos => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

/// Whether a shape puts ink on a point. A text counts as the box round its digits.
fn covers(shape: &Shape, at: Point) -> bool {
    let within =
        |centre: Point, x: f32, y: f32| (at.x - centre.x).abs() < x && (at.y - centre.y).abs() < y;
    let distance = |centre: Point| (at.x - centre.x).hypot(at.y - centre.y);
    match *shape {
        Shape::Disc { centre, radius, .. } => distance(centre) < radius,
        Shape::Ring { centre, radius, width, .. } => {
            (distance(centre) - radius).abs() < width / 2.0
        }
        Shape::Rectangle { centre, width, height, .. } => within(centre, width / 2.0, height / 2.0),
        Shape::Text { centre, ref text, size, .. } => {
            within(centre, digits_width(text) * size / 2.0, 0.365 * size)
        }
        Shape::Line { ref points, width, .. } => points.array_windows().any(|&[from, to]| {
            let (x, y) = (to.x - from.x, to.y - from.y);
            let share = ((at.x - from.x) * x + (at.y - from.y) * y) / (x * x + y * y);
            let share = share.clamp(0.0, 1.0);
            distance(from.moved(x * share, y * share)) < width / 2.0
        }),
    }
}

/// Each text must be on top, and on one plain ground.
fn assert_texts_are_clear(shapes: &[&Shape]) {
    for (index, &shape) in shapes.iter().enumerate() {
        let Shape::Text { centre, text, size, .. } = shape else { continue };
        let (x, y) = (digits_width(text) * size / 2.0, 0.365 * size);
        let points = Size::new(3, 5).positions().map(|Pos { row, col }| {
            centre.moved(x * (col - 2) as f32 * 0.49, y * (row - 1) as f32 * 0.98)
        });
        let topmost = |at: Point| (0..shapes.len()).rfind(|&n| n != index && covers(shapes[n], at));
        let grounds: Vec<Option<usize>> = points.map(topmost).collect();
        let is_clear = grounds.iter().all(|&ground| ground == grounds[0] && ground < Some(index));
        assert!(
            is_clear,
            "{shape:?} meets {:?}",
            grounds.iter().flatten().map(|&n| shapes[n]).collect::<Vec<_>>()
        );
    }
}

proptest! {
    #![proptest_config(testing::seeded(24))]

    #[test]
    fn nothing_overprints_a_number(
        board in testing::boards(5, b"....#2799"),
        settings in prop::sample::select(vec!["solver=astar moves=8", "solver=astar", "solver=bfs"]),
        overlay in prop::sample::select(vec!["f", "h", "fgh"]),
        cell in prop::sample::select(vec![22.0, 30.0, 56.0]),
        step in prop_oneof![0..30_u64, Just(u64::MAX)],
    ) {
        let mut board = board.window(Size::new(5, 5).rect(), b'.');
        (board[Pos::new(0, 0)], board[Pos::new(4, 4)]) = (b'S', b'X');
        let puzzle = testing::puzzle(&maze::KIND, &format!("{board:?}"), settings);
        let scene = scene(&puzzle, step, cell, overlay);
        let mut pointed = Annotations::default();
        let route = run_at(&puzzle, step).story(Pos::new(2, 3)).route;
        pointed.add_route(&scene, &route, String::new());
        pointed.add_cells(&scene, route.get(1..).unwrap_or_default(), String::new());
        let layers = [&scene.under, &pointed.shapes, &scene.over, &scene.pins];
        assert_texts_are_clear(&layers.into_iter().flatten().collect::<Vec<_>>());
    }

    #[test]
    fn an_updated_scene_has_the_cells_and_markers_of_a_new_one(
        board in testing::boards(40, b"....##5"),
        ends in prop::array::uniform4(-3..40),
        letter in prop::sample::select(b"#.X".to_vec()),
        cell in prop::sample::select(vec![0.15, 0.5, 1.0, 8.0]),
    ) {
        let mut puzzle = Puzzle::new(&maze::KIND, board);
        let last = puzzle.size().rect().last();
        puzzle.board_mut()[last] = b'X';
        let window = Rect::spanning(Pos::new(last.row / 4, last.col / 3), last);
        let framing = Framing::new(window, cell);
        let mut scene = Scene::new(&Subject::bare(&puzzle), &framing);
        let stroke = thick_line(Pos::new(ends[0], ends[1]), Pos::new(ends[2], ends[3]), 2);
        let stroke = stroke.into_iter().chain([Span::cell(last)]);
        let changed: Vec<Span> = stroke.filter_map(|it| it.clipped(puzzle.size().rect())).collect();
        changed.iter().flat_map(|span| span.positions()).for_each(|pos| puzzle.board_mut()[pos] = letter);
        scene.update(&Subject::bare(&puzzle).marked, &framing, &changed);
        let new = Scene::new(&Subject::bare(&puzzle), &framing);
        prop_assert_eq!((scene.cells.cells(), &scene.pins), (new.cells.cells(), &new.pins));
    }
}

#[test]
fn a_number_stays_on_the_route_and_beside_a_cost() {
    let puzzle = testing::puzzle(&maze::KIND, "S9.X", "solver=astar");
    let texts = |overlay: &str, cell: f32| {
        texts_at(&scene(&puzzle, u64::MAX, cell, overlay), Pos::new(0, 1)).join(" ")
    };
    assert_eq!([texts("g", 30.0), texts("h", 30.0), texts("f", 30.0)], ["9 9", "9 2", "9 11"]);
    assert_eq!(
        [texts("fgh", 30.0), texts("fgh", 29.0), texts("fgh", 21.0)],
        ["9 11 9 2", "9 11", "9"]
    );
}

#[test]
fn a_cost_shows_on_the_frontier_too() {
    let puzzle = testing::puzzle(&maze::KIND, "9S.X", "solver=dijkstra");
    assert_eq!(texts_at(&scene(&puzzle, u64::MAX, 30.0, "g"), Pos::new(0, 0)), ["9", "9"]);
    assert_eq!(texts_at(&scene(&puzzle, u64::MAX, 15.0, "g"), Pos::new(0, 0)), ["9"]);
}

#[test]
fn the_legend_names_what_is_in_view() {
    let puzzle = testing::puzzle(&maze::KIND, MUDDY, "solver=astar moves=8");
    let small = "The cells are too small for numbers";
    assert_eq!(
        names(&scene(&puzzle, 0, 10.0, "g")),
        format!("Wall; Floor; Cost; Start; Exit; {small}")
    );
    let end = "Frontier; Expanded; Cost; Route; Start; Exit";
    assert_eq!(names(&scene(&puzzle, u64::MAX, 10.0, "g")), format!("{end}; {small}"));
    assert_eq!(names(&scene(&puzzle, u64::MAX, 30.0, "g")), format!("{end}; In the cells: g"));
    assert!(names(&scene(&puzzle, u64::MAX, 25.0, "fgh")).ends_with("only the first)"));

    let house = testing::puzzle(&water::KIND, "M.E/**W", "");
    let corner = Framing::new(Size::new(1, 2).rect(), 30.0);
    assert_eq!(names(&Scene::new(&Subject::bare(&house), &corner)), "Floor; Man");
}

#[test]
fn small_cells_get_less_detail_and_larger_markers() {
    let puzzle = testing::puzzle(&maze::KIND, "S...X", "solver=bfs");
    let detail = |cell: f32| {
        let scene = scene(&puzzle, u64::MAX, cell, "distance");
        let has_line = scene.under.iter().any(|shape| matches!(shape, Shape::Line { .. }));
        let has_number = !texts_at(&scene, Pos::new(0, 2)).is_empty();
        [has_line, scene.ruled, scene.pins.is_empty(), has_number].map(u8::from)
    };
    let expected = [[0, 0, 0, 0], [1, 0, 0, 0], [1, 1, 0, 0], [1, 1, 1, 0], [1, 1, 1, 1]];
    assert_eq!([2.0, 3.0, 7.0, 18.0, 22.0].map(detail), expected);
}

#[test]
fn rulers_number_round_rows_and_columns_that_do_not_crowd() {
    let puzzle = Puzzle::fresh(&maze::KIND, Size::new(200, 200));
    let window = Rect::spanning(Pos::new(7, 95), Pos::new(21, 131));
    let rulers = Scene::new(&Subject::bare(&puzzle), &Framing::new(window, 4.0)).rulers;
    let texts =
        |ticks: Vec<Tick>| ticks.into_iter().map(|it| it.text).collect::<Vec<_>>().join(" ");
    assert_eq!([rulers.rows, rulers.cols].map(texts), ["10 15 20", "100 110 120 130"]);
}
