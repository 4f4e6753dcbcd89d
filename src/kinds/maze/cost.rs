use std::f64::consts::SQRT_2;
use std::fmt;
use std::ops::{Add, Mul};

use crate::grid::Dir;

/// A cost in whole units, so that equal routes tie exactly, as sums of floats would not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost(pub u64);

impl Cost {
    pub const ZERO: Self = Self(0);
    pub const STRAIGHT: Self = Self(470_832);
    /// √2 times [`Cost::STRAIGHT`], to twelve digits.
    pub const DIAGONAL: Self = Self(665_857);

    /// Of one move onto plain floor.
    #[inline]
    pub const fn of(dir: Dir) -> Self {
        if dir.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT }
    }

    /// Rounded down.
    pub fn scaled(self, factor: f64) -> Self {
        Self((self.0 as f64 * factor) as u64)
    }

    /// In straight moves, rounded down.
    #[inline]
    pub const fn whole(self) -> u64 {
        self.0 / Self::STRAIGHT.0
    }

    pub fn value(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }

    /// As a spreadsheet reads it.
    pub fn ungrouped(self) -> String {
        self.to_string().replace(',', "")
    }
}

/// What JSON gives as a route's cost, from the tolls of its straight moves and of its diagonal ones.
pub(super) fn exact([straight, diagonal]: [u64; 2]) -> f64 {
    straight as f64 + diagonal as f64 * SQRT_2
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul<u64> for Cost {
    type Output = Self;

    #[inline]
    fn mul(self, times: u64) -> Self {
        Self(self.0 * times)
    }
}

/// `12` or `3.828`.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = (self.value() * 1000.0).round() as u64;
        let (whole, mut fraction, mut digits) = (thousandths / 1000, thousandths % 1000, 3);
        while digits > 0 && fraction % 10 == 0 {
            (fraction, digits) = (fraction / 10, digits - 1);
        }
        match whole {
            ..1000 => write!(f, "{whole}")?,
            _ => f.write_str(&thousands::Separable::separate_with_commas(&whole))?,
        }
        if digits > 0 { write!(f, ".{fraction:0digits$}") } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cost_shows_up_to_three_decimals() {
        let costs =
            [0.0, 12.0, 0.05, 2.5, 1.0004, 999.9996, 1234.567].map(|it| Cost::STRAIGHT.scaled(it));
        assert_eq!(
            costs.map(|it| it.to_string()),
            ["0", "12", "0.05", "2.5", "1", "1,000", "1,234.567"]
        );
    }
}
