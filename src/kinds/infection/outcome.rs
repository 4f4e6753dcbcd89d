//! The answer, from a board on which every human is decided.

use super::marks::{INFECTED_LETTER, SAFE_LETTER};
use super::tiles::HUMAN;
use crate::grid::Board;
use crate::puzzle::{Answer, Fact, Output, Tone, Verdict};
use crate::words::tr;

pub(super) fn answer(mut cells: Board) -> Answer {
    let [safe, infected] = [SAFE_LETTER, INFECTED_LETTER].map(|letter| cells.count(letter) as u64);
    for cell in cells.cells_mut() {
        *cell = if *cell == SAFE_LETTER { HUMAN } else { *cell };
    }
    let output = Output { line: None, board: cells };
    let facts = vec![("infected", Fact::Count(Some(infected)))];
    Answer { facts, ..Answer::new(verdict(safe, infected), output) }
}

fn verdict(safe: u64, infected: u64) -> Verdict {
    let headline = tr!("{n} human infected" | "{n} humans infected" % infected);
    let survivors =
        tr!("The border keeps {n} human safe." | "The border keeps {n} humans safe." % safe);
    match (safe, infected) {
        (0, 0) => Verdict::new(Tone::Neutral, tr!("No humans"), tr!("The virus fills the board.")),
        (_, 0) => Verdict::new(Tone::Good, tr!("Nobody is infected"), survivors),
        (0, _) => {
            Verdict::new(Tone::Bad, headline, tr!("No human is on the border, so none is safe."))
        }
        _ => Verdict::new(Tone::Bad, headline, survivors),
    }
}
