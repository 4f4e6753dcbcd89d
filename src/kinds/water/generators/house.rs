//! A house with the slack that was asked for.
//!
//! The exit has one neighbour, so the man and the water both come through that cell, and he must
//! leave it before it floods. His slack is therefore the leak's distance from the exit, less his
//! own, less one. Water that could catch him anywhere earlier would also be first at that cell.

use rand::RngExt;

use super::floor_plan;
use crate::grid::{Board, Dir, Pos, Size};
use crate::kinds::water::forecast::Forecast;
use crate::kinds::water::house::House;
use crate::kinds::water::tiles::{EXIT, FLOOR, LEAK, MAN, WALL};
use crate::progress::Progress;
use crate::puzzle::{Form, Generator, Maker, Puzzle, Random, Recipe, Setting, Work};
use crate::words::{grouped, phrase, tr};

const SLACK: Setting = Setting::new(
    "slack",
    phrase!("Slack"),
    phrase!(
        "How many rounds the man could wait and still escape. With 0 he only just does. A small \
     house gives the most that it can."
    ),
    "0",
    Form::Count { min: 0, max: 10_000 },
);

pub(super) static GENERATOR: Generator = Generator {
    name: "house",
    title: phrase!("House"),
    summary: phrase!("Rooms and doors, with a leak just far enough away for the man to escape."),
    pseudocode: &[],
    settings: &[SLACK],
    maker: Maker::instant(make).with_review(missing_slack),
};

fn make(recipe: &Recipe, progress: &Progress) -> Work<Board> {
    let random = &mut recipe.random();
    let (mut board, exit) = if recipe.size.rows.min(recipe.size.cols) >= 5 {
        house(recipe.size, random)
    } else {
        passage(recipe.size)
    };
    board[exit] = EXIT;
    let rings = rings_around(&board, exit, progress)?;
    let slack: usize = recipe.settings.number(&SLACK);
    // A house that is too small for this slack gives the most that it has.
    let lead = (slack + 1).min(rings.len().saturating_sub(1));
    let pairs = rings.iter().zip(&rings[lead..]).enumerate().flat_map(|(distance, (near, far))| {
        [(distance, near[0], far[1]), (distance, near[1], far[0])]
    });
    // A long run, with the water coming from another side rather than from behind him.
    let interest =
        |&(distance, man, leak): &(usize, Pos, Pos)| distance as u32 + man.moves_to(leak);
    let (_, man, leak) = pairs.max_by_key(interest).unwrap_or((0, exit, exit));
    board[leak] = LEAK;
    board[man] = MAN;
    Ok(if random.random() { board.flipped_top_bottom() } else { board })
}

fn missing_slack(recipe: &Recipe, made: &Puzzle, progress: &Progress) -> Work<Option<String>> {
    let wanted: u64 = recipe.settings.number(&SLACK);
    if wanted == 0 {
        return Ok(None);
    }
    let slack = Forecast::new(&House::of(made), progress)?.slack();
    Ok(slack.filter(|&slack| slack < wanted).map(|slack| {
        let (slack, wanted) = (grouped(slack), grouped(wanted));
        tr!("The slack is {slack}, not {wanted}. A larger house has room for more.", slack, wanted)
    }))
}

/// A floor plan, and a place for the front door near the middle of its bottom wall.
fn house(size: Size, random: &mut Random) -> (Board, Pos) {
    let board = floor_plan::draw(size, random);
    let wanted = random.random_range(size.cols / 3..=2 * size.cols / 3);
    let doors = (0..size.cols).map(|col| Pos::new(size.rows - 1, col));
    let door = doors
        .filter(|door| board[door.step(Dir::Up)] == FLOOR)
        .min_by_key(|door| door.col.abs_diff(wanted));
    (board, door.expect("every room along a wall has floor"))
}

/// For a board that is too narrow for outer walls: bare floor, and an exit in its corner.
fn passage(size: Size) -> (Board, Pos) {
    let mut board = Board::filled(size, FLOOR);
    if size.rows > 1 && size.cols > 1 {
        board[if size.rows < size.cols { Pos::new(1, 0) } else { Pos::new(0, 1) }] = WALL;
    }
    (board, Pos::new(0, 0))
}

/// For each distance from the exit, from 1, the leftmost and the rightmost floor at that distance.
fn rings_around(board: &Board, exit: Pos, progress: &Progress) -> Work<Vec<[Pos; 2]>> {
    let mut unseen = board.map(|tile| tile == FLOOR);
    let (mut rings, mut ring) = (Vec::new(), vec![exit]);
    loop {
        progress.check()?;
        let around = ring.iter().flat_map(|pos| Dir::SIDES.map(|dir| pos.step(dir)));
        ring = around
            .filter(|&pos| board.size().contains(pos) && std::mem::take(&mut unseen[pos]))
            .collect();
        let by_column = || ring.iter().map(|pos| (pos.col, pos.row));
        let Some(ends) = by_column().min().zip(by_column().max()) else { return Ok(rings) };
        rings.push([ends.0, ends.1].map(|(col, row)| Pos::new(row, col)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::generated::{recipe, small_sizes};
    use crate::kinds::water::KIND;
    use crate::puzzle::Fact;

    fn slack_of(size: Size, seed: u64, wanted: u64) -> u64 {
        let progress = &Progress::default();
        let puzzle = recipe(&KIND, "house", size, seed, &format!("slack={wanted}")).make(progress);
        match puzzle.unwrap().answer(progress).unwrap().fact("slack") {
            Some(&Fact::Count(Some(slack))) => slack,
            other => panic!("{size}, seed {seed}: the slack is {other:?}"),
        }
    }

    #[test]
    fn the_solver_finds_the_chosen_slack_or_the_most_that_fits() {
        for (seed, size) in (0..).zip(small_sizes().filter(|size| size.area() > 2)) {
            let most = slack_of(size, seed, 10_000);
            assert!(most as i32 >= size.longest_side() / 2 - 3, "{size} allows only {most}");
            for wanted in [0, 1, 4, 11] {
                assert_eq!(slack_of(size, seed, wanted), wanted.min(most), "{size}, seed {seed}");
            }
        }
    }

    #[test]
    fn a_slack_that_does_not_fit_is_reported() {
        let progress = &Progress::default();
        for size in small_sizes() {
            let shortfall = |wanted: u64| {
                let recipe = recipe(&KIND, "house", size, 1, &format!("slack={wanted}"));
                recipe.shortfall(&recipe.make(progress).unwrap(), progress).unwrap()
            };
            if size.area() > 2 {
                let most = slack_of(size, 1, 10_000);
                assert_eq!(shortfall(most), None, "{size}");
                let notice = shortfall(most + 1).unwrap();
                assert!(notice.contains(&format!("is {most}, not {}.", most + 1)), "{notice}");
            } else {
                assert_eq!(shortfall(1), None, "{size} has no leak");
            }
        }
    }

    #[test]
    fn every_room_can_be_reached() {
        for seed in 0..20 {
            let board =
                floor_plan::draw(Size::new(24, 37), &mut rand::SeedableRng::seed_from_u64(seed));
            let reached = crate::grid::shapes::region(&board, Pos::new(1, 1));
            assert_eq!(
                reached.iter().map(|span| span.len as usize).sum::<usize>(),
                board.count(FLOOR)
            );
        }
    }
}
