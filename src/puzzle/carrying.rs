//! Carrying cells from one set of tiles to another: a pasted piece, or a puzzle of another kind.

use std::sync::Arc;

use super::{Details, Kind, Puzzle, Symbol, Terrain, Tile, Tileset};
use crate::grid::{Board, Letter};

impl Tileset {
    /// `board`, which is in the letters of `other`, in these. The extra tiles on it are added
    /// here, and its terrain as far as there is room.
    pub fn adopt(&mut self, board: &Board, other: &Self) -> Board {
        let is_used = board.letters_used();
        let used = other.iter().filter(|tile| is_used[usize::from(tile.letter)]);
        if self.takes_symbols {
            *self = self.adopting_symbols(used);
            let mut letters = [self.blank; 256];
            for (tile, own) in other.iter().filter_map(|it| Some((it, self.by_id(&it.text())?))) {
                letters[usize::from(tile.letter)] = own.letter;
            }
            return board.map(|letter| letters[usize::from(letter)]);
        }
        let is_offered = |tile: &&Tile| self.extra(&tile.id).is_some();
        let extras =
            used.clone().flat_map(|tile| [Some(tile), tile.on.and_then(|it| other.tile(it))]);
        *self = self.with_extras(extras.flatten().filter(is_offered).map(|tile| tile.letter));
        for terrain in used.filter_map(|tile| other.tile(other.ground(tile.letter))?.terrain()) {
            if self.like(&terrain).is_none() {
                let wished = char::from(terrain.symbol).to_string();
                let symbol = self.free_symbols(&wished).next().unwrap_or_default();
                *self =
                    self.adding(&Terrain { symbol, ..terrain }).unwrap_or_else(|_| self.clone());
            }
        }
        let letters = self.letters_for(other, |tile| match tile.terrain() {
            Some(terrain) => {
                self.like(&terrain).or_else(|| self.by_id(&other.tile(tile.plain)?.id))
            }
            None if tile.is_symbol => {
                self.paintable().find(|own| own.text() == tile.id && own.unique().is_none())
            }
            // One kind's start is another's man.
            None => self.by_id(&tile.id).or_else(|| tile.unique().and(self.uniques().next())),
        });
        board.map(|letter| letters[usize::from(letter)])
    }

    /// Whether adopting would never fail for want of room.
    pub fn has_room_for(&self, other: &Self) -> bool {
        if self.takes_symbols {
            let new = other.iter().filter(|tile| self.by_id(&tile.text()).is_none());
            return self.len() + new.count() <= Symbol::MOST;
        }
        let new = other.terrains().filter(|terrain| self.like(terrain).is_none());
        self.terrains().count() + new.count() <= Terrain::MOST
    }

    /// The tile that is this terrain, whatever its symbol.
    fn like(&self, terrain: &Terrain) -> Option<&Tile> {
        let is_like = |own: Terrain| Terrain { symbol: terrain.symbol, ..own } == *terrain;
        self.iter().find(|tile| tile.terrain().is_some_and(is_like))
    }

    /// For each letter of `other`, the one that means the `same` here. Ground with no match becomes
    /// a wall or blank, and a marker with none leaves its ground.
    pub(super) fn letters_for<'a>(
        &'a self,
        other: &Self,
        same: impl Fn(&Tile) -> Option<&'a Tile>,
    ) -> [Letter; 256] {
        let same = |letter: Letter| same(other.tile(letter)?).map(|tile| tile.letter);
        let mut letters = [self.blank; 256];
        for tile in other.iter() {
            let ground = other.ground(tile.letter);
            let is_wall =
                ground == other.solid || other.tile(ground).is_some_and(|it| it.cost.is_none());
            let ground = same(ground).unwrap_or(if is_wall { self.solid } else { self.blank });
            let marker = other.marker(tile.letter).and_then(same);
            letters[usize::from(tile.letter)] =
                marker.map_or(ground, |it| self.standing(it, ground));
        }
        letters
    }
}

impl Puzzle {
    /// The same walls, and as many of the markers as `kind` knows, under its rules. The notes stay
    /// behind, since they speak of the old rules.
    pub fn as_kind(&self, kind: &'static Kind) -> Self {
        if kind == self.kind {
            return self.clone();
        }
        let mut other = Self::new(kind, Board::default());
        other.board = Arc::new(other.tiles.adopt(&self.board, &self.tiles));
        let Details { title, author, annotations, scale, underlay, thin_walls, .. } =
            self.details.clone();
        other.details =
            Details { title, author, annotations, scale, underlay, thin_walls, ..other.details };
        other.with_preferred_solver()
    }
}
