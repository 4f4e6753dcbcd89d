//! Runs Moving AI scenarios on their map.

use crate::formats::Scenario;
use crate::grid::{Board, Letter, Pos};
use crate::progress::Progress;
use crate::puzzle::{Puzzle, SolveError};

/// A map, without markers, on which one scenario after another is solved.
pub struct ScenarioMap {
    land: Puzzle,
    /// The map with only its water open, if it has any. A route keeps to land or to water.
    water: Option<Puzzle>,
    /// The letters of the start and of an exit.
    markers: [Letter; 2],
    progress: Progress,
}

/// What became of a scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Length(f64),
    NoRoute,
    OffMap(End),
    OnWall(End),
    /// One end is on land and the other on water.
    AcrossShore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl ScenarioMap {
    /// `land` has its water as wall, and `with_water` is the same board with it open. `None` for a
    /// puzzle with no start or exit among its tiles.
    pub fn new(mut land: Puzzle, with_water: Option<&Board>) -> Option<Self> {
        let markers = [land.tiles.by_id("start")?.letter, land.tiles.by_id("exit")?.letter];
        let (floor, wall) = (land.tiles.blank, land.tiles.solid);
        let placed = land.tiles.markers().flat_map(|tile| land.board.find_all(tile.letter));
        placed.collect::<Vec<Pos>>().into_iter().for_each(|pos| land.board_mut()[pos] = floor);

        let water = with_water.and_then(|open| {
            let is_water = |pos: Pos| land.board[pos] == wall && open[pos] != wall;
            let board = Board::from_fn(land.size(), |pos| if is_water(pos) { floor } else { wall });
            board.find(floor).map(|_| Puzzle { board: board.into(), ..land.clone() })
        });
        Some(Self { land, water, markers, progress: Progress::default() })
    }

    /// By the puzzle's solver, which gives the cost that `solve --json` would.
    pub fn solve(&mut self, scenario: &Scenario) -> Result<Finding, SolveError> {
        let ends = [scenario.start, scenario.goal];
        let on_water = [End::Start, End::Goal].map(|end| self.is_on_water(ends[end as usize], end));
        let puzzle = match (on_water, &mut self.water) {
            ([Err(finding), _] | [_, Err(finding)], _) => return Ok(finding),
            ([Ok(false), Ok(false)], _) => &mut self.land,
            ([Ok(true), Ok(true)], Some(water)) => water,
            _ => return Ok(Finding::AcrossShore),
        };
        if scenario.start == scenario.goal {
            return Ok(Finding::Length(0.0));
        }

        let ground = exchange(puzzle.board_mut(), ends, self.markers);
        let cost = puzzle.route_cost(&self.progress);
        exchange(puzzle.board_mut(), ends, ground);
        Ok(cost?.map_or(Finding::NoRoute, Finding::Length))
    }

    /// Fails for an end that is on neither land nor water.
    fn is_on_water(&self, pos: Pos, end: End) -> Result<bool, Finding> {
        let is_open = |puzzle: &Puzzle| puzzle.board[pos] != puzzle.tiles.solid;
        if !self.land.size().contains(pos) {
            Err(Finding::OffMap(end))
        } else if is_open(&self.land) {
            Ok(false)
        } else if self.water.as_ref().is_some_and(is_open) {
            Ok(true)
        } else {
            Err(Finding::OnWall(end))
        }
    }
}

/// Puts two letters on the board, and gives those that were there.
fn exchange(board: &mut Board, cells: [Pos; 2], letters: [Letter; 2]) -> [Letter; 2] {
    [0, 1].map(|n| std::mem::replace(&mut board[cells[n]], letters[n]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::maze::KIND;
    use crate::testing::puzzle;

    /// `W` is water.
    fn map(picture: &str) -> ScenarioMap {
        let land = puzzle(&KIND, &picture.replace('W', "#"), "moves=8 solver=astar");
        ScenarioMap::new(land, Some(&Board::from_picture(&picture.replace('W', ".")))).unwrap()
    }

    fn solve(map: &mut ScenarioMap, start: &str, goal: &str) -> Finding {
        let (start, goal) = (start.parse().unwrap(), goal.parse().unwrap());
        let size = map.land.size();
        map.solve(&Scenario { line: 2, size, start, goal, length: 0.0, tolerance: 0.0 }).unwrap()
    }

    #[test]
    fn a_route_keeps_to_land_or_to_water() {
        let map = &mut map(".W.W#W/.WWW#./......");
        assert_eq!(solve(map, "0,1", "0,3"), Finding::Length(4.0));
        assert_eq!(solve(map, "1,0", "1,5"), Finding::Length(7.0));
        assert_eq!(solve(map, "0,0", "0,2"), Finding::NoRoute);
        assert_eq!(solve(map, "0,3", "0,5"), Finding::NoRoute);
        assert_eq!(solve(map, "0,5", "0,5"), Finding::Length(0.0));
        assert_eq!(solve(map, "0,0", "0,1"), Finding::AcrossShore);
        assert_eq!(solve(map, "0,1", "0,0"), Finding::AcrossShore);
    }

    #[test]
    fn an_end_that_cannot_be_stood_on_is_named() {
        let map = &mut map(".#W");
        assert_eq!(solve(map, "0,1", "0,0"), Finding::OnWall(End::Start));
        assert_eq!(solve(map, "0,2", "0,1"), Finding::OnWall(End::Goal));
        assert_eq!(solve(map, "0,1", "0,1"), Finding::OnWall(End::Start));
        assert_eq!(solve(map, "-1,0", "0,0"), Finding::OffMap(End::Start));
        assert_eq!(solve(map, "0,0", "0,3"), Finding::OffMap(End::Goal));
    }

    #[test]
    fn neither_the_maps_markers_nor_an_earlier_scenario_changes_a_length() {
        let map = &mut map("S.9X.");
        assert_eq!(solve(map, "0,2", "0,0"), Finding::Length(2.0));
        assert_eq!(solve(map, "0,1", "0,4"), Finding::Length(11.0));
    }
}
