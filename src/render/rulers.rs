//! Where the numbers go on a ruler or an axis.

use std::ops::Range;

use super::Framing;
use super::cell::digits_width;
use crate::grid::Size;

/// The rows and the columns of a scene that are numbered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rulers {
    pub rows: Vec<i32>,
    pub cols: Vec<i32>,
}

impl Rulers {
    /// The size of the numbers' font, in fine lines.
    pub const TEXT: f32 = 10.5;

    pub(super) fn new(board: Size, framing: &Framing) -> Self {
        let numbers = |range: Range<i32>, gap: f32| {
            let interval = round_interval(framing.fine_lines(gap).into()).min(10_000) as i32;
            range.filter(|number| number % interval == 0).collect()
        };
        let (first, end) = (framing.window.origin, framing.window.end());
        let [between_rows, between_cols] = Self::gaps(board);
        Self {
            rows: numbers(first.row..end.row, between_rows),
            cols: numbers(first.col..end.col, between_cols),
        }
    }

    /// The width of the longest of `count` numbers, in fine lines.
    pub fn width(count: i32) -> f32 {
        digits_width(&(count - 1).to_string()) * Self::TEXT
    }

    /// The least distance between the numbers of two rows, and of two columns, in fine lines.
    pub fn gaps(board: Size) -> [f32; 2] {
        [Self::TEXT + 4.5, Self::width(board.cols) + 7.0]
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub fn round_interval(least: f64) -> u64 {
    let intervals = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    intervals.into_iter().find(|&interval| interval as f64 >= least).unwrap_or(u64::MAX)
}
