//! Where the numbers go on a ruler or an axis.

use std::ops::Range;

use super::Framing;
use super::cell::digits_width;
use crate::grid::Size;
use crate::puzzle::{Puzzle, Scale, spell_metres};

/// The numbers down a scene and across it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rulers {
    pub rows: Vec<Tick>,
    pub cols: Vec<Tick>,
    pub counts_rooms: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tick {
    /// In cells from the board's edge.
    pub at: f32,
    pub text: String,
}

/// One side of a board. Its cells are counted, or with a scale, its length is given in metres.
#[derive(Clone, Copy, Debug)]
pub struct Ruler {
    cells: i32,
    scale: Option<Scale>,
    is_across: bool,
    counts_rooms: bool,
}

impl Rulers {
    /// The size of the numbers' font, in fine lines.
    pub const TEXT: f32 = 10.5;

    /// Thin walls have their rooms counted, if it `is_calm`: a run's sentences name cells.
    pub(super) fn new(board: Size, scale: Option<Scale>, is_calm: bool, framing: &Framing) -> Self {
        let counts_rooms = is_calm && framing.geometry.is_thin();
        let [down, across] = Ruler::both(board, scale, counts_rooms);
        let window = framing.window;
        Self {
            rows: down.ticks(window.rows(), framing),
            cols: across.ticks(window.cols(), framing),
            counts_rooms,
        }
    }

    /// What the numbers down the side of a puzzle take, in fine lines.
    pub fn width(puzzle: &Puzzle) -> f32 {
        Ruler::both(puzzle.size(), puzzle.details.scale, false)[0].width()
    }
}

impl Ruler {
    /// Down and across.
    pub fn both(board: Size, scale: Option<Scale>, counts_rooms: bool) -> [Self; 2] {
        [(board.rows, false), (board.cols, true)].map(|(cells, is_across)| Self {
            cells,
            scale,
            is_across,
            counts_rooms,
        })
    }

    /// A cell's number at its middle, or the distance to where it begins.
    pub fn tick(self, cell: i32) -> Tick {
        match self.scale {
            Some(scale) => tick_at(scale.metres_in(cell.into()), scale),
            None if self.counts_rooms => {
                Tick { at: (cell | 1) as f32 + 0.5, text: (cell / 2).to_string() }
            }
            None => Tick { at: cell as f32 + 0.5, text: cell.to_string() },
        }
    }

    /// The least distance between two numbers, in fine lines.
    pub fn gap(self) -> f32 {
        // Metres are marked alike on both sides.
        if self.is_across || self.scale.is_some() { self.width() + 7.0 } else { Rulers::TEXT + 4.5 }
    }

    /// Of the longest number, in fine lines.
    fn width(self) -> f32 {
        let longest = match self.scale {
            Some(scale) => {
                let (whole, places) = (scale.metres_in(self.cells.into()).floor(), decimals(scale));
                spell_metres(whole + 1.0 - 0.1_f64.powi(places as i32), places)
            }
            None => (self.cells - 1).to_string(),
        };
        digits_width(&longest) * Rulers::TEXT
    }

    fn ticks(self, cells: Range<i32>, framing: &Framing) -> Vec<Tick> {
        let gap = f64::from(framing.fine_lines(self.gap()));
        let Some(scale) = self.scale else {
            let (first, pitch) = if framing.geometry.is_thin() { (1, 2) } else { (0, 1) };
            let interval = pitch * round_interval(gap / f64::from(pitch)).min(10_000) as i32;
            let numbered = cells.filter(|cell| cell % interval == first);
            return numbered.map(|cell| self.tick(cell)).collect();
        };
        let interval = round_metres(scale.metres_in(gap.max(1.0)));
        let count = |cell: i32| scale.metres_in(cell.into()) / interval;
        // The far edge has none, since half of its number would lie past the board.
        let counts = count(cells.start).ceil() as u32..(count(cells.end) - 1e-6).ceil() as u32;
        counts.map(|count| tick_at(f64::from(count) * interval, scale)).collect()
    }
}

fn tick_at(metres: f64, scale: Scale) -> Tick {
    Tick { at: (metres / scale.metres()) as f32, text: spell_metres(metres, decimals(scale)) }
}

/// Enough to tell each cell from the next.
fn decimals(scale: Scale) -> usize {
    [1.0, 0.1, 0.01].into_iter().take_while(|&unit| scale.metres() < unit).count()
}

fn round_metres(least: f64) -> f64 {
    round_interval(least * 1000.0 - 1e-6) as f64 / 1000.0
}

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub fn round_interval(least: f64) -> u64 {
    let intervals = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    intervals.into_iter().find(|&interval| interval as f64 >= least).unwrap_or(u64::MAX)
}
