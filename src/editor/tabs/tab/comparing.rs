//! The solvers that run beside a tab's own, and the comparison that its puzzle keeps.

use super::{Tab, TabView};
use crate::editor::EditName;
use crate::puzzle::{Puzzle, Solver, Variant};

impl Tab {
    /// The puzzle with the comparison on show, for a link or a share code.
    pub fn shared_puzzle(&self) -> Puzzle {
        let mut puzzle = self.puzzle().clone();
        if let compared @ [_, ..] = &self.savable_rivals()[..] {
            puzzle.details.compared = compared.to_vec();
        }
        puzzle
    }

    pub fn rivals(&self) -> &[Variant] {
        &self.rivals
    }

    /// Those that there is room for: a program and its reference take two places.
    pub fn rivals_on_show(&self) -> &[Variant] {
        let room = Self::MOST_RUNS - self.traces().len().max(1);
        &self.rivals[..self.rivals.len().min(room)]
    }

    pub(in crate::editor) fn set_rivals(&mut self, mut rivals: Vec<Variant>) {
        rivals.truncate(Self::MOST_RUNS - 1);
        if !rivals.is_empty() {
            self.leave_mode();
        }
        if self.rivals.is_empty() && !rivals.is_empty() {
            self.view = TabView::Replay;
        }
        self.rivals = rivals;
    }

    /// Adds a solver that suits the puzzle. Kin stand together in a kind's list, so the nearest
    /// makes the most telling rival.
    pub(in crate::editor) fn add_rival(&mut self) {
        let puzzle = &self.shown_puzzle();
        let mut solvers: Vec<(usize, &'static Solver)> =
            puzzle.kind.solvers.iter().copied().enumerate().collect();
        let own =
            solvers.iter().position(|&(_, solver)| solver == puzzle.details.solver).unwrap_or(0);
        solvers.sort_by_key(|&(index, _)| (index > own, index.abs_diff(own)));
        let is_new = |solver: &&'static Solver| {
            (*solver != puzzle.details.solver || !self.traces().is_empty())
                && self.rivals.iter().all(|rival| rival.solver != *solver)
        };
        let mut candidates = solvers.iter().map(|&(_, solver)| solver).filter(is_new);
        let suited = candidates.clone().find(|solver| solver.accepts(puzzle).is_ok());
        if let Some(solver) = suited.or_else(|| candidates.next()) {
            self.set_rivals([&self.rivals[..], &[Variant::of(solver)]].concat());
        }
    }

    /// The rivals on show that a file can name.
    pub fn savable_rivals(&self) -> Vec<&'static Solver> {
        self.puzzle().savable(if self.traces.is_empty() { &self.rivals } else { &[] })
    }

    /// Whether the puzzle keeps the very comparison that is on show.
    pub fn keeps_comparison(&self) -> bool {
        let compared = &self.puzzle().details.compared;
        !compared.is_empty() && *compared == self.savable_rivals()
    }

    /// Keeps the comparison that is on show, or if it is kept already, none.
    pub(in crate::editor) fn toggle_kept_comparison(&mut self) {
        let kept = if self.keeps_comparison() { Vec::new() } else { self.savable_rivals() };
        self.change_details(EditName::Comparison, |details| details.compared = kept);
    }

    /// Shows a comparison that an undo or a reload has put in the puzzle.
    pub(super) fn follow_kept_comparison(&mut self) {
        if self.seen_compared != self.puzzle().details.compared {
            self.seen_compared = self.puzzle().details.compared.clone();
            if !self.seen_compared.is_empty() && !self.keeps_comparison() {
                self.set_rivals(self.puzzle().rivals());
            }
        }
    }
}
