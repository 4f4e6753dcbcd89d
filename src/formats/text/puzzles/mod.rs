//! Step 4: each sheet becomes a puzzle, with what its header gives and what its format implies.

mod ends;
mod notices;

use super::Text;
use super::cells::codes::{self, Code};
use super::cells::{Census, Sheet, Sheets, Tally};
use super::legend::Legend;
use super::outline::{Case, Proposal, Walk};
use super::write::Remembering;
use crate::formats::error::{Fault, Parsed};
use crate::formats::{Format, Loaded, markers};
use crate::grid::{Board, Letter, Size};
use crate::puzzle::{Cases, Placing, Puzzle, Setting, Split, Word};

/// `walk` has come to the end of the text.
pub fn build<'t>(
    sheets: Sheets<'t>,
    legend: &Legend,
    walk: &Walk<'_>,
    proposal: &Proposal,
    text: &Text<'t>,
) -> Parsed<'t, Loaded> {
    let builder = Builder::new(legend, &sheets, proposal, text);
    let mut remembering = Remembering::new(legend, &sheets.census, walk, proposal, text);
    let mut notices = notices::all(&builder, &sheets.census, walk);
    let mut cases = Cases::default();
    for next in sheets.into_cases() {
        let (case, mut sheet) = next?;
        let (mut puzzle, placing) = builder.puzzle(&case, &mut sheet)?;
        // So that it can be written again as it came.
        puzzle.details.layout = remembering.layout(&case, &sheet, &puzzle, placing);
        if cases.is_empty() {
            notices.append(&mut sheet.notices);
        }
        cases.push(puzzle);
    }
    Ok(Loaded { cases, format: builder.format(), notices })
}

/// Makes the puzzles of a text whose outline and legend are settled.
struct Builder<'a> {
    legend: &'a Legend,
    proposal: &'a Proposal,
    text: &'a Text<'a>,
    /// Of the first case.
    split: Split,
    /// The text is a judge's input, so the judge's statement and solver apply.
    is_judges: bool,
    /// What the cases share.
    model: Puzzle,
}

impl<'a> Builder<'a> {
    fn new(
        legend: &'a Legend,
        sheets: &Sheets<'_>,
        proposal: &'a Proposal,
        text: &'a Text<'a>,
    ) -> Self {
        let mut model = Puzzle::new(legend.kind, Board::default());
        if legend.tiles != *legend.kind.tiles {
            model.tiles = legend.tiles.clone();
        }
        let is_judges = is_judges(legend, &sheets.census, proposal);
        Self { legend, proposal, text, split: sheets.split(), is_judges, model }
    }

    /// The puzzle, and how any markers that the text leaves out were placed. It takes the sheet's
    /// cells, and adds to its notices.
    fn puzzle<'t>(&self, case: &Case<'t>, sheet: &mut Sheet<'t>) -> Parsed<'t, (Puzzle, Placing)> {
        let board = self.unfolded(self.board(sheet)?, sheet.split);
        let mut puzzle = Puzzle { board: board.into(), ..self.model.clone() };
        ends::place(&mut puzzle, case, self.proposal, self.text)?;
        self.apply_settings(&mut puzzle, case)?;

        let mut placing = self.placing(sheet);
        match markers::place_implied(&mut puzzle, placing, sheet.split) {
            None if placing == Placing::InGaps => placing = Placing::Nowhere,
            // In the judge's very own spacing, its markers are no surprise.
            _ if self.is_judges && sheet.split == Split::Words => {}
            notice => sheet.notices.extend(notice),
        }
        Ok((if self.is_judges { puzzle } else { puzzle.with_preferred_solver() }, placing))
    }

    /// What the text is called.
    fn format(&self) -> Format {
        match self.proposal.format_with(self.split) {
            Format::Drawing => Format::Drawing,
            Format::Typed if matches!(self.split, Split::Fields(_)) => Format::Csv,
            _ if self.is_judges => Format::Judge,
            Format::Typed if self.legend.format == Format::Pacman => Format::Pacman,
            format => format,
        }
    }

