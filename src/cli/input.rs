//! The options that say how to read a puzzle, shared by every command that takes one.

use std::path::Path;

use super::changes::Changes;
use super::files::{self, name_of};
use super::layout_options::LayoutOptions;
use super::picture::TracingOptions;
use super::values::{Pair, count};
use super::{advice, console};
use crate::formats::{Format, Hints, Loaded};
use crate::puzzle::{Cases, Kinds, Puzzle, SolveError};
use crate::words::tr;

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle options")]
pub(super) struct InputOptions {
    /// The kind of puzzle, where the text does not show it
    #[arg(long)]
    kind: Option<String>,
    /// Say which tile a symbol is, such as '@=wall' or 'space=floor'; repeatable
    #[arg(long, value_name = "SYMBOL=TILE", allow_hyphen_values = true)]
    map: Vec<Pair>,
    #[command(flatten)]
    pub layout: LayoutOptions,
    /// One case, from 1, of an input that holds several
    #[arg(long, value_name = "N", value_parser = count)]
    case: Option<u64>,
    #[command(flatten)]
    pub changes: Changes,
    #[command(flatten)]
    picture: TracingOptions,
}

/// A puzzle, and where it came from.
pub(super) struct Case<'a> {
    pub puzzle: Puzzle,
    file: &'a Path,
    /// From 1, where the input holds several.
    number: Option<u64>,
}

/// The cases that a command works on, and where they came from.
pub(super) struct Input<'a> {
    pub cases: Cases,
    /// For a command that shows the solver's route.
    pub solver_note: Option<String>,
    file: &'a Path,
    /// Of the first case, where the file holds several.
    number: Option<u64>,
}

impl<'a> Input<'a> {
    pub(super) fn first(&self) -> Result<Case<'a>, String> {
        let puzzle = self.cases.first().ok_or_else(|| files::holds_nothing(self.file))?.clone();
        Ok(Case { puzzle, file: self.file, number: self.number })
    }

    fn only(self) -> Result<Case<'a>, String> {
        match self.cases.len() {
            0 | 1 => self.first(),
            count => Err(tr!(
                "{file} holds {n} case; choose one with --case N"
                    | "{file} holds {n} cases; choose one with --case N" % count,
                file = name_of(self.file).display()
            )),
        }
    }

    pub(super) fn each(self) -> impl Iterator<Item = Case<'a>> {
        let Self { cases, file, number, .. } = self;
        let case =
            move |(index, puzzle)| Case { puzzle, file, number: number.map(|it| it + index) };
        (0_u64..).zip(cases).map(case)
    }
}

