//! What a survey of all states says of the cells.

use std::cmp::Reverse;

use super::survey::Survey;
use crate::grid::{Grid, Pos};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::states::maze::{Rule, StateMaze};
use crate::kinds::maze::states::route::StateRoute;
use crate::kinds::maze::states::search::MOST_STATES;
use crate::progress::Progress;
use crate::puzzle::Solved;

pub struct Plays {
    /// How many states play can reach from the start, and by place, where.
    pub states: u32,
    pub is_reached: Vec<bool>,
    /// In reading order.
    pub traps: Vec<Pos>,
    pub way_in: Option<Vec<Pos>>,
    pub best: Option<StateRoute>,
    /// What it would cost to win with the start on each cell, and the way from the dearest.
    pub costs: Grid<Option<Cost>>,
    pub longest: Option<StateRoute>,
}

impl Plays {
    pub fn of(maze: &StateMaze, has_start: bool, progress: &Progress) -> Solved<Self> {
        let mut survey = match has_start {
            true => Survey::of_play(maze, None, MOST_STATES, progress)?,
            false => Survey::new(maze, progress),
        };
        let (states, size) = (survey.count(), maze.size());

        // The rest may take far more states than play does, and traps are worth having without it.
        if has_start {
            survey.search.limit =
                (2 * states + 4 * size.area() as u32 + 1_000_000).min(MOST_STATES);
        }
        let went_on = survey.go_past_wins();
        let is_reached = survey.places();
        let may_start =
            |&pos: &Pos| !matches!(maze.rule_at(pos), Rule::Wall | Rule::Outside | Rule::Door(_));
        let everywhere =
            went_on.and_then(|()| survey.start_from(size.positions().filter(may_start)));
        let is_whole = if has_start { everywhere.is_ok() } else { everywhere.map(|()| true)? };
        survey.price()?;

        let costs = Grid::from_fn(size, |pos| {
            let first = (is_whole && may_start(&pos)).then(|| survey.first_at(pos))??;
            Some(maze.shown(survey.cost(first)?))
        });
        let dearest = size.positions().filter_map(|pos| Some((costs[pos]?, Reverse(pos)))).max();
        let dearest = dearest.and_then(|(_, Reverse(pos))| survey.first_at(pos));
        let mut is_trap = vec![false; maze.places()];
        survey.traps(states).for_each(|it| is_trap[maze.packing.place(survey.state(it))] = true);
        let nearest = survey.traps(states).next();
        Ok(Self {
            states,
            is_reached,
            traps: size.positions().filter(|&pos| is_trap[maze.place(pos)]).collect(),
            way_in: nearest.map(|trap| survey.cells_to(trap)),
            best: (has_start && survey.cost(0).is_some()).then(|| survey.way_on(0)),
            costs,
            longest: dearest.map(|number| survey.way_on(number)),
        })
    }
}
