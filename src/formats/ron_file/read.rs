use std::collections::BTreeMap;

use ron::error::SpannedError;
use ron::value::RawValue;

use super::syntax::{AnyVersion, File};
use super::values::{explained, meaning, source, string};
use super::{VERSION, additions, bounds, grid_symbols, symbols};
use crate::formats::error::{Fault, Parsed};
use crate::formats::{ReadError, markers};
use crate::grid::{Board, Letter, Size};
use crate::puzzle::{Kind, Kinds, Puzzle, Setting, Tile, Tileset};
use crate::words::{self, quoted, tr};

/// Gives the whole puzzle or an error, never a part.
pub fn read(text: &str, kinds: Kinds) -> Result<Puzzle, ReadError> {
    bounds::check(text).map_err(|fault| fault.placed_in(text))?;
    let file: File<'_> = ron::from_str(text).map_err(|error| {
        // A newer file may well have fields that we do not know.
        let any = ron::from_str::<AnyVersion<'_>>(text).ok();
        match any.and_then(|any| check_version(any.version).err()) {
            Some(fault) => fault.placed_in(text),
            None => syntax_error(error, text),
        }
    })?;
    puzzle(file, kinds).map_err(|fault| fault.placed_in(text))
}

fn syntax_error(error: SpannedError, text: &str) -> ReadError {
    let is_cut_off =
        !text.contains(')') && !matches!(error.code, ron::Error::NoSuchStructField { .. });
    let (at, message) = if is_cut_off {
        (error.span.end, tr!("the file ends too soon; it was cut off, or is not a puzzle file"))
    } else {
        (error.span.start, explained(error.code))
    };
    ReadError::new(message).at(at.line, at.col)
}

fn check_version(raw: &RawValue) -> Parsed<'_, u64> {
    let message = match raw.into_rust::<u64>() {
        Ok(version @ 1..=VERSION) => return Ok(version),
        Ok(newer) if newer > VERSION => tr!(
            "this file is version {newer}, from a newer Gridstep; update Gridstep to open it",
            newer
        ),
        _ => tr!("the version should be the number 1 or 2"),
    };
    Err(Fault::at(source(raw), message))
}

fn puzzle(file: File<'_>, kinds: Kinds) -> Parsed<'_, Puzzle> {
    let version = check_version(file.version)?;
    let kind = meaning(file.kind, |name| kinds.find(name))?;
    let mut puzzle = Puzzle::new(kind, Board::default());
    puzzle.tiles = additions::read_tiles(puzzle.tiles, &file.tiles)?;
    let letters = if kind.tiles.takes_symbols || !file.symbols.is_empty() {
        grid_symbols::read(&mut puzzle.tiles, &file)?
    } else {
        symbols::read(&mut puzzle.tiles, &file, version)?
    };
    puzzle.board = board(kind, &puzzle.tiles, &letters, &file.rows)?.into();
    additions::read_details(&mut puzzle, &file)?;
    if version == 1 && !kind.tiles.takes_symbols && additions::are_used(&puzzle) {
        let message = tr!(
            "a file with tiles, thin walls, labels, a scale, a comparison, a layout or an underlay needs version 2"
        );
        return Err(Fault::at(source(file.version), message));
    }
    if let Some(solver) = file.solver {
        puzzle.details.solver = meaning(solver, |name| kind.solver(name))?;
    }
    apply_settings(&mut puzzle, &file.settings)?;
    let details = &mut puzzle.details;
    [details.title, details.author, details.notes] =
        [file.title, file.author, file.notes].map(Into::into);
    details.hide_answer = file.hide_answer;
    Ok(puzzle)
}

/// In the kind's order, whatever the file's, because one marker's place can depend on another's.
fn apply_settings<'t>(
    puzzle: &mut Puzzle,
    entries: &[(&'t RawValue, &'t RawValue)],
) -> Parsed<'t, ()> {
    let settings = puzzle.kind.settings;
    let mut given: Vec<(&str, &RawValue)> = Vec::new();
    for &(raw_key, value) in entries {
        let key = meaning(raw_key, |key| Setting::find(settings, key))?.key;
        if given.iter().any(|&(earlier, _)| earlier == key) {
            return Err(Fault::at(source(raw_key), tr!("\"{key}\" is set twice; remove one", key)));
        }
        given.push((key, value));
    }
    given.sort_by_key(|&(key, _)| settings.iter().position(|setting| setting.key == key));
    given.into_iter().try_for_each(|(key, raw)| {
        // People leave the quotes off numbers.
        let value = string(raw).unwrap_or_else(|_| source(raw).to_owned());
        puzzle.set(key, &value).map_err(|message| Fault::at(source(raw), message))
    })
}

/// `letters` has the tile for each symbol that the rows may show.
fn board<'t>(
    kind: &Kind,
    tiles: &Tileset,
    letters: &BTreeMap<char, Letter>,
    rows: &[&'t RawValue],
) -> Parsed<'t, Board> {
    const UNKNOWN: Letter = 0;
    let letter = |symbol: char| letters.get(&symbol).copied().unwrap_or(UNKNOWN);
    let table: [Letter; 256] = std::array::from_fn(|symbol| letter(char::from(symbol as u8)));

    let width = string(rows[0])?.chars().count();
    let size = Size::checked(rows.len() as u64, width as u64)
        .map_err(|message| Fault::at(source(rows[0]), message))?;
    let mut cells: Vec<Letter> = Vec::with_capacity(size.area());
    for &raw in rows {
        let row = string(raw)?;
        let first = cells.len();
        if row.is_ascii() {
            cells.extend(row.bytes().map(|symbol| table[usize::from(symbol)]));
        } else {
            cells.extend(row.chars().map(letter));
        }
        if let Some(col) = memchr::memchr(UNKNOWN, &cells[first..]) {
            let found = quoted(&String::from_iter(row.chars().nth(col)));
            let symbol =
                |tile: &Tile| letters.iter().find(|it| *it.1 == tile.letter).map(|it| it.0);
            let letters = words::alternatives(tiles.paintable().filter_map(symbol));
            let message = tr!(
                "{found} is not a letter of {name}; use {letters}",
                found,
                letters,
                name = kind.name
            );
            return Err(Fault::at(cell(raw, col), message));
        }
        let len = cells.len() - first;
        if len != width {
            let found = tr!("{n} cell" | "{n} cells" % len);
            let message = tr!("this row has {found}, but the first row has {width}", found, width);
            return Err(Fault::at(cell(raw, width.min(len)), message));
        }
    }
    let board = Board::from_cells(size, cells);
    match markers::repeated(tiles, &board) {
        Some((pos, message)) => {
            Err(Fault::at(cell(rows[pos.row as usize], pos.col as usize), message))
        }
        None => Ok(board),
    }
}

fn cell(row: &RawValue, col: usize) -> &str {
    let row = source(row);
    let found = row.char_indices().skip_while(|it| it.1 != '"').nth(col + 1);
    found.map_or(row, |(at, _)| &row[at..])
}
