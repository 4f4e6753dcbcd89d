//! The puzzles of one input, which may be a million.

use std::sync::Arc;

use super::{KeptLayout, Puzzle, Setting};
use crate::grid::{Boards, Size};

/// The cases differ only in their boards, their layouts, and the settings that a header carries.
/// So the first is kept whole, and of the others just that, in about as many bytes as their text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cases {
    first: Option<Puzzle>,
    boards: Boards,
    /// Each later case's settings, with a space after every value.
    values: String,
    /// Where each later case begins in `values`.
    starts: Vec<u32>,
    layouts: Layouts,
}

/// Each layout that differs from the one before, with the index of its first case.
#[derive(Clone, Debug, Default)]
struct Layouts(Vec<(usize, KeptLayout)>);

impl PartialEq for Layouts {
    fn eq(&self, other: &Self) -> bool {
        let is_saved = |(_, layout): &&(usize, KeptLayout)| layout.saved().is_some();
        self.0.iter().filter(is_saved).eq(other.0.iter().filter(is_saved))
    }
}

fn carried(puzzle: &Puzzle) -> impl Iterator<Item = &'static Setting> + use<> {
    let (kind, layout) = (puzzle.kind, puzzle.details.layout.clone());
    kind.settings.iter().filter(move |setting| {
        kind.judge.carries(setting) || layout.get().is_some_and(|it| it.outline.names(setting.key))
    })
}

impl Cases {
    pub fn push(&mut self, case: Puzzle) {
        let index = self.len();
        let Some(first) = &mut self.first else {
            self.first = Some(case);
            return;
        };
        // They share a solver, so one that a case needs for its costs must serve them all.
        if case.details.solver != first.details.solver
            && case.has_preferred_solver()
            && first.details.solver == Puzzle::fresh(case.kind, Size::new(1, 2)).details.solver
        {
            first.details.solver = case.details.solver;
        }
        if !self
            .layouts
            .0
            .last()
            .map_or(&first.details.layout, |it| &it.1)
            .is_same(&case.details.layout)
        {
            self.layouts.0.push((index, case.details.layout.clone()));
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
        let changes = &self.layouts.0[..self.layouts.0.partition_point(|it| it.0 <= index)];
        if let Some((_, layout)) = changes.last() {
            case.details.layout = layout.clone();
        }
        let values = self.values[self.starts[later] as usize..].split(' ');
        for (setting, value) in carried(&case).zip(values) {
            case.details.settings.set(setting, value).expect("the setting had this value");
        }
        Some(case)
    }

    pub fn pop(&mut self) -> Option<Puzzle> {
        let Some(&start) = self.starts.last() else { return self.first.take() };
        let case = self.get(self.starts.len());
        self.layouts.0.pop_if(|it| it.0 == self.starts.len());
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
