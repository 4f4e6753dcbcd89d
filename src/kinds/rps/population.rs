//! Who is ahead on a board, in words.

use super::planes::Census;
use super::tiles::TILES;
use crate::words::{grouped, tr};

/// It holds the tiles' labels.
pub(super) enum Population {
    Empty,
    Fills(String),
    Leads(String),
    Level(String, String),
    AllLevel,
}

use Population::{AllLevel, Empty, Fills, Leads, Level};

impl Population {
    pub fn of(census: Census) -> Self {
        let (most, all) = (census.into_iter().fold(0, u32::max), census.into_iter().sum::<u32>());
        let leaders = TILES.iter().zip(census).filter(|&(_, count)| count == most);
        let mut leaders = leaders.map(|(tile, _)| tile.label.to_string());
        match (leaders.next(), leaders.next(), leaders.next()) {
            _ if all == 0 => Empty,
            (Some(tile), None, _) if most == all => Fills(tile),
            (Some(tile), None, _) => Leads(tile),
            (Some(tile), Some(other), None) => Level(tile, other.to_lowercase()),
            _ => AllLevel,
        }
    }

    /// For the middle of a sentence.
    fn lowered(self) -> Self {
        match self {
            Fills(tile) => Fills(tile.to_lowercase()),
            Leads(tile) => Leads(tile.to_lowercase()),
            Level(tile, other) => Level(tile.to_lowercase(), other),
            Empty | AllLevel => self,
        }
    }

    pub fn after(self, days: u64) -> String {
        match self {
            Empty => {
                tr!("The board is empty after {n} day" | "The board is empty after {n} days" % days)
            }
            Fills(tile) => tr!(
                "{tile} fills the board after {n} day"
                    | "{tile} fills the board after {n} days" % days,
                tile
            ),
            Leads(tile) => {
                tr!("{tile} leads after {n} day" | "{tile} leads after {n} days" % days, tile)
            }
            Level(tile, other) => tr!(
                "{tile} is level with {other} after {n} day"
                    | "{tile} is level with {other} after {n} days" % days,
                tile,
                other
            ),
            AllLevel => {
                tr!("All three are level after {n} day"
                    | "All three are level after {n} days" % days)
            }
        }
    }

    pub fn at_start(self) -> String {
        match self.lowered() {
            Empty => tr!("At the start, the board is empty."),
            Fills(tile) => tr!("At the start, {tile} fills the board.", tile),
            Leads(tile) => tr!("At the start, {tile} leads.", tile),
            Level(tile, other) => tr!("At the start, {tile} is level with {other}.", tile, other),
            AllLevel => tr!("At the start, all three are level."),
        }
    }

    pub fn on(self, day: u64) -> String {
        let day = grouped(day);
        match self.lowered() {
            Empty => tr!("Day {day}: the board is empty.", day),
            Fills(tile) => tr!("Day {day}: {tile} fills the board.", day, tile),
            Leads(tile) => tr!("Day {day}: {tile} leads.", day, tile),
            Level(tile, other) => tr!("Day {day}: {tile} is level with {other}.", day, tile, other),
            AllLevel => tr!("Day {day}: all three are level.", day),
        }
    }

    /// The board of `day` was first seen on day `first`.
    pub fn again_on(self, day: u64, first: u64) -> String {
        let (day, first) = (grouped(day), grouped(first));
        match self.lowered() {
            Empty => tr!("Day {day}: the board is empty, just as on day {first}.", day, first),
            Fills(tile) => {
                tr!("Day {day}: {tile} fills the board, just as on day {first}.", day, tile, first)
            }
            Leads(tile) => {
                tr!("Day {day}: {tile} leads, just as on day {first}.", day, tile, first)
            }
            Level(tile, other) => tr!(
                "Day {day}: {tile} is level with {other}, just as on day {first}.",
                day,
                tile,
                other,
                first
            ),
            AllLevel => tr!("Day {day}: all three are level, just as on day {first}.", day, first),
        }
    }
}
