//! Writing a board's rows in a layout's symbols and spacing.

use std::borrow::Cow;

use crate::formats::text::cells::split;
use crate::formats::text::lines::span;
use crate::grid::{Letter, Pos};
use crate::puzzle::{Layout, Puzzle, Split, Tile};

/// Adds the grid, from its first cell to its last.
pub fn write(puzzle: &Puzzle, layout: &Layout, text: &mut String) {
    Speller::new(puzzle, layout).write(text);
}

/// The tile that is written in place of this one: itself if it has a symbol, or else the nearest.
pub fn stand_in<'a>(tile: &'a Tile, puzzle: &'a Puzzle, layout: &Layout) -> &'a Tile {
    let tiles = &puzzle.tiles;
    let (marker, ground) = (tiles.marker(tile.letter), tiles.ground(tile.letter));
    let plain = tiles.tile(ground).map(|ground| ground.plain);
    let blocked = tile.cost.is_none().then_some(tiles.solid);
    let nearest = [marker, tile.unique(), Some(ground), blocked, plain, Some(tiles.blank)];
    let has_symbol =
        |tile: &&Tile| tile.is_symbol || layout.symbols.iter().any(|(_, id)| *id == tile.id);
    nearest
        .into_iter()
        .flatten()
        .filter_map(|letter| tiles.tile(letter))
        .find(has_symbol)
        .unwrap_or(tile)
}

/// Writes one board's rows.
struct Speller<'a> {
    puzzle: &'a Puzzle,
    layout: &'a Layout,
    /// By letter, the id of the tile that is written, and its symbol.
    written: Vec<(&'a str, Cow<'a, str>)>,
}

impl<'a> Speller<'a> {
    fn new(puzzle: &'a Puzzle, layout: &'a Layout) -> Self {
        let letters = puzzle.tiles.iter().map(|tile| usize::from(tile.letter) + 1).max();
        let mut written = vec![("", Cow::Borrowed("?")); letters.unwrap_or(0)];
        for tile in puzzle.tiles.iter() {
            let shown = stand_in(tile, puzzle, layout);
            let symbol = layout.symbols.iter().find(|(_, id)| *id == shown.id);
            let symbol = symbol.map_or_else(|| shown.text(), |(symbol, _)| symbol.into());
            written[usize::from(tile.letter)] = (&*shown.id, quoted(symbol, layout));
        }
        Self { puzzle, layout, written }
    }

