//! Spreads from all the sources at once, a round at a time.

use std::sync::Arc;

use super::choices;
use super::outcome::{self, TAKEN};
use crate::grid::{Board, Grid, Letter, Pos, Rect};
use crate::kinds::flood::{Dye, Flood};
use crate::puzzle::{Algorithm, Answer, Engine, Fact, Puzzle, Solver, Tone, Verdict, Work};
use crate::recording::{
    Figure, Gauge, LogView, Look, Mark, Moment, Narrator, Note, Overlay, Recorder, Story, colour,
};
use crate::words::{grouped, phrase, phrases, tr};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!("Spreads from every source at once into the open cells, a round at a time."),
    promise: phrase!("Counts the rounds, and the open cells that are never reached."),
    pseudocode: phrases![
        "queue every source",
        "for each round, until none is queued:",
        "  for each cell of the last round:",
        "    take and queue open neighbours",
    ],
    ..Solver::new("spread", phrase!("Spread"), Engine::logged::<Spread>())
};

const SOURCE: Mark = Mark::nth(0);
const REACHED: Mark = Mark::nth(1);
/// Stands in for [`REACHED`] in the round that is under way.
const NEWEST: Mark = Mark::nth(2);

const START: Dye = Dye { through: 1, leaves: 3, mark: SOURCE };
const TAKE: Dye = Dye { through: 2, leaves: TAKEN, mark: REACHED };

/// By letter, the dye that takes there, or 0. A source that is also open is a source.
fn roles(puzzle: &Puzzle) -> [Letter; 256] {
    let mut roles = [0; 256];
    choices::open(puzzle).into_iter().for_each(|it| roles[usize::from(it)] = TAKE.through);
    choices::sources(puzzle).into_iter().for_each(|it| roles[usize::from(it)] = START.through);
    roles
}

fn count_open(puzzle: &Puzzle) -> u64 {
    outcome::count(&puzzle.board, &roles(puzzle).map(|role| role == TAKE.through))
}

/// A board as text shows what was taken as the first source.
fn taken_letter(puzzle: &Puzzle) -> Letter {
    choices::sources(puzzle).first().copied().unwrap_or(puzzle.tiles.blank)
}

struct Spread;

impl Algorithm for Spread {
    fn solve(puzzle: &Puzzle, recorder: &mut impl Recorder) -> Work<Answer> {
        let roles = roles(puzzle);
        let mut flood = Flood::over(&puzzle.board, |letter| roles[usize::from(letter)]);
        recorder.phase();
        puzzle.size().positions().try_for_each(|pos| flood.seed(pos, START, recorder))?;
        let (sources, neighbours) = (flood.queue.len(), choices::neighbours(puzzle));
        let (mut rounds, mut unreached) = (0_u64, count_open(puzzle));
        while !flood.queue.is_empty() && unreached > 0 {
            recorder.phase();
            flood.grow(neighbours, TAKE, recorder)?;
            rounds += u64::from(!flood.queue.is_empty());
            unreached -= flood.queue.len() as u64;
        }

        let line = format!("rounds={rounds} unreached={unreached}");
        let output = outcome::output(puzzle, line, &flood.cells, taken_letter(puzzle));
        let facts = vec![
            ("rounds", Fact::Count(Some(rounds))),
            ("unreached", Fact::Count(Some(unreached))),
        ];
        Ok(Answer { facts, ..Answer::new(verdict(puzzle, sources, rounds, unreached), output) })
    }

    fn narrator(puzzle: &Puzzle) -> Box<dyn Narrator> {
        let letter = taken_letter(puzzle);
        let looks = [
            Look::new(phrase!("Source"), phrase!("Queued as a source"), colour::ROUTE),
            Look::new(phrase!("Reached"), phrase!("Reached"), colour::VISITED)
                .letter(letter)
                .in_world(),
            Look::new(phrase!("This round"), phrase!("Reached"), colour::FRONT)
                .letter(letter)
                .in_world(),
        ];
        let (board, roles) = (puzzle.board.clone(), roles(puzzle));
        Box::new(SpreadNarrator { looks, board, roles, open: count_open(puzzle) })
    }
}

