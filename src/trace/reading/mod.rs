//! Reading a program's standard error as it comes.

mod at_lines;
mod boards;
mod queues;

use std::collections::VecDeque;
use std::sync::Arc;

pub(super) use at_lines::VISITS;
use boards::PrintedBoards;

use super::python::{self, Corrections, Records};
use super::stays::Stays;
use super::summary::Summary;
use super::{
    End, LONGEST_LINE, MOST_BYTES, MOST_CHANGES, MOST_LAYERS, MOST_STEPS, MOST_TEXT_BYTES, Trace,
};
use crate::grid::Board;
use crate::words::{self, grouped, tr};

const MOST_MALFORMED_TOLD: u64 = 20;
/// Of the text that was no step, so many of the last lines are kept apart, for a crash explains
/// itself there.
const LAST_LINES: usize = 60;
const LONGEST_TEXT: usize = 400;

pub struct Reader {
    trace: Trace,
    /// The start of a line whose end has not come.
    partial: Vec<u8>,
    /// The lines that the program itself wrote, and all the bytes.
    lines: u64,
    bytes: u64,
    changes: usize,
    visits: Vec<u32>,
    boards: PrintedBoards,
    records: Records,
    last_lines: VecDeque<String>,
    malformed: u64,
    /// What has been left out. Each is told once.
    has_cut_line: bool,
    has_cut_text: bool,
    has_cut_layers: bool,
}

impl Reader {
    pub fn new(board: Arc<Board>) -> Self {
        Self {
            visits: vec![0; board.size().area()],
            boards: PrintedBoards::new(board.size()),
            trace: Trace { board, ..Trace::default() },
            partial: Vec::new(),
            lines: 0,
            bytes: 0,
            changes: 0,
            records: Records::default(),
            last_lines: VecDeque::new(),
            malformed: 0,
            has_cut_line: false,
            has_cut_text: false,
            has_cut_layers: false,
        }
    }

    pub fn steps(&self) -> u64 {
        self.trace.steps()
    }

