//! Noting all of a text's form while it is read, so that the same bytes can be written again.
//!
//! Each value and the grid become a hole, and all between them is kept: `Maze\n2 3\n#A.\n..B\n`
//! leaves the template `Maze\n{rows} {columns}\n{grid}\n`. The rows leave their spacing and symbols.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use super::rows;
use crate::formats::markers;
use crate::formats::text::Text;
use crate::formats::text::cells::codes::OTHER_NUMBERS_NAME;
use crate::formats::text::cells::{Census, Sheet, Tally, split};
use crate::formats::text::legend::Legend;
use crate::formats::text::lines::{Lines, between, span};
use crate::formats::text::outline::{Case, Proposal, Value, Walk};
use crate::puzzle::{
    KeptLayout, Layout, Piece, Placing, Puzzle, Setting, Spacing, Split, Template, Tile, Word,
};

/// A longer stretch between cells or values is kept without its blank lines.
const LONGEST_GAP: usize = 1 << 20;
/// Later cases are written evenly spaced, which saves keeping their rows.
const MOST_CASES_AS_READ: usize = 1000;
/// A board up to this size is written out, to see whether its rows need keeping.
const MOST_CELLS_TRIED: usize = 1 << 16;

pub struct Remembering<'t> {
    /// Up to the end of the last case.
    text: &'t str,
    /// How many of a case's values come before all the cases.
    head_values: usize,
    has_byte_order_mark: bool,
    is_only_solved: bool,
    /// Of the case before.
    layout: Layout,
    kept: KeptLayout,
    /// How many of the layout's symbols are in the text. They come first.
    symbols_shown: usize,
    has_two_spellings: bool,
    /// Where the next case's text begins.
    start: usize,
    cases: usize,
}

impl<'t> Remembering<'t> {
    /// `walk` has come to the end of the text.
    pub fn new(
        legend: &Legend,
        census: &Census<'_>,
        walk: &Walk<'_>,
        proposal: &Proposal,
        text: &Text<'t>,
    ) -> Self {
        let shown = shown_symbols(legend, census);
        let has_two_spellings =
            (1..shown.len()).any(|at| shown[..at].iter().any(|it| it.1 == shown[at].1));
        let end = walk.closing_line.map_or(text.whole.len(), |line| span(line, text.whole).start);
        let (cases, tail) = text.whole.split_at(end);
        let layout = Layout {
            tail: [Piece::Text(&bounded(tail))].into_iter().collect(),
            counts_from: proposal.counts_from,
            symbols: with_other_symbols(shown.clone(), legend, census).into(),
            is_saved: text.hints.outline.is_some(),
            ..Layout::plain(proposal.outline.clone(), Split::Letters, legend.kind)
        };
        Self {
            text: cases,
            head_values: walk.head.values.len(),
            has_byte_order_mark: text.input.has_byte_order_mark,
            is_only_solved: text.hints.is_only_solved,
            layout,
            kept: KeptLayout::default(),
            symbols_shown: shown.len(),
            has_two_spellings,
            start: 0,
            cases: 0,
        }
    }

