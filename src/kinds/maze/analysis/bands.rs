//! Costs to an exit as a few shades, with round numbers between them.

use crate::grid::Pos;
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::tolls::has_costs;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Shading, Work, spell_metres};
use crate::recording::{Look, Mark, Rgb};
use crate::words::{Label, Phrase, grouped, tr};

/// From near to far. Each is darker than the last, so they need no sense of colour.
const COLOURS: [u32; 6] = [0xEDF7E0, 0xCDEBCF, 0xA8DCCF, 0x84C8D8, 0x69ABD8, 0x5F8CCB];

#[derive(Clone, Copy)]
enum Unit {
    Cost,
    Cells,
    Metres,
}

pub(in crate::kinds::maze) struct Bands {
    unit: Unit,
    /// Of one band, in that unit and as a cost.
    width: f64,
    cost: f64,
    count: usize,
}

impl Bands {
    pub fn up_to(highest: Cost, puzzle: &Puzzle) -> Self {
        // Where ground is dear, a cost is no length.
        let (unit, per_move) = match puzzle.details.scale {
            _ if has_costs(puzzle) => (Unit::Cost, 1.0),
            Some(scale) => (Unit::Metres, scale.metres()),
            None => (Unit::Cells, 1.0),
        };
        let least = (highest.value() / COLOURS.len() as f64).max(1.0) * per_move;
        let power = 10_f64.powf(least.log10().floor());
        let widths = [1.0, 2.0, 3.0, 4.0, 5.0, 8.0].into_iter().map(|it| it * power);
        let width =
            widths.fold(10.0 * power, |best, it| if it >= least { best.min(it) } else { best });
        let mut bands = Self { unit, width, cost: width / per_move, count: COLOURS.len() };
        bands.count = bands.of(highest) + 1;
        bands
    }

    /// A cost on the line between two bands is in the nearer one.
    fn of(&self, cost: Cost) -> usize {
        ((cost.value() / self.cost - 1e-9) as usize).min(self.count - 1)
    }

    fn look(&self, band: usize) -> Look {
        let most = self.width * (band + 1) as f64;
        let name = match self.unit {
            Unit::Cost => tr!("Cost up to {most}", most = grouped(most.round() as u64)),
            Unit::Cells => tr!("Up to {n} cell" | "Up to {n} cells" % most.round() as u64),
            Unit::Metres => tr!("Up to {length}", length = spell_metres(most, 3)),
        };
        // However few the bands, the farthest is the darkest.
        let colour = COLOURS[band * (COLOURS.len() - 1) / (self.count - 1).max(1)];
        Look {
            name: Label::Theirs(name.into()),
            ..Look::new(Phrase::NONE, Phrase::NONE, Rgb::hex(colour))
        }
    }

    /// Marks every cell that has a way out, and adds the looks of those marks.
    pub fn shade(
        &self,
        cost_at: impl Fn(Pos) -> Option<Cost>,
        Shading { marks, looks, .. }: &mut Shading,
        progress: &Progress,
    ) -> Work<()> {
        for row in 0..marks.size().rows {
            progress.check()?;
            for (col, mark) in (0..).zip(marks.row_mut(row)) {
                if let Some(cost) = cost_at(Pos::new(row, col)) {
                    *mark = Mark::nth((looks.len() + self.of(cost)) as u8);
                }
            }
        }
        looks.extend((0..self.count).map(|band| self.look(band)));
        Ok(())
    }
}
