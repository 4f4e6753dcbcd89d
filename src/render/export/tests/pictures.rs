//! PNG, SVG, GIF and print.

use super::*;

#[test]
fn a_picture_shows_the_step_asked_for() {
    let maze = puzzle(&maze::KIND, ROOMS, "");
    let at = |step| drawn(&maze, &Options { step, ..small() });
    assert_eq!(count(&at(Some(0)), colour::DEAD_END), 0);
    assert!(count(&at(None), colour::DEAD_END) > 0);
    assert!(at(None) == at(Some(u64::MAX)));
    let hidden =
        drawn(&maze, &Options { parts: Parts { route: false, ..Parts::default() }, ..small() });
    assert!(count(&hidden, colour::ROUTE) < count(&at(None), colour::ROUTE));
}

#[test]
fn a_picture_of_any_shape_keeps_within_its_side() {
    for size in [Size::new(1, 1), Size::new(1, 4096), Size::new(4096, 1), Size::new(90, 70)] {
        let mut puzzle = Puzzle::new(&kinds::infection::KIND, Board::filled(size, b'0'));
        puzzle.details.title = "A title that is far too long for the picture. ".repeat(9).into();
        puzzle.details.notes = puzzle.details.title.clone();
        for (side, rivals) in [(100, 0), (100, 20), (320, 1), (320, 3), (320, 20), (600, 20)] {
            let rivals = vec![Variant::of(puzzle.details.solver); rivals];
            let options = Options { side: Some(side), rivals, step: Some(0), ..Options::default() };
            let Size { rows, cols } = drawn(&puzzle, &options).size();
            assert!(rows.max(cols) <= side as i32, "{size} at {side} gave {rows}×{cols}");
        }
    }
}

#[test]
fn a_route_one_cell_wide_shows_on_a_board_larger_than_the_picture() {
    let mut board = Board::filled(Size::new(600, 600), b'#');
    board.row_mut(301).fill(b'.');
    (board[Pos::new(301, 0)], board[Pos::new(301, 599)]) = (b'S', b'X');
    let pixels = drawn(&Puzzle::new(&maze::KIND, board), &small());
    let middle = pixels.size().cols as usize / 2;
    assert!(pixels.rows().any(|row| row[middle] == colour::ROUTE));
}

#[test]
fn print_is_grey_and_has_thin_walls_where_the_maze_allows() {
    let options = Options { print: true, ..small() };
    let thin = drawn(&puzzle(&maze::KIND, ROOMS, ""), &options);
    let thick =
        drawn(&puzzle(&maze::KIND, "#######/#X..#.#/#....##/#..#.S#/#######", ""), &options);
    assert!(thin.cells().iter().all(|Rgb([red, green, blue])| red == green && green == blue));
    assert!((1..count(&thick, colour::BLACK) / 2).contains(&count(&thin, colour::BLACK)));
}

#[test]
fn a_printed_maze_opens_again_with_the_same_walls() {
    let carved = |generator: &str, size: Size| {
        let recipe = Recipe::new(&maze::KIND, maze::KIND.generator(generator).unwrap(), size, 1);
        recipe.make(&Progress::default()).unwrap()
    };
    let (thin, thick) = (carved("prim", Size::new(11, 15)), carved("rooms", Size::new(14, 18)));
    for (maze, side) in [(&thin, 150), (&thin, 330), (&thin, 500), (&thick, 330)] {
        let options = Options { print: true, side: Some(side), ..Options::default() };
        let png = exported(maze, Medium::Png, &options).bytes;
        let opened = formats::read_bytes(&png, None, kinds::ALL, &Hints::default()).unwrap();
        let walls = |maze: &Puzzle| maze.board.map(|tile| if tile == b'#' { tile } else { b'.' });
        assert_eq!(walls(opened.cases.first().unwrap()), walls(maze), "at {side} pixels");
    }
}

#[test]
fn an_unfinished_puzzle_is_exported_as_its_board() {
    let unfinished = puzzle(&maze::KIND, "#./..", "");
    for medium in Medium::ALL {
        assert!(exported(&unfinished, medium, &small()).notices[0].contains("unfinished"));
    }
    assert!(count(&drawn(&unfinished, &small()), colour::WALL) > 0);
}

