//! A puzzle as a `.tmx` map: the ground as tiles, and markers and labels as objects.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};

use super::{ARROW, DETAILS};
use crate::formats::to_whole_code;
use crate::grid::{Board, Pos, Size};
use crate::puzzle::{Annotation, Puzzle, Tile, Tileset};
use crate::recording::{Glyph, Rgb, colour};
use crate::words::fixed;

/// Of a tile, in pixels.
const SIDE: i32 = 32;
/// Tiled cannot work with more objects than this, so more markers become a layer of tiles.
const MOST_MARKERS: usize = 10_000;

/// In the order of the tileset's picture.
fn listed(tiles: &Tileset) -> Vec<&Tile> {
    tiles.iter().filter(|tile| tile.on.is_none()).collect()
}

/// `picture` is the name of the file beside it that holds [`tileset_picture`].
pub fn to_tmx(puzzle: &Puzzle, picture: &str) -> String {
    let (tiles, Size { rows, cols }) = (listed(&puzzle.tiles), puzzle.size());
    let (count, picture) = (tiles.len() as i32, escaped(picture));
    let gid =
        |letter| tiles.iter().position(|tile| Some(tile.letter) == letter).map_or(0, |at| at + 1);
    let (mut grounds, mut markers) = ([0; 256], [0; 256]);
    for letter in puzzle.tiles.iter().map(|tile| tile.letter) {
        grounds[usize::from(letter)] = gid(Some(puzzle.tiles.ground(letter)));
        markers[usize::from(letter)] = gid(puzzle.tiles.marker(letter));
    }
    let marker_at =
        |pos: Pos| Some((pos, markers[usize::from(puzzle.board[pos])])).filter(|it| it.1 > 0);
    let found: Vec<(Pos, usize)> =
        puzzle.size().positions().filter_map(marker_at).take(MOST_MARKERS + 1).collect();

    let mut layers = tile_layer(1, fixed("Ground"), &puzzle.board, grounds);
    if found.len() > MOST_MARKERS {
        layers += &tile_layer(2, fixed("Markers"), &puzzle.board, markers);
    } else {
        let objects = found.iter().map(|&(pos, gid)| marker(pos, gid, tiles[gid - 1]));
        layers += &object_layer(2, fixed("Markers"), 1, objects);
    }
    let (labels, first_label) = (&puzzle.details.annotations, found.len() + 1);
    layers +=
        &object_layer(3, fixed("Labels"), first_label, labels.iter().map(|it| label(it, cols)));

    let described: String =
        tiles.iter().enumerate().map(|(id, tile)| description(id, tile)).collect();
    let (details, width, next) = (details(puzzle), count * SIDE, first_label + labels.len());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{cols}" height="{rows}" tilewidth="{SIDE}" tileheight="{SIDE}" infinite="0" nextlayerid="4" nextobjectid="{next}">
 <properties><property name="{DETAILS}" value="{details}"/></properties>
 <tileset firstgid="1" name="Gridstep" tilewidth="{SIDE}" tileheight="{SIDE}" tilecount="{count}" columns="{count}">
  <image source="{picture}" width="{width}" height="{SIDE}"/>
{described} </tileset>
{layers}</map>
"#
    )
}

/// What Tiled has no place for, as a share code.
fn details(puzzle: &Puzzle) -> String {
    let mut bare = Puzzle::new(puzzle.kind, Board::filled(Size::new(1, 1), puzzle.tiles.blank));
    if puzzle.tiles.takes_symbols {
        bare.tiles = puzzle.tiles.clone();
    }
    bare.details = puzzle.details.clone();
    bare.details.annotations = Default::default();
    to_whole_code(&bare)
}

/// XML cannot hold most control characters at all.
fn escaped(text: &str) -> String {
    let is_barred =
        |c: char| c < ' ' && !"\t\n\r".contains(c) || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    let text = quick_xml::escape::escape(text.replace(is_barred, "\u{FFFD}"));
    text.replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;")
}

