//! Which steps of a run a page holds.

use crate::recording::Run;

/// From step 0 to the end of the slider in at most `most` moves: every step if they fit, and
/// otherwise the ends of phases, spaced about evenly. A long phase gets stops inside it too.
pub fn choose(run: &dyn Run, most: u64) -> Vec<u64> {
    let end = run.extent().slider;
    if end <= most {
        return (0..=end).collect();
    }
    let even = |index: u64| (u128::from(end) * u128::from(index) / u128::from(most)) as u64;
    let mut phase_end = 0;
    let inner = (1..most).map(|index| {
        if phase_end < even(index) {
            phase_end = run.phase_after(even(index) - 1);
        }
        if phase_end < even(index + 1) { phase_end } else { even(index) }
    });
    [0].into_iter().chain(inner).chain([end]).collect()
}

/// The indexes of the first stops at or after the ends of phases.
pub fn phases(run: &dyn Run, stops: &[u64]) -> Vec<usize> {
    let mut phase_end = run.phase_after(0);
    let reaches_next = |&index: &usize| {
        let reached = stops[index] >= phase_end;
        if reached {
            phase_end = run.phase_after(stops[index]);
        }
        reached
    };
    (1..stops.len()).filter(reaches_next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Board, Pos, Size};
    use crate::kinds::maze;
    use crate::progress::Progress;
    use crate::puzzle::Puzzle;

    #[test]
    fn a_long_run_stops_at_the_end_of_every_phase_that_fits() {
        let mut board = Board::filled(Size::new(12, 12), b'.');
        (board[Pos::new(0, 0)], board[Pos::new(11, 11)]) = (b'S', b'X');
        let puzzle = Puzzle::new(&maze::KIND, board).with_preferred_solver();
        let run = puzzle.record(&Progress::default()).unwrap().replay;
        let (last, ends) = (run.extent().last, run.outline().phases);
        assert_eq!(choose(&*run, last), Vec::from_iter(0..=last));

        let stops = choose(&*run, 8);
        assert_eq!((stops.len(), stops[0], stops[8]), (9, 0, last));
        assert!(stops.is_sorted_by(|a, b| a < b));
        assert!(stops[1..].iter().all(|stop| ends.contains(stop)), "{stops:?} of {ends:?}");
        assert_eq!(phases(&*run, &stops), Vec::from_iter(1..=8));
    }
}