    /// Of the next case, which has become `puzzle`.
    pub fn layout(
        &mut self,
        case: &Case<'t>,
        sheet: &Sheet<'t>,
        puzzle: &Puzzle,
        placing: Placing,
    ) -> KeptLayout {
        let is_first = self.cases == 0;
        if self.is_only_solved && !is_first {
            return self.kept.clone();
        }
        let hole = |&(word, text): &Value<'t>| (span(text, self.text), piece(word, text, puzzle));
        let mut head: Vec<(Range<usize>, Piece<'t>)> = case.values.iter().map(hole).collect();
        let mut holes = head.split_off(self.head_values);
        let mut layout = Layout { placing, rows_as_read: Arc::default(), ..self.layout.clone() };
        if is_first {
            layout.symbols = self.symbols_without_placed_ends(puzzle, placing);
        }
        if is_first && !head.is_empty() {
            layout.head = self.template(head, false);
        }
        if let Some((first, last)) = sheet.rows.first().zip(sheet.rows.last()) {
            let [first, last] = [first, last].map(|row| span(cells_of(row, sheet), self.text));
            holes.push((first.start..last.end, Piece::Hole(Word::Grid)));
            self.note_rows(&mut layout, &self.text[first.start..last.end], sheet, puzzle);
        }
        layout.case = self.template(holes, case.is_last);
        if is_first || layout != self.layout {
            (self.kept, self.layout) = (layout.clone().into(), layout);
        }
        self.cases += 1;
        self.kept.clone()
    }

    /// Notes how the rows are spaced, and keeps them whole if that would not give `grid` back.
    fn note_rows(&self, layout: &mut Layout, grid: &str, sheet: &Sheet<'t>, puzzle: &Puzzle) {
        let spacing = self.spacing(sheet, sheet.size != puzzle.size());
        if spacing != *layout.spacing {
            layout.spacing = spacing.into();
        }
        // One column does not show what parts the cells.
        if sheet.size.cols > 1 || self.cases == 0 {
            layout.split = sheet.split;
        }
        let comes_back = || {
            let mut written = String::new();
            rows::write(puzzle, layout, &mut written);
            written == grid
        };
        if !self.is_only_solved
            && layout.split == sheet.split
            && self.cases < MOST_CASES_AS_READ
            && !self.is_even(sheet)
            && !(sheet.size.area() <= MOST_CELLS_TRIED && comes_back())
        {
            layout.rows_as_read = self.rows(sheet).into();
        }
    }

    /// A marker that the text gave in some other way must not appear in its rows.
    fn symbols_without_placed_ends(
        &self,
        puzzle: &Puzzle,
        placing: Placing,
    ) -> Arc<[(String, String)]> {
        let is_placed = |id: &str| {
            Word::ENDS.iter().zip(markers::ends(&puzzle.tiles)).any(|([row, _], marker)| {
                (placing != Placing::Nowhere || self.layout.outline.has(row))
                    && puzzle.tiles.by_id(id).is_some_and(|tile| Some(tile.letter) == marker)
            })
        };
        let (shown, others) = self.layout.symbols.split_at(self.symbols_shown);
        shown.iter().chain(others.iter().filter(|(_, id)| !is_placed(id))).cloned().collect()
    }

    /// The text up to the end of the last hole's line, or to the very end.
    fn template(&mut self, mut holes: Vec<(Range<usize>, Piece<'t>)>, is_last: bool) -> Template {
        holes.sort_by_key(|(span, _)| span.start);
        let last = holes.last().map_or(self.start, |(span, _)| span.end);
        let rest = &self.text[last..];
        let line =
            rest.find(['\n', '\r']).map(|at| at + 1 + usize::from(rest[at..].starts_with("\r\n")));
        let end = last + line.filter(|_| !is_last).unwrap_or(rest.len());
        let mark = (self.start == 0 && self.has_byte_order_mark).then_some(Piece::Text("\u{FEFF}"));
        let mut parts: Vec<(Cow<'t, str>, Option<Piece<'t>>)> = Vec::new();
        for (span, hole) in
            holes.into_iter().map(|(span, hole)| (span, Some(hole))).chain([(end..end, None)])
        {
            parts.push((bounded(&self.text[self.start.min(span.start)..span.start]), hole));
            self.start = span.end;
        }
        let pieces = parts.iter().flat_map(|(gap, hole)| [Some(Piece::Text(gap)), hole.clone()]);
        mark.into_iter().chain(pieces.flatten()).collect()
    }

    /// What one row or one column cannot show stays as it was.
    fn spacing(&self, sheet: &Sheet<'t>, was_folded: bool) -> Spacing {
        let mut spacing = match self.cases {
            0 => Spacing { rows: self.line_end().to_owned(), ..Spacing::plain(sheet.split) },
            _ => Spacing::clone(&self.layout.spacing),
        };
        let mut cells = split::cells(sheet.split, sheet.rows[0]).take(sheet.size.cols as usize);
        if let Some(first) = cells.next() {
            let is_quoted = matches!(sheet.split, Split::Items | Split::Fields(_))
                && split::bare(sheet.split, first) != first;
            spacing.quote = if is_quoted { first[..1].to_owned() } else { String::new() };
            if let Some(second) = cells.next() {
                spacing.cells = between(first, second, self.text).to_owned();
            }
        }
        if let [first, second, ..] = sheet.rows[..] {
            let [first, second] = [first, second].map(|row| cells_of(row, sheet));
            spacing.rows = bounded(between(first, second, self.text)).into_owned();
        } else if was_folded {
            spacing.rows = spacing.cells.clone();
        } else if sheet.split == Split::Items {
            spacing.rows = "], [".to_owned();
        }
        let spacing = if spacing.is_short() { spacing } else { Spacing::plain(sheet.split) };
        Spacing { trims: sheet.is_trimmed, ..spacing }
    }

    fn line_end(&self) -> &'static str {
        if self.text[..self.text.floor_char_boundary(1 << 16)].contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        }
    }

