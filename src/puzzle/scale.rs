//! Lengths on the ground.

use std::f64::consts::SQRT_2;
use std::str::FromStr;

use crate::grid::Pos;
use crate::words::{grouped, quoted, tr};

/// The length of a cell's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(f64);

impl Scale {
    pub const LEAST: f64 = 0.001;
    pub const MOST: f64 = 100_000.0;

    pub fn new(metres: f64) -> Result<Self, String> {
        let (least, most) = (Self::LEAST, Self::MOST);
        if (least..=most).contains(&metres) {
            Ok(Self(metres))
        } else {
            Err(tr!("a cell is from {least} to {most} metres long", least, most))
        }
    }

    /// The scale at which so many `cells` have a typed `length`: `6`, `2.5 m`, `80cm`.
    pub fn of_stretch(cells: f64, length: &str) -> Result<Self, String> {
        let units = [("mm", 0.001), ("cm", 0.01), ("km", 1000.0), ("m", 1.0), ("", 1.0)];
        let metres = units.into_iter().find_map(|(unit, metres)| {
            Some(length.trim().strip_suffix(unit)?.trim().parse::<f64>().ok()? * metres)
        });
        let metres = metres.ok_or_else(|| {
            tr!("{text} is not a length; write one such as 0.5 or 50 cm", text = quoted(length))
        })?;
        Self::new(tidy(metres / cells))
    }

    /// The nearest that is allowed to `factor` times this one.
    pub fn times(self, factor: f64) -> Self {
        Self(tidy(self.0 * factor).clamp(Self::LEAST, Self::MOST))
    }

    pub fn metres(self) -> f64 {
        self.0
    }

    pub fn metres_in(self, cells: f64) -> f64 {
        tidy(self.0 * cells)
    }

    /// The length of so many cells, for a person: "12.5 m".
    pub fn spell(self, cells: f64) -> String {
        let metres = self.metres_in(cells);
        let decimals = match metres {
            ..1.0 => 4,
            ..100.0 => 2,
            ..1000.0 => 1,
            _ => 0,
        };
        spell_metres(metres, decimals)
    }
}

impl FromStr for Scale {
    type Err = String;

    fn from_str(length: &str) -> Result<Self, String> {
        Self::of_stretch(1.0, length)
    }
}

/// Without the dust of binary fractions, which would make 3 times 0.1 into 0.30000000000000004.
fn tidy(metres: f64) -> f64 {
    (metres * 1e9).round() / 1e9
}

/// With at most so many decimals, and no zeros at their end.
pub fn spell_metres(metres: f64, decimals: usize) -> String {
    let unit = 10_u64.pow(decimals as u32);
    let count = (metres * unit as f64).round() as u64;
    let number = format!("{}.{:0decimals$}", grouped(count / unit), count % unit);
    tr!("{number} m", number = number.trim_end_matches('0').trim_end_matches('.'))
}

/// In cells, whatever they cost. A leap to a cell that is no neighbour covers no ground.
pub fn ground_length(route: &[Pos]) -> f64 {
    let squares =
        route.windows(2).map(|pair| pair[1] - pair[0]).map(|by| by.row.pow(2) + by.col.pow(2));
    let count = |square: i32| squares.clone().filter(|&it| it == square).count() as f64;
    count(1) + count(2) * SQRT_2
}

/// In cells, from the middle of one to the middle of the other.
pub fn straight_length(from: Pos, to: Pos) -> f64 {
    (f64::from(to.row) - f64::from(from.row)).hypot(f64::from(to.col) - f64::from(from.col))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_spelt_with_the_digits_that_matter() {
        for (cell, cells, spelt) in [
            (0.5, 25.0, "12.5 m"),
            (0.1, 3.0, "0.3 m"),
            (0.5, 0.0, "0 m"),
            (1.0, 10.0 * SQRT_2, "14.14 m"),
            (0.0254, 1.0, "0.0254 m"),
            (0.5, 200.0, "100 m"),
            (0.5, 247.0, "123.5 m"),
            (10.0, 1200.04, "12,000 m"),
        ] {
            assert_eq!(Scale::new(cell).unwrap().spell(cells), spelt);
        }
    }

    #[test]
    fn typed_lengths_may_have_units() {
        for (text, metres) in [("0.5", 0.5), (" 2 m ", 2.0), ("35cm", 0.35), ("1 km", 1000.0)] {
            assert_eq!(text.parse(), Scale::new(metres));
        }
        assert_eq!(Scale::of_stretch(12.0, "6m"), Scale::new(0.5));
        for text in ["", "m", "0", "-1", "NaN", "inf", "1e300", "3 ft", "0.5mm", "1,5"] {
            assert!(text.parse::<Scale>().is_err(), "{text}");
        }
        assert!(Scale::of_stretch(0.0, "1").is_err());
    }

    #[test]
    fn a_diagonal_is_longer_and_a_leap_has_no_length() {
        let route = [(0, 0), (0, 1), (1, 2), (7, 7), (8, 7)].map(|(row, col)| Pos::new(row, col));
        assert_eq!(ground_length(&route), 2.0 + SQRT_2);
        assert_eq!(ground_length(&[]), 0.0);
    }
}
