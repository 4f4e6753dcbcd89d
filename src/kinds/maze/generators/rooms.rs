use rand::RngExt;

use super::disjoint_sets::DisjointSets;
use super::finish::{BRAID_LINE, TERRAIN_LINE};
use super::lattice::shuffled_links;
use super::method::WallMethod;
use super::narration::{CARVED, GeneratorWording, JOINED};
use super::plots::Plots;
use super::recorded_board::RecordedBoard;
use super::settings::FINISHES;
use crate::grid::{Dir, Grid, Letter, Pos, Rect, Size};
use crate::kinds::maze::tiles::WALL;
use crate::puzzle::{Generator, Random, Work};
use crate::recording::{Gauge, Recorder};
use crate::words::{grouped, phrase, tr};

pub(super) static GENERATOR: Generator = Generator {
    name: "rooms",
    title: phrase!("Rooms and corridors"),
    summary: phrase!("A dungeon: halls of different sizes, with corridors between them."),
    pseudocode: &[
        phrase!("split the board into plots"),
        phrase!("carve a hall in each plot"),
        phrase!("for neighbouring halls, shuffled:"),
        phrase!("  not joined yet, or by chance?"),
        phrase!("    dig a corridor between them"),
        BRAID_LINE,
        TERRAIN_LINE,
    ],
    settings: FINISHES,
    maker: Rooms::MAKER,
};

/// The least size of a plot, with one wall on each axis.
const PLOT: Size = Size::new(7, 9);

struct Rooms;

impl WallMethod for Rooms {
    const GROUND: Letter = WALL;
    const WORDING: GeneratorWording = GeneratorWording {
        opening: phrase!("Solid rock, marked out in plots."),
        phase: |number| tr!("Dig {number}", number = grouped(number)),
        gauge: Gauge::PhaseLength(phrase!("Cells in the hall or corridor")),
        figure: (phrase!("Carved"), &[CARVED, JOINED]),
        tell: |step| match step.mark {
            CARVED => (1, tr!("Carve {pos}, in a hall.", pos = step.pos)),
            _ => (4, tr!("Dig a corridor through {pos}.", pos = step.pos)),
        },
    };

    fn build(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
        let halls = plan_halls(maze.lattice.inside, maze.random);
        for hall in halls.cells() {
            maze.phase();
            hall.positions().try_for_each(|pos| maze.paint(pos, CARVED))?;
        }
        let mut parts = DisjointSets::new(halls.size());
        for (plot, dir) in shuffled_links(halls.size(), maze.random) {
            if parts.join(plot, plot.step(dir)) || maze.random.random_ratio(1, 4) {
                dig_corridor(maze, halls[plot], halls[plot.step(dir)], dir)?;
            }
        }
        Ok(())
    }
}

/// A hall for each plot. The first and the last reach their corners, where the markers are.
fn plan_halls(inside: Rect, random: &mut Random) -> Grid<Rect> {
    let plots = Plots::new(inside, PLOT);
    let mut halls = Grid::from_fn(plots.count, |plot| hall_in(plots.cells(plot), random));
    let (first, last) = (Pos::new(0, 0), plots.count.rect().last());
    halls[first] = Rect::spanning(inside.origin, halls[first].last());
    halls[last] = Rect::spanning(halls[last].origin, inside.last());
    halls
}

/// It always covers the middle of its plot.
fn hall_in(plot: Rect, random: &mut Random) -> Rect {
    let Size { rows, cols } = plot.size;
    let [top, bottom, left, right] =
        [rows, rows, cols, cols].map(|side| random.random_range(0..=(side - 1) * 2 / 5));
    Rect::spanning(plot.origin + Pos::new(top, left), plot.last() - Pos::new(bottom, right))
}

/// Straight across, at a random place where the two halls face each other.
fn dig_corridor(
    maze: &mut RecordedBoard<'_, impl Recorder>,
    from: Rect,
    to: Rect,
    dir: Dir,
) -> Work<()> {
    let (low, high) = (from.origin, from.end());
    let mut pos = if dir == Dir::Right {
        let facing = low.row.max(to.origin.row)..high.row.min(to.end().row);
        Pos::new(maze.random.random_range(facing), high.col)
    } else {
        let facing = low.col.max(to.origin.col)..high.col.min(to.end().col);
        Pos::new(high.row, maze.random.random_range(facing))
    };
    maze.phase();
    while !to.contains(pos) {
        maze.paint(pos, JOINED)?;
        pos = pos.step(dir);
    }
    Ok(())
}
