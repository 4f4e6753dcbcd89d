//! A traced step, and a cell's history, in words.

use super::TracedRun;
use crate::grid::Pos;
use crate::recording::{Event, Figure, LayerEntry, Moment, Story};
use crate::trace::Value;
use crate::trace::layer_log::{CellChange, Deed};
use crate::trace::reading::VISITS;
use crate::words::{self, phrase, tr};

const MOST_LETTERS_SAID: usize = 240;
const MOST_LINES_SAID: usize = 4;
/// Of a cell that changes more often, the first and the last events are told.
const MOST_EVENTS: usize = 1000;

impl TracedRun {
    pub(super) fn moment(&self) -> Moment {
        let (trace, step) = (&*self.trace, self.step);
        let mut place = trace.places.get(step).split('\t');
        let line = place.next().and_then(|line| line.parse::<usize>().ok()?.checked_sub(1));
        let numbers: Vec<String> =
            place.map(|it| it.replace(char::is_control, "").replace(' ', "\u{A0}")).collect();
        // What follows an exception is its traceback, which the lit line says better.
        let raises = trace.exception().is_some_and(|(at, _)| *at == step);
        let said = if raises { "" } else { trace.said.get(step) };
        let said = words::shortened(said, MOST_LETTERS_SAID);
        let aside = [numbers.join("   ")]
            .into_iter()
            .chain(said.lines().take(MOST_LINES_SAID).map(String::from));
        let aside: Vec<String> = aside.filter(|line| !line.is_empty()).collect();
        let (sentence, focus) = self.sentence();
        let line = line.filter(|&line| line < trace.source.len());
        Moment {
            sentence,
            aside: aside.join("\n"),
            line,
            focus,
            figures: self.figures(),
            ..Moment::default()
        }
    }

    fn sentence(&self) -> (String, Option<Pos>) {
        let (trace, step, size) = (&*self.trace, self.step, self.trace.board.size());
        if let Ok(index) = trace.faults.binary_search_by_key(&step, |(step, _)| *step) {
            let fault = &trace.faults[index].1;
            return (trace.fault_sentence(step, fault), fault.cell(size));
        }
        let about = step.checked_sub(1).map(|index| usize::from(trace.steps[index as usize]));
        let Some((layer, log)) = about.and_then(|it| Some((it, trace.layers.get(it)?))) else {
            return (tr!("The program starts."), None);
        };
        let (name, cursor) = (&log.name, &self.cursors[layer]);
        let change = match log.changes_of(step) {
            [] => return (tr!("{name} is as it was.", name), None),
            [change] => *change,
            many => {
                let count = many.len();
                return (
                    tr!(
                        "{name} changes in {n} cell." | "{name} changes in {n} cells." % count,
                        name
                    ),
                    None,
                );
            }
        };
        let (pos, value) = (size.pos(change.cell()), trace.words.text(change.value));
        let sentence = match cursor.replaced.map(|old| trace.words.text(old)) {
            _ if is_removal(change) => tr!("Takes {pos} out of {name}.", pos, name),
            _ if name == VISITS && !log.starts_full && change.value != Value::TRUE => {
                tr!("Visits {pos}.", pos)
            }
            _ if change.value == Value::TRUE => tr!("Adds {pos} to {name}.", pos, name),
            Some(old) => {
                tr!("Changes {pos} in {name} from {old} to {value}.", pos, name, old, value)
            }
            None => tr!("Sets {pos} in {name} to {value}.", pos, name, value),
        };
        let times = cursor.times[change.cell()];
        let is_repeat = times > 1 && change.deed() == Deed::Write;
        let repeat =
            is_repeat.then(|| tr!("That makes {n} time." | "That makes {n} times." % times));
        (words::sentences([sentence, repeat.unwrap_or_default()]), Some(pos))
    }

    fn figures(&self) -> Vec<Figure> {
        let Some(shown) = self.cursors.get(self.shown()) else { return Vec::new() };
        let queue = self.queue_over(self.shown()).map(|queue| &self.cursors[queue]);
        let repeats = shown.repeats.max(queue.map_or(0, |queue| queue.repeats));
        let waiting = self.listed_queue().map(|queue| self.cursors[queue].held);
        let waiting = waiting.map(|cells| Figure::new(phrase!("Waiting"), cells));
        let always =
            [Figure::new(phrase!("Cells"), shown.held), Figure::new(phrase!("Repeats"), repeats)];
        always.into_iter().chain(waiting).collect()
    }

    pub(super) fn history(&self, pos: Pos) -> Story {
        let (trace, mut story) = (&*self.trace, Story::default());
        let cell = trace.board.size().index(pos);
        let mut events: Vec<(CellChange, &str)> = Vec::new();
        for (layer, log) in trace.layers.iter().enumerate() {
            let is_blank = |it: &&CellChange| it.deed() == Deed::Fill && trace.is_blank(log, **it);
            let own =
                log.changes.iter().filter(|change| change.cell() == cell).skip_while(is_blank);
            events.extend(own.map(|&change| (change, log.name.as_str())));
            let cursor = &self.cursors[layer];
            if let Some(last) = cursor.last_change(log, cell).filter(|it| it.value != Value::NONE) {
                let what = trace.words.text(last.value);
                story.layers.push(LayerEntry { layer, step: last.step.into(), what });
            }
            if let times @ 2.. = cursor.times[cell] {
                let name = &log.name;
                story.facts.push(tr!(
                    "Put in {name} {n} time so far" | "Put in {name} {n} times so far" % times,
                    name
                ));
            }
        }
        events.sort_by_key(|(change, _)| change.step);
        if events.len() > MOST_EVENTS {
            events.drain(MOST_EVENTS / 2..events.len() - MOST_EVENTS / 2);
        }
        let event = |(change, name): (CellChange, &str)| {
            let what = match change.value {
                _ if is_removal(change) => tr!("out of {name}", name),
                Value::TRUE => tr!("into {name}", name),
                value => format!("{name} = {}", trace.words.text(value)),
            };
            Event { step: change.step.into(), what }
        };
        Story { events: events.into_iter().map(event).collect(), ..story }
    }
}

fn is_removal(change: CellChange) -> bool {
    change.deed() == Deed::Leave || change.value == Value::NONE
}
