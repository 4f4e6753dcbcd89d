//! What stands between the cells. The rows show which. Trying each would not do, as a mistyped row
//! of `1 0 1` reads well enough with its spaces for cells.

use super::drawing;
use crate::formats::text::Text;
use crate::formats::text::legend::WALLS;
use crate::formats::text::lines::{self, is_padding, is_space};
use crate::formats::text::numbers::{is_number, written_as_decimal};
use crate::formats::text::outline::{Case, Proposal, SaidSize};
use crate::formats::{Format, Hints};
use crate::puzzle::Split;

const SAMPLE_ROWS: usize = 16;

type Test = fn(&Rows<'_>) -> bool;

/// The first whose test the rows pass is used. If they pass none, each letter is a cell.
const SEPARATORS: &[(Split, Test)] = &[
    (Split::Fields(','), |rows| rows.are_parted_by(",")),
    (Split::Fields(';'), |rows| rows.are_parted_by(";")),
    (Split::Fields('\t'), |rows| rows.are_parted_by("\t") && !rows.have_spaces()),
    // `# # #`, with no `.` anywhere: the spaces are the floor.
    (Split::Exact, |rows| lacks_floor(rows.all.iter().copied()) && !rows.are_surely_spaced()),
    // `--map space=floor`
    (Split::Exact, |rows| [" ", ",", ";", "\""].iter().any(|gap| rows.hints.maps(gap))),
    // `1 0 1`, or `# . #`
    (Split::Words, |rows| rows.most(|row| rows.is_spaced(row)) && !rows.first().any(has_run)),
    // `sea land sea`, with `--kind grid`
    (Split::Words, |rows| rows.hints.takes_any_symbol() && rows.are_names()),
    // `#S .#`
    (Split::Exact, |rows| rows.have_spaces()),
];

pub fn of(case: &Case<'_>, proposal: &Proposal, text: &Text<'_>) -> Split {
    if proposal.format == Format::MovingAi {
        return Split::Letters;
    }
    let may_be_drawing = case.size == SaidSize::default()
        && text.hints.split.is_none()
        && !text.hints.takes_any_symbol();
    if may_be_drawing && let Some(rooms) = drawing::split_of(&case.rows) {
        return rooms;
    }
    between_cells(&case.rows, case.size.columns, text.hints)
}

/// What the user said, or else what the first rows show. `columns` is what a header says.
pub fn between_cells(rows: &[&str], columns: Option<usize>, hints: &Hints) -> Split {
    let rows = Rows { all: rows, columns, hints };
    let shown = || SEPARATORS.iter().find(|(_, test)| test(&rows)).map(|&(split, _)| split);
    hints.split.or_else(shown).unwrap_or(Split::Letters)
}

/// Whether the rows are a maze with thin walls.
pub fn is_drawing(rows: &[&str]) -> bool {
    drawing::split_of(rows).is_some()
}

/// Whether there are walls and no symbol for floor, so that the empty cells must be the floor.
pub fn lacks_floor<'t>(mut rows: impl Iterator<Item = &'t str> + Clone) -> bool {
    let has_wall = |row: &str| lines::opening(row).contains(|c| WALLS.contains(c));
    // First one quick pass, for both `.` and the last byte of `·`.
    let has_floor = |row: &str| {
        memchr::memchr2(b'.', 0xB7, row.as_bytes()).is_some() && row.contains(['.', '·'])
    };
    rows.clone().take(SAMPLE_ROWS).any(has_wall) && !rows.any(has_floor)
}

struct Rows<'a> {
    all: &'a [&'a str],
    columns: Option<usize>,
    hints: &'a Hints,
}

impl Rows<'_> {
    fn first(&self) -> impl ExactSizeIterator<Item = &str> {
        self.all.iter().take(SAMPLE_ROWS).map(|row| lines::opening(row))
    }

    fn most(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.first().filter(|row| test(row)).count() >= self.first().len()
    }

    fn have_inside(&self, test: impl Fn(char) -> bool) -> bool {
        self.first().any(|row| row.trim_matches(is_padding).contains(&test))
    }

    fn have_spaces(&self) -> bool {
        self.have_inside(|c| is_space(c) && c != '\t')
    }

    fn are_parted_by(&self, delimiter: &str) -> bool {
        self.most(|row| row.contains(delimiter))
            && self.have_inside(|c| delimiter.starts_with(c))
            && !self.hints.maps(delimiter)
    }

    /// It has several words, and each could be a cell.
    fn is_spaced(&self, row: &str) -> bool {
        let is_cell = |word: &str| {
            word.chars().count() == 1
                || is_number(word)
                || written_as_decimal(word).is_some()
                || self.hints.maps(word)
        };
        lines::words(row).nth(1).is_some() && lines::words(row).all(is_cell)
    }

    /// A header counts their words, or else the user has shown that a space is not the floor.
    fn are_surely_spaced(&self) -> bool {
        if !self.first().all(|row| self.is_spaced(row)) {
            return false;
        }
        let is_floor_said = self.hints.symbols.iter().any(|it| it.1.eq_ignore_ascii_case("floor"));
        match self.columns.zip(self.all.first()) {
            Some((columns, row)) => lines::words(row).take(columns + 1).count() == columns,
            None => self.hints.takes_any_symbol() || is_floor_said,
        }
    }

    /// Each row has as many, unless it is too long to have been seen whole.
    fn are_names(&self) -> bool {
        let count = |row: &str| lines::words(row).count();
        let is_name =
            |word: &str| word.contains(char::is_alphanumeric) || word.chars().count() == 1;
        let is_even =
            |row: &str| self.first().next().map(count) == Some(count(row)) || row.len() > 400;
        self.first().all(|row| count(row) > 1 && lines::words(row).all(is_name) && is_even(row))
    }
}

/// Three signs alike, as in `###`, which no row of spaced cells has.
fn has_run(row: &str) -> bool {
    let signs: Vec<char> = row.chars().collect();
    let is_wall = |run: &[char]| run.len() >= 3 && !is_padding(run[0]) && !run[0].is_numeric();
    signs.chunk_by(char::eq).any(is_wall)
}
