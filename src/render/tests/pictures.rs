//! Scenes as pictures, drawn on the CPU with the bundled font and held against those in
//! `tests/scenes`. After a deliberate change, run with `UPDATE_SCENES=1` and look at the new files.

use std::path::Path;

use image::{Rgb, RgbImage};

use super::*;
use crate::kinds::rps;
use crate::render::export::testing::rasterised;

/// Smoothed edges may differ by this much from one processor to another.
const TOLERANCE: u8 = 12;

fn assert_looks_as_before(name: &str, scene: Scene, cell: f32) {
    let pixels = rasterised(scene, cell);
    let (width, height) = (pixels.size().cols as u32, pixels.size().rows as u32);
    let new = RgbImage::from_fn(width, height, |x, y| Rgb(pixels[Pos::new(y as i32, x as i32)].0));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/scenes/{name}.png"));
    if std::env::var_os("UPDATE_SCENES").is_some() {
        new.save(&path).unwrap();
    }
    let old = image::open(&path).unwrap().into_rgb8();
    let is_alike = old.iter().zip(new.iter()).all(|(old, new)| old.abs_diff(*new) <= TOLERANCE);
    if !is_alike || old.dimensions() != new.dimensions() {
        let kept = tempfile::tempdir().unwrap().keep().join(format!("{name}.png"));
        new.save(&kept).unwrap();
        panic!("{path:?} now looks like {kept:?}");
    }
}

#[test]
fn numbers_beside_a_route_and_costs() {
    let puzzle = testing::puzzle(&maze::KIND, MUDDY, "solver=astar moves=8");
    assert_looks_as_before("numbers", scene(&puzzle, u64::MAX, 40.0, "g"), 40.0);
    assert_looks_as_before("three-numbers", scene(&puzzle, u64::MAX, 56.0, "fgh"), 56.0);
}

#[test]
fn a_walker_in_mid_run() {
    let puzzle = testing::puzzle(&maze::KIND, "S...#../.##.#.#/...#.../.#...#X", "");
    assert_looks_as_before("walker", scene(&puzzle, 14, 28.0, "parents"), 28.0);
}

#[test]
fn cells_too_small_for_glyphs() {
    let puzzle =
        testing::puzzle(&water::KIND, "........../.M..*...E./....*...../........../W...*.....", "");
    assert_looks_as_before("small-cells", scene(&puzzle, u64::MAX, 10.0, ""), 10.0);
}

#[test]
fn glyphs_that_stand_beside_colours() {
    let puzzle = testing::puzzle(&rps::KIND, "RRPS/SRPP/SSRP", "days=1");
    assert_looks_as_before("glyphs", scene(&puzzle, u64::MAX, 24.0, ""), 24.0);
}
