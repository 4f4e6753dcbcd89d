use crate::grid::{Grid, Pos, Size};

/// Knows which places of a grid have been joined to which (union-find).
pub(super) struct DisjointSets {
    /// The index of a place nearer to the one that names the set.
    parents: Grid<u32>,
}

impl DisjointSets {
    pub fn new(size: Size) -> Self {
        Self { parents: Grid::from_fn(size, |pos| size.index(pos) as u32) }
    }

    /// The same number for every member of a set.
    pub fn name(&mut self, member: Pos) -> u32 {
        let mut at = self.parents.size().index(member);
        let parents = self.parents.cells_mut();
        while parents[at] as usize != at {
            parents[at] = parents[parents[at] as usize];
            at = parents[at] as usize;
        }
        at as u32
    }

    /// Says whether they were apart.
    pub fn join(&mut self, a: Pos, b: Pos) -> bool {
        let (a, b) = (self.name(a), self.name(b));
        self.parents.cells_mut()[a.max(b) as usize] = a.min(b);
        a != b
    }
}
