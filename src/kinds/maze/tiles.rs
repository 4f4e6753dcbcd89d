use std::sync::LazyLock;

use crate::grid::{Dir, Letter};
use crate::puzzle::{Bundle, Role, Tile};
use crate::recording::{Glyph, Rgb, colour};
use crate::words::{Label, Phrase, phrase};

pub const WALL: Letter = b'#';
pub const OPEN: Letter = b'.';
pub const START: Letter = b'S';
pub const EXIT: Letter = b'X';
/// The start standing on an exit. Files store it as settings.
pub const START_ON_EXIT: Letter = b'B';
pub const ICE: Letter = b'~';
pub const GEM: Letter = b'*';
/// No part of the maze: never entered, never drawn.
pub const OUTSIDE: Letter = b'-';
/// Floor of another colour, which sets the letters of a name off from the bridges between them.
pub const SHADED: Letter = b':';

/// How many different keys there are, and doors, and pairs of portals. They count from 1.
pub const NUMBERED: u8 = 26;

pub const fn key(number: u8) -> Letter {
    b'a' + number - 1
}

/// Some capitals are taken, so the letter of a door is not its symbol.
pub const fn door(number: u8) -> Letter {
    number
}

pub const fn portal(number: u8) -> Letter {
    b"@ACDEFGHIJKLMNOPQRTUVWYZ[]"[number as usize - 1]
}

/// For one of [`Dir::SIDES`].
pub const fn one_way(dir: Dir) -> Letter {
    b">^<!"[dir as usize]
}

/// What people call a key.
pub const fn key_name(number: u8) -> char {
    key(number) as char
}

pub const fn door_name(number: u8) -> char {
    key_name(number).to_ascii_uppercase()
}

const fn cost(digit: u8, id: &'static str, label: Phrase) -> Tile {
    const MUD: Rgb = Rgb::hex(0x7C8B6F);
    let colour = colour::FLOOR.mixed(MUD, 10 * (digit - b'0') as u32);
    Tile::new(digit, id, label, colour)
        .costing((digit - b'0') as u16)
        .glyph(Glyph::Corner(digit as char))
        .family(phrase!("Cost"))
}

pub const TILES: &[Tile] = &[
    Tile::new(WALL, "wall", phrase!("Wall"), colour::WALL).blocking().printed(b'1'),
    Tile::new(OPEN, "floor", phrase!("Floor"), colour::FLOOR).printed(b'0'),
    Tile::new(START, "start", phrase!("Start"), colour::ROUTE)
        .glyph(Glyph::Disc('S'))
        .role(Role::Unique),
    Tile::new(EXIT, "exit", phrase!("Exit"), colour::EXIT)
        .glyph(Glyph::Plaque('X'))
        .role(Role::Marker),
    cost(b'2', "cost:2", phrase!("Cost 2")),
    cost(b'3', "cost:3", phrase!("Cost 3")),
    cost(b'4', "cost:4", phrase!("Cost 4")),
    cost(b'5', "cost:5", phrase!("Cost 5")),
    cost(b'6', "cost:6", phrase!("Cost 6")),
    cost(b'7', "cost:7", phrase!("Cost 7")),
    cost(b'8', "cost:8", phrase!("Cost 8")),
    cost(b'9', "cost:9", phrase!("Cost 9")),
    Tile::new(START_ON_EXIT, "start-on-an-exit", phrase!("Start on an exit"), colour::EXIT)
        .printed(START)
        .glyph(Glyph::Plaque('S'))
        .role(Role::Both { unique: START, other: EXIT }),
];

/// The tiles that a maze has only once they are added.
pub(super) fn extras() -> &'static [Tile] {
    static EXTRAS: LazyLock<Vec<Tile>> = LazyLock::new(|| {
        let numbered = [key_tile, door_tile, portal_tile].map(|tile| (1..=NUMBERED).map(tile));
        let others = Dir::SIDES.map(one_way_tile).into_iter().chain(single_tiles());
        numbered.into_iter().flatten().chain(others).collect()
    });
    &EXTRAS
}

