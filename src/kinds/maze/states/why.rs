//! What a maze with state is missing, or why its route goes where it does.

use std::sync::Arc;

use super::analysis::locks::{self, MOST_CELLS};
use super::analysis::survey::Survey;
use super::holdings::bits;
use super::maze::{Rule, StateMaze};
use super::route::StateRoute;
use super::search::MOST_STATES;
use super::strategy::Best;
use super::{answer, names};
use crate::grid::Pos;
use crate::kinds::maze::settings::{BREAKS, MOST_BREAKS};
use crate::kinds::maze::tiles::{self, OPEN, key_name};
use crate::progress::Progress;
use crate::puzzle::{Answer, Fix, Insight, Puzzle, Work};
use crate::words::{sentences, tr};

const MOST_ERRANDS: usize = 8;

pub fn explain(puzzle: &Puzzle, answer: &Answer, progress: &Progress) -> Work<Vec<Insight>> {
    let maze = StateMaze::new(puzzle);
    let Some(cells) = &answer.route else {
        let mut insights = missing(&maze, progress)?;
        insights.extend(in_the_way(puzzle, &maze, progress)?);
        return Ok(insights);
    };
    let mut holdings = maze.holdings();
    let (mut route, mut errands) = (StateRoute::from(&maze, maze.start(&mut holdings)), Vec::new());
    for &pos in &cells[1..] {
        let from = route.end;
        route.go_to(&maze, &mut holdings, pos);
        if let Some(event) =
            names::event(&maze, from, route.end).filter(|_| errands.len() < MOST_ERRANDS)
        {
            let when = tr!("Move {number} ends on {pos}.", number = route.moves.len(), pos);
            let so_far = route.cells.clone();
            errands.push(Insight {
                cells: vec![pos],
                route: so_far,
                ..Insight::new(sentences([when, event]))
            });
        }
    }
    let best = Best::of(&maze, progress)?;
    let better = best.route().filter(|best| best.cost < route.cost).unwrap_or(&route);
    let summary = Insight::new(answer::comparison(&maze, &route, best.route()));
    Ok([Insight { route: better.cells.clone(), ..summary }].into_iter().chain(errands).collect())
}

/// The keys, gems and exits that no play reaches, alone or together.
fn missing(maze: &StateMaze, progress: &Progress) -> Work<Vec<Insight>> {
    let Ok(survey) = Survey::of_play(maze, None, MOST_STATES, progress) else {
        return progress.check().map(|()| Vec::new());
    };
    let is_reached = survey.places();
    let is_missed = |pos: &Pos| !is_reached[maze.place(*pos)];
    let at = |cells: Vec<Pos>, text: String| Insight { cells, ..Insight::new(text) };

    let shut = locks::shut_doors(maze, &is_reached, progress)?;
    let mut insights: Vec<Insight> =
        shut.iter().map(|&door| locks::shut_door(maze, door)).collect();
    let mut is_all_there = true;
    for number in bits(maze.wanted_keys()) {
        let cells = locks::cells(maze, tiles::key(number));
        let is_lost = maze.cells_of(tiles::key(number)).all(|pos| is_missed(&pos));
        is_all_there &= !is_lost;
        if is_lost && shut.iter().all(|door| door.0 != number) {
            let text = tr!(
                "Key {key} at {pos} cannot be reached.",
                key = key_name(number),
                pos = cells[0]
            );
            insights.push(at(cells, text));
        }
    }
    let gems: Vec<Pos> = maze.cells_of(tiles::GEM).filter(is_missed).collect();
    if let Some(&pos) = gems.first() {
        let text = tr!(
            "The gem at {pos} cannot be reached."
                | "{n} gems cannot be reached; the first is at {pos}." % gems.len(),
            pos
        );
        insights.push(at(gems.iter().copied().take(MOST_CELLS).collect(), text));
    }
    let exits: Vec<Pos> = maze.plain.exits().take(MOST_CELLS).collect();
    if maze.has_exit && maze.plain.exits().all(|pos| is_missed(&pos)) {
        let text = tr!(
            "No play reaches the exit at {pos}."
                | "No play reaches any exit; the first is at {pos}." % exits.len(),
            pos = exits[0]
        );
        insights.push(at(exits, text));
    } else if is_all_there && gems.is_empty() {
        insights.push(never_together(maze, survey));
    }
    Ok(insights)
}

