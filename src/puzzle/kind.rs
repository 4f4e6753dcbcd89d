use std::fmt;

use super::{
    Analysis, Answer, Game, Generator, Grade, Insight, JudgeFormat, Puzzle, Setting, Solved,
    Solver, TestPlan, Tileset, Work,
};
use crate::grid::{Board, Size};
use crate::progress::Progress;
use crate::words::{Phrase, named, phrase};

/// A kind of puzzle, described well enough that no front needs to know which one it is.
/// Write one as `Kind { name: .., ..Kind::BARE }`.
pub struct Kind {
    /// As files and the command line spell it.
    pub name: &'static str,
    pub title: Phrase,
    /// One line.
    pub summary: Phrase,
    /// A few short paragraphs.
    pub rules: &'static [Phrase],
    /// What a new puzzle starts with. The first tile is chosen at first.
    pub tiles: &'static Tileset,
    pub settings: &'static [Setting],
    /// The judge's comes first.
    pub solvers: &'static [&'static Solver],
    /// Runs that show something other than an answer. They are named like solvers, but not listed.
    pub tours: &'static [&'static Solver],
    pub generators: &'static [&'static Generator],
    /// Makes one puzzle of a booklet that runs from easy to hard.
    pub graded: Option<MakeGraded>,
    pub samples: &'static [Sample],
    pub judge: JudgeFormat,
    /// The facts of an answer that a comparison tabulates, at most three, with their headings.
    pub columns: &'static [(&'static str, Phrase)],
    /// The board of a new puzzle.
    pub fresh_board: fn(Size) -> Board,
    pub lacks: fn(&Puzzle) -> Option<String>,
    /// The solver for new, generated and imported puzzles, where that is not the judge's.
    pub preferred_solver: Option<fn(&Puzzle) -> &'static Solver>,
    /// For a board with a tile that the rows of a version 1 file cannot hold.
    pub stow: Option<fn(&Board) -> Option<Stowed>>,
    /// For a worksheet: what its solver's pseudocode leaves open, such as ties, in sentences.
    pub conventions: fn(&Puzzle) -> Vec<String>,
    /// Explains an answer.
    pub why: Option<Explain>,
    /// Tells the author about a puzzle, which need not be finished.
    pub analyse: Option<Analyse>,
    /// Lets a person play a finished puzzle by hand.
    pub game: Option<StartGame>,
    /// Helps to find the fault in someone's program.
    pub test_plan: Option<&'static TestPlan>,
}

type Analyse = fn(&Puzzle, &Progress) -> Solved<Analysis>;
type Explain = fn(&Puzzle, &Answer, &Progress) -> Work<Vec<Insight>>;
type MakeGraded = fn(Grade, &Progress) -> Work<Puzzle>;
type StartGame = fn(&Puzzle, &Progress) -> Work<Box<dyn Game>>;

/// A board as a file stores it: plainer rows, and the settings that restore the rest.
pub struct Stowed {
    pub board: Board,
    pub settings: Vec<(&'static str, String)>,
}

/// A puzzle file that is built into the program.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// Its name in `saves`.
    pub file: &'static str,
    pub text: &'static str,
    /// The first start shows it.
    pub welcomes: bool,
    /// It is an example from the judge's own statement.
    pub is_from_judge: bool,
}

impl Kind {
    pub const BARE: Self = Self {
        name: "",
        title: Phrase::NONE,
        summary: Phrase::NONE,
        rules: &[],
        tiles: &Tileset::new(&[], b'.', b'#'),
        settings: &[],
        solvers: &[],
        tours: &[],
        generators: &[],
        graded: None,
        samples: &[],
        judge: JudgeFormat::BARE,
        columns: &[],
        fresh_board: |size| Board::filled(size, b'.'),
        lacks: |_| None,
        preferred_solver: None,
        stow: None,
        conventions: |_| Vec::new(),
        why: None,
        analyse: None,
        game: None,
        test_plan: None,
    };

    pub fn judge_solver(&self) -> &'static Solver {
        self.solvers[0]
    }

    pub fn solver(&self, name: &str) -> Result<&'static Solver, String> {
        let find = |among: &[&'static Solver]| {
            named(phrase!("solver"), name, among.iter().copied(), |it| it.name)
        };
        find(self.solvers).or_else(|unknown| find(self.tours).map_err(|_| unknown))
    }

    pub fn generator(&self, name: &str) -> Result<&'static Generator, String> {
        named(phrase!("generator"), name, self.generators.iter().copied(), |it| it.name)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// The kinds that a program offers.
#[derive(Clone, Copy, Debug)]
pub struct Kinds(pub &'static [&'static Kind]);

impl Kinds {
    pub fn iter(self) -> impl Iterator<Item = &'static Kind> + Clone {
        self.0.iter().copied()
    }

    pub fn find(self, name: &str) -> Result<&'static Kind, String> {
        named(phrase!("kind"), name, self.iter(), |kind| kind.name)
    }

    /// The kind that opens a grid whatever its symbols are.
    pub fn of_any_symbols(self) -> Option<&'static Kind> {
        self.iter().find(|kind| kind.tiles.takes_symbols)
    }
}
