//! The colours of a layer: a heat map for numbers, and a few marks for the rest.

use super::TracedRun;
use crate::grid::Size;
use crate::recording::{Glyph, Look, Mark, Note, Rgb, colour};
use crate::trace::layer_log::LayerLog;
use crate::trace::summary::MOST_WORDS;
use crate::trace::{Trace, Value};
use crate::words::{Label, Phrase, phrase, tr};

/// From the least number to the greatest. Each is darker, so that the order needs no colour vision.
const HEAT: [u32; 6] = [0xC4E9C8, 0x9EDBC8, 0x7AC4D0, 0x5FA9D3, 0x5585C7, 0x6762B8];
const WORDS: [Rgb; MOST_WORDS] = [colour::SAFE, colour::DEAD_END, colour::WATER, colour::VISITED];
const REPEAT: Rgb = Rgb::hex(0xE5735A);

/// Dark as a wall is, so that the walls stay in sight.
const WRITTEN_WALL: Rgb = Rgb::hex(0x6B3550);

/// On a larger board the numbers are too small to read, and the markers are needed more.
const LARGEST_WITH_NUMBERS: Size = Size::new(16, 24);

const FIRST_WORD: u8 = HEAT.len() as u8;
const FIRST_OTHER: u8 = FIRST_WORD + MOST_WORDS as u8;
const MARKED: Mark = Mark::nth(FIRST_OTHER);
const REPEATED: Mark = Mark::nth(FIRST_OTHER + 1);
const WAITING: Mark = Mark::nth(FIRST_OTHER + 2);
const TAKEN_OUT: Mark = Mark::nth(FIRST_OTHER + 3);
const ON_WALL: Mark = Mark::nth(FIRST_OTHER + 4);

/// The equal parts into which a layer's numbers are cut.
#[derive(Clone, Copy)]
struct Bands {
    least: f64,
    most: f64,
    /// It is whole if the ends are.
    width: f64,
}

impl Bands {
    fn of(layer: &LayerLog) -> Self {
        let ((least, most), count) = (layer.summary.range.unwrap_or_default(), HEAT.len() as f64);
        let is_whole = least.fract() == 0.0 && most.fract() == 0.0;
        let width =
            if is_whole { ((most - least + 1.0) / count).ceil() } else { (most - least) / count };
        Self { least, most, width }
    }

    fn mark(self, number: f64) -> Mark {
        Mark::nth((((number - self.least) / self.width) as u8).min(FIRST_WORD - 1))
    }

    fn name(self, band: usize) -> String {
        let from = self.least + self.width * band as f64;
        let to = (from + self.width - f64::from(self.width.fract() == 0.0)).min(self.most);
        let [from, to] = [from, to].map(|number| (number * 100.0).round() / 100.0);
        if from < to { tr!("{from} to {to}", from, to) } else { from.to_string() }
    }
}

/// Their colours are the same for every layer, and their names are this one's.
pub fn looks(trace: &Trace, layer: Option<&LayerLog>) -> Vec<Look> {
    let Some(layer) = layer else { return Vec::new() };
    let named = |name: String, colour| Look {
        name: Label::Theirs(name.into()),
        ..Look::new(Phrase::NONE, Phrase::NONE, colour)
    };
    let ours = |name, colour| Look::new(name, name, colour);
    let heat =
        HEAT.iter().enumerate().map(|(band, &it)| named(Bands::of(layer).name(band), Rgb::hex(it)));
    let word = |index: usize| layer.summary.words.get(index).map(|&word| trace.words.text(word));
    let words =
        WORDS.iter().enumerate().map(|(index, &it)| named(word(index).unwrap_or_default(), it));
    let others = [
        named(tr!("In {name}", name = layer.name), colour::VISITED),
        ours(phrase!("More than once"), REPEAT),
        ours(phrase!("Waiting"), colour::FRONT).glyph(Glyph::Ring),
        ours(phrase!("Taken out"), colour::DEAD_END),
        ours(phrase!("On a wall"), WRITTEN_WALL),
    ];
    // The number at the exit is the answer, so it must not be under the marker.
    let shrinks_markers =
        layer.summary.range.is_some() && trace.board.size().fits_in(LARGEST_WITH_NUMBERS);
    heat.chain(words).chain(others).map(|look| Look { shrinks_markers, ..look }).collect()
}

impl TracedRun {
    /// How often the cell came into the layer, or into the queue that is shown over it.
    pub(super) fn times(&self, layer: usize, cell: usize) -> u32 {
        let in_queue = self.queue_over(layer).map_or(0, |queue| self.cursors[queue].times[cell]);
        self.cursors[layer].times[cell].max(in_queue)
    }

    pub(super) fn queue_over(&self, layer: usize) -> Option<usize> {
        if self.trace.layers[layer].order.is_some() {
            Some(layer)
        } else {
            self.queue.filter(|_| layer == self.main)
        }
    }

    pub(super) fn shade(&self, layer: usize, first_cell: usize, out: &mut [Mark]) {
        let (log, queue) = (&self.trace.layers[layer], self.queue_over(layer));
        let bands = Bands::of(log);
        for (cell, mark) in (first_cell..).zip(out) {
            let value = self.value(layer, cell);
            let word = || log.summary.words.iter().position(|&word| Some(word) == value);
            *mark = match value.and_then(|value| self.trace.words.number(value)) {
                _ if queue.is_some_and(|queue| self.value(queue, cell).is_some()) => WAITING,
                Some(number) => bands.mark(number),
                None if let Some(word) = word() => Mark::nth(FIRST_WORD + word as u8),
                None if self.times(layer, cell) > 1 => REPEATED,
                None if value.is_some() => MARKED,
                None if self.cursors[layer].times[cell] > 0 => TAKEN_OUT,
                None => Mark::NONE,
            };
            if *mark != Mark::NONE && self.trace.walls.contains(&self.trace.board.cells()[cell]) {
                *mark = ON_WALL;
            }
        }
    }

    /// A flag has nothing to write but how often it was set.
    pub(super) fn note(&self, layer: usize, cell: usize) -> Option<Note> {
        const EXACT_IN_A_NOTE: f64 = 1e7;
        let Some(value) = self.value(layer, cell).filter(|&value| value != Value::TRUE) else {
            let times = self.times(layer, cell);
            return (times > 1).then(|| Note::word(&format!("×{times}")));
        };
        Some(match self.trace.words.number(value).filter(|it| it.abs() < EXACT_IN_A_NOTE) {
            Some(number) => Note::Number(number as f32),
            None => {
                Note::word(self.trace.words.text(value).replace(' ', "").trim_matches(['(', ')']))
            }
        })
    }
}