impl InputOptions {
    /// Every case of `file`, or the one that `--case` names. `-` is standard input.
    pub(super) fn read_all<'a>(&self, file: &'a Path, kinds: Kinds) -> Result<Input<'a>, String> {
        let hints = self.hints(kinds)?;
        self.choose(files::load(file, kinds, &hints)?, file, kinds, &hints)
    }

    /// The same but sooner, for a command that writes no puzzle.
    pub(super) fn read_to_solve<'a>(
        &self,
        file: &'a Path,
        kinds: Kinds,
    ) -> Result<Input<'a>, String> {
        let hints = self.hints(kinds)?;
        let loaded = files::load(file, kinds, &Hints { is_only_solved: true, ..hints.clone() })?;
        self.choose(loaded, file, kinds, &hints)
    }

    /// The same, but symbols that fit no puzzle are read as they are.
    pub(super) fn read_any<'a>(&self, file: &'a Path, kinds: Kinds) -> Result<Input<'a>, String> {
        let (bytes, hints) = (files::bytes_of(file)?, self.hints(kinds)?);
        let read = |kind| files::read(&bytes, file, kinds, &Hints { kind, ..hints.clone() });
        let any = hints.kind.or(kinds.of_any_symbols());
        let loaded = read(hints.kind).or_else(|error| read(any).or(Err(error)))?;
        self.choose(loaded, file, kinds, &hints)
    }

    /// For a command whose output holds one puzzle.
    pub(super) fn read_one<'a>(&self, file: &'a Path, kinds: Kinds) -> Result<Case<'a>, String> {
        self.read_all(file, kinds)?.only()
    }

    /// The same, where the command has got the file's [bytes](files::bytes_of) itself.
    pub(super) fn read_one_from<'a>(
        &self,
        bytes: &[u8],
        file: &'a Path,
        kinds: Kinds,
    ) -> Result<Case<'a>, String> {
        let hints = self.hints(kinds)?;
        self.choose(files::read(bytes, file, kinds, &hints)?, file, kinds, &hints)?.only()
    }

    /// `hints` are those that the user gave.
    fn choose<'a>(
        &self,
        loaded: Loaded,
        file: &'a Path,
        kinds: Kinds,
        hints: &Hints,
    ) -> Result<Input<'a>, String> {
        console::notes(&loaded.notices);
        console::notes(advice::note_on_exits(&loaded, hints));
        let (total, format) = (loaded.cases.len() as u64, loaded.format);
        if let Some(wanted) = self.case.filter(|wanted| !(1..=total).contains(wanted)) {
            return Err(tr!(
                "{file} holds {n} case, counted from 1, so there is no case {wanted}"
                    | "{file} holds {n} cases, counted from 1, so there is no case {wanted}"
                        % total,
                file = name_of(file).display(),
                wanted
            ));
        }
        let names_solver =
            matches!(format, Format::Ron | Format::Judge | Format::ShareCode | Format::Replay);
        let is_judges = format == Format::Judge;
        let mut cases = loaded.cases;
        if let Some(wanted) = self.case {
            cases = cases.get(wanted as usize - 1).into_iter().collect();
        }
        if self.layout.changes() {
            let changed = |mut case| self.layout.apply(&mut case, format, kinds).map(|()| case);
            cases = cases.into_iter().map(changed).collect::<Result<_, _>>()?;
        }
        if self.changes.solver.is_some() || !self.changes.set.is_empty() {
            // Text with markers of its own is not the judge's, whatever its other symbols.
            let is_ours = |puzzle: &Puzzle| is_judges && puzzle.has_preferred_solver();
            let changed = cases.into_iter().map(|puzzle| {
                let names_solver = names_solver && !is_ours(&puzzle);
                self.changes.apply(puzzle, names_solver)
            });
            cases = changed.collect::<Result<_, _>>()?;
        }
        self.layout.save(cases.first())?;
        let first =
            cases.first().filter(|_| format.is_grid_text() && self.changes.solver.is_none());
        let solver_note = first.and_then(|puzzle| advice::note_on_solver(puzzle, hints));
        Ok(Input {
            cases,
            solver_note,
            file,
            number: (total > 1).then_some(self.case.unwrap_or(1)),
        })
    }

    pub(super) fn hints(&self, kinds: Kinds) -> Result<Hints, String> {
        let mut hints = self.layout.hints(kinds)?;
        hints.kind = self.kind.as_deref().map(|name| kinds.find(name)).transpose()?.or(hints.kind);
        hints.symbols.extend(self.map.iter().map(|pair| (pair.name.clone(), pair.value.clone())));
        hints.settings = self.changes.set.iter().map(|pair| pair.name.trim().to_owned()).collect();
        Ok(Hints { tracing: self.picture.tracing(), ..hints })
    }
}

impl Case<'_> {
    /// The message for a puzzle that cannot be solved, with the options that would help.
    pub(super) fn explain(&self, error: &SolveError) -> String {
        let file = name_of(self.file).display().to_string();
        let message = match self.number {
            Some(number) => tr!("{file}, case {number}: {error}", file, number, error),
            None => format!("{file}: {error}"),
        };
        advice::with_way_out(message, &self.puzzle, error)
    }
}
