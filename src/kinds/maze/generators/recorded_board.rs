//! What every maze generator works on.

use rand::seq::IndexedRandom;

use super::lattice::{Lattice, Room};
use super::narration::{CARVED, JOINED, WALLED, tile_of};
use super::parts::JoinedCells;
use crate::grid::{Board, Dir, Grid, Letter, Pos};
use crate::kinds::maze::tiles::{EXIT, OUTSIDE, START, START_ON_EXIT, WALL};
use crate::puzzle::{Random, Recipe, Tileset, Work};
use crate::recording::{Mark, Recorder};
use crate::words::tr;

/// A board under construction. It changes only by recorded steps, so a replay ends on it.
pub(super) struct RecordedBoard<'a, R> {
    pub lattice: Lattice,
    pub random: &'a mut Random,
    pub recipe: &'a Recipe,
    pub tiles: Tileset,
    /// With a sketch, until the maze is in one piece.
    pub parts: Option<JoinedCells>,
    /// With a sketch: the rooms that the maze takes, and the cells that it leaves alone.
    rooms: Option<Grid<bool>>,
    kept: Option<Grid<bool>>,
    open_letters: [bool; 256],
    board: Board,
    recorder: &'a mut R,
}

impl<'a, R: Recorder> RecordedBoard<'a, R> {
    pub fn new(
        recipe: &'a Recipe,
        board: Board,
        random: &'a mut Random,
        recorder: &'a mut R,
    ) -> Self {
        let tiles = match &recipe.sketch {
            Some(sketch) => sketch.puzzle.tiles.clone(),
            None => recipe.kind.tiles.with_extras([OUTSIDE]),
        };
        let (lattice, open_letters) = (Lattice::of(recipe), tiles.open_letters());
        let (parts, rooms, kept) = Default::default();
        let mut maze = Self {
            lattice,
            random,
            recipe,
            tiles,
            parts,
            rooms,
            kept,
            open_letters,
            board,
            recorder,
        };
        recipe.sketch.iter().for_each(|sketch| maze.work_round(Grid::clone(&sketch.kept)));
        maze
    }

    /// Settles which rooms there will be, so that only doors are left to decide.
    fn work_round(&mut self, mut kept: Grid<bool>) {
        let (lattice, board) = (self.lattice, &self.board);
        let is_inside = |room: Room| board[lattice.block(room).origin] != OUTSIDE;
        let mut pieces = JoinedCells::new(Grid::from_fn(lattice.rooms, is_inside));
        let largest = pieces.largest();
        let rooms = Grid::from_fn(lattice.rooms, |it| is_inside(it) && pieces.name(it) == largest);
        let mut parts = JoinedCells::new(self.tiles.open_cells(board));
        let all = lattice.rooms.positions().filter(|&room| rooms[room]);
        for pos in all.flat_map(|room| lattice.cells(room)) {
            kept[pos] = kept[pos] || !parts.open(pos, 0);
        }
        (self.parts, self.rooms, self.kept) = (Some(parts), Some(rooms), Some(kept));
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn into_board(self) -> Board {
        self.board
    }

    pub fn has(&self, room: Room) -> bool {
        self.lattice.rooms.contains(room) && self.rooms.as_ref().is_none_or(|rooms| rooms[room])
    }

    pub fn random_room(&mut self) -> Room {
        loop {
            let room = self.lattice.random_room(self.random);
            if self.has(room) {
                return room;
            }
        }
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.board.get(pos).is_some_and(|letter| self.open_letters[usize::from(letter)])
    }

    pub fn is_kept(&self, pos: Pos) -> bool {
        self.kept.as_ref().map_or(self.board[pos] == OUTSIDE, |kept| kept[pos])
    }

    pub fn is_marker(&self, pos: Pos) -> bool {
        matches!(self.board[pos], START | EXIT | START_ON_EXIT)
    }

    /// The start and an exit, once it has both.
    pub fn ends(&self) -> Option<[Pos; 2]> {
        let find = |marker| self.tiles.find_marker(&self.board, marker).next();
        Some([find(START)?, find(EXIT)?])
    }

    pub fn put_marker(&mut self, pos: Pos, marker: Letter) {
        self.board[pos] = self.tiles.with_marker(self.board[pos], marker);
    }

    pub fn phase(&mut self) {
        self.recorder.phase();
    }

    /// For long work that takes no steps.
    pub fn check(&self) -> Work<()> {
        self.recorder.check()
    }

    /// Gives a cell the tile that `mark` stands for, unless it is kept.
    pub fn paint(&mut self, pos: Pos, mark: Mark) -> Work<()> {
        if self.is_kept(pos) { Ok(()) } else { self.repaint(pos, mark) }
    }

    /// The same for any cell. The start and the exit keep their tiles.
    pub fn repaint(&mut self, pos: Pos, mark: Mark) -> Work<()> {
        if !self.is_marker(pos) {
            self.board[pos] = tile_of(mark);
        }
        self.recorder.mark(pos, mark)
    }

    /// A step that is no part of the method, and so has a sentence of its own.
    pub fn alter(&mut self, pos: Pos, mark: Mark, sentence: impl FnOnce() -> String) -> Work<()> {
        self.recorder.say(sentence);
        self.repaint(pos, mark)
    }

    /// Exchanges two cells off the record, to try a move. Doing it again takes it back.
    pub fn swap(&mut self, one: Pos, other: Pos) {
        (self.board[one], self.board[other]) = (self.board[other], self.board[one]);
    }

    pub fn paint_room(&mut self, room: Room, mark: Mark) -> Work<()> {
        self.lattice.cells(room).try_for_each(|pos| self.paint(pos, mark))
    }

    /// A door that would make a loop with what was drawn is not opened for good.
    pub fn paint_door(&mut self, room: Room, dir: Dir, mark: Mark) -> Work<()> {
        let pos = self.lattice.door(room, dir);
        let is_final = (mark == CARVED || mark == JOINED) && !self.is_kept(pos);
        if !is_final || self.parts.as_mut().is_none_or(|parts| parts.open(pos, 2)) {
            self.paint(pos, mark)
        } else if self.board[pos] != WALL {
            self.alter(pos, WALLED, || tr!("Close {pos} again, to keep to what was drawn.", pos))
        } else {
            Ok(())
        }
    }

    /// One of the sides that are `wanted`, at random.
    pub fn pick_side(&mut self, wanted: impl Fn(&Self, Dir) -> bool) -> Option<Dir> {
        let (mut sides, mut count) = (Dir::SIDES, 0);
        for dir in Dir::SIDES.into_iter().filter(|&dir| wanted(self, dir)) {
            sides[count] = dir;
            count += 1;
        }
        sides[..count].choose(self.random).copied()
    }
}
