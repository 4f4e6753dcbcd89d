use super::finish::{BRAID_LINE, TERRAIN_LINE};
use super::lattice::Room;
use super::method::WallMethod;
use super::narration::{CARVED, GeneratorWording, TRAIL, WALLED};
use super::recorded_board::RecordedBoard;
use super::settings::PERFECT;
use crate::grid::{Dir, Grid, Letter};
use crate::kinds::maze::tiles::WALL;
use crate::puzzle::{Generator, Work};
use crate::recording::{Gauge, Recorder};
use crate::words::{grouped, phrase, tr};

pub(super) static GENERATOR: Generator = Generator {
    name: "wilson",
    title: phrase!("Wilson"),
    summary: phrase!("Random walks with their loops rubbed out. Every maze is equally likely."),
    pseudocode: &[
        phrase!("carve the middle room"),
        phrase!("from each room outside the maze:"),
        phrase!("  walk at random to the maze"),
        phrase!("    crossed the walk? rub out the loop"),
        phrase!("  carve what is left of the walk"),
        BRAID_LINE,
        TERRAIN_LINE,
    ],
    settings: PERFECT,
    maker: Wilson::GUIDED_MAKER,
};

struct Wilson;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Rock,
    OnWalk,
    InMaze,
}

impl WallMethod for Wilson {
    const GROUND: Letter = WALL;
    const WORDING: GeneratorWording = GeneratorWording {
        opening: phrase!("Solid rock. The first walk has only the middle room to find."),
        phase: |number| tr!("Walk {number}", number = grouped(number)),
        gauge: Gauge::Standing(phrase!("Walk length"), &[TRAIL]),
        figure: (phrase!("Walk"), &[TRAIL]),
        tell: |step| match step.mark {
            TRAIL => (2, tr!("Wander into {pos}.", pos = step.pos)),
            WALLED => (3, tr!("The walk met itself: rub out {pos}.", pos = step.pos)),
            _ => (4, tr!("{pos} becomes part of the maze.", pos = step.pos)),
        },
    };

    fn build(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
        let rooms = maze.lattice.rooms;
        let mut states = Grid::filled(rooms, State::Rock);
        let middle = Room::new(rooms.rows / 2, rooms.cols / 2);
        let middle = if maze.has(middle) { middle } else { maze.random_room() };
        states[middle] = State::InMaze;
        maze.phase();
        maze.paint_room(middle, CARVED)?;
        let mut has_walked = false;
        for first in rooms.positions() {
            if states[first] != State::Rock || !maze.has(first) {
                continue;
            }
            if std::mem::replace(&mut has_walked, true) {
                maze.phase();
            }
            for (room, dir) in walk_to_maze(maze, &mut states, first)?.into_iter().rev() {
                states[room] = State::InMaze;
                maze.paint_door(room, dir, CARVED)?;
                maze.paint_room(room, CARVED)?;
            }
        }
        Ok(())
    }
}

/// Each room of a walk without loops, with the way that the walk left it.
fn walk_to_maze(
    maze: &mut RecordedBoard<'_, impl Recorder>,
    states: &mut Grid<State>,
    mut room: Room,
) -> Work<Vec<(Room, Dir)>> {
    let mut walk: Vec<(Room, Dir)> = Vec::new();
    while states[room] != State::InMaze {
        if states[room] == State::Rock {
            states[room] = State::OnWalk;
            maze.paint_room(room, TRAIL)?;
        }
        let way = maze.pick_side(|maze, dir| maze.has(room.step(dir)));
        let dir = way.expect("a room outside the maze has a neighbour");
        let next = room.step(dir);
        if states[next] != State::OnWalk {
            maze.paint_door(room, dir, TRAIL)?;
            walk.push((room, dir));
            room = next;
        }
        while room != next
            && let Some((previous, dir)) = walk.pop()
        {
            states[room] = State::Rock;
            maze.paint_room(room, WALLED)?;
            maze.paint_door(previous, dir, WALLED)?;
            room = previous;
        }
    }
    Ok(walk)
}
