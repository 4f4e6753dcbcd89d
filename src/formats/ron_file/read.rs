use ron::error::SpannedError;
use ron::value::RawValue;

use super::syntax::{AnyVersion, File};
use super::{VERSION, bounds};
use crate::formats::error::{Fault, Parsed};
use crate::formats::{Place, ReadError, markers};
use crate::grid::{Board, Letter, Size};
use crate::puzzle::{Kind, Kinds, Puzzle, Setting};
use crate::words::{self, phrase, quoted, tr};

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
    const LONGEST: usize = 200;
    let mut at = error.span.start;
    let message = match error.code {
        ron::Error::NoSuchStructField { expected, found, .. } => {
            words::unknown(phrase!("field"), &found, expected)
        }
        _ if !text.contains(')') => {
            at = error.span.end;
            tr!("the file ends too soon; it was cut off, or is not a puzzle file")
        }
        ron::Error::MissingStructField { field, .. } => {
            tr!("the field \"{field}\" is missing", field)
        }
        other => {
            let said = other.to_string();
            tr!("not valid RON: {string}", string = said.chars().take(LONGEST).collect::<String>())
        }
    };
    ReadError { place: Some(Place { line: at.line, column: at.col }), ..ReadError::new(message) }
}

fn check_version(raw: &RawValue) -> Parsed<'_, ()> {
    let message = match raw.into_rust::<u64>() {
        Ok(VERSION) => return Ok(()),
        Ok(newer) if newer > VERSION => tr!(
            "this file is version {newer}, from a newer Gridstep; update Gridstep to open it",
            newer
        ),
        _ => tr!("the version should be the number {version}", version = VERSION),
    };
    Err(Fault::at(source(raw), message))
}

fn puzzle(file: File<'_>, kinds: Kinds) -> Parsed<'_, Puzzle> {
    check_version(file.version)?;
    let kind = meaning(file.kind, |name| kinds.find(name))?;
    let mut puzzle = Puzzle::new(kind, board(kind, &file.rows)?);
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

fn board<'t>(kind: &Kind, rows: &[&'t RawValue]) -> Parsed<'t, Board> {
    let tiles = kind.tiles.paintable();
    let mut allowed = [false; 256];
    tiles.clone().for_each(|tile| allowed[usize::from(tile.letter)] = true);

    let width = string(rows[0])?.chars().count();
    let size = Size::checked(rows.len() as u64, width as u64)
        .map_err(|message| Fault::at(source(rows[0]), message))?;
    let mut cells: Vec<Letter> = Vec::with_capacity(size.area());
    for &raw in rows {
        let row = string(raw)?;
        if let Some(col) = row.bytes().position(|letter| !allowed[usize::from(letter)]) {
            let found = quoted(&row[col..row.ceil_char_boundary(col + 1)]);
            let letters =
                words::alternatives(tiles.map(|tile| char::from(tile.letter).to_string()));
            let message = tr!(
                "{found} is not a letter of {name}; use {letters}",
                found,
                letters,
                name = kind.name
            );
            return Err(Fault::at(cell(raw, col), message));
        }
        if row.len() != width {
            let found = tr!("{n} cell" | "{n} cells" % row.len());
            let message = tr!("this row has {found}, but the first row has {width}", found, width);
            return Err(Fault::at(cell(raw, width.min(row.len())), message));
        }
        cells.extend_from_slice(row.as_bytes());
    }
    let board = Board::from_cells(size, cells);
    match markers::repeated(kind.tiles, &board) {
        Some((pos, message)) => {
            Err(Fault::at(cell(rows[pos.row as usize], pos.col as usize), message))
        }
        None => Ok(board),
    }
}

/// The value's own text, without the space and comments around it.
fn source(raw: &RawValue) -> &str {
    raw.trim().get_ron()
}

fn cell(row: &RawValue, col: usize) -> &str {
    let row = source(row);
    row.find('"').and_then(|quote| row.get(quote + 1 + col..)).unwrap_or(row)
}

fn string(raw: &RawValue) -> Parsed<'_, String> {
    raw.into_rust().map_err(|_| Fault::at(source(raw), tr!("expected text in double quotes")))
}

fn meaning<T>(raw: &RawValue, find: impl Fn(&str) -> Result<T, String>) -> Parsed<'_, T> {
    find(&string(raw)?).map_err(|message| Fault::at(source(raw), message))
}
