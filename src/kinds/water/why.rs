//! Why he gets out, or why not.

use super::engine::reason;
use super::forecast::{Forecast, Prospect};
use super::house::{House, ORDER};
use super::tiles::{FLOOR, LEAK, WALL};
use crate::grid::Pos;
use crate::kinds::digging::{Ground, dig};
use crate::progress::Progress;
use crate::puzzle::{Answer, Fix, Insight, Puzzle, Work};
use crate::words::{grouped, tr};

pub(super) fn explain(puzzle: &Puzzle, answer: &Answer, progress: &Progress) -> Work<Vec<Insight>> {
    let house = House::of(puzzle);
    let forecast = Forecast::new(&house, progress)?;
    let mut insight = Insight::new(reason(&house, &forecast));
    let floods_in = |pos: Pos| grouped(forecast.floods_in[pos].into());
    match &forecast.prospect {
        Prospect::WalledIn => {
            return Ok([insight].into_iter().chain(breach(puzzle, &house, progress)?).collect());
        }
        Prospect::Unhurried { route } => insight.route.clone_from(route),
        Prospect::InTime { route, pinch, .. } => {
            let round = floods_in(*pinch);
            insight.add(tr!(
                "The tightest spot is {pinch}, which floods in round {round}.",
                pinch,
                round
            ));
            insight.cells.push(*pinch);
            insight.route.clone_from(route);
        }
        Prospect::CutOff { route, too_late } => {
            let moves = route.len() - 1;
            insight.add(tr!(
                "He needs {n} move to get there." | "He needs {n} moves to get there." % moves
            ));
            if u64::from(forecast.floods_in[route[moves]]) == moves as u64 {
                insight.add(tr!("It floods just after he steps on it."));
            }
            if let Some(rounds) = *too_late {
                insight.add(tr!("A head start of {n} round would get him out."
                    | "A head start of {n} rounds would get him out." % rounds));
            }
            insight.cells.push(route[moves]);
            insight.route.clone_from(route);
            insight.step = Some(answer.steps);
        }
    }
    Ok(vec![insight])
}

/// The fewest walls to remove, and whether that would be enough.
fn breach(puzzle: &Puzzle, house: &House, progress: &Progress) -> Work<Option<Insight>> {
    let ground = |pos: Pos| match house.board.get(pos) {
        _ if house.is_way_out(pos) => Ground::WayOut,
        None | Some(LEAK) => Ground::Barrier,
        Some(WALL) => Ground::Wall,
        Some(_) => Ground::Open,
    };
    let digging = dig(house.board.size(), house.man, &ORDER, ground, progress)?;
    let Some(route) = digging.route else { return Ok(None) };
    let walls: Vec<Pos> = route.iter().copied().filter(|&pos| house.board[pos] == WALL).collect();
    let mut opened = puzzle.clone();
    walls.iter().for_each(|&wall| opened.board_mut()[wall] = FLOOR);
    let text = match Forecast::new(&House::of(&opened), progress)?.prospect {
        Prospect::CutOff { .. } => {
            tr!("Removing {n} wall opens a way, but the water would still cut him off."
                | "Removing {n} walls opens a way, but the water would still cut him off."
                    % walls.len())
        }
        _ => tr!("Removing {n} wall lets him escape."
            | "Removing {n} walls lets him escape." % walls.len()),
    };
    let fix = Some(Fix::removing_walls(&walls, FLOOR));

    Ok(Some(Insight { cells: walls, route, fix, ..Insight::new(text) }))
}
