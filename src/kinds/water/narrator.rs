//! The steps of an escape, in words.

use std::ops::RangeInclusive;

use super::engine;
use super::forecast::{Forecast, LateForecast, NEVER};
use super::house::House;
use super::marks::{ESCAPED, FLOODED, FRONT, LEAKING, LOOKS, REACHED};
use super::tiles::{EXIT, LEAK, WALL};
use crate::grid::{Grid, Pos, Rect};
use crate::recording::{
    Figure, Gauge, LogView, Look, Mark, Moment, Narrator, Note, Overlay, Step, Story, Waiting,
};
use crate::words::{grouped, phrase, sentences, tr};

const HIS_ROUND: Overlay = Overlay::distance("reached", phrase!("Round reached"));
const WATERS_ROUND: Overlay = Overlay::distance("flooded", phrase!("Round flooded"));
const EITHER_ROUND: Overlay = Overlay::new("arrival", phrase!("Arrival times"));
const PARENTS: Overlay = Overlay::new("parents", phrase!("Parent arrows"));

/// Past this many, shading the cells under the leaks would slow every seek.
const MOST_LEAKS_SHADED: usize = 1024;

/// How a search goes, and the pseudocode's line for each kind of step.
#[derive(Clone, Copy)]
pub(super) struct Wording {
    pub walk: usize,
    pub escape: usize,
    pub flood: usize,
    /// The water does all its spreading before the man moves.
    pub floods_first: bool,
}

pub(super) struct WaterNarrator {
    house: House,
    wording: Wording,
    /// There is none for a search that gets the rules wrong.
    forecast: Option<LateForecast>,
    leaks: u64,
    shaded_leaks: Vec<Pos>,
}

fn his_round(log: &LogView<'_>) -> u64 {
    log.phases(REACHED) + log.phases(ESCAPED)
}

/// The steps so far of the man's latest half-round.
fn his_latest_half(log: &LogView<'_>) -> Option<RangeInclusive<u64>> {
    if his_round(log) == 0 {
        return None;
    }
    let phase = log.phase_up_to(log.number);
    let is_waters = log.step(log.number).mark == FLOODED;
    Some(if is_waters { log.phase_up_to(phase.start() - 1) } else { phase })
}

impl WaterNarrator {
    pub fn new(house: House, wording: Wording, forecast: Option<LateForecast>) -> Self {
        let leaks = house.board.count(LEAK);
        let shaded = if leaks <= MOST_LEAKS_SHADED { leaks } else { 0 };
        let shaded_leaks = house.board.find_all(LEAK).take(shaded).collect();
        Self { house, wording, forecast, leaks: leaks as u64, shaded_leaks }
    }

    /// The dry cells of his latest half-round, oldest first.
    fn front<'a>(&self, log: &'a LogView<'_>) -> impl DoubleEndedIterator<Item = Pos> + 'a {
        let half = his_latest_half(log);
        let start = half.is_none().then_some(self.house.man);
        let claimed = half.into_iter().flatten().map(|number| log.step(number).pos);
        start.into_iter().chain(claimed.filter(|&pos| log.mark(pos) != FLOODED))
    }

    fn forecast(&self) -> Option<&Forecast> {
        self.forecast.as_ref()?.get()
    }

    fn floods_in(&self, pos: Pos) -> Option<u32> {
        self.forecast().map(|forecast| forecast.floods_in[pos])
    }

    /// The round in which he reached `pos`, if he has by now.
    fn reached_in(&self, log: &LogView<'_>, pos: Pos) -> Option<u64> {
        log.parent(pos)?;
        match self.forecast()?.moves_to[pos] {
            NEVER => Some(his_round(log)),
            moves => Some(moves.into()),
        }
    }

    /// The round in which `pos` flooded, if it has by now.
    fn flooded_in(&self, log: &LogView<'_>, pos: Pos) -> Option<u64> {
        let mark = log.mark(pos);
        let has_flooded = mark == FLOODED || (self.wording.floods_first && mark != Mark::NONE);
        self.floods_in(pos).filter(|&round| has_flooded && round != NEVER).map(u64::from)
    }

