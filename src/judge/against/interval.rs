use std::fmt;
use std::str::FromStr;

use rand::RngExt;

use crate::puzzle::Random;
use crate::words::{parse_count, tr};

/// The whole numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i64,
    pub high: i64,
}

impl Interval {
    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    pub fn contains(self, number: i64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    /// Half of the picks are among the lowest few, where most mistakes show.
    pub(super) fn pick(self, random: &mut Random) -> i64 {
        const FEW: i64 = 4;
        let high = if random.random() { self.high } else { self.low.saturating_add(FEW) };
        random.random_range(self.low..=high.min(self.high))
    }
}

impl FromStr for Interval {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |text: &str| {
            let text = text.trim();
            text.parse().ok().or_else(|| parse_count(text)?.try_into().ok())
        };
        let (low, high) = text.split_once("..").unwrap_or((text, text));
        match (number(low), number(high)) {
            (Some(low), Some(high)) if low <= high => Ok(Self { low, high }),
            _ => Err(tr!("expected a whole number, or a lower and a higher one such as 0..5")),
        }
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high {
            return write!(f, "{}", self.low);
        }
        write!(f, "{}..{}", self.low, self.high)
    }
}
