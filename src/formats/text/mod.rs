//! Every text that is a grid of symbols, read in two steps. Its [`Layout`] says where the cells
//! are, and a [`Legend`] says which tile each symbol is.

mod array;
mod detect;
mod drawing;
mod header;
mod layout;
mod legend;
mod legends;
mod lines;
mod margins;
mod moving_ai;
mod ragged;
mod sheet;
mod split;
mod symbols;
mod title;
mod tokens;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use super::error::{Fault, Parsed};
use super::{Format, Hints, Loaded, MapTiles, ReadError, gaps, markers};
use crate::grid::{Board, Size};
use crate::puzzle::{Cases, HeaderField, Kinds, Puzzle};
use crate::words::tr;
use layout::{Case, Layout};
use legend::Legend;
use split::Split;

pub(super) fn is_blank(text: &str) -> bool {
    lines::Lines::new(text).next().is_none()
}

pub(super) fn read(
    text: &str,
    file: Option<&Path>,
    kinds: Kinds,
    hints: &Hints,
) -> Result<Loaded, ReadError> {
    let text = lines::narrowed(text);
    cases(&text, file, kinds, hints).map_err(|fault| fault.placed_in(&text))
}

fn cases<'t>(
    text: &'t str,
    file: Option<&Path>,
    kinds: Kinds,
    hints: &Hints,
) -> Parsed<'t, Loaded> {
    let general = legends::for_format(Format::Typed, file, kinds, hints)?;
    let Layout { mut cases, format, owners, notices } =
        detect::layout(text, file, &general, hints)?;
    let mut legends = legends::for_format(format, file, kinds, hints)?;
    if format == Format::Judge {
        legends.retain(|legend| owners.contains(&legend.kind));
    }
    let mut loaded = Loaded { cases: Cases::default(), format, notices };
    let mut add = |case: Case<'t>| {
        let census = case.sheet.census();
        let legend = Legend::choose(&legends, &owners, &case.sheet, &census)?;
        let is_judges = legend.format == Format::Judge
            && matches!(format, Format::Judge | Format::Typed)
            && (legend.kind.judge.header.is_empty() || owners.contains(&legend.kind));
        if loaded.cases.is_empty() {
            loaded.format = format_of(format, case.sheet.source.split, legend, is_judges);
            loaded.notices.extend(legend.notice(&census));
        }
        let origin = Origin { legend, format, is_judges };
        loaded.cases.push(origin.puzzle(case, &census, &mut loaded.notices)?);
        Ok(())
    };
    let added = cases.try_for_each(|case| add(case?));
    // A fault in the layout comes first, since no choice of symbols would mend it.
    cases.find_map(Result::err).map_or(added, Err).map(|()| loaded)
}

fn format_of(layout: Format, split: Split, legend: &Legend, is_judges: bool) -> Format {
    match (layout, legend.format) {
        (Format::Typed, _) if matches!(split, Split::Fields(_)) => Format::Csv,
        _ if is_judges => Format::Judge,
        (Format::Typed, Format::Pacman) => Format::Pacman,
        _ => layout,
    }
}

/// Where a grid came from, which decides what it leaves unsaid.
struct Origin<'a> {
    legend: &'a Legend,
    format: Format,
    /// Both its header and its symbols are the judge's.
    is_judges: bool,
}

impl Origin<'_> {
    fn puzzle<'t>(
        &self,
        Case { sheet, settings }: Case<'t>,
        census: &[symbols::Tally],
        notices: &mut Vec<String>,
    ) -> Parsed<'t, Puzzle> {
        let kind = self.legend.kind;
        let (mut board, source) = (sheet.cells, sheet.source);
        self.legend.translate(&mut board, census);
        if let Some((pos, message)) = markers::repeated(kind.tiles, &board) {
            return Err(Fault::at(source.cell(pos), message));
        }
        let is_judges = self.is_judges && !self.legend.adds_markers(census);
        if is_judges {
            board = self.completed(board, source.split, notices);
        } else if self.format == Format::Drawing
            && let Some(map) = MapTiles::of(kind)
        {
            notices.extend(gaps::mark(&mut board, map));
        }

        let mut puzzle = Puzzle::new(kind, board);
        if self.legend.tiles.len() > kind.tiles.len() {
            puzzle.tiles = self.legend.tiles.clone();
        }
        for field in kind.judge.header {
            if let HeaderField::Setting(key) = field
                && settings.is_empty()
            {
                notices
                    .push(tr!("The text does not give \"{key}\", so that has its default.", key));
            }
        }
        for (key, value) in settings {
            puzzle.set(key, value).map_err(|message| Fault::at(value, message))?;
        }
        if self.format == Format::MovingAi {
            puzzle.set("moves", "8").map_err(Fault::anywhere)?;
        }
        Ok(if is_judges { puzzle } else { puzzle.with_preferred_solver() })
    }

    /// Adds what the judge's statement says and its input does not.
    fn completed(&self, mut board: Board, split: Split, notices: &mut Vec<String>) -> Board {
        let judge = &self.legend.kind.judge;
        if let Some(side) = judge.fold
            && split == Split::Words
            && board.size() == Size::new(1, side * side)
        {
            board = Board::from_cells(Size::new(side, side), board.cells().to_vec());
        }
        if let Some(place_markers) = judge.place_markers {
            place_markers(&mut board);
            let mut markers = self.legend.kind.tiles.iter().filter(|tile| tile.is_marker());
            if split != Split::Words && markers.any(|tile| board.find(tile.letter).is_some()) {
                notices.push(tr!("Placed the markers as {source} does.", source = judge.source));
            }
        }
        board
    }
}

/// Nothing, where the text is not a grid.
pub(super) fn survey(text: &str, kinds: Kinds) -> Vec<(String, usize)> {
    let (text, hints) = (&lines::narrowed(text), Hints::default());
    let layout = legends::for_format(Format::Typed, None, kinds, &hints)
        .and_then(|legends| detect::layout(text, None, &legends, &hints));
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for case in layout.into_iter().flat_map(|layout| layout.cases) {
        let Ok(case) = case else { return Vec::new() };
        for tally in case.sheet.census() {
            *counts.entry(tally.symbol).or_default() += tally.count;
        }
    }
    let mut counts: Vec<(String, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
