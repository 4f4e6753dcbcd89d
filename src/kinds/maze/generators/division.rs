use rand::RngExt;

use super::finish::{BRAID_LINE, TERRAIN_LINE};
use super::lattice::Room;
use super::method::WallMethod;
use super::narration::{GeneratorWording, JOINED, WALLED};
use super::recorded_board::RecordedBoard;
use super::settings::PERFECT;
use crate::grid::{Dir, Letter, Pos, Rect};
use crate::kinds::maze::tiles::OPEN;
use crate::puzzle::{Generator, Work};
use crate::recording::{Gauge, Recorder};
use crate::words::{grouped, phrase, tr};

pub(super) static GENERATOR: Generator = Generator {
    name: "division",
    title: phrase!("Recursive division"),
    summary: phrase!(
        "Splits the floor with a wall and a door, then each half. Long straight walls."
    ),
    pseudocode: &[
        phrase!("while a chamber has several rooms:"),
        phrase!("  build a wall across it"),
        phrase!("  open one door in the wall"),
        phrase!("  each half is a new chamber"),
        BRAID_LINE,
        TERRAIN_LINE,
    ],
    settings: PERFECT,
    maker: Division::MAKER,
};

struct Division;

impl WallMethod for Division {
    const GROUND: Letter = OPEN;
    const WORDING: GeneratorWording = GeneratorWording {
        opening: phrase!("An open floor. The outer wall comes first."),
        phase: |number| tr!("Wall {number}", number = grouped(number)),
        gauge: Gauge::PhaseLength(phrase!("Wall length")),
        figure: (phrase!("Walls"), &[WALLED]),
        tell: |step| match step.mark {
            WALLED => (1, tr!("Build the wall at {pos}.", pos = step.pos)),
            _ => (2, tr!("Open its only door at {pos}.", pos = step.pos)),
        },
    };

    fn build(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
        let lattice = maze.lattice;
        maze.phase();
        let outer = maze.board().size().positions().filter(|&pos| !lattice.inside.contains(pos));
        outer.chain(lattice.pillar()).try_for_each(|pos| maze.paint(pos, WALLED))?;

        let mut chambers = vec![lattice.rooms.rect()];
        while let Some(chamber) = chambers.pop() {
            if chamber.size.area() > 1 {
                chambers.extend(divide(maze, chamber)?);
            }
        }
        Ok(())
    }
}

/// Walls a chamber across its longer side, and gives the halves.
fn divide(maze: &mut RecordedBoard<'_, impl Recorder>, chamber: Rect) -> Work<[Rect; 2]> {
    let (first, last) = (chamber.origin, chamber.last());
    let (rows, cols) = (chamber.size.rows, chamber.size.cols);
    let is_level = rows > cols || rows == cols && maze.random.random();
    let dir = if is_level { Dir::Down } else { Dir::Right };
    // The door leads from this room in direction `dir`, so the room is not at that edge.
    let limit = last - dir.delta();
    let row = maze.random.random_range(first.row..=limit.row);
    let col = maze.random.random_range(first.col..=limit.col);
    let (from, to) = if is_level {
        (Room::new(row, first.col), Room::new(row, last.col))
    } else {
        (Room::new(first.row, col), Room::new(last.row, col))
    };

    let (from_cell, to_cell) = (maze.lattice.block(from).origin, maze.lattice.block(to).end());
    let wall = Rect::spanning(from_cell.step(dir), (to_cell - Pos::new(1, 1)).step(dir));
    maze.phase();
    wall.positions().try_for_each(|pos| maze.paint(pos, WALLED))?;
    maze.paint_door(Room::new(row, col), dir, JOINED)?;
    Ok([Rect::spanning(from.step(dir), last), Rect::spanning(first, to)])
}
