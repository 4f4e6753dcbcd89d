//! The verdict alone, with the fronts moving a patch of 64 cells at a time.
//!
//! Water that would pass through a cell of the man's is behind him, and can stop him nowhere. So
//! the two fronts share one set of free cells, and the water goes first, to win the ties.

use super::engine::judge_line;
use super::house::{ExitRule, House};
use super::tiles::{EXIT, FLOOR, LEAK};
use crate::grid::{Board, Patches, SquarePatch};
use crate::progress::Progress;
use crate::puzzle::{Output, Puzzle, Solved, Work};

pub(super) fn output(puzzle: &mut Puzzle, progress: &Progress) -> Solved<Output> {
    let escapes = escapes(&House::of(puzzle), progress)?;
    Ok(Output { line: judge_line(escapes), board: Board::default() })
}

fn escapes(house: &House, progress: &Progress) -> Work<bool> {
    let exits_flood = house.rule == ExitRule::Floods;
    let free = Patches::of(&house.board, |tile| tile == FLOOR || exits_flood && tile == EXIT);
    let mut ways_out = match house.rule {
        ExitRule::Edge => Patches::of(&house.board, |tile| tile != EXIT).inverted(),
        _ => Patches::of(&house.board, |tile| tile == EXIT),
    };
    let mut water: Vec<SquarePatch> = free.patches_of(house.board.find_all(LEAK)).collect();
    let mut man: Vec<SquarePatch> = free.patches_of([house.man]).collect();
    let mut ground = Ground::new(free);

    while !man.is_empty() {
        progress.check()?;
        // An exit closes a round after it floods, since he moves first within a round.
        ground.spread(&mut water, |wet, _| ways_out.remove(wet));
        let mut is_out = false;
        ground.spread(&mut man, |_, reach| {
            is_out |= reach.iter().fold(0, |out, &patch| out | ways_out.shared_with(patch)) != 0;
        });
        if is_out {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The cells that neither front has claimed.
struct Ground {
    free: Patches,
    /// What the front in hand has claimed in this round, by patch.
    claimed: Vec<u64>,
    /// The patches with a claim.
    claimed_patches: Vec<usize>,
}

impl Ground {
    fn new(free: Patches) -> Self {
        let patches = free.patch_count();
        Self { free, claimed: vec![0; patches], claimed_patches: vec![0; patches + 1] }
    }

    /// Moves `front` on by one cell. Tells `visit` each old patch, and the cells next to it.
    #[inline]
    fn spread(
        &mut self,
        front: &mut Vec<SquarePatch>,
        mut visit: impl FnMut(SquarePatch, &[SquarePatch; 5]),
    ) {
        let mut count: usize = 0;
        for &patch in front.iter() {
            let reach = self.free.reach(patch);
            visit(patch, &reach);
            for target in reach {
                // Without a branch, since no predictor could guess which neighbours are free.
                let cells = self.free.take(target);
                let claimed = &mut self.claimed[target.index];
                self.claimed_patches[count] = target.index;
                count += usize::from((*claimed == 0) & (cells != 0));
                *claimed |= cells;
            }
        }
        front.clear();
        front.extend(
            self.claimed_patches[..count].iter().map(|&index| SquarePatch {
                index,
                cells: std::mem::take(&mut self.claimed[index]),
            }),
        );
    }
}
