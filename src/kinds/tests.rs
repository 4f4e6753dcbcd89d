//! What holds for every kind.

use super::ALL;
use crate::grid::Size;
use crate::puzzle::{Puzzle, Solver};

#[test]
fn pseudocode_fits_its_panel() {
    for kind in ALL.iter() {
        let fresh = Puzzle::fresh(kind, Size::new(9, 9));
        let mistakes = kind.test_plan.map_or(Vec::new(), |plan| (plan.mistakes)(&fresh));
        let solvers = kind.solvers.iter().copied().chain(mistakes.iter().map(|it| it.solver));
        let generators = kind.generators.iter().flat_map(|generator| generator.pseudocode);
        for line in solvers.flat_map(|solver| solver.pseudocode).chain(generators) {
            assert!(line.english().chars().count() <= Solver::LONGEST_LINE, "{kind:?}: {line}");
        }
    }
}