fn verdict(puzzle: &Puzzle, sources: usize, rounds: u64, unreached: u64) -> Verdict {
    let [from, open] =
        [choices::sources, choices::open].map(|it| choices::named(&puzzle.tiles, &it(puzzle)));
    if sources == 0 {
        let detail = tr!("Choose the symbols that it starts from, or draw one of them.");
        return Verdict::new(Tone::Neutral, tr!("Nothing to spread from"), detail);
    }
    let headline = tr!("Spreads for {n} round" | "Spreads for {n} rounds" % rounds);
    match unreached {
        0 => Verdict::new(
            Tone::Good,
            headline,
            tr!("From {from}, it reaches every cell of {open}.", from, open),
        ),
        _ => Verdict::new(
            Tone::Neutral,
            headline,
            tr!(
                "From {from}, it never reaches {n} cell of {open}."
                    | "From {from}, it never reaches {n} cells of {open}." % unreached,
                from,
                open
            ),
        ),
    }
}

struct SpreadNarrator {
    looks: [Look; 3],
    board: Arc<Board>,
    roles: [Letter; 256],
    open: u64,
}

/// The round in which the spread reached a cell, if it has.
fn round(log: &LogView<'_>, pos: Pos) -> Option<usize> {
    (log.mark(pos) != Mark::NONE).then(|| log.ancestry(pos).count() - 1)
}

impl Narrator for SpreadNarrator {
    fn looks(&self) -> &[Look] {
        &self.looks
    }

    fn gauge(&self) -> Gauge {
        Gauge::PhaseLength(phrase!("Cells taken in each round"))
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let (round, reached) = (log.phases(REACHED), log.standing(REACHED));
        let figures = vec![
            Figure::new(phrase!("Round"), round),
            Figure::new(phrase!("Reached"), reached),
            Figure::new(phrase!("remaining" => "Left"), self.open - reached),
        ];
        let Some(step) = log.last() else { return outcome::at_start(self.open, figures) };
        let (pos, number) = (step.pos, grouped(round));
        let (sentence, phase, line) = match step.came_from() {
            None => (tr!("{pos} is a source, so it is queued.", pos), tr!("Sources"), 0),
            Some(from) => (
                tr!("In round {number}, it spreads from {from} to {pos}.", number, from, pos),
                tr!("Round {number}", number),
                3,
            ),
        };
        Moment { sentence, phase, line: Some(line), focus: Some(pos), figures, ..Moment::default() }
    }

    fn highlights(&self, log: &LogView<'_>) -> Vec<(Pos, Mark)> {
        if log.is_end() || log.last().is_none_or(|step| step.mark != REACHED) {
            return Vec::new();
        }
        log.phase_up_to(log.number).map(|number| (log.step(number).pos, NEWEST)).collect()
    }

    fn story(&self, log: &LogView<'_>, pos: Pos) -> Story {
        let is_open = self.roles[usize::from(self.board[pos])] == TAKE.through;
        let fact = match round(log, pos) {
            Some(0) => Some(tr!("A source")),
            Some(number) => Some(tr!("Reached in round {number}", number)),
            None if is_open && log.is_end() => Some(tr!("Never reached")),
            None => is_open.then(|| tr!("Not reached yet")),
        };
        Story { facts: fact.into_iter().collect(), route: log.route_to(pos), ..Story::default() }
    }

    fn overlays(&self) -> &[Overlay] {
        const {
            &[
                Overlay::distance("rounds", phrase!("Round reached")),
                Overlay::new("parents", phrase!("Way to the source")),
            ]
        }
    }

    fn overlay(&self, log: &LogView<'_>, id: &str, window: Rect) -> Grid<Option<Note>> {
        if id == "parents" {
            return Grid::from_fn(window.size, |it| {
                log.parent(window.origin + it).map(Note::Arrow)
            });
        }
        // One pass over the log, where following each cell's parents would take a pass for each.
        let (mut notes, mut last) = (Grid::filled(window.size, None), log.number);
        for round in (1..=log.phases(REACHED)).rev() {
            let steps = log.phase_up_to(last);
            last = steps.start() - 1;
            for pos in steps.map(|it| log.step(it).pos).filter(|&pos| window.contains(pos)) {
                notes[pos - window.origin] = Some(Note::Number(round as f32));
            }
        }
        notes
    }
}
