//! An outline to generate in, which can be fitted to any number of rooms.

mod built_in;
mod painted;

use std::ops::Range;
use std::sync::Arc;

pub use built_in::MaskShape;

use super::{MOST_ROOMS, cells_for, rooms_in, whole_rooms_in};
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::words::tr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    /// The title of what is made in it, or nothing.
    pub name: String,
    /// True is inside.
    pixels: Arc<Grid<bool>>,
    /// In cells.
    pub usual_size: Size,
    lettering: Option<Lettering>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Lettering {
    /// The smallest board on which it can be read.
    least_size: Size,
    /// A row of pixels between each line and the next.
    breaks: Vec<i32>,
}

impl Mask {
    /// The rooms along the longer side of a shape or a picture, unless a size is given.
    const USUAL_ROOMS: i32 = 30;

    pub fn new(name: String, pixels: Grid<bool>) -> Self {
        let size = pixels.size();
        let usual_size = board_for(size, Self::USUAL_ROOMS as f32 / size.longest_side() as f32);
        Self { name, pixels: pixels.into(), usual_size, lettering: None }
    }

    /// The user's own, which fills the board however much empty room it was drawn in.
    pub fn of_outline(pixels: Grid<bool>) -> Self {
        Self::new(String::new(), pixels).trimmed(1)
    }

    /// Its sizes follow from the width of its strokes, so they suit any script. Each of the
    /// `breaks` is a row of pixels between two lines.
    pub fn of_lettering(name: String, pixels: Grid<bool>, breaks: &[i32]) -> Self {
        /// In rooms.
        const USUAL_STROKE: f32 = 2.8;
        const LEAST_STROKE: f32 = 1.2;
        let inside = pixels.size().positions().filter(|&pos| pixels[pos]);
        let ends = |pos: Pos| {
            let onward = [Pos::new(0, 1), Pos::new(1, 0)];
            onward.into_iter().filter(|&by| pixels.get(pos + by) != Some(true)).count()
        };
        let (area, length) =
            inside.fold((0, 0), |(area, length), it| (area + 1, length + ends(it)));
        let stroke = (area as f32 / length.max(1) as f32).max(1.0);
        // The margin is for the arrows at the gaps.
        let margin = (stroke / 2.0) as i32;
        let top = pixels.rows().take_while(|row| !row.contains(&true)).count() as i32 - margin;
        let mask = Self::new(name, pixels).trimmed(margin);
        let size = |rooms: f32| board_for(mask.pixels.size(), rooms / stroke);
        let breaks = breaks.iter().map(|row| row - top).collect();
        let lettering = Some(Lettering { least_size: size(LEAST_STROKE), breaks });
        Self { usual_size: size(USUAL_STROKE), lettering, ..mask }
    }

    pub fn is_lettering(&self) -> bool {
        self.lettering.is_some()
    }

    /// The rows that each line of its lettering takes, among so many rooms.
    pub fn lines(&self, rooms: Size) -> Vec<Range<i32>> {
        let (middle, scale) = (f64::from(self.pixels.size().rows) / 2.0, self.pixels_a_room(rooms));
        let row = |&pixel: &i32| (f64::from(pixel) - middle) / scale + f64::from(rooms.rows) / 2.0;
        let breaks =
            self.lettering.iter().flat_map(|it| &it.breaks).map(|it| row(it).round() as i32);
        let tops = [0].into_iter().chain(breaks.clone());
        tops.zip(breaks.chain([rooms.rows])).map(|(top, end)| top..end).collect()
    }

    fn pixels_a_room(&self, rooms: Size) -> f64 {
        let Size { rows, cols } = self.pixels.size();
        (f64::from(rows) / f64::from(rooms.rows)).max(f64::from(cols) / f64::from(rooms.cols))
    }

    /// With only so many pixels of margin.
    fn trimmed(self, margin: i32) -> Self {
        let inside = self.pixels.size().positions().filter(|&pos| self.pixels[pos]);
        match Rect::around(inside) {
            Some(bounds) => Self::new(self.name, self.pixels.window(bounds.grown(margin), false)),
            None => self,
        }
    }

    /// Which rooms of a board are inside, with the outline as large as fits in its middle.
    pub fn rooms(&self, board: Size) -> Result<Grid<bool>, String> {
        if !self.pixels.cells().contains(&true) {
            return Err(tr!("the outline is empty; use a dark shape on a light ground"));
        }
        let least = self.lettering.as_ref().map(|it| it.least_size);
        if let Some(least) = least.filter(|least| !least.fits_in(board)) {
            return Err(tr!(
                "the text does not fit in {board} cells; shorten it, or make the size at least {least} cells ({rooms} rooms)",
                board,
                least,
                rooms = rooms_in(least)
            ));
        }
        let (rooms, pixels) = (whole_rooms_in(board), self.pixels.size());
        let scale = self.pixels_a_room(rooms);
        let samples = |count: i32, side: i32| -> Vec<[i32; 3]> {
            let pixel = |at: f64| ((at - count as f64 / 2.0) * scale + side as f64 / 2.0).floor();
            let of_room = |room| [0.17, 0.5, 0.83].map(|it| pixel(f64::from(room) + it) as i32);
            (0..count).map(of_room).collect()
        };
        let (down, across) = (samples(rooms.rows, pixels.rows), samples(rooms.cols, pixels.cols));
        let mut inside = Grid::from_fn(rooms, |room| {
            let rows = down[room.row as usize].into_iter();
            let seen = rows.flat_map(|row| across[room.col as usize].map(|it| Pos::new(row, it)));
            seen.filter(|&pos| self.pixels.get(pos) == Some(true)).count() > 4
        });
        if self.is_lettering() {
            inside = smoothed(&inside);
        }
        if inside.cells().iter().filter(|&&it| it).nth(1).is_none() {
            return Err(tr!(
                "at {board} cells the outline holds no maze; use a larger size, or a bolder shape",
                board
            ));
        }
        Ok(inside)
    }
}

/// Without the single rooms that stick out where a curve just reaches the next row or column.
fn smoothed(rooms: &Grid<bool>) -> Grid<bool> {
    let beside = |room: Pos| {
        let all = Dir::SIDES.into_iter().map(move |dir| room.step(dir));
        all.filter(|&it| rooms.get(it) == Some(true))
    };
    let sticks_out =
        |room| beside(room).count() == 1 && beside(room).all(|it| beside(it).count() == 4);
    Grid::from_fn(rooms.size(), |room| rooms[room] && !sticks_out(room))
}

/// The board that has so many rooms for each pixel, as far as the limits allow.
fn board_for(pixels: Size, rooms: f32) -> Size {
    let side = |pixels: i32| ((pixels as f32 * rooms).round() as i32).clamp(2, MOST_ROOMS);
    cells_for(Size::new(side(pixels.rows), side(pixels.cols)))
}