    /// Whether the spacing and the symbols alone give these rows back.
    fn is_even(&self, sheet: &Sheet<'t>) -> bool {
        let shape = |pair: &[&'t str]| {
            let [this, next] = [pair[0], pair[1]].map(|row| from_first_cell(row, sheet));
            (this.len(), between(this, next, self.text))
        };
        let mut shapes = sheet.rows.windows(2).map(shape);
        let first = shapes.next();
        sheet.is_tidy
            && !sheet.is_trimmed
            && !self.has_two_spellings
            && shapes.all(|it| Some(it) == first)
    }

    fn rows(&self, sheet: &Sheet<'t>) -> Vec<(String, String)> {
        let row = |(index, row): (usize, &&'t str)| match sheet.rows.get(index + 1) {
            Some(next) => {
                let (row, next) = (from_first_cell(row, sheet), from_first_cell(next, sheet));
                (row.to_owned(), bounded(between(row, next, self.text)).into_owned())
            }
            None => (cells_of(row, sheet).to_owned(), String::new()),
        };
        sheet.rows.iter().enumerate().map(row).collect()
    }
}

/// Each symbol of the text with its tile's id, the commonest first.
fn shown_symbols(legend: &Legend, census: &Census<'_>) -> Vec<(String, String)> {
    let mut commonest: Vec<&Tally<'_>> =
        census.iter().filter(|it| it.symbol != OTHER_NUMBERS_NAME).collect();
    commonest.sort_by_key(|tally| Reverse(tally.count));
    let entry = |it: &Tally<'_>| Some((it.symbol.clone(), legend.id(&it.symbol)?.to_owned()));
    commonest.into_iter().filter_map(entry).collect()
}

/// A tile that is drawn later has a symbol too, but for markers in a text that shows none.
fn with_other_symbols(
    mut symbols: Vec<(String, String)>,
    legend: &Legend,
    census: &Census<'_>,
) -> Vec<(String, String)> {
    if legend.tiles.takes_symbols {
        return symbols;
    }
    let shows_markers = legend.shows_markers(census) || legend.kind.judge.header.len() > 1;
    let may_be_drawn = |tile: &Tile| tile.is_paintable() && (shows_markers || !tile.is_marker());
    let usual =
        legend.meanings.iter().filter(|(symbol, _)| legend.tile(symbol).is_some_and(may_be_drawn));
    for (symbol, id) in legend.mapped.iter().chain(usual) {
        if symbols.iter().all(|known| known.0 != *symbol && known.1 != *id) {
            symbols.push((symbol.clone(), id.clone()));
        }
    }
    symbols
}

/// A value that means nothing to this kind of puzzle is kept.
fn piece<'t>(word: &'t Word, value: &'t str, puzzle: &Puzzle) -> Piece<'t> {
    let end = Word::ENDS.iter().position(|pair| pair.contains(word));
    let is_kept = match word {
        Word::Named(key) => Setting::find(puzzle.kind.settings, key).is_err(),
        _ => end.is_some_and(|end| markers::ends(&puzzle.tiles)[end].is_none()),
    };
    if is_kept { Piece::Value { name: word.name(), value } } else { Piece::Hole(word.clone()) }
}

fn from_first_cell<'t>(row: &'t str, sheet: &Sheet<'_>) -> &'t str {
    &row[split::cells(sheet.split, row).next().map_or(0, |cell| span(cell, row).start)..]
}

/// From the row's first cell to its last.
fn cells_of<'t>(row: &'t str, sheet: &Sheet<'_>) -> &'t str {
    let row = from_first_cell(row, sheet);
    let last = split::cells(sheet.split, row).take(sheet.size.cols as usize).last();
    &row[..last.map_or(0, |cell| span(cell, row).end)]
}

fn bounded(gap: &str) -> Cow<'_, str> {
    let is_end = |byte: &u8| b"\n\r".contains(byte);
    let (first, last) =
        (gap.as_bytes().iter().position(is_end), gap.as_bytes().iter().rposition(is_end));
    let Some((first, last)) = first.zip(last).filter(|_| gap.len() > LONGEST_GAP) else {
        return gap.into();
    };
    let lines = Lines::new(&gap[first..last]).flat_map(|line| [line, "\n"]);
    [&gap[..first], "\n"]
        .into_iter()
        .chain(lines)
        .chain([&gap[last + 1..]])
        .collect::<String>()
        .into()
}
