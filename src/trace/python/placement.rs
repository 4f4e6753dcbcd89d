//! Where a variable's keys lie on the board.

use std::collections::BTreeMap;

use crate::grid::{Pos, Size};
use crate::trace::value::whole_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridMapping {
    /// Which fields of a tuple, or which indexes of an array, are the row and the column. From 0.
    /// The same field twice is one number that counts the cells, row after row.
    pub fields: [usize; 2],
    /// What the program calls the board's first row and column.
    pub padding: Pos,
}

/// How a variable was placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub variable: String,
    pub placement: GridMapping,
    /// How many fields or indexes there are to choose from.
    pub fields: usize,
    pub is_array: bool,
}

/// What the user says in place of a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Correction {
    pub fields: Option<[usize; 2]>,
    pub padding: Option<Pos>,
}

/// By the variable's name.
pub type Corrections = BTreeMap<String, Correction>;

/// The whole numbers among a key's fields.
pub(super) fn fields_of(key: &str) -> Vec<Option<i64>> {
    key.split(',').map(|field| whole_number(field.as_bytes())).collect()
}

impl GridMapping {
    /// It may be off the board. There is none if those fields are not whole numbers.
    pub(super) fn pos(self, fields: &[Option<i64>], size: Size) -> Option<Pos> {
        let [row, col] = self.fields;
        let (mut row, mut col) = ((*fields.get(row)?)?, (*fields.get(col)?)?);
        if self.is_flat() {
            let width = i64::from(size.cols + 2 * self.padding.col);
            (row, col) = (row.div_euclid(width), col.rem_euclid(width));
        }
        let along = |index: i64, padding: i32| {
            index.saturating_sub(padding.into()).clamp(i32::MIN.into(), i32::MAX.into()) as i32
        };
        Some(Pos::new(along(row, self.padding.row), along(col, self.padding.col)))
    }

    pub(super) fn is_flat(self) -> bool {
        self.fields[0] == self.fields[1]
    }

    pub(super) fn is_swapped(self) -> bool {
        self.fields[0] > self.fields[1]
    }
}

impl Guess {
    /// What it could be changed to.
    pub fn alternatives(&self) -> Vec<GridMapping> {
        let uneven: &[(i32, i32)] = if self.is_array { &[(1, 0), (0, 1), (2, 2)] } else { &[] };
        let paddings =
            || [(0, 0), (1, 1)].iter().chain(uneven).map(|&(row, col)| Pos::new(row, col));
        let pairs = (0..self.fields).flat_map(|row| (0..self.fields).map(move |col| [row, col]));
        let pairs = pairs.filter(|[row, col]| row != col || !self.is_array);
        pairs
            .flat_map(|fields| paddings().map(move |padding| GridMapping { fields, padding }))
            .collect()
    }

    /// As a program would write it: `dist[row+1][column+1]`, `(_, row, column)`.
    pub fn pattern(&self) -> String {
        let GridMapping { fields: [row, col], padding } = self.placement;
        let named = |name: &str, padding: i32| match padding {
            0 => name.to_owned(),
            _ => format!("{name}{padding:+}"),
        };
        let field = |index: usize| match index {
            _ if index == row && index == col => {
                let row = named("row", padding.row);
                let row = if padding.row == 0 { row } else { format!("({row})") };
                format!("{row}*width+{}", named("column", padding.col))
            }
            _ if index == row => named("row", padding.row),
            _ if index == col => named("column", padding.col),
            _ => "_".to_owned(),
        };
        let fields: Vec<String> = (0..self.fields).map(field).collect();
        match self.is_array {
            true => format!("{}[{}]", self.variable, fields.join("][")),
            false => format!("{}: ({})", self.variable, fields.join(", ")),
        }
    }
}
