use super::*;
use crate::puzzle::{Guide, MaskShape};
use crate::render::export::testing::boards;
use crate::render::{Geometry, Point, text_mask};

fn thin(picture: &str) -> Puzzle {
    let mut puzzle = puzzle(&maze::KIND, picture, "");
    puzzle.details.thin_walls = true;
    puzzle
}

fn generated(guide: &Guide, size: Size) -> Result<Puzzle, String> {
    let recipe = Recipe::new(&maze::KIND, maze::KIND.generators[0], size, 1).following(guide)?;
    Ok(recipe.make(&Progress::default()).unwrap())
}

#[test]
fn a_picture_has_each_cell_where_the_geometry_and_the_page_put_it() {
    // A post is missing, and a room is solid.
    let maze = thin("#######/#X..#.#/#...#.#/###..S#/#######");
    let options = Options { calm: true, no_analysis: true, side: Some(700), ..Options::default() };
    let options = Options { parts: Parts { route: false, ..options.parts }, ..options };
    let (pixels, (corner, framing, scene)) =
        (drawn(&maze, &options), boards(&maze, &options).remove(0));
    assert!(scene.geometry.is_thin());
    for pos in maze.size().positions() {
        let [first, last] = scene.geometry.corners(crate::grid::Rect::spanning(pos, pos));
        for (Point { x, y }, inset) in [(first, 0.5), (last, -0.5)] {
            let pixel = corner.moved(x * framing.cell + inset, y * framing.cell + inset).cell();
            assert_eq!(pixels[pixel] == colour::WALL, maze.board[pos] == b'#', "{pos}");
        }
        assert_eq!(scene.geometry.cell_at(Point::centre_of(pos)), pos);
    }
    let page = replay(&text(&maze, Medium::Html, &Options::default()));
    let largest = page["scales"].as_array().unwrap().last().unwrap();
    let (cell, wall) = (largest["leastCell"].as_f64().unwrap(), largest["wall"].as_f64().unwrap());
    assert_eq!(Geometry::of(&maze.details, cell as f32), Geometry::ThinWalls { wall: wall as f32 });
}

#[test]
fn a_print_stays_thin_when_a_post_is_erased() {
    let options = Options { print: true, ..small() };
    let mut maze = Puzzle::fresh_rooms(&maze::KIND, Size::new(4, 4), false);
    maze.details.thin_walls = false;
    let whole = count(&drawn(&maze, &options), colour::BLACK);
    maze.board_mut()[Pos::new(2, 2)] = b'.';
    assert!((whole / 2..whole).contains(&count(&drawn(&maze, &options), colour::BLACK)));
}

#[test]
fn what_is_outside_is_blank_and_has_no_entry_in_the_legend() {
    let mut maze = generated(&Guide::Inside(MaskShape::Star.mask()), Size::new(31, 31)).unwrap();
    for (thin_walls, print) in [(false, false), (true, false), (true, true)] {
        maze.details.thin_walls = thin_walls;
        let options = Options { print, side: Some(600), ..Options::default() };
        let (pixels, (corner, framing, _)) =
            (drawn(&maze, &options), boards(&maze, &options).remove(0));
        let side = 5 * framing.cell as i32;
        let mut near =
            Size::new(side, side).positions().map(|it| corner.cell() + it - Pos::new(1, 1));
        assert!(near.all(|pos| pixels[pos] == colour::WHITE));
        assert!(!labels(&maze, &options).contains(&"Outside".to_owned()));
    }
}

#[test]
fn markers_in_gaps_are_arrows_that_lead_in_and_out() {
    let maze = thin("#S###/#...X/#####");
    let (_, _, scene) = boards(&maze, &Options::default()).remove(0);
    let tips = scene.pins.iter().filter_map(|shape| match shape {
        crate::render::Shape::Line { points, .. } if points.len() == 3 => Some(points[1].cell()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(tips), [Pos::new(1, 1), Pos::new(1, 4)]);
}

#[test]
fn the_route_goes_through_every_letter_of_every_line() {
    use crate::grid::{Dir, Pos};
    for text in ["EMMA", "HAPPY BIRTHDAY MIA", "I\nLOVE\nYOU\nMUM", "WELCOME\nAL"] {
        let guide = Guide::Inside(text_mask(text).unwrap());
        let maze = generated(&guide, guide.usual_size()).unwrap();
        let is_room = |pos: &Pos| pos.row % 2 + pos.col % 2 == 2;
        let mut missed = maze.board.map(|letter| letter == maze::tiles::SHADED);
        // From the route, spread over whole letters, walls and all, but not along the bridges.
        let mut waiting = maze.answer(&Progress::default()).unwrap().route.unwrap();
        waiting.retain(|pos| is_room(pos) && missed[*pos]);
        while let Some(pos) = waiting.pop() {
            for next in Dir::SIDES.map(|dir| pos.step(dir).step(dir)) {
                if missed.get(next) == Some(true) {
                    missed[next] = false;
                    waiting.push(next);
                }
            }
        }
        let mut rooms = missed.size().positions().filter(is_room);
        assert_eq!(rooms.find(|&pos| missed[pos]), None, "{text}");
    }
}

#[test]
fn letters_are_shaded_and_bridged_and_need_room() {
    let guide = Guide::Inside(text_mask("LI").unwrap());
    let maze = generated(&guide, guide.usual_size()).unwrap();
    let (letters, bridge) = (maze.board.count(maze::tiles::SHADED), maze.board.count(b'.'));
    assert!(bridge > 0 && letters > 20 * bridge, "{:?}", maze.board);
    assert!(maze.answer(&Progress::default()).unwrap().route.is_some());
    assert!(generated(&guide, Size::new(9, 9)).unwrap_err().contains("make the size at least"));
    assert!(text_mask(" \n").unwrap_err().contains("type a name"));
}
