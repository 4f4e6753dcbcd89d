//! Rocks on ice, with just enough firm ground that no slide is a trap.

use std::collections::VecDeque;

use rand::RngExt;

use crate::grid::{Board, Dir, Grid, Pos};
use crate::kinds::maze::generators::enclosure;
use crate::kinds::maze::states::Slides;
use crate::kinds::maze::tiles::{OPEN, WALL};
use crate::puzzle::{Puzzle, Random, Work};

/// A board with no markers yet. The start is on floor.
pub(super) struct Rink {
    pub board: Board,
    pub start: Pos,
    /// The other floor, in the order in which it was laid.
    pub footholds: Vec<Pos>,
    /// The cell that takes the most slides to touch, and their number.
    pub exit: Pos,
    pub slides: u32,
}

/// Where a player can come to rest, in order of the slides that it takes.
struct Stops {
    cells: Vec<Pos>,
    /// The last cell to be touched for the first time, and the slides that it took.
    farthest: (Pos, u32),
}

impl Rink {
    /// `check` is asked now and then whether to go on.
    pub fn new(
        frozen: &Puzzle,
        percent: u32,
        random: &mut Random,
        check: &impl Fn() -> Work<()>,
    ) -> Work<Self> {
        let (mut board, inside) = (Board::clone(&frozen.board), enclosure::inside(frozen.size()));
        let start =
            Pos::new(inside.last().row, random.random_range(inside.origin.col..inside.end().col));
        for pos in inside.positions() {
            // Rocks keep off the start and its neighbours, so as not to shut it in.
            let is_clear = pos.moves_to(start) <= 1;
            if random.random_ratio(percent, 100) && !is_clear {
                board[pos] = WALL;
            }
        }
        board[start] = OPEN;
        let mut rink = Self { board, start, footholds: Vec::new(), exit: start, slides: 0 };
        // If every stop leads back to the start, then any stop leads to any cell that is touched.
        loop {
            let slides =
                &Slides::new(&Puzzle { board: rink.board.clone().into(), ..frozen.clone() });
            let (stops, leads_back) = (rink.stops(slides, check)?, rink.leads_back(slides, check)?);
            let is_rash = |&from: &Pos| {
                let mut ends =
                    Dir::SIDES.into_iter().filter_map(|dir| slides.cells(from, dir).last());
                leads_back[from] && ends.any(|end| !leads_back[end])
            };
            // A slide that begins on floor can be undone by sliding back.
            let footholds: Vec<Pos> = stops.cells.into_iter().filter(is_rash).collect();
            if footholds.is_empty() {
                (rink.exit, rink.slides) = stops.farthest;
                return Ok(rink);
            }
            footholds.iter().for_each(|&pos| rink.board[pos] = OPEN);
            rink.footholds.extend(footholds);
        }
    }

    fn stops(&self, slides: &Slides, check: &impl Fn() -> Work<()>) -> Work<Stops> {
        let [mut is_touched, mut is_stop] =
            [(); 2].map(|()| Grid::filled(self.board.size(), false));
        (is_touched[self.start], is_stop[self.start]) = (true, true);
        let mut stops = Stops { cells: Vec::new(), farthest: (self.start, 0) };
        let mut queue = VecDeque::from([(self.start, 0)]);
        while let Some((from, count)) = queue.pop_front() {
            check()?;
            stops.cells.push(from);
            for dir in Dir::SIDES {
                let mut end = from;
                for pos in slides.cells(from, dir) {
                    if !std::mem::replace(&mut is_touched[pos], true) {
                        stops.farthest = (pos, count + 1);
                    }
                    end = pos;
                }
                if !std::mem::replace(&mut is_stop[end], true) {
                    queue.push_back((end, count + 1));
                }
            }
        }
        Ok(stops)
    }

    /// For each cell, whether a player at rest there could get back to the start.
    fn leads_back(&self, slides: &Slides, check: &impl Fn() -> Work<()>) -> Work<Grid<bool>> {
        let (mut leads_back, mut pending) =
            (Grid::filled(self.board.size(), false), vec![self.start]);
        leads_back[self.start] = true;
        while let Some(end) = pending.pop() {
            check()?;
            let stops_here = |dir: &Dir| !slides.carries_on(end, *dir);
            for dir in Dir::SIDES.into_iter().filter(stops_here) {
                let sources = slides.cells(end, dir.opposite());
                pending
                    .extend(sources.filter(|&pos| !std::mem::replace(&mut leads_back[pos], true)));
            }
        }
        Ok(leads_back)
    }
}
