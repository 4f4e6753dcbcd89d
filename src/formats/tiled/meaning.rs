//! Which of our tiles a map's tiles and layers stand for: as the user says, else as the map says,
//! else by a guess from each layer's name and cover.

use std::collections::HashMap;

use super::LAYER_PREFIX;
use super::model::{Gid, Map, MapLayer, SheetTile};
use crate::formats::tile_names;
use crate::grid::Letter;
use crate::puzzle::{Terrain, Tileset};
use crate::words::{quoted, tr};

const BLOCKING_WORDS: [&str; 6] = ["wall", "colli", "solid", "block", "obstacle", "impass"];

pub struct TileMeanings {
    /// As the user said. These come first.
    said_of_tiles: HashMap<Gid, Letter>,
    said_of_layers: Vec<(String, Letter)>,
    /// As the map's own tilesets say.
    stored: HashMap<Gid, Letter>,
}

impl TileMeanings {
    /// Adds to `tiles` whatever terrain the map or the user calls for.
    pub fn new(map: &Map, said: &[(String, String)], tiles: &mut Tileset) -> Result<Self, String> {
        let mut stored = HashMap::new();
        for sheet in &map.tilesets {
            for tile in &sheet.tiles {
                let gid = sheet.firstgid.saturating_add(tile.id);
                let letter = described(tile, tiles)
                    .map_err(|fault| tr!("tile {gid}: {fault}", gid, fault))?;
                stored.extend(letter.map(|letter| (gid, letter)));
            }
        }
        let (mut said_of_tiles, mut said_of_layers) = (HashMap::new(), Vec::new());
        let layers = map.flat_layers();
        for (symbol, name) in said {
            let letter = tile_names::find_or_add(tiles, "", name)?;
            let letter = letter.ok_or_else(|| tile_names::unknown(name, [&*tiles]))?;
            let layer = symbol.strip_prefix(LAYER_PREFIX).unwrap_or(symbol).trim();
            match symbol.trim().parse() {
                Ok(gid) => _ = said_of_tiles.insert(gid, letter),
                _ if layers.iter().any(|(it, _)| is_called(it, layer)) => {
                    said_of_layers.push((layer.to_owned(), letter))
                }
                _ => return Err(tr!("this map has no layer {name}", name = quoted(layer))),
            }
        }
        Ok(Self { said_of_tiles, said_of_layers, stored })
    }

    pub fn of_layer(&self, layer: &MapLayer) -> Option<Letter> {
        self.said_of_layers.iter().rfind(|(name, _)| is_called(layer, name)).map(|it| it.1)
    }

    /// `of_layer` is what the user said of the layer that it lies in.
    pub fn of_tile(&self, gid: Gid, of_layer: Option<Letter>) -> Option<Letter> {
        self.said_of_tiles
            .get(&gid)
            .copied()
            .or(of_layer)
            .or_else(|| self.stored.get(&gid).copied())
    }
}

fn is_called(layer: &MapLayer, name: &str) -> bool {
    layer.name.trim().to_lowercase() == name.to_lowercase()
}

pub fn sounds_blocking(name: &str) -> bool {
    BLOCKING_WORDS.iter().any(|word| name.to_lowercase().contains(word))
}

/// The marker that an object of this name or class is.
pub fn marker_called(name: &str, tiles: &Tileset) -> Option<Letter> {
    let id = match &*name.to_lowercase().replace([' ', '_'], "") {
        "spawn" | "player" | "playerstart" => "start".to_owned(),
        "goal" | "finish" => "exit".to_owned(),
        other => other.to_owned(),
    };
    tiles.markers().find(|tile| tile.id == id).map(|tile| tile.letter)
}

fn described(tile: &SheetTile, tiles: &mut Tileset) -> Result<Option<Letter>, String> {
    if let Some(symbol) = tiles.by_id(&tile.class).filter(|it| it.is_symbol) {
        return Ok(Some(symbol.letter));
    }
    let property = |name: &str| tile.properties.get(name);
    let blocks =
        ["blocks", "solid", "collides", "collision"].map(property).into_iter().flatten().next();
    let (blocks, cost) = (blocks.map(|it| it == "true"), property("cost"));
    if let (Some(symbol), Some(name), Some(colour)) =
        (property("symbol"), property("name"), property("colour"))
    {
        let cost = (blocks != Some(true)).then(|| cost.map_or(1, |it| it.parse().unwrap_or(0)));
        let symbol = symbol.bytes().next().unwrap_or_default();
        *tiles = tiles.adding(&Terrain { symbol, name, colour: colour.parse()?, cost })?;
        return Ok(tiles.by_symbol(symbol).map(|tile| tile.letter));
    }
    *tiles = tiles.with_extras(tiles.extra(&tile.class.to_lowercase()).map(|it| it.letter));
    match (tiles.by_id(&tile.class.to_lowercase()), blocks, cost) {
        (Some(known), ..) => Ok(Some(known.letter)),
        (_, Some(true), _) => Ok(Some(tiles.solid)),
        (_, _, Some(cost)) => tile_names::find_or_add(tiles, "", &format!("cost:{cost}")),
        (_, blocks, None) => Ok(blocks.map(|_| tiles.blank)),
    }
}
