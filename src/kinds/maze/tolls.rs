use multiversion::multiversion;

use crate::grid::{Board, Letter};
use crate::puzzle::Puzzle;

/// How many cells are tested at once.
const STRETCH: usize = 4096;

/// By a tile's letter, how many times dearer than plain floor it is to enter.
#[derive(Clone)]
pub(super) struct Tolls {
    by_letter: [u16; 256],
    pub highest: u64,
}

impl Tolls {
    /// `None` where no cell costs more than floor.
    pub fn of(puzzle: &Puzzle) -> Option<Box<Self>> {
        let mut unusual =
            puzzle.board.cells().chunks(STRETCH).filter(|cells| !are_plain(cells)).peekable();
        unusual.peek()?;
        let mut tolls = Self { by_letter: [1; 256], highest: 1 };
        for tile in puzzle.tiles.iter() {
            let toll = tile.cost.unwrap_or(1);
            tolls.by_letter[usize::from(tile.letter)] = toll;
            tolls.highest = tolls.highest.max(toll.into());
        }
        unusual.flatten().any(|&letter| tolls.to_enter(letter) > 1).then(|| Box::new(tolls))
    }

    #[inline]
    pub fn to_enter(&self, letter: Letter) -> u64 {
        self.by_letter[usize::from(letter)].into()
    }
}

pub(super) fn has_costs(puzzle: &Puzzle) -> bool {
    Tolls::of(puzzle).is_some()
}

/// Whether it has neither digits nor a puzzle's own tiles, which alone can have costs.
pub(super) fn is_plain(board: &Board) -> bool {
    board.cells().chunks(STRETCH).all(are_plain)
}

/// Without a table or an early exit, this test is vectorised.
#[multiversion(targets("x86_64+avx2"))]
fn are_plain(cells: &[Letter]) -> bool {
    let may_cost = |cell: &Letter| u8::from(cell.is_ascii_digit() | !cell.is_ascii());
    cells.iter().map(may_cost).fold(0, |any, may| any | may) == 0
}
