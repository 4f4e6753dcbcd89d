//! The picture under the board, in each medium.

use crate::formats::{self, Hints, SourcePicture};
use crate::grid::Pos;
use crate::kinds::{ALL, maze};
use crate::progress::Progress;
use crate::puzzle::{Alignment, Puzzle};
use crate::recording::{Rgb, colour};
use crate::render::Pixels;
use crate::render::export::{self, Medium, Options, Parts, testing::boards};
use crate::testing::puzzle;

/// The picture is black and then white. Turned, it runs down the second column from above the
/// board, so that black covers the cell at 0,1 and white the two below it.
fn traced() -> Puzzle {
    let mut puzzle = puzzle(&maze::KIND, ".../.../.#.", "");
    let shades = (0..40 * 10).flat_map(|at| if at % 40 < 20 { [0, 0, 0, 255] } else { [255; 4] });
    let picture = SourcePicture::from_rgba(40, 10, shades.collect()).unwrap();
    let mut underlay = picture.under(puzzle.size()).unwrap().0;
    let place =
        Alignment { top: 0.5, left: -0.5, height: 1.0, width: 4.0, turn: 90.0, is_mirrored: false };
    (underlay.corners, underlay.opacity) = (place.corners(), 50);
    puzzle.details.underlay = Some(underlay);
    puzzle
}

fn options(underlay: bool) -> Options {
    Options { side: Some(300), parts: Parts { underlay, ..Parts::default() }, ..Options::default() }
}

fn exported(medium: Medium, options: &Options) -> Vec<u8> {
    export::export(&traced(), medium, options, &Progress::default()).unwrap().bytes
}

#[test]
fn it_darkens_the_cells_under_its_ink_and_nothing_else() {
    let draw = |puzzle: &Puzzle, is_wanted| -> Pixels {
        export::picture(puzzle, &options(is_wanted), &Progress::default()).unwrap()
    };
    let (with, without) = (draw(&traced(), true), draw(&traced(), false));
    let (corner, framing, _) = boards(&traced(), &options(true)).remove(0);
    let pixel = |row: f32, col: f32| {
        Pos::new((corner.y + row * framing.cell) as i32, (corner.x + col * framing.cell) as i32)
    };
    let (Rgb(found), Rgb(floor)) = (with[pixel(0.5, 1.5)], colour::FLOOR);
    assert!((0..3).all(|at| found[at].abs_diff(floor[at] / 2) <= 2), "{found:?}");
    for (row, col) in [(-0.1, 1.2), (0.5, 0.5), (0.5, 2.5), (1.5, 1.5), (2.5, 1.5)] {
        assert_eq!(with[pixel(row, col)], without[pixel(row, col)], "{row},{col}");
    }

    let mut hidden = traced();
    hidden.details.underlay.as_mut().unwrap().is_hidden = true;
    assert!(draw(&hidden, true) == without);
}

#[test]
fn every_medium_can_leave_it_out_and_a_page_keeps_it() {
    for medium in [Medium::Svg, Medium::Gif] {
        assert_ne!(exported(medium, &options(true)), exported(medium, &options(false)));
    }
    let svg = String::from_utf8(exported(Medium::Svg, &options(true))).unwrap();
    assert!(svg.contains(r#"opacity="0.5" href="data:image/png;base64,"#));
    let reopened = |is_wanted| {
        let page = exported(Medium::Html, &options(is_wanted));
        formats::read_bytes(&page, None, ALL, &Hints::default()).unwrap().cases.pop().unwrap()
    };
    assert_eq!(reopened(true), traced());
    assert_eq!(reopened(false).details.underlay, None);
}
