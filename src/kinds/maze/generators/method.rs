//! The stages in which any maze is generated.

use std::marker::PhantomData;

use super::lattice::Lattice;
use super::narration::{GeneratorNarrator, GeneratorWording};
use super::recorded_board::RecordedBoard;
use super::{ends, finish, joining, sketch, tuning};
use crate::grid::{Board, Letter, Pos};
use crate::kinds::maze::markers;
use crate::kinds::maze::tiles::{EXIT, OUTSIDE, START, START_ON_EXIT};
use crate::progress::Progress;
use crate::puzzle::{Generate, Maker, Random, Recipe, Work};
use crate::recording::{Counter, Narrator, Recorder};

/// One way to lay out walls. The ends, loops and costs are seen to afterwards.
pub(super) trait WallMethod: Sized {
    /// What the board is filled with at first.
    const GROUND: Letter;
    const WORDING: GeneratorWording;
    const MAKER: Maker = Maker::logged::<Built<Self>>();
    /// For one that only ever opens doors, and only to rooms that the maze [has](RecordedBoard::has).
    const GUIDED_MAKER: Maker = Self::MAKER.guided(sketch::read).with_review(sketch::review);

    fn build(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()>;
}

struct Built<M>(PhantomData<M>);

impl<M: WallMethod> Generate for Built<M> {
    fn base_board(recipe: &Recipe) -> Board {
        if let Some(sketch) = &recipe.sketch {
            return Board::clone(&sketch.puzzle.board);
        }
        let lattice = Lattice::of(recipe);
        let mut board = Board::filled(recipe.size, M::GROUND);
        // Thin walls have no use for the last row or column of an even side.
        let spare = recipe.size.border().filter(|&pos| !lattice.inside.grown(1).contains(pos));
        spare.for_each(|pos| board[pos] = OUTSIDE);
        if !ends::are_moved(recipe) {
            markers::put_ends(&mut board, lattice.start(), lattice.exit());
        }
        board
    }

    fn late_markers(recipe: &Recipe, progress: &Progress) -> Work<Vec<(Pos, Letter)>> {
        if recipe.sketch.is_none() && !ends::are_moved(recipe) {
            return Ok(Vec::new());
        }
        let made = Self::generate(recipe, &mut recipe.random(), &mut Counter::new(progress))?;
        let of = |marker: Letter| made.find_all(marker).map(move |pos| (pos, marker));
        Ok([START, EXIT, START_ON_EXIT].into_iter().flat_map(of).collect())
    }

    fn generate(recipe: &Recipe, random: &mut Random, recorder: &mut impl Recorder) -> Work<Board> {
        let mut made = RecordedBoard::new(recipe, Self::base_board(recipe), random, recorder);
        let maze = &mut made;
        M::build(maze)?;
        joining::join_up(maze)?;
        if maze.ends().is_none() {
            ends::place(maze)?;
        }
        tuning::tune(maze)?;
        finish::braid(maze)?;
        finish::lay_terrain(maze)?;
        Ok(made.into_board())
    }

    fn narrator(recipe: &Recipe) -> Box<dyn Narrator> {
        Box::new(GeneratorNarrator {
            wording: M::WORDING,
            lines: recipe.generator.pseudocode.len(),
        })
    }
}
