use super::{Puzzle, Random, Variant};
use crate::grid::{Board, Pos, Size};

/// What a kind knows about testing someone's program for it.
pub struct TestPlan {
    /// The judge's largest board. An input with no header always has this size.
    pub limit: Size,
    /// The boards that most often break a program, within the limit given.
    pub edge_cases: fn(Size) -> Vec<Puzzle>,
    /// A board of any density, within the limit given.
    pub random_case: fn(Size, &mut Random) -> Puzzle,
    /// Whether the judge could ask a finished puzzle. Shrinking keeps to these.
    pub allows: fn(&Puzzle) -> bool,
    /// The classic mistakes, each as a way to run the puzzle.
    pub mistakes: fn(&Puzzle) -> Vec<Variant>,
    /// What it would cost to run the puzzle with a mistake applied, in solves, or `None` where a
    /// glance shows that this cannot give their board. It is asked only about large boards.
    pub mistake_cost: fn(&Puzzle, &Evidence<'_>) -> Option<usize>,
    /// Where the judge's line for one verdict is not known: ours, then the known line for the
    /// other. Any line but the known one counts as ours.
    pub unknown_line: Option<(&'static str, &'static str)>,
    /// Where an answer may show another route than the judge's.
    pub any_route: Option<RouteCheck>,
}

/// A puzzle, and the boards that the judge and someone's program print for it.
pub struct Evidence<'a> {
    pub puzzle: &'a Puzzle,
    pub right: &'a Board,
    pub theirs: &'a Board,
}

#[derive(Clone, Copy)]
pub struct RouteCheck {
    /// Says why a printed board is not enough to judge a route in this puzzle.
    pub objects: fn(&Puzzle) -> Option<String>,
    /// Accepts a printed board whose route is legal and shortest.
    pub check: fn(&Puzzle, &Board) -> Result<(), RouteFault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RouteFault {
    pub reason: String,
    pub cell: Option<Pos>,
}
