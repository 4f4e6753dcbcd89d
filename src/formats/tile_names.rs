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
        let costs_so = |tile: &&Tile| tile.cost.map(u64::from) == Some(cost);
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
    let is_named =
        |tile: &&Tile| tile.id == name || name.as_bytes().eq_ignore_ascii_case(&[tile.symbol]);
    let is_printed = |tile: &&Tile| name.as_bytes().eq_ignore_ascii_case(&[tile.printed]);
    let found = tiles.paintable().find(is_named).or_else(|| tiles.paintable().find(is_printed));
    Ok(found.map(|tile| tile.letter))
}

/// The message for a name that none of these tiles has.
pub fn unknown<'a>(name: &str, among: impl IntoIterator<Item = &'a Tileset>) -> String {
    let mut ids: Vec<&str> =
        among.into_iter().flat_map(Tileset::paintable).map(|tile| &*tile.id).collect();
    ids.sort_unstable();
    ids.dedup();
    words::unknown(phrase!("tile"), &name.to_lowercase(), &ids)
}
