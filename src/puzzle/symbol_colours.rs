//! The colours that a grid's symbols start with.

use super::Symbol;
use crate::recording::{Rgb, colour};

/// Neighbours in the list differ most.
const COLOURS: [u32; 12] = [
    0x39415A, 0xD1603D, 0x3F8FD2, 0x5BA55B, 0x9C6BB8, 0xD9B23C, 0x8A6A45, 0x2AA7A0, 0xD873A5,
    0x8D96A5, 0xA3B846, 0x6A5ACD,
];
const WATER: [&str; 2] = ["~", "≈"];

/// A colour for `text` that none of the `others` has.
pub(super) fn unused(text: &str, others: &[Symbol]) -> Rgb {
    let usual = if Symbol::SOLIDS.contains(&text) {
        Some(colour::WALL)
    } else if others.is_empty() {
        Some(colour::FLOOR)
    } else {
        WATER.contains(&text).then_some(colour::WATER)
    };
    // Once the list is used up, it comes again lighter and darker by turns.
    let shades = (0..=60).step_by(7).flat_map(|by| [(colour::WHITE, by), (colour::BLACK, by)]);
    let all = shades.flat_map(|(end, by)| COLOURS.map(|it| Rgb::hex(it).mixed(end, by)));
    let is_free = |colour: &Rgb| others.iter().all(|other| other.colour != *colour);
    usual.into_iter().chain(all).find(is_free).unwrap_or(colour::DEAD_END)
}

/// Whether the symbols are many numbers, such as heights, whose colours should show their order.
pub(super) fn is_scale(texts: &[&str]) -> bool {
    texts.iter().filter(|text| text.parse::<i64>().is_ok()).count() > 5
}

pub(super) fn coloured(texts: &[&str]) -> Vec<Symbol> {
    let mut numbers: Vec<i64> = texts.iter().filter_map(|text| text.parse().ok()).collect();
    numbers.sort_unstable();
    let is_scale = is_scale(texts);
    let on_scale = |text: &str| {
        let rank = numbers.binary_search(&text.parse().ok().filter(|_| is_scale)?).ok()?;
        Some(colour::FLOOR.mixed(Rgb::hex(0x2F4B7C), (100 * rank / (numbers.len() - 1)) as u32))
    };
    let mut symbols: Vec<Symbol> = Vec::new();
    for text in texts {
        let symbol = Symbol::new(text, &symbols);
        symbols.push(Symbol { colour: on_scale(text).unwrap_or(symbol.colour), ..symbol });
    }
    symbols
}
