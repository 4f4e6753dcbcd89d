//! Runs Moving AI scenarios on their map.

use std::sync::Arc;

use crate::formats::Scenario;
use crate::grid::{Board, Pos};
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Router, Solved};

/// A map, without markers, on which one scenario after another is solved.
pub struct ScenarioMap {
    land: Ground,
    /// The map with only its water open, if it has any. A route keeps to land or to water.
    water: Option<Ground>,
    progress: Progress,
}

struct Ground {
    board: Arc<Board>,
    open_letters: [bool; 256],
    router: Router,
}

/// What became of a scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScenarioResult {
    Length(f64),
    NoRoute,
    OffMap(Endpoint),
    OnWall(Endpoint),
    /// One end is on land and the other on water.
    AcrossShore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endpoint {
    Start,
    Goal,
}

impl Ground {
    fn new(puzzle: &Puzzle) -> Solved<Option<Self>> {
        let (board, open_letters) = (puzzle.board.clone(), puzzle.tiles.open_letters());
        Ok(puzzle.router()?.map(|router| Self { board, open_letters, router }))
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.open_letters[usize::from(self.board[pos])]
    }
}

impl ScenarioMap {
    /// `land` has its water as wall, and `with_water` is the same board with it open. `None` for a
    /// puzzle whose solver seeks no route.
    pub fn new(mut land: Puzzle, with_water: Option<&Board>) -> Solved<Option<Self>> {
        let (floor, wall) = (land.tiles.blank, land.tiles.solid);
        let placed = land.tiles.markers().flat_map(|tile| land.board.find_all(tile.letter));
        placed.collect::<Vec<Pos>>().into_iter().for_each(|pos| land.board_mut()[pos] = floor);

        let water = with_water.and_then(|open| {
            let is_water = |pos: Pos| land.board[pos] == wall && open[pos] != wall;
            let board = Board::from_fn(land.size(), |pos| if is_water(pos) { floor } else { wall });
            board.find(floor).map(|_| Puzzle { board: board.into(), ..land.clone() })
        });
        let water = water.as_ref().map(Ground::new).transpose()?.flatten();
        Ok(Ground::new(&land)?.map(|land| Self { land, water, progress: Progress::default() }))
    }

    /// By the puzzle's solver, which gives the cost that `solve --json` would.
    pub fn solve(&mut self, scenario: &Scenario) -> Solved<ScenarioResult> {
        let ends = [scenario.start, scenario.goal];
        let on_water =
            [Endpoint::Start, Endpoint::Goal].map(|end| self.is_on_water(ends[end as usize], end));
        let ground = match (on_water, &mut self.water) {
            ([Err(result), _] | [_, Err(result)], _) => return Ok(result),
            ([Ok(false), Ok(false)], _) => &mut self.land,
            ([Ok(true), Ok(true)], Some(water)) => water,
            _ => return Ok(ScenarioResult::AcrossShore),
        };
        Ok((ground.router)(ends, &self.progress)?
            .map_or(ScenarioResult::NoRoute, ScenarioResult::Length))
    }

