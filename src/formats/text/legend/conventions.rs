//! The symbols in which people write mazes. A new way of writing them is a row of one of these lists.

use std::sync::Arc;

use crate::formats::Format;
use crate::formats::text::cells::Census;
use crate::puzzle::Split;
use crate::words::fixed;

/// Each symbol with its tile's id.
pub type Meanings = Arc<[(String, String)]>;
/// What a text must show to be of some sort, besides having no other symbols.
pub type Needs = fn(&Census<'_>, Split) -> bool;

#[derive(Clone, Copy)]
pub struct Convention {
    pub format: Format,
    pub walls: &'static str,
    pub floors: &'static str,
    /// Each start with its exit. A text keeps to one pair.
    pub ends: &'static [(&'static str, &'static str)],
    pub families: &'static [Family],
    pub needs: Needs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Costs,
    Arrows,
    KeysAndDoors,
    /// `-1` is floor, and any other whole number is wall.
    TileNumbers,
    /// `-1` is wall.
    NegativeWall,
}

/// What people type for a wall.
pub const WALLS: &str = "#%█■▓⬛";
const NO_ENDS: &[(&str, &str)] = &[("", "")];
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

/// What a row leaves unsaid is as here.
const PLAIN: Convention = Convention {
    format: Format::Typed,
    walls: WALLS,
    floors: ". ·⬜",
    ends: ENDS_WITHOUT_X,
    families: &[],
    needs: |_, _| true,
};
/// `#S.3E#`
const TYPED: Convention = Convention {
    ends: &[("S", "X"), ("S", "E"), ("S", "G"), ("A", "B")],
    families: &[Family::Costs],
    needs: |census, _| !has_walls_of_x(census),
    ..PLAIN
};
/// `%P G.%`. Ghosts and capsules are not in the way.
pub const PACMAN: Convention = Convention {
    format: Format::Pacman,
    walls: "%",
    floors: fixed(" Go"),
    ends: &[("P", ".")],
    families: &[],
    needs: |census, _| census.has("%") && census.has("P"),
};
/// `1S0E1`
const BINARY: Convention = Convention {
    walls: "1",
    floors: "0",
    families: &[],
    // Without a start, `0` and `X` are humans and viruses.
    needs: |census, _| !census.has("X") || (census.has("S") && !has_walls_of_x(census)),
    ..TYPED
};
/// `#b.A@a#`
const KEYS: Convention = Convention {
    ends: &[("@", "")],
    families: &[Family::KeysAndDoors],
    needs: |census, _| has_keys(census),
    ..PLAIN
};

/// Of those that fit, the first is used.
pub const USUAL: &[Convention] = &[
    PACMAN,
    TYPED,
    BINARY,
    // `-1,395,-1`, a layer from Tiled
    Convention {
        format: Format::Csv,
        walls: "",
        floors: "",
        ends: NO_ENDS,
        families: &[Family::TileNumbers],
        needs: is_tiled_layer,
    },
    // These two are used only under a Moving AI header, and for thin walls.
    Convention { format: Format::MovingAi, walls: "@OTW", floors: ".GS", ends: NO_ENDS, ..PLAIN },
    Convention { format: Format::Drawing, walls: "+-|o#", floors: " .", ends: ALL_ENDS, ..PLAIN },
];

/// These give way to any kind whose own symbols fit.
pub const FALLBACKS: &[Convention] = &[
    // `%P 1.%`, with numbered ghosts
    Convention { floors: fixed(" Go1234"), ..PACMAN },
    // `#P  .#`
    Convention {
        walls: WALLS,
        needs: |census, _| ["P", " ", "."].iter().all(|symbol| census.has(symbol)),
        ..PACMAN
    },
    // `#P>.G#`
    Convention { ends: ALL_ENDS, families: &[Family::Costs, Family::Arrows], ..TYPED },
    // `1S0T1`
    Convention { ends: ENDS_WITHOUT_X, ..BINARY },
    // `1,S,,E,1`
    Convention {
        walls: "1",
        floors: " ",
        needs: |_, split| matches!(split, Split::Fields(_)),
        ..PLAIN
    },
    // `-1 S 0 E -1`
    Convention {
        walls: "",
        floors: "0",
        families: &[Family::NegativeWall],
        needs: |census, _| census.has("-1") && !census.has("1"),
        ..PLAIN
    },
    // `WS.EW`
    Convention { walls: "W", needs: |census, _| census.has("S"), ..PLAIN },
    // `XS.EX`
    Convention { walls: "X", families: &[Family::Arrows], ..PLAIN },
    // `XSOEX`
    Convention { walls: "X", floors: "0O", ..PLAIN },
    // `*S.E*`
    Convention { walls: "*", ends: ALL_ENDS, families: &[Family::Arrows], ..PLAIN },
    // `│S E│`, in lines that are a cell wide
    Convention {
        walls: "-|+─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬╴╵╶╷╭╮╯╰━┃┏┓┗┛┣┫┳┻╋╸╹╺╻",
        ends: ALL_ENDS,
        needs: |census, _| ["|", "│", "║", "┃"].iter().any(|it| census.has(it)),
        ..PLAIN
    },
    // `#a>v@A#`: beside other arrows, `v` is no key
    Convention {
        families: &[Family::Arrows, Family::KeysAndDoors],
        needs: |census, _| has_keys(census) && ["^", "<", ">"].iter().any(|it| census.has(it)),
        ..KEYS
    },
    KEYS,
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
            Self::NegativeWall => named(&[("-1", "wall")]),
        }
    }
}

/// A letter that fills much of the board is its walls or its floor, and no key.
fn has_keys(census: &Census<'_>) -> bool {
    let keys = census.iter().filter(|it| matches!(it.symbol.as_bytes(), [b'a'..=b'z']));
    let commonest = keys.map(|tally| tally.count).max();
    census.has("@") && commonest.is_some_and(|count| count <= 2.max(census.cells() / 5))
}

/// With no other wall in sight, so many `X` are not exits.
pub fn has_walls_of_x(census: &Census<'_>) -> bool {
    let (walls, starts) = (census.count("X"), census.count("S") + census.count("P"));
    let floor: usize = [".", " ", "0", "·"].iter().map(|symbol| census.count(symbol)).sum();
    if floor == 0 || walls + starts + floor < census.cells() {
        return false;
    }
    let (are_many, are_dense) = (walls >= 5, 5 * walls >= census.cells());
    if starts > 0 { are_many && are_dense } else { are_many || (walls >= 2 && are_dense) }
}

/// Where `0` and `1` are both present, they more likely differ, as floor and wall or the reverse.
fn is_tiled_layer(census: &Census<'_>, split: Split) -> bool {
    let has_large = census.iter().any(|it| !["-1", "0", "1", "2"].contains(&it.symbol.as_str()));
    let is_like_tiled = matches!(split, Split::Fields(_)) && has_large;
    census.has("-1") && (is_like_tiled || !census.has("0") || !census.has("1"))
}
