//! The Moving AI scenarios, against other crates.
//!
//! `dijkstra`, `astar` and `jps` are timed as `gridstep scenarios` runs them. `answers` adds what the
//! window and `--json` make of the same search: the verdict and the judge's board.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use gridstep::formats::{self, Hints, ReadError, Scenario};
use gridstep::grid::Pos;
use gridstep::host::Disk;
use gridstep::judge::{ScenarioMap, ScenarioResult};
use gridstep::kinds::ALL;
use gridstep::progress::Progress;
use gridstep::puzzle::Puzzle;

use super::peers::{self, JumpTables, Search};
use crate::support::{Target, is_wanted, median, report, timed};

const MAPS: [&str; 4] = ["arena", "lak303d", "maze512-32-9", "random512-10-0"];
/// One scenario in this many is run. A file goes from short routes to long ones.
const EVERY: usize = 20;
/// The two sides take turns at least this often, and for at least this long.
const TURNS: usize = 5;
const SHORTEST_RACE: Duration = Duration::from_secs(1);

struct Map {
    name: &'static str,
    puzzle: Puzzle,
    scenarios: Vec<Scenario>,
}

/// Our time for a map's scenarios, and the peer's.
type Times = [Duration; 2];

impl Map {
    fn read(folder: &Path, name: &'static str) -> Result<Self, ReadError> {
        let file = folder.join(name).with_extension("map");
        let puzzle = formats::load(&Disk, &file, ALL, &Hints::default())?.cases.pop();
        let all = formats::load_scenarios(&Disk, &file.with_extension("map.scen"))?;
        let scenarios = all.into_iter().skip(EVERY / 2).step_by(EVERY).collect();
        Ok(Self { name, puzzle: puzzle.expect("a map"), scenarios })
    }

    fn with(&self, solver: &str, corners: &str) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        puzzle.details.solver = puzzle.kind.solver(solver).expect("a solver's name");
        puzzle.set("corners", corners).expect("never or cut");
        puzzle
    }

    fn as_scenarios(&self, solver: &str, corners: &str) -> impl FnMut() {
        let mut map =
            ScenarioMap::new(self.with(solver, corners), None).ok().flatten().expect("a maze");
        move || {
            for scenario in &self.scenarios {
                assert!(matches!(map.solve(scenario), Ok(ScenarioResult::Length(_))));
            }
        }
    }

    /// A puzzle for each scenario.
    fn puzzles(&self, solver: &str) -> Vec<Puzzle> {
        let puzzle = |scenario: &Scenario| {
            let mut puzzle = self.with(solver, "never");
            puzzle.set("start", &scenario.start.to_string()).expect("an open cell");
            puzzle.set("goal", &scenario.goal.to_string()).expect("an open cell");
            puzzle
        };
        self.scenarios.iter().map(puzzle).collect()
    }

    fn race<T>(&self, mut ours: impl FnMut(), search: impl Fn(Pos, Pos) -> Option<T>) -> Times {
        let peer = |it: &Scenario| assert!(black_box(search(it.start, it.goal)).is_some());
        let (mut times, mut spent): ([Vec<Duration>; 2], Duration) = Default::default();
        while times[0].len() < TURNS || spent < SHORTEST_RACE {
            let turn = [timed(&mut ours), timed(|| self.scenarios.iter().for_each(peer))];
            times.iter_mut().zip(turn).for_each(|(times, time)| times.push(time));
            spent += turn[0] + turn[1];
        }
        times.map(|times| median(times).expect("some turns"))
    }

    fn race_pathfinding(&self, ours: impl FnMut(), search: Search) -> Times {
        self.race(ours, |start, goal| search(&self.puzzle.board, start, goal))
    }
}

pub fn against_peers() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/movingai");
    let maps: Vec<Map> = match MAPS.into_iter().map(|name| Map::read(&folder, name)).collect() {
        Ok(maps) => maps,
        Err(error) => return println!("No Moving AI scenarios: {error}"),
    };
    let (progress, targets) = (&Progress::default(), [3.0, 5.0]);
    // With diagonals, its full answer would include a second search, for the cheapest route.
    compare(&maps, "peers/bfs", targets, |map| {
        let puzzles = map.puzzles("bfs");
        let output = |puzzle: &Puzzle| assert!(black_box(puzzle.output(progress)).is_ok());
        map.race_pathfinding(|| puzzles.iter().for_each(output), peers::breadth_first)
    });
    let searches: [(&str, Search); 2] =
        [("dijkstra", peers::cheapest_first), ("astar", peers::a_star)];
    for (solver, search) in searches {
        compare(&maps, &format!("peers/{solver}"), targets, |map| {
            map.race_pathfinding(map.as_scenarios(solver, "never"), search)
        });
        compare(&maps, &format!("answers/{solver}"), [1.0; 2], |map| {
            let puzzles = map.puzzles(solver);
            let answer = |puzzle: &Puzzle| assert!(black_box(puzzle.answer(progress)).is_ok());
            map.race_pathfinding(|| puzzles.iter().for_each(answer), search)
        });
        compare(&maps, &format!("recorded/{solver}"), [1.0; 2], |map| {
            let puzzles = map.puzzles(solver);
            let record = |puzzle: &Puzzle| assert!(black_box(puzzle.record(progress)).is_ok());
            map.race_pathfinding(|| puzzles.iter().for_each(record), search)
        });
    }
    // The peer always cuts corners, and even slips between two walls, which we never do.
    compare(&maps, "peers/jps", [1.0; 2], |map| {
        let tables = JumpTables::new(&map.puzzle.board);
        map.race(map.as_scenarios("jps", "cut"), |start, goal| tables.search(start, goal))
    });
}

/// Reports each map, and then the geometric mean, each with its own target.
fn compare(maps: &[Map], name: &str, [on_each, on_mean]: [f64; 2], race: impl Fn(&Map) -> Times) {
    if !is_wanted(name) {
        return;
    }
    let mut mean: [f64; 2] = [1.0; 2];
    for map in maps {
        let times @ [ours, peer] = race(map);
        report(&format!("{name}, {}", map.name), Some(ours), Some(peer), Target::Faster(on_each));
        for (mean, time) in mean.iter_mut().zip(times) {
            *mean *= time.as_secs_f64().powf(1.0 / maps.len() as f64);
        }
    }
    let [ours, peer] = mean.map(|seconds| Some(Duration::from_secs_f64(seconds)));
    report(&format!("{name}, geometric mean"), ours, peer, Target::Faster(on_mean));
}