    /// Fails for an end that is on neither land nor water.
    fn is_on_water(&self, pos: Pos, end: Endpoint) -> Result<bool, ScenarioResult> {
        if !self.land.board.size().contains(pos) {
            Err(ScenarioResult::OffMap(end))
        } else if self.land.is_open(pos) {
            Ok(false)
        } else if self.water.as_ref().is_some_and(|water| water.is_open(pos)) {
            Ok(true)
        } else {
            Err(ScenarioResult::OnWall(end))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::maze::KIND;
    use crate::puzzle::Fact;
    use crate::testing::{puzzle, with_hedge};

    /// `W` is water.
    fn map(picture: &str) -> ScenarioMap {
        let land = puzzle(&KIND, &picture.replace('W', "#"), "moves=8 solver=astar");
        ScenarioMap::new(land, Some(&Board::from_picture(&picture.replace('W', "."))))
            .unwrap()
            .unwrap()
    }

    fn solve(map: &mut ScenarioMap, start: &str, goal: &str) -> ScenarioResult {
        let (start, goal) = (start.parse().unwrap(), goal.parse().unwrap());
        let size = map.land.board.size();
        map.solve(&Scenario { line: 2, size, start, goal, length: 0.0, tolerance: 0.0 }).unwrap()
    }

    #[test]
    fn a_route_keeps_to_land_or_to_water() {
        let map = &mut map(".W.W#W/.WWW#./......");
        assert_eq!(solve(map, "0,1", "0,3"), ScenarioResult::Length(4.0));
        assert_eq!(solve(map, "1,0", "1,5"), ScenarioResult::Length(7.0));
        assert_eq!(solve(map, "0,0", "0,2"), ScenarioResult::NoRoute);
        assert_eq!(solve(map, "0,3", "0,5"), ScenarioResult::NoRoute);
        assert_eq!(solve(map, "0,5", "0,5"), ScenarioResult::Length(0.0));
        assert_eq!(solve(map, "0,0", "0,1"), ScenarioResult::AcrossShore);
        assert_eq!(solve(map, "0,1", "0,0"), ScenarioResult::AcrossShore);
    }

    #[test]
    fn an_end_that_cannot_be_stood_on_is_named() {
        let map = &mut map(".#W");
        assert_eq!(solve(map, "0,1", "0,0"), ScenarioResult::OnWall(Endpoint::Start));
        assert_eq!(solve(map, "0,2", "0,1"), ScenarioResult::OnWall(Endpoint::Goal));
        assert_eq!(solve(map, "0,1", "0,1"), ScenarioResult::OnWall(Endpoint::Start));
        assert_eq!(solve(map, "-1,0", "0,0"), ScenarioResult::OffMap(Endpoint::Start));
        assert_eq!(solve(map, "0,0", "0,3"), ScenarioResult::OffMap(Endpoint::Goal));
    }

    #[test]
    fn terrain_that_blocks_is_a_wall_too() {
        let land = with_hedge(puzzle(&KIND, "...", "solver=astar"), Pos::new(0, 1));
        let map = &mut ScenarioMap::new(land, None).unwrap().unwrap();
        assert_eq!(solve(map, "0,0", "0,1"), ScenarioResult::OnWall(Endpoint::Goal));
        assert_eq!(solve(map, "0,1", "0,0"), ScenarioResult::OnWall(Endpoint::Start));
        assert_eq!(solve(map, "0,0", "0,2"), ScenarioResult::NoRoute);
    }

    #[test]
    fn neither_the_maps_markers_nor_an_earlier_scenario_changes_a_length() {
        let map = &mut map("S.9X.");
        assert_eq!(solve(map, "0,2", "0,0"), ScenarioResult::Length(2.0));
        assert_eq!(solve(map, "0,1", "0,4"), ScenarioResult::Length(11.0));
    }

    #[test]
    fn every_solver_finds_the_cost_that_its_full_answer_has() {
        for (picture, moves) in [("..#./.#../...#/#.#.", 8), (".9#./.#3./.2..", 4)] {
            for solver in KIND.solvers {
                let land = puzzle(&KIND, picture, &format!("moves={moves} solver={}", solver.name));
                let Ok(Some(mut map)) = ScenarioMap::new(land.clone(), None) else {
                    assert_eq!((solver.name, moves), ("jps", 4));
                    continue;
                };
                let open = land.size().positions().filter(|&pos| land.board[pos] != b'#');
                let open: Vec<String> = open.map(|pos| pos.to_string()).collect();
                for (start, goal) in open.iter().flat_map(|a| open.iter().map(move |b| (a, b))) {
                    let mut placed = land.clone();
                    placed.set("start", start).unwrap();
                    placed.set("goal", goal).unwrap();
                    let expected = match placed.answer(&Progress::default()).unwrap().fact("cost") {
                        Some(&Fact::Number(Some(cost))) => ScenarioResult::Length(cost),
                        _ => ScenarioResult::NoRoute,
                    };
                    assert_eq!(solve(&mut map, start, goal), expected, "{start} to {goal}");
                }
            }
        }
    }
}
