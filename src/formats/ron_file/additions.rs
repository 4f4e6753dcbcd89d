//! What version 2 adds, read and written side by side: own tiles, markers on terrain, labels, a
//! scale, a comparison and an underlay.

use base64::prelude::{BASE64_STANDARD, Engine};
use ron::value::RawValue;
use serde::Deserialize;

use super::grid_symbols;
use super::layout;
use super::symbols::Symbols;
use super::syntax::File;
use super::values::{literal, meaning, source, value};
use crate::formats::error::{Fault, Parsed};
use crate::formats::read_underlay;
use crate::grid::{Point, Pos};
use crate::puzzle::{Annotation, Details, Puzzle, Scale, Terrain, Tileset, Underlay};
use crate::words::{quoted, tr};

/// A long text is written as a list of lines of this length, which editors and diffs can bear.
const PICTURE_LINE: usize = 4000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTile {
    symbol: String,
    name: String,
    #[serde(alias = "color")]
    colour: String,
    cost: Option<i64>,
    #[serde(default)]
    blocks: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredLabel {
    at: Option<(i32, i32)>,
    text: Option<String>,
    from: Option<(i32, i32)>,
    to: Option<(i32, i32)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredUnderlay {
    opacity: u8,
    #[serde(default)]
    hidden: bool,
    corners: Vec<(f32, f32)>,
    picture: Vec<String>,
}

pub fn are_used(puzzle: &Puzzle) -> bool {
    let Details { annotations, scale, compared, underlay, .. } = &puzzle.details;
    !annotations.is_empty()
        || scale.is_some()
        || puzzle.details.thin_walls
        || !compared.is_empty()
        || underlay.is_some()
        || puzzle.details.layout.saved().is_some()
        || puzzle.tiles.terrains().next().is_some()
        || puzzle.tiles.has_extras()
        || (puzzle.kind.settings.iter()).any(|it| {
            !puzzle.details.settings.is_default(it) && (it.needs_version_2)(puzzle.setting(it))
        })
        || puzzle.tiles.takes_symbols
        || !puzzle.board.cells().is_ascii()
}

/// The kind's tiles with the file's.
pub fn read_tiles<'t>(mut tiles: Tileset, entries: &[&'t RawValue]) -> Parsed<'t, Tileset> {
    for &raw in entries {
        let added = terrain(value(raw)?).and_then(|terrain| tiles.adding(&terrain));
        tiles = added.map_err(|message| Fault::at(source(raw), message))?;
    }
    Ok(tiles)
}

fn terrain(stored: StoredTile) -> Result<Terrain, String> {
    let cost = match (stored.cost, stored.blocks) {
        (Some(_), true) => {
            return Err(tr!("a tile that blocks has no cost; remove one of the two"));
        }
        (None, true) => None,
        // What does not fit is refused along with a cost of 0.
        (cost, false) => Some(u16::try_from(cost.unwrap_or(1)).unwrap_or(0)),
    };
    let (symbol, colour) = (symbol(&stored.symbol)?, stored.colour.parse()?);
    Ok(Terrain { symbol, name: stored.name, colour, cost })
}

fn symbol(text: &str) -> Result<u8, String> {
    match text.as_bytes() {
        &[symbol] => Ok(symbol),
        _ => Err(tr!("{text} is not one ASCII letter, digit or sign", text = quoted(text))),
    }
}

pub fn read_details<'t>(puzzle: &mut Puzzle, file: &File<'t>) -> Parsed<'t, ()> {
    let (kind, size) = (puzzle.kind, puzzle.size());
    let at = |raw: &'t RawValue| move |message: String| Fault::at(source(raw), message);
    if let Some(&extra) = file.labels.get(Annotation::MOST) {
        return Err(at(extra)(Annotation::too_many()));
    }
    let label = |&raw: &&'t RawValue| {
        let label = annotation(value(raw)?).map_err(at(raw))?;
        label.check(size).map(|()| label).map_err(at(raw))
    };
    let details = &mut puzzle.details;
    details.annotations = file.labels.iter().map(label).collect::<Parsed<'t, _>>()?;
    details.thin_walls = file.thin_walls;
    if let Some(raw) = file.scale {
        details.scale = Some(Scale::new(value(raw)?).map_err(at(raw))?);
    }
    if let Some(&extra) = file.compare.get(Details::MOST_COMPARED) {
        return Err(at(extra)(Details::too_many_compared()));
    }
    for &raw in &file.compare {
        details.compared.push(meaning(raw, |name| kind.solver(name))?);
    }
    if let Some(raw) = file.layout {
        details.layout = layout::read(raw, kind)?.into();
    }
    if let Some(raw) = file.underlay {
        details.underlay = Some(underlay(value(raw)?).map_err(at(raw))?);
    }
    Ok(())
}