    fn deed(&self, log: &LogView<'_>, step: Step, round: &str) -> (String, usize) {
        let Step { pos, mark, parent } = step;
        let is_exit = self.house.board[pos] == EXIT;
        let was_his = (parent.is_some() || pos == self.house.man) && his_round(log) > 0;
        let sentence = match mark {
            ESCAPED if is_exit => {
                tr!("Round {round}: the man escapes by the exit at {pos}.", round, pos)
            }
            ESCAPED => tr!("Round {round}: the man steps off the grid from {pos}.", round, pos),
            FLOODED if is_exit => {
                tr!("Round {round}: the water covers the exit at {pos}.", round, pos)
            }
            FLOODED if was_his => {
                tr!("Round {round}: the water covers his cell at {pos}.", round, pos)
            }
            FLOODED => tr!("Round {round}: the water spreads to {pos}.", round, pos),
            _ => tr!("Round {round}: the man reaches {pos}.", round, pos),
        };
        let line = match mark {
            ESCAPED => self.wording.escape,
            FLOODED => self.wording.flood,
            _ => self.wording.walk,
        };
        (sentence, line)
    }

    /// Which of the two ways to lose has ended the run.
    fn defeat(&self, log: &LogView<'_>) -> String {
        let mut exits = self.house.board.find_all(EXIT).peekable();
        let is_last_exit = exits.peek().is_some() && exits.all(|exit| log.mark(exit) == FLOODED);
        if is_last_exit && !self.wording.floods_first {
            tr!("No exit is left.")
        } else {
            tr!("His front has nowhere left to go.")
        }
    }

    fn aside(&self, log: &LogView<'_>) -> String {
        let Some(forecast) = self.forecast() else { return String::new() };
        match log.last() {
            _ if log.is_end() => engine::reason(&self.house, forecast),
            None => String::new(),
            Some(Step { pos, mark: FLOODED, .. }) => match self.reached_in(log, pos) {
                Some(round) => tr!("He got there in round {round}.", round = grouped(round)),
                None => String::new(),
            },
            Some(Step { pos, .. }) => match forecast.floods_in[pos] {
                NEVER => tr!("Water never gets there."),
                round => tr!("Water gets there in round {round}.", round = grouped(round.into())),
            },
        }
    }
}

impl Narrator for WaterNarrator {
    fn looks(&self) -> &[Look] {
        LOOKS
    }

    fn gauge(&self) -> Gauge {
        Gauge::PhaseLength(phrase!("Cells claimed in each half-round"))
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let figures = vec![
            Figure::new(phrase!("Reached"), 1 + log.given(REACHED)),
            Figure::new(phrase!("Front"), self.front(log).count() as u64),
            Figure::new(phrase!("Flooded"), self.leaks + log.given(FLOODED)),
        ];
        let moment = Moment { aside: self.aside(log), figures, ..Moment::default() };
        let Some(step) = log.last() else {
            let man = self.house.man;
            let sentence = tr!(
                "The man starts at {man}. The house has {n} leak."
                    | "The man starts at {man}. The house has {n} leaks." % self.leaks,
                man
            );
            let phase = tr!("the first step" => "Start");
            return Moment { sentence, phase, line: Some(0), focus: Some(man), ..moment };
        };
        let round = if step.mark == FLOODED { log.phases(FLOODED) } else { his_round(log) };
        let phase = tr!("Round {round}", round = grouped(round));
        let (deed, line) = self.deed(log, step, &grouped(round));
        let ending = (log.is_end() && step.mark != ESCAPED).then(|| self.defeat(log));
        let sentence = sentences([deed].into_iter().chain(ending));
        Moment { sentence, phase, line: Some(line), focus: Some(step.pos), ..moment }
    }

