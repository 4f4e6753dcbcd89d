//! The steps of an infection, in words.

use std::sync::Arc;

use super::marks::{EXPLORED, EXPLORED_QUEUED, INFECTED, LOOKS, SAFE, SAFE_QUEUED};
use super::tiles::HUMAN;
use crate::grid::{Board, Grid, Pos, Rect};
use crate::puzzle::Puzzle;
use crate::recording::{
    Figure, Gauge, LogView, Look, Mark, Moment, Narrator, Note, Overlay, Step, Story, Waiting,
};
use crate::words::{grouped, phrase, tr};

/// Which solver's steps are being told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Approach {
    BorderFlood,
    Regions,
}

pub(super) struct InfectionNarrator {
    approach: Approach,
    board: Arc<Board>,
    humans: u64,
}

impl InfectionNarrator {
    pub fn boxed(puzzle: &Puzzle, approach: Approach) -> Box<dyn Narrator> {
        let humans = puzzle.board.count(HUMAN) as u64;
        Box::new(Self { approach, board: puzzle.board.clone(), humans })
    }

    fn is_on_border(&self, pos: Pos) -> bool {
        self.board.size().on_border(pos)
    }

    /// The last `most` of the safe humans from the border to `pos`. Empty unless `pos` is known
    /// to be safe.
    fn chain_to(&self, log: &LogView<'_>, pos: Pos, most: usize) -> Vec<Pos> {
        let outwards = |&at: &Pos| {
            let parent = log.parent(at).filter(|_| !self.is_on_border(at))?;
            Some(at.step(parent))
        };
        let safe = Some(pos).filter(|&pos| log.mark(pos) == SAFE);
        let mut chain: Vec<Pos> = std::iter::successors(safe, outwards).take(most).collect();
        chain.reverse();
        chain
    }

    /// The steps whose cells are in the queue, newest first: those since the cell in hand.
    fn queued<'a>(&self, log: &'a LogView<'_>) -> impl Iterator<Item = Step> + 'a {
        let searching = if self.approach == Approach::Regions { EXPLORED } else { SAFE };
        let last = log.last().filter(|step| step.mark == searching && !log.is_end());
        let in_hand = last.and_then(Step::came_from);
        log.past().rev().take_while(move |step| {
            last.is_some() && step.mark == searching && Some(step.pos) != in_hand
        })
    }

    /// The sentence and the line of the pseudocode.
    fn deed(&self, step: Step) -> (String, usize) {
        let pos = step.pos;
        match (self.approach, step.mark, step.came_from()) {
            (Approach::BorderFlood, SAFE, None) => {
                (tr!("The human at {pos} is on the border, and so is safe.", pos), 1)
            }
            (Approach::BorderFlood, SAFE, Some(from)) => {
                (tr!("The human at {pos} is next to {from}, and so is safe.", pos, from), 4)
            }
            (Approach::BorderFlood, ..) => {
                (tr!("The flood never reached {pos}, so that human is infected.", pos), 6)
            }
            (Approach::Regions, EXPLORED, None) => (tr!("A new group starts at {pos}.", pos), 1),
            (Approach::Regions, EXPLORED, Some(from)) if self.is_on_border(pos) => (
                tr!("The human at {pos}, on the border, joins the group from {from}.", pos, from),
                2,
            ),
            (Approach::Regions, EXPLORED, Some(from)) => {
                (tr!("The human at {pos} joins the group from {from}.", pos, from), 2)
            }
            (Approach::Regions, SAFE, _) => {
                (tr!("The group met the border, so {pos} is safe.", pos), 4)
            }
            (Approach::Regions, ..) => {
                (tr!("The group never met the border, so {pos} is infected.", pos), 6)
            }
        }
    }

