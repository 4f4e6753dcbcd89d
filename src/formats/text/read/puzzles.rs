//! From the cases of a text, whose layout and legend are settled, to puzzles.

use super::{Attempt, Sheet, ends};
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::Context;
use crate::formats::text::case::{Case, find};
use crate::formats::text::lines::is_padding;
use crate::formats::text::propose::Standing;
use crate::formats::text::propose::legend::Legend;
use crate::formats::text::symbols::{self, Code, Tally};
use crate::formats::text::write::Remembering;
use crate::formats::{Format, Loaded, markers};
use crate::grid::{Board, Letter, Size};
use crate::puzzle::{Cases, HeaderField, Placing, Puzzle, Setting, Split, Word};
use crate::words::{quoted, tr};

pub struct Builder<'a, 't> {
    context: &'t Context<'t>,
    attempt: &'a Attempt<'t>,
    legend: &'a Legend,
    /// Both its header and its symbols are the judge's.
    is_judges: bool,
    /// What the cases share.
    model: Puzzle,
    remembering: Remembering<'t>,
    cases: Cases,
    notices: Vec<String>,
}

impl<'a, 't> Builder<'a, 't> {
    pub fn new(context: &'t Context<'t>, attempt: &'a Attempt<'t>, legend: &'a Legend) -> Self {
        let (proposal, kind, header) =
            (attempt.proposal, legend.kind, attempt.proposal.header().to_string());
        let is_overruled = legend.mapped.iter().any(|(symbol, _)| legend.usual(symbol).is_some());
        let is_plain = header == "grid" || (header == "rows columns / grid" && !is_overruled);
        let is_judges = legend.format == Format::Judge
            && !legend.tiles.takes_symbols
            && context.array.is_none()
            && (proposal.is_header_of(kind) || (kind.judge.header.is_empty() && is_plain));
        let mut model = Puzzle::new(kind, Board::default());
        if legend.tiles != *kind.tiles {
            model.tiles = legend.tiles.clone();
        }
        let remembering = Remembering::new(context.input, attempt, legend);
        let (cases, notices) = (Cases::default(), Vec::new());
        Self { context, attempt, legend, is_judges, model, remembering, cases, notices }
    }

    pub fn add(&mut self, case: &Case<'t>, mut sheet: Sheet<'t>) -> Parsed<'t, ()> {
        let (legend, proposal) = (self.legend, self.attempt.proposal);
        let mut board = self.board(&mut sheet)?;
        let mut notices = std::mem::take(&mut sheet.notices);
        let (size, split) = (board.size(), sheet.split);
        let is_judges = self.is_judges
            && !(legend.kind.judge.place_markers.is_some()
                && legend.shows_markers(&self.attempt.census));
        if is_judges {
            board = self.unfolded(board, split);
        }

        let mut puzzle = Puzzle { board: board.into(), ..self.model.clone() };
        ends::place_from_values(&mut puzzle, &case.values, proposal)?;
        for &(word, text) in &case.values {
            if let Word::Named(key) = word
                && Setting::find(legend.kind.settings, key).is_ok()
            {
                puzzle.set(key, text).map_err(|message| Fault::at(text, message))?;
            }
        }
        if proposal.format == Format::MovingAi && legend.format == Format::MovingAi {
            puzzle.set("moves", "8").map_err(Fault::anywhere)?;
        }
        let has_ends = Word::ENDS.iter().any(|[row, _]| find(&case.values, row).is_some());
        // Tile numbers and benchmarks have no ends, and our own CSV shows all that there are.
        let is_ours = split == Split::Fields(',')
            && legend.meanings.len() == legend.kind.tiles.len()
            && sheet
                .census
                .iter()
                .any(|it| legend.tile(&it.symbol).is_some_and(|it| it.letter == b'.'));
        let placing = match legend.format {
            _ if is_judges && legend.kind.judge.place_markers.is_some() => Placing::AsJudge,
            _ if has_ends || is_ours => Placing::Nowhere,
            Format::Typed | Format::Drawing | Format::Judge => Placing::InGaps,
            _ => Placing::Nowhere,
        };
        let placed = ends::place(&mut puzzle, placing, split);
        let placing = if placed.is_some() || is_judges { placing } else { Placing::Nowhere };
        notices.extend(placed.filter(|_| !is_judges || split != Split::Words));

