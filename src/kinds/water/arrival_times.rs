//! Floods the whole house first, then races the man against the times noted.

use super::engine::{self, Race, WaterSearch};
use super::forecast::{NEVER, flood_rounds};
use super::house::House;
use super::marks::WET;
use super::narrator::Wording;
use super::reach::Reach;
use super::tiles::{EXIT, LEAK};
use crate::grid::Pos;
use crate::puzzle::{Solver, Work};
use crate::recording::Recorder;
use crate::words::{phrase, phrases};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!(
        "Notes the round in which each cell floods, then searches against those times."
    ),
    promise: phrase!("Finds an escape with the fewest moves."),
    pseudocode: phrases![
        "flood the house from every leak:",
        "  note the round each cell gets wet",
        "while his front is not empty:",
        "  for each cell of the front:",
        "    exit next to it in time? escape",
        "    add neighbours that flood later",
    ],
    ..Solver::new("arrival-times", phrase!("Arrival times"), engine::exact::<ArrivalTimes>())
};

struct ArrivalTimes;

impl WaterSearch for ArrivalTimes {
    const WORDING: Wording = Wording { flood: 1, escape: 4, walk: 5, floods_first: true };

    fn run(house: &House, recorder: &mut impl Recorder) -> Work<Race> {
        let floods_in = flood_rounds(house, recorder)?;

        let mut man = Reach::new(house);
        for round in 1_u32.. {
            // He moves before the water, so a tie wins at an exit. Anywhere else it drowns him.
            let is_in_time = |pos: Pos| match house.board[pos] {
                EXIT => round <= floods_in[pos],
                _ => round < floods_in[pos],
            };
            if !man.advance(is_in_time, recorder)? {
                break;
            }
        }

        for pos in house.board.size().positions() {
            if floods_in[pos] != NEVER && house.board[pos] != LEAK && !man.has_marked(pos) {
                man.cells[pos] = WET;
            }
        }
        Ok(man.into_race())
    }
}