#[test]
fn a_board_with_no_cells_is_refused() {
    for size in [Size::new(0, 0), Size::new(3, 0), Size::new(0, 3)] {
        let empty = Puzzle::new(&rps::KIND, Board::filled(size, b'R'));
        for medium in Medium::ALL {
            let error = export(&empty, medium, &small(), &Progress::default()).unwrap_err();
            assert!(error.to_string().contains("no cells"), "{size} {medium:?}: {error}");
        }
    }
}

#[test]
fn a_gif_that_starts_past_the_end_says_so() {
    let days = puzzle(&rps::KIND, "RSSS", "days=2");
    let from =
        |first| exported(&days, Medium::Gif, &Options { range: Some((first, 9)), ..small() });
    assert_eq!(from(2).notices, [""; 0]);
    assert!(from(3).notices[0].starts_with("The run ends at step 2, before step 3"));
}

#[test]
fn a_comparison_names_its_runs() {
    let (dfs, bfs) = (maze::KIND.solver("dfs").unwrap(), maze::KIND.solver("bfs").unwrap());
    let options = Options { rivals: vec![Variant::of(bfs)], ..Options::default() };
    let maze = puzzle(&maze::KIND, ROOMS, "");
    let svg = text(&maze, Medium::Svg, &options);
    let data = replay(&text(&maze, Medium::Html, &options));
    for (index, solver) in [dfs, bfs].iter().enumerate() {
        assert!(svg.contains(&format!(">{}<", solver.title)));
        assert_eq!(data["runs"][index]["title"], solver.title.english());
    }
}

#[test]
fn the_frames_of_a_gif_are_the_pictures_of_its_steps() {
    let maze = puzzle(&maze::KIND, ROOMS, "");
    let gif = exported(&maze, Medium::Gif, &Options { range: Some((2, 5)), ..small() }).bytes;
    let decoder = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(gif)).unwrap();
    let frames = decoder.into_frames().collect_frames().unwrap();
    assert_eq!(frames.len(), 4);
    for (step, frame) in (2..).zip(frames) {
        let still = drawn(&maze, &Options { step: Some(step), ..small() });
        let pixels = frame.buffer().pixels().map(|pixel| Rgb([pixel[0], pixel[1], pixel[2]]));
        assert!(pixels.eq(still.cells().iter().copied()), "step {step}");
    }
}

#[test]
fn bad_options_and_cancelling_stop_an_export() {
    let (maze, progress) = (puzzle(&maze::KIND, ROOMS, ""), Progress::default());
    for options in [
        Options { side: Some(0), ..small() },
        Options { side: Some(u32::MAX), ..small() },
        Options { seconds: Some(f32::NAN), ..small() },
        Options { range: Some((5, 2)), ..small() },
    ] {
        let result = export(&maze, Medium::Gif, &options, &progress);
        assert!(matches!(result, Err(ExportError::Refused(_))), "{options:?}");
    }
    progress.cancel();
    for medium in [Medium::Png, Medium::Gif, Medium::Html] {
        let result = export(&maze, medium, &small(), &progress);
        assert!(matches!(result, Err(ExportError::Cancelled(_))), "{medium:?}");
    }
}

#[test]
fn a_print_shows_the_flood_but_not_the_search() {
    let house = puzzle(&water::KIND, "M......E/*******./W......*", "");
    let shades = |route: bool| {
        let options =
            Options { print: true, parts: Parts { route, ..Parts::default() }, ..small() };
        let (corner, framing, _) = testing::boards(&house, &options).remove(0);
        let pixels = drawn(&house, &options);
        let place = |start: f32, cells: i32| (start + (cells as f32 + 0.12) * framing.cell) as i32;
        [(2, 2), (0, 2)]
            .map(|(row, col)| pixels[Pos::new(place(corner.y, row), place(corner.x, col))])
    };
    let [flooded, searched] = shades(true);
    assert!(
        (100..200).contains(&flooded.0[0]) && searched == colour::WHITE,
        "{flooded} {searched}"
    );
    assert_eq!(shades(false), [colour::WHITE; 2]);
}
