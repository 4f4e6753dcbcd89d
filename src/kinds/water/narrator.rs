//! The steps of an escape, in words.

use std::ops::RangeInclusive;

use super::engine;
use super::forecast::{Forecast, LateForecast, NEVER};
use super::house::House;
use super::marks::{ESCAPED, FLOODED, FRONT, LEAKING, LOOKS, REACHED};
use super::tiles::{EXIT, LEAK, WALL};
use crate::grid::{Grid, Pos, Rect};
use crate::recording::{
    Figure, Gauge, Look, Mark, Moment, Narrator, Note, Scene, Step, Story, Waiting,
};
use crate::words::{counted, grouped};

const HIS_ROUND: &str = "Round reached";
const WATERS_ROUND: &str = "Round flooded";
const EITHER_ROUND: &str = "Arrival times";
const PARENTS: &str = "Parent arrows";

/// Past this many, shading the cells under the leaks would slow every seek.
const MOST_LEAKS_SHADED: usize = 1024;

/// How a search goes, and the pseudocode's line for each kind of step.
#[derive(Clone, Copy)]
pub(super) struct Script {
    pub walk: usize,
    pub escape: usize,
    pub flood: usize,
    /// The water does all its spreading before the man moves.
    pub floods_first: bool,
}

pub(super) struct WaterNarrator {
    house: House,
    script: Script,
    /// There is none for a search that gets the rules wrong.
    forecast: Option<LateForecast>,
    leaks: u64,
    shaded_leaks: Vec<Pos>,
}

fn his_round(scene: &Scene<'_>) -> u64 {
    scene.beats(REACHED) + scene.beats(ESCAPED)
}

/// The steps so far of the man's latest half-round.
fn his_latest_half(scene: &Scene<'_>) -> Option<RangeInclusive<u64>> {
    if his_round(scene) == 0 {
        return None;
    }
    let beat = scene.beat_up_to(scene.number);
    let is_waters = scene.step(scene.number).mark == FLOODED;
    Some(if is_waters { scene.beat_up_to(beat.start() - 1) } else { beat })
}

impl WaterNarrator {
    pub fn new(house: House, script: Script, forecast: Option<LateForecast>) -> Self {
        let leaks = house.board.count(LEAK);
        let shaded = if leaks <= MOST_LEAKS_SHADED { leaks } else { 0 };
        let shaded_leaks = house.board.find_all(LEAK).take(shaded).collect();
        Self { house, script, forecast, leaks: leaks as u64, shaded_leaks }
    }

    /// The dry cells of his latest half-round, oldest first.
    fn front<'a>(&self, scene: &'a Scene<'_>) -> impl DoubleEndedIterator<Item = Pos> + 'a {
        let half = his_latest_half(scene);
        let start = half.is_none().then_some(self.house.man);
        let claimed = half.into_iter().flatten().map(|number| scene.step(number).pos);
        start.into_iter().chain(claimed.filter(|&pos| scene.mark(pos) != FLOODED))
    }

    fn forecast(&self) -> Option<&Forecast> {
        self.forecast.as_ref()?.get()
    }

    fn floods_in(&self, pos: Pos) -> Option<u32> {
        self.forecast().map(|forecast| forecast.floods_in[pos])
    }

    /// The round in which he reached `pos`, if he has by now.
    fn reached_in(&self, scene: &Scene<'_>, pos: Pos) -> Option<u64> {
        scene.parent(pos)?;
        match self.forecast()?.moves_to[pos] {
            NEVER => Some(his_round(scene)),
            moves => Some(moves.into()),
        }
    }

    /// The round in which `pos` flooded, if it has by now.
    fn flooded_in(&self, scene: &Scene<'_>, pos: Pos) -> Option<u64> {
        let mark = scene.mark(pos);
        let has_flooded = mark == FLOODED || (self.script.floods_first && mark != Mark::NONE);
        self.floods_in(pos).filter(|&round| has_flooded && round != NEVER).map(u64::from)
    }

    fn deed(&self, scene: &Scene<'_>, Step { pos, mark, parent }: Step) -> (String, usize) {
        let is_exit = self.house.board[pos] == EXIT;
        let was_his = parent.is_some() || pos == self.house.man;
        let (deed, line) = match mark {
            ESCAPED if is_exit => ("the man escapes by the exit at", self.script.escape),
            ESCAPED => ("the man steps off the grid from", self.script.escape),
            FLOODED if is_exit => ("the water covers the exit at", self.script.flood),
            FLOODED if was_his && his_round(scene) > 0 => {
                ("the water covers his cell at", self.script.flood)
            }
            FLOODED => ("the water spreads to", self.script.flood),
            _ => ("the man reaches", self.script.walk),
        };
        (format!("{deed} {pos}."), line)
    }

    /// Which of the two ways to lose has ended the run.
    fn defeat(&self, scene: &Scene<'_>) -> &'static str {
        let mut exits = self.house.board.find_all(EXIT).peekable();
        let is_last_exit = exits.peek().is_some() && exits.all(|exit| scene.mark(exit) == FLOODED);
        if is_last_exit && !self.script.floods_first {
            " No exit is left."
        } else {
            " His front has nowhere left to go."
        }
    }

    fn aside(&self, scene: &Scene<'_>) -> String {
        let Some(forecast) = self.forecast() else { return String::new() };
        match scene.last() {
            _ if scene.is_end() => engine::reason(&self.house, forecast),
            None => String::new(),
            Some(Step { pos, mark: FLOODED, .. }) => match self.reached_in(scene, pos) {
                Some(round) => format!("He got there in round {}.", grouped(round)),
                None => String::new(),
            },
            Some(Step { pos, .. }) => match forecast.floods_in[pos] {
                NEVER => "Water never gets there.".to_owned(),
                round => format!("Water gets there in round {}.", grouped(round.into())),
            },
        }
    }
}

impl Narrator for WaterNarrator {
    fn looks(&self) -> &'static [Look] {
        LOOKS
    }

