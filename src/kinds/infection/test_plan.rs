//! Boards that break a program for this puzzle, and the classic mistake.

use rand::RngExt;

use super::border_flood::flood_from_border;
use super::marks::INFECTED_LETTER;
use super::narrator::{Approach, InfectionNarrator};
use super::tiles::{HUMAN, VIRUS};
use super::{KIND, outcome};
use crate::grid::{Board, Dir, Pos, Size};
use crate::puzzle::{
    Algorithm, Answer, Engine, Evidence, Puzzle, Random, Solver, TestPlan, Variant, Work,
};
use crate::recording::{Narrator, Recorder};
use crate::words::{phrase, phrases};

/// The mistake has no quick twin.
const SOLVES_FOR_PLAIN_FLOOD: usize = 4;

pub(super) static TEST_PLAN: TestPlan = TestPlan {
    limit: Size::new(7, 7),
    edge_cases,
    random_case,
    allows: |_| true,
    mistakes: |_| vec![Variant::of(&DIAGONALS)],
    mistake_cost,
    unknown_line: None,
    any_route: None,
};

fn edge_cases(size: Size) -> Vec<Puzzle> {
    let centre = Pos::new(size.rows / 2, size.cols / 2);
    let humans_where: [&dyn Fn(Pos) -> bool; 11] = [
        &|_| false,
        &|_| true,
        &|pos| pos == centre,
        &|pos| !size.on_border(pos),
        // Humans who touch the border's only at a corner.
        &|pos| pos.row == pos.col && pos.row < 2,
        &|pos| (pos.row + pos.col) % 2 == 0,
        // A room with one door, on each side in turn.
        &|pos| !size.on_border(pos) || pos == Pos::new(0, centre.col),
        &|pos| !size.on_border(pos) || pos == Pos::new(size.rows - 1, centre.col),
        &|pos| !size.on_border(pos) || pos == Pos::new(centre.row, 0),
        &|pos| !size.on_border(pos) || pos == Pos::new(centre.row, size.cols - 1),
        // A corridor that winds up from one door, which a single sweep of the rows does not follow.
        &|pos| {
            let turn = if pos.row % 4 == 0 { 1 } else { size.cols - 2 };
            let is_corridor = !size.on_border(pos) && (pos.row % 2 == 1 || pos.col == turn);
            is_corridor || pos == Pos::new(size.rows - 1, size.cols - 2)
        },
    ];
    humans_where.into_iter().map(|is_human| colony(size, is_human)).collect()
}

fn random_case(size: Size, random: &mut Random) -> Puzzle {
    let inside: f64 = random.random_range(0.2..0.8);
    // A border that is mostly virus closes more pockets.
    let border: f64 = random.random_range(0.0..inside);
    colony(size, |pos| random.random_bool(if size.on_border(pos) { border } else { inside }))
}

fn colony(size: Size, mut is_human: impl FnMut(Pos) -> bool) -> Puzzle {
    Puzzle::new(&KIND, Board::from_fn(size, |pos| if is_human(pos) { HUMAN } else { VIRUS }))
}

static DIAGONALS: Solver = Solver {
    summary: phrase!(
        "Humans who touch only at a corner count as joined. Try the four cells that share \
              a side, not all eight."
    ),
    pseudocode: phrases![
        "for each human on the border:",
        "  mark it safe and queue it",
        "while the queue is not empty:",
        "  take the next human",
        "  save and queue all 8 around it",
        "for each human who is not safe:",
        "  infect it",
    ],
    ..Solver::new("diagonals", phrase!("Diagonal neighbours"), Engine::logged::<Diagonals>())
};

/// With diagonal neighbours, no infected human touches a safe one, even at a corner.
fn mistake_cost(_: &Puzzle, Evidence { theirs, .. }: &Evidence<'_>) -> Option<usize> {
    let touches_safe =
        |pos: Pos| Dir::ALL.iter().any(|&dir| theirs.get(pos.step(dir)) == Some(HUMAN));
    (!theirs.find_all(INFECTED_LETTER).any(touches_safe)).then_some(SOLVES_FOR_PLAIN_FLOOD)
}

struct Diagonals;

impl Algorithm for Diagonals {
    fn solve(puzzle: &Puzzle, recorder: &mut impl Recorder) -> Work<Answer> {
        flood_from_border(&puzzle.board, &Dir::ALL, recorder).map(outcome::answer)
    }

    fn narrator(puzzle: &Puzzle) -> Box<dyn Narrator> {
        InfectionNarrator::boxed(puzzle, Approach::BorderFlood)
    }
}
