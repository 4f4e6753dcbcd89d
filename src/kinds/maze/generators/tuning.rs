//! Making a maze easier or harder. Opening a wall makes one loop, and closing another on that loop
//! leaves the maze as perfect as it was. Each such move is kept if it comes nearer to the aim.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::narration::{JOINED, WALLED};
use super::recorded_board::RecordedBoard;
use super::settings::DIFFICULTY;
use super::tree::Tree;
use crate::grid::{Grid, Pos};
use crate::kinds::maze::analysis::turn_weight;
use crate::kinds::maze::tiles::{OPEN, WALL};
use crate::puzzle::Work;
use crate::recording::Recorder;
use crate::words::tr;

/// Each try reads the whole board, so a large one gets fewer.
const MOST_CELLS_READ: usize = 200_000_000;
const TRIES: [usize; 2] = [20, 600];
const NEAR_ENOUGH: f64 = 0.05;
/// How many walls are looked at for one whose opening would matter to the route.
const MOST_PICKS: usize = 200;

/// A weight or a length: so much for each room along a side of the maze, but in a small one, at
/// most so much for each room in it.
type Measure = (f64, f64);

struct Aim {
    /// Of all the wrong turns.
    weight: Measure,
    /// Of the route at the least, in rooms. One that heads straight for the exit is soon found.
    length: Measure,
    /// In cells. A shallower turn is seen through at a glance, so it makes no maze hard.
    least_depth: u32,
}

const EASY: Aim = Aim { weight: (1.2, 0.2), length: (1.0, 0.1), least_depth: 1 };
const MEDIUM: Aim = Aim { weight: (3.5, 0.4), length: (3.0, 0.25), least_depth: 1 };
const HARD: Aim = Aim { weight: (9.0, 1.0), length: (6.0, 0.35), least_depth: 4 };

impl Aim {
    /// As a share of what is wanted.
    fn miss(&self, survey: &Survey) -> f64 {
        let rooms = survey.tree.count() as f64 / 2.0;
        let [weight, length] =
            [self.weight, self.length].map(|(side, most)| (side * rooms.sqrt()).min(most * rooms));
        let too_short = (1.0 - survey.length / length).max(0.0);
        (1.0 - survey.weight / weight).abs() + too_short / 2.0
    }
}

/// A maze as its solver meets it.
struct Survey {
    tree: Tree,
    /// How far along the route each cell's branch leaves it.
    forks: Grid<u32>,
    weight: f64,
    length: f64,
}

impl Survey {
    fn new(
        maze: &RecordedBoard<'_, impl Recorder>,
        [start, exit]: [Pos; 2],
        aim: &Aim,
    ) -> Work<Self> {
        let (tree, size) = (Tree::new(maze, start)?, maze.board().size());
        let (mut forks, mut depths) = (Grid::filled(size, 0), Grid::filled(size, 1));
        let mut on_route = Grid::filled(size, false);
        for (count, pos) in (0..).zip(tree.way_back(exit)) {
            (on_route[pos], forks[pos]) = (true, count);
        }
        let off_route = || tree.cells().filter(|&pos| !on_route[pos]);
        let off_route = || off_route().filter_map(|pos| Some((pos, tree.parent(pos)?)));
        off_route().for_each(|(pos, parent)| forks[pos] = forks[parent]);
        let mut weight = 0.0;
        for (pos, parent) in off_route().rev() {
            if !on_route[parent] {
                depths[parent] = depths[parent].max(depths[pos] + 1);
            } else if parent != exit && depths[pos] >= aim.least_depth {
                // Rounded, so that no platform's logarithm tips a choice the other way.
                weight += (64.0 * turn_weight(depths[pos])).round() / 64.0;
            }
        }
        let length = f64::from(forks[start]) / 2.0;
        Ok(Self { tree, forks, weight, length })
    }

    /// The loop that opening a wall between these two would make.
    fn between(&self, [one, other]: [Pos; 2]) -> Vec<Pos> {
        let [mut one, mut other] = [one, other].map(|it| Vec::from_iter(self.tree.way_back(it)));
        while !one.is_empty() && one.last() == other.last() {
            one.pop();
            other.pop();
        }
        [one, other].concat()
    }
}

pub(super) fn tune(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
    let aim = match maze.recipe.value(&DIFFICULTY) {
        "easy" => EASY,
        "medium" => MEDIUM,
        "hard" => HARD,
        _ => return Ok(()),
    };
    let Some(ends) = maze.ends() else { return Ok(()) };
    let (lattice, size) = (maze.lattice, maze.board().size());
    let links =
        lattice.rooms.links().filter(|&(room, dir)| maze.has(room) && maze.has(room.step(dir)));
    let mut doors: Vec<Pos> = links.map(|(room, dir)| lattice.door(room, dir)).collect();
    doors.retain(|&pos| !maze.is_kept(pos));
    doors.sort_unstable();

    let mut now = Survey::new(maze, ends, &aim)?;
    let tries = (MOST_CELLS_READ / size.area()).clamp(TRIES[0], TRIES[1]);
    for _ in 0..tries.min(4 * doors.len()) {
        if aim.miss(&now) < NEAR_ENOUGH {
            break;
        }
        let Some((opened, closed)) = pick_move(maze, &now, &doors) else { continue };
        maze.swap(opened, closed);
        let next = Survey::new(maze, ends, &aim);
        maze.swap(opened, closed);
        let next = next?;
        if aim.miss(&next) < aim.miss(&now) {
            maze.phase();
            maze.alter(opened, JOINED, || match next.weight > now.weight {
                true => tr!("Open {opened}, to make the maze harder.", opened),
                false => tr!("Open {opened}, to make the maze easier.", opened),
            })?;
            maze.alter(closed, WALLED, || tr!("Close {closed}, so that no loop is left.", closed))?;
            now = next;
        }
    }
    Ok(())
}

/// A wall to open and a door to close. The `doors` are sorted.
fn pick_move(
    maze: &mut RecordedBoard<'_, impl Recorder>,
    now: &Survey,
    doors: &[Pos],
) -> Option<(Pos, Pos)> {
    let sides = |maze: &RecordedBoard<'_, _>, pos: Pos| -> Option<[Pos; 2]> {
        Vec::from_iter(pos.sides().into_iter().filter(|&it| maze.is_open(it))).try_into().ok()
    };
    let (wall, ends) = (0..MOST_PICKS.min(doors.len())).find_map(|_| {
        let wall = doors[maze.random.random_range(0..doors.len() as u32) as usize];
        let ends = (maze.board()[wall] == WALL).then(|| sides(maze, wall))??;
        let is_reached = ends.iter().all(|&pos| now.tree.parent(pos).is_some());
        (is_reached && now.forks[ends[0]] != now.forks[ends[1]]).then_some((wall, ends))
    })?;
    let mut on_loop = now.between(ends);
    on_loop.retain(|&pos| {
        maze.board()[pos] == OPEN && doors.binary_search(&pos).is_ok() && sides(maze, pos).is_some()
    });
    Some((wall, *on_loop.choose(maze.random)?))
}
