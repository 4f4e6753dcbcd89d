//! A map's layers, laid over one another as one board.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::cells::{MapExtent, TILE_BITS};
use super::meaning::{TileMeanings, marker_called, sounds_blocking};
use super::model::{Gid, Map, MapLayer, Object};
use super::{ARROW, DETAILS, LAYER_PREFIX, tmx};
use crate::formats::{Format, Hints, Loaded, MapTiles, Place, ReadError, Remedy, share_code};
use crate::grid::{Board, Letter, Pos};
use crate::puzzle::{Annotation, Kinds, Puzzle, Tileset};
use crate::words::{fixed, listed, one_line, quoted, tr};

/// How many layers a notice names.
const MOST_NAMED: usize = 8;

pub fn is_map(text: &str) -> bool {
    let text = text.trim_start();
    let opening = &text[..text.floor_char_boundary(1024)];
    let is_page = opening.to_ascii_lowercase().contains("<html");
    (text.starts_with('<') && opening.contains("<map ") && !is_page)
        || (text.starts_with('{') && text.contains("\"tilewidth\"") && text.contains("\"layers\""))
}

fn parse(text: &str) -> Result<Map, ReadError> {
    let map = if text.trim_start().starts_with('<') {
        serde_json::from_value(tmx::to_json(text).map_err(|fault| fault.placed_in(text))?)
    } else {
        serde_json::from_str(text)
    };
    map.map_err(|cause| {
        let place =
            Some(Place { line: cause.line(), column: cause.column() }).filter(|it| it.line > 0);
        let cause = cause.to_string();
        let cause = one_line(cause.split(fixed(" at line ")).next().unwrap_or_default(), 200);
        ReadError { place, ..ReadError::new(tr!("not a valid Tiled map: {cause}", cause)) }
    })
}

pub fn read(text: &str, kinds: Kinds, hints: &Hints) -> Result<Loaded, ReadError> {
    let map = parse(text)?;
    let extent = MapExtent::of(&map).map_err(ReadError::new)?;
    let stored =
        map.properties.get(DETAILS).map(|code| share_code::read(&code, kinds)).transpose()?;
    let is_ours = stored.is_some();
    let kind = hints.kind.or(MapTiles::among(kinds).map(|map| map.kind)).unwrap_or(kinds.0[0]);
    let mut puzzle = stored.unwrap_or_else(|| Puzzle::new(kind, Board::default()));
    let meanings =
        TileMeanings::new(&map, &hints.symbols, &mut puzzle.tiles).map_err(ReadError::new)?;
    let board = Board::filled(extent.rect.size, puzzle.tiles.blank);
    let mut canvas = Canvas::new(board, &puzzle.tiles);

    let layers = map.flat_layers();
    let is_named = layers.iter().any(|(layer, _)| sounds_blocking(&layer.name));
    let tile_layers = layers.iter().filter(|(layer, shows)| *shows && layer.objects.is_empty());
    let bottom = tile_layers.clone().next().filter(|_| tile_layers.count() > 1);
    let (mut as_walls, mut as_floor): (Vec<&str>, Vec<&str>) = (Vec::new(), Vec::new());
    for (layer, shows) in &layers {
        let said = meanings.of_layer(layer);
        let mut unknown = Vec::new();
        let mut covered = 0;
        let visit = |pos: Pos, gid: Gid| {
            covered += 1;
            match meanings.of_tile(gid, said) {
                Some(letter) => canvas.put(pos, letter),
                None => unknown.push(pos),
            }
        };
        if *shows || said.is_some() || sounds_blocking(&layer.name) {
            extent.for_tiles(layer, visit).map_err(ReadError::new)?;
        }
        let is_ground = covered == extent.rect.size.area()
            || bottom.is_some_and(|it| std::ptr::eq(it.0, *layer));
        let blocks = !is_ground && (!is_named || sounds_blocking(&layer.name));
        let fill = said.or(sounds_blocking(&layer.name).then_some(puzzle.tiles.solid));
        let filled =
            layer.objects.iter().filter(|it| canvas.add(it, extent, &meanings, fill)).count();
        if !unknown.is_empty() || filled > 0 && said.is_none() {
            (if blocks || filled > 0 { &mut as_walls } else { &mut as_floor }).push(&layer.name);
        }
        unknown.iter().filter(|_| blocks).for_each(|&pos| canvas.put(pos, puzzle.tiles.solid));
    }
    if as_walls.is_empty() && !as_floor.is_empty() && !canvas.has_ground && hints.symbols.is_empty()
    {
        let message =
            tr!("nothing in this map says what blocks; say which layers or tile numbers are wall");
        return Err(ReadError { remedy: Some(Remedy::MapSymbols), ..ReadError::new(message) });
    }

    let names = |names: Vec<&str>| listed(names.into_iter().take(MOST_NAMED).map(quoted));
    let (walls, floors) = (as_walls.len(), as_floor.len());
    let notices = [
        (
            walls,
            tr!(
                "Read the layer {names} as wall." | "Read the layers {names} as wall." % walls,
                names = names(as_walls)
            ),
        ),
        (
            floors,
            tr!(
                "Read the layer {names} as floor." | "Read the layers {names} as floor." % floors,
                names = names(as_floor)
            ),
        ),
        (
            canvas.left_out,
            tr!("Left out {n} marker or label that has no place on the board."
                | "Left out {n} markers or labels that have no place on the board."
                    % canvas.left_out),
        ),
    ];
    let notices = notices.into_iter().filter(|(count, _)| *count > 0).map(|it| it.1).collect();
    let Canvas { board, labels, .. } = canvas;
    (puzzle.board, puzzle.details.annotations) = (board.into(), labels.into());
    let puzzle = if is_ours { puzzle } else { puzzle.with_preferred_solver() };
    Ok(Loaded { cases: puzzle.into(), format: Format::Tiled, notices })
}

