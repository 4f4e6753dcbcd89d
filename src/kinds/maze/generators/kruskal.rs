use super::disjoint_sets::DisjointSets;
use super::finish::{BRAID_LINE, TERRAIN_LINE};
use super::lattice::shuffled_links;
use super::method::WallMethod;
use super::narration::{CARVED, GeneratorWording, JOINED};
use super::recorded_board::RecordedBoard;
use super::settings::PERFECT;
use crate::grid::{Grid, Letter};
use crate::kinds::maze::tiles::WALL;
use crate::puzzle::{Generator, Work};
use crate::recording::{Gauge, Recorder};
use crate::words::{grouped, phrase, tr};

pub(super) static GENERATOR: Generator = Generator {
    name: "kruskal",
    title: phrase!("Kruskal"),
    summary: phrase!("Opens doors all over the board, but never one that makes a loop."),
    pseudocode: &[
        phrase!("for each door, in random order:"),
        phrase!("  if its two rooms are not joined:"),
        phrase!("    carve them"),
        phrase!("    open the door"),
        BRAID_LINE,
        TERRAIN_LINE,
    ],
    settings: PERFECT,
    maker: Kruskal::GUIDED_MAKER,
};

struct Kruskal;

impl WallMethod for Kruskal {
    const GROUND: Letter = WALL;
    const WORDING: GeneratorWording = GeneratorWording {
        opening: phrase!("Solid rock. Every room is a part of its own."),
        phase: |number| tr!("Door {number}", number = grouped(number)),
        gauge: Gauge::Standing(phrase!("Doors opened"), &[JOINED]),
        figure: (phrase!("Doors"), &[JOINED]),
        tell: |step| match step.mark {
            CARVED => (2, tr!("Carve {pos}, which was on its own.", pos = step.pos)),
            _ => (3, tr!("Open {pos}: two parts become one.", pos = step.pos)),
        },
    };

    fn build(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
        let rooms = maze.lattice.rooms;
        if rooms.area() == 1 {
            maze.phase();
            return maze.paint_room(maze.lattice.last_room(), CARVED);
        }
        let mut parts = DisjointSets::new(rooms);
        let mut carved = Grid::filled(rooms, false);
        for (room, dir) in shuffled_links(rooms, maze.random) {
            if maze.has(room) && maze.has(room.step(dir)) && parts.join(room, room.step(dir)) {
                maze.phase();
                for end in [room, room.step(dir)] {
                    if !std::mem::replace(&mut carved[end], true) {
                        maze.paint_room(end, CARVED)?;
                    }
                }
                maze.paint_door(room, dir, JOINED)?;
            }
        }
        Ok(())
    }
}
