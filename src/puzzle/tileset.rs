use std::ops::Deref;
use std::sync::Arc;

use super::{Role, Tile};
use crate::grid::{Board, Grid, Letter, Pos};
use crate::recording::{Mark, Run};

/// The tiles that a puzzle's board may hold, in the order of the palette. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Tileset {
    tiles: Tiles,
    /// What the eraser leaves, and markers stand on.
    pub blank: Letter,
    /// What a border is made of. Inverting swaps it with `blank`.
    pub solid: Letter,
    /// The user may add terrain, and markers may stand on it.
    pub takes_terrain: bool,
    /// Its tiles are whatever [symbols](super::Symbol) the user gives it.
    pub takes_symbols: bool,
    /// Every extra tile that the user may add, in the order of the palette.
    pub on_offer: fn() -> &'static [Tile],
    has_extras: bool,
}

#[derive(Clone, Debug)]
enum Tiles {
    BuiltIn(&'static [Tile]),
    Own(Arc<[Tile]>),
}

impl Tileset {
    pub const fn new(tiles: &'static [Tile], blank: Letter, solid: Letter) -> Self {
        let tiles = Tiles::BuiltIn(tiles);
        Self {
            tiles,
            blank,
            solid,
            takes_terrain: false,
            takes_symbols: false,
            on_offer: || &[],
            has_extras: false,
        }
    }

    pub const fn offering(mut self, extras: fn() -> &'static [Tile]) -> Self {
        self.on_offer = extras;
        self
    }

    pub fn has_extras(&self) -> bool {
        self.has_extras
    }

    pub const fn taking_symbols(mut self) -> Self {
        self.takes_symbols = true;
        self
    }

    pub const fn taking_terrain(mut self) -> Self {
        self.takes_terrain = true;
        self
    }

    pub(super) fn holding(&self, tiles: Vec<Tile>) -> Self {
        let has_extras = tiles.iter().any(|tile| tile.bundle.is_some());
        Self { tiles: Tiles::Own(tiles.into()), has_extras, ..*self }
    }

    pub fn tile(&self, letter: Letter) -> Option<&Tile> {
        self.iter().find(|tile| tile.letter == letter)
    }

    pub fn by_id(&self, id: &str) -> Option<&Tile> {
        self.iter().find(|tile| tile.id == id)
    }

    pub fn paintable(&self) -> impl Iterator<Item = &Tile> + Clone {
        self.iter().filter(|tile| tile.is_paintable())
    }

    /// As they are on blank ground.
    pub fn markers(&self) -> impl Iterator<Item = &Tile> + Clone {
        self.iter().filter(|tile| tile.is_marker() && tile.on.is_none())
    }

    /// The markers of which a board has at most one.
    pub fn uniques(&self) -> impl Iterator<Item = &Tile> + Clone {
        self.markers().filter(|tile| tile.role == Role::Unique)
    }

    /// By letter, whether a player can ever stand there. A door counts, since it may open.
    pub fn open_letters(&self) -> [bool; 256] {
        let mut is_open = [false; 256];
        for tile in self.iter() {
            is_open[usize::from(tile.letter)] = tile.cost.is_some() || tile.is_marker();
        }
        is_open
    }

    /// The same for each cell.
    pub fn open_cells(&self, board: &Board) -> Grid<bool> {
        let is_open = self.open_letters();
        board.map(|letter| is_open[usize::from(letter)])
    }

    /// The tiles that are never open. A grid has none, since its symbols have no rules.
    pub fn walls(&self) -> Vec<Letter> {
        let is_open = self.open_letters();
        self.iter().map(|tile| tile.letter).filter(|&it| !is_open[usize::from(it)]).collect()
    }

    /// Each tile's printed letter, by its stored letter.
    pub fn printed_letters(&self) -> [Letter; 256] {
        let mut printed = [b'?'; 256];
        self.iter().for_each(|tile| printed[usize::from(tile.letter)] = tile.printed);
        printed
    }

    /// The run's current step in the judge's letters. At the end this is the answer's board.
    pub fn printed_frame(&self, run: &dyn Run) -> Board {
        let extent = run.extent();
        let is_end = extent.finished && run.step() == extent.last;
        let mut letters = [self.printed_letters(); Mark::COUNT];
        for (look, letters) in run.looks().iter().zip(&mut letters[1..]) {
            let Some(letter) = look.letter.filter(|_| !(look.transient && is_end)) else {
                continue;
            };
            for tile in self.iter().filter(|tile| look.covers_markers || !tile.is_marker()) {
                letters[usize::from(tile.letter)] = letter;
            }
        }
        let mut board = Board::clone(run.base_board());
        let mut marks = vec![Mark::NONE; board.size().cols as usize];
        for row in 0..board.size().rows {
            run.read(Pos::new(row, 0), &mut marks);
            for (cell, mark) in board.row_mut(row).iter_mut().zip(&marks) {
                *cell = letters[mark.slot()][usize::from(*cell)];
            }
        }
        board
    }
}

impl Deref for Tileset {
    type Target = [Tile];

    fn deref(&self) -> &[Tile] {
        match &self.tiles {
            Tiles::BuiltIn(tiles) => tiles,
            Tiles::Own(tiles) => tiles,
        }
    }
}

impl PartialEq for Tileset {
    fn eq(&self, other: &Self) -> bool {
        let same_tiles = std::ptr::eq(&**self, &**other) || **self == **other;
        same_tiles && (self.blank, self.solid) == (other.blank, other.solid)
    }
}