/// The board, as layer after layer is laid on it.
struct Canvas<'a> {
    board: Board,
    tiles: &'a Tileset,
    labels: Vec<Annotation>,
    /// The unique markers that have their place.
    placed: Vec<Letter>,
    /// What one letter makes of another, since asking the tiles for each cell would be slow.
    known: Vec<Option<Letter>>,
    has_ground: bool,
    left_out: usize,
}

impl<'a> Canvas<'a> {
    fn new(board: Board, tiles: &'a Tileset) -> Self {
        let (labels, placed, has_ground, left_out) = Default::default();
        Self { board, tiles, labels, placed, known: vec![None; 1 << 16], has_ground, left_out }
    }

    /// A cell blocks if anything on it does, and floor lets what is under it show.
    fn put(&mut self, pos: Pos, letter: Letter) {
        let (tiles, under) = (self.tiles, self.board[pos]);
        let pair = usize::from(u16::from_le_bytes([under, letter]));
        if let Some(result) = self.known[pair] {
            return self.board[pos] = result;
        }
        let tile = tiles.tile(letter).expect("every meaning is one of the tiles");
        if let Some(unique) = tile.unique() {
            if self.placed.contains(&unique) {
                return self.left_out += 1;
            }
            self.placed.push(unique);
            return self.board[pos] = tiles.with_marker(under, letter);
        }
        self.has_ground |= letter != tiles.blank && !tile.is_marker();
        let is_blocked = tiles.tile(under).is_some_and(|tile| tile.cost.is_none());
        let result = match tiles.marker(under) {
            _ if tile.is_marker() => tiles.with_marker(under, letter),
            _ if letter == tiles.blank || is_blocked && tile.cost.is_some() => under,
            Some(marker) => tiles.standing(marker, letter),
            None => letter,
        };
        (self.known[pair], self.board[pos]) = (Some(result), result);
    }

    /// Says whether the object was only an area, and was filled with `fill`.
    fn add(
        &mut self,
        object: &Object,
        extent: MapExtent,
        meanings: &TileMeanings,
        fill: Option<Letter>,
    ) -> bool {
        let (size, at) = (self.board.size(), extent.middle(object));
        let label = match (&object.text, &object.polyline[..]) {
            (Some(text), _) => Some(Annotation::Text { at, text: text.text.clone() }),
            (_, [first, .., last]) if object.class == ARROW => {
                let [from, to] =
                    [first, last].map(|it| extent.cell(object.x + it.x, object.y + it.y));
                Some(Annotation::Arrow { from, to })
            }
            _ => None,
        };
        let named =
            [&object.class, &object.name].into_iter().find_map(|it| marker_called(it, self.tiles));
        match (label, named.or_else(|| meanings.of_tile(object.gid & TILE_BITS, None)), fill) {
            (Some(label), ..)
                if label.check(size).is_ok() && self.labels.len() < Annotation::MOST =>
            {
                self.labels.push(label)
            }
            (None, Some(letter), _) if size.contains(at) => self.put(at, letter),
            (None, None, Some(fill)) => {
                let cells = extent.covered(object).into_iter().flat_map(|rect| rect.positions());
                cells.for_each(|pos| self.put(pos, fill));
                return true;
            }
            (None, None, None) => {}
            _ => self.left_out += 1,
        }
        false
    }
}

/// The layers, and then the tile numbers from the commonest, each with how much of it there is.
pub fn survey(text: &str) -> Option<Vec<(String, usize)>> {
    let map = parse(text).ok()?;
    let (extent, mut symbols) = (MapExtent::of(&map).ok()?, Vec::new());
    let mut counts: HashMap<Gid, usize> = HashMap::new();
    let layers: Vec<(&MapLayer, bool)> = map.flat_layers();
    for (layer, _) in layers.into_iter().rev() {
        let mut count = layer.objects.len();
        let tally = |_, gid: Gid| {
            count += 1;
            *counts.entry(gid).or_default() += 1;
        };
        extent.for_tiles(layer, tally).ok()?;
        symbols.push((format!("{LAYER_PREFIX}{}", layer.name), count));
    }
    let mut counts: Vec<(Gid, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(gid, count)| (Reverse(count), gid));
    symbols.extend(counts.into_iter().map(|(gid, count)| (gid.to_string(), count)));
    Some(symbols)
}
