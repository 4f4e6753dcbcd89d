//! Testing someone's program for the judge's maze.

use std::sync::Arc;

use rand::RngExt;

use super::looks::{ROUTE_LETTER, SPENT_LETTER};
use super::moves::MoveTable;
use super::rules::Maze;
use super::settings::ORDER;
use super::solvers::{self, dfs};
use super::tiles::{EXIT, OPEN, WALL};
use super::tolls::has_costs;
use super::{KIND, markers, settings, states, verdict};
use crate::grid::{Board, Pos, Size};
use crate::progress::Progress;
use crate::puzzle::{Evidence, Form, Puzzle, Random, RouteCheck, RouteFault, TestPlan, Variant};
use crate::words::{tr, with_commas};

pub(super) static TEST_PLAN: TestPlan = TestPlan {
    limit: Size::new(10, 10),
    edge_cases,
    random_case,
    allows,
    mistakes,
    mistake_cost,
    unknown_line: None,
    any_route: Some(RouteCheck { objects: route_objection, check: check_route }),
};

/// A board as the judge sets them: walled, with its start and exit open.
fn walled(size: Size, mut is_wall: impl FnMut(Pos) -> bool) -> Puzzle {
    let size = Size::new(size.rows.max(3), size.cols.max(3));
    let places = markers::judge_places(size);
    let mut board = Board::from_fn(size, |pos| {
        if size.on_border(pos) || !places.contains(&pos) && is_wall(pos) { WALL } else { OPEN }
    });
    markers::place_as_judge(&mut board);
    Puzzle::new(&KIND, board)
}

fn edge_cases(size: Size) -> Vec<Puzzle> {
    let [start, exit] = markers::judge_places(size);

    let patterns: [&dyn Fn(Pos) -> bool; 10] = [
        // An empty room, and solid rock.
        &|_| false,
        &|_| true,
        // A marker shut in.
        &|pos| pos.moves_to(exit) == 1,
        &|pos| pos.moves_to(start) == 1,
        // One corridor, either way round.
        &|pos| pos.row != exit.row && pos.col != start.col,
        &|pos| pos.row != start.row && pos.col != exit.col,
        // Open cells that touch only at their corners.
        &|pos| (pos.row + pos.col) % 2 == 1,
        // Pillars, which make loops.
        &|pos| pos.row % 2 == 0 && pos.col % 2 == 0,
        // A comb of dead ends, and a serpentine.
        &|pos| pos.row != start.row && pos.col % 2 == 0,
        &|pos| pos.row % 2 == 0 && pos.col != if pos.row % 4 == 0 { exit.col } else { start.col },
    ];
    patterns.into_iter().map(|is_wall| walled(size, is_wall)).collect()
}

fn random_case(size: Size, random: &mut Random) -> Puzzle {
    let percent: u32 = random.random_range(5..=50);
    walled(size, |_| random.random_ratio(percent, 100))
}

fn allows(puzzle: &Puzzle) -> bool {
    let (board, size) = (&puzzle.board, puzzle.size());
    let [start, exit] = markers::judge_places(size);
    markers::start(board) == Some(start)
        && markers::exits(board).eq([exit])
        && !has_costs(puzzle)
        && size.positions().all(|pos| !size.on_border(pos) || board[pos] == WALL)
}

fn mistakes(puzzle: &Puzzle) -> Vec<Variant> {
    let right = puzzle.setting(&ORDER);
    let orders = Form::orders_of_sides().filter(|order| order != right);
    let reordered = orders.map(|order| {
        let right = right.to_owned();
        Variant {
            id: format!("order-{order}"),
            solver: &dfs::SOLVER,
            settings: vec![(ORDER.key, order.clone())],
            wording: Arc::new(move || {
                let (theirs, ours) = (spelt_out(&order), spelt_out(&right));
                [
                    tr!("Neighbours in the order {order}", order),
                    tr!("It tries {theirs}. Try {ours} instead.", theirs, ours),
                ]
            }),
        }
    });
    [&dfs::WIPES_DEAD_ENDS, &dfs::KEEPS_DEAD_ENDS]
        .map(Variant::of)
        .into_iter()
        .chain(reordered)
        .collect()
}

/// A program that does not mark its dead ends prints no `D`. Another order may well walk twice as
/// far as the right one.
fn mistake_cost(mistaken: &Puzzle, evidence: &Evidence<'_>) -> Option<usize> {
    if mistaken.details.solver == &dfs::SOLVER {
        return Some(2);
    }
    evidence.theirs.find(SPENT_LETTER).is_none().then_some(1)
}

/// "right, up, left, down"
fn spelt_out(order: &str) -> String {
    with_commas(settings::directions(order)[..4].iter().map(|dir| dir.name()))
}

/// With state, a route may cross itself, and what it may do or costs hangs on the order of its moves.
fn route_objection(puzzle: &Puzzle) -> Option<String> {
    states::first_rule(puzzle).map(|what| {
        tr!(
            "under this maze's rules ({what}), the cells marked G do not tell which moves were \
             made, so only the solver's own route can be checked",
            what
        )
    })
}

/// The cells printed `G` must be those of a cheapest route, and no others.
fn check_route(puzzle: &Puzzle, printed: &Board) -> Result<(), RouteFault> {
    let fault = |reason: String, cell: Option<Pos>| Err(RouteFault { reason, cell });
    let (maze, size) = (Maze::new(puzzle), puzzle.size());
    if printed.size() != size {
        return fault(
            tr!("The board is {theirs}, not {size}.", theirs = printed.size(), size),
            None,
        );
    }
    let letters = KIND.tiles.printed_letters();
    let is_faithful = |pos: Pos| {
        let tile = maze.board[pos];
        let is_floor = tile != WALL && pos != maze.start && tile != EXIT;
        printed[pos] == letters[usize::from(tile)]
            || is_floor && matches!(printed[pos], ROUTE_LETTER | SPENT_LETTER)
    };
    if let Some(pos) = size.positions().find(|&pos| !is_faithful(pos)) {
        let (theirs, ours) = (printed[pos].escape_ascii(), letters[usize::from(maze.board[pos])]);
        return fault(
            tr!(
                "{pos} is {ours} in the puzzle, not {theirs}.",
                pos,
                ours = char::from(ours),
                theirs
            ),
            Some(pos),
        );
    }

    let mut moves = MoveTable::new(&maze);
    let cheapest = |moves: &MoveTable| {
        solvers::best_route_by(&maze, moves, &Progress::default()).expect("nothing can cancel it")
    };
    let Some(best) = cheapest(&moves) else {
        let stray = printed.find(ROUTE_LETTER);
        return stray
            .map_or(Ok(()), |pos| fault(tr!("{pos} is G, but no route exists.", pos), stray));
    };
    moves.keep_only(size, |pos| printed[pos] == ROUTE_LETTER || maze.is_exit(pos));
    let Some(route) = cheapest(&moves) else {
        return fault(tr!("The cells marked G do not join the start to an exit."), None);
    };
    let mut spare = printed.clone();
    route.iter().for_each(|&pos| spare[pos] = OPEN);
    if let Some(pos) = spare.find(ROUTE_LETTER) {
        return fault(tr!("{pos} is G, but the route is shorter without it.", pos), Some(pos));
    }
    if maze.route_cost(&route) > maze.route_cost(&best) {
        return fault(verdict::comparison(&maze, &route, &best), None);
    }
    Ok(())
}
