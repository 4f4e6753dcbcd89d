//! Puzzles as text, and what each format cannot hold.

use std::collections::HashSet;

use std::path::{Path, PathBuf};

use super::spreadsheet::symbol_as_text;
use super::{Format, source, text, tiled, to_ron, to_share_code};
use crate::grid::{Board, Letter, Pos};

use crate::puzzle::{Cases, Kind, Layout, Puzzle, Setting, Tile};
use crate::words::{Phrase, listed, quoted, tr};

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

/// Fails where the format cannot hold these cases at all. See [`losses`] for what it drops.
pub fn to_text(cases: impl Into<Cases>, format: Format) -> Result<String, String> {
    let cases: Cases = cases.into();
    let name = format.name();
    let one_case: fn(&Puzzle) -> String = match format {
        Format::Source => return source::to_text(cases, None),
        Format::Judge if cases.first().is_none_or(|case| case.kind.judge.counted) => {
            let layout = cases.first().map(|case| Layout::of_judge(case.kind));
            return source::to_text(cases, layout.as_ref());
        }
        Format::Judge => judge_case,
        Format::Ron => to_ron,
        Format::Csv => to_csv,
        Format::Tiled => |puzzle| tiled::to_tmx(puzzle, TILES_ENDING),
        Format::ShareCode => |puzzle| to_share_code(puzzle) + "\n",
        _ => return Err(tr!("the {name} format can be read but not written", name)),
    };
    match cases.first().filter(|_| cases.len() == 1) {
        Some(case) if case.size().area() == 0 => {
            Err(tr!("the {name} format cannot hold a board with no cells", name))
        }
        Some(case) => Ok(one_case(case)),
        None => {
            let held = tr!("{n} case" | "{n} cases" % cases.len());
            Err(tr!("the {name} format holds one puzzle, and the input has {held}", name, held))
        }
    }
}

fn judge_case(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    text::write::case(puzzle, &Layout::of_judge(puzzle.kind), &mut text);
    text
}

/// By letter, the tile that the judge's text reads back as: blank ground, if it knows no such tile.
fn judged_letters(kind: &Kind) -> [Letter; 256] {
    let is_known = |letter| kind.judge.symbols.iter().any(|&(_, tile)| tile == letter);
    std::array::from_fn(|it| {
        Some(it as Letter).filter(|&it| is_known(it)).unwrap_or(kind.tiles.blank)
    })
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

/// What the format would drop that changes the answer or would be missed, a phrase each: "the start at 3,4".
pub fn losses(puzzle: &Puzzle, format: Format) -> Vec<String> {
    let named = |setting: &Setting| {
        tr!("the setting {key}={value}", key = setting.key, value = puzzle.setting(setting))
    };
    let settings = puzzle.settings_unknown_to_judge();
    match format {
        Format::Source => source::lost(puzzle),
        Format::Judge if puzzle.tiles.takes_symbols => settings.map(named).collect(),
        Format::Judge => {
            let mut lost = lost_tiles(puzzle);
            lost.extend(lost_extras(puzzle));
            lost.extend(lost_costs(puzzle));
            lost.extend(lost_shape(puzzle));
            lost.extend(settings.map(named));
            lost
        }
        Format::Csv => {
            let in_header = puzzle.kind.settings.iter().filter(|setting| {
                puzzle.kind.judge.carries(setting) && !puzzle.details.settings.is_default(setting)
            });
            let tiles = [lost_extras(puzzle), lost_costs(puzzle), lost_formulas(puzzle)];
            let tiles = tiles.into_iter().flatten();
            in_header.chain(settings).map(named).chain(tiles).collect()
        }
        Format::ShareCode => puzzle.details.underlay.iter().map(|_| tr!("the underlay")).collect(),
        _ => Vec::new(),
    }
}

/// What to tell someone who is given a share code, where that is less than the puzzle.
pub fn share_note(puzzle: &Puzzle) -> Option<String> {
    puzzle.details.underlay.as_ref().map(|_| {
        tr!("A share code leaves out the picture under the board. A puzzle file or a replay page keeps it.")
    })
}

/// Compares the board with what its judge text would open as.
fn lost_tiles(puzzle: &Puzzle) -> Vec<String> {
    let (kind, written) = (puzzle.kind, judged_letters(puzzle.kind));
    let board = puzzle.plain_board();
    let mut reopened: Board = board.map(|cell| written[usize::from(cell)]);
    if let Some(place_markers) = kind.judge.place_markers {
        place_markers(&mut reopened);
    }
    let first_unmatched = |tile: &Tile, here: &Board, there: &Board| -> Option<Pos> {
        here.find_all(tile.letter).find(|&pos| there[pos] != tile.letter)
    };
    let mut families: HashSet<Phrase> = HashSet::new();
    let lost =
        kind.tiles.iter().filter(|tile| tile.letter != kind.tiles.blank).filter_map(|tile| {
            let name = tile.family_label().lowercase();
            match (first_unmatched(tile, &board, &reopened), tile.family) {
                (Some(_), Some(family)) => {
                    families.insert(family).then(|| tr!("the {name}s", name))
                }
                (Some(pos), None) => Some(tr!("the {name} at {pos}", name, pos)),
                (None, _) => first_unmatched(tile, &reopened, &board)
                    .map(|pos| tr!("the absence of the {name} from {pos}", name, pos)),
            }
        });
    lost.collect()
}

/// Keys, ice and the like are written as floor or wall.
fn lost_extras(puzzle: &Puzzle) -> Option<String> {
    let used = puzzle.tiles.extras().filter(|tile| puzzle.board.find(tile.letter).is_some());
    let mut names: Vec<String> = used.map(|it| it.family_label().lowercase()).collect();
    names.dedup();
    (!names.is_empty()).then(|| tr!("the {names} tiles", names = listed(names)))
}

/// Text holds only built-in tiles, which stand in for the others.
fn lost_costs(puzzle: &Puzzle) -> Option<String> {
    let tiles = &puzzle.tiles;
    let mut changed =
        tiles.iter().filter(|it| tiles.tile(it.plain).is_some_and(|plain| plain.cost != it.cost));
    let is_lost = !puzzle.board.cells().is_ascii()
        && changed.any(|tile| puzzle.board.find(tile.letter).is_some());
    is_lost.then(|| tr!("the costs of your own tiles and under markers"))
}

/// In CSV they gain an apostrophe.
fn lost_formulas(puzzle: &Puzzle) -> Option<String> {
    let is_changed = |tile: &&Tile| tile.is_symbol && symbol_as_text(&tile.text()) != tile.text();
    let mut changed = puzzle.tiles.iter().filter(is_changed);
    let symbol = quoted(&changed.find(|tile| puzzle.board.find(tile.letter).is_some())?.text());
    Some(tr!("symbols such as {symbol}, which a spreadsheet would run as a formula", symbol))
}

fn lost_shape(puzzle: &Puzzle) -> Option<String> {
    let (size, side) = (puzzle.size(), puzzle.kind.judge.fold?);
    (size.rows == 1 && size.cols == side * side).then(|| {
        tr!("the shape (one row of {cols} cells is read as {side}×{side})", side, cols = size.cols)
    })
}
