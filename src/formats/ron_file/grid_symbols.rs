//! The `symbols` of a grid. The rows have one character a cell, so a word is `shown` as one.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::symbols::Symbols;
use super::syntax::File;
use super::values::{literal, source, string, value};
use crate::formats::error::{Fault, Parsed};
use crate::grid::Letter;
use crate::puzzle::{Symbol, Tile, Tileset};
use crate::words::{fixed, quoted, tr};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSymbol {
    symbol: String,
    shown: Option<String>,
    #[serde(default)]
    name: String,
    #[serde(alias = "color")]
    colour: Option<String>,
}

/// Replaces `tiles`, and gives the tile for each character of the rows. One that the file does
/// not list is a symbol too.
pub fn read<'t>(tiles: &mut Tileset, file: &File<'t>) -> Parsed<'t, BTreeMap<char, Letter>> {
    let (mut symbols, mut shown): (Vec<Symbol>, Vec<char>) = (Vec::new(), Vec::new());
    for &raw in &file.symbols {
        let (symbol, sign) = listed(value(raw)?, &symbols, &shown)
            .map_err(|message| Fault::at(source(raw), message))?;
        symbols.push(symbol);
        shown.push(sign);
    }
    let mut is_seen = [false; 128];
    for &raw in &file.rows {
        for sign in string(raw)?.chars() {
            let seen = is_seen.get_mut(sign as usize).map(|seen| std::mem::replace(seen, true));
            if seen != Some(true) && !shown.contains(&sign) {
                let symbol = Symbol::new(&sign.to_string(), &symbols);
                symbol.check(&symbols).map_err(|message| Fault::at(source(raw), message))?;
                symbols.push(symbol);
                shown.push(sign);
            }
        }
    }
    let first = file.symbols.first().unwrap_or(&file.rows[0]);
    *tiles = tiles.with_symbols(&symbols).map_err(|message| Fault::at(source(first), message))?;
    Ok(shown.into_iter().zip(tiles.iter().map(|tile| tile.letter)).collect())
}

fn listed(
    stored: StoredSymbol,
    earlier: &[Symbol],
    taken: &[char],
) -> Result<(Symbol, char), String> {
    let mut symbol = Symbol { name: stored.name, ..Symbol::new(&stored.symbol, earlier) };
    symbol.colour = stored.colour.map_or(Ok(symbol.colour), |colour| colour.parse())?;
    symbol.check(earlier)?;
    let shown = stored.shown.unwrap_or(stored.symbol);
    match shown.parse::<char>() {
        Ok(sign) if taken.contains(&sign) => {
            Err(tr!("this symbol has a meaning already; use another"))
        }
        Ok(sign) => Ok((symbol, sign)),
        Err(_) => Err(tr!(
            "the rows have one character a cell; say which stands for {word} with \"shown\"",
            word = quoted(&symbol.text)
        )),
    }
}

pub fn write(tiles: &Tileset, shown: &Symbols) -> Vec<String> {
    let entry = |(tile, Symbol { text, name, colour }): (&Tile, Symbol)| {
        let sign = shown.of_tile(tile).map(String::from).filter(|sign| *sign != text);
        let sign = sign.map_or(String::new(), |sign| format!(" shown: {},", literal(&sign)));
        let name = if name.is_empty() { name } else { format!(" name: {},", literal(&name)) };
        let symbol = literal(&text);
        format!("(symbol: {symbol},{sign}{name} {}: \"{colour}\")", fixed("colour"))
    };
    tiles.iter().zip(tiles.symbols()).map(entry).collect()
}
