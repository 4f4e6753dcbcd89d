use std::borrow::Cow;
use std::io;

use super::{JudgeFormat, Scale, ground_length};
use crate::grid::{Board, Pos};
use crate::words::tr;

/// What a solver makes of a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub verdict: Verdict,
    pub output: Output,
    /// The length of the run's timeline.
    pub steps: u64,
    /// From the start to the exit, with every cell.
    pub route: Option<Vec<Pos>>,
    /// The kind's own JSON fields.
    pub facts: Vec<(&'static str, Fact)>,
}

impl Answer {
    /// The name of the fact that a scale adds.
    pub const METRES: &str = "metres";

    pub fn new(verdict: Verdict, output: Output) -> Self {
        Self { verdict, output, steps: 0, route: None, facts: Vec::new() }
    }

    /// With the length of its route on the ground, where there is a scale and its kind has routes.
    pub(super) fn measured(mut self, scale: Option<Scale>) -> Self {
        let has_routes = || self.facts.iter().any(|(_, fact)| *fact == Fact::Route);
        let Some(scale) = scale.filter(|_| has_routes()) else { return self };
        let cells = self.route.as_deref().map(ground_length);
        self.facts.push((Self::METRES, Fact::Number(cells.map(|cells| scale.metres_in(cells)))));
        if let Some(cells) = cells.filter(|&cells| cells > 0.0) {
            // A headline may wrap, but not between a number and its unit.
            let length = scale.spell(cells).replace(' ', "\u{A0}");
            let headline = &self.verdict.headline;
            self.verdict.headline = tr!("{headline} ({length})", headline, length);
        }
        self
    }

    /// Of its route, where its kind has costs.
    pub fn moves_and_cost(&self) -> Option<(u64, f64)> {
        match (self.fact("length")?, self.fact("cost")?) {
            (&Fact::Count(moves), &Fact::Number(cost)) => moves.zip(cost),
            _ => None,
        }
    }

    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.facts.iter().find(|(key, _)| *key == name).map(|(_, fact)| fact)
    }
}

/// An answer in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub tone: Tone,
    /// "Escapes in 30 moves"
    pub headline: String,
    /// "He could wait 7 rounds and still get out."
    pub detail: String,
}

impl Verdict {
    pub fn new(tone: Tone, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { tone, headline: headline.into(), detail: detail.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Neutral,
    Bad,
}

/// What the judge prints for one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    /// "YES"
    pub line: Option<Cow<'static, str>>,
    /// The last frame, in printed letters. [`Engine::quick`](super::Engine::quick) may leave it
    /// empty where the judge prints no board.
    pub board: Board,
}

impl Output {
    pub fn write(&self, format: &JudgeFormat, out: &mut dyn io::Write) -> io::Result<()> {
        if let Some(line) = &self.line {
            writeln!(out, "{line}")?;
        }
        if format.prints_board && self.board.size().area() > 0 {
            self.board.write_text(out, format.spaced)?;
        }
        Ok(())
    }

    pub fn prints_as(&self, other: &Self, format: &JudgeFormat) -> bool {
        self.line == other.line && (!format.prints_board || self.board == other.board)
    }

    pub fn text(&self, format: &JudgeFormat) -> String {
        let mut text = Vec::new();
        self.write(format, &mut text).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&text).into_owned()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Flag(bool),
    Count(Option<u64>),
    Number(Option<f64>),
    /// A count for each name.
    Counts(Vec<(&'static str, u64)>),
    Cell(Pos),
    Cells(Option<Vec<Pos>>),
    /// [`Answer::route`].
    Route,
}