    fn write(&self, text: &mut String) {
        let (board, layout) = (&self.puzzle.board, self.layout);
        let (spacing, columns) = (&layout.spacing, board.size().cols as usize);
        // Words cannot be told apart without a gap.
        let is_word = |it: &(&str, Cow<'_, str>)| it.1.chars().count() > 1;
        let needs_gap = spacing.cells.is_empty()
            && self.puzzle.tiles.takes_symbols
            && self.written.iter().any(is_word);
        let gap = if needs_gap { " " } else { &spacing.cells };
        let widths = layout.rows_as_read.iter().map(|(row, _)| self.width_of(row, columns));
        if !needs_gap
            && layout.rows_as_read.len() == board.size().rows as usize
            && widths.max() == Some(columns)
        {
            for (row, (old, after)) in (0..).zip(layout.rows_as_read.iter()) {
                self.write_changes(row, old, text);
                *text += after;
            }
            return;
        }
        // The width would be lost with the last column.
        let trims = spacing.trims
            && board.rows().any(|row| self.written[usize::from(row[columns - 1])].1 != " ");
        for row in 0..board.size().rows {
            *text += if row > 0 { &spacing.rows } else { "" };
            let start = text.len();
            self.write_row(row, 0, gap, text);
            let kept = text[start..].trim_end_matches(' ').len();
            if trims && kept > 0 {
                text.truncate(start + kept);
            }
        }
    }

    /// In cells, without the empty ones that lie beyond the board.
    fn width_of(&self, row: &str, columns: usize) -> usize {
        let cells = split::cells(self.layout.split, row).zip(1..);
        let inside = cells.filter(|&(cell, count)| count <= columns || !cell.trim().is_empty());
        inside.last().map_or(0, |(_, count)| count)
    }

    /// From the column `first` on.
    fn write_row(&self, row: i32, first: usize, gap: &str, text: &mut String) {
        let letters = &self.puzzle.board.row(row)[first..];
        let is_drawn = matches!(self.layout.split, Split::Rooms { .. });
        let is_narrow = first == 0
            && gap.len() <= 1
            && !is_drawn
            && self.written.iter().all(|it| it.1.len() == 1);
        if is_narrow {
            let bytes: Vec<u8> = self.written.iter().map(|it| it.1.as_bytes()[0]).collect();
            let step = 1 + gap.len();
            let mut line = vec![gap.bytes().next().unwrap_or(0); letters.len() * step - gap.len()];
            line.iter_mut()
                .step_by(step)
                .zip(letters)
                .for_each(|(it, &letter)| *it = bytes[usize::from(letter)]);
            *text += str::from_utf8(&line).expect("each is a character of one byte");
            return;
        }
        for (col, &letter) in (first as i32..).zip(letters) {
            text.extend([if col > 0 { gap } else { "" }, &self.cell(Pos::new(row, col), letter)]);
        }
    }

    /// The row as it was read, but for the cells that now hold another tile.
    fn write_changes(&self, row: i32, old: &str, text: &mut String) {
        let (split, letters) = (self.layout.split, self.puzzle.board.row(row));
        let (mut copied, mut count, start) = (0, 0, text.len());
        for (cell, &letter) in split::cells(split, old).zip(letters) {
            let pos = Pos::new(row, count as i32);
            if !self.means(cell, pos, letter) {
                let place = span(cell, old);
                text.extend([&old[copied..place.start], &self.cell(pos, letter)]);
                copied = place.end;
            }
            count += 1;
        }
        let missing = (count as i32..).zip(&letters[count..]);
        if missing.into_iter().all(|(col, &letter)| self.means("", Pos::new(row, col), letter)) {
            *text += &old[copied..];
        } else if matches!(split, Split::Rooms { .. }) {
            text.truncate(start);
            self.write_row(row, 0, "", text);
        } else {
            *text += &old[copied..];
            self.write_row(row, count, &self.layout.spacing.cells, text);
        }
    }

    fn means(&self, cell: &str, pos: Pos, letter: Letter) -> bool {
        let (id, split) = (self.written[usize::from(letter)].0, self.layout.split);
        let symbol = split::symbol(split, cell);
        let is_post = matches!(split, Split::Rooms { .. }) && pos.row % 2 == 0 && pos.col % 2 == 0;
        match self.layout.symbols.iter().find(|(known, _)| *known == symbol) {
            _ if is_post && symbol == " " => letter == self.puzzle.tiles.solid,
            Some((_, known)) => known == id,
            // One of too many tile numbers to list.
            None => letter == self.puzzle.tiles.solid && !cell.is_empty(),
        }
    }

    fn cell(&self, pos: Pos, letter: Letter) -> Cow<'_, str> {
        let (id, symbol) = &self.written[usize::from(letter)];
        let Split::Rooms { pitch, post } = self.layout.split else { return Cow::Borrowed(symbol) };
        let width = if pos.col % 2 == 0 { 1 } else { usize::from(pitch.max(2) - 1) };
        match (*id == "wall", pos.row % 2, pos.col % 2) {
            (false, ..) => format!("{symbol:^width$}").into(),
            (true, 0, 0) => post.to_string().into(),
            (true, 0, _) => "-".repeat(width).into(),
            (true, _, 0) => "|".into(),
            (true, ..) => format!("{:^width$}", '#').into(),
        }
    }
}

fn quoted<'a>(symbol: Cow<'a, str>, layout: &Layout) -> Cow<'a, str> {
    let quote = &layout.spacing.quote;
    match layout.split {
        Split::Fields(_) if symbol == " " => format!("{quote}{quote}").into(),
        Split::Fields(delimiter) if symbol.contains([delimiter, '"']) => {
            format!("\"{}\"", symbol.replace('"', "\"\"")).into()
        }
        _ if quote.is_empty() => symbol,
        _ => format!("{quote}{symbol}{quote}").into(),
    }
}
