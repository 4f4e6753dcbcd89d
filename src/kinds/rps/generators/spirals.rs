//! A spiral grows from each point where all three species meet. So a cell takes its species from
//! the sum of its bearings from a few such points: that makes those meetings and no others.

use rand::RngExt;

use crate::grid::{Board, Pos, Size};
use crate::kinds::rps::tiles::SPECIES;
use crate::progress::Progress;
use crate::puzzle::{Form, Generator, Maker, Random, Recipe, Setting, Work};
use crate::words::phrase;

const SPIRALS: Setting = Setting::new(
    "spirals",
    phrase!("Spirals"),
    phrase!("How many spirals grow. Fewer may fit on a small board."),
    "3",
    Form::Count { min: 1, max: 12 },
);

pub(super) static GENERATOR: Generator = Generator {
    name: "spirals",
    title: phrase!("Spirals"),
    summary: phrase!("Three territories, which wind into a spiral wherever they all meet."),
    pseudocode: &[],
    settings: &[SPIRALS],
    maker: Maker::instant(make),
};

const QUARTER_TURN: i32 = 3 << 10;
const TURN: i32 = 4 * QUARTER_TURN;

fn make(recipe: &Recipe, progress: &Progress) -> Work<Board> {
    let (size, random) = (recipe.size, &mut recipe.random());
    let mut cores: Vec<Pos> = Vec::new();
    for _ in 0..recipe.settings.number::<u32>(&SPIRALS) {
        cores.push(roomy_place(size, &cores, random));
    }
    let twist = random.random_range(0..TURN);
    let mut board = Board::filled(size, SPECIES[0]);
    for row in 0..size.rows {
        progress.report(row as u64, Some(size.rows as u64))?;
        for (col, cell) in (0..).zip(board.row_mut(row)) {
            // Every other spiral turns the other way.
            let bearings = cores.iter().zip([1, -1].iter().cycle());
            let phase: i32 =
                bearings.map(|(&core, way)| way * bearing(Pos::new(row, col) - core)).sum();
            *cell = SPECIES[((twist + phase).rem_euclid(TURN) * 3 / TURN) as usize];
        }
    }
    Ok(board)
}

/// The one of a few random places that is farthest from the edge and from the other cores.
fn roomy_place(size: Size, cores: &[Pos], random: &mut Random) -> Pos {
    let room = |pos: &Pos| {
        let to_edge = pos.row.min(pos.col).min(size.rows - pos.row).min(size.cols - pos.col);
        let to_cores = cores.iter().map(|core| core.moves_to(*pos) as i32);
        to_cores.fold(2 * to_edge.min(size.rows.min(size.cols) / 3), i32::min)
    };
    let place = |_| Pos::new(random.random_range(0..size.rows), random.random_range(0..size.cols));
    (0..30).map(place).max_by_key(room).unwrap_or_default()
}

/// The angle from the top left corner of cell 0,0 to the middle of the cell at `offset`. It is
/// measured along a diamond, as a circle would need floating point, which differs by platform.
fn bearing(offset: Pos) -> i32 {
    let (y, x) = (2 * offset.row + 1, 2 * offset.col + 1);
    let rise = QUARTER_TURN * y / (x.abs() + y.abs());
    if x > 0 { rise } else { 2 * QUARTER_TURN - rise }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::generated::recipe;
    use crate::kinds::rps::KIND;

    /// The squares of four cells round which the species go through their whole cycle.
    fn cores(board: &Board) -> usize {
        let species = |pos: Pos| SPECIES.iter().position(|&one| one == board[pos]).unwrap() as i32;
        let square = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)].map(|(row, col)| Pos::new(row, col));
        let winds = |&pos: &Pos| {
            let change = |by: &[Pos]| (species(pos + by[1]) - species(pos + by[0]) + 4) % 3 - 1;
            square.windows(2).map(change).sum::<i32>() != 0
        };
        Size::new(board.size().rows - 1, board.size().cols - 1).positions().filter(winds).count()
    }

    #[test]
    fn the_chosen_number_of_spirals_are_still_turning_on_day_100() {
        let progress = &Progress::default();
        for count in [1, 2, 3, 7] {
            let settings = format!("spirals={count}");
            let recipe = recipe(&KIND, "spirals", Size::new(40, 60), count as u64, &settings);
            let puzzle = recipe.make(progress).unwrap();
            assert_eq!(cores(&puzzle.board), count);
            assert_eq!(cores(&puzzle.output(progress).unwrap().board), count);
        }
    }
}
