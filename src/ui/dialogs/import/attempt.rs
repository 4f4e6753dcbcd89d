//! One reading of the text with the user's present choices, made in the background.

use std::path::Path;
use std::sync::Arc;

use crate::formats::{self, Hints, Inspection, LabelledLine, LineRole, Loaded, ReadError};
use crate::puzzle::{Kind, Kinds, Outline, Puzzle};
use crate::words;

/// All that an attempt depends on.
#[derive(Clone)]
pub struct Choices {
    pub bytes: Arc<[u8]>,
    pub hints: Hints,
}

/// The text is told apart by its address, since it may be huge and this is asked in every frame.
impl PartialEq for Choices {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes) && self.hints == other.hints
    }
}

pub struct Attempt {
    pub inspection: Inspection,
    /// The same rows as plain symbols, where they are no puzzle, or hardly one.
    pub as_grid: Option<Loaded>,
    /// The first case that has cells, of the one or the other.
    pub board: Option<Puzzle>,
}

impl Attempt {
    pub fn new(Choices { bytes, hints }: &Choices, file: Option<&Path>, kinds: Kinds) -> Self {
        let (mut inspection, mut hints) =
            (formats::inspect(bytes, file, kinds, hints), hints.clone());
        // The layout that is shown is the one that is used, so the first on offer needs no click.
        let offered = inspection.offers.first().filter(|it| it.outline.is_some()).cloned();
        if let Some(Hints { outline, counts_from, .. }) =
            offered.filter(|_| hints.outline.is_none())
        {
            hints = Hints { outline, counts_from, ..hints };
            let others = inspection.offers.into_iter().filter(|offer| *offer != hints).collect();
            inspection =
                Inspection { offers: others, ..formats::inspect(bytes, file, kinds, &hints) };
        }
        let hints = &hints;
        // A header alone says little of the puzzle, and the first kind is the one that most want.
        let knows_no_symbol =
            !inspection.symbols.is_empty() && inspection.symbols.iter().all(|it| it.tile.is_none());
        let first = kinds.iter().next().filter(|&first| inspection.kind != Some(first));
        if let Some(first) = first.filter(|_| knows_no_symbol && hints.kind.is_none()) {
            inspection =
                formats::inspect(bytes, file, kinds, &for_kind(first, hints, Some(&inspection)));
        }
        let grid = kinds.iter().find(|kind| kind.tiles.takes_symbols);
        if let Some(grid) = grid
            .filter(|_| hints.kind.is_none() && hints.symbols.is_empty() && is_table(&inspection))
        {
            inspection =
                formats::inspect(bytes, file, kinds, &for_kind(grid, hints, Some(&inspection)));
        }
        let first = inspection.result.as_ref().map(|loaded| loaded.cases.first());
        let is_no_puzzle = first.map_or(true, |it| it.is_some_and(formats::may_be_other_problem));
        let as_grid = grid.filter(|_| is_no_puzzle && hints.kind != grid).and_then(|kind| {
            let said = Hints { kind: Some(kind), symbols: Vec::new(), ..hints.clone() };
            // A header may have been known only as that of some puzzle's judge.
            let shown = Hints { outline: Some(inspection.outline.clone()), ..said.clone() };
            [said, shown].iter().find_map(|it| formats::read_bytes(bytes, file, kinds, it).ok())
        });
        let cases = inspection.result.as_ref().ok().or(as_grid.as_ref()).map(|it| &it.cases);
        let board = cases.and_then(|cases| cases.get(cases.first_with_cells()?));
        let faulty =
            inspection.result.as_ref().err().and_then(|error| error.place).map(|it| it.line);
        add_unlabelled(&mut inspection.lines, bytes, faulty);
        Self { inspection, as_grid, board }
    }

    pub fn loaded(&self) -> Option<&Loaded> {
        self.inspection.result.as_ref().ok().filter(|_| self.board.is_some())
    }

    pub fn error(&self) -> Option<&ReadError> {
        self.inspection.result.as_ref().err()
    }

    /// The kind whose tiles the symbols can be given.
    pub fn kind(&self, kinds: Kinds) -> Option<&'static Kind> {
        self.inspection.kind.or(kinds.iter().next())
    }
}

/// Whether it holds many different numbers, and no puzzle has tiles for several of them.
fn is_table(Inspection { symbols, .. }: &Inspection) -> bool {
    symbols.len() >= 5
        && symbols.iter().all(|it| it.symbol.parse::<f64>().is_ok())
        && symbols.iter().filter(|it| it.tile.is_none()).count() >= 2
}

/// `hints` with this kind. A header that fits stays, though only another kind's judge has its like.
pub fn for_kind(kind: &'static Kind, hints: &Hints, read: Option<&Inspection>) -> Hints {
    let fitting = read.filter(|it| !it.symbols.is_empty() && it.outline != Outline::bare());
    let outline = hints.outline.clone().or(fitting.map(|it| it.outline.clone()));
    Hints { kind: Some(kind), outline, ..hints.clone() }
}

/// Adds the start of a text that has no labelled lines, and the lines round a fault far down.
fn add_unlabelled(lines: &mut Vec<LabelledLine>, bytes: &[u8], faulty: Option<usize>) {
    const FIRST_LINES: usize = 300;
    const LONGEST_LINE: usize = 200;
    let (labelled, first) = match lines.last() {
        Some(last) => (last.number, 0),
        None => (0, FIRST_LINES),
    };
    let last = first.max(faulty.map_or(0, |line| line + 2));
    if last <= labelled {
        return;
    }
    let is_wanted =
        |number: usize| number <= first || faulty.is_some_and(|it| it.abs_diff(number) <= 2);
    let text = formats::decode_text(bytes);
    let wanted =
        (1..=last).zip(text.lines()).skip(labelled).filter(|&(number, _)| is_wanted(number));
    lines.extend(wanted.map(|(number, text)| LabelledLine {
        number,
        text: words::shortened(text, LONGEST_LINE).into_owned(),
        role: LineRole::Kept,
    }));
}
