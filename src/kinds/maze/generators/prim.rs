use rand::RngExt;

use super::finish::{BRAID_LINE, TERRAIN_LINE};
use super::method::WallMethod;
use super::narration::{CARVED, FRONTIER, GeneratorWording, JOINED};
use super::recorded_board::RecordedBoard;
use super::settings::PERFECT;
use crate::grid::{Grid, Letter};
use crate::kinds::maze::tiles::WALL;
use crate::puzzle::{Generator, Work};
use crate::recording::{Gauge, Recorder};
use crate::words::{grouped, phrase, tr};

pub(super) static GENERATOR: Generator = Generator {
    name: "prim",
    title: phrase!("Prim"),
    summary: phrase!("Grows outwards from one room. Many short dead ends."),
    pseudocode: &[
        phrase!("put any room on the frontier"),
        phrase!("while the frontier is not empty:"),
        phrase!("  carve a random frontier room"),
        phrase!("  open a door back to the maze"),
        phrase!("  add its neighbours to the frontier"),
        BRAID_LINE,
        TERRAIN_LINE,
    ],
    settings: PERFECT,
    maker: Prim::GUIDED_MAKER,
};

struct Prim;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Rock,
    Frontier,
    InMaze,
}

impl WallMethod for Prim {
    const GROUND: Letter = WALL;
    const WORDING: GeneratorWording = GeneratorWording {
        opening: phrase!("Solid rock. The maze will grow from a random room."),
        phase: |number| tr!("Room {number}", number = grouped(number)),
        gauge: Gauge::Standing(phrase!("Frontier size"), &[FRONTIER]),
        figure: (phrase!("Frontier"), &[FRONTIER]),
        tell: |step| match step.mark {
            CARVED => (2, tr!("Carve {pos}, picked from the frontier at random.", pos = step.pos)),
            JOINED => (3, tr!("Join it to the maze through {pos}.", pos = step.pos)),
            _ => (4, tr!("{pos} joins the frontier.", pos = step.pos)),
        },
    };

    fn build(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
        let mut states = Grid::filled(maze.lattice.rooms, State::Rock);
        let mut frontier = vec![maze.random_room()];
        while !frontier.is_empty() {
            let room =
                frontier.swap_remove(maze.random.random_range(0..frontier.len() as u32) as usize);
            states[room] = State::InMaze;
            maze.phase();
            maze.paint_room(room, CARVED)?;
            if let Some(dir) =
                maze.pick_side(|_, dir| states.get(room.step(dir)) == Some(State::InMaze))
            {
                maze.paint_door(room, dir, JOINED)?;
            }
            for next in maze.lattice.ways(room).map(|dir| room.step(dir)) {
                if states[next] == State::Rock && maze.has(next) {
                    states[next] = State::Frontier;
                    maze.paint_room(next, FRONTIER)?;
                    frontier.push(next);
                }
            }
        }
        Ok(())
    }
}
