use rand::RngExt;

use super::finish::{BRAID_LINE, TERRAIN_LINE};
use super::method::WallMethod;
use super::narration::{GeneratorWording, WALLED};
use super::recorded_board::RecordedBoard;
use super::settings::{BRAID, TERRAIN};
use crate::grid::{Letter, Pos};
use crate::kinds::maze::tiles::OPEN;
use crate::puzzle::{Form, Generator, Setting, Work};
use crate::recording::{Gauge, Recorder};
use crate::words::{grouped, phrase, tr};

const WALLS: Setting = Setting::new(
    "walls",
    phrase!("Walls"),
    phrase!("The percentage of cells that are walls. Above 40 there is seldom a route."),
    "25",
    Form::Count { min: 0, max: 100 },
);

pub(super) static GENERATOR: Generator = Generator {
    name: "random",
    title: phrase!("Scattered walls"),
    summary: phrase!("Each cell is a wall by chance, so there may be no route."),
    pseudocode: &[
        phrase!("for each cell:"),
        phrase!("  by chance, make it a wall"),
        BRAID_LINE,
        TERRAIN_LINE,
    ],
    settings: &[WALLS, BRAID, TERRAIN],
    maker: Scatter::MAKER,
};

struct Scatter;

impl WallMethod for Scatter {
    const GROUND: Letter = OPEN;
    const WORDING: GeneratorWording = GeneratorWording {
        opening: phrase!("An open floor."),
        phase: |number| tr!("Batch {number}", number = grouped(number)),
        gauge: Gauge::PhaseLength(phrase!("Walls in the row")),
        figure: (phrase!("Walls"), &[WALLED]),
        tell: |step| (1, tr!("A wall lands on {pos}.", pos = step.pos)),
    };

    fn build(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
        let (size, percent) = (maze.board().size(), maze.recipe.settings.number(&WALLS));
        for row in 0..size.rows {
            maze.phase();
            for pos in (0..size.cols).map(|col| Pos::new(row, col)) {
                if maze.random.random_ratio(percent, 100) && !maze.is_marker(pos) {
                    maze.paint(pos, WALLED)?;
                }
            }
        }
        Ok(())
    }
}
