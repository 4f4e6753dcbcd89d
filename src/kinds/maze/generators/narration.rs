//! The marks that maze generators leave, and the words for them.

use crate::grid::Letter;
use crate::kinds::maze::tiles::{OPEN, TILES, WALL};
use crate::recording::{Figure, Gauge, LogView, Look, Mark, Moment, Narrator, Step, colour};
use crate::words::{Phrase, phrase, tr};

pub(super) const CARVED: Mark = Mark::nth(0);
pub(super) const WALLED: Mark = Mark::nth(1);
pub(super) const TRAIL: Mark = Mark::nth(2);
pub(super) const FRONTIER: Mark = Mark::nth(3);
/// A way between two parts that were apart.
pub(super) const JOINED: Mark = Mark::nth(4);
/// A way into rock that is still to be carved.
pub(super) const DUG: Mark = Mark::nth(5);
pub(super) const BRAIDED: Mark = Mark::nth(6);
/// The looks of the costs 2 to 9 come after so many others.
const PLAIN_LOOKS: u8 = 7;

pub(super) fn cost_mark(cost: u8) -> Mark {
    Mark::nth(PLAIN_LOOKS + cost - 2)
}

fn cost_of(mark: Mark) -> Option<u8> {
    (mark.slot() as u8).checked_sub(PLAIN_LOOKS + 1).map(|above| above + 2)
}

pub(super) fn tile_of(mark: Mark) -> Letter {
    match cost_of(mark) {
        Some(cost) => b'0' + cost,
        None if mark == WALLED || mark == FRONTIER => WALL,
        None => OPEN,
    }
}

/// The same as the tile of that cost.
const fn cost_look(digit: Letter) -> Look {
    let mut index = 0;
    while TILES[index].letter != digit {
        index += 1;
    }
    TILES[index].look()
}

const LOOKS: &[Look] = &[
    Look::new(phrase!("Floor"), phrase!("Carved"), colour::FLOOR).letter(b'0'),
    Look::new(phrase!("Wall"), phrase!("Walled"), colour::WALL).letter(b'1'),
    Look::new(phrase!("Trail"), phrase!("Walked"), colour::VISITED).letter(b'G'),
    Look::new(phrase!("Frontier"), phrase!("Put on the frontier"), colour::FRONT).letter(b'F'),
    Look::new(phrase!("Floor"), phrase!("Opened to join two parts"), colour::FLOOR).letter(b'0'),
    Look::new(phrase!("Floor"), phrase!("Dug"), colour::FLOOR).letter(b'0'),
    Look::new(phrase!("Floor"), phrase!("Opened to make a loop"), colour::FLOOR).letter(b'0'),
    cost_look(b'2'),
    cost_look(b'3'),
    cost_look(b'4'),
    cost_look(b'5'),
    cost_look(b'6'),
    cost_look(b'7'),
    cost_look(b'8'),
    cost_look(b'9'),
];

/// What one generator's steps mean.
pub(super) struct GeneratorWording {
    /// The sentence for step 0.
    pub opening: Phrase,
    /// Names the phase with this number.
    pub phase: fn(u64) -> String,
    pub gauge: Gauge,
    /// Its own figure: the label, and the marks of the cells that it counts.
    pub figure: (Phrase, &'static [Mark]),
    /// A step's line of the pseudocode, and its sentence.
    pub tell: fn(Step) -> (usize, String),
}

pub(super) struct GeneratorNarrator {
    pub wording: GeneratorWording,
    /// The length of the pseudocode, which ends with the lines for braid and terrain.
    pub lines: usize,
}

impl GeneratorNarrator {
    fn tell(&self, log: &LogView<'_>, step: Step) -> (usize, String, String) {
        let pos = step.pos;
        if let Some(cost) = cost_of(step.mark) {
            (
                self.lines - 1,
                tr!("The ground at {pos} now costs {cost}.", pos, cost),
                tr!("Terrain"),
            )
        } else if step.mark == BRAIDED {
            (self.lines - 2, tr!("Open {pos}: a dead end becomes a loop.", pos), tr!("Braid"))
        } else {
            let (line, sentence) = (self.wording.tell)(step);
            let phases = [CARVED, WALLED, TRAIL, FRONTIER, JOINED].map(|mark| log.phases(mark));
            (line, sentence, (self.wording.phase)(phases.iter().sum()))
        }
    }
}

impl Narrator for GeneratorNarrator {
    fn looks(&self) -> &[Look] {
        LOOKS
    }

    fn gauge(&self) -> Gauge {
        self.wording.gauge
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let (label, marks) = self.wording.figure;
        let figures = vec![
            Figure::new(label, marks.iter().map(|&mark| log.standing(mark)).sum()),
            Figure::new(phrase!("Loops added"), log.given(BRAIDED)),
            Figure::new(phrase!("Costly"), (2..=9).map(|cost| log.standing(cost_mark(cost))).sum()),
        ];
        moment(log, self.wording.opening, figures, |step| self.tell(log, step))
    }
}

/// Any generator's step. `tell` gives its line, its sentence and the name of its phase.
pub(super) fn moment(
    log: &LogView<'_>,
    opening: Phrase,
    figures: Vec<Figure>,
    tell: impl FnOnce(Step) -> (usize, String, String),
) -> Moment {
    let Some(step) = log.last() else {
        return Moment { sentence: opening.to_string(), figures, ..Moment::default() };
    };
    let (line, sentence, phase) = tell(step);
    let aside = if log.is_end() { tr!("The maze is finished.") } else { String::new() };
    Moment { sentence, aside, phase, line: Some(line), focus: Some(step.pos), figures }
}
