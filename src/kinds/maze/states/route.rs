use super::holdings::HeldSets;
use super::maze::StateMaze;
use super::state::State;
use crate::grid::{Dir, Pos};
use crate::kinds::maze::cost::{Cost, exact};
use crate::kinds::maze::refusal::Refusal;

/// Moves that the rules allow, and all that follows from them.
#[derive(Clone)]
pub struct StateRoute {
    pub moves: Vec<Dir>,
    /// From the start. A portal puts here only the cell that it leads to.
    pub cells: Vec<Pos>,
    pub end: State,
    /// In the units of a search.
    pub cost: Cost,
    /// The tolls of the straight moves and of the diagonal ones.
    tolls: [u64; 2],
    pub turns: u64,
}

impl StateRoute {
    pub fn from(maze: &StateMaze, start: State) -> Self {
        let cells = vec![maze.pos_of(start)];
        Self { moves: Vec::new(), cells, end: start, cost: Cost::ZERO, tolls: [0; 2], turns: 0 }
    }

    /// Each of `states` follows from the one before it.
    pub fn through(maze: &StateMaze, holdings: &mut HeldSets, states: &[State]) -> Self {
        let mut route = Self::from(maze, states[0]);
        states[1..].iter().for_each(|&to| route.go_to(maze, holdings, maze.pos_of(to)));
        route
    }

    /// Makes the move that ends on `pos`, which a search has found.
    pub fn go_to(&mut self, maze: &StateMaze, holdings: &mut HeldSets, pos: Pos) {
        let entered = maze.pos(maze.landing(maze.place(pos)));
        let dir = Dir::towards(self.last_cell(), entered).expect("a move enters another cell");
        self.go(maze, holdings, dir).expect("the search kept to the rules");
    }

    pub fn go(
        &mut self,
        maze: &StateMaze,
        holdings: &mut HeldSets,
        dir: Dir,
    ) -> Result<(), Refusal> {
        let to = maze.step(holdings, self.end, dir)?;
        self.cost = self.cost + maze.cost(self.end, dir, to);
        self.tolls[usize::from(dir.is_diagonal())] += maze.toll(to);
        self.turns += maze.turns(self.end, dir);
        self.moves.push(dir);
        self.cells.push(maze.pos_of(to));
        self.end = to;
        Ok(())
    }

    pub fn last_cell(&self) -> Pos {
        self.cells[self.moves.len()]
    }

    pub fn exact_cost(&self, maze: &StateMaze) -> f64 {
        exact(self.tolls) + self.turns as f64 * maze.turn
    }
}
