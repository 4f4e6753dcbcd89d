//! The tile that a user means by a name, such as `wall`, `Cost 5` or `#`.

use crate::grid::Letter;
use crate::puzzle::{Terrain, Tile, Tileset};
use crate::words::{self, phrase};

/// A cost that no tile has yet becomes a terrain, with `symbol` if that is free.
pub fn find_or_add(
    tiles: &mut Tileset,
    symbol: &str,
    name: &str,
) -> Result<Option<Letter>, String> {
    let name = name.trim().to_lowercase().replace([' ', ':'], "");
    if let Some(cost) = name
        .strip_prefix("cost")
        .and_then(|it| it.parse::<u64>().ok())
        .filter(|_| tiles.takes_terrain)
    {
        let costs_so =
            |tile: &&Tile| tile.bundle.is_none() && tile.cost.map(u64::from) == Some(cost);
        if tiles.paintable().find(costs_so).is_none() {
            *tiles = tiles.adding(&Terrain::costing(cost, symbol, tiles))?;
        }
        return Ok(tiles.paintable().find(costs_so).map(|tile| tile.letter));
    }
    // The words that the rules use for the same tiles.
    let name = match name.as_str() {
        "open" => "floor",
        "goal" => "exit",
        name => name,
    };
    if let Some(extra) = (tiles.on_offer)().iter().find(|tile| is_extra_called(tile, name)) {
        *tiles = tiles.with_extras([extra.letter]);
        return Ok(Some(extra.letter));
    }
    let usual = tiles.paintable().filter(|tile| tile.bundle.is_none());
    let is_named =
        |tile: &&Tile| tile.id == name || name.as_bytes().eq_ignore_ascii_case(&[tile.symbol]);
    let is_printed = |tile: &&Tile| name.as_bytes().eq_ignore_ascii_case(&[tile.printed]);
    let found = usual.clone().find(is_named).or_else(|| usual.clone().find(is_printed));
    Ok(found.map(|tile| tile.letter))
}

/// By its id, or with its letter for its number: `key1` or `keya`.
fn is_extra_called(tile: &Tile, name: &str) -> bool {
    let Some((family, number)) = tile.id.split_once(':') else { return tile.id == name };
    name.strip_prefix(family)
        .is_some_and(|rest| rest == number || rest.as_bytes() == [tile.symbol.to_ascii_lowercase()])
}

/// The message for a name that none of these tiles has.
pub fn unknown<'a>(name: &str, among: impl IntoIterator<Item = &'a Tileset>) -> String {
    let ids_of = |tiles: &'a Tileset| {
        // The first and the last of a numbered family stand for the rest.
        let families =
            (tiles.on_offer)().chunk_by(|a, b| a.id.contains(':') && a.family == b.family);
        let extras = families.flat_map(|family| [&family[0], &family[family.len() - 1]]);
        tiles.paintable().chain(extras).map(|tile| &*tile.id)
    };
    let mut ids: Vec<&str> = among.into_iter().flat_map(ids_of).collect();
    ids.sort_unstable();
    ids.dedup();
    words::unknown(phrase!("tile"), &name.to_lowercase(), &ids)
}