fn description(id: usize, tile: &Tile) -> String {
    let mut properties = vec![("blocks", "bool", tile.cost.is_none().to_string())];
    properties.extend(tile.cost.map(|cost| ("cost", "int", cost.to_string())));
    if let Some(own) = tile.terrain() {
        let named = [
            ("name", own.name),
            ("symbol", char::from(own.symbol).into()),
            ("colour", own.colour.to_string()),
        ];
        properties.extend(named.map(|(name, value)| (name, "string", escaped(&value))));
    }
    let property =
        |(name, kind, value)| format!(r#"<property name="{name}" type="{kind}" value="{value}"/>"#);
    let (class, properties) =
        (escaped(&tile.id), String::from_iter(properties.into_iter().map(property)));
    format!("  <tile id=\"{id}\" type=\"{class}\"><properties>{properties}</properties></tile>\n")
}

fn tile_layer(id: usize, name: &str, board: &Board, gids: [usize; 256]) -> String {
    let (Size { rows, cols }, gids) = (board.size(), gids.map(|gid| format!("{gid},")));
    let mut cells = String::new();
    for row in board.rows() {
        cells.push('\n');
        cells.extend(row.iter().map(|&letter| gids[usize::from(letter)].as_str()));
    }
    cells.pop();
    format!(
        " <layer id=\"{id}\" name=\"{name}\" width=\"{cols}\" height=\"{rows}\">\n  <data encoding=\"csv\">{cells}\n</data>\n </layer>\n"
    )
}

/// Each object comes as all that follows its id.
fn object_layer(
    id: usize,
    name: &str,
    first: usize,
    objects: impl Iterator<Item = String>,
) -> String {
    let objects: String = (first..)
        .zip(objects)
        .map(|(id, rest)| format!("  <object id=\"{id}\" {rest}\n"))
        .collect();
    format!(" <objectgroup id=\"{id}\" name=\"{name}\">\n{objects} </objectgroup>\n")
}

fn marker(pos: Pos, gid: usize, tile: &Tile) -> String {
    let (class, x, y) = (&tile.id, pos.col * SIDE, (pos.row + 1) * SIDE);
    format!(r#"type="{class}" gid="{gid}" x="{x}" y="{y}" width="{SIDE}" height="{SIDE}"/>"#)
}

fn label(label: &Annotation, cols: i32) -> String {
    let [from, to] = label.ends();
    let (x, y) = (from.col * SIDE + SIDE / 2, from.row * SIDE + SIDE / 2);
    match label {
        Annotation::Text { text, .. } => {
            // Its middle says its cell, so near an edge it wraps rather than moves.
            let length =
                |line: &str| line.chars().map(|c| if c.is_ascii() { 12 } else { 20 }).sum::<i32>();
            let longest = text.lines().map(length).max().unwrap_or(0);
            let half_width = (longest / 2 + 4).min(x).min(cols * SIDE - x);
            let half_height =
                24 * text.lines().map(|it| length(it) / (2 * half_width) + 1).sum::<i32>();
            let (x, y, width, height) =
                (x - half_width, y - half_height, 2 * half_width, 2 * half_height);
            let text = escaped(text);
            format!(
                r#"name="{text}" x="{x}" y="{y}" width="{width}" height="{height}"><text pixelsize="18" bold="1" wrap="1" halign="center" valign="center">{text}</text></object>"#
            )
        }
        Annotation::Arrow { .. } => {
            let (across, down) = ((to.col - from.col) * SIDE, (to.row - from.row) * SIDE);
            let point = |back: f32, turn: f32| {
                let angle = (down as f32).atan2(across as f32) + turn;
                format!(
                    "{:.0},{:.0}",
                    across as f32 - back * angle.cos(),
                    down as f32 - back * angle.sin()
                )
            };
            let (tip, left, right) = (point(0.0, 0.0), point(14.0, 0.5), point(14.0, -0.5));
            format!(
                r#"type="{ARROW}" x="{x}" y="{y}"><polyline points="0,0 {tip} {left} {right} {tip}"/></object>"#
            )
        }
    }
}

/// A PNG with the tiles in a row: ground as a ruled square, and a marker as a disc or a plaque.
pub fn tileset_picture(tiles: &Tileset) -> Vec<u8> {
    let (tiles, side) = (listed(tiles), SIDE as u32);
    let picture = RgbaImage::from_fn(tiles.len() as u32 * side, side, |x, y| {
        let (tile, x) = (tiles[(x / side) as usize], x % side);
        let [across, down] = [x, y].map(|at| ((at as f32 + 0.5) / side as f32 - 0.5).abs());
        let from_middle = match tile.glyph {
            _ if !tile.is_marker() => 0.0,
            Glyph::Plaque(_) => across.max(down),
            _ => across.hypot(down),
        };
        let Rgb([red, green, blue]) =
            tile.colour.mixed(colour::BLACK, if x.min(y) == 0 { 8 } else { 0 });
        let cover = ((0.38 - from_middle) * side as f32).clamp(0.0, 1.0);
        Rgba([red, green, blue, (255.0 * cover) as u8])
    });
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("writing to memory cannot fail");
    bytes.into_inner()
}
