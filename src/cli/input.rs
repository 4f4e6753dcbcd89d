//! The options that say how to read a puzzle, shared by every command that takes one.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::advice::{self, with_remedy};
use super::changes::Changes;
use super::console;
use super::layout_options::LayoutOptions;
use super::picture::TracingOptions;
use crate::formats::{self, Format, Hints, Loaded};
use crate::host::Disk;
use crate::puzzle::{Cases, Kinds, Puzzle, SolveError};
use crate::words::{self, tr};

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

/// `NAME=VALUE`
#[derive(Clone)]
pub(super) struct Pair {
    pub name: String,
    pub value: String,
}

impl FromStr for Pair {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // From the right, because `=` can itself be a symbol.
        let (name, value) =
            text.rsplit_once('=').ok_or(tr!("expected two parts with = between them"))?;
        Ok(Self { name: name.to_owned(), value: value.to_owned() })
    }
}

/// Reads a whole number for clap.
pub(super) fn count(text: &str) -> Result<u64, String> {
    words::parse_count(text).ok_or(tr!("expected a whole number, such as 12 or 10^6"))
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
    pub(super) fn first(&self) -> Option<Case<'a>> {
        Some(Case { puzzle: self.cases.first()?.clone(), file: self.file, number: self.number })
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
        self.choose(Self::load(file, kinds, self.hints(kinds)?)?, file, kinds)
    }

    /// The same but sooner, for a command that writes no puzzle.
    pub(super) fn read_to_solve<'a>(
        &self,
        file: &'a Path,
        kinds: Kinds,
    ) -> Result<Input<'a>, String> {
        let hints = Hints { is_only_solved: true, ..self.hints(kinds)? };
        self.choose(Self::load(file, kinds, hints)?, file, kinds)
    }

    /// The same, but symbols that fit no puzzle are read as they are.
    pub(super) fn read_any<'a>(&self, file: &'a Path, kinds: Kinds) -> Result<Input<'a>, String> {
        let (bytes, name, hints) = (bytes_of(file)?, name_of(file), self.hints(kinds)?);
        let kind = hints.kind.or(kinds.iter().find(|kind| kind.tiles.takes_symbols));
        let loaded = formats::read_bytes(&bytes, Some(&name), kinds, &hints).or_else(|error| {
            formats::read_bytes(&bytes, Some(&name), kinds, &Hints { kind, ..hints.clone() })
                .or(Err(error))
        });
        self.choose(loaded.map_err(|error| with_remedy(&error, &hints))?, file, kinds)
    }

    fn choose<'a>(
        &self,
        loaded: Loaded,
        file: &'a Path,
        kinds: Kinds,
    ) -> Result<Input<'a>, String> {
        loaded.notices.iter().for_each(|notice| console::note(notice));
        let hints = self.hints(kinds)?;
        advice::note_on_exits(&loaded, &hints).inspect(|it| console::note(it));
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
        let names_solver = matches!(
            loaded.format,
            Format::Ron | Format::Judge | Format::ShareCode | Format::Replay
        );
        let is_judges = loaded.format == Format::Judge;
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
        let solver_note = first.and_then(|puzzle| advice::note_on_solver(puzzle, &hints));
        Ok(Input {
            cases,
            solver_note,
            file,
            number: (total > 1).then_some(self.case.unwrap_or(1)),
        })
    }

    /// For a command whose output holds one puzzle.
    pub(super) fn read_one<'a>(&self, file: &'a Path, kinds: Kinds) -> Result<Case<'a>, String> {
        Self::only_case(&self.read_all(file, kinds)?, file)
    }

    /// The same, where the command has got the file's [bytes](bytes_of) itself.
    pub(super) fn read_one_from<'a>(
        &self,
        bytes: &[u8],
        file: &'a Path,
        kinds: Kinds,
    ) -> Result<Case<'a>, String> {
        let hints = self.hints(kinds)?;
        let loaded = formats::read_bytes(bytes, Some(&name_of(file)), kinds, &hints);
        Self::only_case(
            &self.choose(loaded.map_err(|error| with_remedy(&error, &hints))?, file, kinds)?,
            file,
        )
    }

    fn only_case<'a>(input: &Input<'a>, file: &Path) -> Result<Case<'a>, String> {
        let file = name_of(file).display().to_string();
        match (input.first(), input.cases.len()) {
            (Some(case), 1) => Ok(case),
            (None, _) => Err(tr!("{file} holds 0 cases", file)),
            (_, count) => Err(tr!(
                "{file} holds {n} case; choose one with --case N"
                    | "{file} holds {n} cases; choose one with --case N" % count,
                file
            )),
        }
    }

    pub(super) fn hints(&self, kinds: Kinds) -> Result<Hints, String> {
        let mut hints = self.layout.hints(kinds)?;
        hints.kind = self.kind.as_deref().map(|name| kinds.find(name)).transpose()?.or(hints.kind);
        hints.symbols.extend(self.map.iter().map(|pair| (pair.name.clone(), pair.value.clone())));
        hints.settings = self.changes.set.iter().map(|pair| pair.name.trim().to_owned()).collect();
        Ok(Hints { tracing: self.picture.tracing(), ..hints })
    }

    fn load(file: &Path, kinds: Kinds, hints: Hints) -> Result<Loaded, String> {
        let loaded = if is_standard_stream(file) {
            if io::stdin().is_terminal() {
                console::note(&match cfg!(windows) {
                    true => tr!("Type or paste the puzzle, then press Ctrl+Z and Enter."),
                    false => tr!("Type or paste the puzzle, then press Ctrl+D."),
                });
            }
            formats::read_stream(io::stdin().lock(), &name_of(file), kinds, &hints)
        } else {
            formats::load(&Disk, file, kinds, &hints)
        };
        loaded.map_err(|error| with_remedy(&error, &hints))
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

pub(super) fn bytes_of(file: &Path) -> Result<Vec<u8>, String> {
    let bytes = if is_standard_stream(file) {
        formats::read_limited(io::stdin().lock(), Some(&name_of(file)))
    } else {
        formats::load_bytes(&Disk, file)
    };
    bytes.map_err(|error| error.to_string())
}

pub(super) fn is_standard_stream(file: &Path) -> bool {
    file == Path::new("-")
}

fn name_of(file: &Path) -> PathBuf {
    if is_standard_stream(file) { "<stdin>".into() } else { file.to_owned() }
}
