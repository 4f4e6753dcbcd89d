//! One search leaves its [`MoveTable`] to the next, for as long as the walls and the rules stay.

use std::sync::Arc;

use multiversion::multiversion;

use super::moves::MoveTable;
use super::rules::{Diagonals, Maze};
use super::spare::{Loan, Spare};
use super::tiles::WALL;
use crate::grid::{Board, Dir, Letter};

/// A table, with all that it depends on.
struct KeptTable {
    table: Arc<MoveTable>,
    /// A copy, since a shared board would be copied whenever a marker moved.
    board: Board,
    rules: (Diagonals, [Dir; 8]),
}

pub(super) fn table(maze: &Maze) -> Arc<MoveTable> {
    static SPARE: Spare<Option<KeptTable>> = Spare::new(None);
    match SPARE.lend(maze.size()) {
        Loan::Kept(mut kept) => renewed(&mut kept, maze),
        Loan::Fresh(_) => MoveTable::new(maze).into(),
    }
}

fn renewed(kept: &mut Option<KeptTable>, maze: &Maze) -> Arc<MoveTable> {
    let rules = (maze.diagonals, maze.order);
    kept.take_if(|kept| {
        kept.rules != rules
            || kept.board.size() != maze.size()
            || walls_differ(kept.board.cells(), maze.board.cells())
    });
    let make =
        || KeptTable { table: MoveTable::new(maze).into(), board: (*maze.board).clone(), rules };
    kept.get_or_insert_with(make).table.clone()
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
        let mut kept = None;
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
            let table = renewed(&mut kept, &maze);
            for pos in maze.size().positions() {
                let found = table.from(pos).map(|(_, to)| to);
                assert!(found.eq(maze.neighbours(pos)), "{picture} {settings} at {pos}");
            }
        }
    }
}