    /// The sheet's cells, each changed into its tile where it lies.
    fn board<'t>(&self, sheet: &mut Sheet<'t>) -> Parsed<'t, Board> {
        let tile = |tally: &Tally<'_>| self.legend.tile(&tally.symbol);
        let changes = sheet.census.iter().filter_map(|it| Some((it.code, tile(it)?.letter)));
        let changes: Vec<(Code, Letter)> =
            changes.filter(|(code, letter)| code != letter).collect();
        let mut board = std::mem::take(&mut sheet.cells);
        codes::substitute(board.cells_mut(), &changes);

        // Counting first saves searching a large board for a second start.
        let uniques =
            sheet.census.iter().filter(|it| tile(it).is_some_and(|it| it.unique().is_some()));
        if uniques.map(|tally| tally.count).sum::<usize>() > 1
            && let Some((pos, message)) = markers::repeated(&self.legend.tiles, &board)
        {
            return Err(Fault::at(sheet.text_of(pos), message));
        }
        Ok(board)
    }

    /// A judge's square that lost its line breaks. Commas are left alone: our CSV may be one row.
    fn unfolded(&self, board: Board, split: Split) -> Board {
        match (self.legend.kind.judge.fold, split) {
            (Some(side), Split::Words | Split::Fields('\t' | ';'))
                if self.is_judges && board.size() == Size::new(1, side * side) =>
            {
                Board::from_cells(Size::new(side, side), board.cells().to_vec())
            }
            _ => board,
        }
    }

    fn apply_settings<'t>(&self, puzzle: &mut Puzzle, case: &Case<'t>) -> Parsed<'t, ()> {
        for &(word, value) in &case.values {
            if let Word::Named(key) = word
                && Setting::find(puzzle.kind.settings, key).is_ok()
            {
                puzzle.set(key, value).map_err(|message| Fault::at(value, message))?;
            }
        }
        if self.legend.format == Format::MovingAi {
            puzzle.set("moves", "8").map_err(Fault::anywhere)?;
        }
        Ok(())
    }

    /// Where the markers are that the rows do not show.
    fn placing(&self, sheet: &Sheet<'_>) -> Placing {
        let has_floor = || self.legend.tiles_in(&sheet.census).any(|tile| tile.letter == b'.');
        match self.legend.format {
            _ if self.is_judges && self.legend.kind.judge.place_markers.is_some() => {
                Placing::AsJudge
            }
            _ if self.proposal.outline.has_ends() => Placing::Nowhere,
            // Our own CSV shows all that there are.
            Format::Ron if sheet.split == Split::Fields(',') && has_floor() => Placing::Nowhere,
            Format::Ron | Format::Typed | Format::Drawing | Format::Judge => Placing::InGaps,
            // Pacman, tile numbers and benchmarks have no way in.
            _ => Placing::Nowhere,
        }
    }
}

/// Whether both the symbols and the header are the judge's.
fn is_judges(legend: &Legend, census: &Census<'_>, proposal: &Proposal) -> bool {
    let (judge, header) = (&legend.kind.judge, proposal.outline.header());
    let has_header = if judge.header.is_empty() {
        // People add a size. But with other meanings too, as in `--map 1=floor`, it is another problem.
        let is_overruled =
            legend.mapped.iter().any(|(symbol, _)| legend.usual_id(symbol).is_some());
        header.is_plain() && !(header.has(&Word::Rows) && is_overruled)
    } else {
        proposal.has_header_of(legend.kind)
    };
    let has_symbols = legend.format == Format::Judge && !legend.tiles.takes_symbols;
    let adds_markers = judge.place_markers.is_some() && legend.shows_markers(census);
    has_symbols && has_header && !adds_markers && proposal.format != Format::Array
}