        puzzle.details.layout = self.remembering.layout(case, &sheet, size, &puzzle, placing);
        if self.cases.is_empty() {
            self.notices = notices;
        }
        self.cases.push(if is_judges { puzzle } else { puzzle.with_preferred_solver() });
        Ok(())
    }

    /// The sheet's cells, each changed into its tile where it lies.
    fn board(&self, sheet: &mut Sheet<'t>) -> Parsed<'t, Board> {
        let mut board = std::mem::take(&mut sheet.cells);
        let tile = |tally: &Tally<'_>| self.legend.tile(&tally.symbol);
        let changes = sheet.census.iter().filter_map(|it| Some((it.code, tile(it)?.letter)));
        let changes: Vec<(Code, Letter)> =
            changes.filter(|(code, letter)| code != letter).collect();
        symbols::substitute(board.cells_mut(), &changes);
        let uniques =
            sheet.census.iter().filter(|it| tile(it).is_some_and(|it| it.unique().is_some()));
        if uniques.map(|tally| tally.count).sum::<usize>() > 1
            && let Some((pos, message)) = markers::repeated(&self.legend.tiles, &board)
        {
            return Err(Fault::at(sheet.cell(pos.row as usize, pos.col as usize), message));
        }
        Ok(board)
    }

    /// A square that lost its line breaks. Commas are left alone, since our CSV may be one row.
    fn unfolded(&self, board: Board, split: Split) -> Board {
        match (self.legend.kind.judge.fold, split) {
            (Some(side), Split::Words | Split::Fields('\t' | ';'))
                if board.size() == Size::new(1, side * side) =>
            {
                Board::from_cells(Size::new(side, side), board.cells().to_vec())
            }
            _ => board,
        }
    }

    pub fn finish(mut self) -> Loaded {
        let mut notices = self.layout_notices();
        // Only the maze's judge has symbols that others use the other way round.
        let is_beyond_doubt = self.legend.format == Format::Judge
            && (self.is_judges || self.legend.kind.judge.place_markers.is_none());
        let is_inverted = self.legend.usual("0") == Some("wall");
        if !is_beyond_doubt || is_inverted {
            notices.extend(self.legend.notice(&self.attempt.census));
        }
        notices.append(&mut self.notices);
        for field in self.legend.kind.judge.header {
            if let HeaderField::Setting(key) = field
                && !self.attempt.proposal.outline.names(key)
            {
                notices
                    .push(tr!("The text does not give \"{key}\", so that has its default.", key));
            }
        }
        Loaded { format: self.format(), cases: self.cases, notices }
    }

    fn format(&self) -> Format {
        match (self.attempt.proposal.format, self.attempt.split) {
            (_, Some(Split::Rooms { .. })) => Format::Drawing,
            (Format::Typed, Some(Split::Fields(_))) => Format::Csv,
            _ if self.is_judges => Format::Judge,
            (Format::Typed, _) if self.legend.format == Format::Pacman => Format::Pacman,
            (format, _) => format,
        }
    }

    /// What was taken for granted about the lines.
    fn layout_notices(&self) -> Vec<String> {
        let (proposal, labels) = (self.attempt.proposal, &self.attempt.trail.labels);
        let mut notices = Vec::new();
        if proposal.is_said() {
            return notices;
        }
        let titles = labels.iter().take_while(|(word, _)| **word == Word::Any).count();
        for (index, (_, line)) in labels.iter().enumerate().filter(|it| *it.1.0 == Word::Any) {
            let text = quoted(line.trim_matches(is_padding));
            notices.push(match index < titles {
                true => tr!("Skipped the title {title}.", title = text),
                false => tr!("Skipped the text below the grid, from {text}.", text),
            });
        }
        if proposal.standing != Standing::Usual {
            let layout = proposal.outline.core();
            notices.push(match proposal.counts_from {
                0 => tr!("Read it in the layout '{layout}'.", layout),
                _ => tr!("Read it in the layout '{layout}', counting from 1.", layout),
            });
        } else if let Some(array) = self.context.array {
            if !array.ends.is_empty() && !self.legend.shows_markers(&self.attempt.census) {
                notices.push(tr!("The start or the end that the text gives is not an open cell, so neither was placed."));
            } else if !array.after.is_empty() {
                notices.push(tr!("Skipped {after} after the array.", after = quoted(array.after)));
            }
        }
        notices
    }
}
