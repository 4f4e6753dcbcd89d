//! Explores one group of humans at a time, and decides it as a whole.

use super::narrator::{Approach, InfectionNarrator};
use super::tiles::HUMAN;
use super::{dyes, outcome, quick};
use crate::grid::{Dir, Pos};
use crate::kinds::flood::Flood;
use crate::puzzle::{Algorithm, Answer, Engine, Puzzle, Solver, Work};
use crate::recording::{Narrator, Recorder};
use crate::words::{phrase, phrases};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!(
        "Explores one group of humans at a time, and infects it if it never met the border."
    ),
    promise: phrase!("Looks at each human twice, and finds every group."),
    pseudocode: phrases![
        "for each human in no group yet:",
        "  start a group there",
        "  add every human joined to it",
        "  if the group met the border:",
        "    mark all of it safe",
        "  else:",
        "    infect all of it",
    ],
    ..Solver::new(
        "regions",
        phrase!("Regions"),
        Engine::logged::<Regions>().with_quick(quick::output),
    )
};

struct Regions;

impl Algorithm for Regions {
    fn solve(puzzle: &Puzzle, recorder: &mut impl Recorder) -> Work<Answer> {
        let (mut flood, size) = (Flood::new(&puzzle.board), puzzle.size());
        for first in puzzle.board.find_all(HUMAN) {
            if flood.cells[first] != HUMAN {
                continue;
            }
            let mut on_border: Option<Pos> = None;
            flood.fill(first, &Dir::SIDES, dyes::EXPLORE, recorder, |layer| {
                on_border =
                    on_border.or_else(|| layer.iter().copied().find(|&pos| size.on_border(pos)));
            })?;
            let (from, dye) = match on_border {
                Some(pos) => (pos, dyes::SAVE_GROUP),
                None => (first, dyes::INFECT_GROUP),
            };
            flood.fill(from, &Dir::SIDES, dye, recorder, |_| {})?;
        }
        Ok(outcome::answer(flood.cells.to_board()))
    }

    fn narrator(puzzle: &Puzzle) -> Box<dyn Narrator> {
        InfectionNarrator::boxed(puzzle, Approach::Regions)
    }
}
