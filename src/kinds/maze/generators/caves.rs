use std::collections::VecDeque;

use rand::RngExt;

use super::finish::{BRAID_LINE, TERRAIN_LINE};
use super::method::WallMethod;
use super::narration::{CARVED, DUG, GeneratorWording, JOINED, WALLED};
use super::recorded_board::RecordedBoard;
use super::settings::FINISHES;
use crate::grid::{Board, Dir, Grid, Letter, Pos};
use crate::kinds::maze::tiles::WALL;
use crate::puzzle::{Generator, Work};
use crate::recording::{Gauge, Recorder};
use crate::words::{grouped, phrase, tr};

pub(super) static GENERATOR: Generator = Generator {
    name: "caves",
    title: phrase!("Caves"),
    summary: phrase!("Noise, worn smooth into caverns and joined by tunnels."),
    pseudocode: &[
        phrase!("hollow out cells at random"),
        phrase!("four times, for every cell at once:"),
        phrase!("  mostly rock around? become rock"),
        phrase!("  mostly open around? become open"),
        phrase!("tunnel to each cave that is cut off"),
        BRAID_LINE,
        TERRAIN_LINE,
    ],
    settings: FINISHES,
    maker: Caves::MAKER,
};

const HOLLOW_PERCENT: u32 = 53;
const SMOOTHING_PASSES: u32 = 4;
/// Cells this near to a marker start open, so that it lies in a cave.
const CLEARING: i32 = 3;

struct Caves;

impl WallMethod for Caves {
    const GROUND: Letter = WALL;
    const WORDING: GeneratorWording = GeneratorWording {
        opening: phrase!("Solid rock. About half of it will be hollowed out at random."),
        phase: |number| tr!("Pass {number}", number = grouped(number)),
        gauge: Gauge::PhaseLength(phrase!("Cells changed in the pass")),
        figure: (phrase!("cells that are dug out" => "Open"), &[DUG, CARVED, JOINED]),
        tell: |step| match step.mark {
            DUG => (0, tr!("Hollow out {pos}.", pos = step.pos)),
            WALLED => (2, tr!("{pos} has mostly rock around it, and fills in.", pos = step.pos)),
            CARVED => (3, tr!("{pos} has mostly floor around it, and wears away.", pos = step.pos)),
            _ => (4, tr!("Tunnel through {pos} to reach a cave.", pos = step.pos)),
        },
    };

    fn build(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
        let lattice = maze.lattice;
        maze.phase();
        for pos in lattice.inside.positions() {
            let offsets = [pos - lattice.start(), pos - lattice.exit()];
            let is_clearing = offsets.iter().any(|by| by.row.abs().max(by.col.abs()) <= CLEARING);
            if is_clearing || maze.random.random_ratio(HOLLOW_PERCENT, 100) {
                maze.paint(pos, DUG)?;
            }
        }
        (0..SMOOTHING_PASSES).try_for_each(|_| smooth(maze))?;
        tunnel(maze)
    }
}

/// Each cell follows the majority of the nine around it.
fn smooth(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
    let before: Board = maze.board().clone();
    maze.phase();
    for pos in maze.lattice.inside.positions() {
        let is_rock = before[pos] == WALL;
        let around = Dir::ALL.iter().filter(|&&dir| before.get(pos.step(dir)) == Some(WALL));
        let becomes_rock = around.count() + usize::from(is_rock) >= 5;
        if becomes_rock != is_rock && !maze.is_marker(pos) {
            maze.paint(pos, if becomes_rock { WALLED } else { CARVED })?;
        }
    }
    Ok(())
}

/// Joins every open cell to the start, through little rock.
fn tunnel(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
    let mut ways_back = ways_back_to_start(maze);
    maze.phase();
    for pos in maze.lattice.inside.positions() {
        let mut at = pos;
        // A way is taken once: all that lies beyond it is then joined already.
        while maze.board()[pos] != WALL
            && let Some(dir) = ways_back[at].take()
        {
            at = at.step(dir);
            if maze.board()[at] == WALL {
                maze.paint(at, JOINED)?;
            }
        }
    }
    Ok(())
}

/// A search that crosses all the floor it can reach before it enters more rock.
fn ways_back_to_start(maze: &RecordedBoard<'_, impl Recorder>) -> Grid<Option<Dir>> {
    let (board, start) = (maze.board(), maze.lattice.start());
    let mut ways_back = Grid::filled(board.size(), None);
    let mut queue: VecDeque<Pos> = VecDeque::from([start]);
    while let Some(pos) = queue.pop_front() {
        for dir in Dir::SIDES {
            let next = pos.step(dir);
            if maze.lattice.inside.contains(next) && next != start && ways_back[next].is_none() {
                ways_back[next] = Some(dir.opposite());
                if board[next] == WALL { queue.push_back(next) } else { queue.push_front(next) }
            }
        }
    }
    ways_back
}
