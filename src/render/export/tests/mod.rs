mod analysis;
mod maps;
mod pages;
mod pictures;
mod states;
mod thin_walls;
mod underlay;
mod words;

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::AnimationDecoder;
use serde_json::Value;

use super::*;
use crate::formats::{self, Hints};
use crate::grid::{Board, Pos, Size};
use crate::kinds::{self, maze, rps, water};
use crate::puzzle::{Recipe, Variant};
use crate::recording::{Rgb, colour};
use crate::testing::puzzle;

const ROOMS: &str = "#######/#X..#.#/#.#.#.#/#.#..S#/#######";

const OPEN: &str = "S..../...../...../....X";

fn each_left_out() -> [Parts; 4] {
    let all = Parts::default();
    [
        Parts { numbers: false, ..all },
        Parts { rulers: false, ..all },
        Parts { notes: false, ..all },
        Parts { legend: false, ..all },
    ]
}

fn exported(puzzle: &Puzzle, medium: Medium, options: &Options) -> Exported {
    export(puzzle, medium, options, &Progress::default()).unwrap()
}

fn text(puzzle: &Puzzle, medium: Medium, options: &Options) -> String {
    String::from_utf8(exported(puzzle, medium, options).bytes).unwrap()
}

fn drawn(puzzle: &Puzzle, options: &Options) -> Pixels {
    picture(puzzle, options, &Progress::default()).unwrap()
}

fn small() -> Options {
    Options { side: Some(200), ..Options::default() }
}

fn count(pixels: &Pixels, colour: Rgb) -> usize {
    pixels.cells().iter().filter(|&&pixel| pixel == colour).count()
}

fn replay(page: &str) -> Value {
    let packed = page.split(r#"type="text/plain">"#).nth(1).unwrap().split('<').next().unwrap();
    let mut json = String::new();
    let packed = BASE64_STANDARD.decode(packed).unwrap();
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut json).unwrap();
    serde_json::from_str(&json).unwrap()
}

fn compared(solver: &str) -> Options {
    Options { rivals: vec![Variant::of(maze::KIND.solver(solver).unwrap())], ..Options::default() }
}

/// What an SVG says, line by line.
fn labels(puzzle: &Puzzle, options: &Options) -> Vec<String> {
    let svg = text(puzzle, Medium::Svg, options);
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    texts.map(|(_, label)| label.to_owned()).collect()
}
