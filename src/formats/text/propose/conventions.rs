//! The symbols in which people write mazes. A new way of writing them is a row of [`ALL`].

use std::sync::Arc;

use crate::formats::Format;
use crate::formats::text::symbols::Tally;
use crate::puzzle::Split;
use crate::words::fixed;

/// Each symbol with its tile's id.
pub type Meanings = Arc<[(String, String)]>;
pub type Needs = fn(&[Tally<'_>], Split) -> bool;

#[derive(Clone, Copy)]
pub struct Convention {
    pub format: Format,
    pub walls: &'static str,
    pub floors: &'static str,
    /// Each start with its exit. A text keeps to one pair.
    pub ends: &'static [(&'static str, &'static str)],
    pub families: &'static [Family],
    /// What a text must show to be of this sort.
    pub needs: Needs,
    /// It gives way to any kind whose own symbols fit.
    pub is_fallback: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Costs,
    Arrows,
    KeysAndDoors,
    /// `-1` is floor, and any other whole number is wall.
    TileNumbers,
}

/// What people type for a wall.
pub const WALLS: &str = "#%█■▓⬛";
const FLOORS: &str = ". ·⬜";
const USUAL_ENDS: &[(&str, &str)] = &[("S", "X"), ("S", "E"), ("S", "G"), ("A", "B")];
/// The first pairs have an `X`, which may be a wall instead.
const ALL_ENDS: &[(&str, &str)] = &[
    ("S", "X"),
    ("P", "X"),
    ("S", "E"),
    ("S", "G"),
    ("A", "B"),
    ("P", "E"),
    ("P", "G"),
    ("S", "T"),
    ("S", "F"),
];
const ENDS_WITHOUT_X: &[(&str, &str)] = ALL_ENDS.split_at(2).1;

const TYPED: Convention = Convention {
    format: Format::Typed,
    walls: WALLS,
    floors: FLOORS,
    ends: USUAL_ENDS,
    families: &[Family::Costs],
    needs: |census, _| !has_walls_of_x(census),
    is_fallback: false,
};
const OTHER: Convention = Convention {
    ends: ENDS_WITHOUT_X,
    families: &[],
    needs: |_, _| true,
    is_fallback: true,
    ..TYPED
};
/// Ghosts and capsules are not in the way.
pub const PACMAN: Convention = Convention {
    format: Format::Pacman,
    walls: "%",
    floors: fixed(" Go"),
    ends: &[("P", ".")],
    families: &[],
    needs: |census, _| has(census, "%") && has(census, "P"),
    is_fallback: false,
};
const BINARY: Convention = Convention {
    walls: "1",
    floors: "0",
    families: &[],
    // Without a start, `0` and `X` are humans and viruses.
    needs: |census, _| !has(census, "X") || (has(census, "S") && !has_walls_of_x(census)),
    ..TYPED
};
const KEYS: Convention = Convention {
    ends: &[("@", "")],
    families: &[Family::KeysAndDoors],
    needs: |census, _| has_keys(census),
    ..OTHER
};

/// Of those that fit, the first is used.
pub const ALL: &[Convention] = &[
    PACMAN,
    TYPED,
    BINARY,
    Convention {
        format: Format::Csv,
        walls: "",
        floors: "",
        ends: &[("", "")],
        families: &[Family::TileNumbers],
        needs: is_tiled_layer,
        is_fallback: false,
    },
    Convention { floors: fixed(" Go1234"), is_fallback: true, ..PACMAN },
    Convention {
        walls: WALLS,
        needs: |census, _| ["P", " ", "."].iter().all(|symbol| has(census, symbol)),
        is_fallback: true,
        ..PACMAN
    },
    Convention {
        ends: ALL_ENDS,
        families: &[Family::Costs, Family::Arrows],
        is_fallback: true,
        ..TYPED
    },
    Convention { ends: ENDS_WITHOUT_X, is_fallback: true, ..BINARY },
    Convention { walls: "X", families: &[Family::Arrows], ..OTHER },
    Convention { walls: "X", floors: "0O", ..OTHER },
    Convention { walls: "*", ends: ALL_ENDS, families: &[Family::Arrows], ..OTHER },
    // Lines that are a cell wide.
    Convention {
        walls: "-|+─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬",
        ends: ALL_ENDS,
        needs: |census, _| ["|", "│", "║"].iter().any(|it| has(census, it)),
        ..OTHER
    },
    // Beside other arrows, `v` is no key.
    Convention {
        families: &[Family::Arrows, Family::KeysAndDoors],
        needs: |census, _| has_keys(census) && ["^", "<", ">"].iter().any(|it| has(census, it)),
        ..KEYS
    },
    KEYS,
    Convention {
        format: Format::MovingAi,
        walls: "@OTW",
        floors: ".GS",
        ends: &[("", "")],
        is_fallback: false,
        ..OTHER
    },
    Convention {
        format: Format::Drawing,
        walls: "+-|o#",
        floors: " .",
        ends: ALL_ENDS,
        is_fallback: false,
        ..OTHER
    },
];

impl Convention {
    /// With each of its pairs of ends.
    pub fn meanings(&self) -> impl Iterator<Item = Meanings> {
        self.ends.iter().map(|&(start, exit)| {
            let groups =
                [(self.walls, "wall"), (self.floors, "floor"), (start, "start"), (exit, "exit")];
            let basic = groups.into_iter().flat_map(|(symbols, id)| {
                symbols.chars().map(move |symbol| (symbol.to_string(), id.to_owned()))
            });
            basic.chain(self.families.iter().flat_map(|family| family.meanings())).collect()
        })
    }
}

impl Family {
    fn meanings(self) -> Vec<(String, String)> {
        let numbered = |symbols: std::ops::RangeInclusive<char>, first: u32, name: &'static str| {
            symbols.zip(first..).map(move |(symbol, n)| (symbol.to_string(), format!("{name}:{n}")))
        };
        let named =
            |pairs: &[(&str, &str)]| pairs.iter().map(|&(a, b)| (a.into(), b.into())).collect();
        match self {
            Self::Costs => numbered('2'..='9', 2, "cost").collect(),
            Self::Arrows => named(&[("^", "up"), ("v", "down"), ("<", "left"), (">", "right")]),
            Self::KeysAndDoors => {
                numbered('a'..='z', 1, "key").chain(numbered('A'..='Z', 1, "door")).collect()
            }
            Self::TileNumbers => named(&[("-1", "floor")]),
        }
    }
}

fn count(census: &[Tally<'_>], symbol: &str) -> usize {
    census.iter().filter(|it| it.symbol.eq_ignore_ascii_case(symbol)).map(|it| it.count).sum()
}

pub fn has(census: &[Tally<'_>], symbol: &str) -> bool {
    count(census, symbol) > 0
}

/// A letter that fills much of the board is its walls or its floor.
fn has_keys(census: &[Tally<'_>]) -> bool {
    let all: usize = census.iter().map(|tally| tally.count).sum();
    let keys = census.iter().filter(|it| matches!(it.symbol.as_bytes(), [b'a'..=b'z']));
    has(census, "@") && keys.map(|it| it.count).max().is_some_and(|it| it <= 2.max(all / 5))
}

/// With no other wall in sight, so many `X` are not exits.
pub fn has_walls_of_x(census: &[Tally<'_>]) -> bool {
    let (walls, starts) = (count(census, "X"), count(census, "S") + count(census, "P"));
    let floor: usize = [".", " ", "0", "·"].iter().map(|symbol| count(census, symbol)).sum();
    let all: usize = census.iter().map(|tally| tally.count).sum();
    let (are_many, are_dense) = (walls >= 5, 5 * walls >= all);
    walls + starts + floor == all
        && floor > 0
        && if starts > 0 { are_many && are_dense } else { are_many || (walls >= 2 && are_dense) }
}

/// Where `0` and `1` are both present, they more likely differ, as floor and wall or the reverse.
fn is_tiled_layer(census: &[Tally<'_>], split: Split) -> bool {
    let is_small = |tally: &Tally<'_>| ["-1", "0", "1", "2"].contains(&tally.symbol.as_str());
    let is_like_tiled = matches!(split, Split::Fields(_)) && !census.iter().all(is_small);
    has(census, "-1") && (is_like_tiled || !has(census, "0") || !has(census, "1"))
}
