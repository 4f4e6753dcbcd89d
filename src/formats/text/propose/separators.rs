//! What may stand between the cells of a grid. The rows show which; trying each would not do, as
//! a mistyped row of `1 0 1` reads well enough with its spaces for cells.

use super::Proposal;
use super::conventions::WALLS;
use crate::formats::text::Context;
use crate::formats::text::case::Case;
use crate::formats::text::lines::{self, is_number, is_padding, is_space, written_as_decimal};
use crate::formats::{Format, Hints};
use crate::puzzle::Split;

const SAMPLE_ROWS: usize = 16;
pub const POSTS: [char; 3] = ['+', 'o', 'O'];

type When = fn(&Sample<'_>) -> bool;

/// The first that the rows show is used. If they show none, each letter is a cell.
const TABLE: [(Split, When); 8] = [
    (Split::Fields(','), |rows| rows.are_parted_by(",")),
    (Split::Fields(';'), |rows| rows.are_parted_by(";")),
    (Split::Fields('\t'), |rows| rows.are_parted_by("\t") && !rows.have_spaces()),
    // Spaces between signs are floor where nothing else is, unless something shows otherwise.
    (Split::Exact, |rows| lacks_floor(rows.all) && !rows.are_surely_spaced()),
    (Split::Exact, |rows| [" ", ",", ";", "\""].iter().any(|gap| rows.hints.maps(gap))),
    (Split::Words, |rows| rows.most(|row| rows.is_spaced(row)) && !rows.first().any(has_run)),
    (Split::Words, |rows| rows.take_any_symbol() && rows.are_names()),
    (Split::Exact, |rows| rows.have_spaces()),
];

pub fn of(case: &Case<'_>, proposal: &Proposal, context: &Context<'_>) -> Split {
    let hints = context.input.hints;
    let may_be_drawing =
        case.size == [None; 2] && hints.split.is_none() && !context.legends[0].tiles.takes_symbols;
    match context.array {
        Some(array) => array.split,
        None if proposal.format == Format::MovingAi => Split::Letters,
        None if may_be_drawing && let Some(rooms) = between_rooms(&case.rows) => rooms,
        None => between_cells(&case.rows, case.size[1], hints),
    }
}

/// What the user said, or else what the first rows show. `columns` is what a header says.
pub fn between_cells(rows: &[&str], columns: Option<usize>, hints: &Hints) -> Split {
    let sample = Sample { all: rows, columns, hints };
    let shown = || TABLE.iter().find(|(_, when)| when(&sample)).map(|&(split, _)| split);
    hints.split.or_else(shown).unwrap_or(Split::Letters)
}

/// Whether there are walls and no symbol for floor, so that the empty cells must be the floor.
pub fn lacks_floor(rows: &[&str]) -> bool {
    let has_wall = |row: &&str| lines::opening(row).contains(|c| WALLS.contains(c));
    // One quick pass for both `.` and the last byte of `·`.
    let may_have_floor = |row: &&&str| memchr::memchr2(b'.', 0xB7, row.as_bytes()).is_some();
    rows.iter().take(SAMPLE_ROWS).any(has_wall)
        && !rows.iter().filter(may_have_floor).any(|row| row.contains(['.', '·']))
}

struct Sample<'a> {
    all: &'a [&'a str],
    columns: Option<usize>,
    hints: &'a Hints,
}

impl Sample<'_> {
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

    fn take_any_symbol(&self) -> bool {
        self.hints.kind.is_some_and(|kind| kind.tiles.takes_symbols)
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
        let is_floor_said = self.hints.symbols.iter().any(|it| it.1.eq_ignore_ascii_case("floor"));
        self.first().all(|row| self.is_spaced(row))
            && match self.columns.zip(self.all.first()) {
                Some((columns, row)) => lines::words(row).take(columns + 1).count() == columns,
                None => self.take_any_symbol() || is_floor_said,
            }
    }

    /// As many in each row.
    fn are_names(&self) -> bool {
        let count = |row: &str| lines::words(row).count();
        let is_name =
            |word: &str| word.contains(char::is_alphanumeric) || word.chars().count() == 1;
        let is_even =
            |row: &str| self.first().next().map(count) == Some(count(row)) || row.len() > 400;
        self.first().all(|row| count(row) > 1 && lines::words(row).all(is_name) && is_even(row))
    }
}

/// Three signs alike in a row, which no row of spaced cells has.
fn has_run(row: &str) -> bool {
    let signs: Vec<char> = row.chars().collect();
    let is_wall = |run: &[char]| run.len() >= 3 && !is_padding(run[0]) && !run[0].is_numeric();
    signs.chunk_by(char::eq).any(is_wall)
}

/// Where the rows are a drawing with thin walls, as `+---+` or `o---o`.
pub fn between_rooms(rows: &[&str]) -> Option<Split> {
    let top = lines::opening(rows.first()?).trim_matches(is_space);
    let has = |wall: char| rows.iter().take(5).any(|row| row.contains(wall));
    let is_top = top.starts_with(POSTS) || top.chars().all(|c| "-+".contains(c) || is_space(c));
    if !is_top || !has('-') || !has('|') {
        return None;
    }
    let post = top.chars().find(|c| POSTS.contains(c)).unwrap_or(' ');
    let pitch_of = |rows: &[&str]| {
        let columns = rows.iter().take(4 * SAMPLE_ROWS).flat_map(|row| joints(row, post));
        let left = columns.clone().min()?;
        let pitch = columns.map(|column| column.abs_diff(left)).fold(0, common_divisor);
        u8::try_from(pitch).ok().filter(|&pitch| pitch > 1)
    };
    // If the rows disagree, the first is taken as right, so that the fault is found in the other.
    let pitch = pitch_of(rows).or_else(|| pitch_of(&rows[..1]).filter(|_| post != ' '))?;
    let is_drawing = post != ' ' || rows.last().is_some_and(|row| !row.contains('|'));
    is_drawing.then_some(Split::Rooms { pitch, post })
}

/// The columns at which posts stand, or would: those of upright walls, and beside level ones.
fn joints(row: &str, post: char) -> impl Iterator<Item = isize> + Clone + use<> {
    let signs: Vec<char> = lines::opening(row).chars().collect();
    let is_level = signs.contains(&'-') || !signs.contains(&'|');
    let is_cut = lines::opening(row).len() < row.len();
    let count = signs.len() as isize;
    (-1..=count - 2 * isize::from(is_cut)).filter(move |&column| {
        let at = |column: isize| usize::try_from(column).ok().and_then(|it| signs.get(it).copied());
        match at(column).filter(|&c| !is_space(c)) {
            Some(sign) => sign == '|' || (sign == post && is_level),
            None => at(column - 1) == Some('-') || at(column + 1) == Some('-'),
        }
    })
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
