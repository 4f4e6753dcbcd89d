use std::mem;
use std::sync::Arc;

use super::{EditName, Extras, Patch, Transform};
use crate::puzzle::{Details, Puzzle};

/// Names one state of a document. Numbers are never used twice, so a new edit after an undo is
/// never taken for the state that was saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

/// The difference between two states, held as whichever of them the puzzle is not in.
#[derive(Clone, Debug)]
pub enum Change {
    /// Cells, and any labels or tiles that came with them.
    Drawn(Patch, Option<Extras>),
    /// The details are held, because turning an underlay's corners back would round them.
    Transform(Transform, Box<Details>),
    /// All that a puzzle holds, so a new part of it can be undone with no code here. Where the
    /// board stayed the same, `other` has an empty one.
    Whole { other: Box<Puzzle>, keeps_board: bool, keeps_rules: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Undo,
    Redo,
}

impl Change {
    /// Whether it is only to what no solver looks at.
    pub fn keeps_rules(&self) -> bool {
        match self {
            Self::Drawn(patch, _) => patch.cells() == 0,
            Self::Transform(..) => false,
            Self::Whole { keeps_rules, .. } => *keeps_rules,
        }
    }

    pub fn apply(&mut self, puzzle: &mut Puzzle, way: Way) {
        match self {
            Self::Drawn(patch, extras) => {
                match way {
                    _ if patch.cells() == 0 => {}
                    Way::Undo => patch.swap_in_reverse(puzzle.board_mut()),
                    Way::Redo => patch.swap_in_order(puzzle.board_mut()),
                }
                extras.iter_mut().for_each(|extras| extras.swap_with(puzzle));
            }
            Self::Transform(transform, details) => {
                let transform = if way == Way::Undo { transform.inverse() } else { *transform };
                puzzle.board = Arc::new(transform.apply(&puzzle.tiles, &puzzle.board));
                mem::swap(&mut **details, &mut puzzle.details);
            }
            Self::Whole { other, keeps_board, .. } => {
                mem::swap(&mut **other, puzzle);
                if *keeps_board {
                    mem::swap(&mut other.board, &mut puzzle.board);
                }
            }
        }
    }
}

#[derive(Clone, Debug)]
struct Entry {
    name: EditName,
    change: Arc<Change>,
    /// The state that the change leads to.
    revision: Revision,
}

/// Clones share their changes.
#[derive(Clone, Debug, Default)]
pub struct History {
    entries: Vec<Entry>,
    /// The entries before this are applied, and the rest can be redone.
    applied: usize,
    latest: Revision,
}

impl History {
    pub fn revision(&self) -> Revision {
        self.entries[..self.applied].last().map_or(Revision::default(), |entry| entry.revision)
    }

    /// Notes a change that has been made.
    pub fn push(&mut self, name: EditName, change: Change) {
        self.latest.0 += 1;
        self.entries.truncate(self.applied);
        self.entries.push(Entry { name, change: change.into(), revision: self.latest });
        self.applied += 1;
    }

    fn next(&self, way: Way) -> Option<usize> {
        match way {
            Way::Undo => self.applied.checked_sub(1),
            Way::Redo => (self.applied < self.entries.len()).then_some(self.applied),
        }
    }

    pub fn name(&self, way: Way) -> Option<EditName> {
        self.next(way).map(|index| self.entries[index].name)
    }

    pub fn change(&self, way: Way) -> Option<&Change> {
        self.next(way).map(|index| &*self.entries[index].change)
    }

    pub fn travel(&mut self, puzzle: &mut Puzzle, way: Way) -> Option<&Change> {
        let index = self.next(way)?;
        self.applied = index + usize::from(way == Way::Redo);
        let change = Arc::make_mut(&mut self.entries[index].change);
        change.apply(puzzle, way);
        Some(change)
    }
}
