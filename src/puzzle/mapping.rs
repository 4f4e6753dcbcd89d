//! How what lies on a board, and under it, follows a change of the board's shape.

use super::{Annotation, Details, Underlay};
use crate::grid::{Dir, Point, Pos, Size};

/// Where a flip, a turn, a shift or a stretch takes each place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapping {
    /// Rows and columns change places first. The pairs below are for the new rows and columns.
    swaps: bool,
    factor: [f64; 2],
    shift: [f64; 2],
}

impl Mapping {
    pub const NONE: Self = Self { swaps: false, factor: [1.0; 2], shift: [0.0; 2] };

    pub fn shift(by: Pos) -> Self {
        Self { shift: [by.row.into(), by.col.into()], ..Self::NONE }
    }

    pub fn stretch(old: Size, new: Size) -> Self {
        let factor = [(new.rows, old.rows), (new.cols, old.cols)];
        Self { factor: factor.map(|(new, old)| f64::from(new) / f64::from(old)), ..Self::NONE }
    }

    pub fn flip_left_right(old: Size) -> Self {
        Self { swaps: false, factor: [1.0, -1.0], shift: [0.0, old.cols.into()] }
    }

    pub fn flip_top_bottom(old: Size) -> Self {
        Self { swaps: false, factor: [-1.0, 1.0], shift: [old.rows.into(), 0.0] }
    }

    pub fn rotate_clockwise(old: Size) -> Self {
        Self { swaps: true, factor: [1.0, -1.0], shift: [0.0, old.rows.into()] }
    }

    pub fn rotate_anticlockwise(old: Size) -> Self {
        Self { swaps: true, factor: [-1.0, 1.0], shift: [old.cols.into(), 0.0] }
    }

    /// The cell in which the middle of `pos` lands.
    pub fn cell(self, pos: Pos) -> Pos {
        let [row, col] = self.place(f64::from(pos.row) + 0.5, f64::from(pos.col) + 0.5);
        Pos::new(row.floor() as i32, col.floor() as i32)
    }

    /// Where something that pointed in `dir` points afterwards.
    pub fn direction(self, dir: Dir) -> Dir {
        let origin = Pos::default();
        Dir::towards(self.cell(origin), self.cell(origin.step(dir))).unwrap_or(dir)
    }

    fn place(self, row: f64, col: f64) -> [f64; 2] {
        let old = if self.swaps { [col, row] } else { [row, col] };
        [0, 1].map(|axis| old[axis] * self.factor[axis] + self.shift[axis])
    }

    fn carry(self, underlay: &mut Underlay) {
        let before = underlay.corners;
        underlay.corners = before.map(|Point { x: col, y: row }| {
            let place = self.place(row.into(), col.into());
            let [row, col] = place.map(|it| (it as f32).clamp(-Underlay::REACH, Underlay::REACH));
            Point { x: col, y: row }
        });
        // A picture that has shrunk to nothing could not be saved.
        if underlay.check_placement().is_err() {
            underlay.corners = before;
        }
    }
}

impl Details {
    /// Takes the labels, the underlay and the scale along to a board of `size`. Where the cells
    /// are stretched more one way than the other, the scale keeps areas true.
    pub fn follow(&mut self, mapping: Mapping, size: Size) {
        self.annotations = Annotation::carried(&self.annotations, |pos| mapping.cell(pos), size);
        self.underlay.iter_mut().for_each(|underlay| mapping.carry(underlay));
        let growth = (mapping.factor[0] * mapping.factor[1]).abs().sqrt();
        if growth != 1.0 {
            self.scale = self.scale.map(|scale| scale.times(1.0 / growth));
        }
    }
}
