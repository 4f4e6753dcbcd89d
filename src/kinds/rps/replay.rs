//! The timeline of a run. Most cells change every day, so it recomputes days instead of logging.

use std::sync::{Arc, Mutex};

use super::cycle::Cycle;
use super::history::{DayCursor, DayHistory};
use super::planes::Census;
use super::population::Population;
use super::story;
use super::tiles::TILES;
use crate::grid::{Board, Pos};
use crate::host::lock;
use crate::progress::Progress;
use crate::recording::{
    Bar, Curve, Extent, Figure, Look, Mark, Marks, Moment, Run, RunOutline, Story,
};
use crate::words::{grouped, phrase, tr};

/// A longer run that repeats has only its lead-in and a few cycles on the slider.
const LONGEST_WHOLE_SLIDER: u64 = 500;
const CYCLES_ON_SLIDER: u64 = 4;
const FEWEST_REPEATED_DAYS_ON_SLIDER: u64 = 12;
/// Until the cycle begins, and in one that stands still. Otherwise a phase is one cycle.
const DAYS_IN_PHASE: u64 = 10;
const MOST_PHASES_DRAWN: usize = 1024;

/// A cell's code is its mark's slot.
const LOOKS: &[Look] = &[TILES[0].look(), TILES[1].look(), TILES[2].look()];

pub(super) struct DayReplay {
    base_board: Arc<Board>,
    shared: Arc<Mutex<DayHistory>>,
    day: u64,
    cursor: DayCursor,
    census: Census,
}

impl DayReplay {
    pub fn new(base_board: Arc<Board>, shared: Arc<Mutex<DayHistory>>) -> Self {
        let cursor = DayCursor::new(&lock(&shared));
        Self { base_board, shared, day: 0, census: cursor.planes.census(), cursor }
    }

    /// A copy, so that the solver does not wait while it is read.
    fn history(&self) -> DayHistory {
        lock(&self.shared).clone()
    }

    /// The populations on the slider's days, as far as they were kept.
    fn censuses(&self) -> Vec<(u64, Census)> {
        let history = self.history();
        let days = (0..=slider(&history)).step_by(history.censuses.stride() as usize);
        days.filter_map(|day| {
            let same_day = if day <= history.reached { day } else { history.fold(day) };
            let (sampled, &census) = history.censuses.latest(same_day);
            (sampled == same_day).then_some((day, census))
        })
        .collect()
    }

    /// The ends of the phase that `day` is in or opens: the last not after it, and the next.
    fn phase_around(&self, day: u64) -> (u64, u64) {
        let (origin, length, end) = match lock(&self.shared).cycle {
            Some(Cycle { start, .. }) if day < start => (0, DAYS_IN_PHASE, start),
            Some(Cycle { start, period: 1 }) => (start, DAYS_IN_PHASE, u64::MAX),
            Some(Cycle { start, period }) => (start, period, u64::MAX),
            None => (0, DAYS_IN_PHASE, u64::MAX),
        };
        let opening = day - (day - origin) % length;
        (opening, opening.saturating_add(length).min(end))
    }
}

fn slider(history: &DayHistory) -> u64 {
    match history.cycle {
        Some(Cycle { start, period }) if history.days > LONGEST_WHOLE_SLIDER => {
            let repeated = (CYCLES_ON_SLIDER * period).max(FEWEST_REPEATED_DAYS_ON_SLIDER);
            history.days.min(start + repeated)
        }
        _ => history.last(),
    }
}

impl Marks for DayReplay {
    fn looks(&self) -> &[Look] {
        LOOKS
    }

    fn read(&self, start: Pos, out: &mut [Mark]) {
        self.cursor.planes.read(start, out, Mark::from_slot);
    }
}

impl Run for DayReplay {
    fn base_board(&self) -> &Arc<Board> {
        &self.base_board
    }

    fn extent(&self) -> Extent {
        let history = lock(&self.shared);
        Extent { last: history.last(), slider: slider(&history), finished: history.finished }
    }

    fn seek(&mut self, step: u64) {
        let history = self.history();
        let day = step.min(history.last());
        if day == self.day {
            return;
        }
        self.day = day;
        self.cursor.seek(&history, day, &Progress::default()).expect("nothing can cancel it");
        self.census = match history.censuses.latest(history.fold(day)) {
            (sampled, &census) if sampled == history.fold(day) => census,
            _ => self.cursor.planes.census(),
        };
    }

    fn step(&self) -> u64 {
        self.day
    }

    fn describe(&self) -> Moment {
        let cycle = lock(&self.shared).cycle;
        let first_seen = cycle.map(|cycle| cycle.fold(self.day)).filter(|&day| day < self.day);
        let (phase, population) =
            (tr!("Day {day}", day = grouped(self.day)), Population::of(self.census));
        let (sentence, line) = match first_seen {
            Some(first) => (population.again_on(self.day, first), 3),
            None if self.day == 0 => (population.at_start(), 0),
            None => (population.on(self.day), 2),
        };
        let figure = |(look, count): (&Look, u32)| Figure::new(look.name.clone(), count.into());
        let figures = LOOKS.iter().zip(self.census).map(figure).collect();
        let aside = cycle.map(Cycle::sentence).unwrap_or_default();
        Moment { sentence, aside, phase, line: Some(line), focus: None, figures }
    }

    fn phase_after(&self, step: u64) -> u64 {
        self.phase_around(step).1.min(self.extent().last)
    }

    fn phase_before(&self, step: u64) -> u64 {
        self.phase_around(step.min(self.extent().last).saturating_sub(1)).0
    }

    fn outline(&self) -> RunOutline {
        let bar = |(end, census): (u64, Census)| {
            let parts = LOOKS.iter().zip(census).map(|(look, count)| (look.colour, count as f32));
            Bar { end, parts: parts.collect() }
        };
        let slider = self.extent().slider;
        let next = |&day: &u64| (day < slider).then(|| self.phase_after(day).min(slider));
        let ends = std::iter::successors(Some(0), next).skip(1);
        let mut phases: Vec<u64> = ends.take(MOST_PHASES_DRAWN + 1).collect();
        if phases.len() > MOST_PHASES_DRAWN {
            phases.clear();
        }
        let bars = self.censuses().into_iter().skip(1).map(bar).collect();
        RunOutline { caption: phrase!("Populations").into(), bars, phases }
    }

    fn bytes(&self) -> usize {
        lock(&self.shared).memory()
    }

    fn story(&self, pos: Pos) -> Story {
        story::tell(&self.history(), pos, self.day, self.cursor.planes.letter(pos))
    }

    fn series(&self) -> Vec<Curve> {
        let censuses = self.censuses();
        let series = |(index, look): (usize, &Look)| {
            let point = |&(day, census): &(u64, Census)| [day as f64, census[index].into()];
            Curve {
                name: look.name.clone(),
                colour: look.colour,
                points: censuses.iter().map(point).collect(),
            }
        };
        LOOKS.iter().enumerate().map(series).collect()
    }
}
