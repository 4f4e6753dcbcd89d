//! The puzzles of one input, which may be a million.

use std::sync::Arc;

use super::{Puzzle, Setting};
use crate::grid::{Boards, Size};

/// The cases differ only in their boards, and in the settings that the judge's header carries.
/// So the first is kept whole, and of the others just that, in about as many bytes as their text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cases {
    first: Option<Puzzle>,
    boards: Boards,
    /// Each later case's settings, with a space after every value.
    values: String,
    /// Where each later case begins in `values`.
    starts: Vec<u32>,
}

fn carried(puzzle: &Puzzle) -> impl Iterator<Item = &'static Setting> + use<> {
    let kind = puzzle.kind;
    kind.settings.iter().filter(|setting| kind.judge.carries(setting))
}

impl Cases {
    pub fn push(&mut self, case: Puzzle) {
        if self.first.is_none() {
            self.first = Some(case);
            return;
        }
        self.boards.push(case.board.clone());
        self.starts.push(self.values.len() as u32);
        self.values.extend(carried(&case).flat_map(|setting| [case.setting(setting), " "]));
    }

    pub fn len(&self) -> usize {
        usize::from(self.first.is_some()) + self.starts.len()
    }

    pub fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    pub fn first(&self) -> Option<&Puzzle> {
        self.first.as_ref()
    }

    /// A change to what the cases share, such as the solver, holds for all of them.
    pub fn first_mut(&mut self) -> Option<&mut Puzzle> {
        self.first.as_mut()
    }

    pub fn get(&self, index: usize) -> Option<Puzzle> {
        let mut case = self.first.clone()?;
        let Some(later) = index.checked_sub(1) else { return Some(case) };
        case.board = self.boards.get(later)?;
        let values = self.values[self.starts[later] as usize..].split(' ');
        for (setting, value) in carried(&case).zip(values) {
            case.details.settings.set(setting, value).expect("the setting had this value");
        }
        Some(case)
    }

    pub fn pop(&mut self) -> Option<Puzzle> {
        let Some(&start) = self.starts.last() else { return self.first.take() };
        let case = self.get(self.starts.len());
        self.starts.pop();
        self.boards.pop();
        self.values.truncate(start as usize);
        case
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Puzzle> + Clone {
        (0..self.len()).map(|index| self.get(index).expect("it is in range"))
    }

    /// The index of the first case that has a board to show.
    pub fn first_with_cells(&self) -> Option<usize> {
        let mut sizes = self.first.iter().map(Puzzle::size).chain(self.boards.sizes());
        sizes.position(|size: Size| size.area() > 0)
    }
}

/// The first case takes its board along, so that it can be changed in place.
impl IntoIterator for Cases {
    type Item = Puzzle;
    type IntoIter = Box<dyn Iterator<Item = Puzzle>>;

    fn into_iter(mut self) -> Self::IntoIter {
        Box::new((0..self.len()).filter_map(move |index| {
            let case = self.get(index);
            self.first.as_mut()?.board = Arc::default();
            case
        }))
    }
}

impl<const N: usize> PartialEq<[Puzzle; N]> for Cases {
    fn eq(&self, puzzles: &[Puzzle; N]) -> bool {
        self.iter().eq(puzzles.iter().cloned())
    }
}

impl FromIterator<Puzzle> for Cases {
    fn from_iter<I: IntoIterator<Item = Puzzle>>(puzzles: I) -> Self {
        let mut cases = Self::default();
        puzzles.into_iter().for_each(|case| cases.push(case));
        cases
    }
}

impl From<Puzzle> for Cases {
    fn from(only: Puzzle) -> Self {
        Self { first: Some(only), ..Self::default() }
    }
}

impl<T: AsRef<[Puzzle]> + ?Sized> From<&T> for Cases {
    fn from(puzzles: &T) -> Self {
        puzzles.as_ref().iter().cloned().collect()
    }
}
