//! Taking specks, lettering and the swings of doors out of a plan.
//!
//! Whatever is on a long level or upright line is a wall. The rest of the ink falls into *pieces*,
//! each of which is judged by its size and shape, and by whether it touches such a line.

use super::ink::Ink;
use crate::grid::{Dir, Grid, Pos};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Paper,
    Line,
    Loose,
    Judged,
}

/// The lengths, in pixels, that tell walls from the rest.
struct Lengths {
    /// No letter is as tall.
    long: f32,
    /// No door is as wide.
    huge: f32,
    /// No pillar is thinner.
    pillar: f32,
    /// The mean thickness of the long lines.
    wall: f32,
}

pub fn clean(inks: &mut Grid<Ink>) {
    let side = inks.size().longest_side() as f32;
    let long = (side / 20.0).max(16.0);
    let mut parts = inks.map(|ink| if ink == Ink::Dark { Part::Loose } else { Part::Paper });
    mark_lines(&mut parts, long as usize);
    let lines = parts.size().positions().filter(|&pos| parts[pos] == Part::Line);
    let wall = thickness(lines, &parts);
    let lengths = Lengths { long, huge: side / 6.0, pillar: (side / 120.0).max(6.0), wall };
    for pos in parts.size().positions() {
        if parts[pos] == Part::Loose {
            let piece = take_piece(pos, &mut parts);
            if is_clutter(&piece, &parts, &lengths) {
                piece.into_iter().for_each(|pixel| inks[pixel] = Ink::Light);
            }
        }
    }
}

fn mark_lines(parts: &mut Grid<Part>, long: usize) {
    // Turning it twice there and back lets one loop over rows serve the columns too.
    for turn in [Grid::rotated_clockwise, Grid::rotated_anticlockwise] {
        for row in 0..parts.size().rows {
            let runs = parts.row_mut(row).split_mut(|&part| part == Part::Paper);
            runs.filter(|run| run.len() >= long).for_each(|run| run.fill(Part::Line));
        }
        *parts = turn(parts);
    }
}

fn take_piece(first: Pos, parts: &mut Grid<Part>) -> Vec<Pos> {
    let (mut piece, mut done) = (vec![first], 0);
    parts[first] = Part::Judged;
    while let Some(&pixel) = piece.get(done) {
        for next in Dir::ALL.map(|dir| pixel.step(dir)) {
            if parts.get(next) == Some(Part::Loose) {
                parts[next] = Part::Judged;
                piece.push(next);
            }
        }
        done += 1;
    }
    piece
}

/// A stroke's area is its thickness times half its outline.
fn thickness(pixels: impl Iterator<Item = Pos>, parts: &Grid<Part>) -> f32 {
    let (area, outline) = pixels.fold((0, 0), |(area, outline), pixel| {
        let is_bare = |dir: &&Dir| parts.get(pixel.step(**dir)).is_none_or(|it| it == Part::Paper);
        (area + 1, outline + Dir::SIDES.iter().filter(is_bare).count())
    });
    2.0 * area as f32 / outline.max(1) as f32
}

fn is_clutter(piece: &[Pos], parts: &Grid<Part>, lengths: &Lengths) -> bool {
    let (length, breadth) = measure(piece);
    if length > lengths.huge && breadth > lengths.long {
        return false;
    }
    // A bar or a block fills its rectangle, and a letter or an arc does not.
    let is_solid = piece.len() as f32 > 0.88 * length * breadth;
    let is_fine = thickness(piece.iter().copied(), parts) < 0.6 * lengths.wall;
    let is_line = |pos: Pos| parts.get(pos) == Some(Part::Line);
    let is_joined = piece.iter().any(|pixel| Dir::ALL.iter().any(|&dir| is_line(pixel.step(dir))));
    match (is_joined, is_solid) {
        (true, true) => false,
        (true, false) => is_fine && length < lengths.huge,
        (false, true) => {
            let is_pillar = breadth >= lengths.pillar && length < 2.5 * breadth;
            !is_pillar && length < lengths.long
        }
        (false, false) => is_fine || breadth < lengths.long,
    }
}

/// The sides of the rectangle, at any angle, whose pixels are spread as those of the piece are.
fn measure(piece: &[Pos]) -> (f32, f32) {
    let mean = |value: &dyn Fn(f64, f64) -> f64| {
        let values = piece.iter().map(|pos| value(pos.col.into(), pos.row.into()));
        values.sum::<f64>() / piece.len() as f64
    };
    let (left, top) = (mean(&|x, _| x), mean(&|_, y| y));
    let (xx, yy) = (mean(&|x, _| (x - left).powi(2)), mean(&|_, y| (y - top).powi(2)));
    let skew = ((xx - yy) / 2.0).hypot(mean(&|x, y| (x - left) * (y - top)));
    let side = |variance: f64| (12.0 * variance + 1.0).sqrt() as f32;
    (side(xx.midpoint(yy) + skew), side(xx.midpoint(yy) - skew))
}
