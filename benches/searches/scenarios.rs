//! The Moving AI scenarios. Our side is timed as `gridstep solve` runs it: from the puzzle to the
//! judge's output, with nothing kept from one scenario to the next.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use gridstep::grid::{Board, Pos};
use gridstep::kinds::maze::KIND;
use gridstep::progress::Progress;
use gridstep::puzzle::Puzzle;

use super::peers::{self, JumpTables, Search};
use crate::support::{Bench, Target, report, timed};

const MAPS: [&str; 4] = ["arena", "lak303d", "maze512-32-9", "random512-10-0"];
/// One scenario in this many is run. A file goes from short routes to long ones.
const EVERY: usize = 20;

struct Map {
    name: &'static str,
    board: Board,
    trips: Vec<(Pos, Pos)>,
}

impl Map {
    fn read(folder: &Path, name: &'static str) -> std::io::Result<Self> {
        let read =
            |extension: &str| std::fs::read_to_string(folder.join(format!("{name}.{extension}")));
        let rows = read("map")?.replace(['@', 'T'], "#");
        let board = Board::from_picture(&rows.lines().skip(4).collect::<Vec<&str>>().join("/"));
        let trip = |line: &str| {
            let fields = line.split_whitespace().skip(4).take(4);
            let at: Vec<i32> = fields.map(|field| field.parse().expect("a coordinate")).collect();
            (Pos::new(at[1], at[0]), Pos::new(at[3], at[2]))
        };
        let trips =
            read("map.scen")?.lines().skip(1 + EVERY / 2).step_by(EVERY).map(trip).collect();
        Ok(Self { name, board, trips })
    }

    fn puzzles(&self, solver: &str, corners: &str) -> Vec<Puzzle> {
        let puzzle = |&(start, goal): &(Pos, Pos)| {
            let mut puzzle = Puzzle::new(&KIND, self.board.clone());
            puzzle.details.solver = KIND.solver(solver)?;
            let (start, goal) = (start.to_string(), goal.to_string());
            let settings =
                [("moves", "8"), ("corners", corners), ("start", &start), ("goal", &goal)];
            settings.iter().try_for_each(|(key, value)| puzzle.set(key, value)).map(|()| puzzle)
        };
        self.trips.iter().map(puzzle).collect::<Result<_, String>>().expect("valid scenarios")
    }

    /// Our time for all the trips, and that of the peer's `search`.
    fn race<T>(
        &self,
        bench: &mut Bench,
        (solver, corners): (&str, &str),
        search: impl Fn(Pos, Pos) -> Option<T>,
    ) -> Times {
        let (puzzles, progress) = (self.puzzles(solver, corners), Progress::default());
        let ours =
            |puzzle: &Puzzle| assert_eq!(puzzle.output(&progress).unwrap().line, Some("YES"));
        let peer = |&(start, goal): &(Pos, Pos)| assert!(black_box(search(start, goal)).is_some());
        bench.compare(
            &format!("peers/{solver} {}", self.name),
            || timed(|| puzzles.iter().for_each(ours)),
            || timed(|| self.trips.iter().for_each(peer)),
        )
    }
}

pub fn against_peers(bench: &mut Bench) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/movingai");
    let maps: Vec<Map> = match MAPS.into_iter().map(|name| Map::read(&folder, name)).collect() {
        Ok(maps) => maps,
        Err(error) => return println!("No Moving AI scenarios in {}: {error}", folder.display()),
    };
    let searches: [(&str, Search); 3] = [
        ("bfs", peers::breadth_first),
        ("dijkstra", peers::cheapest_first),
        ("astar", peers::a_star),
    ];
    for (solver, search) in searches {
        compare(&maps, &format!("{solver} against pathfinding"), Target::Faster(5.0), |map| {
            map.race(bench, (solver, "never"), |start, goal| search(&map.board, start, goal))
        });
    }
    // The peer always cuts corners, and even slips between two walls, which we never do.
    compare(&maps, "jps against grid_pathfinding", Target::Faster(1.0), |map| {
        let tables = JumpTables::new(&map.board);
        map.race(bench, ("jps", "cut"), |start, goal| tables.search(start, goal))
    });
}

type Times = (Option<Duration>, Option<Duration>);

/// Reports each map, and then their total.
fn compare(maps: &[Map], name: &str, target: Target, time: impl FnMut(&Map) -> Times) {
    let times: Vec<Times> = maps.iter().map(time).collect();
    for (map, &(ours, peer)) in maps.iter().zip(&times) {
        report(&format!("{name}, {}", map.name), ours, peer, target);
    }
    let (ours, peer) = (times.iter().map(|time| time.0), times.iter().map(|time| time.1));
    report(&format!("{name}, all maps"), ours.sum(), peer.sum(), target);
}
