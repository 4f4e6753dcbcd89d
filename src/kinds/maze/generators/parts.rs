//! Growing a maze round open cells that are there already, without ever making a loop.

use super::disjoint_sets::DisjointSets;
use crate::grid::{Dir, Grid, Pos};

/// The cells that are open for good, and which of them are joined.
pub(super) struct JoinedCells {
    is_open: Grid<bool>,
    sets: DisjointSets,
    count: usize,
}

impl JoinedCells {
    pub fn new(is_open: Grid<bool>) -> Self {
        let (size, mut sets, mut count) = (is_open.size(), DisjointSets::new(is_open.size()), 0);
        for pos in size.positions().filter(|&pos| is_open[pos]) {
            let earlier = [Dir::Left, Dir::Up].map(|dir| pos.step(dir));
            let earlier = earlier.into_iter().filter(|&it| is_open.get(it) == Some(true));
            count += 1;
            count -= earlier.filter(|&it| sets.join(pos, it)).count();
        }
        Self { is_open, sets, count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The same number for all the cells of a part. A closed cell has none.
    pub fn name(&mut self, pos: Pos) -> Option<u32> {
        self.is_open.get(pos)?.then(|| self.sets.name(pos))
    }

    /// Opens the cell if it touches at least `least` parts, and none of them twice.
    pub fn open(&mut self, pos: Pos, least: usize) -> bool {
        let names = pos.sides().map(|it| self.name(it));
        let touched = names.iter().flatten().count();
        let loops = (1..4).any(|at| names[at].is_some() && names[..at].contains(&names[at]));
        if loops || touched < least || self.is_open[pos] {
            return false;
        }
        for (beside, _) in pos.sides().into_iter().zip(names).filter(|(_, name)| name.is_some()) {
            self.sets.join(pos, beside);
        }
        (self.is_open[pos], self.count) = (true, self.count + 1 - touched);
        true
    }

    /// The name of the part with the most cells.
    pub fn largest(&mut self) -> Option<u32> {
        let sizes = self.sizes();
        let names = (0..sizes.len() as u32).filter(|&name| sizes[name as usize] > 0);
        names.max_by_key(|&name| sizes[name as usize])
    }

    /// By name.
    pub fn sizes(&mut self) -> Vec<u32> {
        let size = self.is_open.size();
        let mut sizes = vec![0; size.area()];
        size.positions().filter_map(|pos| self.name(pos)).for_each(|it| sizes[it as usize] += 1);
        sizes
    }
}
