use super::Rgb;
use crate::grid::{Dir, Letter};
use crate::words::{Label, Phrase};

/// What a run has made of a cell: one of its [`Look`]s, or nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mark(u8);

impl Mark {
    /// The cell shows the puzzle's own tile.
    pub const NONE: Self = Self(0);
    /// How many marks there can be, [`Mark::NONE`] included.
    pub const COUNT: usize = 16;

    /// The mark of the run's look number `index`, from 0.
    pub const fn nth(index: u8) -> Self {
        assert!((index as usize) < Self::COUNT - 1);
        Self(index + 1)
    }

    /// From the low four bits, as [`Mark::slot`] numbers them.
    #[inline]
    pub const fn from_slot(slot: u8) -> Self {
        Self(slot & 0xF)
    }

    /// An index into a table of [`Mark::COUNT`] entries.
    #[inline]
    pub const fn slot(self) -> usize {
        self.0 as usize & 0xF
    }

    pub fn look(self, looks: &[Look]) -> Option<&Look> {
        looks.get(self.slot().checked_sub(1)?)
    }
}

/// The shape that a cell carries when zoomed in, so that colour never stands alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    None,
    Cross,
    Dot,
    Ring,
    Square,
    Scissors,
    /// A small letter or digit in the corner.
    Corner(char),
    /// A letter on a disc.
    Disc(char),
    /// A letter on a rounded square.
    Plaque(char),
    /// It is picked up by a route that passes, and opens the doors of its letter in either case.
    Key(char),
    Door(char),
    /// The two cells with this number are joined.
    Portal(u8),
    /// It is picked up by a route that passes.
    Gem,
    Arrow(Dir),
    Ice,
    /// A symbol in the middle of the cell, padded with spaces.
    Text([char; 4]),
}

impl Glyph {
    /// As much of `text` as a cell has room for.
    pub fn text(text: &str) -> Self {
        if text.trim().is_empty() { Self::None } else { Self::Text(fitted(text)) }
    }

    /// It is a key, a door, a portal or a gem: a thing on the floor, in its tile's colour.
    pub fn is_object(self) -> bool {
        matches!(self, Self::Key(_) | Self::Door(_) | Self::Portal(_) | Self::Gem)
    }

    /// It tells what kind of ground a cell is, so it shows through a mark.
    pub fn is_terrain(self) -> bool {
        matches!(self, Self::Corner(_) | Self::Arrow(_) | Self::Ice)
    }
}

/// How a [`Mark`] is drawn, named and printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    /// For the legend, which shows looks of the same name once.
    pub name: Label,
    /// For a cell's history: "Queued", "Flooded".
    pub event: Label,
    pub colour: Rgb,
    pub glyph: Glyph,
    /// What a board as text shows. With `None` the tile shows through.
    pub letter: Option<Letter>,
    /// The letter gives way to the tile's once the run is over.
    pub transient: bool,
    /// The letter also replaces a marker's.
    pub covers_markers: bool,
    /// It replaces the ground, which would otherwise shade it and keep its glyph.
    pub covers_terrain: bool,
    /// A marker shrinks to its letter in the corner, and leaves the cell to its number.
    pub shrinks_markers: bool,
    /// The cell is on a route, so the route's line stands for it in the legend.
    pub on_route: bool,
    /// It happens in the puzzle's world, as a flood does, so it stays when a print leaves out the
    /// solver's working.
    pub in_world: bool,
}

impl Look {
    pub const fn new(name: Phrase, event: Phrase, colour: Rgb) -> Self {
        Self {
            name: Label::Ours(name),
            event: Label::Ours(event),
            colour,
            glyph: Glyph::None,
            letter: None,
            transient: false,
            covers_markers: false,
            covers_terrain: false,
            shrinks_markers: false,
            on_route: false,
            in_world: false,
        }
    }

    pub const fn glyph(mut self, glyph: Glyph) -> Self {
        self.glyph = glyph;
        self
    }

    pub const fn letter(mut self, letter: Letter) -> Self {
        self.letter = Some(letter);
        self
    }

    pub const fn transient(mut self) -> Self {
        self.transient = true;
        self
    }

    pub const fn covering_markers(mut self) -> Self {
        self.covers_markers = true;
        self
    }

    pub const fn covering_terrain(mut self) -> Self {
        self.covers_terrain = true;
        self
    }

    pub const fn in_world(mut self) -> Self {
        self.in_world = true;
        self
    }

    pub const fn on_route(mut self) -> Self {
        self.on_route = true;
        self
    }
}

/// Filled out with spaces, or cut short with an ellipsis.
pub(super) fn fitted<const LETTERS: usize>(text: &str) -> [char; LETTERS] {
    let mut signs = text.chars();
    let mut shown = std::array::from_fn(|_| signs.next().unwrap_or(' '));
    if signs.next().is_some() {
        shown[LETTERS - 1] = '…';
    }
    shown
}
