use rand::RngExt;
use rand::seq::IndexedRandom;

use super::disjoint_sets::DisjointSets;
use super::finish::{BRAID_LINE, TERRAIN_LINE};
use super::lattice::Room;
use super::method::WallMethod;
use super::narration::{CARVED, DUG, GeneratorWording, JOINED};
use super::recorded_board::RecordedBoard;
use super::settings::PERFECT;
use crate::grid::{Dir, Letter};
use crate::kinds::maze::tiles::WALL;
use crate::puzzle::{Generator, Work};
use crate::recording::{Gauge, Recorder};
use crate::words::{grouped, phrase, tr};

pub(super) static GENERATOR: Generator = Generator {
    name: "eller",
    title: phrase!("Eller"),
    summary: phrase!("Finishes one row at a time, from the top down."),
    pseudocode: &[
        phrase!("for each row of rooms:"),
        phrase!("  join some neighbours that are apart"),
        phrase!("    (in the last row, all of them)"),
        phrase!("  dig down from every part"),
        BRAID_LINE,
        TERRAIN_LINE,
    ],
    settings: PERFECT,
    maker: Eller::MAKER,
};

struct Eller;

impl WallMethod for Eller {
    const GROUND: Letter = WALL;
    const WORDING: GeneratorWording = GeneratorWording {
        opening: phrase!("Solid rock. The maze is made from the top row down."),
        phase: |number| tr!("Row {number}", number = grouped(number)),
        gauge: Gauge::PhaseLength(phrase!("Cells carved in the row")),
        figure: (phrase!("Carved"), &[CARVED, JOINED, DUG]),
        tell: |step| match step.mark {
            JOINED => (1, tr!("Open {pos}: two parts become one.", pos = step.pos)),
            DUG => (3, tr!("Dig down through {pos}, so that its part goes on.", pos = step.pos)),
            _ => (0, tr!("Carve {pos}, in the next row of rooms.", pos = step.pos)),
        },
    };

    fn build(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
        let rooms = maze.lattice.rooms;
        let mut parts = DisjointSets::new(rooms);
        for row in 0..rooms.rows {
            let is_last = row == rooms.rows - 1;
            let in_row = (0..rooms.cols).map(|col| Room::new(row, col));
            maze.phase();
            in_row.clone().try_for_each(|room| maze.paint_room(room, CARVED))?;
            for room in in_row.clone().skip(1) {
                if (is_last || maze.random.random()) && parts.join(room, room.step(Dir::Left)) {
                    maze.paint_door(room, Dir::Left, JOINED)?;
                }
            }
            if !is_last {
                dig_down(maze, &mut parts, in_row)?;
            }
        }
        Ok(())
    }
}

/// Opens at least one door down from each part, or it would be cut off for good.
fn dig_down(
    maze: &mut RecordedBoard<'_, impl Recorder>,
    parts: &mut DisjointSets,
    row: impl Iterator<Item = Room>,
) -> Work<()> {
    let mut by_part: Vec<(u32, Room)> = row.map(|room| (parts.name(room), room)).collect();
    by_part.sort_unstable();
    for part in by_part.chunk_by(|a, b| a.0 == b.0) {
        let certain = part.choose(maze.random);
        for member @ &(_, room) in part {
            if Some(member) == certain || maze.random.random_ratio(1, 4) {
                parts.join(room, room.step(Dir::Down));
                maze.paint_door(room, Dir::Down, DUG)?;
            }
        }
    }
    Ok(())
}