/// Where each thing can be reached by some play, shows the play that gets furthest.
fn never_together(maze: &StateMaze, survey: Survey<'_>) -> Insight {
    let (holdings, wanted_keys) = (&survey.search.holdings, maze.wanted_keys());
    let things = |number: u32| {
        let held = maze.packing.held(survey.state(number));
        holdings.gem_count(held) + (holdings.keys(held) & wanted_keys).count_ones() as usize
    };
    let richest = (0..survey.count()).rev().max_by_key(|&number| things(number)).unwrap_or(0);
    let (most, all) = (things(richest), maze.gems.len() + wanted_keys.count_ones() as usize);
    let route = survey.cells_to(richest);
    let text = match most == all {
        true => tr!("Every gem can be collected, but after that no way leads to an exit."),
        false => tr!(
            "Each thing can be reached, but no one play collects more than {most} of the {all}.",
            most,
            all
        ),
    };
    Insight { cells: route.last().copied().into_iter().collect(), route, ..Insight::new(text) }
}

/// Lifts one rule at a time. Where that opens a way, says where the real rules first stop it.
fn in_the_way(puzzle: &Puzzle, maze: &StateMaze, progress: &Progress) -> Work<Vec<Insight>> {
    type IsLifted = fn(Rule) -> bool;
    let lifts: [(IsLifted, String); 3] = [
        (|rule| matches!(rule, Rule::Door(_)), tr!("Without the doors there would be a way.")),
        (|rule| matches!(rule, Rule::OneWay(_)), tr!("Without the one-ways there would be a way.")),
        (|rule| rule == Rule::Ice, tr!("Without the ice there would be a way.")),
    ];
    let mut insights = Vec::new();
    for (is_lifted, text) in lifts {
        let mut letters: [u8; 256] = std::array::from_fn(|letter| letter as u8);
        for tile in puzzle.tiles.iter().filter(|tile| is_lifted(Rule::of(tile))) {
            letters[usize::from(tile.letter)] = if tile.on.is_some() { tile.plain } else { OPEN };
        }
        let board = Arc::new(puzzle.board.map(|letter| letters[usize::from(letter)]));
        if board != puzzle.board
            && let Best::Route(way) =
                Best::of(&StateMaze::new(&Puzzle { board, ..puzzle.clone() }), progress)?
        {
            insights.extend(first_refusal(maze, way, text));
        }
    }
    insights.extend(fewest_breaks(puzzle, maze, progress)?);
    Ok(insights)
}

fn first_refusal(maze: &StateMaze, way: StateRoute, text: String) -> Option<Insight> {
    let mut holdings = maze.holdings();
    let mut real = StateRoute::from(maze, maze.start(&mut holdings));
    let (dir, refusal) =
        way.moves.iter().find_map(|&dir| Some((dir, real.go(maze, &mut holdings, dir).err()?)))?;
    let text = sentences([text, refusal.in_replay(&maze.plain, real.last_cell(), dir)]);
    Some(Insight { cells: vec![real.last_cell()], route: way.cells, ..Insight::new(text) })
}

/// Tries twice as many more breaks until some are enough, and then halves the gap.
fn fewest_breaks(puzzle: &Puzzle, maze: &StateMaze, progress: &Progress) -> Work<Option<Insight>> {
    let (mut too_few, mut enough) = (u32::from(maze.breaks), None::<(u32, StateRoute)>);
    loop {
        let breaks = match &enough {
            Some((enough, _)) => (too_few + enough) / 2,
            None => (2 * too_few + 1 - u32::from(maze.breaks)).min(MOST_BREAKS.into()),
        };
        let mut eased = puzzle.clone();
        if breaks == too_few || eased.set(BREAKS.key, &breaks.to_string()).is_err() {
            break;
        }
        match Best::of(&StateMaze::new(&eased), progress)? {
            Best::Route(way) => enough = Some((breaks, way)),
            Best::NoRoute => too_few = breaks,
            Best::Unknown => break,
        }
    }
    Ok(enough.map(|(breaks, way)| {
        let mut walls: Vec<Pos> =
            way.cells.iter().copied().filter(|&it| maze.rule_at(it) == Rule::Wall).collect();
        walls.sort_unstable();
        walls.dedup();
        let text = tr!("With {n} break there would be a way."
            | "With {n} breaks there would be a way." % breaks);
        // On ice, a wall that is gone no longer stops a slide.
        let fix = (!maze.has_ice).then(|| Fix::removing_walls(&walls, OPEN));
        Insight { cells: walls, route: way.cells, fix, ..Insight::new(text) }
    }))
}
