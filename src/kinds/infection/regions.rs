//! Explores one group of humans at a time, and decides it as a whole.

use super::narrator::{Approach, InfectionNarrator};
use super::tiles::HUMAN;
use super::{dyes, outcome, quick};
use crate::grid::{Dir, Pos};
use crate::kinds::flood::{Dye, Flood};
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
        let mut flood = Flood::new(&puzzle.board);
        for first in puzzle.board.find_all(HUMAN) {
            if flood.cells[first] != HUMAN {
                continue;
            }
            match fill(&mut flood, first, dyes::EXPLORE, recorder)? {
                Some(on_border) => fill(&mut flood, on_border, dyes::SAVE_GROUP, recorder)?,
                None => fill(&mut flood, first, dyes::INFECT_GROUP, recorder)?,
            };
        }
        Ok(outcome::answer(flood.cells.to_board()))
    }

    fn narrator(puzzle: &Puzzle) -> Box<dyn Narrator> {
        InfectionNarrator::boxed(puzzle, Approach::Regions)
    }
}

/// Dyes the whole group of `first`. Gives where it first met the border, if it did.
fn fill(
    flood: &mut Flood,
    first: Pos,
    dye: Dye,
    recorder: &mut impl Recorder,
) -> Work<Option<Pos>> {
    let size = flood.cells.size();
    let mut on_border: Option<Pos> = None;
    recorder.phase();
    flood.seed(first, dye, recorder)?;
    while !flood.queue.is_empty() {
        on_border =
            on_border.or_else(|| flood.queue.iter().copied().find(|&pos| size.on_border(pos)));
        flood.grow(&Dir::SIDES, dye, recorder)?;
    }
    Ok(on_border)
}
