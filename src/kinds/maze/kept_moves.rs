//! A [`MoveTable`] serves for as long as the walls and the rules stay the same.

use multiversion::multiversion;

use super::moves::MoveTable;
use super::rules::{Diagonals, Maze};
use super::spare::{Loan, Spare};
use super::tiles::WALL;
use crate::grid::{Board, Dir, Letter};

#[derive(Default)]
pub(super) struct KeptMoves(Option<Box<Made>>);

/// A table, with all that it depends on.
struct Made {
    table: MoveTable,
    /// A copy, since a shared board would be copied whenever a marker moved.
    board: Board,
    rules: (Diagonals, [Dir; 8]),
}

impl KeptMoves {
    /// Does `work` with the maze's table.
    pub fn with<T>(maze: &Maze, work: impl FnOnce(&MoveTable) -> T) -> T {
        static SPARE: Spare<KeptMoves> = Spare::new(KeptMoves(None));
        if let Some(moves) = &maze.moves {
            return work(moves);
        }
        match SPARE.lend(maze.size()) {
            Loan::Kept(mut kept) => work(kept.table(maze)),
            Loan::Fresh(_) => work(&MoveTable::new(maze)),
        }
    }

    fn table(&mut self, maze: &Maze) -> &MoveTable {
        let rules = (maze.diagonals, maze.order);
        self.0.take_if(|made| {
            made.rules != rules
                || made.board.size() != maze.size()
                || walls_differ(made.board.cells(), maze.board.cells())
        });
        let make = || Made { table: MoveTable::new(maze), board: (*maze.board).clone(), rules };
        &self.0.get_or_insert_with(|| Box::new(make())).table
    }
}

/// Without an early exit, this test is vectorised.
#[multiversion(targets("x86_64+avx2"))]
fn walls_differ(these: &[Letter], those: &[Letter]) -> bool {
    let differ = |(&this, &that): (&Letter, &Letter)| u8::from((this == WALL) != (that == WALL));
    these.iter().zip(those).map(differ).fold(0, |any, differs| any | differs) != 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::maze::KIND;
    use crate::testing::puzzle;

    #[test]
    fn a_kept_table_follows_each_change_of_walls_shape_or_rules() {
        let mut kept = KeptMoves::default();
        for (picture, settings) in [
            ("S../.../..X", "moves=4"),
            ("S../.../..X", "moves=8"),
            ("S#./.../..X", "moves=8"),
            ("X#./.9./S..", "moves=8"),
            ("X#./.9./S..", "moves=8 corners=cut"),
            ("X#./.9./S..", "moves=8 corners=cut order=DLUR"),
            ("X#..9.S..", "moves=8 corners=cut order=DLUR"),
            ("X#..9.S.#", "moves=8 corners=cut order=DLUR"),
            ("X...9.S.#", "moves=8 corners=cut order=DLUR"),
        ] {
            let maze = Maze::new(&puzzle(&KIND, picture, settings));
            let table = kept.table(&maze);
            for pos in maze.size().positions() {
                let found = table.from(pos).map(|(_, to)| to);
                assert!(found.eq(maze.neighbours(pos)), "{picture} {settings} at {pos}");
            }
        }
    }
}
