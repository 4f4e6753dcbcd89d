//! Puzzles as text and as files.

use std::path::{Path, PathBuf};

use super::spreadsheet::symbol_as_text;
use super::{Format, source, tiled, to_ron, to_share_code};
use crate::puzzle::{Cases, Layout, Puzzle};
use crate::words::tr;

const TILES_ENDING: &str = "tiles.png";

/// The files to write, each with its bytes: the one at `path`, and beside a Tiled map the picture
/// of its tiles.
pub fn to_files(
    path: &Path,
    cases: Cases,
    format: Format,
) -> Result<Vec<(PathBuf, Vec<u8>)>, String> {
    match cases.first() {
        Some(puzzle) if format == Format::Tiled && cases.len() == 1 && puzzle.size().area() > 0 => {
            let picture = path.with_extension(TILES_ENDING);
            let name = picture.file_name().unwrap_or_default().to_string_lossy();
            let map = (path.to_owned(), tiled::to_tmx(puzzle, &name).into_bytes());
            Ok(vec![map, (picture, tiled::tileset_picture(&puzzle.tiles))])
        }
        _ => Ok(vec![(path.to_owned(), to_text(cases, format)?.into_bytes())]),
    }
}

/// Fails where the format cannot hold these cases at all. See [`losses`](super::losses()) for what
/// it drops.
pub fn to_text(cases: impl Into<Cases>, format: Format) -> Result<String, String> {
    let cases: Cases = cases.into();
    let only = || only_case(&cases, format);
    match format {
        Format::Source => source::to_text(cases, None),
        Format::Judge => {
            let layout = cases.first().map(|case| Layout::of_judge(case.kind));
            if layout.as_ref().is_some_and(|layout| !layout.is_counted()) {
                only()?;
            }
            source::to_text(cases, layout.as_ref())
        }
        Format::Ron => only().map(to_ron),
        Format::Csv => only().map(to_csv),
        Format::Tiled => only().map(|case| tiled::to_tmx(case, TILES_ENDING)),
        Format::ShareCode => only().map(|case| to_share_code(case) + "\n"),
        _ => Err(tr!("the {name} format can be read but not written", name = format.name())),
    }
}

/// For a format that holds one puzzle.
fn only_case(cases: &Cases, format: Format) -> Result<&Puzzle, String> {
    let name = format.name();
    match cases.first().filter(|_| cases.len() == 1) {
        Some(case) if case.size().area() == 0 => {
            Err(tr!("the {name} format cannot hold a board with no cells", name))
        }
        Some(case) => Ok(case),
        None => {
            let held = tr!("{n} case" | "{n} cases" % cases.len());
            Err(tr!("the {name} format holds one puzzle, and the input has {held}", name, held))
        }
    }
}

fn to_csv(puzzle: &Puzzle) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let spellings = puzzle.tiles.spellings().map(|symbol| symbol_as_text(&symbol).into_owned());
    let board =
        if puzzle.tiles.takes_symbols { puzzle.board.clone() } else { puzzle.plain_board() };
    for row in board.rows() {
        let cells = row.iter().map(|&letter| spellings[usize::from(letter)].as_bytes());
        writer.write_record(cells).expect("the rows are of one length");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}
