//! What every maze generator works on.

use std::marker::PhantomData;

use rand::seq::IndexedRandom;

use super::finish;
use super::lattice::{Lattice, Room};
use super::narration::{Script, Telling, tile_of};
use crate::grid::{Board, Dir, Letter, Pos};
use crate::kinds::maze::tiles::{EXIT, START, START_ON_EXIT};
use crate::puzzle::{Generate, Maker, Random, Recipe, Settings, Work};
use crate::recording::{Mark, Narrator, Recorder};

/// One way to lay out walls. Loops and costs are added afterwards.
pub(super) trait Method: Sized {
    /// What the board is filled with at first.
    const GROUND: Letter;
    const SCRIPT: Script;
    const MAKER: Maker = Maker::logged::<Built<Self>>();

    fn build(site: &mut Site<'_, impl Recorder>) -> Work<()>;
}

/// A board under construction. It changes only by recorded steps, so a replay ends on it.
pub(super) struct Site<'a, R> {
    pub lattice: Lattice,
    pub random: &'a mut Random,
    pub settings: &'a Settings,
    board: Board,
    recorder: &'a mut R,
}

impl<R: Recorder> Site<'_, R> {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn is_marker(&self, pos: Pos) -> bool {
        pos == self.lattice.start() || pos == self.lattice.exit()
    }

    pub fn beat(&mut self) {
        self.recorder.beat();
    }

    /// Gives a cell the tile that `mark` stands for. The start and the exit keep theirs.
    pub fn paint(&mut self, pos: Pos, mark: Mark) -> Work<()> {
        if !self.is_marker(pos) {
            self.board[pos] = tile_of(mark);
        }
        self.recorder.mark(pos, mark)
    }

    pub fn paint_room(&mut self, room: Room, mark: Mark) -> Work<()> {
        self.lattice.cells(room).try_for_each(|pos| self.paint(pos, mark))
    }

    pub fn paint_door(&mut self, room: Room, dir: Dir, mark: Mark) -> Work<()> {
        self.paint(self.lattice.door(room, dir), mark)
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

struct Built<M>(PhantomData<M>);

impl<M: Method> Generate for Built<M> {
    fn backdrop(recipe: &Recipe) -> Board {
        let lattice = Lattice::new(recipe.size);
        let mut board = Board::filled(recipe.size, M::GROUND);
        board[lattice.exit()] = EXIT;
        board[lattice.start()] =
            if lattice.start() == lattice.exit() { START_ON_EXIT } else { START };
        board
    }

    fn generate(recipe: &Recipe, random: &mut Random, recorder: &mut impl Recorder) -> Work<Board> {
        let (lattice, board) = (Lattice::new(recipe.size), Self::backdrop(recipe));
        let mut site = Site { lattice, random, settings: &recipe.settings, board, recorder };
        M::build(&mut site)?;
        finish::braid(&mut site)?;
        finish::lay_terrain(&mut site)?;
        Ok(site.board)
    }

    fn narrator(recipe: &Recipe) -> Box<dyn Narrator> {
        Box::new(Telling { script: M::SCRIPT, lines: recipe.generator.pseudocode.len() })
    }
}