    /// Takes the next bytes, cut anywhere. Fails with the limit that they went past.
    pub fn read(&mut self, bytes: &[u8]) -> Result<(), String> {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', bytes) {
            if self.partial.is_empty() && end - start <= LONGEST_LINE {
                self.line(&bytes[start..end]);
            } else {
                self.extend_line(&bytes[start..end]);
                self.end_line();
            }
            start = end + 1;
            if self.trace.steps.len() > MOST_STEPS {
                return Err(tr!(
                    "A trace holds about {most} steps.",
                    most = grouped(MOST_STEPS as u64)
                ));
            }
        }
        self.extend_line(&bytes[start..]);
        self.bytes += bytes.len() as u64;
        if self.bytes > MOST_BYTES {
            Err(tr!(
                "The program wrote over {most} GiB on standard error.",
                most = MOST_BYTES >> 30
            ))
        } else if self.changes + self.records.len() > MOST_CHANGES || self.trace.words.is_full() {
            Err(tr!(
                "The program changed more cells, or wrote more different words, than a trace holds."
            ))
        } else {
            Ok(())
        }
    }

    pub fn finish(mut self, end: End, corrections: &Corrections) -> Trace {
        // A program that was stopped may have been in the middle of a number.
        if matches!(end, End::Exited(_)) && !self.partial.is_empty()
            || self.partial.len() > LONGEST_LINE
        {
            self.end_line();
        }
        self.end_board();
        if let more @ 1.. = self.malformed.saturating_sub(MOST_MALFORMED_TOLD) {
            let notice =
                tr!("{n} more line is malformed." | "{n} more lines are malformed." % more);
            self.trace.notices.push(notice);
        }
        let mut trace = self.trace;
        trace.layers.iter_mut().for_each(|layer| queues::find_entries(layer, &trace.words));
        python::place(self.records, corrections, &mut trace);
        for layer in &mut trace.layers {
            layer.entries.sort_by_key(|entry| entry.rank);
            layer.stays = Stays::of(&layer.entries);
            layer.summary = Summary::of(layer, &trace.board, &trace.words);
        }
        Trace {
            remarks: trace.find_remarks(),
            end,
            errors: Vec::from(self.last_lines).join("\n"),
            ..trace
        }
    }

    fn extend_line(&mut self, more: &[u8]) {
        let room = (LONGEST_LINE + 1).saturating_sub(self.partial.len());
        self.partial.extend(&more[..more.len().min(room)]);
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.partial);
        if line.len() <= LONGEST_LINE {
            return self.line(&line);
        }
        self.lines += 1;
        self.end_board();
        self.say(&line);
        if !std::mem::replace(&mut self.has_cut_line, true) {
            self.trace.notices.push(tr!(
                "Line {number} of standard error is over {most} MiB long, and was cut off.",
                number = self.lines,
                most = LONGEST_LINE >> 20
            ));
        }
    }

    #[inline]
    fn line(&mut self, line: &[u8]) {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if let Some(step) = at_lines::parse(line) {
            self.lines += 1;
            self.end_board();
            self.take_step(&step);
        } else {
            self.other_line(line);
        }
    }

    fn other_line(&mut self, line: &[u8]) {
        if let Some(at) = memchr::memchr(python::MARK, line) {
            // The tracer does not wait for the program to end its own line.
            if at > 0 {
                self.say(&line[..at]);
            }
            self.end_board();
            return self.records.read(&line[at + 1..], &mut self.trace);
        }
        self.lines += 1;
        // The lines of a traceback would pass for the rows of a tiny board.
        if self.trace.exception().is_some() || !self.board_row(line) {
            self.text_line(line, self.lines);
        }
    }

    /// A line that has turned out to be neither a step nor a row of a board.
    fn text_line(&mut self, line: &[u8], number: u64) {
        self.say(line);
        if line.starts_with(b"@") {
            self.malformed += 1;
            if self.malformed <= MOST_MALFORMED_TOLD {
                let line = words::quoted(&String::from_utf8_lossy(line));
                self.trace.notices.push(tr!(
                    "Line {number} of standard error is malformed: {line}. Write @ ROW COLUMN, @NAME ROW COLUMN VALUE or @-NAME ROW COLUMN.",
                    number,
                    line
                ));
            }
        }
    }

    fn say(&mut self, line: &[u8]) {
        let is_full = self.last_lines.len() == LAST_LINES;
        let mut text = is_full.then(|| self.last_lines.pop_front()).flatten().unwrap_or_default();
        text.clear();
        text.push_str(&String::from_utf8_lossy(&line[..line.len().min(LONGEST_TEXT)]));
        if line.len() > LONGEST_TEXT {
            text.push('…');
        }
        if self.trace.said.bytes() < MOST_TEXT_BYTES {
            text = text.replace(|sign: char| sign.is_control() && sign != '\t', "\u{FFFD}");
            self.trace.said.add(self.trace.steps.len() as u32, &text);
        } else if !std::mem::replace(&mut self.has_cut_text, true) {
            self.trace.notices.push(tr!(
                "The program wrote over {most} MiB of text on standard error. The rest was cut off, but its steps were kept.",
                most = MOST_TEXT_BYTES >> 20
            ));
        }
        self.last_lines.push_back(text);
    }

    #[inline]
    fn layer(&mut self, name: &[u8]) -> Option<usize> {
        let known = self.trace.layers.iter().position(|layer| layer.name.as_bytes() == name);
        known.or_else(|| self.new_layer(name))
    }

    #[cold]
    fn new_layer(&mut self, name: &[u8]) -> Option<usize> {
        let name = String::from_utf8_lossy(name);
        let known = self.trace.layers.iter().position(|layer| layer.name == name);
        let layer = known.or_else(|| self.trace.add_layer(&name));
        if layer.is_none() && !std::mem::replace(&mut self.has_cut_layers, true) {
            self.trace.notices.push(tr!(
                "A trace holds {most} layers, so {name} and any later ones are left out.",
                most = MOST_LAYERS,
                name = words::quoted(&name)
            ));
        }
        layer
    }
}
