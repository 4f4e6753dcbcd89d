//! Where a map's tiles and objects lie, whatever their encoding.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};

use super::model::{Data, Gid, Map, MapLayer, MapPoint, Object};
use crate::grid::{MAX_SIDE, Pos, Rect, Size};
use crate::words::{quoted, tr};

/// The bits above these say how a tile is flipped, which changes nothing here.
pub const TILE_BITS: Gid = 0x0FFF_FFFF;
/// Over all layers and objects. Compression could otherwise hide hours of work in a small file.
const MOST_CELLS: usize = 8 * (MAX_SIDE as usize).pow(2);
/// In cells, from the origin.
const REACH: i32 = 1 << 24;

/// The cells of a map, and how its pixels fall on them.
#[derive(Clone, Copy)]
pub struct MapExtent {
    pub rect: Rect,
    tile: MapPoint,
}

/// A layer's one rectangle of tiles, or each of its chunks.
fn pieces(layer: &MapLayer) -> impl Iterator<Item = (Rect, &Data)> {
    std::iter::once(layer).chain(&layer.chunks).filter_map(|piece| {
        let near = |at: i32| at.clamp(-REACH, REACH);
        let size = Size::new(piece.height.clamp(0, REACH), piece.width.clamp(0, REACH));
        Some((Rect { origin: Pos::new(near(piece.y), near(piece.x)), size }, piece.data.as_ref()?))
    })
}

impl MapExtent {
    pub fn of(map: &Map) -> Result<Self, String> {
        let tile = match &*map.orientation {
            "orthogonal" | "" => MapPoint { x: map.tilewidth, y: map.tileheight },
            "isometric" => MapPoint { x: map.tileheight, y: map.tileheight },
            other => {
                return Err(tr!(
                    "this map is {shape}, and a board has square cells",
                    shape = quoted(other)
                ));
            }
        };
        let layers = map.flat_layers();
        // An infinite map is as large as its chunks.
        let chunks = layers.iter().flat_map(|(layer, _)| &layer.chunks).flat_map(pieces);
        let chunks = chunks.map(|(rect, _)| rect).filter(|rect| rect.size.area() > 0);
        let rect = Rect::around(chunks.flat_map(|rect| [rect.origin, rect.last()]));
        let rect = rect.unwrap_or(Size::new(map.height, map.width).rect());
        Size::checked(rect.size.rows.max(0) as u64, rect.size.cols.max(0) as u64)?;
        let extent = Self { rect, tile };
        let tiles = layers.iter().flat_map(|(layer, _)| pieces(layer)).map(|(rect, _)| rect);
        let objects = layers.iter().flat_map(|(layer, _)| &layer.objects);
        let mut rects = tiles.chain(objects.filter_map(|object| extent.covered(object)));
        let within = rects
            .try_fold(0, |sum, rect| Some(sum + rect.size.area()).filter(|&it| it <= MOST_CELLS));
        within.map(|_| extent).ok_or_else(|| tr!("this map has too many layers, objects or tiles"))
    }

    /// Calls `visit` for each cell of the layer that has a tile.
    pub fn for_tiles(
        self,
        layer: &MapLayer,
        mut visit: impl FnMut(Pos, Gid),
    ) -> Result<(), String> {
        for (rect, data) in pieces(layer) {
            let name = quoted(&layer.name);
            let gids = decoded(layer, data, rect.size.area())
                .map_err(|cause| tr!("the layer {name} is damaged: {cause}", name, cause))?;
            for (pos, gid) in rect.positions().zip(gids) {
                if gid & TILE_BITS != 0 && self.rect.contains(pos) {
                    visit(pos - self.rect.origin, gid & TILE_BITS);
                }
            }
        }
        Ok(())
    }

    /// The cell at a point of the map. It may be off the board.
    pub fn cell(self, x: f64, y: f64) -> Pos {
        let index = |at: f64, side: f64| ((at / side).floor() as i32).clamp(-REACH, REACH);
        Pos::new(index(y, self.tile.y), index(x, self.tile.x)) - self.rect.origin
    }

    pub fn middle(self, object: &Object) -> Pos {
        self.cell(object.x + object.width / 2.0, top(object) + object.height / 2.0)
    }

    /// The cells of the board whose middles lie within an object's bounds.
    pub fn covered(self, object: &Object) -> Option<Rect> {
        let (x, y) = (object.x + self.tile.x / 2.0, top(object) + self.tile.y / 2.0);
        let (origin, end) = (self.cell(x, y), self.cell(x + object.width, y + object.height));
        let size = Size::new(end.row - origin.row, end.col - origin.col);
        Rect { origin, size }
            .intersection(self.rect.size.rect())
            .filter(|_| size.rows > 0 && size.cols > 0)
    }
}

/// An object that is a tile is placed by its foot.
fn top(object: &Object) -> f64 {
    if object.gid == 0 { object.y } else { object.y - object.height }
}

fn decoded(layer: &MapLayer, data: &Data, cells: usize) -> Result<Vec<Gid>, String> {
    let gids: Vec<Gid> = match data {
        Data::Numbers(gids) => gids.clone(),
        Data::Text(text) if layer.encoding == "base64" => {
            let letters: Vec<u8> = text.bytes().filter(|it| !it.is_ascii_whitespace()).collect();
            let packed = BASE64_STANDARD.decode(letters).map_err(|_| tr!("it is not Base64"))?;
            let bytes = unpacked(&packed, &layer.compression, 4 * cells as u64 + 4)?;
            bytes.as_chunks().0.iter().map(|&gid| Gid::from_le_bytes(gid)).collect()
        }
        Data::Text(text) => {
            let words =
                text.split(|c: char| c == ',' || c.is_whitespace()).filter(|it| !it.is_empty());
            let number = |word: &str| {
                word.parse().map_err(|_| tr!("{word} is not a tile's number", word = quoted(word)))
            };
            words.take(cells + 1).map(number).collect::<Result<_, _>>()?
        }
    };
    match gids.len() {
        found if found < cells => Err(tr!("it has {found} of its {cells} cells", found, cells)),
        found if found > cells => Err(tr!("it has more than its {cells} cells", cells)),
        _ => Ok(gids),
    }
}

fn unpacked(packed: &[u8], compression: &str, most: u64) -> Result<Vec<u8>, String> {
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(|it| it.to_string())?)
        }
        other => return Err(tr!("{name} is no compression of Tiled's", name = quoted(other))),
    };
    let mut bytes = Vec::new();
    reader.take(most).read_to_end(&mut bytes).map_err(|cause| cause.to_string())?;
    Ok(bytes)
}