    fn routes(&self, log: &LogView<'_>) -> Vec<Vec<Pos>> {
        let has_lost = log.is_end() && log.given(ESCAPED) == 0;
        let head = self.front(log).next_back().filter(|_| !has_lost);
        head.map(|head| log.route_so_far(head))
            .into_iter()
            .filter(|route| route.len() > 1)
            .collect()
    }

    fn highlights(&self, log: &LogView<'_>) -> Vec<(Pos, Mark)> {
        if log.number == 0 {
            return Vec::new();
        }
        let start = Some(self.house.man).filter(|&man| log.mark(man) == Mark::NONE);
        let front = self.front(log).filter(|&pos| log.mark(pos) == REACHED);
        (start.into_iter().map(|man| (man, REACHED)))
            .chain(front.map(|pos| (pos, FRONT)))
            .chain(self.shaded_leaks.iter().map(|&leak| (leak, LEAKING)))
            .collect()
    }

    fn story(&self, log: &LogView<'_>, pos: Pos) -> Story {
        let mut story = Story { route: log.route_to(pos), ..Story::default() };
        if let Some(round) = self.reached_in(log, pos) {
            story.facts.push(tr!("Reached in round {round}", round = grouped(round)));
        }
        match (self.flooded_in(log, pos), self.floods_in(pos)) {
            _ if matches!(self.house.board[pos], WALL | LEAK) => {}
            (Some(round), _) => {
                story.facts.push(tr!("Flooded in round {round}", round = grouped(round)))
            }
            (None, Some(NEVER)) => story.outlook.push(tr!("Never floods")),
            (None, Some(round)) => {
                story.outlook.push(tr!("Floods in round {round}", round = grouped(round.into())));
            }
            (None, None) => {}
        }
        story
    }

    fn waiting(&self, log: &LogView<'_>, limit: usize) -> Option<Waiting> {
        // In his half, the queue still holds the old front from the cell after the one in hand.
        let in_hand = log.last().filter(|step| step.mark == REACHED).and_then(Step::came_from);
        let mut queue: Vec<Pos> = match in_hand {
            Some(from) => (log.past().rev())
                .take_while(|step| step.pos != from || step.mark != REACHED)
                .filter(|step| step.mark == REACHED && log.mark(step.pos) == REACHED)
                .map(|step| step.pos)
                .take(log.given(REACHED) as usize)
                .collect(),
            None => self.front(log).rev().collect(),
        };
        queue.reverse();
        let entry = |&pos: &Pos| {
            let round = self.reached_in(log, pos);
            (
                pos,
                round.map(|round| tr!("round {round}", round = grouped(round))).unwrap_or_default(),
            )
        };
        let entries = queue.iter().take(limit).map(entry).collect();
        Some(Waiting { title: phrase!("His queue").into(), total: queue.len() as u64, entries })
    }

    fn overlays(&self) -> &[Overlay] {
        match self.forecast {
            None => const { &[PARENTS] },
            Some(_) if self.wording.floods_first => {
                const { &[EITHER_ROUND, HIS_ROUND, WATERS_ROUND, PARENTS] }
            }
            Some(_) => const { &[HIS_ROUND, WATERS_ROUND, PARENTS] },
        }
    }

    fn overlay(&self, log: &LogView<'_>, id: &str, window: Rect) -> Grid<Option<Note>> {
        Grid::from_fn(window.size, |offset| {
            let pos = window.origin + offset;
            let his = || self.reached_in(log, pos).filter(|_| log.mark(pos) != FLOODED);
            let round = match id {
                _ if id == PARENTS.id => return log.parent(pos).map(Note::Arrow),
                _ if id == HIS_ROUND.id => his(),
                _ if id == WATERS_ROUND.id => self.flooded_in(log, pos),
                _ => his().or_else(|| self.flooded_in(log, pos)),
            };
            round.map(|round| Note::Number(round as f32))
        })
    }
}
