use super::finish::{BRAID_LINE, TERRAIN_LINE};
use super::method::WallMethod;
use super::narration::{CARVED, GeneratorWording, TRAIL};
use super::recorded_board::RecordedBoard;
use super::settings::PERFECT;
use crate::grid::{Dir, Grid, Letter};
use crate::kinds::maze::tiles::WALL;
use crate::puzzle::{Generator, Work};
use crate::recording::{Gauge, Recorder};
use crate::words::{grouped, phrase, tr};

pub(super) static GENERATOR: Generator = Generator {
    name: "backtracker",
    title: phrase!("Backtracker"),
    summary: phrase!("Digs on until it is stuck, then backs up. Long winding corridors."),
    pseudocode: &[
        phrase!("start in any room"),
        phrase!("while the trail is not empty:"),
        phrase!("  new room next door? dig into it"),
        phrase!("  otherwise go back one room"),
        BRAID_LINE,
        TERRAIN_LINE,
    ],
    settings: PERFECT,
    maker: Backtracker::GUIDED_MAKER,
};

struct Backtracker;

impl WallMethod for Backtracker {
    const GROUND: Letter = WALL;
    const WORDING: GeneratorWording = GeneratorWording {
        opening: phrase!("Solid rock. The digger starts in a random room."),
        phase: |number| tr!("Run {number}", number = grouped(number)),
        gauge: Gauge::Standing(phrase!("Trail length"), &[TRAIL]),
        figure: (phrase!("Trail"), &[TRAIL]),
        tell: |step| match step.mark {
            TRAIL => (2, tr!("Dig into {pos}.", pos = step.pos)),
            _ => (3, tr!("Nothing new lies beside {pos}: go back.", pos = step.pos)),
        },
    };

    fn build(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
        let mut dug = Grid::filled(maze.lattice.rooms, false);
        let mut room = maze.random_room();
        let mut trail: Vec<Dir> = Vec::new();
        let mut was_digging = true;
        dug[room] = true;
        maze.phase();
        maze.paint_room(room, TRAIL)?;
        loop {
            let onward =
                maze.pick_side(|maze, dir| maze.has(room.step(dir)) && !dug[room.step(dir)]);
            if onward.is_some() != was_digging {
                was_digging = onward.is_some();
                maze.phase();
            }
            if let Some(dir) = onward {
                maze.paint_door(room, dir, TRAIL)?;
                room = room.step(dir);
                dug[room] = true;
                maze.paint_room(room, TRAIL)?;
                trail.push(dir);
            } else {
                maze.paint_room(room, CARVED)?;
                let Some(back) = trail.pop().map(Dir::opposite) else { return Ok(()) };
                maze.paint_door(room, back, CARVED)?;
                room = room.step(back);
            }
        }
    }
}
