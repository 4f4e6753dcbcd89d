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
    // `portal` alone is the first portal that no other symbol has.
    let is_next = |tile: &Tile| family(&tile.id) == name && tiles.tile(tile.letter).is_none();
    if let Some(extra) =
        (tiles.on_offer)().iter().find(|it| is_extra_called(it, name) || is_next(it))
    {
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

/// `portal` of `portal:3`.
fn family(id: &str) -> &str {
    id.split_once(':').map_or(id, |(family, _)| family)
}

/// The message for a name that none of these tiles has. It lists only one kind's: the first, unless
/// another has a name much like it.
pub fn unknown<'a>(name: &str, among: impl IntoIterator<Item = &'a Tileset>) -> String {
    let names_of = |tiles: &'a Tileset| {
        let all = tiles.paintable().chain((tiles.on_offer)().iter());
        let mut names: Vec<&str> = Vec::new();
        for name in all.map(|it| if family(&it.id) == "cost" { "cost:N" } else { family(&it.id) }) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    };
    let (name, all) = (name.to_lowercase(), Vec::from_iter(among.into_iter().map(names_of)));
    let is_near = |known: &&str| strsim::damerau_levenshtein(known, &name) == 1;
    let names = all.iter().find(|names| names.iter().any(is_near)).or(all.first());
    words::unknown(phrase!("tile"), &name, names.into_iter().flatten())
}
