//! Holding a trace's numbers against a reference's distances.

use super::distances::Distances;
use super::{Remark, Trace};
use crate::grid::{Grid, Pos};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::recording::{Note, Overlay};
use crate::words::tr;

/// A kind lists its plain searches first. The later ones leave out most of the board.
const SOLVERS_ASKED: usize = 3;
const LARGEST_BOARD_SOLVED: usize = 1 << 20;
const TOLERANCE: f64 = 1e-4;

#[derive(Clone, Debug, PartialEq)]
pub struct WrongCell {
    pub layer: String,
    pub cell: Pos,
    /// The step that gave it its last value, or the last step if none did.
    pub step: u64,
    pub found: Option<f64>,
    pub expected: Option<f64>,
    /// Whose distances these are.
    pub reference: String,
}

impl WrongCell {
    pub(super) fn remark(&self) -> Remark {
        let Self { layer, cell, reference, .. } = self;
        let text = match (self.found, self.expected) {
            (Some(found), Some(expected)) => tr!(
                "First wrong cell: {layer} has {found} at {cell}, where {reference} has {expected}.",
                layer,
                found,
                cell,
                reference,
                expected
            ),
            (Some(found), None) => tr!(
                "First wrong cell: {layer} has {found} at {cell}, which {reference} does not reach.",
                layer,
                found,
                cell,
                reference
            ),
            (None, expected) => tr!(
                "First wrong cell: {layer} never reaches {cell}, where {reference} has {expected}.",
                layer,
                cell,
                reference,
                expected = expected.unwrap_or_default()
            ),
        };
        Remark { step: self.step, cell: Some(*cell), text }
    }
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= TOLERANCE * a.abs().clamp(1.0, 100.0)
}

impl Trace {
    pub fn has_distances(&self) -> bool {
        self.distances().next().is_some()
    }

    /// Finds the first cell whose last number is not that of a reference program.
    pub fn hold_against(&mut self, reference: &Self) {
        let named = |own: Distances| Distances { name: reference.title.clone(), ..own };
        let references: Vec<Distances> = reference.distances().map(named).collect();
        self.wrong_cell = self.first_wrong(&references, 1);
    }

    /// The same, with the puzzle's own solvers as the reference.
    pub fn hold_against_solvers(&mut self, puzzle: &Puzzle, progress: &Progress) {
        // A number in the header that means nothing to our solvers is a rule that they lack.
        let has_other_rules = puzzle.details.layout.get().is_some_and(|it| !it.values().is_empty());
        if has_other_rules || puzzle.size().area() > LARGEST_BOARD_SOLVED || !self.has_distances() {
            return;
        }
        let mut references = Vec::new();
        for &solver in puzzle.kind.solvers.iter().take(SOLVERS_ASKED) {
            let mut puzzle = puzzle.clone();
            puzzle.details.solver = solver;
            let Ok(recording) = puzzle.record(progress) else { continue };
            let mut run = recording.replay;
            run.seek(u64::MAX);
            let is_distance = |overlay: &&Overlay| overlay.is_distance && run.layers().is_none();
            for Overlay { id, .. } in run.overlays().iter().filter(is_distance) {
                let number = |note| match note {
                    Some(Note::Number(number)) => Some(f64::from(number)),
                    _ => None,
                };
                let cells = run.overlay(id, puzzle.size().rect()).map(number);
                let blanks = Grid::filled(puzzle.size(), None);
                let (name, steps) = (solver.title.to_string(), Grid::filled(puzzle.size(), 0));
                references.push(Distances { name, cells, blanks, steps, is_from_solver: true });
            }
        }
        // Nobody has said that these numbers are distances, so they must begin like them.
        self.wrong_cell = self.first_wrong(&references, 3);
    }

    /// Compares the layer and the reference that agree in the most cells.
    fn first_wrong(&self, references: &[Distances], least_agreeing: usize) -> Option<WrongCell> {
        let mut best = None;
        for own in self.distances() {
            // Many programs count the start as 1.
            for (reference, offset) in
                references.iter().flat_map(|it| [0.0, 1.0, -1.0].map(|by| (it, by)))
            {
                let pairs = own.cells.cells().iter().zip(reference.cells.cells());
                let agreeing = pairs.filter_map(|(&own, &theirs)| {
                    theirs.filter(|theirs| own.is_some_and(|own| is_near(own, theirs + offset)))
                });
                let mut agreeing: Vec<i64> = agreeing.map(|number| number as i64).collect();
                let cells = agreeing.len();
                agreeing.sort_unstable();
                agreeing.dedup();
                // An offset must hold from the start, or a detour would pass for one.
                let holds = offset == 0.0
                    || agreeing.first().is_some_and(|&least| least <= i64::from(offset < 0.0));
                if holds
                    && agreeing.len() >= least_agreeing
                    && best.as_ref().is_none_or(|(most, _)| cells > *most)
                {
                    best = Some((cells, self.first_difference(&own, reference, offset)));
                }
            }
        }
        best?.1
    }

    fn first_difference(
        &self,
        own: &Distances,
        reference: &Distances,
        offset: f64,
    ) -> Option<WrongCell> {
        let size = self.board.size();
        // Either may have stopped at the exit, so only what is nearer than its farthest is missed.
        let (own_reach, their_reach) = (own.greatest(), reference.greatest() + offset);
        let is_over = self.end == super::End::Exited(0);
        let wrong = size.positions().filter_map(|cell| {
            let (found, expected) = (own.cells[cell], reference.cells[cell].map(|it| it + offset));
            let differs = |blank: Option<f64>, number| !blank.is_some_and(|it| is_near(it, number));
            let step = match (found, expected) {
                (Some(found), Some(expected)) if !is_near(found, expected) => {
                    own.steps[cell].into()
                }
                (Some(found), None)
                    if found < their_reach
                        && (!reference.is_from_solver
                            || self.walls.contains(&self.board[cell]))
                        && differs(reference.blanks[cell], found - offset) =>
                {
                    own.steps[cell].into()
                }
                (None, Some(expected))
                    if is_over
                        && expected < own_reach
                        && expected > offset.max(0.0)
                        && differs(own.blanks[cell], expected) =>
                {
                    self.steps()
                }
                _ => return None,
            };
            Some((step, cell, found, expected))
        });
        let (step, cell, found, expected) =
            wrong.min_by_key(|&(step, _, _, expected)| (step, expected.map(|it| it as i64)))?;
        let (layer, reference) = (own.name.clone(), reference.name.clone());
        Some(WrongCell { layer, cell, step, found, expected, reference })
    }
}
