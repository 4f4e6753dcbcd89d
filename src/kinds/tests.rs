//! What holds for every kind.

use super::ALL;
use crate::grid::Size;
use crate::puzzle::{Puzzle, Solver};

#[test]
fn pseudocode_fits_its_panel() {
    for kind in ALL.iter() {
        let mistakes = (kind.test_plan.unwrap().mistakes)(&Puzzle::fresh(kind, Size::new(9, 9)));
        let solvers = kind.solvers.iter().copied().chain(mistakes.iter().map(|it| it.solver));
        let generators = kind.generators.iter().flat_map(|generator| generator.pseudocode);
        for line in solvers.flat_map(|solver| solver.pseudocode).chain(generators) {
            assert!(line.english().chars().count() <= Solver::LONGEST_LINE, "{kind:?}: {line}");
        }
    }
}
