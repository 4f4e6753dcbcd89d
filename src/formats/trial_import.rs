//! What the import dialog shows. The user is looking, so it goes on with the likeliest choice where
//! a command would stop and ask.

use std::path::Path;

use super::{
    Hints, Inspection, LabelledLine, LineRole, Loaded, ReadError, Remedy, decode_text, inspect,
    may_be_other_problem, read_bytes,
};
use crate::puzzle::{Kind, Kinds, Outline, Puzzle};
use crate::words;

pub struct TrialImport {
    pub inspection: Inspection,
    /// The same rows as plain symbols, where they are no puzzle, or hardly one.
    pub as_grid: Option<Loaded>,
    /// The first case that has cells, of the one or the other.
    pub board: Option<Puzzle>,
}

impl TrialImport {
    pub fn new(bytes: &[u8], file: Option<&Path>, kinds: Kinds, hints: &Hints) -> Self {
        let inspected = |hints: &Hints| inspect(bytes, file, kinds, hints);
        let (mut inspection, mut hints) = (inspected(hints), hints.clone());
        // The layout that is shown is the one that is used, so the first on offer needs no click.
        if hints.outline.is_none()
            && let Some(offer) = inspection.offers.first().filter(|it| it.outline.is_some())
        {
            hints =
                Hints { outline: offer.outline.clone(), counts_from: offer.counts_from, ..hints };
            inspection.offers.retain(|offer| *offer != hints);
            inspection = Inspection { offers: inspection.offers, ..inspected(&hints) };
        }
        if let Some(kind) = likelier_kind(&inspection, &hints, kinds) {
            inspection = inspected(&hints.for_kind(kind, Some(&inspection)));
        }

        let grid = kinds.of_any_symbols();
        let as_grid =
            grid.filter(|_| hints.kind != grid && is_no_puzzle(&inspection)).and_then(|kind| {
                let said = Hints { kind: Some(kind), symbols: Vec::new(), ..hints };
                // A header may have been known only as that of some puzzle's judge.
                let shown = Hints { outline: Some(inspection.outline.clone()), ..said.clone() };
                [said, shown].iter().find_map(|it| read_bytes(bytes, file, kinds, it).ok())
            });
        let cases = inspection.result.as_ref().ok().or(as_grid.as_ref()).map(|it| &it.cases);
        let board = cases.and_then(|cases| cases.get(cases.first_with_cells()?));
        let fault = inspection.result.as_ref().err().and_then(|error| error.place);
        add_unlabelled(&mut inspection.lines, bytes, fault.map(|place| place.line));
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

impl Hints {
    /// With this kind. A header that fits stays, though only another kind's judge has its like.
    pub fn for_kind(&self, kind: &'static Kind, read: Option<&Inspection>) -> Self {
        let fitting = read.filter(|it| !it.symbols.is_empty() && it.outline != Outline::bare());
        let outline = self.outline.clone().or(fitting.map(|it| it.outline.clone()));
        Self { kind: Some(kind), outline, ..self.clone() }
    }
}

/// Where the user has said none, and the symbols suit several kinds, or not the one that came nearest.
fn likelier_kind(inspection: &Inspection, hints: &Hints, kinds: Kinds) -> Option<&'static Kind> {
    let symbols = &inspection.symbols;
    if hints.kind.is_some() || symbols.is_empty() {
        None
    } else if let Err(ReadError { remedy: Some(Remedy::ChooseKind(fitting)), .. }) =
        &inspection.result
    {
        fitting.first().copied()
    } else if hints.symbols.is_empty() && is_table(inspection) {
        kinds.of_any_symbols()
    } else if symbols.iter().all(|it| it.tile.is_none()) {
        // A header alone says little of the puzzle, and the first kind is the one that most want.
        kinds.iter().next().filter(|&first| inspection.kind != Some(first))
    } else {
        None
    }
}

fn is_no_puzzle(inspection: &Inspection) -> bool {
    match &inspection.result {
        Ok(loaded) => loaded.cases.first().is_some_and(may_be_other_problem),
        Err(_) => true,
    }
}

/// Whether it holds many different numbers, and no puzzle has tiles for several of them.
fn is_table(Inspection { symbols, .. }: &Inspection) -> bool {
    symbols.len() >= 5
        && symbols.iter().all(|it| it.symbol.parse::<f64>().is_ok())
        && symbols.iter().filter(|it| it.tile.is_none()).count() >= 2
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
    let text = decode_text(bytes);
    let wanted =
        (1..=last).zip(text.lines()).skip(labelled).filter(|&(number, _)| is_wanted(number));
    lines.extend(wanted.map(|(number, text)| LabelledLine {
        number,
        text: words::shortened(text, LONGEST_LINE).into_owned(),
        role: LineRole::Kept,
    }));
}
