//! Markers and the ground under them. One letter says both, so a cell is still one byte.

use super::{Role, Tile, Tileset};
use crate::grid::{Board, Letter, Pos};

impl Tileset {
    /// What is left of a cell without its markers.
    pub fn ground(&self, cell: Letter) -> Letter {
        let marker = self.tile(cell).filter(|tile| tile.is_marker());
        marker.map_or(cell, |marker| marker.on.unwrap_or(self.blank))
    }

    /// What stands on a cell, as it is on blank ground.
    pub fn marker(&self, cell: Letter) -> Option<Letter> {
        self.tile(cell).filter(|tile| tile.is_marker()).map(|tile| tile.plain)
    }

    /// The cell with `marker` on `ground`. It takes the place of ground that it cannot stand on.
    pub fn standing(&self, marker: Letter, ground: Letter) -> Letter {
        let fits = |tile: &&Tile| tile.plain == marker && tile.on == Some(ground);
        self.iter().find(fits).map_or(marker, |tile| tile.letter)
    }

    /// The tile that holds both markers, if there is one.
    pub fn both(&self, one: Letter, another: Letter) -> Option<Letter> {
        let roles =
            [(one, another), (another, one)].map(|(unique, other)| Role::Both { unique, other });
        self.markers().find(|tile| roles.contains(&tile.role)).map(|tile| tile.letter)
    }

    pub fn holds(&self, cell: Letter, marker: Letter) -> bool {
        self.tile(cell).is_some_and(|tile| tile.holds(marker))
    }

    /// The cell once `marker` is put on it, beside or in place of another.
    pub fn with_marker(&self, cell: Letter, marker: Letter) -> Letter {
        if self.holds(cell, marker) {
            return cell;
        }
        let both = self.marker(cell).and_then(|other| self.both(marker, other));
        self.standing(both.unwrap_or(marker), self.ground(cell))
    }

    /// The cell once `marker` has left it.
    pub fn without_marker(&self, cell: Letter, marker: Letter) -> Letter {
        match self.tile(cell).map(|tile| tile.role) {
            Some(Role::Both { unique, other }) if marker == unique || marker == other => {
                self.standing(if marker == unique { other } else { unique }, self.ground(cell))
            }
            _ if self.holds(cell, marker) => self.ground(cell),
            _ => cell,
        }
    }

    /// What each cell becomes when `letter` is painted on it. A marker is put on the ground, and
    /// open ground slides under a marker. Only what `clears` takes a marker away.
    pub fn painted(&self, letter: Letter, clears: bool) -> [Letter; 256] {
        let is_marker = self.marker(letter).is_some();
        let mut results = [letter; 256];
        for cell in self.iter().map(|tile| tile.letter) {
            results[usize::from(cell)] = match self.marker(cell) {
                _ if is_marker => self.with_marker(cell, letter),
                Some(_) if clears => letter,
                Some(marker) if self.bears_markers(letter) => self.standing(marker, letter),
                Some(_) => cell,
                None => letter,
            };
        }
        results
    }

    pub fn bears_markers(&self, ground: Letter) -> bool {
        ground == self.blank || self.iter().any(|tile| tile.on == Some(ground))
    }

    /// The cells that hold `marker`, on any ground, in reading order.
    pub fn find_marker<'a>(
        &self,
        board: &'a Board,
        marker: Letter,
    ) -> impl Iterator<Item = Pos> + use<'a> {
        const STRETCH: usize = 1024;
        let mut is_wanted = [false; 256];
        for tile in self.iter().filter(|tile| tile.is_marker()) {
            is_wanted[usize::from(tile.letter)] = tile.holds(marker);
        }
        let plain: Vec<Letter> = (0..128).filter(|&it| is_wanted[usize::from(it)]).collect();
        // Most stretches are ruled out by tests that take many cells at a time.
        let may_hold = move |(_, cells): &(usize, &[Letter])| {
            !cells.is_ascii() || plain.iter().any(|&it| memchr::memchr(it, cells).is_some())
        };
        let stretches = (0..).step_by(STRETCH).zip(board.cells().chunks(STRETCH)).filter(may_hold);
        let cells = stretches.flat_map(|(first, cells)| (first..).zip(cells));
        cells
            .filter(move |&(_, &it)| is_wanted[usize::from(it)])
            .map(|(at, _)| board.size().pos(at))
    }
}