    fn phase(&self, log: &LogView<'_>, step: Step) -> String {
        match (self.approach, step.mark, step.parent) {
            (Approach::Regions, ..) => {
                tr!("Group {number}", number = grouped(log.phases(EXPLORED)))
            }
            (_, SAFE, None) => tr!("Border"),
            (_, SAFE, _) => tr!("Layer {number}", number = grouped(log.phases(SAFE) - 1)),
            _ => tr!("Infecting row {row}", row = step.pos.row),
        }
    }
}

impl Narrator for InfectionNarrator {
    fn looks(&self) -> &[Look] {
        LOOKS
    }

    fn gauge(&self) -> Gauge {
        Gauge::PhaseLength(match self.approach {
            Approach::BorderFlood => phrase!("Humans in each layer, then in each row"),
            Approach::Regions => phrase!("Humans in each group"),
        })
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let (safe, infected) = (log.standing(SAFE), log.standing(INFECTED));
        let figures = vec![
            Figure::new(phrase!("Safe"), safe),
            Figure::new(phrase!("Infected"), infected),
            Figure::new(phrase!("Undecided"), self.humans - safe - infected),
        ];
        let Some(step) = log.last() else {
            let sentence = tr!("The board has {n} human to decide."
                | "The board has {n} humans to decide." % self.humans);
            let phase = tr!("the first step" => "Start");
            return Moment { sentence, phase, line: Some(0), figures, ..Moment::default() };
        };
        let (sentence, line) = self.deed(step);
        let (phase, aside) = (self.phase(log, step), String::new());
        Moment { sentence, aside, phase, line: Some(line), focus: Some(step.pos), figures }
    }

    fn routes(&self, log: &LogView<'_>) -> Vec<Vec<Pos>> {
        let chain = log
            .last()
            .filter(|_| !log.is_end())
            .map(|step| self.chain_to(log, step.pos, log.longest_route()));
        chain.into_iter().filter(|chain| chain.len() > 1).collect()
    }

    fn highlights(&self, log: &LogView<'_>) -> Vec<(Pos, Mark)> {
        let stand_in =
            if self.approach == Approach::Regions { EXPLORED_QUEUED } else { SAFE_QUEUED };
        self.queued(log).map(|step| (step.pos, stand_in)).collect()
    }

    fn story(&self, log: &LogView<'_>, pos: Pos) -> Story {
        let route = self.chain_to(log, pos, usize::MAX);
        let fact = match log.mark(pos) {
            SAFE if route.len() == 1 => Some(tr!("Safe, on the border")),
            SAFE => Some(tr!(
                "Safe, by a chain of {n} human to the border at {pos}"
                    | "Safe, by a chain of {n} humans to the border at {pos}" % route.len(),
                pos = route[0]
            )),
            INFECTED => Some(tr!("Infected: no chain of humans leads to the border")),
            _ => (self.board[pos] == HUMAN).then(|| tr!("Not decided yet")),
        };
        Story { facts: fact.into_iter().collect(), route, ..Story::default() }
    }

    fn waiting(&self, log: &LogView<'_>, limit: usize) -> Option<Waiting> {
        let queue: Vec<Step> = self.queued(log).collect();
        let entry = |step: &Step| {
            let from = step.came_from().map(|pos| tr!("from {pos}", pos));
            (step.pos, from.unwrap_or_default())
        };
        let entries = queue.iter().rev().take(limit).map(entry).collect();
        Some(Waiting { title: phrase!("Queue").into(), total: queue.len() as u64, entries })
    }

    fn overlays(&self) -> &[Overlay] {
        const { &[Overlay::new("parents", phrase!("Way to the border"))] }
    }

    fn overlay(&self, log: &LogView<'_>, _id: &str, window: Rect) -> Grid<Option<Note>> {
        Grid::from_fn(window.size, |offset| {
            let pos = window.origin + offset;
            let leads_out = log.mark(pos) == SAFE && !self.is_on_border(pos);
            log.parent(pos).filter(|_| leads_out).map(Note::Arrow)
        })
    }
}