fn annotation(stored: StoredLabel) -> Result<Annotation, String> {
    let pos = |(row, col): (i32, i32)| Pos::new(row, col);
    match (stored.at, stored.text, stored.from, stored.to) {
        (Some(at), Some(text), None, None) => Ok(Annotation::Text { at: pos(at), text }),
        (None, None, Some(from), Some(to)) => {
            Ok(Annotation::Arrow { from: pos(from), to: pos(to) })
        }
        _ => Err(tr!("a label has \"at\" and \"text\", and an arrow has \"from\" and \"to\"")),
    }
}

fn underlay(stored: StoredUnderlay) -> Result<Underlay, String> {
    let corners: [(f32, f32); 3] = (stored.corners.try_into())
        .map_err(|_| tr!("expected three corners: top left, top right and bottom left"))?;
    let bytes = (BASE64_STANDARD.decode(stored.picture.concat()))
        .map_err(|_| tr!("the underlay's picture is damaged: it is not Base64"))?;
    let picture = read_underlay(bytes)?;
    let corners = corners.map(|(row, col)| Point { x: col, y: row });
    let underlay = Underlay { picture, opacity: stored.opacity, is_hidden: stored.hidden, corners };
    underlay.check_placement().map(|()| underlay)
}

/// A field's value: one line, or a list with a line for each entry.
pub enum Written {
    Line(String),
    List(Vec<String>),
}

/// The fields that go before the rows.
pub fn write(puzzle: &Puzzle, symbols: &Symbols) -> Vec<(&'static str, Written)> {
    let (tiles, details) = (&puzzle.tiles, &puzzle.details);
    let text = |symbols: &[u8]| literal(&String::from_utf8_lossy(symbols));
    let tile = |Terrain { symbol, name, colour, cost }: Terrain| {
        let rule = cost.map_or("blocks: true".to_owned(), |cost| format!("cost: {cost}"));
        let (symbol, name) = (text(&[symbol]), literal(&name));
        format!("(symbol: {symbol}, name: {name}, colour: \"{colour}\", {rule})")
    };
    let pair = |pos: &Pos| format!("({}, {})", pos.row, pos.col);
    let label = |label: &Annotation| match label {
        Annotation::Text { at, text } => format!("(at: {}, text: {})", pair(at), literal(text)),
        Annotation::Arrow { from, to } => format!("(from: {}, to: {})", pair(from), pair(to)),
    };
    let compared: Vec<String> = details.compared.iter().map(|it| literal(it.name)).collect();
    let scale = details.scale.map(|scale| format!("{:?}", scale.metres())).unwrap_or_default();
    let layout = details.layout.saved().map(|it| layout::write(it, puzzle.kind));
    let mut fields = vec![
        ("compare", Written::Line(format!("[{}]", compared.join(", ")))),
        ("scale", Written::Line(scale)),
        ("thin_walls", Written::Line(details.thin_walls.to_string())),
        ("tiles", Written::List(tiles.terrains().map(tile).collect())),
        ("symbols", Written::List(grid_symbols::write(tiles, symbols))),
        ("legend", Written::Line(symbols.legend(tiles))),
        ("standing", Written::Line(symbols.standing(tiles))),
        ("labels", Written::List(details.annotations.iter().map(label).collect())),
        ("layout", Written::Line(layout.unwrap_or_default())),
    ];
    fields.retain(|(_, value)| match value {
        Written::Line(line) => !matches!(line.as_str(), "" | "[]" | "{}" | "false"),
        Written::List(entries) => !entries.is_empty(),
    });
    fields
}

/// The field that goes after the rows, since nobody reads it.
pub fn write_underlay(Underlay { picture, opacity, is_hidden, corners }: &Underlay) -> String {
    let hidden = if *is_hidden { "hidden: true, " } else { "" };
    let corners = corners.map(|Point { x, y }| format!("({y:?}, {x:?})")).join(", ");
    let line = |bytes: &[u8]| format!("        \"{}\",\n", BASE64_STANDARD.encode(bytes));
    let lines: String = picture.file().chunks(PICTURE_LINE / 4 * 3).map(line).collect();
    format!(
        "    underlay: (opacity: {opacity}, {hidden}corners: [{corners}], picture: [\n{lines}    ]),\n"
    )
}
