//! Counts the groups of neighbouring open cells.

use super::choices::{self, JOIN};
use super::outcome::{self, TAKEN};
use crate::grid::{Letter, Pos};
use crate::kinds::flood::{Dye, Flood};
use crate::puzzle::{Algorithm, Answer, Engine, Fact, Puzzle, Solver, Tone, Verdict, Work};
use crate::recording::{
    Figure, Gauge, LogView, Look, Mark, Moment, Narrator, Recorder, Rgb, Story, colour,
};
use crate::words::{grouped, phrase, phrases, tr};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!("Floods one group of open cells at a time, and counts the groups."),
    promise: phrase!("Counts the regions, and measures the largest."),
    pseudocode: phrases![
        "for each open cell in no region yet:",
        "  start a region there, and queue it",
        "  while the queue has a cell:",
        "    add and queue its open neighbours",
    ],
    ..Solver::new("regions", phrase!("Regions"), Engine::logged::<Regions>())
};

/// Regions take these by turns, so that those which lie close together differ.
const COLOURS: [Rgb; 6] = [
    colour::FRONT,
    colour::SAFE,
    colour::WATER,
    Rgb::hex(0xF0A3C0),
    Rgb::hex(0xC5D86D),
    colour::DEAD_END,
];

struct Regions;

impl Algorithm for Regions {
    fn solve(puzzle: &Puzzle, recorder: &mut impl Recorder) -> Work<Answer> {
        let open = choices::open(puzzle);
        // Open cells join where they have the same number.
        let mut numbers: [Letter; 256] = [0; 256];
        for (own, &letter) in (1..).zip(&open) {
            numbers[usize::from(letter)] = if puzzle.setting(&JOIN) == "same" { own } else { 1 };
        }
        let mut flood = Flood::over(&puzzle.board, |letter| numbers[usize::from(letter)]);
        let neighbours = choices::neighbours(puzzle);
        let (mut regions, mut largest, mut largest_at) = (0_u64, 0_u64, Pos::default());
        for first in puzzle.size().positions() {
            let through = flood.cells[first];
            if through == 0 || through == TAKEN {
                continue;
            }
            let mark = Mark::nth((regions % COLOURS.len() as u64) as u8);
            let (dye, mut size) = (Dye { through, leaves: TAKEN, mark }, 0);
            flood.fill(first, neighbours, dye, recorder, |layer| size += layer.len() as u64)?;
            regions += 1;
            if size > largest {
                (largest, largest_at) = (size, first);
            }
        }

        let symbols = choices::named(&puzzle.tiles, &open);
        let detail = match regions {
            0 if open.is_empty() => tr!("Choose which symbols are open."),
            0 => tr!("No cell holds {symbols}.", symbols),
            _ => tr!(
                "They are made of {symbols}. The largest has {n} cell, at {pos}."
                    | "They are made of {symbols}. The largest has {n} cells, and starts at {pos}."
                        % largest,
                symbols,
                pos = largest_at
            ),
        };
        let verdict =
            Verdict::new(Tone::Neutral, tr!("{n} region" | "{n} regions" % regions), detail);
        let line = format!("regions={regions} largest={largest}");
        let output =
            outcome::output(puzzle, line, &flood.cells, outcome::free_letter(&puzzle.tiles));
        let facts =
            vec![("regions", Fact::Count(Some(regions))), ("largest", Fact::Count(Some(largest)))];
        Ok(Answer { facts, ..Answer::new(verdict, output) })
    }

    fn narrator(puzzle: &Puzzle) -> Box<dyn Narrator> {
        let letter = outcome::free_letter(&puzzle.tiles);
        let look = |colour| {
            Look::new(phrase!("In a region"), phrase!("Added to its region"), colour).letter(letter)
        };
        let open = outcome::count(&puzzle.board, &choices::table(&choices::open(puzzle)));
        Box::new(RegionsNarrator { looks: COLOURS.map(look).into(), open })
    }
}

struct RegionsNarrator {
    looks: Vec<Look>,
    open: u64,
}

impl Narrator for RegionsNarrator {
    fn looks(&self) -> &[Look] {
        &self.looks
    }

    fn gauge(&self) -> Gauge {
        Gauge::PhaseLength(phrase!("Cells in each region"))
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let regions: u64 = (0..COLOURS.len()).map(|it| log.phases(Mark::nth(it as u8))).sum();
        let figures = vec![
            Figure::new(phrase!("Regions"), regions),
            Figure::new(phrase!("Their cells"), log.number),
            Figure::new(phrase!("remaining" => "Left"), self.open - log.number),
        ];
        let Some(step) = log.last() else { return outcome::at_start(self.open, figures) };
        let (pos, number) = (step.pos, grouped(regions));
        let (sentence, line) = match step.came_from() {
            None => (
                tr!(
                    "{pos} is open and in no region, so region {number} starts there.",
                    pos,
                    number
                ),
                1,
            ),
            Some(from) => {
                (tr!("{pos} is next to {from}, so it joins region {number}.", pos, from, number), 3)
            }
        };
        let phase = tr!("Region {number}", number);
        Moment { sentence, phase, line: Some(line), focus: Some(pos), figures, ..Moment::default() }
    }

    fn story(&self, log: &LogView<'_>, pos: Pos) -> Story {
        let first = log.ancestry(pos).last().filter(|_| log.mark(pos) != Mark::NONE);
        let fact = first.map(|pos| tr!("In the region that starts at {pos}", pos));
        Story { facts: fact.into_iter().collect(), route: log.route_to(pos), ..Story::default() }
    }
}