    fn gauge(&self) -> Gauge {
        Gauge::BeatLength("Cells claimed in each half-round")
    }

    fn describe(&self, scene: &Scene<'_>) -> Moment {
        let figures = vec![
            Figure::new("Reached", 1 + scene.given(REACHED)),
            Figure::new("Front", self.front(scene).count() as u64),
            Figure::new("Flooded", self.leaks + scene.given(FLOODED)),
        ];
        let moment = Moment { aside: self.aside(scene), figures, ..Moment::default() };
        let Some(step) = scene.last() else {
            let (man, leaks) = (self.house.man, counted(self.leaks, "leak"));
            let sentence = format!("The man starts at {man}. The house has {leaks}.");
            let beat = "Start".to_owned();
            return Moment { sentence, beat, line: Some(0), focus: Some(man), ..moment };
        };
        let round = if step.mark == FLOODED { scene.beats(FLOODED) } else { his_round(scene) };
        let beat = format!("Round {}", grouped(round));
        let (deed, line) = self.deed(scene, step);
        let ending = if scene.is_end() && step.mark != ESCAPED { self.defeat(scene) } else { "" };
        let sentence = format!("{beat}: {deed}{ending}");
        Moment { sentence, beat, line: Some(line), focus: Some(step.pos), ..moment }
    }

    fn routes(&self, scene: &Scene<'_>) -> Vec<Vec<Pos>> {
        let has_lost = scene.is_end() && scene.given(ESCAPED) == 0;
        let head = self.front(scene).next_back().filter(|_| !has_lost);
        head.map(|head| scene.route_so_far(head))
            .into_iter()
            .filter(|route| route.len() > 1)
            .collect()
    }

    fn highlights(&self, scene: &Scene<'_>) -> Vec<(Pos, Mark)> {
        if scene.number == 0 {
            return Vec::new();
        }
        let start = Some(self.house.man).filter(|&man| scene.mark(man) == Mark::NONE);
        let front = self.front(scene).filter(|&pos| scene.mark(pos) == REACHED);
        (start.into_iter().map(|man| (man, REACHED)))
            .chain(front.map(|pos| (pos, FRONT)))
            .chain(self.shaded_leaks.iter().map(|&leak| (leak, LEAKING)))
            .collect()
    }

    fn story(&self, scene: &Scene<'_>, pos: Pos) -> Story {
        let mut story = Story { route: scene.route_to(pos), ..Story::default() };
        if let Some(round) = self.reached_in(scene, pos) {
            story.facts.push(format!("Reached in round {}", grouped(round)));
        }
        match (self.flooded_in(scene, pos), self.floods_in(pos)) {
            _ if matches!(self.house.board[pos], WALL | LEAK) => {}
            (Some(round), _) => story.facts.push(format!("Flooded in round {}", grouped(round))),
            (None, Some(NEVER)) => story.outlook.push("Never floods".to_owned()),
            (None, Some(round)) => {
                story.outlook.push(format!("Floods in round {}", grouped(round.into())));
            }
            (None, None) => {}
        }
        story
    }

    fn waiting(&self, scene: &Scene<'_>, limit: usize) -> Option<Waiting> {
        // In his half, the queue still holds the old front from the cell after the one in hand.
        let in_hand = scene.last().filter(|step| step.mark == REACHED);
        let in_hand = in_hand.and_then(|step| Some(step.pos.step(step.parent?)));
        let mut queue: Vec<Pos> = match in_hand {
            Some(from) => (scene.past().rev())
                .take_while(|step| step.pos != from || step.mark != REACHED)
                .filter(|step| step.mark == REACHED && scene.mark(step.pos) == REACHED)
                .map(|step| step.pos)
                .take(scene.given(REACHED) as usize)
                .collect(),
            None => self.front(scene).rev().collect(),
        };
        queue.reverse();
        let entry = |&pos: &Pos| {
            let round = self.reached_in(scene, pos);
            (pos, round.map(|round| format!("round {}", grouped(round))).unwrap_or_default())
        };
        let entries = queue.iter().take(limit).map(entry).collect();
        Some(Waiting { title: "His queue", total: queue.len() as u64, entries })
    }

    fn overlays(&self) -> &'static [&'static str] {
        match self.forecast {
            None => &[PARENTS],
            Some(_) if self.script.floods_first => {
                &[EITHER_ROUND, HIS_ROUND, WATERS_ROUND, PARENTS]
            }
            Some(_) => &[HIS_ROUND, WATERS_ROUND, PARENTS],
        }
    }

    fn overlay(&self, scene: &Scene<'_>, name: &str, window: Rect) -> Grid<Option<Note>> {
        Grid::from_fn(window.size, |offset| {
            let pos = window.origin + offset;
            let his = || self.reached_in(scene, pos).filter(|_| scene.mark(pos) != FLOODED);
            let round = match name {
                PARENTS => return scene.parent(pos).map(Note::Arrow),
                HIS_ROUND => his(),
                WATERS_ROUND => self.flooded_in(scene, pos),
                _ => his().or_else(|| self.flooded_in(scene, pos)),
            };
            round.map(|round| Note::Number(round as f32))
        })
    }
}