fn bundle(name: Phrase, rule: Phrase, number: u8) -> Option<Bundle> {
    Some(Bundle { name, rule, number })
}

fn numbered(letter: Letter, symbol: u8, id: &str, number: u8, label: Label) -> Tile {
    let colour = colour::of_pair(number);
    let id = format!("{id}:{number}").into();
    let rule = phrase!("A door is a wall until its key is held");
    let bundle = bundle(phrase!("Key and door"), rule, number);
    let tile = Tile::new(letter, "", Phrase::NONE, colour).printed(symbol).role(Role::Marker);
    Tile { id, label, symbol, bundle, ..tile }
}

fn key_tile(number: u8) -> Tile {
    let name = key_name(number);
    let label = Label::OneOf(phrase!("Key {name}"), name.to_string().into());
    numbered(key(number), key(number), "key", number, label)
        .glyph(Glyph::Key(name))
        .family(phrase!("Key"))
}

fn door_tile(number: u8) -> Tile {
    let name = door_name(number);
    let label = Label::OneOf(phrase!("Door {name}"), name.to_string().into());
    numbered(door(number), name as u8, "door", number, label)
        .glyph(Glyph::Door(name))
        .family(phrase!("Door"))
        .blocking()
}

fn portal_tile(number: u8) -> Tile {
    let rule = phrase!("A move onto one of a pair ends on the other");
    let label = Label::OneOf(phrase!("Portal {name}"), number.to_string().into());
    let tile = numbered(portal(number), b'@', "portal", number, label);
    Tile { bundle: bundle(phrase!("Portal"), rule, number), ..tile }
        .glyph(Glyph::Portal(number))
        .role(Role::Pair)
        .family(phrase!("Portal"))
}

fn one_way_tile(dir: Dir) -> Tile {
    let (id, label, symbol) = match dir {
        Dir::Right => ("right", phrase!("One-way right"), b'>'),
        Dir::Up => ("up", phrase!("One-way up"), b'^'),
        Dir::Left => ("left", phrase!("One-way left"), b'<'),
        _ => ("down", phrase!("One-way down"), b'v'),
    };
    let rule = phrase!("It is left only along its arrow, and never entered against it");
    let tile = Tile::new(one_way(dir), id, label, colour::FLOOR).printed(symbol);
    Tile { symbol, bundle: bundle(phrase!("One-way"), rule, 0), ..tile }
        .glyph(Glyph::Arrow(dir))
        .family(phrase!("One-way"))
}

fn single_tiles() -> [Tile; 4] {
    let single = |letter, id, name, colour, rule| Tile {
        bundle: bundle(name, rule, 0),
        ..Tile::new(letter, id, name, colour)
    };
    let slides = phrase!("From ice, the next move is straight on, if nothing is in the way");
    let counts = phrase!("An exit counts only once every gem is held");
    let is_for_show = phrase!("Floor like any other, for making a shape stand out");
    let is_no_part = phrase!("No part of the maze: never entered, and never drawn");
    let shaded = single(SHADED, "shaded", phrase!("Shaded floor"), Rgb::hex(0xBFE3CE), is_for_show);
    [
        single(ICE, "ice", phrase!("Ice"), colour::ICE, slides).glyph(Glyph::Ice),
        single(GEM, "gem", phrase!("Gem"), colour::GEM, counts)
            .glyph(Glyph::Gem)
            .role(Role::Marker),
        single(OUTSIDE, "outside", phrase!("Outside"), colour::WHITE, is_no_part)
            .blocking()
            .printed(b'1'),
        Tile { is_tint: true, ..shaded.printed(b'0') },
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::speak;
    use crate::words::Language;

    #[test]
    fn a_key_is_named_in_the_language_that_is_spoken_now() {
        let label = &extras()[0].label;
        assert_eq!(label.to_string(), "Key a");
        speak(Language::SimplifiedChinese);
        assert_eq!(label.to_string(), "钥匙 a");
        assert_eq!(label.untranslated(), "Key a");
    }
}
