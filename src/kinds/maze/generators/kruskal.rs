use rand::seq::SliceRandom;

use super::disjoint_sets::DisjointSets;
use super::finish::{BRAID_LINE, TERRAIN_LINE};
use super::method::WallMethod;
use super::narration::{CARVED, GeneratorWording, JOINED};
use super::recorded_board::RecordedBoard;
use super::settings::PERFECT;
use crate::grid::{Dir, Grid, Letter, Pos, Size};
use crate::kinds::maze::tiles::WALL;
use crate::puzzle::{Generator, Random, Work};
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

/// Every pair of neighbours in a grid, as the first of them and the way to the second.
pub(super) fn shuffled_links(
    size: Size,
    random: &mut Random,
) -> impl Iterator<Item = (Pos, Dir)> + use<> {
    // Links are shuffled as numbers, which take a third of the memory.
    let link = move |number: u32| {
        (size.pos(number as usize / 2), [Dir::Right, Dir::Down][number as usize % 2])
    };
    let is_inside = |(pos, dir): (Pos, Dir)| size.contains(pos.step(dir));
    let mut numbers: Vec<u32> =
        (0..2 * size.area() as u32).filter(|&number| is_inside(link(number))).collect();
    numbers.shuffle(random);
    numbers.into_iter().map(link)
}
