//! The marks that maze generators leave, and the words for them.

use crate::grid::Letter;
use crate::kinds::maze::tiles::{OPEN, TILES, WALL};
use crate::recording::{Figure, Gauge, Look, Mark, Moment, Narrator, Scene, Step, colour};
use crate::words::grouped;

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
    Look::new("Cost", TILES[index].name, TILES[index].colour)
        .glyph(TILES[index].glyph)
        .letter(digit)
}

const LOOKS: &[Look] = &[
    Look::new("Floor", "Carved", colour::FLOOR).letter(b'0'),
    Look::new("Wall", "Walled", colour::WALL).letter(b'1'),
    Look::new("Trail", "Walked", colour::VISITED).letter(b'G'),
    Look::new("Frontier", "Put on the frontier", colour::FRONT).letter(b'F'),
    Look::new("Floor", "Opened to join two parts", colour::FLOOR).letter(b'0'),
    Look::new("Floor", "Dug", colour::FLOOR).letter(b'0'),
    Look::new("Floor", "Opened to make a loop", colour::FLOOR).letter(b'0'),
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
pub(super) struct Script {
    /// The sentence for step 0.
    pub opening: &'static str,
    /// What a beat is called.
    pub beat: &'static str,
    pub gauge: Gauge,
    /// Its own figure: the label, and the marks of the cells that it counts.
    pub figure: (&'static str, &'static [Mark]),
    /// A step's line of the pseudocode, and its sentence.
    pub tell: fn(Step) -> (usize, String),
}

pub(super) struct Telling {
    pub script: Script,
    /// The length of the pseudocode, which ends with the lines for braid and terrain.
    pub lines: usize,
}

impl Telling {
    /// The line, the sentence and the name of the beat.
    fn tell(&self, scene: &Scene<'_>, step: Step) -> (usize, String, String) {
        let pos = step.pos;
        if let Some(cost) = cost_of(step.mark) {
            (self.lines - 1, format!("The ground at {pos} now costs {cost}."), "Terrain".to_owned())
        } else if step.mark == BRAIDED {
            (self.lines - 2, format!("Open {pos}: a dead end becomes a loop."), "Braid".to_owned())
        } else {
            let (line, sentence) = (self.script.tell)(step);
            let beats = [CARVED, WALLED, TRAIL, FRONTIER, JOINED].map(|mark| scene.beats(mark));
            (line, sentence, format!("{} {}", self.script.beat, grouped(beats.iter().sum())))
        }
    }
}

impl Narrator for Telling {
    fn looks(&self) -> &'static [Look] {
        LOOKS
    }

    fn gauge(&self) -> Gauge {
        self.script.gauge
    }

    fn describe(&self, scene: &Scene<'_>) -> Moment {
        let (label, marks) = self.script.figure;
        let figures = vec![
            Figure::new(label, marks.iter().map(|&mark| scene.standing(mark)).sum()),
            Figure::new("Loops added", scene.given(BRAIDED)),
            Figure::new("Costly", (2..=9).map(|cost| scene.standing(cost_mark(cost))).sum()),
        ];
        let Some(step) = scene.last() else {
            return Moment {
                sentence: self.script.opening.to_owned(),
                figures,
                ..Moment::default()
            };
        };
        let (line, sentence, beat) = self.tell(scene, step);
        let aside = if scene.is_end() { "The maze is finished." } else { "" }.to_owned();
        Moment { sentence, aside, beat, line: Some(line), focus: Some(step.pos), figures }
    }
}
